// The host's scene: a moving ball before a wheel of needles, each a stretched sphere made from its vertex numbers.
// It is written in MSL because Slang drops `centroid` when it emits Metal.
#include <metal_stdlib>
using namespace metal;

struct Uniforms {
    float4x4 jitteredViewProjection;
    float4x4 viewProjection;
    float4x4 previousViewProjection;
    float2 ndcToVelocity;
    float time;  // in frames
    uint segments;
};

struct Varyings {
    float4 position [[position]];
    // At the centre of a partly covered pixel, a surface's attributes would be extrapolated off it: pale dots on edges.
    float3 normal [[centroid_perspective]];
    float3 albedo [[centroid_perspective]];
    // Velocity is that of the pixel's centre, wherever the covered samples are.
    float4 clip [[center_perspective]];
    float4 previousClip [[center_perspective]];
};

struct Targets {
    float4 light [[color(0)]];
    float2 velocity [[color(1)]];
};

float4 place(float3 onSphere, uint object, float time) {
    if (object == 0) return float4(onSphere * 0.5f + float3(0.03f * time - 1.2f, 0.2f, 1.0f), 1.0f);
    const float angle = 0.23f * float(object);
    const float2 along = float2(cos(angle), sin(angle));
    return float4(along * 2.4f * onSphere.y + float2(along.y, -along.x) * 0.02f * onSphere.x, 0.02f * onSphere.z, 1.0f);
}

[[vertex]] Varyings sceneVertex(uint index [[vertex_id]], uint object [[instance_id]],
                                constant Uniforms* uniforms [[buffer(0)]]) {
    // Two triangles a quad; the bits are each corner's column and row.
    const uint quad = index / 6;
    const uint2 corner = uint2(quad % uniforms->segments + ((0x1Au >> (index % 6)) & 1u),
                               quad / uniforms->segments + ((0x34u >> (index % 6)) & 1u));
    const float2 angles = float2(corner) * float2(6.2831853f, 3.1415927f) / float(uniforms->segments);
    const float3 onSphere = float3(sin(angles.y) * cos(angles.x), cos(angles.y), sin(angles.y) * sin(angles.x));
    const float4 world = place(onSphere, object, uniforms->time);
    Varyings result;
    result.position = uniforms->jitteredViewProjection * world;
    result.normal = onSphere;
    result.albedo = object == 0 ? float3(1.0f, 0.45f, 0.15f) : float3(1.0f);
    result.clip = uniforms->viewProjection * world;
    result.previousClip = uniforms->previousViewProjection * place(onSphere, object, uniforms->time - 1.0f);
    return result;
}

[[fragment]] Targets sceneFragment(Varyings given [[stage_in]], constant Uniforms* uniforms [[buffer(0)]]) {
    const float diffuse = saturate(dot(normalize(given.normal), float3(0.0f, 0.6f, 0.8f)));
    Targets result;
    result.light = float4(given.albedo * (0.25f + 0.75f * diffuse), 1.0f);
    result.velocity =
        (given.previousClip.xy / given.previousClip.w - given.clip.xy / given.clip.w) * uniforms->ndcToVelocity;
    return result;
}
