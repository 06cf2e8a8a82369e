// The resolve's entry points, which differ only in how they fetch the samples. Define QUALITY as 1 or 0.
// For the compute stage, define MAPPED if the frame is upscaled or foveated, and MULTISAMPLED if its depth is.
#include "bindings.slang"

#if QUALITY
typealias Preset = Quality;
typealias Shipped = QualityNetwork;
#else
typealias Preset = Fast;
typealias Shipped = FastNetwork;
#endif
// Tests put other weights in their place.
#ifndef NETWORK
#define NETWORK Shipped
#endif

static const NETWORK network = {};

void resolveSamples<S : ISamples>(uint features, S samples, Footprint footprints[lanes], out Resolved resolved[lanes]) {
    // One member at a time: for an initialiser, Slang would declare a Metal pointer with two address spaces.
    Sources sources;
    sources.reactive = reactive;
    sources.historyColor = historyColor;
    sources.historyMoments = historyMoments;
    sources.historySurface = Preset.keepsSurface ? historySurface : historyMoments;
    sources.previousRateMap = previousRateMap;
    sources.linearSampler = linearSampler;
    resolve<Preset>(constants, features, network, sources, samples, footprints, resolved);
}

/// The compute stage's `texel`, and its other lane's, `laneRows` below it.
void resolveAndStore<S : ISamples>(S samples, Footprint footprints[lanes], int2 texel, int laneRows) {
    Resolved resolved[lanes];
    resolveSamples(has(features, featureRateMap) ? features : features | featureWholeHistory, samples, footprints,
                   resolved);
    // The history goes first, which frees its registers before the output's branches.
    [ForceUnroll]
    for (int lane = 0; lane < lanes; ++lane) {
        const int2 at = texel + int2(0, lane * laneRows);
        if (!inOutput(at)) continue;
        if (Preset.keepsSurface) nextSurface.Store(at, resolved[lane].surface);
        nextMoments.Store(at, resolved[lane].moments);
        nextColor.Store(at, resolved[lane].color);
    }
    if (has(features, featureSharpen)) return;
    [ForceUnroll]
    for (int lane = 0; lane < lanes; ++lane) {
        const int2 at = texel + int2(0, lane * laneRows);
        const float4 color = resolved[lane].output(constants, features);
        if (inOutput(at)) output.Store(at + constants.outputOrigin, color);
    }
}

#include "kernels.slang"
#include "prefetch.slang"
#include "surfaces.slang"
#include "tile.slang"
#ifdef MAPPED
#include "mapped_tile.slang"
#else
#include "plain_tile.slang"
#endif

[shader("compute")]
[numthreads(groupSide, threadRows, 1)]
void computeMain(uint2 group: SV_GroupID, uint thread: SV_GroupIndex) {
    // The remainder changes nothing, but tells the compiler the range.
    resolveGroup(int2(group) * int2(groupSide, groupHeight), thread % threads);
}

#ifndef MULTISAMPLED
Resolved resolveFragment(float2 position) {
    const Footprint footprint = locate(constants, features, rateMap, int2(position) - constants.outputOrigin);
    Footprint footprints[lanes] = { footprint };
    Resolved resolved[lanes];
    resolveSamples(features,
                   fetchSamples(constants, features, color, depth, velocity, nearestSampler, footprint.centre,
                                kernelAt(constants, features, network.filters(), footprint)),
                   footprints, resolved);
    return resolved[0];
}

#if QUALITY
#define SURFACE_TARGET float4 surface : SV_Target3;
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
    return { resolved.output(constants, features), resolved.color, resolved.moments SURFACE_VALUE };
}

[shader("fragment")]
TargetsWithDepth fragmentWithDepthMain(float4 position: SV_Position) {
    const Resolved resolved = resolveFragment(position.xy);
    const float4 shown = resolved.output(constants, features);
    return { shown, resolved.color, resolved.moments SURFACE_VALUE, resolved.depth(constants, features, shown) };
}
#endif
