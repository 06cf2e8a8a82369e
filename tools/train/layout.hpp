// The sizes and structures that the trainer shares with its kernels. shaders/shared.slang and bindings.slang are the
// twins.
#pragma once

#include <array>
#include <cstdint>
#include <taakit/core/constants.hpp>

namespace train {

inline constexpr uint32_t side = 32;  ///< Of a sequence's output, in texels.
inline constexpr uint32_t texelCount = side * side;
inline constexpr uint32_t sequenceLength = 96;  ///< In frames.
inline constexpr uint32_t chunkLength = 24;     ///< The frames that a gradient flows through.
inline constexpr uint32_t chunksASequence = sequenceLength / chunkLength;

/// One frame of a sequence, as the library planned it.
struct PlannedFrame {
    taakit::Constants constants{};
    uint32_t features = 0;
    float weight = 1;      ///< In the loss, 0 to 1.
    float display = 1;     ///< From a working colour to the one that the loss sees.
    float importance = 1;  ///< Multiplies the loss of its chunk.
};

}  // namespace train
