// The resolve's entry points, compiled with QUALITY as 1 and as 0. They differ only in how they fetch the window.
#include "bindings.slang"
#include "tile.slang"

Tuning tuning() { return tuningFor(QUALITY != 0); }

Resolved resolveWindow<W : IWindow>(Footprint footprint, W window, int2 corner) {
    // One member at a time: for an initialiser, Slang would declare a Metal pointer with two address spaces.
#if QUALITY
    Resources<Surfaces> resources;
    resources.historySurface.image = historySurface;
#else
    Resources<NoSurfaces> resources;
#endif
    resources.velocity = velocity;
    resources.reactive = reactive;
    resources.historyColor = historyColor;
    resources.historyMoments = historyMoments;
    resources.previousRateMap = previousRateMap;
    resources.linearSampler = linearSampler;
    return resolve(constants, features, tuning(), resources, footprint, window, corner);
}

[shader("compute")]
[numthreads(groupWidth, threadRows, 1)]
void computeMain(uint2 group: SV_GroupID, uint thread: SV_GroupIndex) {
    const int2 corner = cornerOf(group);
    // The remainder changes nothing, but tells the compiler the range.
    const Tile tile = loadTile(tuning(), corner, int(thread % (groupWidth * threadRows)));
    [ForceUnroll]
    for (int index = 0; index < texelsPerThread; ++index) {
        const Footprint footprint = locateInGroup(corner, localTexel(thread, index));
        const Resolved resolved = resolveWindow(footprint, tile.windowAt(footprint.centre), tile.corner);
        const int2 texel = corner + localTexel(thread, index);
        if (!inOutput(texel)) continue;
        if (!has(features, featureSharpen)) output.Store(texel + constants.outputOrigin, resolved.output);
        nextColor.Store(texel, resolved.color);
        nextMoments.Store(texel, resolved.moments);
#if QUALITY
        nextSurface.Store(texel, resolved.surface);
#endif
    }
}

Resolved resolveFragment(float2 position) {
    const Footprint footprint = locate(constants, features, rateMap, int2(position) - constants.outputOrigin);
    int2 corner;
    const FetchedWindow window =
        fetchWindow(constants, features, tuning(), color, depth, nearestSampler, footprint.centre, corner);
    return resolveWindow(footprint, window, corner);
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
