#include "zones.hpp"

#include <algorithm>

namespace demo {
namespace {

std::vector<glm::uvec2> foveatedAxis(unsigned screenSize, float focus) {
    // Texels at a quarter and at half the rate, both sides together: they cover 40% and 30% of the screen.
    const auto pixels = static_cast<int>(screenSize);
    const int quarter = pixels / 10;
    const int half = pixels * 3 / 20;
    const int full = pixels - 4 * quarter - 2 * half;

    const int pixelsBefore =
        std::clamp(static_cast<int>(focus * static_cast<float>(pixels)) - full / 2, 0, pixels - full);
    const int quarterBefore = std::clamp((pixelsBefore - half) / 4, 0, quarter);
    const int halfBefore = std::min((pixelsBefore - 4 * quarterBefore) / 2, half);

    std::vector<glm::uvec2> edges = {{0, 0}};
    const auto addZone = [&](int texels, int pixelsATexel) {
        if (texels > 0) {
            edges.push_back(edges.back() + glm::uvec2(texels, texels * pixelsATexel));
        }
    };
    addZone(quarterBefore, 4);
    addZone(halfBefore, 2);
    addZone(full, 1);
    addZone(half - halfBefore, 2);
    addZone(quarter - quarterBefore, 4);
    return edges;
}

}  // namespace

Zones Zones::uniform(glm::uvec2 size) { return {{{0, 0}, {size.x, size.x}}, {{0, 0}, {size.y, size.y}}}; }

Zones Zones::foveated(glm::uvec2 screenSize, glm::vec2 focus) {
    return {foveatedAxis(screenSize.x, focus.x), foveatedAxis(screenSize.y, focus.y)};
}

std::vector<Zones::Zone> Zones::list() const {
    std::vector<Zone> zones;
    for (size_t j = 1; j < y.size(); ++j) {
        for (size_t i = 1; i < x.size(); ++i) {
            zones.push_back({{x[i - 1].x, y[j - 1].x}, {x[i].x, y[j].x}, {x[i - 1].y, y[j - 1].y}, {x[i].y, y[j].y}});
        }
    }
    return zones;
}

}  // namespace demo
