// The input texels around an output texel, and what they say.
import taakit.color;
import taakit.constants;
import taakit.tuning;

namespace taakit {

// A texel's place is its position from a corner that the fetching code chooses, as x + 64 y.
static const uint placeMask = 2047;

struct Texel {
    float4 color;   // working colour
    uint depthKey;  // nearness as bits, ending in the place, so that one maximum finds the nearest texel
    float energy;
};

int2 clampToInput(Constants constants, int2 texel) { return clamp(texel, int2(0), constants.lastInput); }

/// A depth that is NaN or out of range counts as the background.
uint toNearnessBits(Constants constants, float depth) {
    const uint bits = asuint(depth * constants.depthToNearness.x + constants.depthToNearness.y);
    return bits > asuint(1.0) ? 0 : bits;
}

/// `place` is 0 to 31 on each axis.
Texel makeTexel(Constants constants, uint features, Tuning tuning, int2 place, float4 color, float depth) {
    Texel made;
    made.color = compress(color, constants.white, has(features, featureToneMapped));
    made.depthKey = (toNearnessBits(constants, depth) & ~placeMask) | uint(place.x + 64 * place.y);
    made.energy = energy(made.color, tuning.chromaWeight);
    return made;
}

float nearnessOf(uint depthKey) { return asfloat(depthKey & ~placeMask); }
int2 placeOf(uint depthKey) { return int2(int(depthKey & 63), int(depthKey >> 6 & 31)); }

/// The 3x3 texels, numbered row by row.
interface IWindow {
    Texel texel(int index);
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

/// The weights of the texels before and after the centre, on one axis.
struct Kernel {
    float2 smooth;        // for the mean and variance
    float2 interpolated;  // exact for a ramp in one frame
    float2 boxed;         // near the texel's own box, once summed over a jitter cycle
};

/// Two weights that add up to `sum` and move the centre of mass by `shift`.
float2 sides(float shift, float sum) { return 0.5 * (sum + float2(-shift, shift)); }

/// `offset` leads from the centre sample to the output texel's centre.
Kernel makeKernel(Tuning tuning, float offset) {
    const float square = offset * offset;
    const float boxShift = tuning.boxEdge * offset * square;
    return { sides(offset, tuning.windowWidth + tuning.windowGrowth * square),
             sides(offset, tuning.interpolationSlope * abs(offset) + tuning.interpolationCurve * square),
             sides(boxShift, abs(boxShift)) };
}

float4 filterCross<W : IWindow>(W window, float2 x, float2 y) {
    return (1.0 - x.x - x.y - y.x - y.y) * window.texel(centreIndex).color + x.x * window.texel(3).color +
           x.y * window.texel(5).color + y.x * window.texel(1).color + y.y * window.texel(7).color;
}

struct Colors {
    float4 mean;
    float deviation;      // from the mean, as the root of an `energy`
    float4 interpolated;  // at the output texel's centre; see `Kernel`
    float4 boxed;
    float4 low;  // of the centre and its four neighbours
    float4 high;
};

Colors readColors<W : IWindow>(Tuning tuning, W window, float2 offset) {
    const Kernel x = makeKernel(tuning, offset.x);
    const Kernel y = makeKernel(tuning, offset.y);
    const float3 across = float3(x.smooth.x, 1.0 - x.smooth.x - x.smooth.y, x.smooth.y);
    const float3 down = float3(y.smooth.x, 1.0 - y.smooth.x - y.smooth.y, y.smooth.y);

    const Texel centre = window.texel(centreIndex);
    const float centreWeight = tuning.corners ? across[1] * down[1] : 0.2;
    float4 mean = centreWeight * centre.color;
    float meanEnergy = centreWeight * centre.energy;
    // Colours are never negative, so their bits compare alike, and GPUs compare three integers at a time.
    uint4 low = asuint(centre.color);
    uint4 high = low;
    [ForceUnroll]
    for (int i = 0; i < 9; ++i) {
        if (!isNeighbour(tuning, i)) continue;
        const Texel texel = window.texel(i);
        const float weight = tuning.corners ? across[i % 3] * down[i / 3] : 0.2;
        mean += weight * texel.color;
        meanEnergy += weight * texel.energy;
        if (isCorner(i)) continue;
        low = min(low, asuint(texel.color));
        high = max(high, asuint(texel.color));
    }
    return { mean, sqrt(abs(meanEnergy - energy(mean, tuning.chromaWeight))),
             filterCross(window, x.interpolated, y.interpolated), filterCross(window, x.boxed, y.boxed),
             asfloat(low), asfloat(high) };
}

struct FetchedWindow : IWindow {
    Texel texels[9];
    Texel texel(int index) { return texels[index]; }
};

/// The window around `centre`, with its depths in four gathers. Its places count from `centre - 1`.
FetchedWindow fetchWindow(Constants constants, uint features, Tuning tuning, Texture2D<float4> color,
                          Texture2D<float> depth, SamplerState nearestSampler, int2 centre) {
    const int2 middle = clampToInput(constants, centre);
    const float2 corner = float2(middle + constants.depthOrigin);
    const float2 low = corner * constants.depthTexel;
    const float2 high = (corner + 1.0) * constants.depthTexel;
    // A gather returns (left bottom, right bottom, right top, left top).
    const float4 a = depth.GatherRed(nearestSampler, low);
    const float4 b = depth.GatherRed(nearestSampler, float2(high.x, low.y));
    const float4 c = depth.GatherRed(nearestSampler, float2(low.x, high.y));
    const float4 d = depth.GatherRed(nearestSampler, high);
    const float3 gathered[3] = { float3(a.w, a.z, b.z), float3(a.x, a.y, d.z), float3(c.x, d.x, d.y) };

    FetchedWindow window = {};
    [ForceUnroll]
    for (int i = 0; i < 9; ++i) {
        if (i != centreIndex && !isNeighbour(tuning, i)) continue;
        const int2 place = int2(i % 3, i / 3);
        const int2 inside = clampToInput(constants, centre - 1 + place);
        const float3 row = inside.y == middle.y ? gathered[1] : gathered[place.y];
        window.texels[i] = makeTexel(constants, features, tuning, place, color.Load(int3(inside + constants.colorOrigin, 0)),
                                     inside.x == middle.x ? row[1] : row[place.x]);
    }
    return window;
}

}
