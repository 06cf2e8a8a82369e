// The Vulkan adapter's layouts, samplers and pipelines, shared by all views.
#pragma once

#include <array>
#include <span>
#include <vector>

#include "../../core/pass.hpp"
#include "../../spirv.hpp"
#include "device.hpp"

namespace taakit::vulkan::detail {

struct Pipeline {
    VkPipeline pipeline = VK_NULL_HANDLE;
    VkRenderPass renderPass = VK_NULL_HANDLE;  ///< Null for compute.
};

class Pipelines {
public:
    explicit Pipelines(const Device& vk) : vk_(vk) {}
    Pipelines(const Pipelines&) = delete;
    Pipelines& operator=(const Pipelines&) = delete;
    ~Pipelines() {
        if (setLayout == VK_NULL_HANDLE && samplers_[0] == VK_NULL_HANDLE) return;
        for (const Entry& entry : entries_) destroy(entry.value);
        vk_.vkDestroyPipelineLayout(vk_.info.device, layout, nullptr);
        vk_.vkDestroyDescriptorSetLayout(vk_.info.device, setLayout, nullptr);
        for (VkSampler sampler : samplers_) vk_.vkDestroySampler(vk_.info.device, sampler, nullptr);
    }

    VkDescriptorSetLayout setLayout = VK_NULL_HANDLE;
    VkPipelineLayout layout = VK_NULL_HANDLE;

    /// What one descriptor set holds.
    static constexpr std::array<VkDescriptorPoolSize, 5> setContents{{{VK_DESCRIPTOR_TYPE_UNIFORM_BUFFER, 1},
                                                                      {VK_DESCRIPTOR_TYPE_STORAGE_BUFFER, 2},
                                                                      {VK_DESCRIPTOR_TYPE_SAMPLER, 2},
                                                                      {VK_DESCRIPTOR_TYPE_SAMPLED_IMAGE, 7},
                                                                      {VK_DESCRIPTOR_TYPE_STORAGE_IMAGE, 4}}};

    Status create() {
        auto sampler = structure<VkSamplerCreateInfo>(VK_STRUCTURE_TYPE_SAMPLER_CREATE_INFO);
        sampler.addressModeU = sampler.addressModeV = sampler.addressModeW = VK_SAMPLER_ADDRESS_MODE_CLAMP_TO_EDGE;
        for (std::size_t i = 0; i < samplers_.size(); ++i) {
            sampler.magFilter = sampler.minFilter = i == 0 ? VK_FILTER_LINEAR : VK_FILTER_NEAREST;
            if (vk_.vkCreateSampler(vk_.info.device, &sampler, nullptr, &samplers_[i]) != VK_SUCCESS)
                return outOfMemory;
        }
        std::array<VkDescriptorSetLayoutBinding, bindings::spirvFirstImage + slotCount - 1> slots{};
        std::uint32_t binding = 0;
        for (const auto& [type, count] : setContents) {
            for (std::uint32_t i = 0; i < count; ++i, ++binding) {
                VkShaderStageFlags stages = VK_SHADER_STAGE_COMPUTE_BIT;
                if (type != VK_DESCRIPTOR_TYPE_STORAGE_IMAGE) stages |= VK_SHADER_STAGE_FRAGMENT_BIT;
                slots[binding] = {binding, type, 1, stages,
                                  type == VK_DESCRIPTOR_TYPE_SAMPLER ? &samplers_[i] : nullptr};
            }
        }
        auto set = structure<VkDescriptorSetLayoutCreateInfo>(VK_STRUCTURE_TYPE_DESCRIPTOR_SET_LAYOUT_CREATE_INFO);
        set.bindingCount = binding;
        set.pBindings = slots.data();
        if (vk_.vkCreateDescriptorSetLayout(vk_.info.device, &set, nullptr, &setLayout) != VK_SUCCESS)
            return outOfMemory;
        auto pipeline = structure<VkPipelineLayoutCreateInfo>(VK_STRUCTURE_TYPE_PIPELINE_LAYOUT_CREATE_INFO);
        pipeline.setLayoutCount = 1;
        pipeline.pSetLayouts = &setLayout;
        if (vk_.vkCreatePipelineLayout(vk_.info.device, &pipeline, nullptr, &layout) != VK_SUCCESS) return outOfMemory;
        return {};
    }

    /// Compiles the pass's pipeline the first time that it is needed.
    Result<Pipeline> get(const Pass<Texture>& pass) {
        Key key{pass.program, pass.entryPoint, pass.features, {}};
        for (std::size_t i = 0; i < attachmentSlots.size(); ++i)
            if (const auto& image = pass[attachmentSlots[i]]) key.formats[i] = image->handle.format;
        for (const Entry& entry : entries_)
            if (entry.key == key) return entry.value;

        Pipeline made;
        if (!compile(key, made)) {
            destroy(made);
            return Status{Diagnostic::deviceFailure,
                          "the driver could not create a pipeline: check that output's format can be rendered to"};
        }
        entries_.push_back({key, made});
        return made;
    }

private:
    struct Key {
        Program program;
        EntryPoint entryPoint;
        std::uint32_t features;
        std::array<VkFormat, attachmentSlots.size()> formats;

        friend bool operator==(const Key&, const Key&) = default;
    };
    struct Entry {
        Key key;
        Pipeline value;
    };
    using Stages = std::array<VkPipelineShaderStageCreateInfo, 2>;

    void destroy(const Pipeline& pipeline) const {
        vk_.vkDestroyPipeline(vk_.info.device, pipeline.pipeline, nullptr);
        vk_.vkDestroyRenderPass(vk_.info.device, pipeline.renderPass, nullptr);
    }

    bool loadStage(VkShaderStageFlagBits kind, std::span<const std::uint32_t> code,
                   VkPipelineShaderStageCreateInfo& stage) const {
        auto create = structure<VkShaderModuleCreateInfo>(VK_STRUCTURE_TYPE_SHADER_MODULE_CREATE_INFO);
        create.codeSize = code.size_bytes();
        create.pCode = code.data();
        stage.sType = VK_STRUCTURE_TYPE_PIPELINE_SHADER_STAGE_CREATE_INFO;
        stage.stage = kind;
        stage.pName = "main";
        return vk_.vkCreateShaderModule(vk_.info.device, &create, nullptr, &stage.module) == VK_SUCCESS;
    }

    bool compile(const Key& key, Pipeline& made) const {
        const VkSpecializationMapEntry features{bindings::features, 0, sizeof key.features};
        const VkSpecializationInfo specialization{1, &features, sizeof key.features, &key.features};
        const bool compute = key.entryPoint == EntryPoint::compute;
        Stages stages{};
        stages[0].pSpecializationInfo = &specialization;
        bool ok = loadStage(compute ? VK_SHADER_STAGE_COMPUTE_BIT : VK_SHADER_STAGE_FRAGMENT_BIT,
                            spirv(key.program, key.entryPoint), stages[0]);
        if (ok && compute) {
            auto create = structure<VkComputePipelineCreateInfo>(VK_STRUCTURE_TYPE_COMPUTE_PIPELINE_CREATE_INFO);
            create.stage = stages[0];
            create.layout = layout;
            ok = vk_.vkCreateComputePipelines(vk_.info.device, vk_.info.pipelineCache, 1, &create, nullptr,
                                              &made.pipeline) == VK_SUCCESS;
        } else if (ok) {
            ok = loadStage(VK_SHADER_STAGE_VERTEX_BIT, spirvVertex(), stages[1]) && compileGraphics(key, stages, made);
        }
        for (const auto& stage : stages) vk_.vkDestroyShaderModule(vk_.info.device, stage.module, nullptr);
        return ok;
    }

    /// Every texel of the render area is written, so nothing is loaded; a stencil aspect is kept.
    bool createRenderPass(const Key& key, std::uint32_t& colors, VkRenderPass& renderPass) const {
        std::array<VkAttachmentDescription, attachmentSlots.size()> attachments{};
        std::array<VkAttachmentReference, attachmentSlots.size()> references{};
        VkSubpassDescription subpass{};
        std::uint32_t count = 0;
        for (std::size_t i = 0; i < attachmentSlots.size(); ++i) {
            if (key.formats[i] == VK_FORMAT_UNDEFINED) continue;
            const bool depth = attachmentSlots[i] == Slot::outputDepth;
            VkAttachmentDescription& attachment = attachments[count];
            attachment.format = key.formats[i];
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
        subpass.pColorAttachments = references.data();
        auto create = structure<VkRenderPassCreateInfo>(VK_STRUCTURE_TYPE_RENDER_PASS_CREATE_INFO);
        create.attachmentCount = count;
        create.pAttachments = attachments.data();
        create.subpassCount = 1;
        create.pSubpasses = &subpass;
        return vk_.vkCreateRenderPass(vk_.info.device, &create, nullptr, &renderPass) == VK_SUCCESS;
    }

    bool compileGraphics(const Key& key, const Stages& stages, Pipeline& made) const {
        auto blend =
            structure<VkPipelineColorBlendStateCreateInfo>(VK_STRUCTURE_TYPE_PIPELINE_COLOR_BLEND_STATE_CREATE_INFO);
        if (!createRenderPass(key, blend.attachmentCount, made.renderPass)) return false;
        std::array<VkPipelineColorBlendAttachmentState, 4> targets{};
        for (auto& target : targets) target.colorWriteMask = 0xF;
        blend.pAttachments = targets.data();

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
        constexpr std::array dynamicStates{VK_DYNAMIC_STATE_VIEWPORT, VK_DYNAMIC_STATE_SCISSOR};
        auto dynamic =
            structure<VkPipelineDynamicStateCreateInfo>(VK_STRUCTURE_TYPE_PIPELINE_DYNAMIC_STATE_CREATE_INFO);
        dynamic.dynamicStateCount = 2;
        dynamic.pDynamicStates = dynamicStates.data();

        auto create = structure<VkGraphicsPipelineCreateInfo>(VK_STRUCTURE_TYPE_GRAPHICS_PIPELINE_CREATE_INFO);
        create.stageCount = 2;
        create.pStages = stages.data();
        create.pVertexInputState = &vertices;
        create.pInputAssemblyState = &assembly;
        create.pViewportState = &viewport;
        create.pRasterizationState = &raster;
        create.pMultisampleState = &multisample;
        create.pDepthStencilState = &depth;
        create.pColorBlendState = &blend;
        create.pDynamicState = &dynamic;
        create.layout = layout;
        create.renderPass = made.renderPass;
        return vk_.vkCreateGraphicsPipelines(vk_.info.device, vk_.info.pipelineCache, 1, &create, nullptr,
                                             &made.pipeline) == VK_SUCCESS;
    }

    const Device& vk_;
    std::array<VkSampler, 2> samplers_{};
    std::vector<Entry> entries_;
};

}  // namespace taakit::vulkan::detail
