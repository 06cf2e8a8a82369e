// Fills multisampled velocity and depth. Instance i covers sample i alone, and takes them from band i of `source`.
[[vk::binding(0)]] StructuredBuffer<float4> source;
[[vk::push_constant]] ConstantBuffer<uint2> size;

struct Corner {
    float4 position : SV_Position;
    nointerpolation uint index;
};

[shader("vertex")]
Corner samplesVertex(uint vertex: SV_VulkanVertexID, uint instance: SV_VulkanInstanceID) {
    return { float4(vertex == 1 ? 3.0 : -1.0, vertex == 2 ? 3.0 : -1.0, 0.0, 1.0), instance };
}

struct Sample {
    float2 velocity : SV_Target0;
    float depth : SV_Depth;
    uint coverage : SV_Coverage;
};

[shader("fragment")]
Sample samplesFragment(Corner corner) {
    const uint2 texel = uint2(corner.position.xy);
    const float4 value = source[(corner.index * size.y + texel.y) * size.x + texel.x];
    return { value.xy, value.z, 1u << corner.index };
}
