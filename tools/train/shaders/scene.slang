// A training scene: a stack of textured planes, with the faults that a game's frames have. tools/train/layers.hpp is
// the C++ twin, and says what each member means.
static const int layerCount = 6;

static const uint shapeAll = 1;
static const uint shapeCells = 2;
static const uint shapeLines = 3;
static const uint shapeBlobs = 4;
static const uint shapeChecker = 5;

static const uint blendingDither = 1;
static const uint blendingOver = 2;

struct Layer {
    float4 toPlane[3];
    float4 motion[3];
    float4 nearness;
    float4 shape[3];
    float4 plain;
    float4 mapping;
    float4 sparkle;
    float4 wave;
    uint kind;
    uint blending;
    float opacity;
    float reactive;
    float cell;
    float contrast;
    float lod;
    float lit;
};

struct Scene {
    Layer layers[layerCount];
    float4 light;
    float4 shadow;
    float4 shadowShape;
    float4 noise;
    float mipBias;
    float preExposure;
    uint seed;
    uint gradientNoise;
};

uint hash(uint value) {
    value = (value ^ value >> 16) * 0x7FEB352D;
    value = (value ^ value >> 15) * 0x846CA68B;
    return value ^ value >> 16;
}

/// Four numbers from 0 to 1.
float4 random4(int2 cell, uint seed) {
    const uint bits = hash(uint(cell.x) * 0x9E3779B1 + uint(cell.y) * 0x85EBCA77 + seed);
    return (float4(uint4(bits, bits >> 8, bits >> 16, bits >> 24) & 255) + 0.5) / 256.0;
}

/// Smooth, from 0 to 1, with features about 1 wide.
float valueNoise(float2 at, uint seed) {
    at = float2(0.8 * at.x + 0.6 * at.y, 0.8 * at.y - 0.6 * at.x);
    const int2 cell = int2(floor(at));
    const float2 f = smoothstep(0.0, 1.0, at - floor(at));
    return lerp(lerp(random4(cell, seed).x, random4(cell + int2(1, 0), seed).x, f.x),
                lerp(random4(cell + int2(0, 1), seed).x, random4(cell + 1, seed).x, f.x), f.y);
}

float2 onPlane(Layer layer, float2 screen) {
    const float3 point = float3(screen, 1.0);
    return float2(dot(layer.toPlane[0].xyz, point), dot(layer.toPlane[1].xyz, point)) /
           max(dot(layer.toPlane[2].xyz, point), 0.05);
}

/// How much of the layer is at `at`, 0 to 1, and a factor on its colour that rounds a shape off.
float2 cover(Layer layer, float2 at, uint seed) {
    const float4 a = layer.shape[0];
    const float4 b = layer.shape[1];
    if (layer.kind == shapeCells) {
        const float2 cell = floor(at / a.xy);
        const float4 dice = random4(int2(cell), seed);
        const float2 size = a.zw * (1.0 - b.w * dice.w);
        const float2 local = (at - (cell + 0.5) * a.xy - (dice.xy - 0.5) * b.w * max(a.xy - size, 0.0)) / (0.5 * size);
        const float distance = b.x > 0.0 ? length(local) : max(abs(local.x), abs(local.y));
        const float inside = dice.z < b.y ? saturate((1.0 - distance) / b.z) : 0.0;
        return float2(inside, max(1.0 + layer.shape[2].x * (local.x + local.y) - layer.shape[2].y * dice.w, 0.05));
    }
    if (layer.kind == shapeLines) {
        bool inside = false;
        for (int i = 0; i < 3; ++i) {
            const float4 line = layer.shape[i];
            const float across = dot(at, line.xy) + layer.nearness.w * sin(0.03 * (at.x * line.y - at.y * line.x));
            inside = inside || frac(across / line.z) * line.z < line.w;
        }
        return float2(inside ? 1.0 : 0.0, 1.0);
    }
    if (layer.kind == shapeBlobs) {
        const float height = min(valueNoise(at * a.xy, seed) - a.z, valueNoise(at * b.xy, seed + 1) - b.z);
        return float2(saturate(height / a.w), 1.0 - b.w * exp(-8.0 * max(height, 0.0)));
    }
    if (layer.kind == shapeChecker)
        return float2((frac(at.x / a.x) < 0.5) != (frac(at.y / a.y) < 0.5) ? 1.0 : 0.0, 1.0);
    return float2(1.0);
}

struct Sample {
    float4 color;
    float nearness;
    float2 motion;  // as the engine writes it: previous minus current position
    float reactive;
};

/// What a renderer's random numbers decide.
struct Dice {
    float threshold;  // of dither
    float3 noise;     // in the light: -1 to 1
};

struct Tracer {
    StructuredBuffer<Scene> scenes;
    Texture2D<float4> bank;  // 8x8 textures of 256x256
    SamplerState sampler;
    uint frame;

    float3 shade(Layer layer, float2 at, float lod, Dice dice, uint seed) {
        const float4 m = layer.mapping;
        const float2 texel = float2(m.x * at.x + m.y * at.y, m.x * at.y - m.y * at.x) + m.zw;
        float3 color = layer.plain.rgb;
        if (layer.contrast > 0.0) {
            const float2 cell = float2(fmod(layer.cell, 8.0), floor(layer.cell / 8.0));
            const float3 albedo = bank.SampleLevel(sampler, (cell + frac(texel / 256.0)) / 8.0, layer.lod + lod).rgb;
            color = lerp(color, albedo, layer.contrast);
        }
        color *= 1.0 + layer.wave.z * sin(dot(at, layer.wave.xy) + layer.wave.w);
        if (layer.sparkle.x > 0.0) {
            // Two patterns that slide over each other, as highlights do over bumps.
            const float2 fine = at * layer.sparkle.y;
            const float height =
                valueNoise(fine + layer.sparkle.w, seed + 2) * valueNoise(0.3 * fine - layer.sparkle.w, seed + 3);
            const float peak = max(height - layer.sparkle.z, 0.0) / (1.0 - layer.sparkle.z);
            color += layer.sparkle.x * peak * peak * peak * (0.5 + layer.plain.rgb);
        }
        if (layer.lit == 0.0) return color;
        const float4 shadow = scenes[frame].shadow;
        if (shadow.z > 0.0) {
            const float4 shape = scenes[frame].shadowShape;
            color *= 1.0 - shadow.z * saturate((valueNoise((at + shadow.xy) * shape.xy, 7) - shape.z) / shape.w);
        }
        const float4 noise = scenes[frame].noise;
        if (noise.x > 0.0)
            color *= 1.0 + noise.x * dice.noise * saturate(noise.w + 4.0 * valueNoise(0.04 * at, 9) - 2.0);
        return color * scenes[frame].light.rgb;
    }

    /// Geometry is tested at `screen` and shaded at `shaded`. `lod` is log2 of the texture filter's width, in pixels.
    Sample trace(float2 screen, float2 shaded, float lod, Dice dice) {
        Sample sample = { float4(0.0), 0.0, float2(0.0), 0.0 };
        float through = 1.0;
        for (int index = layerCount - 1; index >= 0; --index) {
            const Layer layer = scenes[frame].layers[index];
            if (layer.kind == 0) continue;
            const uint seed = asuint(layer.plain.w) + uint(index);
            // An alpha test is made where the texel is shaded, so MSAA does nothing for it.
            const bool cutOut = hash(seed) % 5 == 0;
            const float2 covered = cover(layer, onPlane(layer, cutOut ? shaded : screen), seed);
            float alpha = covered.x * layer.opacity;
            if (layer.blending != blendingOver)
                alpha = alpha > (layer.blending == blendingDither ? dice.threshold : 0.0) ? 1.0 : 0.0;
            if (alpha == 0.0) continue;
            sample.color +=
                through * alpha * float4(covered.y * shade(layer, onPlane(layer, shaded), lod, dice, seed), 1.0);
            sample.reactive = max(sample.reactive, through * min(2.0 * alpha, 1.0) * layer.reactive);
            through *= 1.0 - alpha;
            if (layer.blending == blendingOver) continue;
            const float3 point = float3(screen, 1.0);
            const float change = dot(layer.motion[2].xyz, point);
            sample.nearness = saturate(dot(layer.nearness.xyz, point));
            sample.motion =
                (float2(dot(layer.motion[0].xyz, point), dot(layer.motion[1].xyz, point)) - screen * change) /
                (1.0 + change);
            sample.color.a = 1.0;
            return sample;
        }
        // Nothing is there, and it moves as the first layer would.
        const float3 point = float3(screen, 1.0);
        sample.motion = float2(dot(scenes[frame].layers[0].motion[0].xyz, point),
                               dot(scenes[frame].layers[0].motion[1].xyz, point)) -
                        screen * dot(scenes[frame].layers[0].motion[2].xyz, point);
        return sample;
    }
};
