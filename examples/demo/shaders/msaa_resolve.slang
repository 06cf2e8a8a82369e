// Averages MSAA samples as the viewer will see them. A hardware resolve averages linear light, so that one bright
// sample fills its texel and HDR edges stay jagged.

[[vk::binding(0)]] Texture2DMS<float4> samples;
[[vk::binding(1)]] [vk::image_format("rgba16f")] WTexture2D<float4> resolved;
[[vk::push_constant]] ConstantBuffer<uint2> size;

[shader("compute")]
[numthreads(16, 8, 1)]
void msaaResolve(uint2 texel: SV_DispatchThreadID) {
    if (any(texel >= size)) {
        return;
    }
    // 1 / (1 + c) is one minus the compressed colour, and keeps its precision where c is large.
    float3 headroom = 0;
    float alpha = 0;
    for (int i = 0; i < 4; ++i) {
        let color = samples.Load(int2(texel), i);
        headroom += 0.25 / (1 + color.rgb);
        alpha += 0.25 * color.a;
    }
    resolved.Store(texel, float4(max(1 / headroom - 1, 0), alpha));
}
