// Reduces multisampled depth and velocity to each texel's nearest sample. An average would belong to no surface.
#define MULTISAMPLED
#include "bindings.slang"

struct Targets {
    float4 depth : SV_Target0;
    float4 velocity : SV_Target1;
};

// These return bits, which may be NaN's. Slang would hand Metal's `read` a signed coordinate, which it does not take.
uint loadSample(Texture2DMS<float> image, uint2 texel, uint index) {
    __target_switch {
    case metal: __intrinsic_asm "as_type<uint>($0.read($1, $2).x)";
    default: return asuint(image.Load(int2(texel), int(index)));
    }
}

uint2 loadSample(Texture2DMS<float2> image, uint2 texel, uint index) {
    __target_switch {
    case metal: __intrinsic_asm "as_type<uint2>($0.read($1, $2).xy)";
    default: return asuint(image.Load(int2(texel), int(index)));
    }
}

Targets nearestSample(int2 texel) {
    Targets nearest = { float4(0.0), float4(0.0) };
    uint best = 0;
    uint chosen = 0;
    for (uint i = 0; i < constants.samples; ++i) {
        const uint sampled = loadSample(depth, uint2(texel + constants.sampledDepthOrigin), i);
        const uint nearness = depthToNearnessBits(constants, sampled);
        if (i == 0 || nearness > best) {
            best = nearness;
            chosen = i;
            nearest.depth.x = asfloat(sampled);
        }
    }
    if (has(features, featureVelocity))
        nearest.velocity.xy = asfloat(loadSample(velocity, uint2(texel + constants.sampledVelocityOrigin), chosen));
    return nearest;
}

[shader("compute")]
[numthreads(groupWidth, threadRows, 1)]
void computeMain(uint2 group: SV_GroupID, uint thread: SV_GroupIndex) {
    for (int index = 0; index < texelsPerThread; ++index) {
        const int2 texel = cornerOf(group) + localTexel(thread, index);
        if (texel.x > constants.lastInput.x || texel.y > constants.lastInput.y) return;
        const Targets nearest = nearestSample(texel);
        output.Store(texel, nearest.depth);
        nextColor.Store(texel, nearest.velocity);
    }
}

[shader("fragment")]
Targets fragmentMain(float4 position: SV_Position) { return nearestSample(int2(position.xy)); }
