// The loss of a rollout: the yardstick's three scores and the errors that show most, all as logarithms, so that
// an easy sequence counts as much as a hard one.
#include "bindings.slang"

// The error, its change from frame to frame, the worst tiles, and ghosts: the tiles' means and the error
// where the truth is flat.
static const float4 lossWeights = float4(0.45, 0.36, 0.1, 0.15);
// Below these, nothing is visible.
static const float4 lossFloors = float4(2e-5, 1.2e-6, 1e-9, 1e-6);

/// The gradient of the loss by one texel's error, times the texels of a rollout.
float4 lossGradient(uint rollout, uint time, int2 texel) {
    const float4 error = errors[errorIndex(rollout, time, texel)];
    const float4 before = time > 0 ? errors[errorIndex(rollout, time - 1, texel)] : error;
    const float4 after = time + 1 < chunkLength ? errors[errorIndex(rollout, time + 1, texel)] : error;
    const uint tile = tileIndex(rollout, time, texel / 8);
    const float4 terms = losses[rollout] + lossFloors;
    const float4 factors = lossWeights * float4(1.0, step.tune.z, 1.0, step.tune.w) / terms * pow(terms.x / 3e-4, step.tune.x);
    return 2.0 / 3.0 * ((factors.x + 2.0 * factors.z * tiles[tile + 1].x) * error +
                        factors.y * (2.0 * error - before - after) + factors.w * (tiles[tile] + flatness[errorIndex(rollout, time, texel)] * error));
}

[shader("compute")]
[numthreads(tilesASide, tilesASide, 1)]
void measureTiles(uint2 group: SV_GroupID, uint2 tile: SV_GroupThreadID) {
    float4 mean = float4(0.0);
    float3 squares = float3(0.0);
    for (int i = 0; i < 64; ++i) {
        const int2 texel = int2(tile) * 8 + int2(i % 8, i / 8);
        const float4 error = errors[errorIndex(group.y, group.x, texel)];
        const float4 change = error - errors[errorIndex(group.y, max(group.x, 1) - 1, texel)];
        mean += error / 64.0;
        const float flat = flatness[errorIndex(group.y, group.x, texel)];
        squares += float3(dot(error, error), dot(change, change), flat * dot(error, error)) / (3.0 * 64.0);
    }
    tiles[tileIndex(group.y, group.x, int2(tile))] = mean;
    tiles[tileIndex(group.y, group.x, int2(tile)) + 1] = float4(squares, 0.0);
}

groupshared float4 tileSums[tileCount];

[shader("compute")]
[numthreads(tilesASide, tilesASide, 1)]
void measureRollouts(uint2 group: SV_GroupID, uint2 tile: SV_GroupThreadID, uint thread: SV_GroupIndex) {
    float4 sum = float4(0.0);
    for (uint time = 0; time < chunkLength; ++time) {
        const float4 mean = tiles[tileIndex(group.y, time, int2(tile))];
        const float4 squares = tiles[tileIndex(group.y, time, int2(tile)) + 1];
        sum += float4(squares.xy, squares.x * squares.x, dot(mean, mean) / 3.0 + squares.z);
    }
    tileSums[thread] = sum;
    GroupMemoryBarrierWithGroupSync();
    if (thread != 0) return;
    for (int i = 1; i < tileCount; ++i) sum += tileSums[i];
    losses[group.y] = sum / (chunkLength * tileCount);
}
