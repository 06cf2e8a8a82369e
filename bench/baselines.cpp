#include "baselines.hpp"

#include <array>

#include "floorPass.spv.hpp"
#include "statistics.hpp"
#include "textbookPass.spv.hpp"

namespace bench {
namespace {

/// Matches `Constants` in shaders/baselines.slang.
struct Constants {
    taakit::Size size;
    taakit::Vec2 inverseSize;
    uint32_t firstFrame;
};

}  // namespace

Measurement measureBaseline(const gpu::Device& device, Timer& timer, const Inputs& inputs, Baseline baseline) {
    using Code = std::span<const uint32_t>;
    const bool floor = baseline == Baseline::floor;
    const taakit::Size group{16, floor ? 16U : 8U};
    const gpu::ComputePipeline pipeline(
        device, {.spirv = floor ? Code(floorPass) : Code(textbookPass),
                 .bindings = {VK_DESCRIPTOR_TYPE_SAMPLED_IMAGE, VK_DESCRIPTOR_TYPE_SAMPLED_IMAGE,
                              VK_DESCRIPTOR_TYPE_SAMPLED_IMAGE, VK_DESCRIPTOR_TYPE_SAMPLED_IMAGE,
                              VK_DESCRIPTOR_TYPE_SAMPLER, VK_DESCRIPTOR_TYPE_SAMPLER, VK_DESCRIPTOR_TYPE_STORAGE_IMAGE},
                 .pushConstantBytes = sizeof(Constants),
                 .flags = statisticsFlags(device)});
    const auto linear = gpu::makeSampler(device, VK_FILTER_LINEAR);
    const auto nearest = gpu::makeSampler(device, VK_FILTER_NEAREST);
    const taakit::Size size = inputs.workload().outputSize;
    const std::array targets{makeTarget(device, size), makeTarget(device, size)};

    // Twice round the loop, so that the targets alternate even if its length is odd. Both stay in GENERAL.
    std::vector<gpu::DescriptorSet> sets;
    for (uint32_t frame = 0; frame < 2 * inputs.count(); ++frame) {
        sets.push_back(
            pipeline.makeSet({gpu::sampled(inputs[frame].color), gpu::sampled(inputs[frame].depth),
                              gpu::sampled(inputs[frame].velocity), gpu::storage(targets[1 - frame % 2]),
                              gpu::sampler(linear), gpu::sampler(nearest), gpu::storage(targets[frame % 2])}));
    }
    const Timing timing = timer.measure({[&](VkCommandBuffer commands, uint32_t frame) {
        pipeline.push(commands, Constants{size, 1.0F / taakit::Vec2(size.width, size.height), frame == 0 ? 1U : 0U});
        pipeline.dispatch(commands, sets[frame % sets.size()], (size.width + group.width - 1) / group.width,
                          (size.height + group.height - 1) / group.height);
    }});
    return {timing, registerCount(device, pipeline.pipeline())};
}

}  // namespace bench
