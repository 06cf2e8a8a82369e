// The resolve's entry points, compiled with QUALITY as 1 and as 0. They differ only in how they fetch the window.
#include "bindings.slang"

Resolved resolveTexel(Footprint footprint, Window window) {
#if QUALITY
    const Surfaces surfaces = { historySurface };
    const Resources<Surfaces> resources =
        { velocity, reactive, historyColor, historyMoments, surfaces, previousRateMap, linearSampler };
    return resolve(constants, features, qualityTuning, resources, footprint, window);
#else
    const Resources<NoSurfaces> resources =
        { velocity, reactive, historyColor, historyMoments, NoSurfaces(), previousRateMap, linearSampler };
    return resolve(constants, features, fastTuning, resources, footprint, window);
#endif
}

// The group's input texels, each fetched and converted once: its 16x16, a border, and the few by which a rate map can
// stretch it when the jitter crosses into a denser zone.
static const int groupHeight = groupRows * texelsPerThread;
static const int tileSide = groupWidth + 2 + 4;
groupshared float4 tileColor[tileSide * tileSide];
groupshared uint2 tileDepthAndPeak[tileSide * tileSide];

[shader("compute")]
[numthreads(groupWidth, groupRows, 1)]
void computeMain(uint2 id: SV_DispatchThreadID, uint2 group: SV_GroupID, uint thread: SV_GroupIndex) {
    const int2 corner = int2(group) * int2(groupWidth, groupHeight);
    const int2 first = locate(constants, features, rateMap, corner).centre - 1;
    int2 extent = int2(groupWidth, groupHeight) + 2;
    if (has(features, featureRateMap | featureUpscale))
        extent = min(locate(constants, features, rateMap, corner + extent - 3).centre + 2 - first, tileSide);

    for (int i = int(thread); i < extent.x * extent.y; i += groupWidth * groupRows) {
        const int row = int((float(i) + 0.5) / float(extent.x));
        const Texel texel = loadTexel(constants, features, color, depth, first + int2(i - row * extent.x, row));
        tileColor[i] = texel.color;
        tileDepthAndPeak[i] = uint2(texel.depthKey, asuint(texel.peak));
    }
    GroupMemoryBarrierWithGroupSync();

    [ForceUnroll]
    for (int index = 0; index < texelsPerThread; ++index) {
        const int2 texel = texelOf(id, index);
        Footprint footprint = locate(constants, features, rateMap, texel);
        if (has(features, featureRateMap | featureUpscale))
            footprint.centre = clamp(footprint.centre, first + 1, first + extent - 2);
        const int2 start = footprint.centre - 1 - first;
        Window window;
        [ForceUnroll]
        for (int i = 0; i < 9; ++i) {
            const int at = (start.y + i / 3) * extent.x + start.x + i % 3;
            const uint2 rest = tileDepthAndPeak[at];
            window.texels[i] = { tileColor[at], rest.x, asfloat(rest.y) };
        }
        const Resolved resolved = resolveTexel(footprint, window);
        if (inOutput(texel)) {
            if (!has(features, featureSharpen)) output.Store(texel + constants.outputOrigin, resolved.output);
            nextColor.Store(texel, resolved.color);
            nextMoments.Store(texel, resolved.moments);
#if QUALITY
            nextSurface.Store(texel, resolved.surface);
#endif
        }
    }
}

Resolved resolveFragment(float2 position) {
    const Footprint footprint = locate(constants, features, rateMap, int2(position) - constants.outputOrigin);
    return resolveTexel(footprint, fetchWindow(constants, features, color, depth, nearestSampler, footprint.centre));
}

#if QUALITY
#define SURFACE_TARGET uint surface : SV_Target3;
#define SURFACE_VALUE , resolved.surface
#else
#define SURFACE_TARGET
#define SURFACE_VALUE
#endif

struct Targets {
    float4 output : SV_Target0;
    float4 color : SV_Target1;
    float4 moments : SV_Target2;
    SURFACE_TARGET
};

struct TargetsWithDepth {
    float4 output : SV_Target0;
    float4 color : SV_Target1;
    float4 moments : SV_Target2;
    SURFACE_TARGET
    float depth : SV_Depth;
};

[shader("fragment")]
Targets fragmentMain(float4 position: SV_Position) {
    const Resolved resolved = resolveFragment(position.xy);
    return { resolved.output, resolved.color, resolved.moments SURFACE_VALUE };
}

[shader("fragment")]
TargetsWithDepth fragmentWithDepthMain(float4 position: SV_Position) {
    const Resolved resolved = resolveFragment(position.xy);
    return { resolved.output, resolved.color, resolved.moments SURFACE_VALUE, resolved.depth };
}
