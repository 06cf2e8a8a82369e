import taakit.roughness;

// Each roughness is replaced by the one filtered with its mean normal.
[[vk::binding(0)]] StructuredBuffer<float4> means;
[[vk::binding(1)]] RWStructuredBuffer<float4> roughnesses;

[shader("compute")]
[numthreads(1, 1, 1)]
void filterCases(uint index: SV_DispatchThreadID) {
    roughnesses[index].x = taakit::filteredRoughness(roughnesses[index].x, means[index].xyz);
}
