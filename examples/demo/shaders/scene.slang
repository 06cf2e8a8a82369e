// A forward pass that writes what TAA needs: colour, depth and a velocity free of jitter.

import lighting;
import taakit.roughness;
import taakit.velocity;

enum Material { painted, paving, fence, sky }

[vk::constant_id(0)] const int materialIndex = 0;

struct Uniforms {
    float4x4 worldToJitteredClip;
    float4x4 worldToClip;
    float4x4 worldToPreviousClip;
    float4x4 ballToWorld;
    float4x4 previousBallToWorld;
    float4 shadowCasters[2];
    float3 eye;
    float mipBias;
    float3 toSun;
    float skyBrightness;
    float2 ndcToVelocity;
    uint filterRoughness;
}

struct DrawConstants {
    // Stretches one zone of a rate map, given in NDC, over the whole viewport.
    float2 zoneScale;
    float2 zoneCenter;
    uint isBall;
}

[[vk::binding(0)]] ConstantBuffer<Uniforms> frame;
[[vk::binding(1)]] SamplerState textureSampler;
[[vk::binding(2)]] Texture2D<float4> pavingColor;
[[vk::binding(3)]] Texture2D<float4> pavingNormal;
[[vk::binding(4)]] Texture2D<float4> pavingRoughness;
[[vk::binding(5)]] Texture2D<float4> fenceColor;
[[vk::push_constant]] ConstantBuffer<DrawConstants> draw;

struct Attributes {
    float3 position;
    float3 normal;
    float2 uv;
    float4 paint;
}

struct Varyings {
    // Under MSAA a texel's centre may lie outside the triangle, where attributes are extrapolated off the surface.
    centroid float3 position;
    centroid float3 normal;
    centroid float4 paint;
    // Lavapipe corrects centroid attributes for perspective with the centre's w. Dividing by this undoes that.
    centroid float one;
    // These stay at the centre: derivatives need an even grid, and the resolve takes velocity to be the centre's.
    float2 uv;
    float4 clip;
    float4 previousClip;
}

// Varyings without `centroid`, to show the fault.
struct CenterVaryings {
    float3 position;
    float3 normal;
    float4 paint;
    float one;
    float2 uv;
    float4 clip;
    float4 previousClip;
}

struct Outputs {
    float4 color : SV_Target0;
    float2 velocity : SV_Target1;
}

[shader("vertex")]
float4 sceneVertex(Attributes vertex, out Varyings varyings) : SV_Position {
    // The sky is a direction: it lands at depth 0, and gets its velocity from the camera's rotation alone.
    var world = float4(vertex.position, Material(materialIndex) == Material.sky ? 0 : 1);
    var previousWorld = world;
    varyings.normal = vertex.normal;
    if (draw.isBall != 0) {
        previousWorld = mul(frame.previousBallToWorld, world);
        world = mul(frame.ballToWorld, world);
        varyings.normal = mul(frame.ballToWorld, float4(vertex.normal, 0)).xyz;
    }
    varyings.position = world.xyz;
    varyings.paint = vertex.paint;
    varyings.one = 1;
    varyings.uv = vertex.uv;
    varyings.clip = mul(frame.worldToClip, world);
    varyings.previousClip = mul(frame.worldToPreviousClip, previousWorld);

    let clip = mul(frame.worldToJitteredClip, world);
    return float4((clip.xy - draw.zoneCenter * clip.w) * draw.zoneScale, clip.zw);
}

float4 sampleBiased(Texture2D<float4> texture, float2 uv) { return texture.SampleBias(textureSampler, uv, frame.mipBias); }

float3 colorOf(Varyings varyings) {
    let material = Material(materialIndex);
    if (material == Material.sky) {
        return skyWithClouds(normalize(varyings.position)) * frame.skyBrightness;
    }
    let paint = varyings.paint / varyings.one;
    var surface = Surface(varyings.position / varyings.one, normalize(varyings.normal / varyings.one), paint.rgb, paint.a);
    if (material == Material.paving) {
        let meanNormal = 2 * sampleBiased(pavingNormal, varyings.uv).xyz - 1;
        surface.normal = normalize(float3(meanNormal.x, meanNormal.z, -meanNormal.y));
        surface.albedo = sampleBiased(pavingColor, varyings.uv).rgb;
        surface.roughness = sampleBiased(pavingRoughness, varyings.uv).r;
        if (frame.filterRoughness != 0) {
            surface.roughness = taakit::filteredRoughness(surface.roughness, meanNormal);
        }
    } else if (material == Material.fence) {
        let texel = sampleBiased(fenceColor, varyings.uv);
        if (texel.a < 0.5) {
            discard;
        }
        surface.albedo = texel.rgb;
    }
    return shade(surface, frame.eye, Lights(frame.toSun, frame.skyBrightness, frame.shadowCasters));
}

Outputs outputsOf(Varyings varyings) {
    let velocity = taakit::computeVelocity(varyings.clip, varyings.previousClip, frame.ndcToVelocity);
    return Outputs(float4(colorOf(varyings), 1), velocity);
}

[shader("fragment")]
Outputs sceneFragment(Varyings varyings) { return outputsOf(varyings); }

[shader("fragment")]
Outputs sceneFragmentAtCenter(CenterVaryings v) {
    return outputsOf(Varyings(v.position, v.normal, v.paint, v.one, v.uv, v.clip, v.previousClip));
}
