// One triangle that covers the viewport.
[shader("vertex")]
float4 vertexMain(uint index: SV_VulkanVertexID) : SV_Position {
    return float4(index == 1 ? 3.0 : -1.0, index == 2 ? 3.0 : -1.0, 0.0, 1.0);
}
