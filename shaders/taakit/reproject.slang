// Step 1: finds an output texel's history, and drops it where geometry alone shows that it is another surface's.
import taakit.color;
import taakit.constants;
import taakit.footprint;
import taakit.gather;
import taakit.history;
import taakit.motion;
import taakit.presets;
import taakit.real;
import taakit.samples;

namespace taakit {

/// What the resolve reads beyond the samples.
struct Sources {
    Texture2D<float2> velocity;
    Texture2D<float> reactive;
    Texture2D<float4> historyColor;
    Texture2D<float4> historyMoments;
    Texture2D<float4> historySurface;  // the quality preset's
    StructuredBuffer<float4> previousRateMap;
    SamplerState linearSampler;
};

/// How the output texel lies among the samples and in the history. Lengths are in output texels.
struct Geometry {
    Real offsetX;  // from the nearest sample to the texel's centre
    Real offsetY;
    Real blurX;  // the variance that the history's bilinear filter adds: 0 to 1/4
    Real blurY;
    Real speed;  // of the neighbourhood's nearest surface, times `pacePerTexel`: 0 to 1
    Real level;  // of that surface
    Real reach;  // 1 if the nearest sample lies outside the texel, as it may when upscaling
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

float4 tap(Constants constants, Sources sources, Texture2D<float4> image, float2 position) {
    return image.SampleLevel(sources.linearSampler, position * constants.historyTexel + constants.historyCorner, 0.0);
}

/// The history's colour at `position`, and one texel to each side. Returns false if any is NaN, infinite or negative.
bool fetchColors(Constants constants, Sources sources, float2 position, out float4 colors[5]) {
    const float2 before = max(position - 1.0, constants.firstHistory);
    const float2 after = min(position + 1.0, constants.lastHistory);
    const float2 places[5] = { position, float2(before.x, position.y), float2(after.x, position.y),
                               float2(position.x, before.y), float2(position.x, after.y) };
    uint4 most = uint4(0);
    [ForceUnroll]
    for (int i = 0; i < 5; ++i) {
        const float2 at = places[i] * constants.historyTexel + constants.historyCorner;
        const uint4 bits = asuint(sources.historyColor.SampleLevel(sources.linearSampler, at, 0.0));
        most = max(most, bits);
        colors[i] = asfloat(bits);
    }
    return largest(most) <= asuint(2.0 * largestWorking);
}

/// The depth key of the nearest sample.
uint nearestDepth<P : IPreset, S : ISamples>(S samples, int lane) {
    const uint centre = samples.texel(lane, centreIndex).depthKey;
    uint nearest = centre;
    [ForceUnroll]
    for (int i = 0; i < 9; ++i)
        if (P.hasCorners || !isCorner(i)) nearest = max(nearest, samples.texel(lane, i).depthKey);
    // The centre wins against its own slope, up to 0.05% to 0.1% of nearness.
    return nearest <= centre + (1u << 13) ? centre : nearest;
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
void expose(Constants constants, uint features, inout Real4 colors[5]) {
    float4 gains[lanes];
    [ForceUnroll]
    for (int lane = 0; lane < lanes; ++lane) {
        const float3 gain = exposureGain(constants, has(features, featureToneMapped), colors[0].lane(lane));
        gains[lane] = float4(min(gain, largestHalf), 1.0);
    }
    const Real4 gain = packLanes(gains[0], gains[lanes - 1]);
    [ForceUnroll]
    for (int i = 0; i < 5; ++i)
        colors[i] = min(real4(gain.x * colors[i].x, gain.y * colors[i].y, gain.z * colors[i].z, colors[i].w),
                        real4(uniformly(largestWorking)));
}

/// One lane's share of the history and of the geometry, in floats.
struct Fetched {
    float4 colors[5];
    float4 moments;
    float4 beside;
    float4 surface;
    float4 place;     // the offset, and the fractions of the position
    float4 measures;  // speed, level and keep
    float2 motion;
    float2 position;
    uint nearest;
};

Fetched fetch<P : IPreset>(Constants constants, uint features, Sources sources, Footprint footprint, uint depth,
                           int2 corner) {
    Fetched fetched = {};
    fetched.nearest = depth;
    fetched.motion = tame(findMotion(constants, features, sources.velocity, footprint.screen, corner, depth));
    const Source source = locateInHistory(constants, features, sources.previousRateMap, footprint, fetched.motion);
    const float2 position = fetched.position = clampToHistory(constants, source.position - 0.5);

    const bool sound = fetchColors(constants, sources, position, fetched.colors);
    fetched.moments = tap(constants, sources, sources.historyMoments, position);
    if (P.keepsSurface) {
        fetched.beside =
            tap(constants, sources, sources.historyMoments, clampToHistory(constants, position + constants.beside));
        fetched.surface = tap(constants, sources, sources.historySurface, position);
    }
    float keep = and(source.inside, sound) ? source.density : 0.0;
    if (has(features, featureReactive)) {
        const int2 texel = clampToInput(constants, footprint.centre) + constants.reactiveOrigin;
        const float reactive = sanitizeBits(asuint(sources.reactive.Load(int3(texel, 0))), 1.0);
        keep *= 1.0 - reactive * reactive;
    }
    const float2 scale = has(features, featureUpscale) ? constants.outputPerInput : float2(1.0);
    fetched.place = float4(footprint.offset * scale, position - floor(position));
    const float2 speed = abs(fetched.motion / footprint.size);
    fetched.measures = float4(saturate((speed.x + speed.y) * pacePerTexel), levelOf(constants, depth), keep, 0.0);
    return fetched;
}

History reproject<P : IPreset, S : ISamples>(Constants constants, uint features, Sources sources, S samples,
                                             Footprint footprints[lanes], out Geometry geometry) {
    geometry = {};
    Fetched each[lanes];
    [ForceUnroll]
    for (int lane = 0; lane < lanes; ++lane) {
        each[lane] =
            fetch<P>(constants, features, sources, footprints[lane], nearestDepth<P>(samples, lane), samples.corner());
        geometry.motion[lane] = each[lane].motion;
        geometry.position[lane] = each[lane].position;
        geometry.centreDepth[lane] = samples.texel(lane, centreIndex).depthKey;
        geometry.nearestDepth[lane] = each[lane].nearest;
    }
    const Fetched first = each[0];
    const Fetched last = each[lanes - 1];
    const Real4 place = packLanes(first.place, last.place);
    const Real4 measures = packLanes(first.measures, last.measures);
    geometry.offsetX = place.x;
    geometry.offsetY = place.y;
    geometry.blurX = place.z - place.z * place.z;
    geometry.blurY = place.w - place.w * place.w;
    geometry.speed = measures.x;
    geometry.level = measures.y;
    geometry.keep = measures.z;
    if (has(features, featureUpscale)) geometry.reach = saturate(5.0h * max(abs(place.x), abs(place.y)) - 2.0h);
    geometry.stored = surfaceOf(packLanes(first.surface, last.surface));
    Real4 colors[5];
    [ForceUnroll] for (int i = 0; i < 5; ++i) colors[i] = packLanes(first.colors[i], last.colors[i]);
    Real4 moments = packLanes(first.moments, last.moments);
    Real4 beside = packLanes(first.beside, last.beside);

    const Choice dropped = Choice(or(geometry.keep == 0.0h, and(P.keepsSurface, isUncovered(geometry))));
    if (has(features, featureReactive | featureRateMap))
        geometry.distrust = dropped.choose(Real(0.0h), 1.0h - geometry.keep);
    if ((dropped.bits | constants.exposureChanged) != 0) {
        if (and(dropped.bits != ~0u, constants.exposureChanged != 0)) expose(constants, features, colors);
        // A dropped history may hold anything. One of no weight, in the nearest sample's colour, takes its place.
        const Real4 centre = withEmptiness(colorAt(samples, centreIndex));
        const Real4 fresh = real4(Real(1.0h), Real(0.0h), Real(0.5h), Real(0.0h));
        [ForceUnroll] for (int i = 0; i < 5; ++i) colors[i] = dropped.choose(centre, colors[i]);
        moments = dropped.choose(fresh, moments);
        beside = dropped.choose(fresh, beside);
        geometry.stored = surfaceOf(
            dropped.choose(real4(geometry.level, paceOf(geometry), Real(0.0h), Real(0.5h)), texelOf(geometry.stored)));
        geometry.blurX = dropped.choose(Real(0.0h), geometry.blurX);
        geometry.blurY = dropped.choose(Real(0.0h), geometry.blurY);
        geometry.keep = dropped.choose(Real(0.0h), geometry.keep);
    }
    return { colors[0],
             { colors[1] - colors[0], colors[2] - colors[0], colors[3] - colors[0], colors[4] - colors[0] },
             momentsOf(moments), momentsOf(beside) };
}

}
