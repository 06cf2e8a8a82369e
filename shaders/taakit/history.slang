// The filtered part of the history, and how it is read back.
import taakit.color;
import taakit.constants;
import taakit.tuning;

namespace taakit {

// Evidence is counted in frames, up to this.
static const float mostEvidence = 128.0;

/// Stored in RGBA8.
struct Moments {
    float evidence;  // how many frames the colour is worth
    float spread;    // the window's largest recent deviation
    float tone;      // its recent mean; see `toneOf`
    float flicker;   // how far jitter alone moves that mean; the quality preset's fourth channel
    float age;       // frames since the spread was last seen; the fast preset's fourth channel
};

/// Square roots give small values their precision.
float4 packMoments(Moments moments, bool withFlicker, float dither) {
    return float4(sqrt(float3(moments.evidence / mostEvidence, 0.5 * moments.spread, moments.tone)) + dither,
                  withFlicker ? sqrt(moments.flicker) + dither : moments.age / 255.0);
}

Moments unpackMoments(float4 stored, bool withFlicker) {
    const float4 squares = stored * stored;
    return { squares.x * mostEvidence, 2.0 * squares.y, squares.z, withFlicker ? squares.w : 0.0, stored.w * 255.0 };
}

struct Resampled {
    float4 cubic;
    float4 bilinear;
    float4 moments;
    float blur;  // f (1 - f), summed over both axes' fractions: the variance that bilinear filtering adds
    bool sound;  // no tap was NaN, infinite or negative; if one was, the colours mean nothing
};

uint4 tap(Texture2D<float4> color, SamplerState linearSampler, float2 at) {
    return asuint(color.SampleLevel(linearSampler, at, 0.0));
}

/// A cubic in five bilinear taps: the inner 2x2 texels in one, and a pair beyond them on each axis.
Resampled resample(Constants constants, Tuning tuning, Texture2D<float4> color, Texture2D<float4> moments,
                   SamplerState linearSampler, float2 position) {
    const float2 inside = clamp(position - 0.5, constants.firstHistory, constants.lastHistory);
    const float2 whole = floor(inside);
    const float2 f = inside - whole;
    const float2 blur = f - f * f;
    const float2 skew = blur * (f - 0.5);
    const float2 texel = constants.historyTexel;
    const float2 centre = (inside + tuning.cubicInnerSkew * skew) * texel + constants.historyCorner;
    const float2 before = max(whole - 1.0, constants.firstHistory) * texel + constants.historyCorner;
    const float2 after = min(whole + 2.0, constants.lastHistory) * texel + constants.historyCorner;
    const float2 lobe = tuning.cubicLobe * blur;
    const float2 beforeLobe = lobe - tuning.cubicOuterSkew * skew;
    const float2 afterLobe = lobe + tuning.cubicOuterSkew * skew;

    const uint4 inner = tap(color, linearSampler, centre);
    const uint4 left = tap(color, linearSampler, float2(before.x, centre.y));
    const uint4 right = tap(color, linearSampler, float2(after.x, centre.y));
    const uint4 above = tap(color, linearSampler, float2(centre.x, before.y));
    const uint4 below = tap(color, linearSampler, float2(centre.x, after.y));
    const float4 unscale = float4(float3(constants.historyUnscale), 1.0);
    Resampled sampled;
    sampled.sound = largest(max(max(max(inner, left), max(right, above)), below)) < infinityBits;
    sampled.bilinear = unscale * asfloat(inner);
    sampled.moments = moments.SampleLevel(linearSampler, centre, 0.0);
    sampled.blur = blur.x + blur.y;
    sampled.cubic = unscale * ((1.0 + 2.0 * (lobe.x + lobe.y)) * asfloat(inner) - beforeLobe.x * asfloat(left) -
                               afterLobe.x * asfloat(right) - beforeLobe.y * asfloat(above) -
                               afterLobe.y * asfloat(below));
    return sampled;
}

/// Turns a history into what it would be had it been exposed `factor` times as much, which makes `white` its white.
void changeExposure(inout Resampled history, inout Moments moments, float factor, float white, bool toneMapped) {
    const float4 old = float4(max(history.cubic.rgb, 0.0), saturate(history.cubic.a));
    history.cubic = compressBits(asuint(expand(old, white * factor, toneMapped)), white, toneMapped);
    history.bilinear = history.cubic;
    // The moments follow the curve where a grey of their tone lies on it.
    const float transparent = 0.75 * old.a;
    const float grey = max(2.0 * (moments.tone - transparent), 0.0);
    const float bend = toneMapped ? 1.0 : 1.0 / (1.0 + min(grey, compressedKnee) * (factor - 1.0));
    moments.tone += 0.5 * grey * (factor * bend - 1.0);
    const float slope = lerp(factor * bend * bend, 1.0, old.a);
    moments.spread *= slope;
    moments.flicker *= slope;
}

}
