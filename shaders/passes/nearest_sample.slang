// Reduces multisampled depth and velocity to each texel's nearest sample, for the fragment stage.
#define MULTISAMPLED
#include "bindings.slang"
#include "surfaces.slang"

struct Targets {
    float4 depth : SV_Target0;
    float4 velocity : SV_Target1;
};

[shader("fragment")]
Targets fragmentMain(float4 position: SV_Position) {
    const int2 texel = int2(position.xy);
    const uint sample = nearestSampleOf(loadDepths(texel));
    return { float4(asfloat(loadDepth(texel, sample)), 0.0, 0.0, 0.0),
             float4(asfloat(loadVelocity(texel, sample)), 0.0, 0.0) };
}
