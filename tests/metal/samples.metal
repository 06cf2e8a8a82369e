// Writes velocity and depth to one of each texel's samples, as no copy can.
#include <metal_stdlib>
using namespace metal;

struct Corner {
    float4 position [[position]];
};

struct OneSample {
    float2 velocity [[color(0)]];
    float depth [[depth(any)]];
    uint mask [[sample_mask]];
};

[[vertex]] Corner samplesVertex(uint index [[vertex_id]]) {
    return {float4(index == 1 ? 3.0f : -1.0f, index == 2 ? 3.0f : -1.0f, 0.0f, 1.0f)};
}

[[fragment]] OneSample samplesFragment(Corner in [[stage_in]], constant float4* texels [[buffer(0)]],
                                       constant uint* widthAndSamples [[buffer(1)]]) {
    const uint2 at = uint2(in.position.xy);
    const float4 texel = texels[at.y * widthAndSamples[0] + at.x];
    return {texel.xy, texel.z, 1u << ((at.x + at.y) % widthAndSamples[1])};
}
