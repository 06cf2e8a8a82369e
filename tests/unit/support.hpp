// What the tests of the CPU headers share. It includes none of them, so that each is tested alone.
#pragma once

#include <cstdint>
#include <functional>
#include <random>
#include <string>
#include <taakit/status.hpp>
#include <taakit/types.hpp>

#include "allocations/allocations.hpp"
#include "support/catch.hpp"

using namespace taakit;

/// The same numbers on every platform, unlike the standard distributions.
class Random {
public:
    explicit Random(std::uint32_t seed) : engine_(seed) {}

    std::uint32_t below(std::uint32_t limit) { return static_cast<std::uint32_t>(engine_() % limit); }
    bool oneIn(std::uint32_t times) { return below(times) == 0; }
    float between(float low, float high) {
        return low + (high - low) * static_cast<float>(below(1U << 24U)) / 16777216;
    }
    Vec2 point(float low, float high) { return {between(low, high), between(low, high)}; }

private:
    std::mt19937 engine_;
};

/// The larger of the two axes' differences.
inline float apart(Vec2 a, Vec2 b) { return std::max(std::abs(a.x - b.x), std::abs(a.y - b.y)); }

/// "name: message", for matching both.
inline std::string told(Status status) { return std::string(status.name()) + ": " + status.message; }
