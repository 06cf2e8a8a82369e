// The resolve's entry points, compiled with QUALITY as 1 and as 0. They differ only in how they fetch the window.
#include "bindings.slang"
#ifndef GW
#define GW 16
#define GR 8
#define PER 2
#endif
#ifndef PAD
#define PAD 0
#endif
#define TUNING tuningFor(QUALITY != 0)

#if QUALITY
typealias Kept = Surfaces;
Kept kept() { return { historySurface }; }
#else
typealias Kept = NoSurfaces;
Kept kept() { return NoSurfaces(); }
#endif
#ifdef METAL
#define MAPPED 1
#else
#define MAPPED int(features >> 1 & 1)
#endif
static const int GH = GR * PER;
static const int threads = GW * GR;
static const int stretch = 4;
static const int capacity = (GW + 2) * (GH + 2) + PAD + MAPPED * stretch * (GW + GH + 4 + stretch);
groupshared float4 tileColor[capacity];
groupshared uint tileDepth[capacity];
groupshared float tileEnergy[capacity];
groupshared float4 axes[1 + MAPPED * (GW + GH - 1)];


struct Tile : IWindow {
    int start, stride;
    Texel texel(int index) { const int at = start + index / 3 * stride + index % 3; return { tileColor[at], tileDepth[at], tileEnergy[at] }; }
};
Resources<Kept> resources() { return { velocity, reactive, historyColor, historyMoments, kept(), previousRateMap, linearSampler }; }
Footprint locateInGroup(int2 corner, int2 local) {
    if (!has(features, featureRateMap)) return locate(constants, features, rateMap, corner + local);
    const float4 x = axes[local.x], y = axes[GW + local.y];
    return { corner + local, float2(x.x, y.x), float2(x.y, y.y), asint(float2(x.z, y.z)), float2(x.w, y.w) };
}

[shader("compute")]
[numthreads(GW, GR, 1)]
void computeMain(uint2 local: SV_GroupThreadID, uint2 group: SV_GroupID, uint threadIndex: SV_GroupIndex) {
    const uint thread = threadIndex % threads;
    const int2 corner = int2(group) * int2(GW, GH);
    const bool mapped = has(features, featureRateMap | featureUpscale);
    if (has(features, featureRateMap)) {
        if (thread < max(GW, GH)) {
            const Footprint f = locate(constants, features, rateMap, corner + int(thread));
            if (thread < GW) axes[thread] = float4(f.screen.x, f.size.x, asfloat(f.centre.x), f.offset.x);
            if (thread < GH) axes[GW + thread] = float4(f.screen.y, f.size.y, asfloat(f.centre.y), f.offset.y);
        }
        GroupMemoryBarrierWithGroupSync();
    }
    const int2 first = locateInGroup(corner, int2(0)).centre - 1;
    int2 extent = int2(GW, GH) + 2;
    if (mapped) extent = min(locateInGroup(corner, extent - 3).centre + 2 - first, extent + (has(features, featureRateMap) ? stretch : 0));
    const uint count = uint(extent.x * extent.y);


#ifdef PRE
    float sink = 0;
    {
        const uint k = threads - 1 - thread, sectors = GW * GH / 8;
        const int2 p = corner + int2(int(k % sectors % (GW / 4)) * 4, int(k % sectors / (GW / 4)) * 2);
        if (k < sectors) sink = velocity.Load(int3(p, 0)).x;
#if PRE > 1
        else if (k < 2 * sectors) sink = historyMoments.Load(int3(p, 0)).x;
        else if (k < 4 * sectors) sink = historyColor.Load(int3(p.x + (k >= 3 * sectors ? 2 : 0), p.y, 0)).x;
#if QUALITY
        else if (k < 5 * sectors) sink = asfloat(historySurface.Load(int3(p, 0)));
#endif
#endif
    }
#endif
    static const int rounds = ((GW + 2) * (GH + 2) + threads - 1) / threads;
    for (uint start = thread; ; start += rounds * threads) {
        float4 cs[rounds] = {}; float ds[rounds] = {}; int2 places[rounds] = {};
        [ForceUnroll]
        for (int r = 0; r < rounds; ++r) {
            const uint i = start + r * threads;
            if (i < count) {
            const int row = mapped ? int((float(i) + 0.5) / float(extent.x)) : int(i * (65536 / (GW + 2) + 1) >> 16);
            places[r] = int2(int(i) - row * extent.x, row);
            const int2 inside = clampToInput(constants, first + places[r]);
            cs[r] = color.Load(int3(inside + constants.colorOrigin, 0));
            ds[r] = depth.Load(int3(inside + constants.depthOrigin, 0));
            }
        }
        [ForceUnroll]
        for (int r = 0; r < rounds; ++r) {
            const uint i = start + r * threads;
            if (i < count) {
                const Texel texel = makeTexel(constants, features, TUNING, places[r], cs[r], ds[r]);
                tileColor[i] = texel.color; tileDepth[i] = texel.depthKey; tileEnergy[i] = texel.energy;
            }
        }
        if (!has(features, featureRateMap) || start + rounds * threads >= count) break;
    }
#ifdef PRE
    if (asuint(sink) == 0x7fc12345) tileEnergy[0] = sink;
#endif
    GroupMemoryBarrierWithGroupSync();


#ifdef UNROLL
    [ForceUnroll]
#else
    [loop]
#endif
    for (int step = 0; step < PER; ++step) {
        const int2 inGroup = int2(int(local.x), int(local.y) + GR * step);
        const Footprint footprint = locateInGroup(corner, inGroup);
        const int2 start = mapped ? clamp(footprint.centre - 1 - first, int2(0), extent - 3) : inGroup;
        const Tile tile = { start.y * extent.x + start.x, extent.x };
        const int2 texel = footprint.texel;
        const Resolved resolved = resolve(constants, features, TUNING, resources(), footprint, tile, first);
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
    const FetchedWindow window = fetchWindow(constants, features, TUNING, color, depth, nearestSampler, footprint.centre);
    return resolve(constants, features, TUNING, resources(), footprint, window, footprint.centre - 1);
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
