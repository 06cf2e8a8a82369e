// Writes the output from `color`: the new history, sharpened, or else the engine's own colour, copied.
#include "bindings.slang"

int3 inHistory(int2 texel) {
    return int3(clamp(texel, int2(0), constants.outputSize - 1) + constants.historyOrigin, 0);
}

float4 loadResolved(int2 texel) {
    const float4 stored = color.Load(inHistory(texel));
    return float4(stored.rgb * constants.workingUnscale, has(features, featureOpaque) ? 0.0 : stored.a);
}

float4 loadColor(int2 texel) {
    const float4 loaded = color.Load(int3(clampToInput(constants, texel) + constants.colorOrigin, 0));
    return float4(loaded.rgb, has(features, featureOpaque) ? 1.0 : loaded.a);
}

float4 present(int2 texel) {
    if (has(features, featureSharpen)) {
        const float4 sharp =
            sharpen(loadResolved(texel), loadResolved(texel - int2(1, 0)), loadResolved(texel + int2(1, 0)),
                    loadResolved(texel - int2(0, 1)), loadResolved(texel + int2(0, 1)), constants.sharpness);
        return expand(constants, features, float4(sharp.rgb * constants.workingScale, sharp.a),
                      has(features, featureOpaque) ? 0.0 : historyMoments.Load(inHistory(texel)).y);
    }
    if (!has(features, featureUpscale)) return loadColor(texel);
    const float2 position = (float2(texel) + 0.5) * constants.inputPerOutput - 0.5;
    const int2 whole = int2(floor(position));
    const float2 f = position - floor(position);
    return lerp(lerp(loadColor(whole), loadColor(whole + int2(1, 0)), f.x),
                lerp(loadColor(whole + int2(0, 1)), loadColor(whole + 1), f.x), f.y);
}

[shader("compute")]
[numthreads(groupSide, threadRows, 1)]
void computeMain(uint2 group: SV_GroupID, uint thread: SV_GroupIndex) {
    [ForceUnroll]
    for (int row = 0; row < groupSide; row += threadRows) {
        const int2 texel = int2(group) * groupSide + placeOfThread(thread) + int2(0, row);
        if (inOutput(texel)) output.Store(texel + constants.outputOrigin, present(texel));
    }
}

[shader("fragment")]
float4 fragmentMain(float4 position: SV_Position) : SV_Target0 {
    return present(int2(position.xy) - constants.outputOrigin);
}

struct TargetsWithDepth {
    float4 output : SV_Target0;
    float depth : SV_Depth;
};

[shader("fragment")]
TargetsWithDepth fragmentWithDepthMain(float4 position: SV_Position) {
    const int2 texel = int2(position.xy) - constants.outputOrigin;
    const float4 presented = present(texel);
    const int2 source = clampToInput(constants, int2((float2(texel) + 0.5) * constants.inputPerOutput));
    const uint depthBits = asuint(depth.Load(int3(source + constants.depthOrigin, 0)));
    const float nearness = nearnessOf(depthToNearnessBits(constants, depthBits));
    return { presented, compositorDepth(constants, presented, nearness, nearness) };
}
