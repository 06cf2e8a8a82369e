// Runs the module's helpers for engines on a list of inputs, in place.
import taakit;

[[vk::binding(0)]] StructuredBuffer<float4> given;
[[vk::binding(1)]] RWStructuredBuffer<float4> values;

/// Each value goes from (physical, screen) to (its screen position, its physical position). `given` is the table.
[shader("compute")]
[numthreads(1, 1, 1)]
void decodeRateMap(uint id: SV_DispatchThreadID) {
    const float4 value = values[id];
    values[id] = float4(taakit::toScreen(given, value.xy).position, taakit::toPhysical(given, value.zw).position);
}

/// Each value goes from a world position to its velocity. `given` is two matrices' columns, then `ndcToVelocity`.
[shader("compute")]
[numthreads(1, 1, 1)]
void writeVelocity(uint id: SV_DispatchThreadID) {
    const float4 clip = mul(values[id], float4x4(given[0], given[1], given[2], given[3]));
    const float4 previousClip = mul(values[id], float4x4(given[4], given[5], given[6], given[7]));
    values[id] = float4(taakit::computeVelocity(clip, previousClip, given[8].xy), 0.0, 0.0);
}
