// The resolve of one output texel: a running mean whose length follows the evidence. docs/algorithm.md explains it.
import taakit.change;
import taakit.color;
import taakit.constants;
import taakit.footprint;
import taakit.history;
import taakit.recall;
import taakit.surface;
import taakit.tuning;
import taakit.weights;
import taakit.window;

namespace taakit {

struct Resolved {
    float4 output;
    float4 color;  // the next history
    float4 moments;
    uint surface;
    float depth;  // for a compositor
};

/// The device depth to submit with `output`. A compositor drops texels at the clear depth, so those that the resolve
/// has spread colour onto take their nearest neighbour's, or one just short of the clear depth.
float compositorDepth(Constants constants, float4 output, float centreNearness, float nearestNearness) {
    const bool visible = max(largest(output.rgb), output.a) > 1.0 / 4096.0;
    const float nearness = centreNearness == 0.0 && visible ? max(nearestNearness, 1e-6) : centreNearness;
    return (nearness - constants.depthToNearness.y) * constants.depthToNearness.x;
}

/// The error that this frame's motion adds to the history, as a fraction of one frame's own.
float motionError(Constants constants, Tuning tuning, Recalled recalled, float aliasing, float upscale) {
    const float blur = recalled.history.blur;
    const float resampling = (tuning.blurError + tuning.deepBlurError * blur) * blur /
                             (1.0 + tuning.aliasingPatience * aliasing * aliasing + tuning.upscalePatience * upscale);
    return constants.motionCost * (resampling + min(tuning.speedError * recalled.speedSquared, tuning.mostSpeedError) +
                                   tuning.slipError * recalled.slipSquared);
}

/// This frame's colour at the output texel's centre. A long history wants samples of the texel's box, a short one an
/// interpolation; aliasing wants it softer, and the history's blur sharper.
Cross reconstruct<W : IWindow>(Tuning tuning, W window, Weights weights, float4 mean, float evidence, float blur,
                               float aliasing) {
    if (!tuning.corners) return readCross(window, weights.centres.y, weights.interpolated);
    const float young = tuning.youth / (tuning.youth + evidence * evidence);
    const float softness = tuning.softness + tuning.softnessOfYouth * young + tuning.softnessOfAliasing * aliasing +
                           tuning.softnessOfBlur * blur;
    const float interpolated = young - young * softness;
    const float boxed = 1.0 - softness - interpolated;
    Cross current = readCross(window, interpolated * weights.centres.y + boxed * weights.centres.z,
                              interpolated * weights.interpolated + boxed * weights.boxed);
    current.sum = clamp(current.sum + softness * mean, current.low, current.high);
    return current;
}

/// What this frame counts for. When upscaling, a sample that is far from the output texel says little about it.
float freshEvidence(Tuning tuning, float2 offset, float upscale) {
    const float meanSquare = 1.0 / 6.0;
    return exp2(tuning.upscaleFocus * upscale * (meanSquare - dot(offset, offset)));
}

/// Where negative lobes all but cancel the coverage, what they leave of the colour would show as a glow. `plain` is
/// the same texel filtered without them. The limit eases as the coverage nears its own.
float3 withinCoverage(float4 color, float4 plain) {
    // Two steps of a half. Where nothing has any coverage, the two differ by rounding alone.
    const float rounding = 1.0 / 1024.0;
    const float share = (1.0 - color.a) / max(1.0 - plain.a, 1e-6);
    return plain.a + rounding < color.a ? min(color.rgb, plain.rgb * share * lerp(1.0, 4.0, share * share * share))
                                        : color.rgb;
}

float4 debugColor(Constants constants, Recalled recalled, float weight, float unclipped, float changed) {
    const float3 motion = clamp(float3(recalled.motion, length(recalled.motion)) / 8.0, -largestHalf, largestHalf);
    const float3 rejection = float3(1.0 - recalled.keep, 1.0 - unclipped, changed);
    return float4(select(bool3(constants.debugView == debugHistoryWeight), float3(weight),
                         select(bool3(constants.debugView == debugRejection), rejection, motion)), 1.0);
}

/// `corner` is the input texel from which the window's places count.
Resolved resolve<S : ISurfaces, W : IWindow>(Constants constants, uint features, Tuning tuning, Resources<S> resources,
                                             Footprint footprint, W window, int2 corner) {
    const bool toneMapped = has(features, featureToneMapped);
    const float upscale = has(features, featureUpscale) ? constants.upscale : 0.0;

    // The history comes first, so that its fetches and the window's colours never fill the registers at once.
    const Depths depths = readDepths(tuning, window);
    const Recalled recalled = recall(constants, features, tuning, resources, footprint, depths, corner);
    Resampled history = recalled.history;
    Moments moments = unpackMoments(history.moments, S.kept);
    if (S.kept) moments.age = storedAge(recalled.surface);
    if (and(recalled.keep > 0.0, constants.historyExposure != 1.0))
        changeExposure(history, moments, constants.historyExposure, constants.white, toneMapped);
    const Weights weights = window.weights(tuning, footprint.offset);
    const Statistics around = readStatistics(tuning, window, weights);
    const float tone = toneOf(around.mean);
    if (recalled.keep == 0.0) {
        history = { around.mean, around.mean, float4(0.0), 0.0, true };
        moments = { 0.0, 0.0, tone, 0.0, 0.0 };
    }

    const float nearness = nearnessOf(depths.nearest);
    Situation situation = { saturate(tuning.movingScale * recalled.speedSquared), 0.0, 0.0 };
    uint watch = recalled.parallax;
    if (S.kept) {
        if (recalled.still && recalled.keep > 0.0)
            watch = watchStill(constants, recalled.surface, tone, tuning.repeatTolerance * moments.flicker,
                               recalled.receded);
        situation.animated = isAnimated(watch) ? 1.0 : 0.0;
        situation.crease = saturate(tuning.creaseScale * abs(depths.crease) / (nearness + 1e-20) - 0.1);
    }
    const float remembered =
        moments.spread * recalled.keep * (tuning.spreadDecay - tuning.spreadDecayOfBlur * history.blur);
    const float blinking = holdSpread(constants, tuning, moments, situation, around.deviation, remembered);
    const float step = tone - moments.tone;
    const float surprise = surpriseAt(tuning, moments, situation, step, remembered, blinking, upscale);
    const float changed = surprise / (surprise + tuning.halfChange);

    // A history that strays too far is pulled straight towards the mean, which keeps its hue.
    const float4 stray = history.cubic - around.mean;
    const float width = tuning.clipRadius - tuning.clipOfAnimation * situation.animated;
    const float rounding = 2e-4 + 4e-3 * tone;
    const float radius = constants.clipWidth * width * moments.spread + rounding;
    const float unclipped = saturate(radius * rsqrt(energy(stray, tuning.chromaWeight) + 1e-20));

    // As in a Kalman filter, errors add to the reciprocal of the evidence.
    const float aliasing =
        max(moments.flicker / (moments.spread + 1e-4), tuning.aliasingOfBlinking * blinking * situation.moving);
    const float fresh = freshEvidence(tuning, footprint.offset, upscale);
    float error = motionError(constants, tuning, recalled, aliasing, upscale) +
                  tuning.changeError * surprise * surprise + tuning.clipError * (1.0 - unclipped);
    if (has(features, featureReactive | featureRateMap)) error += (1.0 - recalled.keep) / fresh;
    const float held = min(moments.evidence, constants.historyLength - 1.0);
    const float evidence = held * recalled.keep / (1.0 + held * error);
    const float weight = evidence / (evidence + fresh);

    const Cross current = reconstruct(tuning, window, weights, around.mean, evidence, history.blur, aliasing);
    float4 color = lerp(current.sum, around.mean + unclipped * stray, weight);
    // Neither filter's negative lobes may ring beyond what this frame or the history really holds.
    const float4 low = min(current.low, history.bilinear);
    color = clamp(color, low, max(current.high, history.bilinear));
    // Light that every sample holds is no artefact, whatever its coverage.
    if (color.a > 0.5) color.rgb = max(withinCoverage(color, lerp(around.mean, history.bilinear, weight)), low.rgb);

    moments.evidence = evidence + fresh;
    moments.tone += step * max(1.0 - weight, tuning.toneCatchUp * changed);
    moments.flicker = learnFlicker(tuning, moments, situation, step, remembered);
    // The contrast of an edge that is passing by would let its trail through the clip.
    moments.age += tuning.ageOfMotion * (S.kept ? recalled.slipSquared : recalled.speedSquared);

    Resolved resolved;
    resolved.color = roundToHalf(float4(color.rgb * constants.historyScale, color.a), constants.ditherBits);
    resolved.moments = packMoments(moments, S.kept, constants.dither);
    resolved.surface = packSurface(levelOf(constants, nearness), moments.age, watch);
    resolved.output = expand(color, constants.white, toneMapped);
    resolved.depth = compositorDepth(constants, resolved.output, nearnessOf(depths.centre), nearness);
    if (has(features, featureDebug)) resolved.output = debugColor(constants, recalled, weight, unclipped, changed);
    return resolved;
}

}
