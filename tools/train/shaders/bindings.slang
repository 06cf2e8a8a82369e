// The resources of a training step. Each of its rollouts plays one chunk of one sequence.
#include "shared.slang"
#include "network.slang"

static const int tilesASide = side / 8;
static const int tileCount = tilesASide * tilesASide;
// What a texel's gradient flows back into: its colour, its uncertainty, its memory and its absence.
static const int adjointCount = 7;
// A texel's record is the network's inputs and then each unit's and filter's gradient, in vectors of eight.
static const int inputVectors = inputCount / 8;
static const int gradientVectors = 6;
static const int recordVectors = inputVectors + gradientVectors;
static const int chunkTexels = chunkLength * texelCount;

struct Step {
    uint time;         // within the chunk
    uint firstColumn;  // of the history images, which are a ring of chunkLength + 1 frames
    uint seed;
    float leak;  // how far beyond its limits a unit still passes a gradient
};

struct WeightBlock {
    float4 values[(unitCount * inputCount + filterCount + 3) / 4];
};

[[vk::binding(0)]] ConstantBuffer<WeightBlock> weightBlock;
[[vk::binding(1)]] StructuredBuffer<PlannedFrame> frames;
[[vk::binding(2)]] StructuredBuffer<float4> tables;
[[vk::binding(3)]] StructuredBuffer<uint> firstFrames;  // of each rollout's chunk
[[vk::binding(4)]] RWStructuredBuffer<float4> errors;
[[vk::binding(5)]] RWStructuredBuffer<float4> tiles;  // two each: the mean error of energy, and the mean squares
[[vk::binding(6)]] RWStructuredBuffer<float4> losses;  // two each: a rollout's five terms
[[vk::binding(7)]] RWStructuredBuffer<Atomic<int>> adjoints;
[[vk::binding(8)]] RWStructuredBuffer<uint4> records;
[[vk::binding(9)]] RWStructuredBuffer<float> partialSums;
[[vk::binding(10)]] RWStructuredBuffer<float> gradients;
[[vk::binding(11)]] RWStructuredBuffer<float> probes;
[[vk::binding(12)]] RWStructuredBuffer<float4> energies;  // the error before the curve; how flat the truth is
[[vk::binding(13)]] SamplerState linearSampler;
[[vk::binding(14)]] SamplerState nearestSampler;
[[vk::binding(15)]] Texture2D<float4> color;
[[vk::binding(16)]] Texture2D<float> depth;
[[vk::binding(17)]] Texture2D<float2> velocity;
[[vk::binding(18)]] Texture2D<float> reactive;
[[vk::binding(19)]] Texture2D<float4> truth;
[[vk::binding(20)]] Texture2D<float4> historyColor;
[[vk::binding(21)]] Texture2D<float4> historyMoments;
[[vk::binding(22)]] Texture2D<float4> historySurface;
[[vk::binding(23)]] [vk::image_format("rgba16f")] WTexture2D<float4> nextColor;
[[vk::binding(24)]] [vk::image_format("rgba8")] WTexture2D<float4> nextMoments;
[[vk::binding(25)]] [vk::image_format("rgba8")] WTexture2D<float4> nextSurface;
[[vk::push_constant]] ConstantBuffer<Step> step;

uint errorIndex(uint rollout, uint time, int2 texel) {
    return (rollout * chunkLength + time) * texelCount + texel.y * side + texel.x;
}
uint tileIndex(uint rollout, uint time, int2 tile) {
    return 2 * ((rollout * chunkLength + time) * tileCount + tile.y * tilesASide + tile.x);
}
uint recordIndex(uint rollout, int vector, uint texel) {
    return (rollout * recordVectors + vector) * chunkTexels + texel;
}

// A record keeps the upper half of each float.
uint packPair(float a, float b) { return (asuint(a) + 0x8000) >> 16 | (asuint(b) + 0x8000) & 0xFFFF0000; }
float unpackAt(uint4 vector, int index) {
    return asfloat(index % 2 == 0 ? vector[index / 2] << 16 : vector[index / 2] & 0xFFFF0000);
}
