// The Vulkan back end's layouts, samplers, descriptor sets and pipelines.
#pragma once

#include <span>

#include "../../spirv.hpp"
#include "device.hpp"

namespace taakit::vulkan::detail {

struct Pipeline {
    VkPipeline pipeline = VK_NULL_HANDLE;
    VkRenderPass renderPass = VK_NULL_HANDLE;  ///< Null for compute.
};

/// After `create`, any thread may use it.
class Pipelines {
public:
    explicit Pipelines(const Device& vk) : vk_(vk) {}
    Pipelines(const Pipelines&) = delete;
    Pipelines& operator=(const Pipelines&) = delete;
    ~Pipelines() {
        if (samplers_[0] == VK_NULL_HANDLE) return;
        vk_.vkDestroyPipelineLayout(vk_.info.device, layout_, nullptr);
        vk_.vkDestroyDescriptorSetLayout(vk_.info.device, setLayout_, nullptr);
        for (VkSampler sampler : samplers_) vk_.vkDestroySampler(vk_.info.device, sampler, nullptr);
    }

    [[nodiscard]] VkPipelineLayout layout() const { return layout_; }
    [[nodiscard]] Precision precision() const { return vk_.info.shaderFloat16 ? Precision::halves : Precision::floats; }

    bool create() {
        auto sampler = structure<VkSamplerCreateInfo>(VK_STRUCTURE_TYPE_SAMPLER_CREATE_INFO);
        sampler.addressModeU = sampler.addressModeV = sampler.addressModeW = VK_SAMPLER_ADDRESS_MODE_CLAMP_TO_EDGE;
        for (std::size_t i = 0; i < std::size(samplers_); ++i) {
            VkSampler& made = samplers_[i];
            sampler.magFilter = sampler.minFilter = i == 0 ? VK_FILTER_LINEAR : VK_FILTER_NEAREST;
            if (!succeeded(vk_.vkCreateSampler(vk_.info.device, &sampler, nullptr, &made), made)) return false;
        }
        VkDescriptorSetLayoutBinding slots[bindings::spirvFirstImage + slotCount - 1]{};
        std::uint32_t binding = 0;
        for (const auto& [type, count] : setContents) {
            for (std::uint32_t i = 0; i < count; ++i, ++binding) {
                VkShaderStageFlags stages = VK_SHADER_STAGE_COMPUTE_BIT;
                if (type != VK_DESCRIPTOR_TYPE_STORAGE_IMAGE) stages |= VK_SHADER_STAGE_FRAGMENT_BIT;
                slots[binding] = {binding, type, 1, stages,
                                  type == VK_DESCRIPTOR_TYPE_SAMPLER ? &samplers_[i] : nullptr};
            }
        }
        const VkDescriptorSetLayoutCreateInfo set{VK_STRUCTURE_TYPE_DESCRIPTOR_SET_LAYOUT_CREATE_INFO, nullptr, 0,
                                                  binding, slots};
        const VkPipelineLayoutCreateInfo pipeline{
            VK_STRUCTURE_TYPE_PIPELINE_LAYOUT_CREATE_INFO, nullptr, 0, 1, &setLayout_, 0, nullptr};
        return succeeded(vk_.vkCreateDescriptorSetLayout(vk_.info.device, &set, nullptr, &setLayout_), setLayout_) &&
               succeeded(vk_.vkCreatePipelineLayout(vk_.info.device, &pipeline, nullptr, &layout_), layout_);
    }

    /// Takes `count` new sets from `pool`, which is made if it is null. A pass writes only the slots that it uses. An
    /// old set would keep destroyed views in the others, and some drivers read every slot of a set that is bound.
    bool renewSets(VkDescriptorPool& pool, std::size_t count, VkDescriptorSet* sets) const {
        if (!pool) {
            VkDescriptorPoolSize sizes[std::size(setContents)];
            auto create = structure<VkDescriptorPoolCreateInfo>(VK_STRUCTURE_TYPE_DESCRIPTOR_POOL_CREATE_INFO);
            for (const auto& [type, each] : setContents) sizes[create.poolSizeCount++] = {type, each * maxPasses};
            create.maxSets = maxPasses;
            create.pPoolSizes = sizes;
            if (!succeeded(vk_.vkCreateDescriptorPool(vk_.info.device, &create, nullptr, &pool), pool)) return false;
        }
        vk_.vkResetDescriptorPool(vk_.info.device, pool, 0);
        const VkDescriptorSetLayout layouts[maxPasses]{setLayout_, setLayout_, setLayout_};
        const VkDescriptorSetAllocateInfo request{VK_STRUCTURE_TYPE_DESCRIPTOR_SET_ALLOCATE_INFO, nullptr, pool,
                                                  static_cast<std::uint32_t>(count), layouts};
        return vk_.vkAllocateDescriptorSets(vk_.info.device, &request, sets) == VK_SUCCESS;
    }

    Status compile(const PipelineKey& key, Pipeline& made) const {
        const VkSpecializationMapEntry features{bindings::features, 0, sizeof key.features};
        const VkSpecializationInfo specialization{1, &features, sizeof key.features, &key.features};
        const bool compute = key.entryPoint == EntryPoint::compute;
        Stages stages{};
        stages[0].pSpecializationInfo = &specialization;
        bool ok = loadStage(compute ? VK_SHADER_STAGE_COMPUTE_BIT : VK_SHADER_STAGE_FRAGMENT_BIT,
                            spirv(key.program, key.entryPoint, precision()), stages[0]);
        if (ok && compute) {
            auto create = structure<VkComputePipelineCreateInfo>(VK_STRUCTURE_TYPE_COMPUTE_PIPELINE_CREATE_INFO);
            create.stage = stages[0];
            create.layout = layout_;
            ok = vk_.vkCreateComputePipelines(vk_.info.device, vk_.info.pipelineCache, 1, &create, nullptr,
                                              &made.pipeline) == VK_SUCCESS;
        } else if (ok) {
            ok = loadStage(VK_SHADER_STAGE_VERTEX_BIT, spirvVertex(), stages[1]) && compileGraphics(key, stages, made);
        }
        for (const auto& stage : stages) vk_.vkDestroyShaderModule(vk_.info.device, stage.module, nullptr);
        if (!ok)
            return {Diagnostic::deviceFailure,
                    "the driver could not create a pipeline: check that output's format can be rendered to"};
        vk_.setName(VK_OBJECT_TYPE_PIPELINE, made.pipeline, labelOf(key));
        return {};
    }

    void destroy(const Pipeline& pipeline) const {
        vk_.vkDestroyPipeline(vk_.info.device, pipeline.pipeline, nullptr);
        vk_.vkDestroyRenderPass(vk_.info.device, pipeline.renderPass, nullptr);
    }

private:
    using Stages = VkPipelineShaderStageCreateInfo[2];

    /// What one descriptor set holds, in the order of its bindings.
    static constexpr VkDescriptorPoolSize setContents[]{{VK_DESCRIPTOR_TYPE_UNIFORM_BUFFER, 1},
                                                        {VK_DESCRIPTOR_TYPE_STORAGE_BUFFER, 2},
                                                        {VK_DESCRIPTOR_TYPE_SAMPLER, 2},
                                                        {VK_DESCRIPTOR_TYPE_SAMPLED_IMAGE, 7},
                                                        {VK_DESCRIPTOR_TYPE_STORAGE_IMAGE, 4}};

    bool loadStage(VkShaderStageFlagBits kind, std::span<const std::uint32_t> code,
                   VkPipelineShaderStageCreateInfo& stage) const {
        auto create = structure<VkShaderModuleCreateInfo>(VK_STRUCTURE_TYPE_SHADER_MODULE_CREATE_INFO);
        create.codeSize = code.size_bytes();
        create.pCode = code.data();
        stage.sType = VK_STRUCTURE_TYPE_PIPELINE_SHADER_STAGE_CREATE_INFO;
        stage.stage = kind;
        stage.pName = "main";
        return succeeded(vk_.vkCreateShaderModule(vk_.info.device, &create, nullptr, &stage.module), stage.module);
    }

    /// Every texel of the render area is written, so nothing is loaded; a stencil aspect is kept.
    bool createRenderPass(const PipelineKey& key, std::uint32_t& colors, VkRenderPass& renderPass) const {
        VkAttachmentDescription attachments[attachmentSlots.size()]{};
        VkAttachmentReference references[attachmentSlots.size()]{};
        VkSubpassDescription subpass{};
        std::uint32_t count = 0;
        for (const Slot slot : attachmentSlots) {
            const VkFormat format = attachmentFormat(key, slot, toVkFormat);
            if (format == VK_FORMAT_UNDEFINED) continue;
            const bool depth = slot == Slot::outputDepth;
            VkAttachmentDescription& attachment = attachments[count];
            attachment.format = format;
            attachment.samples = VK_SAMPLE_COUNT_1_BIT;
            attachment.loadOp = VK_ATTACHMENT_LOAD_OP_DONT_CARE;
            attachment.initialLayout = attachment.finalLayout =
                depth ? VK_IMAGE_LAYOUT_DEPTH_STENCIL_ATTACHMENT_OPTIMAL : VK_IMAGE_LAYOUT_COLOR_ATTACHMENT_OPTIMAL;
            references[count] = {count, attachment.initialLayout};
            if (depth) subpass.pDepthStencilAttachment = &references[count];
            colors += depth ? 0U : 1U;
            ++count;
        }
        subpass.colorAttachmentCount = colors;
        subpass.pColorAttachments = references;
        auto create = structure<VkRenderPassCreateInfo>(VK_STRUCTURE_TYPE_RENDER_PASS_CREATE_INFO);
        create.attachmentCount = count;
        create.pAttachments = attachments;
        create.subpassCount = 1;
        create.pSubpasses = &subpass;
        return succeeded(vk_.vkCreateRenderPass(vk_.info.device, &create, nullptr, &renderPass), renderPass);
    }

    bool compileGraphics(const PipelineKey& key, const Stages& stages, Pipeline& made) const {
        auto blend =
            structure<VkPipelineColorBlendStateCreateInfo>(VK_STRUCTURE_TYPE_PIPELINE_COLOR_BLEND_STATE_CREATE_INFO);
        if (!createRenderPass(key, blend.attachmentCount, made.renderPass)) return false;
        VkPipelineColorBlendAttachmentState targets[4]{};
        for (auto& target : targets) target.colorWriteMask = 0xF;
        blend.pAttachments = targets;

        const auto vertices =
            structure<VkPipelineVertexInputStateCreateInfo>(VK_STRUCTURE_TYPE_PIPELINE_VERTEX_INPUT_STATE_CREATE_INFO);
        auto assembly = structure<VkPipelineInputAssemblyStateCreateInfo>(
            VK_STRUCTURE_TYPE_PIPELINE_INPUT_ASSEMBLY_STATE_CREATE_INFO);
        assembly.topology = VK_PRIMITIVE_TOPOLOGY_TRIANGLE_LIST;
        auto viewport =
            structure<VkPipelineViewportStateCreateInfo>(VK_STRUCTURE_TYPE_PIPELINE_VIEWPORT_STATE_CREATE_INFO);
        viewport.viewportCount = viewport.scissorCount = 1;
        auto raster = structure<VkPipelineRasterizationStateCreateInfo>(
            VK_STRUCTURE_TYPE_PIPELINE_RASTERIZATION_STATE_CREATE_INFO);
        raster.lineWidth = 1;
        auto multisample =
            structure<VkPipelineMultisampleStateCreateInfo>(VK_STRUCTURE_TYPE_PIPELINE_MULTISAMPLE_STATE_CREATE_INFO);
        multisample.rasterizationSamples = VK_SAMPLE_COUNT_1_BIT;
        auto depth = structure<VkPipelineDepthStencilStateCreateInfo>(
            VK_STRUCTURE_TYPE_PIPELINE_DEPTH_STENCIL_STATE_CREATE_INFO);
        depth.depthTestEnable = depth.depthWriteEnable = VK_TRUE;
        depth.depthCompareOp = VK_COMPARE_OP_ALWAYS;
        constexpr VkDynamicState dynamicStates[]{VK_DYNAMIC_STATE_VIEWPORT, VK_DYNAMIC_STATE_SCISSOR};
        auto dynamic =
            structure<VkPipelineDynamicStateCreateInfo>(VK_STRUCTURE_TYPE_PIPELINE_DYNAMIC_STATE_CREATE_INFO);
        dynamic.dynamicStateCount = 2;
        dynamic.pDynamicStates = dynamicStates;

        auto create = structure<VkGraphicsPipelineCreateInfo>(VK_STRUCTURE_TYPE_GRAPHICS_PIPELINE_CREATE_INFO);
        create.stageCount = 2;
        create.pStages = stages;
        create.pVertexInputState = &vertices;
        create.pInputAssemblyState = &assembly;
        create.pViewportState = &viewport;
        create.pRasterizationState = &raster;
        create.pMultisampleState = &multisample;
        create.pDepthStencilState = &depth;
        create.pColorBlendState = &blend;
        create.pDynamicState = &dynamic;
        create.layout = layout_;
        create.renderPass = made.renderPass;
        return vk_.vkCreateGraphicsPipelines(vk_.info.device, vk_.info.pipelineCache, 1, &create, nullptr,
                                             &made.pipeline) == VK_SUCCESS;
    }

    const Device& vk_;
    VkSampler samplers_[2]{};
    VkDescriptorSetLayout setLayout_ = VK_NULL_HANDLE;
    VkPipelineLayout layout_ = VK_NULL_HANDLE;
};

}  // namespace taakit::vulkan::detail
