// The resources of every pass, in the order of taakit::Slot. Metal numbers them by this order alone.
import taakit;
using namespace taakit;

#ifdef MULTISAMPLED
#define SAMPLED_IMAGE Texture2DMS
#else
#define SAMPLED_IMAGE Texture2D
#endif

#ifndef COLOR_FORMAT
#define COLOR_FORMAT "rgba16f"
#endif

#ifdef FEATURES_AS_MACRO
// HLSL has no specialisation constants.
property uint features { get { __intrinsic_asm "(TAAKIT_FEATURES)"; } }
#else
[vk::constant_id(0)]
const uint features = 0;
#endif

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
[[vk::binding(12)]] [vk::image_format(COLOR_FORMAT)] WTexture2D<float4> output;
[[vk::binding(13)]] [vk::image_format(COLOR_FORMAT)] WTexture2D<float4> nextColor;
[[vk::binding(14)]] [vk::image_format("rgba8")] WTexture2D<float4> nextMoments;
[[vk::binding(15)]] [vk::image_format("rgba8")] WTexture2D<float4> nextSurface;

// A compute group has 16x8 threads, and covers one or two squares of 16x16 texels.
static const int groupSide = 16;
static const int threadRows = 8;
static const int threads = groupSide * threadRows;

/// A thread's place among them. Each 32 threads cover 8x4 texels at a time: memory keeps such blocks together, and
/// stores that skip rows cost half as much again.
int2 placeOfThread(uint thread) {
    return int2(int((thread & 7) | (thread >> 2 & 8)), int((thread >> 3 & 3) | (thread >> 4 & 4)));
}

bool inOutput(int2 texel) { return texel.x < constants.outputSize.x && texel.y < constants.outputSize.y; }
