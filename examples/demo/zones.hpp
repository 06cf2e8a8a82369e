#pragma once

#include <glm/vec2.hpp>
#include <vector>

namespace demo {

/// A separable, piecewise linear map from physical texels to screen pixels: the shape of a Metal rasterization rate
/// map. Vulkan has no such thing, so the rasteriser draws each zone through a viewport of its own.
struct Zones {
    /// The edges of the zones on each axis, as (physical, screen), from (0, 0) up.
    std::vector<glm::uvec2> x;
    std::vector<glm::uvec2> y;

    /// One zone, at the full rate.
    static Zones uniform(glm::uvec2 size);
    /// The full rate around `focus` (0 to 1 across the screen), then a half, then a quarter. The physical size does not
    /// depend on the focus.
    static Zones foveated(glm::uvec2 screenSize, glm::vec2 focus);

    [[nodiscard]] glm::uvec2 physicalSize() const { return {x.back().x, y.back().x}; }
    [[nodiscard]] glm::uvec2 screenSize() const { return {x.back().y, y.back().y}; }

    struct Zone {
        glm::vec2 physicalFrom;
        glm::vec2 physicalTo;
        glm::vec2 screenFrom;
        glm::vec2 screenTo;
    };
    [[nodiscard]] std::vector<Zone> list() const;
};

}  // namespace demo
