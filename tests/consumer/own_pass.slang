// An engine's own pass, with bindings of its own, that imports taakit's module.
import taakit;

uniform float2 ndcToVelocity;

[shader("fragment")]
float2 fragmentMain(float4 clip: CLIP, float4 previousClip: PREVIOUS) : SV_Target {
    return taakit::computeVelocity(clip, previousClip, ndcToVelocity);
}
