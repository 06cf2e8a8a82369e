// What the resolve is timed against. Each writes one linear image, which is both its output and its next history.

struct Constants {
    int2 size;
    float2 inverseSize;
    uint firstFrame;
};

[[vk::push_constant]] ConstantBuffer<Constants> constants;
[[vk::binding(0)]] Texture2D<float4> color;
[[vk::binding(1)]] Texture2D<float> depth;
[[vk::binding(2)]] Texture2D<float2> velocity;
[[vk::binding(3)]] Texture2D<float4> history;
[[vk::binding(4)]] SamplerState linearSampler;
[[vk::binding(5)]] SamplerState nearestSampler;
[[vk::binding(6)]] [format("rgba16f")] WTexture2D<float4> output;

/// The memory traffic that no TAA can avoid.
[shader("compute")]
[numthreads(16, 16, 1)]
void floorPass(int2 texel: SV_DispatchThreadID) {
    if (any(texel >= constants.size)) return;
    const int3 at = int3(texel, 0);
    const float4 current = color.Load(at) + 1e-3 * float4(velocity.Load(at), depth.Load(at), 0.0);
    const float4 blended = lerp(history.Load(at), current, 0.1);
    output.Store(texel, constants.firstFrame != 0 ? current : blended);
}

float largest(float3 rgb) { return max(rgb.r, max(rgb.g, rgb.b)); }

float3 toCompressedYCoCg(float3 rgb) {
    const float3 c = rgb / (1.0 + largest(rgb));
    return float3(0.25 * (c.r + c.b) + 0.5 * c.g, 0.5 * (c.r - c.b), 0.5 * c.g - 0.25 * (c.r + c.b));
}

float3 toLinearRgb(float3 c) {
    const float3 rgb = clamp(float3(c.x + c.y - c.z, c.x + c.z, c.x - c.y - c.z), 0.0, 0.999);
    return rgb / (1.0 - largest(rgb));
}

float3 historyAt(float x, float y) { return history.SampleLevel(linearSampler, float2(x, y), 0.0).rgb; }

/// Catmull-Rom without its four corners, in five bilinear taps.
float3 sampleHistory(float2 position) {
    const float2 base = floor(position - 0.5) + 0.5;
    const float2 f = position - base;
    const float2 before = f * (f * (1.0 - 0.5 * f) - 0.5);
    const float2 after = f * f * (0.5 * f - 0.5);
    const float2 inner = 1.0 - before - after;
    const float2 low = (base - 1.0) * constants.inverseSize;
    const float2 middle = (base + f * (0.5 + f * (2.0 - 1.5 * f)) / inner) * constants.inverseSize;
    const float2 high = (base + 2.0) * constants.inverseSize;
    const float3 row = before.x * historyAt(low.x, middle.y) + inner.x * historyAt(middle.x, middle.y) +
                       after.x * historyAt(high.x, middle.y);
    const float3 column = before.y * historyAt(middle.x, low.y) + after.y * historyAt(middle.x, high.y);
    return max(inner.y * row + inner.x * column, 0.0) / (inner.y + inner.x * (1.0 - inner.y));
}

/// A 3x3 variance clip, the velocity of the nearest of five depths, and a five-tap Catmull-Rom: 20 fetches.
[shader("compute")]
[numthreads(16, 8, 1)]
void textbookPass(int2 texel: SV_DispatchThreadID) {
    if (any(texel >= constants.size)) return;
    const float2 center = float2(texel) + 0.5;
    const float2 uv = center * constants.inverseSize;
    float3 current = 0.0;
    float3 sum = 0.0;
    float3 squares = 0.0;
    float3 nearest = float3(uv, -1.0);
    [ForceUnroll]
    for (int i = 0; i < 9; ++i) {
        const float2 at = uv + float2(i % 3 - 1, i / 3 - 1) * constants.inverseSize;
        const float3 tap = toCompressedYCoCg(color.SampleLevel(nearestSampler, at, 0.0).rgb);
        sum += tap;
        squares += tap * tap;
        if (i == 4) current = tap;
        if (i % 2 == 0) {
            const float nearness = depth.SampleLevel(nearestSampler, at, 0.0);
            nearest = nearness > nearest.z ? float3(at, nearness) : nearest;
        }
    }
    const float3 mean = sum / 9.0;
    const float3 deviation = sqrt(max(squares / 9.0 - mean * mean, 1e-8));

    const float2 previous = center + velocity.SampleLevel(nearestSampler, nearest.xy, 0.0);
    const float3 offset = toCompressedYCoCg(sampleHistory(previous)) - mean;
    const float3 clipped = mean + offset / max(largest(abs(offset) / deviation), 1.0);
    const bool fresh = constants.firstFrame != 0 || any(abs(previous * constants.inverseSize - 0.5) > 0.5);
    output.Store(texel, float4(toLinearRgb(fresh ? current : lerp(clipped, current, 0.1)), 1.0));
}
