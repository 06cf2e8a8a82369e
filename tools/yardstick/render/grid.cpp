#include "render/grid.hpp"

#include <numeric>
#include <stdexcept>

namespace yardstick {
namespace {

using Knots = std::vector<taakit::Knot>;

float mean(const std::vector<float>& values) {
    return std::accumulate(values.begin(), values.end(), 0.0F) / float(values.size());
}

Rates ratesOf(const Scene& scene, int frame) { return scene.rates ? scene.rates(float(frame)) : Rates{{1}, {1}}; }

Knots knotsOf(const std::vector<float>& rates, float texels, float screen) {
    const auto zones = float(rates.size());
    Knots knots(1);
    for (const float rate : rates) {
        const taakit::Knot last = knots.back();
        knots.push_back({last.physical + texels / zones, last.screen + screen / zones * rate / mean(rates)});
    }
    knots.back() = {texels, screen};
    return knots;
}

float interpolate(const Knots& knots, float physical) {
    size_t next = 1;
    while (next + 1 < knots.size() && knots[next].physical < physical) ++next;
    const taakit::Knot from = knots[next - 1], to = knots[next];
    return glm::mix(from.screen, to.screen, (physical - from.physical) / (to.physical - from.physical));
}

}  // namespace

glm::vec2 screenSizeOf(const Scene& scene, taakit::Size output) {
    const Rates rates = ratesOf(scene, 0);
    return glm::round(glm::vec2(output.width, output.height) * glm::vec2(mean(rates.x), mean(rates.y)));
}

Grid::Grid(const Scene& scene, int frame, taakit::Size size, glm::vec2 screen) : size_(size) {
    const Rates rates = ratesOf(scene, frame);
    x_ = knotsOf(rates.x, float(size.width), screen.x);
    y_ = knotsOf(rates.y, float(size.height), screen.y);
}

glm::vec2 Grid::toScreen(glm::vec2 physical) const {
    return {interpolate(x_, physical.x), interpolate(y_, physical.y)};
}

glm::vec2 Grid::texelSize(glm::ivec2 texel) const {
    return toScreen(glm::vec2(texel + 1)) - toScreen(glm::vec2(texel));
}

taakit::RateMap Grid::rateMap() const {
    const auto map = taakit::RateMap::fromKnots(x_, y_);
    if (map.status.failed()) throw std::runtime_error(map.status.message);
    return map.value;
}

}  // namespace yardstick
