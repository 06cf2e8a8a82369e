// What the network may not decide. The least error, which it is trained for, would let a thin line fade, dim a spark, and
// keep a faint ghost for good.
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
    Real clip;     // the least that the decisions of these names may be
    Real forget;
    Real shelter;  // how far the texel is a plain running mean
    Real lease;    // what is left of its two jitter cycles of that
};

/// 1 up to `limit`, and 0 from an octave above it.
Real isBelow(Real feature, Real limit) { return saturate(limit + 1.0h - feature); }

Guard guardOf<P : IPreset>(Constants constants, Features features, History history, Geometry geometry) {
    const Real contrast = features.values[contrastIndex];
    const Real detail = features.values[detailIndex];
    const Real absence = features.values[absenceIndex];
    // Jitter makes the samples miss a thin feature, but never for a whole cycle. One that drifts can slip between them
    // for two.
    const Real drifting = saturate(geometry.speed * Scalar(20.0 / pacePerTexel));
    const Real cycles = uniformly(1.0 - 0.5 * constants.perCycle) + drifting;
    const Real ghost = Choice(absence > Scalar(justSeen) + Scalar(absencePerCycle) * cycles).choose(Real(1.0h), Real(0.0h));
    // Strong contrast over a history that has none is something new.
    const Real arrival = isBelow(detail, contrast - 4.55h) * isBelow(Real(-2.0h), contrast);

    Guard guard = { max(ghost, uniformly(constants.leastClip)), max(ghost - drifting, arrival), Real(0.0h), Real(0.0h) };
    if (!P.keepsSurface) return guard;
    // A line that is thinner than a texel is missed over a plain ground before its history is long, and again and again.
    const Real slow = saturate(2.0h - geometry.speed * Scalar(5.0 / pacePerTexel));
    const Real held = saturate(2.0h * geometry.stored.mismatch - uniformly(1.0 + 0.5 * constants.perCycle));
    const Real missed = isBelow(contrast, features.values[outsideIndex] - 3.2h) * isBelow(features.values[outsideIndex], detail + 1.0h);
    const Real young = saturate(10.0h * history.moments.uncertainty - 2.5h);
    guard.lease = slow * (1.0h - ghost) * max(held, missed * max(young, saturate(8.0h * held)));
    guard.shelter = saturate(6.0h * guard.lease);
    return guard;
}

/// The decisions, within those limits.
[Differentiable]
Decision guarded(Decision decision, no_diff Guard guard) {
    Decision made = decision;
    made.forget = max(lerp(decision.forget, min(decision.forget, 0.24h), guard.shelter), guard.forget);
    made.sampleWeight = lerp(decision.sampleWeight, Real(1.0h), guard.shelter);
    made.restore = lerp(decision.restore, Real(0.2h), guard.shelter);
    made.interpolate = lerp(decision.interpolate, Real(0.0h), guard.shelter);
    made.soften = lerp(decision.soften, Real(0.5h), guard.shelter);
    made.clip = decision.clip - guard.shelter * decision.clip;
    made.follow = decision.follow - guard.shelter * decision.follow;
    return made;
}

}
