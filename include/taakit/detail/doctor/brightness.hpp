// A frame's brightness, compressed so that highlights do not outvote the rest.
#pragma once

#include <algorithm>
#include <array>
#include <cmath>

#include "../../core/readback.hpp"

namespace taakit::detail {

inline float lengthOf(Vec2 vector) { return std::sqrt(vector.x * vector.x + vector.y * vector.y); }
inline bool isFinite(Vec2 vector) { return isFinite(vector.x) && isFinite(vector.y); }
inline Vec2 centreOf(std::uint32_t x, std::uint32_t y) {
    return {static_cast<float>(x) + 0.5F, static_cast<float>(y) + 0.5F};
}

/// From 0 to 1. A colour that is not finite counts as black. Positions are in texels, and are clamped to the edge.
class Brightness {
public:
    explicit Brightness(const Readback& image) : Brightness(image.frame.size) {
        const float exposure = image.frame.exposure / image.frame.preExposure;
        float* next = texels_.data();
        for (std::uint32_t y = 0; y < size_.height; ++y) {
            for (std::uint32_t x = 0; x < size_.width; ++x) {
                const float* rgb = &image.color[4 * image.indexOf(x, y)];
                const float luma = std::abs(rgb[0] + 2 * rgb[1] + rgb[2]) * exposure;
                *next++ = isFinite(luma) ? luma / (1 + luma) : 0;
            }
        }
    }

    [[nodiscard]] Size size() const { return size_; }

    [[nodiscard]] const float* row(int y) const {
        return &texels_[static_cast<std::size_t>(std::clamp(y, 0, static_cast<int>(size_.height) - 1)) * size_.width];
    }
    [[nodiscard]] float texel(int x, int y) const { return row(y)[columnAt(x)]; }

    /// The cubic B-spline blurs alike at every sub-texel offset, whereas a bilinear fetch blurs most between texels,
    /// and so would favour any theory that lands there.
    [[nodiscard]] float at(Vec2 position) const {
        const auto [left, columns] = splineAt(position.x, size_.width);
        const auto [top, rows] = splineAt(position.y, size_.height);
        const std::array x{columnAt(left), columnAt(left + 1), columnAt(left + 2), columnAt(left + 3)};
        float sum = 0;
        int y = top;
        for (const float weight : rows) {
            const float* line = row(y++);
            sum += weight * (columns[0] * line[x[0]] + columns[1] * line[x[1]] + columns[2] * line[x[2]] +
                             columns[3] * line[x[3]]);
        }
        return sum;
    }

    [[nodiscard]] Vec2 slopeAt(Vec2 position) const {
        const auto along = [&](Vec2 step) { return at(position + step) - at(position - step); };
        return {along({0.5F, 0}), along({0, 0.5F})};
    }

    /// The means of squares of `side` texels.
    [[nodiscard]] Brightness shrunk(std::uint32_t side) const {
        Brightness reduced(Size{(size_.width + side - 1) / side, (size_.height + side - 1) / side});
        for (std::uint32_t y = 0; y < reduced.size_.height * side; ++y)
            for (std::uint32_t x = 0; x < reduced.size_.width * side; ++x)
                reduced.texels_[std::size_t{y / side} * reduced.size_.width + x / side] +=
                    texel(static_cast<int>(x), static_cast<int>(y)) / static_cast<float>(side * side);
        return reduced;
    }

    /// `at`, worked out for each texel's centre, and for `border` more texels on every side.
    [[nodiscard]] Brightness smoothed(std::uint32_t border = 0) const {
        Brightness smooth(Size{size_.width + 2 * border, size_.height + 2 * border});
        float* next = smooth.texels_.data();
        for (std::uint32_t y = 0; y < smooth.size_.height; ++y)
            for (std::uint32_t x = 0; x < smooth.size_.width; ++x)
                *next++ = at(centreOf(x, y) - static_cast<float>(border));
        return smooth;
    }

private:
    struct Spline {
        int first;
        std::array<float, 4> weights;
    };

    explicit Brightness(Size size) : size_(size), texels_(std::size_t{size.width} * size.height) {}

    [[nodiscard]] int columnAt(int x) const { return std::clamp(x, 0, static_cast<int>(size_.width) - 1); }

    static Spline splineAt(float position, std::uint32_t extent) {
        const float centred = std::clamp(position - 0.5F, 0.0F, static_cast<float>(extent - 1));
        const int whole = static_cast<int>(centred);
        const float f = centred - static_cast<float>(whole);
        const float g = 1 - f;
        return {whole - 1,
                {g * g * g / 6, (4 - 3 * f * f * (1 + g)) / 6, (4 - 3 * g * g * (1 + f)) / 6, f * f * f / 6}};
    }

    Size size_;
    std::vector<float> texels_;
};

}  // namespace taakit::detail
