// What the network may not decide. The least error, which it is trained for, would let a thin line fade, dim a spark,
// and keep a faint ghost for good.
import taakit.constants;
import taakit.decide;
import taakit.describe;
import taakit.history;
import taakit.presets;
import taakit.real;
import taakit.reproject;

namespace taakit {

/// Each is 0 to 1.
struct Guard {
    Real clip;  // the least that the decisions of these names may be
    Real forget;
    Real blur;     // what is added to `soften`
    Real edge;     // how far the texel lies on a hard edge in motion
    Real shelter;  // how far it is a plain running mean
    Real blinks;   // the tally that earns it that
};

/// 1 up to `limit`, and 0 from an octave above it.
Real isBelow(Real feature, Real limit) { return saturate(limit + 1.0h - feature); }

/// 1 if `value` exceeds `limit`, which is 1/4 or more, by a half's precision. It takes less than a comparison does.
Real isOver(Real value, float limit) { return saturate(4096.0h * (value - Scalar(limit))); }

/// A line that is thinner than a texel is found and missed again and again, over a plain ground. Rain and moving light
/// do so once or twice, so it takes three blinks to earn a shelter.
Real tallyBlinks(Features features, History history, Geometry geometry) {
    const Real outside = features.values[outsideIndex];
    const Real missed = isBelow(features.values[contrastIndex], outside - 2.7h) *
                        isBelow(outside, features.values[detailIndex] + 3.0h);
    const Real wasSeen = saturate(20.0h * (Scalar(justSeen + 0.05) - history.moments.absence));
    const Real stored = saturate(2.0h * geometry.stored.mismatch - 1.0h);
    // Reprojection spreads a line and its tally over the texels beside it, which must be averaged alike.
    const Real nearby = saturate(8.0h * max(features.values[absenceIndex], history.beside.absence));
    const Real kept = 0.04h * saturate(8.0h * (stored - 0.35h)) * nearby - 0.008h;
    // A blink counts in full or not at all, so that no tally creeps up long after the picture has settled.
    return saturate(stored + 0.18h * saturate(4.0h * missed * wasSeen - 1.0h) + kept);
}

Guard guardOf<P : IPreset>(Constants constants, Features features, History history, Geometry geometry) {
    const Real contrast = features.values[contrastIndex];
    // Jitter makes the samples miss a thin feature, but never for a whole cycle. One that drifts can slip between them
    // for two.
    const Real drifting = saturate(geometry.speed * Scalar(20.0 / pacePerTexel));
    const Real cycles = fma(Real(-0.5h), uniformly(constants.perCycle), drifting);
    const Real ghost =
        isOver(fma(Real(Scalar(-absencePerCycle)), cycles, features.values[absenceIndex]), justSeen + absencePerCycle);
    // Strong contrast over a history that has none is something new.
    const Real arrival = isBelow(features.values[detailIndex], contrast - 4.55h) * isBelow(Real(-2.0h), contrast);
    // A spark that crosses a dark ground lands on other texels in each frame, and an average would dim it.
    const Real spark = 0.85h * saturate(4.0h * geometry.speed - 1.0h) * saturate(2.0h * contrast + 4.5h);

    Guard guard = {};
    if (P.keepsSurface) {
        const Real slow = saturate(2.0h - geometry.speed * Scalar(8.0 / pacePerTexel));
        // A plain mean would blur an upscaled picture.
        const Real allowed = saturate(1.0h - ghost - 4.0h * (geometry.distrust + features.values[upscaleIndex]));
        guard.blinks = slow * allowed * tallyBlinks(features, history, geometry);
        guard.shelter = saturate(8.0h * (guard.blinks - 0.45h));
        guard.edge = drifting * saturate(contrast + 3.5h);
    }
    guard.clip = max(ghost, uniformly(constants.leastClip));
    guard.forget = max(max(ghost - drifting, spark), arrival - guard.shelter * arrival);
    // Little history is left to hide the aliasing of a sharpened sample.
    guard.blur = 0.15h * geometry.distrust;
    return guard;
}

/// The decisions, within those limits.
[Differentiable]
Decision guarded(Decision decision, no_diff Guard guard) {
    const Real free = 1.0h - guard.shelter;
    Decision made = decision;
    made.forget = max(lerp(decision.forget, min(decision.forget, 0.24h), guard.shelter), guard.forget);
    made.sampleWeight = lerp(decision.sampleWeight, Real(1.0h), guard.shelter);
    made.restore = lerp(decision.restore, Real(0.22h), guard.shelter);
    made.soften = min(lerp(decision.soften, Real(0.5h), guard.shelter) + guard.blur, 1.0h);
    // Across a hard edge the neighbouring samples alias, so the history's slope must centre the sample.
    made.interpolate = decision.interpolate * (free - free * guard.edge);
    made.clip = decision.clip * free;
    made.follow = decision.follow * free;
    return made;
}

}
