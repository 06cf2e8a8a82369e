#pragma once

#include <taakit/rate_map.hpp>

#include "scenes/scene.hpp"

namespace yardstick {

/// The screen, in pixels, that a resolved image of `output` texels covers. Under a rate map it is the larger.
glm::vec2 screenSizeOf(const Scene& scene, taakit::Size output);

/// Where one frame's texels lie on the screen. It decodes a rate map by itself, so that the library that is being
/// scored has no part in the references.
class Grid {
public:
    Grid(const Scene& scene, int frame, taakit::Size size, glm::vec2 screen);

    [[nodiscard]] taakit::Size size() const { return size_; }
    [[nodiscard]] int texelCount() const { return int(size_.width * size_.height); }
    [[nodiscard]] glm::ivec2 texelAt(int index) const { return {index % int(size_.width), index / int(size_.width)}; }
    [[nodiscard]] glm::vec2 toScreen(glm::vec2 physical) const;
    /// In screen pixels.
    [[nodiscard]] glm::vec2 texelSize(glm::ivec2 texel) const;
    [[nodiscard]] taakit::RateMap rateMap() const;

private:
    taakit::Size size_;
    std::vector<taakit::Knot> x_, y_;
};

}  // namespace yardstick
