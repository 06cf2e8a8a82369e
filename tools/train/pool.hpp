// Training sequences on the GPU, with their truth.
#pragma once

#include "gpu/gpu.hpp"
#include "sequence.hpp"

namespace train {

class Pool {
public:
    /// `seed` decides the textures. `slots` is 1 to 2048; each takes 3 MB.
    Pool(const gpu::Device& device, uint32_t slots, uint64_t seed);

    [[nodiscard]] uint32_t slots() const { return slots_; }

    /// Records the drawing of `sequence` into `slot`, with barriers before and after.
    void fill(VkCommandBuffer commands, uint32_t slot, const Sequence& sequence) const;

    /// Of one frame, in each image.
    [[nodiscard]] static taakit::Offset originOf(uint32_t slot, uint32_t frame);

    gpu::Buffer frames;  ///< A `PlannedFrame` for each frame of each slot.
    gpu::Buffer tables;  ///< Of their rate maps.
    // All in the GENERAL layout.
    gpu::Image color;
    gpu::Image depth;
    gpu::Image velocity;
    gpu::Image reactive;
    gpu::Image truth;  ///< Working colours.

private:
    uint32_t slots_;
    gpu::Image bank_;
    gpu::Owned<VkSampler> sampler_;
    gpu::Buffer scenes_;
    gpu::ComputePipeline render_;
    gpu::DescriptorSet set_;
};

/// A storage buffer in device memory.
gpu::Buffer makeStorage(const gpu::Device& device, size_t bytes);

/// An image that is both sampled and stored to, cleared and in the GENERAL layout.
gpu::Image makeCanvas(const gpu::Device& device, uint32_t width, uint32_t height, VkFormat format);

/// One frame's texels of an RGBA16F image of `makeCanvas`. It waits for the GPU.
std::vector<glm::vec4> readFrame(const gpu::Device& device, const gpu::Image& image, taakit::Offset origin);

/// Records a copy of `bytes` into a buffer of `makeStorage`.
void update(VkCommandBuffer commands, const gpu::Buffer& buffer, size_t offset, std::span<const std::byte> bytes);

}  // namespace train
