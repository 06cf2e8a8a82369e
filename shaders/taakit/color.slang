// The working colour: exposed RGB, compressed as a viewer will see it, with 1 - alpha as the fourth channel.
//
// Fast math lets a compiler assume that no float is NaN or infinite once arithmetic or a call has touched it, and drop
// even a test of its bits. So what is loaded becomes bits at once, and is tested and passed on as such.
namespace taakit {

static const float largestHalf = 65504.0;
static const uint infinityBits = 0x7F800000;
static const uint magnitudeMask = 0x7FFFFFFF;

// c / (1 + c) would need more than a half's precision near 1, so beyond the knee it goes on as a logarithm.
static const float knee = 8.0;
static const float compressedKnee = knee / (1.0 + knee);

// The brightest colour that a partly covered texel may have, once divided by its alpha. The rest counts as a glow.
static const float glow = 64.0;
static const float compressedGlow = compressedKnee + 1.9771627 / (1.0 + knee);  // log((1 + glow) / (1 + knee))

float largest(float3 c) { return max(c.x, max(c.y, c.z)); }
uint largest(uint3 bits) { return max(bits.x, max(bits.y, bits.z)); }
uint largest(uint4 bits) { return max(largest(bits.xyz), bits.w); }

/// The squared length of a working colour in YCoCg and transparency, times 4. The clip measures distances with it.
float energy(float4 c, float chromaWeight) {
    const float purple = c.r + c.b;
    const float y = c.g + 0.5 * purple;
    const float cg = c.g - 0.5 * purple;
    const float co = c.r - c.b;
    return y * y + chromaWeight * (co * co + cg * cg) + 4.0 * c.w * c.w;
}

/// One number from 0 to 1 that changes when a working colour does, even between colours of equal luma.
float toneOf(float4 c) { return saturate(dot(c, float4(0.1875, 0.25, 0.0625, 0.75))); }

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

/// From an input colour's bits to the working colour. `white` is the input value that is exposed to 1.
///
/// It is the unpremultiplied colour that is compressed, so that a blend of a surface and of nothing keeps both the
/// surface's colour and its true coverage. Light without alpha is given just enough coverage to stay under `glow`.
float4 compressBits(uint4 bits, float white, bool toneMapped) {
    const float3 color = asfloat(bits.rgb);
    float4 compressed = float4(color / (toneMapped ? float3(white) : white + color), 0.0);
    if (largest(bits.rgb) > asuint(knee * white) || bits.a != asuint(1.0)) {
        const float limit = toneMapped ? min(largestHalf * white, largestHalf) : largestHalf;
        const float3 c =
            float3(sanitizeBits(bits.r, limit), sanitizeBits(bits.g, limit), sanitizeBits(bits.b, limit)) / white;
        const float alpha = (bits.a & magnitudeMask) > infinityBits ? 1.0 : sanitizeBits(bits.a, 1.0);
        const float coverage = max(alpha, clamp(largest(c) / glow, 1e-9, 1.0));
        compressed = float4(toneMapped ? c : coverage * compressAny(c / coverage), 1.0 - alpha);
    }
    return compressed;
}

/// The inverse of `compressBits`, for finite values that are not negative.
float4 expand(float4 compressed, float white, bool toneMapped) {
    float3 c = compressed.rgb;
    float4 color = float4(toneMapped ? c * white : c * white / (1.0 - c), 1.0);
    const float peak = asfloat(largest(asuint(c)));
    if (or(peak > compressedKnee || compressed.a != 0.0, white > largestHalf / (2.0 * knee))) {
        const float alpha = saturate(1.0 - compressed.a);
        const float coverage = max(alpha, clamp(peak / compressedGlow, 1e-9, 1.0));
        if (!toneMapped) c = coverage * expandAny(c / coverage);
        // A remnant far under one 8-bit step is nothing, which a compositor treats differently from little.
        color = float4(min(c * white, largestHalf), alpha < 1.0 / 512.0 ? 0.0 : alpha);
    }
    return color;
}

/// Rounds to a half's precision, up or down as `ditherBits` says, so that the store is exact on every GPU and small
/// increments add up over frames instead of being lost. The sign is dropped, so that not even -0 is stored.
float4 roundToHalf(float4 value, uint ditherBits) { return asfloat((asuint(value) + ditherBits) & 0x7FFFE000); }

}
