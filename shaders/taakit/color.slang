// The working colour: exposed RGB, compressed as a viewer will see it, and scaled to suit a half.
//
// RGB never depends on alpha, so an opaque engine may keep anything there. The one exception is a texel that is 0 in
// all four channels, which is empty. The history's fourth channel is the share of empty samples, and the colour is
// divided by the rest before it is expanded, so that a premultiplied edge keeps both its colour and its coverage.
//
// Fast math lets a compiler assume that no float is NaN or infinite once arithmetic or a call has touched it, and drop
// even a test of its bits. So what is loaded becomes bits at once, and is tested and passed on as such.
import taakit.constants;

namespace taakit {

static const float largestHalf = 65504.0;
static const uint infinityBits = 0x7F800000;
static const uint magnitudeMask = 0x7FFFFFFF;

// No working colour exceeds it, which leaves a half the room for any filter's sum.
static const float largestWorking = 4096.0;

// c / (1 + c) would need more than a half's precision near 1, so beyond the knee it goes on as a logarithm.
static const float knee = 8.0;
static const float compressedKnee = knee / (1.0 + knee);
static const float ln2 = 0.69314718;

float largest(float3 c) { return max(c.x, max(c.y, c.z)); }
uint largest(uint3 bits) { return max(bits.x, max(bits.y, bits.z)); }
uint largest(uint4 bits) { return max(largest(bits.xyz), bits.w); }

/// NaN and negative values become 0, and none exceeds `limit`.
float sanitizeBits(uint bits, float limit) { return asfloat(bits > infinityBits ? 0 : min(bits, asuint(limit))); }

float3 compressHigh(float3 c) { return compressedKnee + log2((1.0 + c) / (1.0 + knee)) * (ln2 / (1.0 + knee)); }
float3 compressAny(float3 c) { return select(c > knee, compressHigh(c), c / (1.0 + c)); }

float3 expandAny(float3 c) {
    const float3 high = (1.0 + knee) * exp2((c - compressedKnee) * ((1.0 + knee) / ln2)) - 1.0;
    return select(c > compressedKnee, high, c / (1.0 - c));
}

/// Whether `compressPlain` may take it, as it may most: it is opaque, finite, not negative, and below the knee.
bool isPlain(Constants constants, uint features, uint4 bits) {
    const bool opaque = has(features, featureOpaque) || bits.a == asuint(1.0);
    return and(largest(bits.rgb) <= asuint(constants.plainInput), opaque);
}

float4 compressPlain(Constants constants, uint features, uint4 bits) {
    const float3 c = asfloat(bits.rgb);
    if (has(features, featureToneMapped)) return float4(c * constants.inputToWorking, 1.0);
    return float4(c / fma(c, float3(constants.workingUnscale), float3(constants.workingToInput)), 1.0);
}

/// Gives a plain colour the same bits as `compressPlain` does.
float4 compressAny(Constants constants, uint features, uint4 bits) {
    const float3 sane = float3(sanitizeBits(bits.r, largestHalf), sanitizeBits(bits.g, largestHalf),
                               sanitizeBits(bits.b, largestHalf));
    const float3 exposed = sane * constants.perWhite;
    float3 working = compressPlain(constants, features, uint4(asuint(sane), 0)).rgb;
    if (has(features, featureToneMapped)) working = min(working, largestWorking);
    else working = select(exposed > knee, min(constants.workingScale * compressHigh(exposed), largestWorking), working);
    const float alpha = (bits.a & magnitudeMask) > infinityBits ? 1.0 : sanitizeBits(bits.a, 1.0);
    return float4(working, has(features, featureOpaque) ? 1.0 : max(largest(exposed), alpha) > 0.0 ? alpha : -1.0);
}

/// From an input colour's bits to working RGB and its alpha, which is -1 if the texel is empty.
float4 compressBits(Constants constants, uint features, uint4 bits) {
    float4 compressed = compressPlain(constants, features, bits);
    if (!isPlain(constants, features, bits)) compressed = compressAny(constants, features, bits);
    return compressed;
}

/// From a colour of the history to the output. `translucency` is by how much alpha falls short of the coverage.
float4 expand(Constants constants, uint features, float4 working, float translucency) {
    const bool toneMapped = has(features, featureToneMapped);
    const float3 divisor = fma(working.rgb, float3(-constants.perWhite), float3(constants.inputToWorking));
    float4 color = float4(toneMapped ? working.rgb * constants.workingToInput : working.rgb / divisor, 1.0);
    if (or(asuint(working.a + translucency) != 0, largest(asuint(working.rgb)) >= asuint(constants.plainWorking))) {
        float3 c = working.rgb * constants.workingUnscale;
        const float coverage = max(1.0 - working.a, 1e-6);
        const float alpha = saturate(coverage - translucency);
        // Where nothing has any alpha, an empty texel is only a black one.
        const float share = lerp(1.0, coverage, saturate(64.0 * alpha / coverage));
        if (!toneMapped) c = share * expandAny(min(c / share, 4.0));
        // A remnant far under one 8-bit step is nothing, which a compositor treats differently from little.
        color = float4(min(c * constants.white, largestHalf), alpha < 1.0 / 512.0 ? 0.0 : alpha);
    }
    return color;
}

/// The factors that turn a colour of the history into what it would be at this frame's exposure.
float3 exposureGain(Constants constants, bool toneMapped, float4 stored) {
    const float3 c = clamp(stored.rgb * constants.historyUnscale / max(1.0 - stored.a, 1e-3), 1e-12, 4.0);
    const float change = constants.historyExposure;
    float3 gain = toneMapped ? float3(change) : change / (1.0 + (change - 1.0) * c);
    // That holds only below the knee, before the change and after it.
    if (!toneMapped && largest(c) * (knee + max(change, 1.0)) > knee) gain = compressAny(expandAny(c) * change) / c;
    return gain * constants.historyUnscale * constants.workingScale;
}

}
