// Random draws that are the same with every standard library, unlike the standard distributions.
#pragma once

#include <cmath>
#include <cstdint>
#include <glm/vec2.hpp>
#include <glm/vec3.hpp>
#include <initializer_list>
#include <numbers>
#include <numeric>
#include <random>

namespace train {

/// C++ leaves the order of a call's arguments and of most operands open. Draw twice in one expression only inside
/// braces, or another compiler would make other data from the same seed.
class Random {
public:
    explicit Random(uint64_t seed) : engine_(seed) {}

    uint64_t bits() { return engine_(); }
    float between(float low, float high) {
        return low + (high - low) * static_cast<float>(bits() >> 40U) / 16777216.0F;
    }
    /// Evenly over the logarithm.
    float scale(float low, float high) { return low * std::pow(high / low, between(0, 1)); }
    bool chance(float probability) { return between(0, 1) < probability; }
    uint32_t below(uint32_t count) { return static_cast<uint32_t>(bits() % count); }
    float sign() { return chance(0.5F) ? 1.0F : -1.0F; }
    float angle() { return between(0, 2 * std::numbers::pi_v<float>); }

    /// A value of `scale(low, high)` with that probability, or else 0.
    float sometimes(float probability, float low, float high) { return chance(probability) ? scale(low, high) : 0; }

    glm::vec2 direction() {
        const float turn = angle();
        return {std::cos(turn), std::sin(turn)};
    }

    /// An enumerator or an index, by the odds of each.
    template <class Choice = uint32_t>
    Choice pick(std::initializer_list<float> odds) {
        float left = between(0, std::accumulate(odds.begin(), odds.end(), 0.0F));
        uint32_t index = 0;
        while (index + 1 < odds.size() && (left -= odds.begin()[index]) >= 0) ++index;
        return static_cast<Choice>(index);
    }

    /// Of any hue and saturation, whose brightest channel is at most `level`.
    glm::vec3 color(float level) {
        const float saturation = between(0, 1);
        return level * (1.0F - saturation * glm::vec3{between(0, 1), between(0, 1), between(0, 1)});
    }

private:
    std::mt19937_64 engine_;
};

}  // namespace train
