// The loss of a rollout. Each term is the logarithm of a mean square, so that an easy sequence counts nearly as much as
// a hard one, and has a floor under which nothing is visible.
#include "bindings.slang"

// The yardstick's three: the error, its change from frame to frame, and the worst tiles. Then the error where the truth
// is flat, which is where a ghost shows.
static const float4 lossWeights = float4(0.48, 0.32, 0.1, 0.05);
static const float4 lossFloors = float4(2e-5, 1.2e-6, 1e-9, 1e-6);
// The least square error would fade what is thin, so the mean error before the curve counts too: each tile's.
static const float energyWeight = 0.04;
static const float energyFloor = 2e-6;
static const float energyScale = 2.0;

static const float usualError = 3e-4;

/// More than 1 for a hard sequence. A real frame mixes easy parts with hard ones, and the hard ones decide its score.
float hardness(uint rollout) { return pow((losses[2 * rollout].x + lossFloors.x) / usualError, 0.25); }

/// The gradient of the loss by one texel's error, times the texels of a rollout.
float4 lossGradient(uint rollout, uint time, int2 texel) {
    const uint index = errorIndex(rollout, time, texel);
    const float4 error = errors[index];
    const float4 before = time > 0 ? errors[index - texelCount] : error;
    const float4 after = time + 1 < chunkLength ? errors[index + texelCount] : error;
    const float tileSquare = tiles[tileIndex(rollout, time, texel / 8) + 1].x;
    // Nothing is gained by a picture that is steadier than 60 dB.
    const float flicker = saturate(losses[2 * rollout].y / 5e-7 - 1.0);
    const float4 factors =
        hardness(rollout) * lossWeights * float4(1.0, flicker, 1.0, 1.0) / (losses[2 * rollout] + lossFloors);
    return 2.0 / 3.0 * ((factors.x + 2.0 * factors.z * tileSquare + factors.w * energies[index].w) * error +
                        factors.y * (2.0 * error - before - after));
}

/// Likewise, by its error of energy.
float3 energyGradient(uint rollout, uint time, int2 texel) {
    const float factor = hardness(rollout) * energyWeight / (losses[2 * rollout + 1].x + energyFloor);
    return 2.0 / 3.0 * factor * tiles[tileIndex(rollout, time, texel / 8)].rgb;
}

[shader("compute")]
[numthreads(tilesASide, tilesASide, 1)]
void measureTiles(uint2 group: SV_GroupID, uint2 tile: SV_GroupThreadID) {
    float3 mean = float3(0.0);
    float3 squares = float3(0.0);
    for (int i = 0; i < 64; ++i) {
        const uint index = errorIndex(group.y, group.x, int2(tile) * 8 + int2(i % 8, i / 8));
        const float4 error = errors[index];
        const float4 change = error - errors[group.x > 0 ? index - texelCount : index];
        mean += energies[index].rgb / 64.0;
        squares += float3(dot(error, error), dot(change, change), energies[index].w * dot(error, error)) / (3.0 * 64.0);
    }
    tiles[tileIndex(group.y, group.x, int2(tile))] = float4(mean, 0.0);
    tiles[tileIndex(group.y, group.x, int2(tile)) + 1] = float4(squares, 0.0);
}

groupshared float4 tileSums[tileCount];
groupshared float tileEnergies[tileCount];

[shader("compute")]
[numthreads(tilesASide, tilesASide, 1)]
void measureRollouts(uint2 group: SV_GroupID, uint2 tile: SV_GroupThreadID, uint thread: SV_GroupIndex) {
    float4 sum = float4(0.0);
    float energy = 0.0;
    for (uint time = 0; time < chunkLength; ++time) {
        const float4 mean = tiles[tileIndex(group.y, time, int2(tile))];
        const float4 squares = tiles[tileIndex(group.y, time, int2(tile)) + 1];
        sum += float4(squares.xy, squares.x * squares.x, squares.z);
        energy += dot(mean, mean) / 3.0;
    }
    tileSums[thread] = sum;
    tileEnergies[thread] = energy;
    GroupMemoryBarrierWithGroupSync();
    if (thread != 0) return;
    for (int i = 1; i < tileCount; ++i) {
        sum += tileSums[i];
        energy += tileEnergies[i];
    }
    losses[2 * group.y] = sum / (chunkLength * tileCount);
    losses[2 * group.y + 1] = float4(energy / (chunkLength * tileCount), 0.0, 0.0, 0.0);
}
