// A frame's pixels on the CPU, and the comparison of two frames at one texel.
#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <span>

#include "../../core/frame.hpp"

namespace taakit {

/// A frame and its input images, read back as floats, row by row from row 0. It borrows the images.
struct Readback {
    Frame frame{};                      ///< As `View::begin` returned it.
    std::span<const float> color{};     ///< Four floats a texel.
    std::span<const float> depth{};     ///< One, as stored.
    std::span<const float> velocity{};  ///< Two, as stored; empty if the engine has none.
    std::uint32_t rowLength = 0;        ///< Texels from one row to the next; 0 means the frame's width.

    [[nodiscard]] std::size_t indexOf(std::uint32_t x, std::uint32_t y) const {
        return std::size_t{y} * (rowLength == 0 ? frame.size.width : rowLength) + x;
    }
};

namespace detail {

inline float lengthOf(Vec2 vector) { return std::sqrt(vector.x * vector.x + vector.y * vector.y); }
inline bool isFinite(Vec2 vector) { return isFinite(vector.x) && isFinite(vector.y); }

/// Compressed brightness around a position in texels. The cubic B-spline blurs alike at every sub-texel offset, whereas
/// a bilinear fetch blurs most between texels, and so would favour any theory that lands there.
inline float brightnessAt(const Readback& image, Vec2 position) {
    struct Tap {
        std::uint32_t texel;
        float weight;
    };
    const auto taps = [](float at, std::uint32_t extent) {
        const auto last = static_cast<float>(extent - 1);
        const float centred = std::clamp(at - 0.5F, 0.0F, last);
        const float base = std::floor(centred);
        const float f = centred - base;
        const float g = 1 - f;
        const auto tap = [&](float offset, float weight) {
            return Tap{static_cast<std::uint32_t>(std::clamp(base + offset, 0.0F, last)), weight / 6};
        };
        return std::array{tap(-1, g * g * g), tap(0, 4 - 3 * f * f * (1 + g)), tap(1, 4 - 3 * g * g * (1 + f)),
                          tap(2, f * f * f)};
    };
    const float exposure = image.frame.exposure / image.frame.preExposure;
    const auto columns = taps(position.x, image.frame.size.width);
    float sum = 0;
    for (const Tap& row : taps(position.y, image.frame.size.height)) {
        for (const Tap& column : columns) {
            const float* rgb = &image.color[4 * image.indexOf(column.texel, row.texel)];
            const float luma = std::abs(rgb[0] + 2 * rgb[1] + rgb[2]) * exposure;
            sum += row.weight * column.weight * luma / (1 + luma);
        }
    }
    return sum;
}

/// One texel of a frame, to be looked for in the frame before.
class Probe {
public:
    Probe(const Readback& current, const Readback& previous, Offset texel)
        : current_(current), previous_(previous), index_(current.indexOf(texel.x, texel.y)) {
        const Vec2 centre(static_cast<float>(texel.x) + 0.5F, static_cast<float>(texel.y) + 0.5F);
        screen_ = current.frame.rateMap.empty() ? centre : current.frame.rateMap.toScreen(centre);
        brightness_ = brightnessAt(current, centre);
    }

    [[nodiscard]] const Frame& frame() const { return current_.frame; }
    /// Where the texel sampled the unjittered picture, in pixels.
    [[nodiscard]] Vec2 position() const { return screen_ - frame().jitter; }
    [[nodiscard]] float depth() const { return current_.depth[index_]; }
    [[nodiscard]] bool hasVelocity() const { return !current_.velocity.empty(); }
    [[nodiscard]] Vec2 velocity() const { return {current_.velocity[2 * index_], current_.velocity[2 * index_ + 1]}; }

    /// How unlike the previous frame is, `motion` pixels away, if the jitter that was applied is `jitterScale` times
    /// the declared one. NaN if a colour is not finite.
    [[nodiscard]] float mismatch(Vec2 motion, Vec2 jitterScale = Vec2(1.0F)) const {
        const Frame& before = previous_.frame;
        const Vec2 unjittered = (screen_ - jitterScale * frame().jitter + motion) * before.pixels() / frame().pixels();
        const Vec2 screen = unjittered + jitterScale * before.jitter;
        const Vec2 position = before.rateMap.empty() ? screen : before.rateMap.toPhysical(screen);
        return std::abs(brightnessAt(previous_, isFinite(position) ? position : Vec2(0.0F)) - brightness_);
    }

private:
    const Readback& current_;
    const Readback& previous_;
    std::size_t index_;
    Vec2 screen_;
    float brightness_;
};

/// Which of two theories lines consecutive frames up better, judged on the same texels.
class Contest {
public:
    /// Texels at which the theories agree would only blur the verdict, so `apart` (in pixels) must be noticeable.
    void add(float holder, float challenger, Vec2 apart) {
        if (!isFinite(holder + challenger) || lengthOf(apart) < 0.1F) return;
        holder_ += static_cast<double>(holder);
        challenger_ += static_cast<double>(challenger);
        squares_ += static_cast<double>((holder - challenger) * (holder - challenger));
    }

    /// The challenger's share of the holder's mismatch if it has won, otherwise 1.
    [[nodiscard]] double ratio() const { return challengerWins() ? challenger_ / holder_ : 1; }
    /// An accusation needs a margin as well as significance. It is small, as aliasing leaves both a large mismatch.
    [[nodiscard]] bool challengerWins() const { return significant() && challenger_ < 0.9 * holder_; }
    [[nodiscard]] bool challengerLeads() const { return significant() && challenger_ < holder_; }
    [[nodiscard]] bool holderWins() const { return significant() && holder_ < challenger_; }

private:
    /// Six standard errors, and more than the rounding of a flat picture.
    [[nodiscard]] bool significant() const { return std::abs(holder_ - challenger_) > 6 * std::sqrt(squares_) + 0.1; }

    double holder_ = 0;
    double challenger_ = 0;
    double squares_ = 0;
};

/// The index of the challenger that has won by most, or `count` if none has.
template <std::size_t count>
std::size_t winnerOf(const std::array<Contest, count>& contests) {
    const auto best = std::ranges::min_element(contests, {}, &Contest::ratio);
    return best->challengerWins() ? static_cast<std::size_t>(best - contests.begin()) : count;
}

}  // namespace detail
}  // namespace taakit
