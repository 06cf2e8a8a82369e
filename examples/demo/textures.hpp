#pragma once

#include "gpu/resources.hpp"

namespace demo {

enum class Mips {
    prefiltered,  ///< taakit's chains, each by its meaning.
    plain,        ///< The stored bytes averaged, as a simple tool would.
    none,         ///< The top level alone.
};

/// 8x, where the device has it. `automatic` leaves it off on a CPU: lavapipe's anisotropic filter ignores the mip bias.
enum class Anisotropy { automatic, off, on };

/// The scene's procedural textures, ready to sample.
struct Textures {
    Textures(const gpu::Device& device, Mips mips, Anisotropy anisotropy);

    gpu::Image pavingColor;
    gpu::Image pavingNormal;
    gpu::Image pavingRoughness;
    gpu::Image fence;
    gpu::Owned<VkSampler> sampler;
};

}  // namespace demo
