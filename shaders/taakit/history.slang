// What is kept from frame to frame, and how it is read back.
import taakit.color;
import taakit.constants;

namespace taakit {

// Evidence is counted in frames, up to this.
static const float mostEvidence = 128.0;

/// Stored in RGBA8, as square roots where small values need the precision.
struct Moments {
    float evidence;  // how many frames the colour is worth
    float spread;    // the largest recent standard deviation of the neighbourhood
    float mean;      // the neighbourhood's recent mean luma
    float age;       // since the spread was last seen, in jitter cycles
};

float4 packMoments(Moments moments, float dither) {
    const float3 roots = sqrt(float3(moments.evidence / mostEvidence, moments.spread, 0.5 * moments.mean));
    return float4(roots + dither, moments.age);
}

Moments unpackMoments(float4 stored) {
    const float3 squares = stored.xyz * stored.xyz;
    return { squares.x * mostEvidence, squares.y, 2.0 * squares.z, stored.w };
}

/// The nearest surface's nearness in the top 16 bits, and its motion below them, in eighths of a pixel modulo 256.
uint packSurface(float nearness, float2 motion) {
    const uint level = uint(max(int(asuint(nearness) >> 12) - (96 << 11), 0));
    const uint2 eighths = asuint(motion * 8.0 + 12582912.0);  // Adding 1.5 * 2^23 leaves the integer in the low bits.
    return level << 16 | (eighths.x & 255) << 8 | (eighths.y & 255);
}

/// How much nearer the stored surface is than `nearness`, as a fraction of it.
float depthChange(uint surface, float nearness) {
    return float(int(surface >> 16) - int(packSurface(max(nearness, 0.0), float2(0.0)) >> 16)) * (0.7 / 2048.0);
}

/// The stored motion minus the one in `current`, in pixels.
float2 motionChange(uint surface, uint current) {
    return float2(int2(int(((surface >> 8) - (current >> 8)) << 24), int((surface - current) << 24)) >> 24) / 8.0;
}

/// Where the surface history comes from. The fast preset keeps none.
interface ISurfaces {
    static const bool kept;
    uint load(int2 texel);
}

struct Surfaces : ISurfaces {
    static const bool kept = true;
    Texture2D<uint> image;
    uint load(int2 texel) { return image.Load(int3(texel, 0)); }
};

struct NoSurfaces : ISurfaces {
    static const bool kept = false;
    uint load(int2 texel) { return 0; }
};

struct Resampled {
    float4 bilinear;
    float4 detail;  // what a cubic adds to it
    float2 blur;    // f (1 - f) of each axis's fraction: the variance that bilinear filtering adds
    float4 moments;
};

/// A cubic in five bilinear taps: the inner 2x2 texels in one, and a pair beyond them on each axis.
/// `sharpness` is the negative of Keys's parameter: 0.5 is Catmull-Rom.
Resampled resample(Constants constants, Texture2D<float4> color, Texture2D<float4> moments, SamplerState linearSampler,
                   float2 position, float sharpness) {
    const float2 last = max(constants.previousSize - 1.0, 0.0);
    const float2 inside = clamp(position - 0.5, 0.0, last);
    const float2 whole = floor(inside);
    const float2 f = inside - whole;
    const float2 corner = (float2(constants.historyOrigin) + 0.5) * constants.historyTexel;
    const float2 centre = inside * constants.historyTexel + corner;
    const float2 before = max(whole - 1.0, 0.0) * constants.historyTexel + corner;
    const float2 after = min(whole + 2.0, last) * constants.historyTexel + corner;

    Resampled sampled;
    sampled.blur = f - f * f;
    sampled.bilinear = color.SampleLevel(linearSampler, centre, 0.0);
    sampled.moments = moments.SampleLevel(linearSampler, centre, 0.0);
    const float2 outer = sharpness * sampled.blur;
    const float2 afterWeight = outer * f;
    const float2 beforeWeight = outer - afterWeight;
    sampled.detail = (outer.x + outer.y) * sampled.bilinear -
                     beforeWeight.x * color.SampleLevel(linearSampler, float2(before.x, centre.y), 0.0) -
                     afterWeight.x * color.SampleLevel(linearSampler, float2(after.x, centre.y), 0.0) -
                     beforeWeight.y * color.SampleLevel(linearSampler, float2(centre.x, before.y), 0.0) -
                     afterWeight.y * color.SampleLevel(linearSampler, float2(centre.x, after.y), 0.0);
    return sampled;
}

}
