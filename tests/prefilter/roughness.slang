import taakit.roughness;

// Each element is a mean normal and a roughness, which is replaced by the filtered one.
[[vk::binding(0)]] RWStructuredBuffer<float4> cases;

[shader("compute")]
[numthreads(1, 1, 1)]
void filterCases(uint index: SV_DispatchThreadID) {
    cases[index].w = taakit::filteredRoughness(cases[index].w, cases[index].xyz);
}
