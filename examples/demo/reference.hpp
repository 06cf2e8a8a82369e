#pragma once

#include "picture.hpp"
#include "rasterizer.hpp"

namespace demo {

/// Supersamples the scene, with no help from taakit: each texel is the mean of samples spread evenly over its box.
/// Textures are read at their top level, so the result does not depend on how their mips were made.
class Reference {
public:
    Reference(const gpu::Device& device, const Scene& scene);

    /// The result has the physical size of `zones`.
    [[nodiscard]] Picture render(const Pose& pose, const Zones& zones, int samples) const;

private:
    const gpu::Device* device_;
    Rasterizer rasterizer_;
};

}  // namespace demo
