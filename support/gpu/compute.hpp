#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "gpu/resources.hpp"

namespace gpu {

/// What one binding refers to. Build it with sampled(), storage(), sampler() or buffer().
struct Resource {
    VkDescriptorImageInfo image{};
    VkDescriptorBufferInfo buffer{};
};

/// A sampled image in SHADER_READ_ONLY_OPTIMAL, with a sampler if the binding is a combined one.
inline Resource sampled(const Image& image, VkSampler sampler = VK_NULL_HANDLE, uint32_t layer = 0) {
    return {.image = {sampler, image.view(layer), VK_IMAGE_LAYOUT_SHADER_READ_ONLY_OPTIMAL}};
}
/// A storage image in GENERAL.
inline Resource storage(const Image& image, uint32_t layer = 0) {
    return {.image = {VK_NULL_HANDLE, image.view(layer), VK_IMAGE_LAYOUT_GENERAL}};
}
inline Resource sampler(VkSampler sampler) { return {.image = {sampler, VK_NULL_HANDLE, VK_IMAGE_LAYOUT_UNDEFINED}}; }
/// A whole uniform or storage buffer.
inline Resource buffer(const Buffer& buffer) { return {.buffer = {buffer.handle(), 0, VK_WHOLE_SIZE}}; }

/// A descriptor set that frees itself, and converts to its handle.
struct DescriptorSet {
    Owned<VkDescriptorPool> pool;
    VkDescriptorSet handle = VK_NULL_HANDLE;
    operator VkDescriptorSet() const { return handle; }  // NOLINT(google-explicit-constructor)
};

/// A pipeline layout of one set, whose binding i has type `bindings[i]`, and push constants, seen by all stages.
class Layout {
public:
    Layout(const Device& device, std::vector<VkDescriptorType> bindings, uint32_t pushConstantBytes = 0);

    [[nodiscard]] VkPipelineLayout handle() const { return layout_; }
    /// Takes one resource for each binding, in order.
    [[nodiscard]] DescriptorSet makeSet(const std::vector<Resource>& resources) const;
    void bind(VkCommandBuffer commands, VkPipelineBindPoint point, VkDescriptorSet set) const;

    template <class Constants>
    void push(VkCommandBuffer commands, const Constants& constants) const {
        vkCmdPushConstants(commands, layout_, VK_SHADER_STAGE_ALL, 0, sizeof(constants), &constants);
    }

private:
    VkDevice device_;
    std::vector<VkDescriptorType> bindings_;
    Owned<VkDescriptorSetLayout> setLayout_;
    Owned<VkPipelineLayout> layout_;
};

Owned<VkShaderModule> makeShaderModule(const Device& device, std::span<const uint32_t> spirv);

struct ComputeInfo {
    std::span<const uint32_t> spirv;
    /// The type of each binding of set 0, from binding 0 on.
    std::vector<VkDescriptorType> bindings;
    uint32_t pushConstantBytes = 0;
    /// The 32-bit value of each specialisation constant, from id 0 on.
    std::vector<uint32_t> specialization{};
    const char* entryPoint = "main";
    VkPipelineCreateFlags flags = 0;
};

/// A compute pipeline. Use makeSet() once, then push() and dispatch() for each run.
class ComputePipeline : public Layout {
public:
    ComputePipeline(const Device& device, const ComputeInfo& info);

    [[nodiscard]] VkPipeline pipeline() const { return pipeline_; }
    /// Binds the pipeline and the set and dispatches, with no barrier.
    void dispatch(VkCommandBuffer commands, VkDescriptorSet set, uint32_t groupsX, uint32_t groupsY = 1) const;

private:
    Owned<VkPipeline> pipeline_;
};

}  // namespace gpu
