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

[shader("compute")]
[numthreads(32, 4, 1)]
void drawInputs(uint2 texel: SV_DispatchThreadID) {
    if (any(texel >= camera.size)) return;
    const float2 screen = float2(texelCenters[texel.x], texelCenters[camera.size.x + texel.y]) - camera.jitter;
    const float2 ndc = 2.0 * screen / camera.pixels - 1.0;
    const float3 ray = float3(ndc * camera.ndcToView, -1.0);
    const Hit hit = trace(mul(camera.viewToWorld, float4(0, 0, 0, 1)).xyz, mul(camera.viewToWorld, float4(ray, 0)).xyz);

    const float3 paint = random(int2(floor(hit.uv * 24.0)), hit.surface + 8 * camera.patternSeed);
    const float glint = paint.z > 0.99 ? 30.0 : 1.0;
    const float3 noise = 0.85 + 0.3 * random(int2(texel), 1000 + camera.noiseSeed);
    color.Store(texel, float4((0.03 + paint * paint) * glint * noise, 1.0));

    const float inverseDistance = hit.distance > 0.0 ? 1.0 / (hit.distance * camera.distanceScale) : 0.0;
    depth[texel.y * camera.size.x + texel.x] = camera.nearPlane * inverseDistance;
    const float4 previous = mul(camera.viewToPreviousClip, float4(ray, inverseDistance));
    velocity.Store(texel, (previous.xy / previous.w - ndc) * 0.5 * camera.pixels);
}
