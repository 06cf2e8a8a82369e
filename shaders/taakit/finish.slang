// From a blend to what is stored: the output, the next history, and a compositor's depth.
import taakit.alpha;
import taakit.blend;
import taakit.color;
import taakit.constants;
import taakit.history;
import taakit.moves;
import taakit.real;
import taakit.reproject;
import taakit.samples;

namespace taakit {

/// The device depth to submit with `output`. A compositor drops texels at the clear depth, so those that the resolve
/// has spread colour onto take their nearest neighbour's, or one just short of the clear depth.
float compositorDepth(Constants constants, float4 output, float centreNearness, float nearestNearness) {
    const bool visible = max(largest(output.rgb), output.a) > 1.0 / 4096.0;
    const float nearness = centreNearness == 0.0 && visible ? max(nearestNearness, 1e-6) : centreNearness;
    return (nearness - constants.depthToNearness.y) * constants.depthToNearness.x;
}

/// Of one texel.
struct Resolved {
    float4 color;  // the next history
    float4 moments;
    float4 surface;
    float translucency;
    float centreNearness;
    float nearestNearness;
    float4 debugColor;

    float4 output(Constants constants, uint features) {
        return has(features, featureDebug) ? debugColor : expand(constants, features, color, translucency);
    }

    /// For a compositor, given that `output`.
    float depth(Constants constants, uint features, float4 shown) {
        if (has(features, featureDebug)) shown = expand(constants, features, color, translucency);
        return compositorDepth(constants, shown, centreNearness, nearestNearness);
    }
};

float4 debugColorOf(Constants constants, History history, Moves moves, Geometry geometry, Blended blended, int lane) {
    const float2 moved = geometry.motion[lane];
    const float3 motion = clamp(float3(moved, length(moved)) / 8.0, -largestHalf, largestHalf);
    const bool kept = geometry.keep[lane] > 0.0h;
    const float clipped = overshoots(history, moves)[lane] ? blended.clipped[lane] : 0.0;
    const float3 rejection = float3(1.0 - geometry.keep[lane], clipped, kept ? blended.forgotten[lane] : 0.0);
    // A GPU's division may leave a rounding error's share to what stands in for a dropped history.
    const float share = kept ? 1.0 - blended.share[lane] : 0.0;
    return float4(select(bool3(constants.debugView == debugHistoryWeight), float3(share),
                         select(bool3(constants.debugView == debugRejection), rejection, motion)), 1.0);
}

Resolved finish(Constants constants, uint features, History history, Moves moves, Geometry geometry, Blended blended,
                Surface surface, int lane) {
    const Real cycle = uniformly(constants.cycleDither);
    const Real4 dither = real4(cycle, uniformly(constants.dither), cycle, cycle);
    Resolved resolved;
    resolved.color = roundToHalf(blended.color.lane(lane));
    resolved.moments = fma(Real(Scalar(0.9 / 255.0)), dither, texelOf(blended.moments)).lane(lane);
    if (has(features, featureOpaque)) resolved.color.a = resolved.moments.y = 0.0;
    resolved.surface = texelOf(surface).lane(lane);
    resolved.translucency = blended.moments.translucency[lane];
    resolved.centreNearness = nearnessOf(geometry.centreDepth[lane]);
    resolved.nearestNearness = nearnessOf(geometry.nearestDepth[lane]);
    resolved.debugColor = debugColorOf(constants, history, moves, geometry, blended, lane);
    return resolved;
}

}
