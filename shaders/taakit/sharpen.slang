// Contrast-adaptive sharpening of the resolved image.
import taakit.color;

namespace taakit {

/// Sharpens `centre` against its four neighbours; all are compressed RGB and emptiness. `strength` is 0 to 1.
///
/// The centre moves away from its neighbours' mean, along one line for all channels, so hue and premultiplication are
/// kept. It gets less gain where contrast is already high, and stops before any channel leaves the range of the five.
float4 sharpen(float4 centre, float4 left, float4 right, float4 above, float4 below, float strength) {
    const float4 low = min(min(min(left, right), min(above, below)), centre);
    const float4 high = max(max(max(left, right), max(above, below)), centre);
    const float4 detail = centre - 0.25 * (left + right + above + below);
    const float contrast = largest(high.rgb - low.rgb) / (largest(high.rgb) + 1e-3);
    // The slack lets a channel that is flat but for rounding leave the others free; the last clamp takes it back.
    const float4 room = lerp(centre - low, high - centre, step(0.0, detail)) + 1e-3 * largest(high.rgb) + 1e-6;
    const float4 limits = room / max(abs(detail), 1e-9);
    // Across a change of coverage, a colour within the range here can still lie outside it once expanded.
    const float evenCoverage = saturate(1.0 - 64.0 * (high.a - low.a));
    const float gain = min(strength * (2.0 - contrast) * evenCoverage,
                           min(min(limits.x, limits.y), min(limits.z, limits.w)));
    return clamp(centre + gain * detail, low, high);
}

}
