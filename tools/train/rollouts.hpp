// A batch of sequences that are resolved side by side on the GPU, a chunk at a time.
#pragma once

#include <optional>

#include "pool.hpp"
#include "weights.hpp"

namespace train {

/// Mean squares over one chunk of one rollout, in the yardstick's units.
struct Errors {
    float overall = 0;
    float change = 0;      ///< From frame to frame.
    float tileSquare = 0;  ///< The square of each 8x8 tile's.
    float ghosts = 0;      ///< Of the error where the truth is flat.
    float energy = 0;      ///< Of each tile's mean error, before the curve.
    std::array<float, 3> padding{};
};

/// Of one rollout's loss. A filter's is the first of its row, after the units' rows.
using Gradient = std::array<std::array<float, inputCount>, 48>;

/// The network's inputs at one texel, times the root of how much that texel matters.
using Probe = std::array<float, inputCount>;

class Rollouts {
public:
    /// `pool` must outlive it.
    Rollouts(const gpu::Device& device, const Pool& pool, taakit::Preset preset, uint32_t count);

    /// Records a chunk of each rollout, from these frames of the pool. A chunk that does not start a sequence goes on
    /// from the rollout's last.
    void forward(VkCommandBuffer commands, const Weights& weights, std::span<const uint32_t> firstFrames);

    /// Records the gradients of that chunk. `leak` is how far beyond its limits a unit still passes some, above 0.
    void backward(VkCommandBuffer commands, float leak);

    // Once the commands have finished, and until the next are submitted.
    [[nodiscard]] std::span<const Errors> errors() const { return view<Errors>(results_); }
    [[nodiscard]] std::span<const Gradient> gradients() const { return view<Gradient>(gradients_); }
    [[nodiscard]] std::span<const Probe> probes() const { return view<Probe>(probes_); }

    /// The history's colour, in the GENERAL layout, and where it has one rollout's result for a frame of the last
    /// chunk.
    gpu::Image& history() { return history_[0]; }
    [[nodiscard]] taakit::Offset resultOrigin(uint32_t rollout, uint32_t frame) const;

private:
    /// The push constants.
    struct Step {
        uint32_t time = 0;
        uint32_t firstColumn = 0;
        uint32_t seed = 0;
        float leak = 1;
    };

    template <class Item>
    static std::span<const Item> view(const gpu::Buffer& buffer) {
        return {reinterpret_cast<const Item*>(buffer.bytes().data()), buffer.bytes().size() / sizeof(Item)};
    }

    [[nodiscard]] gpu::ComputePipeline compile(std::span<const uint32_t> spirv) const;
    void run(VkCommandBuffer commands, const gpu::ComputePipeline& kernel, uint32_t groups) const;

    const gpu::Device* device_;
    taakit::Preset preset_;
    uint32_t count_;
    Step step_;
    gpu::Buffer weights_, firstFrames_, texelErrors_, tiles_, losses_, adjoints_, records_, partialSums_, energies_;
    gpu::Buffer results_, gradients_, probes_;
    std::array<gpu::Image, 3> history_;
    gpu::Owned<VkSampler> linear_, nearest_;
    gpu::ComputePipeline forward_, measureTiles_, measureRollouts_, sumBlocks_, sumShares_, probe_;
    std::optional<gpu::ComputePipeline> backward_;  ///< Compiled when first needed, which takes a while.
    gpu::DescriptorSet set_;
};

}  // namespace train
