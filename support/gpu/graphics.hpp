#pragma once

#include <functional>
#include <span>
#include <vector>

#include "gpu/resources.hpp"

namespace gpu {

/// A render pass of one subpass that clears all its attachments to zero. They stay in their attachment layouts, unless
/// a final layout is given for colour.
class RenderPass {
public:
    RenderPass(const Device& device, const std::vector<VkFormat>& colors, VkFormat depth = VK_FORMAT_UNDEFINED,
               VkSampleCountFlagBits samples = VK_SAMPLE_COUNT_1_BIT,
               VkImageLayout finalColorLayout = VK_IMAGE_LAYOUT_COLOR_ATTACHMENT_OPTIMAL);

    /// The views are the colours in order, then the depth.
    [[nodiscard]] Owned<VkFramebuffer> makeFramebuffer(const std::vector<VkImageView>& views, VkExtent2D extent) const;
    void begin(VkCommandBuffer commands, VkFramebuffer framebuffer, VkExtent2D extent) const;

    struct PipelineInfo {
        VkPipelineLayout layout = VK_NULL_HANDLE;
        std::span<const uint32_t> vertexShader;
        std::span<const uint32_t> fragmentShader;
        uint32_t vertexSize = 0;
        std::vector<VkVertexInputAttributeDescription> attributes;
        /// The value of specialisation constant 0 in both stages.
        uint32_t specialization = 0;
        bool alphaBlend = false;
    };
    /// Triangles with no culling, a reversed depth test, and a dynamic viewport and scissor.
    [[nodiscard]] Owned<VkPipeline> makePipeline(const PipelineInfo& info) const;

private:
    const Device* device_;
    uint32_t colorCount_;
    VkSampleCountFlagBits samples_;
    Owned<VkRenderPass> pass_;
};

/// Sets the viewport and the scissor.
void setViewport(VkCommandBuffer commands, const VkRect2D& rectangle);

/// Draws one instance of three vertices for each sample of the two images, and waits. `bind` gives the shaders their
/// resources. Both images are left in SHADER_READ_ONLY_OPTIMAL.
void drawEachSample(const Device& device, Image& color, Image& depth, const RenderPass::PipelineInfo& shaders,
                    const std::function<void(VkCommandBuffer)>& bind);

}  // namespace gpu
