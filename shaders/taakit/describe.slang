// Step 3: the features that the network sees. Each is bounded, and free of units, exposure and resolution.
//
// A difference of colours is measured as the eye sees it, and given as a logarithm, so that the network compares any two
// by subtracting them, in the dark as in the light.
import taakit.constants;
import taakit.gather;
import taakit.history;
import taakit.real;
import taakit.reproject;

namespace taakit {

static const int featureCount = 31;

struct Features : IDifferentiable {
    Real values[featureCount];
};

/// The weights of a tone: one number that changes when a working colour does, even between colours of equal luma.
Real4 toneWeights(Constants constants) {
    const Real scale = uniformly(constants.toneScale);
    return real4(0.3h * scale, 0.55h * scale, 0.15h * scale, Real(-0.25h));
}

/// From -9, for half a step of an 8-bit picture, to 0.
[Differentiable] Real logarithm(Real size) { return log2(saturate(size + 0.002h)); }

/// The mean's brightness, to which emptiness adds: nothing is known of what shows through.
[Differentiable]
Real brightnessOf(no_diff Real4 tone, Neighbourhood around) { return max(dot(abs(tone), around.mean), 0.0h) + 0.002h; }

/// The surface to store. A still scene repeats itself with every jitter cycle, however much it flickers within one, so
/// a mismatch between two checkpoints shows that something moves or changes.
Surface updateSurface(Constants constants, Neighbourhood around, Geometry geometry) {
    const Real lightness = saturate(sqrt(brightnessOf(toneWeights(constants), around)));
    const Real apart = max(abs(lightness - geometry.stored.checkpoint) - Scalar(0.5 / 255.0), 0.0h);
    const Real mismatch = 1.0h + logarithm(4.0h * apart) * Scalar(1.0 / 9.0);
    const vector<bool, lanes> between = constants.cycleCheck == cycleNone;
    const vector<bool, lanes> repeated = constants.cycleCheck == cycleRepeated;
    return { geometry.level, geometry.speed, select(between, geometry.stored.checkpoint, lightness),
             select(between, geometry.stored.mismatch, select(repeated, mismatch, Real(1.0h))) };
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

/// The outer weights of the cross that blurs the history as the mean's filter blurs this frame.
[Differentiable]
Real4 blurWeights(Filters filters, no_diff Real upscale, no_diff Geometry geometry) {
    const Real width = filters.blurWidth + filters.blurGrowth * upscale;
    return Real(0.5h) * real4(width - geometry.blurX, width - geometry.blurX, width - geometry.blurY, width - geometry.blurY);
}

Real upscaleOf(Constants constants, uint features) {
    return has(features, featureUpscale) ? uniformly(constants.upscale) : Real(0.0h);
}

/// `mismatch` is that of `updateSurface`.
[Differentiable]
Features describe(no_diff Constants constants, uint features, Filters filters, Neighbourhood around, History history,
                  no_diff Geometry geometry, no_diff Real mismatch) {
    const Real4 tone = no_diff toneWeights(constants);
    const Real4 size = abs(tone);
    const Real upscale = no_diff upscaleOf(constants, features);
    const Real brightness = brightnessOf(tone, around);
    const Real gain = 0.5h * rsqrt(brightness);
    const Real strict = gain * no_diff uniformly(constants.strictness);

    const Real4 steps = real4(dot(tone, history.steps[0]), dot(tone, history.steps[1]), dot(tone, history.steps[2]),
                              dot(tone, history.steps[3]));
    const Real4 stray = around.mean - history.color;
    const Real contrast = dot(size, around.high - around.low) * gain;
    const Real roughness = dot(tone, around.centre - around.mean);
    const Real drift = dot(tone, stray) - dot(blurWeights(filters, upscale, geometry), steps);
    const Real surprise = dot(tone, stray) + roughness - dot(predictionWeights(filters, geometry), steps);
    const Real reach = max(abs(geometry.offsetX), abs(geometry.offsetY));

    return { {
        // The frame.
        no_diff uniformly(constants.multisampled),
        no_diff uniformly(constants.cycle),
        upscale,
        // The nearest sample: how far it is, and whether outside the texel.
        min(geometry.offsetX * geometry.offsetX + geometry.offsetY * geometry.offsetY, 2.0h),
        (no_diff has(features, featureUpscale)) ? saturate(3.0h * reach - 1.5h) : Real(0.0h),
        // Motion and depth.
        geometry.distrust,
        geometry.blurX + geometry.blurY,
        log2(geometry.speed + 0.0005h),
        logarithm(2.0h * geometry.slip),
        logarithm(8.0h * geometry.edge),
        // This frame's neighbourhood: its brightness and contrast, and how much it is like a dot, a line or an edge.
        log2(min(brightness, 2.0h)),
        logarithm(0.5h * contrast),
        logarithm(abs(roughness) * gain),
        logarithm(abs(dot(tone, around.low + around.high) - 2.0h * dot(tone, around.mean)) * gain),
        // The history: its contrast and its moments.
        logarithm(dot(real4(0.25h * gain), abs(steps))),
        history.moments.uncertainty,
        history.moments.memory0,
        history.moments.memory1,
        abs(history.moments.memory0 - 0.5h),
        // How the two disagree: against the mean and the range, at low frequencies, at the sample, and in detail alone.
        logarithm(dot(size, abs(stray)) * strict),
        logarithm(dot(size, abs(clamp(history.color, around.low, around.high) - history.color)) * strict),
        logarithm(abs(drift) * strict),
        saturate(0.5h + clamp(drift * strict, -1.0h, 1.0h) / (min(contrast, 2.0h) + 0.02h)),
        logarithm(abs(surprise) * strict),
        logarithm(abs(surprise - drift) * strict),
        // The quality preset's: a nearer surface that has gone, one of another speed, and what is known nearby.
        saturate(0.5h + 16.0h * (geometry.stored.level - geometry.level)),
        logarithm(abs(geometry.stored.speed - geometry.speed)),
        mismatch,
        history.beside.uncertainty,
        history.beside.memory0,
        history.beside.memory1,
    } };
}

}
