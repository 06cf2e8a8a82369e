// Step 3: the features that the network sees. Each is bounded, and free of units, exposure and resolution.
//
// A difference of colours is measured against their brightness, so that a change counts in the dark as in the light. It
// is given as a logarithm, so that the network compares any two by subtracting them.
import taakit.constants;
import taakit.gather;
import taakit.history;
import taakit.kernel;
import taakit.moves;
import taakit.packed;
import taakit.real;
import taakit.reproject;

namespace taakit {

static const int featureCount = 23;

struct Features : IDifferentiable {
    Real values[featureCount];
};

// Tones are in units of green's weight, which saves a multiplication each.
static const float greenWeight = 0.55;

/// The weight of emptiness in a tone.
Real emptinessWeight(Constants constants, uint features) {
    return has(features, featureOpaque) ? Real(0.0h) : uniformly(constants.scale) * Scalar(0.4 / greenWeight);
}

/// With a positive weight for emptiness, the size of a colour or of a difference. With a negative one, its tone: one
/// number that changes when the colour does, even between colours of equal luma.
[Differentiable]
Real weigh(uint features, no_diff Real emptiness, Real4 color) {
    const Real rgb =
        fma(Real(Scalar(0.3 / greenWeight)), color.x, fma(Real(Scalar(0.15 / greenWeight)), color.z, color.y));
    return no_diff has(features, featureOpaque) ? rgb : fma(emptiness, color.w, rgb);
}

/// At most 0. A difference under `least` means nothing; by default, it is lost in rounding.
[Differentiable] Real logarithm(Real size, Real least = Real(0.002h)) { return log2(saturate(size + least)); }

/// The surface to store. A still scene repeats itself with every jitter cycle, however much it flickers within one, so
/// a mismatch between two checkpoints shows that something moves or changes.
Surface updateSurface(Constants constants, uint features, Neighbourhood around, Geometry geometry) {
    const Real brightness = weigh(features, emptinessWeight(constants, features), around.centre + around.toMean);
    const Real lightness = sqrt(saturate(brightness * uniformly(constants.toLightness) * Scalar(greenWeight)));
    const Real apart = max(abs(lightness - geometry.stored.checkpoint) - Scalar(0.5 / 255.0), 0.0h);
    const Real mismatch = 0.5h + logarithm(4.0h * apart) * Scalar(0.5 / 9.0);
    const Choice between = Choice(constants.cycleCheck == cycleNone);
    const Choice repeated = Choice(constants.cycleCheck == cycleRepeated);
    // Each checkpoint at rest counts as a quarter of a texel a frame slower, until the surface moves or is missed.
    const Real rested =
        min(geometry.stored.pace, Scalar(restingPace)) - between.choose(Real(0.0h), Real(Scalar(0.25 * pacePerTexel)));
    const Choice steady = Choice(and(geometry.speed < Scalar(0.002 * pacePerTexel), !hasReceded(geometry)));
    const Real compared = between.choose(min(geometry.stored.mismatch, 0.5h), repeated.choose(mismatch, Real(0.5h)));
    const Real moving = saturate(geometry.speed * Scalar(100.0 / pacePerTexel));
    return { geometry.level, steady.choose(max(rested, 0.0h), paceOf(geometry)),
             between.choose(geometry.stored.checkpoint, lightness), max(compared, 0.5h * moving) };
}

// Where some of the features are.
static const int upscaleIndex = 1;
static const int contrastIndex = 7;
static const int detailIndex = 9;
static const int absenceIndex = 12;
static const int outsideIndex = 13;

/// `surface` is from `updateSurface`.
[Differentiable]
Features describe(no_diff Constants constants, uint features, Kernel kernel, Neighbourhood around, History history,
                  Moves moves, no_diff Geometry geometry, no_diff Surface surface) {
    const Real size = no_diff emptinessWeight(constants, features);
    const Real tone = -size;
    // Emptiness counts as brightness: nothing is known of what shows through. The middle of the range, unlike the mean,
    // is the same for a bright sample as for a dark one, so the network cannot favour either.
    const Real width = weigh(features, size, around.high - around.low);
    const Real brightness = fma(Real(0.5h), width, weigh(features, size, around.low + history.color));
    const Real gain = 1.0h / (2.0h * max(brightness, Scalar(0.004 / greenWeight)));
    const Real strict = gain * no_diff uniformly(constants.strictness);

    const Real4 steps = real4(weigh(features, tone, history.steps[0]), weigh(features, tone, history.steps[1]),
                              weigh(features, tone, history.steps[2]), weigh(features, tone, history.steps[3]));
    const Real miss = weigh(features, tone, around.centre - history.color);
    const Real roughness = weigh(features, tone, around.toMean);
    const Real drift = weigh(features, tone, moves.drift);
    const Real surprise = addDot(miss, predictionWeights(kernel), Real(-1.0h) * steps);
    const Real range = width * gain;
    const Real detail = (abs(steps.x) + abs(steps.y) + abs(steps.z) + abs(steps.w)) * (0.5h * gain);
    // Amid contrast, a difference comes near 0 by chance alone, and its logarithm would be noise.
    const Real chance = 0.002h + 0.04h * saturate(range + detail);
    const Real contrast = logarithm(range, chance);
    // This is the overshoot's size. Working it out apart spares the registers that would keep it for the blend.
    const Real4 zero = real4(Real(0.0h));
    const Real4 beyond = max(around.low - history.color, zero) + max(history.color - around.high, zero);
    const Real outside = logarithm(weigh(features, size, beyond) * strict, chance);
    // The samples have missed the history's colour if it lies outside their range by over a quarter of its width.
    const Real missed = saturate(2.0h * (outside - logarithm(0.25h * range, chance)));
    const Real perCycle = no_diff uniformly(constants.perCycle);
    const Real absence =
        lerp(saturate(min(history.moments.absence, Scalar(justSeen)) - Scalar(0.5 * justSeen) * perCycle),
             saturate(max(history.moments.absence, Scalar(justSeen)) + Scalar(absencePerCycle) * perCycle), missed);

    return { {
        // The frame.
        no_diff uniformly(constants.multisampled),
        no_diff upscaleOf(constants, features),
        // How far the nearest sample is.
        min(kernel.x.square + kernel.y.square, 2.0h),
        no_diff reachOf(features, kernel),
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
        logarithm(weigh(features, size, abs(moves.toMean)) * strict, chance),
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
