// From the texels' records to each rollout's gradient: the sum of every input times every unit's gradient.
#include "bindings.slang"

// A group sums a block of 16 units by 8 inputs, and each of its threads a share of the texels.
static const int blockCount = inputVectors * gradientVectors / 2;
static const int blockSize = 16 * 8;
static const int shares = 64;

[shader("compute")]
[numthreads(shares, 1, 1)]
void sumBlocks(uint2 group: SV_GroupID, uint thread: SV_GroupIndex) {
    const int inputVector = group.x % inputVectors;
    const int gradientVector = inputVectors + group.x / inputVectors * 2;
    float4 sums[blockSize / 4] = {};
    for (uint texel = thread; texel < chunkTexels; texel += shares) {
        const uint4 packed = records[recordIndex(group.y, inputVector, texel)];
        const uint4 units[2] = { records[recordIndex(group.y, gradientVector, texel)],
                                 records[recordIndex(group.y, gradientVector + 1, texel)] };
        const float4 first = float4(unpackAt(packed, 0), unpackAt(packed, 1), unpackAt(packed, 2), unpackAt(packed, 3));
        const float4 second =
            float4(unpackAt(packed, 4), unpackAt(packed, 5), unpackAt(packed, 6), unpackAt(packed, 7));
        [ForceUnroll]
        for (int unit = 0; unit < 16; ++unit) {
            sums[2 * unit] += unpackAt(units[unit / 8], unit % 8) * first;
            sums[2 * unit + 1] += unpackAt(units[unit / 8], unit % 8) * second;
        }
    }
    [ForceUnroll]
    for (int i = 0; i < blockSize; ++i)
        partialSums[((group.y * blockCount + group.x) * shares + thread) * blockSize + i] = sums[i / 4][i % 4];
}

/// A rollout's gradient has a row of `inputCount` for each unit and each filter.
[shader("compute")]
[numthreads(blockSize, 1, 1)]
void sumShares(uint2 group: SV_GroupID, uint thread: SV_GroupIndex) {
    float sum = 0.0;
    for (int share = 0; share < shares; ++share)
        sum += partialSums[((group.y * blockCount + group.x) * shares + share) * blockSize + thread];
    const uint row = group.x / inputVectors * 16 + thread / 8;
    gradients[(group.y * 8 * gradientVectors + row) * inputCount + group.x % inputVectors * 8 + thread % 8] =
        sum / chunkTexels;
}

/// Copies the inputs of a few texels for the optimiser, each times how much the texel matters.
[shader("compute")]
[numthreads(inputCount, 1, 1)]
void probe(uint2 group: SV_GroupID, uint thread: SV_GroupIndex) {
    static const int probesEach = 4;
    const uint index = group.y * probesEach + group.x;
    const uint texel = ((step.seed * 977 + index) * 0x9E3779B1 >> 8) % chunkTexels;
    const uint4 outputs = records[recordIndex(group.y, inputVectors + hiddenCount / 8, texel)];
    float stake = 0.0;
    [ForceUnroll] for (int i = 0; i < 8; ++i) stake += abs(unpackAt(outputs, i));
    probes[index * inputCount + thread] =
        pow(stake + 1e-4, 0.25) * unpackAt(records[recordIndex(group.y, thread / 8, texel)], thread % 8);
}
