// Draws one sequence into the pool: each frame as a rasteriser would deliver it, and its supersampled truth.
#include "shared.slang"
#include "scene.slang"

[[vk::binding(0)]] StructuredBuffer<PlannedFrame> frames;
[[vk::binding(1)]] StructuredBuffer<float4> tables;
[[vk::binding(2)]] StructuredBuffer<Scene> scenes;
[[vk::binding(3)]] SamplerState linearSampler;
[[vk::binding(4)]] Texture2D<float4> bank;
[[vk::binding(5)]] [vk::image_format("rgba16f")] WTexture2D<float4> color;
[[vk::binding(6)]] [vk::image_format("r32f")] WTexture2D<float> depth;
[[vk::binding(7)]] [vk::image_format("rg32f")] WTexture2D<float2> velocity;
[[vk::binding(8)]] [vk::image_format("rgba8")] WTexture2D<float4> reactive;
[[vk::binding(9)]] [vk::image_format("rgba16f")] WTexture2D<float4> truth;
[[vk::push_constant]] ConstantBuffer<uint> slot;

// A Fibonacci lattice: no two samples share a row or a column.
static const int truthSamples = 55;
static const int truthStride = 34;

/// A position in an image of that many output texels to its own.
Mapped onScreen(PlannedFrame frame, float2 position, float2 scale) {
    if (has(frame.features, featureRateMap))
        return mapThrough(tables, frame.constants.toScreenX, frame.constants.toScreenY, position);
    return { position * scale, scale };
}

Dice roll(uint time, int2 texel) {
    const uint seed = hash(scenes[time].seed + time);
    const float4 noise = scenes[time].noise;
    const int2 block = texel / int(noise.y);
    const float4 white = random4(block, seed);
    // Interleaved gradient noise.
    const float gradient =
        frac(52.9829189 * frac(dot(float2(texel) + 5.588238 * float(time), float2(0.06711056, 0.00583715))));
    const bool ordered = scenes[time].gradientNoise != 0;
    const float3 light = lerp(float3(ordered && noise.y == 1.0 ? gradient : white.x), white.yzw, noise.z);
    return { ordered ? gradient : random4(texel, seed + 1).x, 2.0 * light - 1.0 };
}

/// 4x MSAA, resolved as the manual advises: colour averaged as it will be seen, and the nearest sample of the rest.
Sample multisample(Tracer tracer, Mapped centre, float lod, Dice dice, bool toneMapped) {
    const float2 offsets[4] = { float2(-1, -3), float2(3, -1), float2(-3, 1), float2(1, 3) };
    Sample nearest = {};
    float4 sum = float4(0.0);
    for (int i = 0; i < 4; ++i) {
        const Sample sample =
            tracer.trace(centre.position + offsets[i] / 8.0 * centre.slope, centre.position, lod, dice);
        sum += 0.25 * float4(sample.color.rgb / (toneMapped ? float3(1.0) : 1.0 + sample.color.rgb), sample.color.a);
        if (i == 0 || sample.nearness > nearest.nearness) nearest = sample;
    }
    nearest.color = float4(toneMapped ? sum.rgb : sum.rgb / (1.0 - sum.rgb), sum.a);
    return nearest;
}

/// What the engine's image holds.
float4 exposed(float4 radiance, uint time, bool toneMapped) {
    return float4(min(radiance.rgb * scenes[time].preExposure, toneMapped ? scenes[time].preExposure : 60000.0),
                  radiance.a);
}

[shader("compute")]
[numthreads(8, 8, 1)]
void renderMain(uint2 group: SV_GroupID, uint2 local: SV_GroupThreadID) {
    const uint time = group.y;
    const int2 texel = int2(uint2(group.x % (side / 8), group.x / (side / 8)) * 8 + local);
    const PlannedFrame frame = frames[slot * sequenceLength + time];
    const Constants constants = frame.constants;
    const bool toneMapped = has(frame.features, featureToneMapped);
    const Tracer tracer = { scenes, bank, linearSampler, time };

    Mapped centre = onScreen(frame, float2(texel) + 0.5, constants.outputPerInput);
    centre.position -= constants.jitter * constants.outputPerInput;
    const float lod = log2(max(centre.slope.x, centre.slope.y)) + scenes[time].mipBias;
    const Dice dice = roll(time, texel);
    const Sample sample = constants.multisampled != 0 ? multisample(tracer, centre, lod, dice, toneMapped)
                                                       : tracer.trace(centre.position, centre.position, lod, dice);
    const int2 at = texel + constants.colorOrigin;
    color.Store(at, exposed(sample.color, time, toneMapped));
    depth.Store(at, sample.nearness);
    velocity.Store(at, sample.motion / constants.velocityScale);
    reactive.Store(at, float4(sample.reactive));

    const Mapped box = onScreen(frame, float2(texel) + 0.5, float2(1.0));
    float4 sum = float4(0.0);
    for (int i = 0; i < truthSamples; ++i) {
        const float3 unit = (float3(i, i * truthStride % truthSamples, i * 13 % truthSamples) + 0.5) / truthSamples;
        const float2 screen = box.position + (unit.xy - 0.5) * box.slope;
        const Dice even = { unit.z, float3(0.0) };
        const float4 radiance = tracer.trace(screen, screen, log2(box.slope.x) - 3.0, even).color;
        const float4 working = compressBits(constants, frame.features, asuint(exposed(radiance, time, toneMapped)));
        sum += float4(working.rgb, working.a < 0.0 ? 1.0 : 0.0);
    }
    truth.Store(at, sum / truthSamples);
}
