// GPU work other than the resolve, for tests that need it.
#pragma once

#include <array>
#include <span>

#include "host.hpp"
#include "scene.hpp"

namespace harness {

/// Runs one thread of a compute shader for each of `values`, its binding 1, and returns them. `given` is binding 0.
std::vector<Color> probe(std::span<const std::uint32_t> spirv, std::span<const std::byte> given,
                         std::vector<Color> values);

/// Depth and velocity images of four samples a texel.
class Multisampled {
public:
    /// The view lies at `origin`, in images that end where it ends.
    Multisampled(Size view, Offset origin);

    /// Draws each sample's depth and velocity, and waits.
    void draw(const std::array<Rendered, 4>& samples);
    /// Puts the two in place of those in `images`.
    void substitute(taakit::vulkan::Images& images) const;

private:
    Size size_;
    Offset origin_;
    gpu::Image velocity_;
    gpu::Image depth_;
};

}  // namespace harness
