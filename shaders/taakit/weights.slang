// The three filters over a window, which follow from where its samples lie.
import taakit.tuning;

namespace taakit {

/// The crosses are in the order left, right, above, below.
struct Weights {
    float4 centres;       // of the three below, in order
    float4 meanBefore;    // for the mean and variance: the window's first four texels,
    float4 meanAfter;     // and its last four
    float4 interpolated;  // a cross that is exact for a ramp in one frame
    float4 boxed;         // a cross that comes near the texel's own box once summed over a jitter cycle
};

/// On each axis, the weights before and after the centre that add up to `sum` and move the centre of mass by `shift`.
float4 sides(float2 shift, float2 sum) { return 0.5 * sum.xxyy + shift.xxyy * float4(-0.5, 0.5, -0.5, 0.5); }

/// `offset` leads from the centre sample to the output texel's centre.
Weights weigh(Tuning tuning, float2 offset) {
    const float2 square = offset * offset;
    const float2 width = tuning.windowWidth + tuning.windowGrowth * square;
    const float2 slope = tuning.interpolationSlope * abs(offset) + tuning.interpolationCurve * square;
    const float2 box = tuning.boxEdge * offset * square;
    const float4 outer = sides(offset, width);
    const float2 inner = 1.0 - width;
    return { float4(inner.x * inner.y, 1.0 - slope.x - slope.y, 1.0 - abs(box.x) - abs(box.y), 0.0),
             float4(outer.z * float3(outer.x, inner.x, outer.y), inner.y * outer.x),
             float4(inner.y * outer.y, outer.w * float3(outer.x, inner.x, outer.y)),
             sides(offset, slope),
             max(box.xxyy * float4(-1.0, 1.0, -1.0, 1.0), 0.0) };
}

}
