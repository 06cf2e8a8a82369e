// Ray-casts one frame of the benchmark's scene: three sheets of discs and wires, a slanting wall and a sky.

struct Camera {
    float4x4 viewToWorld;
    float4x4 viewToPreviousClip;
    float2 pixels;
    float2 jitter;
    float2 ndcToView;
    float nearPlane;
    float distanceScale;
    uint2 size;
    uint noiseSeed;
    uint patternSeed;
    uint seeThrough;
};

[[vk::binding(0)]] ConstantBuffer<Camera> camera;
[[vk::binding(1)]] StructuredBuffer<float> texelCenters;
[[vk::binding(2)]] [format("rgba16f")] WTexture2D<float4> color;
[[vk::binding(3)]] RWStructuredBuffer<float> depth;
[[vk::binding(4)]] [format("rg16f")] WTexture2D<float2> velocity;

float3 random(int2 cell, uint seed) {
    uint bits = uint(cell.x) * 0x9E3779B1u + uint(cell.y) * 0x85EBCA77u + seed * 0xC2B2AE3Du;
    bits = (bits ^ (bits >> 15)) * 0x2C1B3C6Du;
    bits = (bits ^ (bits >> 13)) * 0x297A2D39u;
    return float3((uint3(bits) >> uint3(2, 12, 22)) & 1023u) / 1023.0;
}

struct Hit {
    float distance;  // along the view axis; 0 for the sky
    float2 uv;
    uint surface;
};

Hit trace(float3 origin, float3 direction) {
    for (uint sheet = 0; sheet < 3; ++sheet) {
        const float distance = (-float(2u << sheet) - origin.z) / direction.z;
        const float2 uv = origin.xy + distance * direction.xy + 0.37 * float(sheet);
        const bool disc = length(frac(uv * 2.0) - 0.5) < 0.3 * random(int2(floor(uv * 2.0)), sheet).x;
        const bool wire = frac(3.0 * uv.x + uv.y) < 0.006;
        if (disc || wire) return { distance, uv, sheet };
    }
    const float3 normal = float3(0.3, 0.2, 1.0);
    const float distance = (-16.0 - dot(origin, normal)) / dot(direction, normal);
    const float2 uv = origin.xy + distance * direction.xy;
    if (distance > 0.0 && uv.y < 6.0 + sin(uv.x)) return { distance, uv, 3 };
    return { 0.0, direction.xy / direction.z, 4 };
}

struct Sample {
    float4 color;
    float depth;
    float2 velocity;
};

/// `offset` is from the texel's centre, in screen pixels.
Sample sampleAt(uint2 texel, float2 offset) {
    const float2 centre = float2(texelCenters[texel.x], texelCenters[camera.size.x + texel.y]);
    const float2 ndc = 2.0 * (centre + offset - camera.jitter) / camera.pixels - 1.0;
    const float3 ray = float3(ndc * camera.ndcToView, -1.0);
    const Hit hit = trace(mul(camera.viewToWorld, float4(0, 0, 0, 1)).xyz, mul(camera.viewToWorld, float4(ray, 0)).xyz);

    const float3 paint = random(int2(floor(hit.uv * 24.0)), hit.surface + 8 * camera.patternSeed);
    const float glint = paint.z > 0.99 ? 30.0 : 1.0;
    const float3 noise = 0.85 + 0.3 * random(int2(texel), 1000 + camera.noiseSeed);
    const float alpha = camera.seeThrough == 0 ? 1.0 : hit.surface == 0 ? 0.5 : hit.distance > 0.0 ? 1.0 : 0.0;

    const float inverseDistance = hit.distance > 0.0 ? 1.0 / (hit.distance * camera.distanceScale) : 0.0;
    const float4 previous = mul(camera.viewToPreviousClip, float4(ray, inverseDistance));
    return { alpha * float4((0.03 + paint * paint) * glint * noise, 1.0), camera.nearPlane * inverseDistance,
             (previous.xy / previous.w - ndc) * 0.5 * camera.pixels };
}

[shader("compute")]
[numthreads(32, 4, 1)]
void drawInputs(uint2 texel: SV_DispatchThreadID) {
    if (any(texel >= camera.size)) return;
    const Sample sample = sampleAt(texel, float2(0.0));
    color.Store(texel, sample.color);
    depth[texel.y * camera.size.x + texel.x] = sample.depth;
    velocity.Store(texel, sample.velocity);
}

// Instance i covers sample i of every texel.
struct Corner {
    float4 position : SV_Position;
    nointerpolation uint index;
};

[shader("vertex")]
Corner samplesVertex(uint vertex: SV_VulkanVertexID, uint instance: SV_VulkanInstanceID) {
    return { float4(vertex == 1 ? 3.0 : -1.0, vertex == 2 ? 3.0 : -1.0, 0.0, 1.0), instance };
}

struct Targets {
    float2 velocity : SV_Target0;
    float depth : SV_Depth;
    uint coverage : SV_Coverage;
};

[shader("fragment")]
Targets samplesFragment(Corner corner) {
    const float2 offsets[4] = { float2(-1, -3), float2(3, -1), float2(-3, 1), float2(1, 3) };
    const Sample sample = sampleAt(uint2(corner.position.xy), offsets[corner.index] / 8.0);
    return { sample.velocity, sample.depth, 1u << corner.index };
}
