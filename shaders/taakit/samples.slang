// The 3x3 input texels around an output texel.
import taakit.color;
import taakit.constants;
import taakit.real;

namespace taakit {

// A texel's place is its position from a corner inside the view that the fetching code chooses, as x + 32 y.
static const uint placeMask = 1023;

struct Texel {
    vector<Scalar, 4> color;  // from `compressBits`
    uint depthKey;            // nearness as bits, ending in the place, so that one maximum finds the nearest texel
};

int2 clampToInput(Constants constants, int2 texel) { return clamp(texel, int2(0), constants.lastInput); }

/// A depth that is NaN or out of range counts as the background.
uint depthToNearnessBits(Constants constants, uint depthBits) {
    const uint nearness = asuint(asfloat(depthBits) * constants.depthToNearness.x + constants.depthToNearness.y);
    return or((depthBits & magnitudeMask) >= infinityBits, nearness > asuint(1.0)) ? 0 : nearness;
}

/// `place` is 0 to 31 on each axis.
Texel makeTexel(Constants constants, uint features, int2 place, uint4 colorBits, uint depthBits) {
    Texel made;
    made.color = vector<Scalar, 4>(compressBits(constants, has(features, featureToneMapped), colorBits));
    made.depthKey = (depthToNearnessBits(constants, depthBits) & ~placeMask) | uint(place.x + 32 * place.y);
    return made;
}

float nearnessOf(uint depthKey) { return asfloat(depthKey & ~placeMask); }
int2 placeOf(uint depthKey) { return int2(int(depthKey & 31), int(depthKey >> 5 & 31)); }

/// Each lane's texels, numbered row by row.
interface ISamples {
    Texel texel(int lane, int index);
    /// The input texel from which places count.
    int2 corner();
}

static const int centreIndex = 4;
bool isCorner(int index) { return index % 2 == 0 && index != centreIndex; }

Real4 colorAt<S : ISamples>(S samples, int index) {
    return packLanes(samples.texel(0, index).color, samples.texel(lanes - 1, index).color);
}

/// Samples that were fetched straight from the images.
struct FetchedSamples : ISamples {
    Texel texels[9];
    int2 first;

    Texel texel(int lane, int index) { return texels[index]; }
    int2 corner() { return first; }
};

/// The samples around `centre`, for one lane, with their depths in four gathers.
FetchedSamples fetchSamples(Constants constants, uint features, Texture2D<float4> color, Texture2D<float> depth,
                            SamplerState nearestSampler, int2 centre) {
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

    FetchedSamples samples = {};
    samples.first = clampToInput(constants, centre - 1);
    [ForceUnroll]
    for (int i = 0; i < 9; ++i) {
        const int2 place = int2(i % 3, i / 3);
        const int2 inside = clampToInput(constants, centre - 1 + place);
        const uint3 row = inside.y == middle.y ? gathered[1] : gathered[place.y];
        samples.texels[i] = makeTexel(constants, features, inside - samples.first,
                                      asuint(color.Load(int3(inside + constants.colorOrigin, 0))),
                                      inside.x == middle.x ? row[1] : row[place.x]);
    }
    return samples;
}

}
