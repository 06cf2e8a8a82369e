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
    Real speed;  // of the neighbourhood's nearest surface, up to `fastestStored` and in its units
    Real slip;   // of the farthest surface against that, likewise
    Real level;  // of the nearest surface
    Real edge;   // the levels from that to the farthest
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

Scalar speedOf(float2 motion, Footprint footprint) {
    const float2 texels = abs(motion / footprint.size);
    return Scalar(saturate((texels.x + texels.y) / fastestStored));
}

float2 clampToHistory(Constants constants, float2 position) {
    return clamp(position, constants.firstHistory, constants.lastHistory);
}

float4 tap(Constants constants, Sources sources, Texture2D<float4> image, float2 position) {
    return image.SampleLevel(sources.linearSampler, position * constants.historyTexel + constants.historyCorner, 0.0);
}

/// The history's colour at `position`, and one texel to each side, at this frame's exposure. Returns false if any is
/// NaN, infinite or negative.
bool fetchColors(Constants constants, uint features, Sources sources, float2 position, out float4 colors[5]) {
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
    const bool sound = largest(most) <= asuint(2.0 * largestWorking);
    if (and(sound, constants.exposureChanged != 0)) {
        const float3 gain = exposureGain(constants, has(features, featureToneMapped), colors[0]);
        [ForceUnroll] for (int i = 0; i < 5; ++i) colors[i].rgb = min(colors[i].rgb * gain, largestWorking);
    }
    return sound;
}

/// The depth keys of the nearest and the farthest sample.
uint2 depthRange<P : IPreset, S : ISamples>(S samples, int lane) {
    const uint centre = samples.texel(lane, centreIndex).depthKey;
    uint2 range = uint2(centre);
    [ForceUnroll]
    for (int i = 0; i < 9; ++i) {
        const uint key = samples.texel(lane, i).depthKey;
        if (P.hasCorners || !isCorner(i)) range = uint2(max(range.x, key), min(range.y, key));
    }
    // The centre wins against its own slope, up to 0.05% to 0.1% of nearness.
    return uint2(range.x <= centre + (1u << 13) ? centre : range.x, range.y);
}

/// Jitter makes a still wire come and go, so depth alone cannot tell. A surface has surely been uncovered if the one
/// before it was nearer, by more than rounding, and also faster or slower, by over a texel a frame.
vector<bool, lanes> isUncovered(Geometry geometry) {
    return and(geometry.stored.level - geometry.level > Scalar(1.5 / 255.0),
               abs(geometry.stored.speed - geometry.speed) > Scalar(1.0 / fastestStored));
}

History reproject<P : IPreset, S : ISamples>(Constants constants, uint features, Sources sources, S samples,
                                             Footprint footprints[lanes], out Geometry geometry) {
    geometry = {};
    Real4 colors[5] = {};
    Real4 moments = {};
    Real4 beside = {};
    Real4 surface = {};
    [ForceUnroll]
    for (int lane = 0; lane < lanes; ++lane) {
        const Footprint footprint = footprints[lane];
        const uint2 depths = depthRange<P>(samples, lane);
        const int2 corner = samples.corner();
        const float2 motion = tame(findMotion(constants, features, sources.velocity, footprint.screen, corner, depths.x));
        const float2 behind = findMotion(constants, features, sources.velocity, footprint.screen, corner, depths.y);
        const Source source = locateInHistory(constants, features, sources.previousRateMap, footprint, motion);
        const float2 position = clampToHistory(constants, source.position - 0.5);

        moments.setLane(lane, tap(constants, sources, sources.historyMoments, position));
        if (P.keepsSurface) {
            surface.setLane(lane, tap(constants, sources, sources.historySurface, position));
            beside.setLane(lane, tap(constants, sources, sources.historyMoments,
                                     clampToHistory(constants, position + constants.beside)));
        }
        float4 fetched[5];
        const bool sound = fetchColors(constants, features, sources, position, fetched);
        [ForceUnroll] for (int i = 0; i < 5; ++i) colors[i].setLane(lane, fetched[i]);

        float keep = and(source.inside, sound) ? source.density : 0.0;
        if (has(features, featureReactive)) {
            const int2 texel = clampToInput(constants, footprint.centre) + constants.reactiveOrigin;
            const float reactive = sanitizeBits(asuint(sources.reactive.Load(int3(texel, 0))), 1.0);
            keep *= 1.0 - reactive * reactive;
        }
        const float2 offset = footprint.offset * (has(features, featureUpscale) ? constants.outputPerInput : float2(1.0));
        const float2 fraction = position - floor(position);
        const float level = levelOf(constants, depths.x);
        geometry.offsetX[lane] = Scalar(offset.x);
        geometry.offsetY[lane] = Scalar(offset.y);
        geometry.blurX[lane] = Scalar(fraction.x - fraction.x * fraction.x);
        geometry.blurY[lane] = Scalar(fraction.y - fraction.y * fraction.y);
        geometry.speed[lane] = speedOf(motion, footprint);
        geometry.slip[lane] = speedOf(tame(behind) - motion, footprint);
        geometry.level[lane] = Scalar(level);
        geometry.edge[lane] = Scalar(level - levelOf(constants, depths.y));
        geometry.keep[lane] = Scalar(keep);
        geometry.motion[lane] = motion;
        geometry.position[lane] = position;
        geometry.centreDepth[lane] = samples.texel(lane, centreIndex).depthKey;
        geometry.nearestDepth[lane] = depths.x;
    }
    geometry.stored = surfaceOf(surface);
    if (P.keepsSurface) geometry.keep = select(isUncovered(geometry), Real(0.0h), geometry.keep);

    // A history that is dropped may hold anything. One of no weight, in the nearest sample's colour, takes its place.
    const vector<bool, lanes> dropped = geometry.keep == 0.0h;
    if (has(features, featureReactive | featureRateMap))
        geometry.distrust = select(dropped, Real(0.0h), 1.0h - geometry.keep);
    if (any(dropped)) {
        const Real4 centre = withEmptiness(colorAt(samples, centreIndex));
        const Real4 fresh = real4(Real(1.0h), Real(0.0h), Real(0.5h), Real(0.5h));
        [ForceUnroll] for (int i = 0; i < 5; ++i) colors[i] = select(dropped, centre, colors[i]);
        moments = select(dropped, fresh, moments);
        beside = select(dropped, fresh, beside);
        geometry.stored = surfaceOf(select(dropped, real4(geometry.level, geometry.speed, Real(0.0h), Real(1.0h)), surface));
        geometry.blurX = select(dropped, Real(0.0h), geometry.blurX);
        geometry.blurY = select(dropped, Real(0.0h), geometry.blurY);
    }
    return { colors[0],
             { colors[1] - colors[0], colors[2] - colors[0], colors[3] - colors[0], colors[4] - colors[0] },
             momentsOf(moments), momentsOf(beside) };
}

}
