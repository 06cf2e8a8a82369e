#include "gpu/graphics.hpp"

#include <array>

#include "gpu/commands.hpp"
#include "gpu/compute.hpp"

namespace gpu {

RenderPass::RenderPass(const Device& device, const std::vector<VkFormat>& colors, VkFormat depth,
                       VkSampleCountFlagBits samples, VkImageLayout finalColorLayout)
    : device_(&device), colorCount_(static_cast<uint32_t>(colors.size())), samples_(samples) {
    std::vector<VkAttachmentDescription> attachments;
    std::vector<VkAttachmentReference> references;
    const auto attach = [&](VkFormat format, VkImageLayout layout, VkImageLayout finalLayout) {
        references.push_back({static_cast<uint32_t>(attachments.size()), layout});
        attachments.push_back({.format = format,
                               .samples = samples,
                               .loadOp = VK_ATTACHMENT_LOAD_OP_CLEAR,
                               .storeOp = VK_ATTACHMENT_STORE_OP_STORE,
                               .stencilLoadOp = VK_ATTACHMENT_LOAD_OP_DONT_CARE,
                               .stencilStoreOp = VK_ATTACHMENT_STORE_OP_DONT_CARE,
                               .initialLayout = finalLayout == layout ? layout : VK_IMAGE_LAYOUT_UNDEFINED,
                               .finalLayout = finalLayout});
    };
    for (const VkFormat format : colors) {
        attach(format, VK_IMAGE_LAYOUT_COLOR_ATTACHMENT_OPTIMAL, finalColorLayout);
    }
    if (depth != VK_FORMAT_UNDEFINED) {
        attach(depth, VK_IMAGE_LAYOUT_DEPTH_STENCIL_ATTACHMENT_OPTIMAL,
               VK_IMAGE_LAYOUT_DEPTH_STENCIL_ATTACHMENT_OPTIMAL);
    }
    const VkSubpassDescription subpass{
        .pipelineBindPoint = VK_PIPELINE_BIND_POINT_GRAPHICS,
        .colorAttachmentCount = colorCount_,
        .pColorAttachments = references.data(),
        .pDepthStencilAttachment = depth != VK_FORMAT_UNDEFINED ? &references.back() : nullptr};
    pass_ = create(device, vkCreateRenderPass, vkDestroyRenderPass,
                   {.sType = VK_STRUCTURE_TYPE_RENDER_PASS_CREATE_INFO,
                    .attachmentCount = static_cast<uint32_t>(attachments.size()),
                    .pAttachments = attachments.data(),
                    .subpassCount = 1,
                    .pSubpasses = &subpass});
}

Owned<VkFramebuffer> RenderPass::makeFramebuffer(const std::vector<VkImageView>& views, VkExtent2D extent) const {
    return create(*device_, vkCreateFramebuffer, vkDestroyFramebuffer,
                  {.sType = VK_STRUCTURE_TYPE_FRAMEBUFFER_CREATE_INFO,
                   .renderPass = pass_,
                   .attachmentCount = static_cast<uint32_t>(views.size()),
                   .pAttachments = views.data(),
                   .width = extent.width,
                   .height = extent.height,
                   .layers = 1});
}

void RenderPass::begin(VkCommandBuffer commands, VkFramebuffer framebuffer, VkExtent2D extent) const {
    const std::vector<VkClearValue> zeros(colorCount_ + 1);
    const VkRenderPassBeginInfo info{.sType = VK_STRUCTURE_TYPE_RENDER_PASS_BEGIN_INFO,
                                     .renderPass = pass_,
                                     .framebuffer = framebuffer,
                                     .renderArea = {{0, 0}, extent},
                                     .clearValueCount = colorCount_ + 1,
                                     .pClearValues = zeros.data()};
    vkCmdBeginRenderPass(commands, &info, VK_SUBPASS_CONTENTS_INLINE);
}

Owned<VkPipeline> RenderPass::makePipeline(const PipelineInfo& info) const {
    const VkSpecializationMapEntry constant{0, 0, sizeof(uint32_t)};
    const VkSpecializationInfo specialization{1, &constant, sizeof(uint32_t), &info.specialization};
    const auto stage = [&](VkShaderStageFlagBits kind, VkShaderModule shader) {
        return VkPipelineShaderStageCreateInfo{.sType = VK_STRUCTURE_TYPE_PIPELINE_SHADER_STAGE_CREATE_INFO,
                                               .stage = kind,
                                               .module = shader,
                                               .pName = "main",
                                               .pSpecializationInfo = &specialization};
    };
    const auto vertexShader = makeShaderModule(*device_, info.vertexShader);
    const auto fragmentShader = makeShaderModule(*device_, info.fragmentShader);
    const std::array stages = {stage(VK_SHADER_STAGE_VERTEX_BIT, vertexShader),
                               stage(VK_SHADER_STAGE_FRAGMENT_BIT, fragmentShader)};

    const VkVertexInputBindingDescription binding{0, info.vertexSize, VK_VERTEX_INPUT_RATE_VERTEX};
    const VkPipelineVertexInputStateCreateInfo vertices{
        .sType = VK_STRUCTURE_TYPE_PIPELINE_VERTEX_INPUT_STATE_CREATE_INFO,
        .vertexBindingDescriptionCount = info.attributes.empty() ? 0U : 1U,
        .pVertexBindingDescriptions = &binding,
        .vertexAttributeDescriptionCount = static_cast<uint32_t>(info.attributes.size()),
        .pVertexAttributeDescriptions = info.attributes.data()};
    const VkPipelineInputAssemblyStateCreateInfo assembly{
        .sType = VK_STRUCTURE_TYPE_PIPELINE_INPUT_ASSEMBLY_STATE_CREATE_INFO,
        .topology = VK_PRIMITIVE_TOPOLOGY_TRIANGLE_LIST};
    const VkPipelineViewportStateCreateInfo viewport{
        .sType = VK_STRUCTURE_TYPE_PIPELINE_VIEWPORT_STATE_CREATE_INFO, .viewportCount = 1, .scissorCount = 1};
    const VkPipelineRasterizationStateCreateInfo rasterization{
        .sType = VK_STRUCTURE_TYPE_PIPELINE_RASTERIZATION_STATE_CREATE_INFO, .lineWidth = 1};
    const VkPipelineMultisampleStateCreateInfo multisample{
        .sType = VK_STRUCTURE_TYPE_PIPELINE_MULTISAMPLE_STATE_CREATE_INFO, .rasterizationSamples = samples_};
    const VkPipelineDepthStencilStateCreateInfo depth{
        .sType = VK_STRUCTURE_TYPE_PIPELINE_DEPTH_STENCIL_STATE_CREATE_INFO,
        .depthTestEnable = VK_TRUE,
        .depthWriteEnable = VK_TRUE,
        .depthCompareOp = VK_COMPARE_OP_GREATER_OR_EQUAL};
    const std::vector<VkPipelineColorBlendAttachmentState> blends(
        colorCount_, {.blendEnable = info.alphaBlend ? VK_TRUE : VK_FALSE,
                      .srcColorBlendFactor = VK_BLEND_FACTOR_SRC_ALPHA,
                      .dstColorBlendFactor = VK_BLEND_FACTOR_ONE_MINUS_SRC_ALPHA,
                      .srcAlphaBlendFactor = VK_BLEND_FACTOR_ONE,
                      .dstAlphaBlendFactor = VK_BLEND_FACTOR_ONE_MINUS_SRC_ALPHA,
                      .colorWriteMask = VK_COLOR_COMPONENT_R_BIT | VK_COLOR_COMPONENT_G_BIT | VK_COLOR_COMPONENT_B_BIT |
                                        VK_COLOR_COMPONENT_A_BIT});
    const VkPipelineColorBlendStateCreateInfo blend{.sType = VK_STRUCTURE_TYPE_PIPELINE_COLOR_BLEND_STATE_CREATE_INFO,
                                                    .attachmentCount = colorCount_,
                                                    .pAttachments = blends.data()};
    const std::array dynamicStates = {VK_DYNAMIC_STATE_VIEWPORT, VK_DYNAMIC_STATE_SCISSOR};
    const VkPipelineDynamicStateCreateInfo dynamic{.sType = VK_STRUCTURE_TYPE_PIPELINE_DYNAMIC_STATE_CREATE_INFO,
                                                   .dynamicStateCount = dynamicStates.size(),
                                                   .pDynamicStates = dynamicStates.data()};
    const VkGraphicsPipelineCreateInfo pipelineInfo{.sType = VK_STRUCTURE_TYPE_GRAPHICS_PIPELINE_CREATE_INFO,
                                                    .stageCount = stages.size(),
                                                    .pStages = stages.data(),
                                                    .pVertexInputState = &vertices,
                                                    .pInputAssemblyState = &assembly,
                                                    .pViewportState = &viewport,
                                                    .pRasterizationState = &rasterization,
                                                    .pMultisampleState = &multisample,
                                                    .pDepthStencilState = &depth,
                                                    .pColorBlendState = &blend,
                                                    .pDynamicState = &dynamic,
                                                    .layout = info.layout,
                                                    .renderPass = pass_};
    VkPipeline pipeline = VK_NULL_HANDLE;
    check(vkCreateGraphicsPipelines(*device_, VK_NULL_HANDLE, 1, &pipelineInfo, nullptr, &pipeline),
          "vkCreateGraphicsPipelines");
    return {*device_, pipeline, vkDestroyPipeline};
}

void setViewport(VkCommandBuffer commands, const VkRect2D& rectangle) {
    const VkViewport viewport{.x = static_cast<float>(rectangle.offset.x),
                              .y = static_cast<float>(rectangle.offset.y),
                              .width = static_cast<float>(rectangle.extent.width),
                              .height = static_cast<float>(rectangle.extent.height),
                              .maxDepth = 1};
    vkCmdSetViewport(commands, 0, 1, &viewport);
    vkCmdSetScissor(commands, 0, 1, &rectangle);
}

void drawEachSample(const Device& device, Image& color, Image& depth, const RenderPass::PipelineInfo& shaders,
                    const std::function<void(VkCommandBuffer)>& bind) {
    const VkSampleCountFlagBits samples = depth.info().samples;
    const RenderPass pass(device, {color.format()}, depth.format(), samples);
    const auto pipeline = pass.makePipeline(shaders);
    const auto framebuffer = pass.makeFramebuffer({color.view(), depth.view()}, depth.extent());
    run(device, [&](VkCommandBuffer commands) {
        color.transition(commands, VK_IMAGE_LAYOUT_COLOR_ATTACHMENT_OPTIMAL);
        depth.transition(commands, VK_IMAGE_LAYOUT_DEPTH_STENCIL_ATTACHMENT_OPTIMAL);
        pass.begin(commands, framebuffer, depth.extent());
        setViewport(commands, {{}, depth.extent()});
        vkCmdBindPipeline(commands, VK_PIPELINE_BIND_POINT_GRAPHICS, pipeline);
        bind(commands);
        vkCmdDraw(commands, 3, static_cast<uint32_t>(samples), 0, 0);
        vkCmdEndRenderPass(commands);
        for (Image* image : {&color, &depth}) image->transition(commands, VK_IMAGE_LAYOUT_SHADER_READ_ONLY_OPTIMAL);
    });
}

}  // namespace gpu
