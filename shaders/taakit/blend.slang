// Step 5: a running mean of this frame and the history, limited to the range of both.
import taakit.constants;
import taakit.decide;
import taakit.describe;
import taakit.guard;
import taakit.history;
import taakit.kernel;
import taakit.moves;
import taakit.real;
import taakit.reproject;

namespace taakit {

struct Blended : IDifferentiable {
    Real4 color;
    Moments moments;
    Real share;      // of this frame
    Real forgotten;  // the share of the accumulated weight that the network dropped
    Real clipped;    // the share of the history's overshoot that it lost
};

/// From 0 to 1, by equal ratios: as with the features, a small share matters as much as a large one.
[Differentiable] Real eased(Real share) { return (exp2(6.0h * share) - 1.0h) * Scalar(1.0 / 63.0); }

/// `absence` is that of the features.
[Differentiable]
Blended blend(no_diff Constants constants, uint features, Kernel kernel, History history, Moves moves,
              no_diff Geometry geometry, no_diff Guard guard, Real absence, Decision wanted) {
    const Decision decision = guarded(wanted, guard);
    const Moments moments = history.moments;
    const Real stored = 1.0h / max(moments.uncertainty * moments.uncertainty, 0.004h) - 1.0h;
    const Real held = clamp(stored, 0.0h, no_diff uniformly(constants.mostWeight));
    // As in a Kalman filter, an error adds to the reciprocal of the weight.
    const Real kept = 1.0h / (1.0h + held * exp2(21.0h * decision.forget - 14.0h));
    const Real fresh = exp2(8.0h * decision.sampleWeight - 8.0h);
    Real weight = held * kept;
    if (no_diff has(features, featureReactive | featureRateMap))
        weight *= (1.0h - geometry.distrust) * fresh / (weight * geometry.distrust + fresh);
    const Real least = (no_diff uniformly(constants.leastShare)) * (1.0h - no_diff reachOf(features, kernel));
    const Real share = max(saturate(fresh / (weight + fresh)), least);
    const Real rest = 1.0h - share;

    // The history's part is its colour, clipped, sharpened by a cubic (Catmull-Rom at a third), and shifted by `follow`
    // times the mean less its own blur. This frame's part is a mix of the mean and the sharp filter; or in place of
    // that, the nearest sample less what the history predicts for its offset.
    const Real clip = max(eased(decision.clip), guard.clip);
    const Real follow = rest * eased(decision.follow);
    const Real predict = share * min(1.0h - decision.interpolate, weight);
    const Real sharp = share * (2.0h - 2.0h * decision.soften);

    // All of it is one step from the history's colour. The dither lets steps under a half's precision add up.
    Real4 step = (rest * Scalar(1.0 / 1024.0) * no_diff uniformly(constants.dither)) * no_diff octaveOf(history.color);
    step = fma(-rest * clip, moves.overshoot, step);
    step = fma(-1.5h * rest * decision.restore, moves.blurring, step);
    step = fma(-predict, moves.centring, fma(sharp, moves.sharpening, step));
    step = fma(share, moves.toMean, fma(follow, moves.drift, step));
    // The first limit changes nothing, but keeps fast math from adding the terms to the history one by one. The sign is
    // dropped, so that not even -0 is stored.
    Blended blended;
    blended.color = abs(clamp(history.color + min(step, real4(Real(8192.0h))), moves.low, moves.high));
    // One member at a time: Slang would drop the derivative of an initialiser here.
    blended.moments.uncertainty = rsqrt(1.0h + weight + fresh);
    blended.moments.translucency = Real(0.0h);  // See alpha.slang.
    // However slowly the memory moves, it settles with the colour.
    blended.moments.memory = lerp(moments.memory, decision.target, max(decision.rate, 0.04h));
    // What moves has used up one cycle already, so that it leaves no trail on a ground that rests.
    const Real moving = saturate(geometry.speed * Scalar(4.0 / pacePerTexel) - 1.0h);
    blended.moments.absence = max(absence, Scalar(justSeen + absencePerCycle) * moving);
    blended.share = share;
    blended.forgotten = 1.0h - kept;
    blended.clipped = clip;
    return blended;
}

}
