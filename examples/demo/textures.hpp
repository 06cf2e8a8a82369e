#pragma once

#include "gpu/resources.hpp"

namespace demo {

enum class Mips {
    prefiltered,  ///< taakit's chains, each by its meaning.
    plain,        ///< The stored bytes averaged, as a simple tool would.
    none,         ///< The top level alone.
};

/// The scene's procedural textures, ready to sample.
struct Textures {
    Textures(const gpu::Device& device, Mips mips);

    gpu::Image pavingColor;
    gpu::Image pavingNormal;
    gpu::Image pavingRoughness;
    gpu::Image fence;
    gpu::Owned<VkSampler> sampler;
};

}  // namespace demo
