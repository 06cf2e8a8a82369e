#include "picture.hpp"

#include <cmath>
#include <glm/common.hpp>
#include <stdexcept>

namespace harness {
namespace {

Vec2 centreOf(std::size_t index, Size size) { return Vec2(glm::uvec2(index % size.width, index / size.width)) + 0.5F; }

Picture difference(Picture a, const Picture& b) {
    if (a.size != b.size) throw std::runtime_error("the pictures differ in size");
    for (std::size_t i = 0; i < a.texels.size(); ++i) a.texels[i] = glm::abs(a.texels[i] - b.texels[i]);
    return a;
}

float grey(Color color) { return (color.r + color.g + color.b) / 3; }

}  // namespace

Picture paint(Size size, const std::function<Color(Vec2)>& color) {
    Picture picture(size);
    for (std::size_t i = 0; i < picture.texels.size(); ++i) picture.texels[i] = color(centreOf(i, size));
    return picture;
}

Picture crop(const Picture& picture, Offset origin, Size size) {
    Picture part(size);
    for (std::uint32_t y = 0; y < size.height; ++y)
        for (std::uint32_t x = 0; x < size.width; ++x) part.at(x, y) = picture.at(origin.x + x, origin.y + y);
    return part;
}

void paste(Picture& picture, Offset origin, const Picture& patch) {
    for (std::uint32_t y = 0; y < patch.size.height; ++y)
        for (std::uint32_t x = 0; x < patch.size.width; ++x) picture.at(origin.x + x, origin.y + y) = patch.at(x, y);
}

Picture where(const Picture& picture, const std::function<bool(Vec2)>& chosen) {
    Picture row;
    for (std::size_t i = 0; i < picture.texels.size(); ++i)
        if (chosen(centreOf(i, picture.size))) row.texels.push_back(picture.texels[i]);
    if (row.texels.empty()) throw std::runtime_error("no texel was chosen");
    row.size = {static_cast<std::uint32_t>(row.texels.size()), 1};
    return row;
}

Picture scaled(Picture picture, float factor) {
    for (Color& texel : picture.texels) texel *= Color(factor, factor, factor, 1);
    return picture;
}

Picture compressed(Picture picture) {
    for (Color& texel : picture.texels) texel /= 1.0F + Color(texel.r, texel.g, texel.b, 0);
    return picture;
}

Color mean(const Picture& picture) {
    glm::dvec4 sum(0);
    for (const Color& texel : picture.texels) sum += texel;
    return sum / static_cast<double>(picture.texels.size());
}

Color highest(const Picture& picture) {
    Color most = picture.texels.at(0);
    for (const Color& texel : picture.texels) most = glm::max(most, texel);
    return most;
}

Color lowest(const Picture& picture) {
    Color least = picture.texels.at(0);
    for (const Color& texel : picture.texels) least = glm::min(least, texel);
    return least;
}

float maxDifference(const Picture& a, const Picture& b) {
    const Picture apart = difference(a, b);
    if (std::isnan(grey(mean(apart)) + mean(apart).a)) return INFINITY;
    const Color most = highest(apart);
    return std::fmax(std::fmax(most.r, most.g), std::fmax(most.b, most.a));
}

float meanDifference(const Picture& a, const Picture& b) { return grey(mean(difference(a, b))); }

float rmsDifference(const Picture& a, const Picture& b) {
    Picture squares = difference(a, b);
    for (Color& texel : squares.texels) texel *= texel;
    return std::sqrt(grey(mean(squares)));
}

}  // namespace harness
