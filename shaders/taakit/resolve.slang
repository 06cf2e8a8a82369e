// The resolve of one output texel.
import taakit.color;
import taakit.constants;
import taakit.footprint;
import taakit.history;
import taakit.motion;
import taakit.tuning;
import taakit.window;

namespace taakit {

/// What the resolve reads beyond the window.
struct Resources<S : ISurfaces> {
    Texture2D<float2> velocity;
    Texture2D<float> reactive;
    Texture2D<float4> historyColor;
    Texture2D<float4> historyMoments;
    S historySurface;
    StructuredBuffer<float4> previousRateMap;
    SamplerState linearSampler;
};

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

Resolved resolve<S : ISurfaces>(Constants constants, uint features, Tuning tuning, Resources<S> resources,
                                Footprint footprint, Window window) {
    const bool toneMapped = has(features, featureToneMapped);
    const Nearest nearest = findNearest(constants, window, footprint.centre);
    const Motion motion = findMotion(constants, features, resources.velocity, footprint.screen, nearest);
    const Source source = locateInHistory(constants, features, resources.previousRateMap, footprint, motion.pixels);
    Resampled history = resample(constants, resources.historyColor, resources.historyMoments, resources.linearSampler,
                                 source.position, tuning.historySharpness);
    const float2 t = footprint.offset;
    const Neighbourhood around = summarize(window, taps(t.x, 0.45 + 0.3 * t.x * t.x), taps(t.y, 0.45 + 0.3 * t.y * t.y));
    float4 previous = history.bilinear + history.detail;
    previous.x = clamp(previous.x, min(history.bilinear.x, around.lowestLuma), max(history.bilinear.x, around.highestLuma));
    Moments moments = unpackMoments(history.moments);
    float keep = source.density;
    if (keep == 0.0 || !isFinite(dot(history.detail, float4(1.0)))) {
        keep = 0.0;
        previous = history.bilinear = around.mean;
        moments = { 0.0, 0.0, around.mean.x, 0.0 };
    }
    if (constants.historyExposure != 1.0) {
        const float4 old = expand(float4(max(toRgb(previous.xyz), 0.0), previous.w), 1.0, toneMapped);
        const float4 exposed = compress(old, constants.historyExposure, toneMapped);
        previous = history.bilinear = float4(toYCoCg(exposed.rgb), exposed.a);
    }
    if (has(features, featureReactive))
        keep *= 1.0 - sanitize(resources.reactive.Load(int3(clampToInput(constants, footprint.centre) + constants.reactiveOrigin, 0)), 1.0);

    Resolved resolved;
    resolved.surface = packSurface(nearest.nearness, motion.pixels);
    if (S.kept) {
        const int2 texel = int2(clamp(source.position, 0.0, max(constants.previousSize - 1.0, 0.0)));
        const uint surface = resources.historySurface.load(texel + constants.historyOrigin);
        const float2 change = motionChange(surface, resolved.surface) / footprint.size;
        keep /= 1.0 + dot(change, change);
    }
    const float sigma = sqrt(around.variance.x);
    moments.spread = max(sigma, tuning.spreadDecay * moments.spread * keep);
    const float change = tuning.change * (around.mean.x - moments.mean) / (moments.spread + 0.004);
    const float unchanged = 1.0 / (1.0 + change * change * change * change);
    moments.mean = lerp(moments.mean, around.mean.x, 0.25);
    const float2 radius = constants.clipWidth * (tuning.clipSigma * sqrt(around.variance) + tuning.clipSpread * float2(1.0, 0.3) * moments.spread) + 1e-4;
    const float inside = min(rsqrt(dot(energy(previous - around.mean), 1.0 / (radius * radius)) + 1e-9), 1.0);
    previous = lerp(around.mean, previous, inside);

    const float cap = (constants.historyLength - 1.0) / (1.0 + tuning.blurPenalty * (history.blur.x + history.blur.y));
    const float evidence = min(moments.evidence, cap) * keep * unchanged;
    const float2 shift = t * lerp(0.5, 1.0, 1.0 / (1.0 + evidence));
    const float4 current = filter(window, taps(shift.x, abs(shift.x)), taps(shift.y, abs(shift.y)));
    const float2 distance = t * constants.outputPerInput;
    const float fresh = exp2(-2.0 * dot(distance, distance)) * 1.25;
    moments.evidence = evidence + fresh;
    const float weight = evidence / moments.evidence;
    const float4 blended = lerp(current, previous, weight);
    const float peak = max(around.peak, largest(toRgb(history.bilinear.xyz)));
    const float4 compressed = float4(clamp(toRgb(blended.xyz), 0.0, peak), saturate(blended.w));

    resolved.color = roundToHalf(float4(toYCoCg(compressed.rgb), compressed.a), constants.ditherBits);
    resolved.moments = packMoments(moments, constants.dither);
    resolved.output = expand(compressed, constants.fromWorking, toneMapped);
    resolved.depth = compositorDepth(constants, resolved.output, nearnessOf(window.texels[4].depthKey), nearest.nearness);
    if (has(features, featureDebug)) {
        resolved.output = float4(float3(motion.pixels, length(motion.pixels)) / 8.0, 1.0);
        if (constants.debugView == debugHistoryWeight) resolved.output.rgb = float3(weight);
        if (constants.debugView == debugRejection) resolved.output.rgb = 1.0 - float3(keep, inside, unchanged);
        resolved.output = clamp(resolved.output, -largestHalf, largestHalf);
    }
    return resolved;
}

}
