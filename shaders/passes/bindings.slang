// The resources of every pass, in the order of taakit::Slot. Metal numbers them by this order alone.
import taakit;
using namespace taakit;

#ifdef MULTISAMPLED
#define SAMPLED_IMAGE Texture2DMS
#define OUTPUT_FORMAT "r32f"
#define NEXT_COLOR_FORMAT "rg32f"
#else
#define SAMPLED_IMAGE Texture2D
#define OUTPUT_FORMAT "rgba16f"
#define NEXT_COLOR_FORMAT "rgba16f"
#endif

[vk::constant_id(0)]
const uint features = 0;

[[vk::binding(0)]] ConstantBuffer<Constants> constants;
[[vk::binding(1)]] StructuredBuffer<float4> rateMap;
[[vk::binding(2)]] StructuredBuffer<float4> previousRateMap;
[[vk::binding(3)]] SamplerState linearSampler;
[[vk::binding(4)]] SamplerState nearestSampler;
[[vk::binding(5)]] Texture2D<float4> color;
[[vk::binding(6)]] SAMPLED_IMAGE<float> depth;
[[vk::binding(7)]] SAMPLED_IMAGE<float2> velocity;
[[vk::binding(8)]] Texture2D<float> reactive;
[[vk::binding(9)]] Texture2D<float4> historyColor;
[[vk::binding(10)]] Texture2D<float4> historyMoments;
[[vk::binding(11)]] Texture2D<float4> historySurface;
[[vk::binding(12)]] [vk::image_format(OUTPUT_FORMAT)] WTexture2D<float4> output;
[[vk::binding(13)]] [vk::image_format(NEXT_COLOR_FORMAT)] WTexture2D<float4> nextColor;
[[vk::binding(14)]] [vk::image_format("rgba8")] WTexture2D<float4> nextMoments;
[[vk::binding(15)]] [vk::image_format("rgba8")] WTexture2D<float4> nextSurface;

// A compute group of 16x8 threads covers 16x16 texels.
static const int groupWidth = 16;
static const int groupHeight = 16;
static const int texelsPerThread = 2;
static const int threadRows = groupHeight / texelsPerThread;

/// One of a thread's texels, from its group's corner. Each 32 threads cover 8x4 texels at a time: memory keeps such
/// blocks together, and stores that skip rows cost half as much again.
int2 localTexel(uint thread, int index) {
    return int2(int((thread & 7) | (thread >> 2 & 8)), int((thread >> 3 & 3) | (thread >> 4 & 4)) + index * threadRows);
}

int2 cornerOf(uint2 group) { return int2(group) * int2(groupWidth, groupHeight); }

bool inOutput(int2 texel) { return texel.x < constants.outputSize.x && texel.y < constants.outputSize.y; }
