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

float largest(float3 c) { return max(c.x, max(c.y, c.z)); }
uint largest(uint3 bits) { return max(bits.x, max(bits.y, bits.z)); }
uint largest(uint4 bits) { return max(largest(bits.xyz), bits.w); }

/// NaN and negative values become 0, and none exceeds `limit`.
float sanitizeBits(uint bits, float limit) { return asfloat(bits > infinityBits ? 0 : min(bits, asuint(limit))); }

// Each selects its second term away below the knee, where that term's rounding alone would swamp a dark colour.
float3 compressAny(float3 c) {
    const float3 low = min(c, knee);
    return low / (1.0 + low) + select(c > knee, log((1.0 + c) / (1.0 + knee)) / (1.0 + knee), float3(0.0));
}

float3 expandAny(float3 c) {
    const float3 low = min(c, compressedKnee);
    return (low + select(c > compressedKnee, exp((c - low) * (1.0 + knee)) - 1.0, float3(0.0))) / (1.0 - low);
}

/// From an input colour's bits to working RGB and its alpha, which is -1 if the texel is empty.
float4 compressBits(Constants constants, bool toneMapped, uint4 bits) {
    const float white = constants.white;
    const float3 color = asfloat(bits.rgb);
    float4 compressed = float4(constants.workingScale * color / (toneMapped ? float3(white) : white + color), 1.0);
    if (largest(bits.rgb) > asuint(min(toneMapped ? white : knee * white, largestHalf)) || bits.a != asuint(1.0)) {
        const float3 c = float3(sanitizeBits(bits.r, largestHalf), sanitizeBits(bits.g, largestHalf),
                                sanitizeBits(bits.b, largestHalf)) / white;
        const float alpha = (bits.a & magnitudeMask) > infinityBits ? 1.0 : sanitizeBits(bits.a, 1.0);
        compressed = float4(min(constants.workingScale * (toneMapped ? c : compressAny(c)), largestWorking),
                            max(largest(c), alpha) > 0.0 ? alpha : -1.0);
    }
    return compressed;
}

/// From a colour of the history to the output. `translucency` is by how much alpha falls short of the coverage.
float4 expand(Constants constants, bool toneMapped, float4 working, float translucency) {
    const float white = constants.white;
    float3 c = working.rgb * constants.workingUnscale;
    float4 color = float4(toneMapped ? c * white : c * white / (1.0 - c), 1.0);
    const bool plain = asuint(working.a + translucency) == 0 && largest(asuint(c)) <= asuint(compressedKnee);
    if (or(!plain, white > largestHalf / (2.0 * knee))) {
        const float coverage = max(1.0 - working.a, 1e-6);
        const float alpha = saturate(coverage - translucency);
        // Where nothing has any alpha, an empty texel is only a black one.
        const float share = lerp(1.0, coverage, saturate(64.0 * alpha / coverage));
        if (!toneMapped) c = share * expandAny(min(c / share, 4.0));
        // A remnant far under one 8-bit step is nothing, which a compositor treats differently from little.
        color = float4(min(c * white, largestHalf), alpha < 1.0 / 512.0 ? 0.0 : alpha);
    }
    return color;
}

/// The factors that turn a colour of the history into what it would be at this frame's exposure.
float3 exposureGain(Constants constants, bool toneMapped, float4 stored) {
    const float3 c = clamp(stored.rgb * constants.historyUnscale / max(1.0 - stored.a, 1e-3), 1e-12, 4.0);
    const float3 gain =
        toneMapped ? float3(constants.historyExposure) : compressAny(expandAny(c) * constants.historyExposure) / c;
    return gain * constants.historyUnscale * constants.workingScale;
}

}
