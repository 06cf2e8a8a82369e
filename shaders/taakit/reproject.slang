// Step 1: finds an output texel's history, and drops it where geometry alone shows that it is another surface's.
import taakit.color;
import taakit.constants;
import taakit.footprint;
import taakit.gather;
import taakit.history;
import taakit.motion;
import taakit.packed;
import taakit.presets;
import taakit.real;
import taakit.samples;

namespace taakit {

/// What the resolve reads beyond the samples.
struct Sources {
    Texture2D<float> reactive;
    Texture2D<float4> historyColor;
    Texture2D<float4> historyMoments;
    Texture2D<float4> historySurface;  // the quality preset's
    StructuredBuffer<float4> previousRateMap;
    SamplerState linearSampler;
};

/// How the output texel lies in the history. Lengths are in output texels.
struct Geometry {
    Real blurX;  // the variance that the history's bilinear filter adds: 0 to 1/4
    Real blurY;
    Real speed;  // of the neighbourhood's nearest surface, times `pacePerTexel`: 0 to 1
    Real level;  // of that surface
    Real keep;   // the most weight that the history may have
    Real distrust;  // 1 - keep, where a reactive mask or a rate map leaves some of it
    Surface stored;

    float2 motion[lanes];    // previous minus current position, in screen pixels
    float2 position[lanes];  // in the history, where a texel's centre is whole
    uint centreDepth[lanes];  // depth keys
    uint nearestDepth[lanes];
};

/// From 0 at the clear depth to 1 at the near plane.
float levelOf(Constants constants, uint depthKey) {
    const float nearness = nearnessOf(depthKey);
    return saturate(1.0 + dot(constants.nearnessToLevel, float2(log2(nearness + 1e-30), nearness - 1.0)));
}

float2 clampToHistory(Constants constants, float2 position) {
    return clamp(position, constants.firstHistory, constants.lastHistory);
}

float2 toCoordinate(Constants constants, float2 position) {
    return fma(position, constants.historyTexel, constants.historyCorner);
}

/// Keeps a texture coordinate from lying before the view, or after it.
float2 notBefore(Constants constants, uint features, float2 at) {
    return has(features, featureWholeHistory) ? at : max(at, toCoordinate(constants, constants.firstHistory));
}
float2 notAfter(Constants constants, uint features, float2 at) {
    return has(features, featureWholeHistory) ? at : min(at, toCoordinate(constants, constants.lastHistory));
}

/// The history's colour at the coordinate `at`, and one texel to each side. Returns false if any is NaN, infinite or
/// negative.
bool fetchColors(Constants constants, uint features, Sources sources, float2 at, out float4 colors[5]) {
    const float2 before = notBefore(constants, features, at - constants.historyTexel);
    const float2 after = notAfter(constants, features, at + constants.historyTexel);
    const float2 places[5] =
        { at, float2(before.x, at.y), float2(after.x, at.y), float2(at.x, before.y), float2(at.x, after.y) };
    uint most = 0;
    [ForceUnroll]
    for (int i = 0; i < 5; ++i) {
        uint4 bits = asuint(sources.historyColor.SampleLevel(sources.linearSampler, places[i], 0.0));
        if (has(features, featureOpaque)) bits.a = 0;
        most = max(most, largest(bits));
        colors[i] = asfloat(bits);
    }
    return most <= asuint(2.0 * largestWorking);
}

/// The depth key of the nearest sample.
uint nearestDepth<P : IPreset, S : ISamples>(S samples, int lane) {
    const uint centre = samples.depthKey(lane, centreIndex);
    uint nearest = centre;
    [ForceUnroll]
    for (int i = 0; i < 9; ++i)
        if (P.hasCorners || !isCorner(i)) nearest = max(nearest, samples.depthKey(lane, i));
    return isNearer(nearest, centre) ? nearest : centre;
}

Real paceOf(Geometry geometry) { return saturate(geometry.speed + Scalar(restingPace)); }

/// Whether the history's nearest surface was nearer than this frame's, by more than rounding.
vector<bool, lanes> hasReceded(Geometry geometry) {
    return geometry.stored.level - geometry.level > Scalar(1.5 / 255.0);
}

/// Jitter makes a still wire come and go, so depth alone cannot tell. A surface has surely been uncovered if the nearer
/// one was also faster or slower, by over 0.6 texels a frame, or had stayed put for over two jitter cycles.
vector<bool, lanes> isUncovered(Geometry geometry) {
    const Real tolerance = fma(Real(0.25h), geometry.speed, Real(Scalar(0.6 * pacePerTexel)));
    return and(hasReceded(geometry), abs(geometry.stored.pace - paceOf(geometry)) > tolerance);
}

/// Brings the history's colours to this frame's exposure.
void expose(Constants constants, uint features, inout Packed4 colors[5]) {
    float4 gains[lanes];
    [ForceUnroll]
    for (int lane = 0; lane < lanes; ++lane) {
        const float3 gain = exposureGain(constants, has(features, featureToneMapped), unpacked(colors[0]).lane(lane));
        gains[lane] = float4(min(gain, largestHalf), 1.0);
    }
    const Real4 gain = packLanes(gains[0], gains[lanes - 1]);
    [ForceUnroll]
    for (int i = 0; i < 5; ++i) {
        const Real4 color = unpacked(colors[i]);
        colors[i].rgb =
            packed(min(real4(gain.x * color.x, gain.y * color.y, gain.z * color.z, color.w),
                       real4(Real(Scalar(largestWorking))))).rgb;
    }
}

/// One lane's share of the history and of the geometry, in floats.
struct Fetched {
    float4 colors[5];
    float4 moments;
    float4 beside;
    float4 surface;
    float2 fraction;  // of the position
    float speed;
    float level;
    float keep;
    float2 motion;
    float2 position;
    uint nearest;
};

Fetched fetch<P : IPreset>(Constants constants, uint features, Sources sources, Footprint footprint, uint depthKey,
                           uint2 velocity) {
    Fetched fetched = {};
    fetched.nearest = depthKey;
    fetched.motion = findMotion(constants, features, footprint.screen, depthKey, velocity);
    const Source source = locateInHistory(constants, features, sources.previousRateMap, footprint, fetched.motion);
    const float2 position = fetched.position = clampToHistory(constants, source.position - 0.5);

    const float2 at = toCoordinate(constants, position);
    const bool sound = fetchColors(constants, features, sources, at, fetched.colors);
    fetched.moments = sources.historyMoments.SampleLevel(sources.linearSampler, at, 0.0);
    if (P.keepsSurface) {
        const float2 beside = notBefore(constants, features, at + constants.beside * constants.historyTexel);
        fetched.beside =
            sources.historyMoments.SampleLevel(sources.linearSampler, notAfter(constants, features, beside), 0.0);
        fetched.surface = sources.historySurface.SampleLevel(sources.linearSampler, at, 0.0);
    }
    fetched.keep = and(source.inside, sound) ? source.density : 0.0;
    if (has(features, featureReactive)) {
        const int2 texel = clampToInput(constants, footprint.centre) + constants.reactiveOrigin;
        const float reactive = sanitizeBits(asuint(sources.reactive.Load(int3(texel, 0))), 1.0);
        fetched.keep *= 1.0 - reactive * reactive;
    }
    fetched.fraction = position - floor(position);
    const float2 speed = abs(fetched.motion / footprint.size);
    fetched.speed = saturate((speed.x + speed.y) * pacePerTexel);
    fetched.level = levelOf(constants, fetched.nearest);
    return fetched;
}

History reproject<P : IPreset, S : ISamples>(Constants constants, uint features, Sources sources, S samples,
                                             Footprint footprints[lanes], out Geometry geometry) {
    geometry = {};
    const uint2 nearest = uint2(nearestDepth<P>(samples, 0), nearestDepth<P>(samples, lanes - 1));
    uint4 velocities = uint4(0);
    if (has(features, featureVelocity)) velocities = samples.velocityBits(nearest);
    Fetched each[lanes];
    [ForceUnroll]
    for (int lane = 0; lane < lanes; ++lane) {
        each[lane] = fetch<P>(constants, features, sources, footprints[lane], nearest[lane],
                              lane == 0 ? velocities.xy : velocities.zw);
        geometry.motion[lane] = each[lane].motion;
        geometry.position[lane] = each[lane].position;
        geometry.centreDepth[lane] = samples.depthKey(lane, centreIndex);
        geometry.nearestDepth[lane] = each[lane].nearest;
    }
    const Fetched first = each[0];
    const Fetched last = each[lanes - 1];
    geometry.speed = packLanes(first.speed, last.speed);
    geometry.level = packLanes(first.level, last.level);
    geometry.stored = surfaceOf(packLanes(first.surface, last.surface));
    const Real x = packLanes(first.fraction.x, last.fraction.x);
    const Real y = packLanes(first.fraction.y, last.fraction.y);
    const Real keep = packLanes(first.keep, last.keep);
    Packed4 colors[5];
    [ForceUnroll] for (int i = 0; i < 5; ++i) colors[i] = packed(packLanes(first.colors[i], last.colors[i]));
    Packed4 moments = packed(packLanes(first.moments, last.moments));
    Packed4 beside = packed(packLanes(first.beside, last.beside));
    Packed4 stored = packed(texelOf(geometry.stored));
    Packed4 measures = packed(real4(fma(-x, x, x), fma(-y, y, y), keep, 1.0h - keep));

    vector<bool, lanes> lost;
    [ForceUnroll] for (int lane = 0; lane < lanes; ++lane) lost[lane] = each[lane].keep < 1e-6;
    const Choice dropped = Choice(or(lost, and(P.keepsSurface, isUncovered(geometry))));
    if ((dropped.bits | constants.exposureChanged) != 0) {
        if (and(dropped.bits != ~0u, constants.exposureChanged != 0)) expose(constants, features, colors);
        // A dropped history may hold anything. One of no weight, in the nearest sample's colour, takes its place.
        const Real4 centre = withEmptiness(colorAt(features, samples, centreIndex));
        const Real4 fresh = real4(Real(1.0h), Real(0.0h), Real(0.5h), Real(0.0h));
        [ForceUnroll] for (int i = 0; i < 5; ++i) colors[i] = dropped.choose(centre, colors[i]);
        moments = dropped.choose(fresh, moments);
        beside = dropped.choose(fresh, beside);
        stored = dropped.choose(real4(geometry.level, paceOf(geometry), Real(0.0h), Real(0.5h)), stored);
        measures = dropped.choose(real4(Real(0.0h)), measures);
    }
    geometry.stored = surfaceOf(unpacked(stored));
    geometry.blurX = unpacked(measures.x);
    geometry.blurY = unpacked(measures.y);
    geometry.keep = unpacked(measures.z);
    if (has(features, featureReactive | featureRateMap)) geometry.distrust = unpacked(measures.w);
    if (has(features, featureOpaque)) [ForceUnroll] for (int i = 0; i < 5; ++i) colors[i].w = packed(Real(0.0h));
    const Real4 color = unpacked(colors[0]);
    return { color,
             { unpacked(colors[1]) - color, unpacked(colors[2]) - color, unpacked(colors[3]) - color,
               unpacked(colors[4]) - color },
             momentsOf(unpacked(moments)), momentsOf(unpacked(beside)) };
}

}
