// The working colour: exposed, compressed as a viewer will see it, in YCoCg, with 1 - alpha as the fourth channel.
// Every test for NaN here reads bits, which fast math cannot remove.
namespace taakit {

static const float largestHalf = 65504.0;

// c / (1 + c) would need more than a half's precision near 1, so beyond the knee it goes on as a logarithm.
static const float knee = 8.0;
static const float compressedKnee = knee / (1.0 + knee);

float largest(float3 c) { return max(c.x, max(c.y, c.z)); }

float3 toYCoCg(float3 c) {
    const float purple = 0.25 * (c.r + c.b);
    return float3(0.5 * c.g + purple, 0.5 * (c.r - c.b), 0.5 * c.g - purple);
}

float3 toRgb(float3 c) { return float3(c.x - c.z + c.y, c.x + c.z, c.x - c.z - c.y); }

/// NaN and negative values become 0, and none exceeds `limit`.
float sanitize(float value, float limit) {
    const uint bits = asuint(value);
    return asfloat(bits > 0x7F800000 ? 0 : min(bits, asuint(limit)));
}

bool isFinite(float value) { return (asuint(value) & 0x7F800000) != 0x7F800000; }

float3 compressAny(float3 c) {
    const float3 low = min(c, knee);
    return low / (1.0 + low) + log((1.0 + c) / (1.0 + low)) / (1.0 + knee);
}

float3 expandAny(float3 c) {
    const float3 low = min(c, compressedKnee);
    return (low + exp((c - low) * (1.0 + knee)) - 1.0) / (1.0 - low);
}

/// From an input colour to compressed RGB and transparency.
///
/// It is the unpremultiplied colour that is compressed, so that a blend of a surface and of nothing keeps both the
/// surface's colour and its true coverage. Light without alpha is given just enough coverage to stay under the knee.
float4 compress(float4 color, float exposure, bool toneMapped) {
    float3 c = color.rgb * exposure;
    const uint3 bits = asuint(c);
    if (max(bits.x, max(bits.y, bits.z)) <= asuint(knee) && asuint(color.a) == asuint(1.0))
        return float4(toneMapped ? c : c / (1.0 + c), 0.0);

    const float limit = toneMapped ? min(largestHalf * exposure, largestHalf) : largestHalf * exposure;
    c = float3(sanitize(c.r, limit), sanitize(c.g, limit), sanitize(c.b, limit));
    const bool unknownAlpha = (asuint(color.a) & 0x7FFFFFFF) > 0x7F800000;
    const float alpha = unknownAlpha ? 1.0 : sanitize(color.a, 1.0);
    const float coverage = max(alpha, clamp(largest(c) / knee, 1e-9, 1.0));
    return float4(toneMapped ? c : coverage * compressAny(c / coverage), 1.0 - alpha);
}

/// The inverse of `compress`, for finite values that are not negative.
float4 expand(float4 compressed, float inverseExposure, bool toneMapped) {
    float3 c = compressed.rgb;
    const float peak = largest(c);
    if (peak <= compressedKnee && compressed.a == 0.0)
        return float4(min((toneMapped ? c : c / (1.0 - c)) * inverseExposure, largestHalf), 1.0);

    const float alpha = saturate(1.0 - compressed.a);
    const float coverage = max(alpha, clamp(peak / compressedKnee, 1e-9, 1.0));
    if (!toneMapped) c = coverage * expandAny(c / coverage);
    // What is left of a blend far under one 8-bit step is nothing, which a compositor treats differently from little.
    return float4(min(c * inverseExposure, largestHalf), alpha < 1.0 / 512.0 ? 0.0 : alpha);
}

/// Rounds to a half's precision, up or down as `ditherBits` says, so that the store is exact on every GPU and small
/// increments add up over frames instead of being lost.
float4 roundToHalf(float4 value, uint ditherBits) { return asfloat((asuint(value) + ditherBits) & 0xFFFFE000); }

}
