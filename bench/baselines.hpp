#pragma once

#include <optional>

#include "inputs.hpp"
#include "timer.hpp"

namespace bench {

enum class Baseline : uint8_t {
    floor,     ///< Reads colour, depth, velocity and history once, and writes one image.
    textbook,  ///< A 3x3 variance clip, nearest-depth velocity and a five-tap Catmull-Rom. It too writes one image.
};

struct Measurement {
    Timing timing;
    std::optional<uint64_t> registers;
};

/// `inputs` must have the plain layout.
Measurement measureBaseline(const gpu::Device& device, Timer& timer, const Inputs& inputs, Baseline baseline);

}  // namespace bench
