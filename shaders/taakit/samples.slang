// The 3x3 input texels around an output texel.
import taakit.color;
import taakit.constants;
import taakit.kernel;
import taakit.real;

namespace taakit {

// A depth key is a nearness as bits that ends in the texel's place, so that one maximum finds the nearest texel. The
// fetching code numbers the places, row by row.
static const uint placeMask = 1023;

int2 clampToInput(Constants constants, int2 texel) { return clamp(texel, int2(0), constants.lastInput); }

/// A depth that is NaN or out of range counts as the background.
uint depthToNearnessBits(Constants constants, uint depthBits) {
    const uint nearness = asuint(fma(asfloat(depthBits), constants.depthToNearness.x, constants.depthToNearness.y));
    return depthBits > asuint(1.0) ? 0 : nearness;
}

/// Whether by more than a surface's own slope, up to 0.05% to 0.1% of nearness. Both are bits, or depth keys.
bool isNearer(uint nearness, uint than) { return nearness > than + (1u << 13); }

uint depthKeyOf(uint nearnessBits, uint place) { return nearnessBits & ~placeMask | place; }
float nearnessOf(uint depthKey) { return asfloat(depthKey & ~placeMask); }

/// Each lane's texels, numbered row by row.
interface ISamples {
    /// From `compressBits`.
    Real4 color(int index);
    uint depthKey(int lane, int index);
    /// The weights of the filters over them.
    Kernel kernel();
    /// The same samples, but read afresh, so that no register holds them in the meantime.
    This again();
    /// The stored velocities of the texels that have these depth keys, in the first and the last lane.
    uint4 velocityBits(uint2 depthKeys);
}

static const int centreIndex = 4;
bool isCorner(int index) { return index % 2 == 0 && index != centreIndex; }

Real4 colorAt<S : ISamples>(uint features, S samples, int index) {
    Real4 color = samples.color(index);
    if (has(features, featureOpaque)) color.w = Real(1.0h);
    return color;
}

/// Samples that were fetched straight from the images.
struct FetchedSamples : ISamples {
    Real4 colors[9];
    uint depthKeys[9];
    Texture2D<float2> velocity;
    int2 velocityCorner;
    Kernel weights;

    This again() { return this; }
    Kernel kernel() { return weights; }
    Real4 color(int index) { return colors[index]; }
    uint depthKey(int lane, int index) { return depthKeys[index]; }
    uint4 velocityBits(uint2 depthKeys) {
        return asuint(velocity.Load(int3(velocityCorner + int2(depthKeys.x & 3, depthKeys.x >> 2 & 3), 0))).xyxy;
    }
};

/// The samples around `centre`, for one lane, with their depths in four gathers.
FetchedSamples fetchSamples(Constants constants, uint features, Texture2D<float4> color, Texture2D<float> depth,
                            Texture2D<float2> velocity, SamplerState nearestSampler, int2 centre, Kernel kernel) {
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

    const int2 first = clampToInput(constants, centre - 1);
    FetchedSamples samples = { {}, {}, velocity, first + constants.velocityOrigin, kernel };
    [ForceUnroll]
    for (int i = 0; i < 9; ++i) {
        const int2 place = int2(i % 3, i / 3);
        const int2 inside = clampToInput(constants, centre - 1 + place);
        const uint3 row = inside.y == middle.y ? gathered[1] : gathered[place.y];
        const float4 compressed =
            compressBits(constants, features, asuint(color.Load(int3(inside + constants.colorOrigin, 0))));
        samples.colors[i] = packLanes(compressed, compressed);
        samples.depthKeys[i] = depthKeyOf(depthToNearnessBits(constants, inside.x == middle.x ? row[1] : row[place.x]),
                                          uint(inside.x - first.x + 4 * (inside.y - first.y)));
    }
    return samples;
}

}
