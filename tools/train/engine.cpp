#include "engine.hpp"

#include <algorithm>

#include "layout.hpp"

namespace train {
namespace {

using namespace taakit;

constexpr uint32_t zones = 4;
using TexelSizes = std::array<float, zones>;

Size renderedSize(Vec2 ratio) {
    const glm::uvec2 size(glm::clamp(glm::round(float{side} / ratio), side / 3.0F, float{side}));
    return {size.x, size.y};
}

/// The screen pixels to a texel, in zones of equal width: a piece of a headset's map.
TexelSizes drawTexelSizes(Random& random) {
    const float first = random.chance(0.55F) ? 1 : random.scale(1, 4);
    const float last = std::clamp(first * random.scale(0.7F, 3), 1.0F, 6.0F);
    const bool stepped = random.chance(0.4F);
    TexelSizes sizes{};
    for (size_t zone = 0; zone < sizes.size(); ++zone) {
        const float size = first * std::pow(last / first, std::max(static_cast<float>(zone) - 1, 0.0F) / 2);
        sizes.at(zone) = std::round(size * (stepped ? 1.0F : 8.0F)) / (stepped ? 1.0F : 8.0F);
    }
    return sizes;
}

std::vector<Knot> knotsOf(const TexelSizes& sizes, float coarsest) {
    std::vector<Knot> knots{{0, 0}};
    constexpr float width = (side - 2.0F) / zones;
    for (const float size : sizes) knots.push_back({knots.back().physical + width, knots.back().screen + size * width});
    // The border stands for the rest of the map, whose coarsest zone sets the jitter.
    knots.push_back({side, knots.back().screen + 2 * coarsest});
    return knots;
}

void foveate(Random& random, Engine& engine) {
    std::array axes{drawTexelSizes(random), drawTexelSizes(random)};
    const float coarsest = std::array{2.0F, 4.0F, 7.0F}.at(random.pick({1, 2, 3}));
    for (int map = 0; map < 2; ++map) {
        engine.maps.push_back(RateMap::fromKnots(knotsOf(axes[0], coarsest), knotsOf(axes[1], coarsest)).value);
        for (auto& sizes : axes) std::rotate(sizes.begin(), sizes.begin() + random.pick({2, 2, 1, 2}), sizes.end());
    }
    engine.screen = engine.maps[0].screenSize();
    const uint32_t dwell =
        std::array{sequenceLength, 8 + random.below(24), 1 + random.below(3)}.at(random.pick({6, 2.5F, 1.5F}));
    for (uint32_t frame = 0; frame < sequenceLength; ++frame)
        engine.inputs[frame].rateMap = engine.maps[frame / dwell % 2];
}

void resize(Random& random, Engine& engine, Mode mode) {
    Vec2 ratio(std::array{random.between(1.05F, 3), 1.5F, 2.0F}.at(random.pick({4, 4, 3})));
    if (random.chance(0.08F)) ratio.x = random.between(1, ratio.x);
    const float rate = random.chance(0.25F) ? std::numbers::pi_v<float> : random.scale(0.03F, 0.4F);
    for (uint32_t frame = 0; frame < sequenceLength; ++frame) {
        const float sweep = std::clamp(0.4F - 0.7F * std::cos(rate * static_cast<float>(frame)), 0.0F, 1.0F);
        engine.inputs[frame].size = renderedSize(mode == Mode::dynamic ? 1.0F + 0.7F * (ratio - 1.0F) * sweep : ratio);
    }
}

void drawJitter(Random& random, Engine& engine) {
    JitterSettings& jitter = engine.settings.jitter;
    jitter.pattern = random.pick<JitterPattern>({95, 3, 2});
    jitter.seed = random.below(1000);
    jitter.amount = std::array{0.5F, 0.0F, random.between(0.25F, 0.8F)}.at(random.pick({96, 2, 2}));
    if (random.chance(0.08F)) jitter.cycleLength = 4U << random.pick({1, 1, 5, 2, 1});
    if (!random.chance(0.4F)) return;
    // The engine's own offsets start anywhere in their cycle, and some never repeat.
    JitterSettings own = jitter;
    if (random.chance(0.06F)) own.cycleLength = maxJitterCycle;
    const uint32_t phase = random.below(32);
    const FrameInput& first = engine.inputs[0];
    Sampling sampling{.upscale = float{side} / Vec2(first.size.width, first.size.height), .samples = first.samples};
    if (!engine.maps.empty() && random.chance(0.7F)) sampling.coarsestTexel = engine.maps[0].coarsestTexel();
    if (own.cycleLength != maxJitterCycle) jitter.cycleLength = jitterCycleLength(own, sampling);
    for (uint32_t frame = 0; frame < sequenceLength; ++frame)
        engine.inputs[frame].jitter = jitterOffset(own, frame + phase, sampling);
}

/// An eye that adapts, or a jump; and the image may or may not have the exposure in it.
void drawExposure(Random& random, Engine& engine) {
    const float adaptation = random.chance(0.5F) ? random.between(-0.012F, 0.012F) : 0;
    const uint32_t jump = adaptation == 0 ? random.below(sequenceLength) : sequenceLength;
    const float factor = random.scale(0.25F, 4);
    const float fixed = random.chance(0.5F) ? random.scale(0.1F, 100) : 0;
    for (uint32_t frame = 0; frame < sequenceLength; ++frame) {
        FrameInput& input = engine.inputs[frame];
        input.exposure = std::exp(adaptation * static_cast<float>(frame)) * (frame < jump ? 1 : factor);
        input.preExposure = fixed > 0 ? fixed : input.exposure;
    }
}

}  // namespace

Engine drawEngine(Random& random, Mode mode) {
    Engine engine{.settings = {.conventions = conventions::vulkanReversed}, .screen = Vec2(side)};
    engine.inputs.assign(
        sequenceLength,
        {.size = {side, side}, .outputSize = {side, side}, .samples = mode == Mode::multisampled ? 4U : 1U});
    if (mode == Mode::upscaled || mode == Mode::dynamic) resize(random, engine, mode);
    if (mode == Mode::foveated) foveate(random, engine);
    drawJitter(random, engine);
    if (random.chance(0.1F)) {
        engine.settings.colorRange = ColorRange::toneMapped;
    } else if (random.chance(0.05F)) {
        drawExposure(random, engine);
    } else if (random.chance(0.025F)) {
        engine.lateGain = random.scale(20, 1e5F);
        for (FrameInput& input : engine.inputs) input.exposure = 1 / engine.lateGain;
    }
    if (random.chance(0.05F)) engine.settings.historyLength = random.scale(8, 128);
    if (random.chance(0.04F)) engine.inputs[random.below(sequenceLength)].cut = true;
    engine.velocity = !random.chance(0.04F);
    engine.reactive = random.chance(0.08F);
    engine.mipShift = std::array{0.0F, 1.0F, -3.0F}.at(random.pick({85, 7, 8}));
    return engine;
}

}  // namespace train
