// Images on the CPU, and the measures that tests take of them.
#pragma once

#include <functional>
#include <taakit/core/types.hpp>
#include <vector>

namespace harness {

using taakit::Offset;
using taakit::Size;
using taakit::Vec2;
using Color = glm::vec4;

struct Picture {
    Size size;
    std::vector<Color> texels;

    explicit Picture(Size extent = {}, Color fill = Color(0))
        : size(extent), texels(std::size_t{extent.width} * extent.height, fill) {}

    Color& at(std::uint32_t x, std::uint32_t y) { return texels.at(std::size_t{y} * size.width + x); }
    [[nodiscard]] const Color& at(std::uint32_t x, std::uint32_t y) const {
        return texels.at(std::size_t{y} * size.width + x);
    }
};

/// The picture whose texel at each centre is `color(centre)`.
Picture paint(Size size, const std::function<Color(Vec2)>& color);
Picture crop(const Picture& picture, Offset origin, Size size);
void paste(Picture& picture, Offset origin, const Picture& patch);
/// The texels whose centres are `chosen`, as one row. Throws if there is none, so that no check is vacuous.
Picture where(const Picture& picture, const std::function<bool(Vec2)>& chosen);
Picture scaled(Picture picture, float factor);
/// c / (1 + c) of the colour: what a viewer sees of HDR light, and so the space in which its energy is measured.
Picture compressed(Picture picture);

// Each channel on its own.
Color mean(const Picture& picture);
Color highest(const Picture& picture);
Color lowest(const Picture& picture);

// Over all four channels.
float maxDifference(const Picture& a, const Picture& b);
// Over the three colour channels.
float meanDifference(const Picture& a, const Picture& b);
float rmsDifference(const Picture& a, const Picture& b);

}  // namespace harness
