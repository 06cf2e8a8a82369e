#include "gpu/compute.hpp"

#include <stdexcept>

namespace gpu {

Layout::Layout(const Device& device, std::vector<VkDescriptorType> bindings, uint32_t pushConstantBytes)
    : device_(device), bindings_(std::move(bindings)) {
    std::vector<VkDescriptorSetLayoutBinding> slots;
    for (const VkDescriptorType type : bindings_) {
        slots.push_back({static_cast<uint32_t>(slots.size()), type, 1, VK_SHADER_STAGE_ALL, nullptr});
    }
    setLayout_ = create(device, vkCreateDescriptorSetLayout, vkDestroyDescriptorSetLayout,
                        {.sType = VK_STRUCTURE_TYPE_DESCRIPTOR_SET_LAYOUT_CREATE_INFO,
                         .bindingCount = static_cast<uint32_t>(slots.size()),
                         .pBindings = slots.data()});
    const VkPushConstantRange range{VK_SHADER_STAGE_ALL, 0, pushConstantBytes};
    layout_ = create(device, vkCreatePipelineLayout, vkDestroyPipelineLayout,
                     {.sType = VK_STRUCTURE_TYPE_PIPELINE_LAYOUT_CREATE_INFO,
                      .setLayoutCount = 1,
                      .pSetLayouts = setLayout_.address(),
                      .pushConstantRangeCount = pushConstantBytes > 0 ? 1U : 0U,
                      .pPushConstantRanges = &range});
}

DescriptorSet Layout::makeSet(const std::vector<Resource>& resources) const {
    if (resources.size() != bindings_.size()) {
        throw std::runtime_error("a descriptor set needs one resource for each binding");
    }
    std::vector<VkDescriptorPoolSize> sizes;
    for (const VkDescriptorType type : bindings_) {
        sizes.push_back({type, 1});
    }
    DescriptorSet set{create(device_, vkCreateDescriptorPool, vkDestroyDescriptorPool,
                             {.sType = VK_STRUCTURE_TYPE_DESCRIPTOR_POOL_CREATE_INFO,
                              .maxSets = 1,
                              .poolSizeCount = static_cast<uint32_t>(sizes.size()),
                              .pPoolSizes = sizes.data()})};
    const VkDescriptorSetAllocateInfo info{.sType = VK_STRUCTURE_TYPE_DESCRIPTOR_SET_ALLOCATE_INFO,
                                           .descriptorPool = set.pool,
                                           .descriptorSetCount = 1,
                                           .pSetLayouts = setLayout_.address()};
    check(vkAllocateDescriptorSets(device_, &info, &set.handle), "vkAllocateDescriptorSets");
    for (uint32_t i = 0; i < resources.size(); ++i) {
        const VkWriteDescriptorSet write{.sType = VK_STRUCTURE_TYPE_WRITE_DESCRIPTOR_SET,
                                         .dstSet = set.handle,
                                         .dstBinding = i,
                                         .descriptorCount = 1,
                                         .descriptorType = bindings_[i],
                                         .pImageInfo = &resources[i].image,
                                         .pBufferInfo = &resources[i].buffer};
        vkUpdateDescriptorSets(device_, 1, &write, 0, nullptr);
    }
    return set;
}

void Layout::bind(VkCommandBuffer commands, VkPipelineBindPoint point, VkDescriptorSet set) const {
    vkCmdBindDescriptorSets(commands, point, layout_, 0, 1, &set, 0, nullptr);
}

Owned<VkShaderModule> makeShaderModule(const Device& device, std::span<const uint32_t> spirv) {
    return create(
        device, vkCreateShaderModule, vkDestroyShaderModule,
        {.sType = VK_STRUCTURE_TYPE_SHADER_MODULE_CREATE_INFO, .codeSize = spirv.size_bytes(), .pCode = spirv.data()});
}

ComputePipeline::ComputePipeline(const Device& device, const ComputeInfo& info)
    : Layout(device, info.bindings, info.pushConstantBytes) {
    std::vector<VkSpecializationMapEntry> entries;
    for (uint32_t id = 0; id < info.specialization.size(); ++id) {
        entries.push_back({id, id * uint32_t{sizeof(uint32_t)}, sizeof(uint32_t)});
    }
    const VkSpecializationInfo specialization{static_cast<uint32_t>(entries.size()), entries.data(),
                                              entries.size() * sizeof(uint32_t), info.specialization.data()};
    const auto module = makeShaderModule(device, info.spirv);
    const VkComputePipelineCreateInfo pipelineInfo{
        .sType = VK_STRUCTURE_TYPE_COMPUTE_PIPELINE_CREATE_INFO,
        .flags = info.flags,
        .stage = {.sType = VK_STRUCTURE_TYPE_PIPELINE_SHADER_STAGE_CREATE_INFO,
                  .stage = VK_SHADER_STAGE_COMPUTE_BIT,
                  .module = module,
                  .pName = info.entryPoint,
                  .pSpecializationInfo = entries.empty() ? nullptr : &specialization},
        .layout = handle()};
    VkPipeline pipeline = VK_NULL_HANDLE;
    check(vkCreateComputePipelines(device, VK_NULL_HANDLE, 1, &pipelineInfo, nullptr, &pipeline),
          "vkCreateComputePipelines");
    pipeline_ = {device, pipeline, vkDestroyPipeline};
}

void ComputePipeline::dispatch(VkCommandBuffer commands, VkDescriptorSet set, uint32_t groupsX,
                               uint32_t groupsY) const {
    vkCmdBindPipeline(commands, VK_PIPELINE_BIND_POINT_COMPUTE, pipeline_);
    bind(commands, VK_PIPELINE_BIND_POINT_COMPUTE, set);
    vkCmdDispatch(commands, groupsX, groupsY, 1);
}

}  // namespace gpu
