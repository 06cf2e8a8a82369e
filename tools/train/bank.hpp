#pragma once

#include "gpu/resources.hpp"
#include "random.hpp"

namespace train {

inline constexpr uint32_t bankTextures = 64;

/// Procedural textures of 256x256, eight to a row, with mips. Every fourth is print.
gpu::Image makeBank(const gpu::Device& device, Random& random);

}  // namespace train
