// An image of the resolver's, and its way to memory that the CPU can read.
#pragma once

#include "../../detail/backend.hpp"
#include "device.hpp"

namespace taakit::vulkan::detail {

struct Download {
    ImageDescription description;
    Texture texture;
    Buffer buffer;

    /// Whatever it has made is to be destroyed, even on failure.
    bool create(const Device& vk, const ImageDescription& wanted) {
        description = wanted;
        texture = vk.create(wanted, VK_IMAGE_USAGE_TRANSFER_SRC_BIT).value_or(Texture{});
        const VkDeviceSize bytes = VkDeviceSize{wanted.size.width} * wanted.size.height * bytesPerTexel(wanted.format);
        const auto allocate = [&](VkMemoryPropertyFlags more) {
            return vk.create(buffer, bytes, VK_BUFFER_USAGE_TRANSFER_DST_BIT,
                             VK_MEMORY_PROPERTY_HOST_VISIBLE_BIT | VK_MEMORY_PROPERTY_HOST_COHERENT_BIT | more,
                             wanted.name);
        };
        // The CPU reads uncached memory very slowly, but Vulkan promises no type that is both cached and coherent.
        return texture.view && (allocate(VK_MEMORY_PROPERTY_HOST_CACHED_BIT) || allocate(0));
    }

    /// The pass that wrote the image has left it in the read-only layout, with its writes available.
    void copy(const Device& vk, VkCommandBuffer commands) const {
        auto toSource = structure<VkImageMemoryBarrier>(VK_STRUCTURE_TYPE_IMAGE_MEMORY_BARRIER);
        toSource.dstAccessMask = VK_ACCESS_TRANSFER_READ_BIT;
        toSource.oldLayout = texture.layout;
        toSource.newLayout = VK_IMAGE_LAYOUT_TRANSFER_SRC_OPTIMAL;
        toSource.srcQueueFamilyIndex = toSource.dstQueueFamilyIndex = VK_QUEUE_FAMILY_IGNORED;
        toSource.image = texture.image;
        toSource.subresourceRange = {VK_IMAGE_ASPECT_COLOR_BIT, 0, 1, 0, 1};
        VkBufferImageCopy whole{};
        whole.imageSubresource = {VK_IMAGE_ASPECT_COLOR_BIT, 0, 0, 1};
        whole.imageExtent = {description.size.width, description.size.height, 1};
        // A fence alone does not make the copy visible to the CPU.
        const VkMemoryBarrier toHost{VK_STRUCTURE_TYPE_MEMORY_BARRIER, nullptr, VK_ACCESS_TRANSFER_WRITE_BIT,
                                     VK_ACCESS_HOST_READ_BIT};

        vk.beginLabel(commands, description.name);
        vk.vkCmdPipelineBarrier(commands, stagesOf(description.writtenBy), VK_PIPELINE_STAGE_TRANSFER_BIT, 0, 0,
                                nullptr, 0, nullptr, 1, &toSource);
        vk.vkCmdCopyImageToBuffer(commands, texture.image, toSource.newLayout, buffer.buffer, 1, &whole);
        vk.vkCmdPipelineBarrier(commands, VK_PIPELINE_STAGE_TRANSFER_BIT, VK_PIPELINE_STAGE_HOST_BIT, 0, 1, &toHost, 0,
                                nullptr, 0, nullptr);
        vk.endLabel(commands);
    }

    [[nodiscard]] taakit::detail::Texels texels() const {
        return {buffer.allocation.mapped, std::size_t{description.size.width} * bytesPerTexel(description.format)};
    }
};

}  // namespace taakit::vulkan::detail
