// Scenes that are drawn through a rate map.

#include <numeric>

#include "scenes/builders.hpp"

namespace yardstick {

using namespace glm;

namespace {

// Full rate around the gaze and coarser in steps away from it, with a mean of 2.
std::vector<float> ratesAround(float gaze) {
    std::vector<float> rates(15);
    for (size_t i = 0; i < rates.size(); ++i) rates[i] = clamp(floor(abs(float(i) + 0.5F - gaze * 15)) - 2, 0.0F, 5.0F);
    const float excess = std::accumulate(rates.begin(), rates.end(), 0.0F);
    for (float& rate : rates) rate = 1 + rate * 15 / excess;
    return rates;
}

// A Vision Pro's left-eye map, from the per-tile rates that the ALVR project logged.
Rates headsetRates(float) {
    Rates tiles{{399, 309, 248, 203, 170, 144, 123, 106, 91, 71, 60, 50, 41, 36, 36, 35, 35,  34,  34, 34,
                 33,  33,  33,  33,  32,  32,  32,  32,  32, 32, 32, 32, 32, 32, 32, 32, 33,  33,  33, 33,
                 34,  34,  34,  35,  35,  36,  36,  37,  38, 38, 40, 48, 57, 67, 79, 92, 117, 137, 164},
                {186, 158, 135, 117, 101, 87, 73, 62, 52, 44, 36, 35, 34, 34, 33, 33,  33,  33,  32,
                 32,  32,  32,  32,  32,  32, 32, 32, 32, 32, 32, 33, 33, 33, 33, 34,  34,  34,  35,
                 35,  36,  36,  37,  37,  38, 39, 40, 41, 41, 46, 56, 66, 79, 93, 114, 135, 161, 194}};
    for (float& width : tiles.x) width /= 32;
    for (float& height : tiles.y) height /= 32;
    return tiles;
}

Scene throughHeadset(Scene scene) {
    scene.rates = headsetRates;
    return scene;
}

}  // namespace

// The swaying wires through a rate map whose dense zone jumps every 14 frames.
Scene gaze(Recipe& recipe) {
    Scene scene = sway(recipe);
    std::vector<vec2> fixations(5);
    for (size_t i = 0; i < fixations.size(); ++i)
        fixations[i] = {recipe.between(0.2F, 0.35F) + (i % 2 ? 0.45F : 0), recipe.between(0.3F, 0.7F)};
    scene.rates = [=](float frame) {
        const vec2 at = fixations[size_t(frame) / 14];
        return Rates{ratesAround(at.x), ratesAround(at.y)};
    };
    return scene;
}

Scene headsetWires(Recipe& recipe) { return throughHeadset(wires(recipe)); }
Scene headsetSway(Recipe& recipe) { return throughHeadset(sway(recipe)); }
Scene headsetWalk(Recipe& recipe) { return throughHeadset(walk(recipe)); }

}  // namespace yardstick
