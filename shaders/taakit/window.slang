// The 3x3 input texels around an output texel, and what they say.
import taakit.color;
import taakit.constants;

namespace taakit {

struct Texel {
    float4 color;  // working colour
    // Nearness as bits, whose last four hold the texel's position, so that one maximum finds the nearest and its place.
    uint depthKey;
    float peak;  // the largest compressed channel
};

/// Rows from the top.
struct Window {
    Texel texels[9];
};

int2 clampToInput(Constants constants, int2 texel) { return clamp(texel, int2(0), constants.lastInput); }

/// A depth that is NaN or out of range counts as the background.
uint toNearnessBits(Constants constants, float depth) {
    const uint bits = asuint(depth * constants.depthToNearness.x + constants.depthToNearness.y);
    return bits > asuint(1.0) ? 0 : bits;
}

/// `texel` is the position before clamping to the view.
Texel makeTexel(Constants constants, uint features, int2 texel, float4 color, float depth) {
    const float4 compressed = compress(color, constants.toWorking, has(features, featureToneMapped));
    Texel made;
    made.color = float4(toYCoCg(compressed.rgb), compressed.a);
    made.peak = largest(compressed.rgb);
    made.depthKey = (toNearnessBits(constants, depth) & ~15u) | uint((texel.x & 3) | (texel.y & 3) << 2);
    return made;
}

float nearnessOf(uint depthKey) { return asfloat(depthKey & ~15u); }

Texel loadTexel(Constants constants, uint features, Texture2D<float4> color, Texture2D<float> depth, int2 texel) {
    const int2 inside = clampToInput(constants, texel);
    return makeTexel(constants, features, texel, color.Load(int3(inside + constants.colorOrigin, 0)),
                     depth.Load(int3(inside + constants.depthOrigin, 0)));
}

/// The same window as nine calls of `loadTexel`, in 13 fetches.
Window fetchWindow(Constants constants, uint features, Texture2D<float4> color, Texture2D<float> depth,
                   SamplerState nearestSampler, int2 centre) {
    const int2 middle = clampToInput(constants, centre);
    const float2 corner = float2(middle + constants.depthOrigin);
    const float2 low = corner * constants.depthTexel;
    const float2 high = (corner + 1.0) * constants.depthTexel;
    // A gather returns (left bottom, right bottom, right top, left top).
    const float4 a = depth.GatherRed(nearestSampler, low);
    const float4 b = depth.GatherRed(nearestSampler, float2(high.x, low.y));
    const float4 c = depth.GatherRed(nearestSampler, float2(low.x, high.y));
    const float4 d = depth.GatherRed(nearestSampler, high);
    const float3 gathered[3] = { float3(a.w, a.z, b.z), float3(a.x, a.y, b.y), float3(c.x, c.y, d.y) };

    Window window;
    [ForceUnroll]
    for (int i = 0; i < 9; ++i) {
        const int2 texel = centre + int2(i % 3 - 1, i / 3 - 1);
        const int2 inside = clampToInput(constants, texel);
        const float3 row = inside.y == middle.y ? gathered[1] : gathered[i / 3];
        window.texels[i] = makeTexel(constants, features, texel, color.Load(int3(inside + constants.colorOrigin, 0)),
                                     inside.x == middle.x ? row[1] : row[i % 3]);
    }
    return window;
}

/// Weights of three taps whose centre of mass is `shift` and whose outer two sum to `outer`.
float3 taps(float shift, float outer) { return float3(0.5 * (outer - shift), 1.0 - outer, 0.5 * (outer + shift)); }

float4 filter(Window window, float3 x, float3 y) {
    float4 rows[3];
    [ForceUnroll]
    for (int row = 0; row < 3; ++row)
        rows[row] = x[0] * window.texels[3 * row].color + x[1] * window.texels[3 * row + 1].color +
                    x[2] * window.texels[3 * row + 2].color;
    return y[0] * rows[0] + y[1] * rows[1] + y[2] * rows[2];
}

/// Squared length of (luma, transparency), and of chroma.
float2 energy(float4 c) { return float2(c.x * c.x + c.w * c.w, c.y * c.y + c.z * c.z); }

struct Neighbourhood {
    float4 mean;
    float2 variance;  // as in `energy`
    float lowestLuma;
    float highestLuma;
    float peak;
};

Neighbourhood summarize(Window window, float3 x, float3 y) {
    float2 energies[3];
    float3 bounds[3];
    [ForceUnroll]
    for (int row = 0; row < 3; ++row) {
        const Texel a = window.texels[3 * row];
        const Texel b = window.texels[3 * row + 1];
        const Texel c = window.texels[3 * row + 2];
        energies[row] = x[0] * energy(a.color) + x[1] * energy(b.color) + x[2] * energy(c.color);
        bounds[row] = float3(min(a.color.x, min(b.color.x, c.color.x)), max(a.color.x, max(b.color.x, c.color.x)),
                             max(a.peak, max(b.peak, c.peak)));
    }
    Neighbourhood around;
    around.mean = filter(window, x, y);
    around.variance = max(y[0] * energies[0] + y[1] * energies[1] + y[2] * energies[2] - energy(around.mean), 0.0);
    around.lowestLuma = min(bounds[0].x, min(bounds[1].x, bounds[2].x));
    around.highestLuma = max(bounds[0].y, max(bounds[1].y, bounds[2].y));
    around.peak = max(bounds[0].z, max(bounds[1].z, bounds[2].z));
    return around;
}

struct Nearest {
    int2 texel;  // inside the view
    float nearness;
};

/// The window's nearest surface, whose motion its edge pixels follow. The centre wins against its own slope.
Nearest findNearest(Constants constants, Window window, int2 centre) {
    uint rows[3];
    [ForceUnroll]
    for (int row = 0; row < 3; ++row)
        rows[row] = max(window.texels[3 * row].depthKey,
                        max(window.texels[3 * row + 1].depthKey, window.texels[3 * row + 2].depthKey));
    const uint centreBonus = 1u << 13;  // 0.05% to 0.1% of nearness
    uint key = max(rows[0], max(rows[1], rows[2]));
    if (key <= window.texels[4].depthKey + centreBonus) key = window.texels[4].depthKey;
    const int2 first = centre - 1;
    Nearest nearest;
    nearest.texel = clampToInput(constants, first + ((int2(int(key), int(key >> 2)) - first) & 3));
    nearest.nearness = nearnessOf(key);
    return nearest;
}

}
