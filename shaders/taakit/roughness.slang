// The shading half of prefilter.hpp's normal chains. It needs nothing else of taakit: `import taakit.roughness;`.

namespace taakit {

/// Widens a GGX lobe by the spread of the normals that a mip level averaged away, so that bumps too small to see
/// turn into roughness and not into sparkle.
///
/// `roughness` and the result are perceptual (alpha = roughness^2), from 0 to 1. `meanNormal` is the sampled normal,
/// 2c - 1, before it is normalised. `lengthError` is how much shortness is put down to rounding; the default suits 8
/// bits a channel, and without it a flat mirror would turn dull.
public float filteredRoughness(float roughness, float3 meanNormal, float lengthError = 1.0 / 255.0) {
    let meanLength = clamp(length(meanNormal) + lengthError, 1e-4, 1.0);
    // The variance per axis of the von Mises-Fisher distribution with this mean length; alpha^2 is twice a variance.
    let variance = (1.0 - meanLength * meanLength) / (meanLength * (3.0 - meanLength * meanLength));
    let alpha = roughness * roughness;
    return sqrt(sqrt(min(alpha * alpha + 2.0 * variance, 1.0)));
}

}  // namespace taakit
