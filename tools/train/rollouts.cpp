#include "rollouts.hpp"

#include "backwardFast.spv.hpp"
#include "backwardQuality.spv.hpp"
#include "forwardFast.spv.hpp"
#include "forwardQuality.spv.hpp"
#include "measureRollouts.spv.hpp"
#include "measureTiles.spv.hpp"
#include "probe.spv.hpp"
#include "sumBlocks.spv.hpp"
#include "sumShares.spv.hpp"

namespace train {
namespace {

using Words = std::span<const uint32_t>;

constexpr uint32_t tileCount = texelCount / 64;
constexpr size_t chunkTexels = size_t{chunkLength} * texelCount;
constexpr uint32_t columns = chunkLength + 1;
constexpr uint32_t blockCount = sizeof(Gradient) / sizeof(float) / 128;
constexpr uint32_t probesEach = 4;

gpu::Buffer makeReadable(const gpu::Device& device, size_t bytes) {
    return {device, bytes, VK_BUFFER_USAGE_STORAGE_BUFFER_BIT | VK_BUFFER_USAGE_TRANSFER_DST_BIT};
}

gpu::Resource sampledInPlace(const gpu::Image& image) { return gpu::storage(image); }

}  // namespace

Rollouts::Rollouts(const gpu::Device& device, const Pool& pool, taakit::Preset preset, uint32_t count)
    : device_(&device),
      preset_(preset),
      count_(count),
      weights_(makeStorage(device, sizeof(Weights))),
      firstFrames_(makeStorage(device, sizeof(uint32_t) * count)),
      texelErrors_(makeStorage(device, 16 * chunkTexels * count)),
      tiles_(makeStorage(device, size_t{32} * chunkLength * tileCount * count)),
      losses_(device, sizeof(Errors) * count, VK_BUFFER_USAGE_STORAGE_BUFFER_BIT | VK_BUFFER_USAGE_TRANSFER_SRC_BIT,
              gpu::Memory::device),
      adjoints_(makeStorage(device, sizeof(int32_t) * 2 * 7 * texelCount * count)),
      records_(makeStorage(device, 2 * (inputCount + Gradient().size()) * chunkTexels * count)),
      partialSums_(makeStorage(device, 64 * sizeof(Gradient) * count)),
      energies_(makeStorage(device, 16 * chunkTexels * count)),
      results_(makeReadable(device, sizeof(Errors) * count)),
      gradients_(makeReadable(device, sizeof(Gradient) * count)),
      probes_(makeReadable(device, sizeof(Probe) * probesEach * count)),
      history_{makeCanvas(device, columns * side, count * side, VK_FORMAT_R16G16B16A16_SFLOAT),
               makeCanvas(device, columns * side, count * side, VK_FORMAT_R8G8B8A8_UNORM),
               makeCanvas(device, columns * side, count * side, VK_FORMAT_R8G8B8A8_UNORM)},
      linear_(gpu::makeSampler(device)),
      nearest_(gpu::makeSampler(device, VK_FILTER_NEAREST)),
      forward_(compile(preset == taakit::Preset::quality ? Words(forwardQuality) : Words(forwardFast))),
      measureTiles_(compile(measureTiles)),
      measureRollouts_(compile(measureRollouts)),
      sumBlocks_(compile(sumBlocks)),
      sumShares_(compile(sumShares)),
      probe_(compile(probe)) {
    std::vector<gpu::Resource> resources;
    for (const gpu::Buffer* buffer : std::initializer_list<const gpu::Buffer*>{
             &weights_, &pool.frames, &pool.tables, &firstFrames_, &texelErrors_, &tiles_, &losses_, &adjoints_,
             &records_, &partialSums_, &gradients_, &probes_, &energies_})
        resources.push_back(gpu::buffer(*buffer));
    resources.insert(resources.end(), {gpu::sampler(linear_), gpu::sampler(nearest_)});
    for (const gpu::Image* image : {&pool.color, &pool.depth, &pool.velocity, &pool.reactive, &pool.truth})
        resources.push_back(sampledInPlace(*image));
    for (const gpu::Image& image : history_) resources.push_back(sampledInPlace(image));
    for (const gpu::Image& image : history_) resources.push_back(gpu::storage(image));
    set_ = forward_.makeSet(resources);
    gpu::run(device,
             [&](VkCommandBuffer commands) { vkCmdFillBuffer(commands, adjoints_.handle(), 0, VK_WHOLE_SIZE, 0); });
}

gpu::ComputePipeline Rollouts::compile(Words spirv) const {
    std::vector types{VK_DESCRIPTOR_TYPE_UNIFORM_BUFFER};
    types.insert(types.end(), 12, VK_DESCRIPTOR_TYPE_STORAGE_BUFFER);
    types.insert(types.end(), 2, VK_DESCRIPTOR_TYPE_SAMPLER);
    types.insert(types.end(), 8, VK_DESCRIPTOR_TYPE_SAMPLED_IMAGE);
    types.insert(types.end(), 3, VK_DESCRIPTOR_TYPE_STORAGE_IMAGE);
    return {*device_, {spirv, types, sizeof(Step)}};
}

void Rollouts::run(VkCommandBuffer commands, const gpu::ComputePipeline& kernel, uint32_t groups) const {
    kernel.push(commands, step_);
    kernel.dispatch(commands, set_, groups, count_);
    gpu::fullBarrier(commands);
}

void Rollouts::forward(VkCommandBuffer commands, const Weights& weights, std::span<const uint32_t> firstFrames) {
    step_.firstColumn = (step_.firstColumn + chunkLength) % columns;
    gpu::fullBarrier(commands);
    update(commands, weights_, 0, std::as_bytes(std::span(&weights, 1)));
    update(commands, firstFrames_, 0, std::as_bytes(firstFrames));
    gpu::fullBarrier(commands);
    for (step_.time = 0; step_.time < chunkLength; ++step_.time) run(commands, forward_, texelCount / 256);
    run(commands, measureTiles_, chunkLength);
    run(commands, measureRollouts_, 1);
    const VkBufferCopy all{0, 0, results_.bytes().size()};
    vkCmdCopyBuffer(commands, losses_.handle(), results_.handle(), 1, &all);
    gpu::fullBarrier(commands);
}

void Rollouts::backward(VkCommandBuffer commands, float leak) {
    if (!backward_)
        backward_.emplace(compile(preset_ == taakit::Preset::quality ? Words(backwardQuality) : Words(backwardFast)));
    step_.leak = leak;
    ++step_.seed;
    for (step_.time = chunkLength; step_.time-- > 0;) run(commands, *backward_, texelCount / 256);
    run(commands, sumBlocks_, blockCount);
    run(commands, sumShares_, blockCount);
    run(commands, probe_, probesEach);
}

taakit::Offset Rollouts::resultOrigin(uint32_t rollout, uint32_t frame) const {
    return {(step_.firstColumn + frame + 1) % columns * side, rollout * side};
}

}  // namespace train
