// Sub-pixel sample patterns, their cycle length and the texture mip bias that goes with them.
//
// An offset says how far the picture is shifted, in pixels, +y down: texel (i, j) samples the unjittered picture at
// (i + 0.5 - offset.x, j + 0.5 - offset.y).
#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>

#include "core/status.hpp"
#include "core/types.hpp"

namespace taakit {

enum class JitterPattern : std::uint8_t {
    halton,  ///< Halton (2, 3) from index 1, over a square
    disk,    ///< seeded, uniform over a disk
    grid,    ///< the 2x2 grid at half the amount: ±0.25 px by default. Always four phases.
};

inline constexpr std::uint32_t maxJitterCycle = 256;

struct JitterSettings {
    JitterPattern pattern = JitterPattern::halton;
    float amount = 0.5F;  ///< The pattern's radius in pixels, 0 to 2. 0 turns jitter off; 0.5 covers one pixel.
    /// Frames until the pattern repeats, 1 to 256. 0 chooses: 8, more with upscaling, MSAA or a rate map.
    /// With offsets that the engine supplies, state their period here: the resolve allows for a longer one.
    std::uint32_t cycleLength = 0;
    std::uint32_t seed = 0;  ///< Of the disk.

    friend constexpr bool operator==(const JitterSettings&, const JitterSettings&) = default;
};

[[nodiscard]] inline Status validate(const JitterSettings& settings) {
    if (settings.pattern > JitterPattern::grid)
        return {Diagnostic::invalidSetting, "jitter.pattern is not a JitterPattern: use halton, disk or grid"};
    if (!detail::within(settings.amount, 0, 2))
        return {Diagnostic::invalidSetting, "jitter.amount is out of range: give a radius of 0 to 2 pixels"};
    if (settings.cycleLength > maxJitterCycle)
        return {Diagnostic::invalidSetting, "jitter.cycleLength is too long: give 1 to 256 frames, or 0 to choose"};
    return {};
}

/// What the jitter has to cover.
struct Sampling {
    Vec2 upscale = Vec2(1.0F);        ///< Output pixels per rendered pixel, 1 or more.
    Vec2 coarsestTexel = Vec2(1.0F);  ///< Under a rate map, the most screen pixels that one texel spans.
    std::uint32_t samples = 1;        ///< The MSAA sample count.
};

/// Element `index` of the van der Corput sequence in `base` (2 or more), in [0, 1).
[[nodiscard]] constexpr float halton(std::uint32_t index, std::uint32_t base) {
    double value = 0;
    for (double weight = 1.0 / base; index > 0; index /= base, weight /= base) value += weight * (index % base);
    return static_cast<float>(value);
}

namespace detail {

/// In [0, 1), the same on every platform, unlike the standard distributions.
constexpr float hashToUnit(std::uint32_t seed, std::uint32_t index) {
    std::uint64_t state = (std::uint64_t{seed} << 32U) + index + 1;
    for (int round = 0; round < 3; ++round) state = (state ^ (state >> 29U)) * 0x9E3779B97F4A7C15ULL;
    return static_cast<float>(state >> 40U) / 16777216.0F;
}

/// How many pixels wide and high the pattern is. Each is coprime to its Halton base, so that the fractional parts are
/// as even as before: dense texels lose nothing while coarse ones are covered too.
inline Vec2 patternSpan(Vec2 coarsestTexel) {
    const float x = coarsestTexel.x;
    const float y = coarsestTexel.y;
    return {x < 1.5F ? 1.0F : (x < 4 ? 3.0F : (x < 6 ? 5.0F : 7.0F)), y < 1.5F ? 1.0F : (y < 3 ? 2.0F : 5.0F)};
}

}  // namespace detail

/// The frames in one cycle, 1 to 256.
[[nodiscard]] inline std::uint32_t jitterCycleLength(const JitterSettings& settings, const Sampling& sampling = {}) {
    if (settings.pattern == JitterPattern::grid) return 4;
    if (settings.cycleLength != 0) return settings.cycleLength;
    if (detail::patternSpan(sampling.coarsestTexel) != Vec2(1.0F)) return 16;
    // Undoing the blur that MSAA adds to edges would also amplify the aliasing that eight phases leave in shading.
    const float perPixel = sampling.samples > 1 ? 16 : 8;
    const float phases = std::round(perPixel * sampling.upscale.x * sampling.upscale.y);
    return static_cast<std::uint32_t>(std::clamp(phases, 8.0F, static_cast<float>(maxJitterCycle)));
}

/// The offset at `phase`, which wraps at the cycle's length.
[[nodiscard]] inline Vec2 jitterOffset(const JitterSettings& settings, std::uint64_t phase,
                                       const Sampling& sampling = {}) {
    const auto index = static_cast<std::uint32_t>(phase % jitterCycleLength(settings, sampling));
    Vec2 unit(2 * halton(index + 1, 2) - 1, 2 * halton(index + 1, 3) - 1);
    if (settings.pattern == JitterPattern::grid) {
        unit = {index % 2 == 0 ? -0.5F : 0.5F, index == 0 || index == 3 ? -0.5F : 0.5F};
    } else if (settings.pattern == JitterPattern::disk) {
        const float angle = 6.28318531F * detail::hashToUnit(settings.seed, 2 * index);
        unit = Vec2(std::cos(angle), std::sin(angle)) * std::sqrt(detail::hashToUnit(settings.seed, 2 * index + 1));
    }
    const Vec2 span = detail::patternSpan(sampling.coarsestTexel);
    return unit * span * settings.amount;
}

/// The bias to add to material textures' mip level: -1 by default, lower with upscaling or MSAA, and less negative
/// where a narrow jitter would not average the extra detail.
[[nodiscard]] inline float mipBias(const JitterSettings& settings, const Sampling& sampling = {}) {
    const float covered = (std::min)(2 * settings.amount, 1.0F);
    const float octaves = sampling.samples > 1 ? 1.25F : 1;  // MSAA's longer cycle averages finer detail.
    return 0.0F - covered * (octaves + std::log2((std::min)(sampling.upscale.x, sampling.upscale.y)));
}

/// One view's place in the cycle. Give each eye, minimap and capture its own.
class JitterSequence {
public:
    /// The next frame's offset. The first one, and the first after `restart`, is zero, so that a one-shot capture
    /// is not shifted; the cycle follows from its phase 0.
    Vec2 next(const JitterSettings& settings = {}, const Sampling& sampling = {}) {
        const std::uint64_t frame = frames_++;
        return frame == 0 ? Vec2(0.0F) : jitterOffset(settings, frame - 1, sampling);
    }

    /// Call at a cut.
    void restart() { frames_ = 0; }

    /// Frames since the last restart.
    [[nodiscard]] std::uint64_t frames() const { return frames_; }

private:
    std::uint64_t frames_ = 0;
};

}  // namespace taakit
