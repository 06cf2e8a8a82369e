#pragma once

#include <cstdint>
#include <random>
#include <taakit/core/types.hpp>

/// The same numbers on every platform, unlike the standard distributions.
class Random {
public:
    explicit Random(std::uint32_t seed) : engine_(seed) {}

    std::uint32_t below(std::uint32_t limit) { return static_cast<std::uint32_t>(engine_() % limit); }
    bool oneIn(std::uint32_t times) { return below(times) == 0; }
    float between(float low, float high) {
        return low + (high - low) * static_cast<float>(below(1U << 24U)) / 16777216;
    }
    taakit::Vec2 point(float low, float high) { return {between(low, high), between(low, high)}; }

private:
    std::mt19937 engine_;
};
