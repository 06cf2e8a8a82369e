// Step 3: the features that the network sees. Each is bounded, and free of units, exposure and resolution.
//
// A difference of colours is measured against their brightness, so that a change counts in the dark as in the light. It
// is given as a logarithm, so that the network compares any two by subtracting them.
import taakit.constants;
import taakit.gather;
import taakit.history;
import taakit.real;
import taakit.reproject;

namespace taakit {

static const int featureCount = 23;

struct Features : IDifferentiable {
    Real values[featureCount];
};

/// The weights of a tone: one number that changes when a working colour does, even between colours of equal luma.
Real4 toneWeights(Constants constants) {
    return real4(Real(0.3h), Real(0.55h), Real(0.15h), uniformly(-0.4 * constants.workingScale));
}

/// At most 0. A difference under `least` means nothing; by default, it is lost in rounding.
[Differentiable] Real logarithm(Real size, Real least = Real(0.002h)) { return log2(saturate(size + least)); }

/// The surface to store. A still scene repeats itself with every jitter cycle, however much it flickers within one, so
/// a mismatch between two checkpoints shows that something moves or changes.
Surface updateSurface(Constants constants, Neighbourhood around, Geometry geometry) {
    const Real brightness = dot(abs(toneWeights(constants)), around.centre + around.toMean);
    const Real lightness = sqrt(saturate(brightness * uniformly(min(constants.workingUnscale, 1.0))));
    const Real apart = max(abs(lightness - geometry.stored.checkpoint) - Scalar(0.5 / 255.0), 0.0h);
    const Real mismatch = 0.5h + logarithm(4.0h * apart) * Scalar(0.5 / 9.0);
    const Choice between = Choice(constants.cycleCheck == cycleNone);
    const Choice repeated = Choice(constants.cycleCheck == cycleRepeated);
    // Each checkpoint at rest counts as a quarter of a texel a frame slower, until the surface moves or is missed.
    const Real rested =
        min(geometry.stored.pace, Scalar(restingPace)) - between.choose(Real(0.0h), uniformly(0.25 * pacePerTexel));
    const Choice steady = Choice(and(geometry.speed < Scalar(0.002 * pacePerTexel), !hasReceded(geometry)));
    const Real compared = between.choose(min(geometry.stored.mismatch, 0.5h), repeated.choose(mismatch, Real(0.5h)));
    const Real moving = saturate(geometry.speed * Scalar(100.0 / pacePerTexel));
    return { geometry.level, steady.choose(max(rested, 0.0h), paceOf(geometry)),
             between.choose(geometry.stored.checkpoint, lightness), max(compared, 0.5h * moving) };
}

/// The outer weights of the cross that predicts, from the history, what the nearest sample should have seen.
[Differentiable]
Real4 predictionWeights(Filters filters, no_diff Geometry geometry) {
    const Real x = clamp(geometry.offsetX, -1.0h, 1.0h);
    const Real y = clamp(geometry.offsetY, -1.0h, 1.0h);
    // The history is a box already, whose mean square offset is a twelfth.
    return sides(-x, -y, filters.curvature * (x * x - Scalar(1.0 / 12.0)),
                 filters.curvature * (y * y - Scalar(1.0 / 12.0)));
}

Real upscaleOf(Constants constants, uint features) {
    return has(features, featureUpscale) ? uniformly(constants.upscale) : Real(0.0h);
}

/// The outer weights of the cross that blurs the history as the mean's filter blurs this frame.
[Differentiable]
Real4 blurWeights(Filters filters, no_diff Real upscale, no_diff Geometry geometry) {
    const Real width = filters.blurWidth + filters.blurGrowth * upscale;
    return Real(0.5h) *
           real4(width - geometry.blurX, width - geometry.blurX, width - geometry.blurY, width - geometry.blurY);
}

/// How far the history's colour lies outside the range of the samples.
[Differentiable]
Real4 overshootOf(Neighbourhood around, History history) {
    return history.color - clamp(history.color, around.low, around.high);
}

// Where some of the features are.
static const int upscaleIndex = 1;
static const int contrastIndex = 7;
static const int detailIndex = 9;
static const int absenceIndex = 12;
static const int outsideIndex = 13;

/// `surface` is from `updateSurface`.
[Differentiable]
Features describe(no_diff Constants constants, uint features, Filters filters, Neighbourhood around, History history,
                  no_diff Geometry geometry, no_diff Surface surface) {
    const Real4 tone = no_diff toneWeights(constants);
    const Real4 size = abs(tone);
    const Real4 mean = around.centre + around.toMean;
    const Real upscale = no_diff upscaleOf(constants, features);
    // Emptiness counts as brightness: nothing is known of what shows through. The middle of the range, unlike the mean,
    // is the same for a bright sample as for a dark one, so the network cannot favour either.
    const Real gain = 0.5h / max(dot(size, fma(Real(0.5h), around.low + around.high, history.color)), 0.004h);
    const Real strict = gain * no_diff uniformly(constants.strictness);

    const Real4 steps = real4(dot(tone, history.steps[0]), dot(tone, history.steps[1]), dot(tone, history.steps[2]),
                              dot(tone, history.steps[3]));
    const Real miss = dot(tone, around.centre - history.color);
    const Real roughness = dot(tone, around.toMean);
    const Real drift = miss + roughness - dot(blurWeights(filters, upscale, geometry), steps);
    const Real surprise = miss - dot(predictionWeights(filters, geometry), steps);
    const Real range = dot(size, around.high - around.low) * gain;
    const Real detail = (abs(steps.x) + abs(steps.y) + abs(steps.z) + abs(steps.w)) * (0.5h * gain);
    // Amid contrast, a difference comes near 0 by chance alone, and its logarithm would be noise.
    const Real chance = 0.002h + 0.04h * saturate(range + detail);
    const Real contrast = logarithm(range, chance);
    const Real outside = logarithm(dot(size, abs(overshootOf(around, history))) * strict, chance);
    // The samples have missed the history's colour if it lies outside their range by over a quarter of its width.
    const Real missed = saturate(2.0h * (outside - logarithm(0.25h * range, chance)));
    const Real fall = no_diff uniformly(0.5 * justSeen * constants.perCycle);
    const Real rise = no_diff uniformly(absencePerCycle * constants.perCycle);
    const Real absence = lerp(max(min(history.moments.absence, Scalar(justSeen)) - fall, 0.0h),
                              saturate(max(history.moments.absence, Scalar(justSeen)) + rise), missed);

    return { {
        // The frame.
        no_diff uniformly(constants.multisampled),
        upscale,
        // How far the nearest sample is.
        min(geometry.offsetX * geometry.offsetX + geometry.offsetY * geometry.offsetY, 2.0h),
        geometry.reach,
        // How the history came here.
        geometry.distrust,
        geometry.blurX + geometry.blurY,
        log2(geometry.speed + 0.0005h),
        // The contrast of this frame's samples, of the nearest with the rest, and of the history.
        contrast,
        logarithm(abs(roughness) * gain, chance),
        logarithm(detail, chance),
        // What the history knows. All long ones look alike, so that a picture settles before its weight does.
        max(history.moments.uncertainty, 0.22h),
        history.moments.memory,
        absence,
        // How far it is from this frame: from the range and the mean, at low frequencies, at the sample, and in detail.
        outside,
        logarithm(dot(size, abs(mean - history.color)) * strict, chance),
        logarithm(abs(drift) * strict, chance),
        logarithm(abs(surprise) * strict, chance),
        logarithm(abs(surprise - drift) * strict, chance),
        // The quality preset's: a nearer surface that has gone, one of another pace, a cycle that did not repeat, and
        // what is known nearby.
        saturate(0.5h + 16.0h * (geometry.stored.level - geometry.level)),
        logarithm(abs(geometry.stored.pace - no_diff paceOf(geometry))),
        2.0h * surface.mismatch,
        max(history.beside.uncertainty, 0.22h),
        history.beside.memory,
    } };
}

}
