// From a blend to what is stored: the output and its alpha, the next history, and a compositor's depth.
import taakit.blend;
import taakit.color;
import taakit.constants;
import taakit.gather;
import taakit.history;
import taakit.real;
import taakit.reproject;
import taakit.samples;

namespace taakit {

/// Of one texel.
struct Resolved {
    float4 output;
    float4 color;  // the next history
    float4 moments;
    float4 surface;
    float depth;  // for a compositor
};

/// The device depth to submit with `output`. A compositor drops texels at the clear depth, so those that the resolve
/// has spread colour onto take their nearest neighbour's, or one just short of the clear depth.
float compositorDepth(Constants constants, float4 output, float centreNearness, float nearestNearness) {
    const bool visible = max(largest(output.rgb), output.a) > 1.0 / 4096.0;
    const float nearness = centreNearness == 0.0 && visible ? max(nearestNearness, 1e-6) : centreNearness;
    return (nearness - constants.depthToNearness.y) * constants.depthToNearness.x;
}

/// A GPU may store a float to a half by truncating it, which would darken a long history.
float4 roundToHalf(float4 value) {
#ifdef TAAKIT_HALVES
    return value;
#else
    return asfloat((asuint(value) + 0x1000) & 0x7FFFE000);
#endif
}

/// Whether the history's colour lies outside the range of the samples, as where they all miss a thin feature.
bool overshoots(Neighbourhood around, History history, int lane) {
    const float4 color = history.color.lane(lane);
    return any(color > 1.02 * around.high.lane(lane)) || any(color < 0.98 * around.low.lane(lane));
}

/// The mean alpha of a texel's samples that were not empty.
float opacityOf(Neighbourhood around, History history, Blended blended, int lane) {
    // Translucency is filtered bilinearly, so it is compared with a coverage that was filtered alike.
    const float coverage =
        1.0 - lerp(float(history.color.w[lane]), float(around.centre.w[lane] + around.toSharp.w[lane]),
                   float(blended.share[lane]));
    const float opacity = saturate(1.0 - blended.moments.translucency[lane] / max(coverage, 1e-3));
    // The network does not see alpha, so only this limit keeps it from trailing where the colour has no contrast.
    const bool unseen = around.highAlpha[lane] < 0.0h || overshoots(around, history, lane);
    return unseen ? opacity : clamp(opacity, float(around.lowAlpha[lane]), float(around.highAlpha[lane]));
}

float4 debugColor(Constants constants, Neighbourhood around, History history, Geometry geometry, Blended blended,
                  int lane) {
    const float2 moved = geometry.motion[lane];
    const float3 motion = clamp(float3(moved, length(moved)) / 8.0, -largestHalf, largestHalf);
    const float3 rejection =
        float3(1.0 - geometry.keep[lane], overshoots(around, history, lane) ? blended.clipped[lane] : 0.0,
               geometry.keep[lane] > 0.0h ? blended.forgotten[lane] : 0.0);
    return float4(select(bool3(constants.debugView == debugHistoryWeight), float3(1.0 - blended.share[lane]),
                         select(bool3(constants.debugView == debugRejection), rejection, motion)), 1.0);
}

Resolved finish(Constants constants, uint features, Neighbourhood around, History history, Geometry geometry,
                Blended blended, Surface surface, int lane) {
    float4 color = roundToHalf(blended.color.lane(lane));
    float translucency = 0.0;
    if (color.a > 0.0 || blended.moments.translucency[lane] > 0.0h || around.lowAlpha[lane] < 1.0h) {
        // Where negative lobes all but cancel the coverage, what they leave of the colour would show as a glow.
        const float3 brightest = max(around.high.lane(lane).rgb,
                                     history.color.lane(lane).rgb / max(1.0 - history.color.w[lane], 1e-3));
        color.a = min(color.a, 1.0);
        color.rgb = min(color.rgb, roundToHalf(float4((1.0 - color.a) * brightest, 0.0)).rgb);
        translucency = (1.0 - color.a) * (1.0 - opacityOf(around, history, blended, lane));
    }

    Resolved resolved;
    resolved.color = color;
    const float byteStep = 0.9 / 255.0;
    resolved.moments = (texelOf(blended.moments) + real4(uniformly(byteStep * constants.cycleDither))).lane(lane);
    resolved.moments.y = translucency + byteStep * constants.dither;
    resolved.surface = texelOf(surface).lane(lane);
    resolved.output = expand(constants, has(features, featureToneMapped), color, translucency);
    resolved.depth = compositorDepth(constants, resolved.output, nearnessOf(geometry.centreDepth[lane]),
                                     nearnessOf(geometry.nearestDepth[lane]));
    if (has(features, featureDebug)) resolved.output = debugColor(constants, around, history, geometry, blended, lane);
    return resolved;
}

}
