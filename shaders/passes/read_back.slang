// Gathers a frame's inputs, as the resolve sees them, into two images of floats for a capture. A shader can read any
// format, and needs no usage or layout beyond the resolve's. Define MULTISAMPLED if depth and velocity are.
#define COLOR_FORMAT "rgba32f"
#include "bindings.slang"
#include "surfaces.slang"

struct Inputs {
    float4 color : SV_Target0;
    float4 surface : SV_Target1;  // Depth, velocity and the reactive mask.
};

Inputs readBack(int2 texel) {
    const uint sample = nearestSampleOf(loadDepths(texel));
    const float mask = has(features, featureReactive) ? reactive.Load(int3(texel + constants.reactiveOrigin, 0)) : 0.0;
    return { color.Load(int3(texel + constants.colorOrigin, 0)),
             float4(asfloat(loadDepth(texel, sample)), asfloat(loadVelocity(texel, sample)), mask) };
}

[shader("compute")]
[numthreads(groupSide, threadRows, 1)]
void computeMain(uint2 group: SV_GroupID, uint thread: SV_GroupIndex) {
    for (int row = 0; row < groupSide; row += threadRows) {
        const int2 texel = int2(group) * groupSide + placeOfThread(thread) + int2(0, row);
        if (texel.x > constants.lastInput.x || texel.y > constants.lastInput.y) continue;
        const Inputs inputs = readBack(texel);
        output.Store(texel, inputs.color);
        nextColor.Store(texel, inputs.surface);
    }
}

[shader("fragment")]
Inputs fragmentMain(float4 position: SV_Position) { return readBack(int2(position.xy)); }
