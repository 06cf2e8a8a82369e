// The input texels around an output texel, and what they say.
import taakit.color;
import taakit.constants;
import taakit.tuning;
import taakit.weights;

namespace taakit {

// A texel's place is its position from a corner inside the view that the fetching code chooses, as x + 32 y.
static const uint placeMask = 1023;

struct Texel {
    float4 color;   // working colour
    uint depthKey;  // nearness as bits, ending in the place, so that one maximum finds the nearest texel
    float energy;
};

int2 clampToInput(Constants constants, int2 texel) { return clamp(texel, int2(0), constants.lastInput); }

/// A depth that is NaN or out of range counts as the background.
uint depthToNearnessBits(Constants constants, uint depthBits) {
    const uint nearness = asuint(asfloat(depthBits) * constants.depthToNearness.x + constants.depthToNearness.y);
    return or((depthBits & magnitudeMask) >= infinityBits, nearness > asuint(1.0)) ? 0 : nearness;
}

/// `place` is 0 to 31 on each axis. It is inlined so that `color` and `depth` are not passed as floats.
[ForceInline]
Texel makeTexel(Constants constants, uint features, Tuning tuning, int2 place, float4 color, float depth) {
    Texel made;
    made.color = compressBits(asuint(color), constants.white, has(features, featureToneMapped));
    made.depthKey = (depthToNearnessBits(constants, asuint(depth)) & ~placeMask) | uint(place.x + 32 * place.y);
    made.energy = energy(made.color, tuning.chromaWeight);
    return made;
}

float nearnessOf(uint depthKey) { return asfloat(depthKey & ~placeMask); }
int2 placeOf(uint depthKey) { return int2(int(depthKey & 31), int(depthKey >> 5 & 31)); }

/// The 3x3 texels, numbered row by row.
interface IWindow {
    Texel texel(int index);
    /// What `weigh` gives; it may have been worked out already.
    Weights weights(Tuning tuning, float2 offset);
}

static const int centreIndex = 4;
bool isCorner(int index) { return index % 2 == 0 && index != centreIndex; }

/// Whether a texel counts, beside the centre. Some presets leave out the corners.
bool isNeighbour(Tuning tuning, int index) { return index != centreIndex && (tuning.corners || !isCorner(index)); }

struct Depths {
    uint centre;  // depth keys
    uint nearest;
    uint farthest;
    float crease;  // the Laplacian of nearness: 0 on any plane
};

Depths readDepths<W : IWindow>(Tuning tuning, W window) {
    const uint centre = window.texel(centreIndex).depthKey;
    Depths depths = { centre, centre, centre, (tuning.corners ? -8.0 : -4.0) * asfloat(centre) };
    [ForceUnroll]
    for (int i = 0; i < 9; ++i) {
        if (!isNeighbour(tuning, i)) continue;
        const uint key = window.texel(i).depthKey;
        depths.nearest = max(depths.nearest, key);
        depths.farthest = min(depths.farthest, key);
        depths.crease += asfloat(key);
    }
    // The centre wins against its own slope, up to 0.05% to 0.1% of nearness.
    if (depths.nearest <= centre + (1u << 13)) depths.nearest = centre;
    return depths;
}

struct Statistics {
    float4 mean;
    float deviation;  // from the mean, as the root of an `energy`
};

Statistics readStatistics<W : IWindow>(Tuning tuning, W window, Weights weights) {
    const Texel centre = window.texel(centreIndex);
    const float centreWeight = tuning.corners ? weights.centres.x : 0.2;
    float4 mean = centreWeight * centre.color;
    float meanEnergy = centreWeight * centre.energy;
    [ForceUnroll]
    for (int i = 0; i < 9; ++i) {
        if (!isNeighbour(tuning, i)) continue;
        const float outer = i < centreIndex ? weights.meanBefore[i % 4] : weights.meanAfter[(i + 3) % 4];
        const float weight = tuning.corners ? outer : 0.2;
        mean += weight * window.texel(i).color;
        meanEnergy += weight * window.texel(i).energy;
    }
    return { mean, sqrt(abs(meanEnergy - energy(mean, tuning.chromaWeight))) };
}

/// Of the centre and its four neighbours.
struct Cross {
    float4 sum;
    float4 low;
    float4 high;
};

Cross readCross<W : IWindow>(W window, float centreWeight, float4 sides) {
    const float4 centre = window.texel(centreIndex).color;
    const float4 left = window.texel(3).color;
    const float4 right = window.texel(5).color;
    const float4 above = window.texel(1).color;
    const float4 below = window.texel(7).color;
    // Colours are never negative, so their bits compare alike, and GPUs compare three integers at a time.
    return { centreWeight * centre + sides.x * left + sides.y * right + sides.z * above + sides.w * below,
             asfloat(min(min(min(asuint(centre), min(asuint(left), asuint(right))), asuint(above)), asuint(below))),
             asfloat(max(max(max(asuint(centre), max(asuint(left), asuint(right))), asuint(above)), asuint(below))) };
}

struct FetchedWindow : IWindow {
    Texel texels[9];
    Texel texel(int index) { return texels[index]; }
    Weights weights(Tuning tuning, float2 offset) { return weigh(tuning, offset); }
};

/// The window around `centre`, with its depths in four gathers. Its places count from `corner`.
FetchedWindow fetchWindow(Constants constants, uint features, Tuning tuning, Texture2D<float4> color,
                          Texture2D<float> depth, SamplerState nearestSampler, int2 centre, out int2 corner) {
    corner = clampToInput(constants, centre - 1);
    const int2 middle = clampToInput(constants, centre);
    const float2 position = float2(middle + constants.depthOrigin);
    const float2 low = position * constants.depthTexel;
    const float2 high = (position + 1.0) * constants.depthTexel;
    // A gather returns (left bottom, right bottom, right top, left top).
    const uint4 a = asuint(depth.GatherRed(nearestSampler, low));
    const uint4 b = asuint(depth.GatherRed(nearestSampler, float2(high.x, low.y)));
    const uint4 c = asuint(depth.GatherRed(nearestSampler, float2(low.x, high.y)));
    const uint4 d = asuint(depth.GatherRed(nearestSampler, high));
    const uint3 gathered[3] = { uint3(a.w, a.z, b.z), uint3(a.x, a.y, d.z), uint3(c.x, d.x, d.y) };

    FetchedWindow window = {};
    [ForceUnroll]
    for (int i = 0; i < 9; ++i) {
        if (i != centreIndex && !isNeighbour(tuning, i)) continue;
        const int2 place = int2(i % 3, i / 3);
        const int2 inside = clampToInput(constants, centre - 1 + place);
        const uint3 row = inside.y == middle.y ? gathered[1] : gathered[place.y];
        window.texels[i] = makeTexel(constants, features, tuning, inside - corner,
                                     color.Load(int3(inside + constants.colorOrigin, 0)),
                                     asfloat(inside.x == middle.x ? row[1] : row[place.x]));
    }
    return window;
}

}
