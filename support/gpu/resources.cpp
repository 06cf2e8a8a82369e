#include "gpu/resources.hpp"

#include <algorithm>
#include <cstdio>
#include <stdexcept>
#include <string>

#include "gpu/commands.hpp"

namespace gpu {
namespace {

VkImageAspectFlags allAspects(VkFormat format) {
    switch (format) {
        case VK_FORMAT_D16_UNORM:
        case VK_FORMAT_X8_D24_UNORM_PACK32:
        case VK_FORMAT_D32_SFLOAT:
            return VK_IMAGE_ASPECT_DEPTH_BIT;
        case VK_FORMAT_D16_UNORM_S8_UINT:
        case VK_FORMAT_D24_UNORM_S8_UINT:
        case VK_FORMAT_D32_SFLOAT_S8_UINT:
            return VK_IMAGE_ASPECT_DEPTH_BIT | VK_IMAGE_ASPECT_STENCIL_BIT;
        default:
            return VK_IMAGE_ASPECT_COLOR_BIT;
    }
}

VkImageAspectFlags mainAspect(VkFormat format) {
    return allAspects(format) & ~VkImageAspectFlags{VK_IMAGE_ASPECT_STENCIL_BIT};
}

size_t texelSize(VkFormat format) {
    struct Run {
        VkFormat first;
        VkFormat last;
        size_t bytes;
    };
    for (const Run run :
         {Run{VK_FORMAT_R8_UNORM, VK_FORMAT_R8_SRGB, 1}, Run{VK_FORMAT_R8G8_UNORM, VK_FORMAT_R8G8_SRGB, 2},
          Run{VK_FORMAT_R8G8B8A8_UNORM, VK_FORMAT_A2B10G10R10_SINT_PACK32, 4},
          Run{VK_FORMAT_R16_UNORM, VK_FORMAT_R16_SFLOAT, 2}, Run{VK_FORMAT_R16G16_UNORM, VK_FORMAT_R16G16_SFLOAT, 4},
          Run{VK_FORMAT_R16G16B16A16_UNORM, VK_FORMAT_R16G16B16A16_SFLOAT, 8},
          Run{VK_FORMAT_R32_UINT, VK_FORMAT_R32_SFLOAT, 4}, Run{VK_FORMAT_R32G32_UINT, VK_FORMAT_R32G32_SFLOAT, 8},
          Run{VK_FORMAT_R32G32B32A32_UINT, VK_FORMAT_R32G32B32A32_SFLOAT, 16},
          Run{VK_FORMAT_B10G11R11_UFLOAT_PACK32, VK_FORMAT_E5B9G9R9_UFLOAT_PACK32, 4},
          Run{VK_FORMAT_D16_UNORM, VK_FORMAT_D16_UNORM, 2}, Run{VK_FORMAT_X8_D24_UNORM_PACK32, VK_FORMAT_D32_SFLOAT, 4},
          Run{VK_FORMAT_D16_UNORM_S8_UINT, VK_FORMAT_D16_UNORM_S8_UINT, 2},
          Run{VK_FORMAT_D24_UNORM_S8_UINT, VK_FORMAT_D32_SFLOAT_S8_UINT, 4}}) {
        if (format >= run.first && format <= run.last) {
            return run.bytes;
        }
    }
    throw std::runtime_error("cannot copy texels of VkFormat " + std::to_string(format));
}

uint32_t levelSize(uint32_t size, uint32_t mip) { return std::max(size >> mip, 1U); }

void requireSize(size_t given, size_t needed) {
    if (given != needed) {
        throw std::runtime_error("the image holds " + std::to_string(needed) + " bytes, not " + std::to_string(given));
    }
}

}  // namespace

Buffer::Buffer(const Device& device, size_t size, VkBufferUsageFlags usage, Memory memory)
    : buffer_(create(device, vkCreateBuffer, vkDestroyBuffer,
                     {.sType = VK_STRUCTURE_TYPE_BUFFER_CREATE_INFO, .size = size, .usage = usage})) {
    VkMemoryRequirements requirements;
    vkGetBufferMemoryRequirements(device, buffer_, &requirements);
    if (memory == Memory::device) {
        memory_ = device.allocate(requirements, VK_MEMORY_PROPERTY_DEVICE_LOCAL_BIT);
        check(vkBindBufferMemory(device, buffer_, memory_, 0), "vkBindBufferMemory");
        return;
    }
    // Uncached memory is very slow for the host to read.
    const bool readBack = (usage & VK_BUFFER_USAGE_TRANSFER_DST_BIT) != 0;
    memory_ = device.allocate(requirements, VK_MEMORY_PROPERTY_HOST_VISIBLE_BIT | VK_MEMORY_PROPERTY_HOST_COHERENT_BIT,
                              readBack ? VkMemoryPropertyFlags{VK_MEMORY_PROPERTY_HOST_CACHED_BIT} : 0);
    check(vkBindBufferMemory(device, buffer_, memory_, 0), "vkBindBufferMemory");
    void* mapped = nullptr;
    check(vkMapMemory(device, memory_, 0, VK_WHOLE_SIZE, 0, &mapped), "vkMapMemory");
    bytes_ = {static_cast<std::byte*>(mapped), size};
}

void Buffer::write(std::span<const std::byte> data) const {
    if (data.size() > bytes_.size()) {
        throw std::runtime_error("the data is larger than its buffer");
    }
    std::memcpy(bytes_.data(), data.data(), data.size());
}

Image::Image(const Device& device, const ImageInfo& info) : info_(info) {
    const uint32_t limit = device.properties().limits.maxImageDimension2D;
    if (std::min(info.width, info.height) == 0 || std::max(info.width, info.height) > limit) {
        throw std::runtime_error("cannot make a " + std::to_string(info.width) + "x" + std::to_string(info.height) +
                                 " image: " + device.name() + " takes 1 to " + std::to_string(limit) + " a side");
    }
    image_ = create(device, vkCreateImage, vkDestroyImage,
                    {.sType = VK_STRUCTURE_TYPE_IMAGE_CREATE_INFO,
                     .imageType = VK_IMAGE_TYPE_2D,
                     .format = info.format,
                     .extent = {info.width, info.height, 1},
                     .mipLevels = info.mips,
                     .arrayLayers = info.layers,
                     .samples = info.samples,
                     .usage = info.usage | VK_IMAGE_USAGE_TRANSFER_SRC_BIT | VK_IMAGE_USAGE_TRANSFER_DST_BIT});
    VkMemoryRequirements requirements;
    vkGetImageMemoryRequirements(device, image_, &requirements);
    memory_ = device.allocate(requirements, 0, VK_MEMORY_PROPERTY_DEVICE_LOCAL_BIT);
    check(vkBindImageMemory(device, image_, memory_, 0), "vkBindImageMemory");

    const auto makeView = [&](uint32_t layer, VkImageAspectFlags aspects) {
        return create(device, vkCreateImageView, vkDestroyImageView,
                      {.sType = VK_STRUCTURE_TYPE_IMAGE_VIEW_CREATE_INFO,
                       .image = image_,
                       .viewType = VK_IMAGE_VIEW_TYPE_2D,
                       .format = info.format,
                       .subresourceRange = {aspects, 0, info.mips, layer, 1}});
    };
    for (uint32_t layer = 0; layer < info.layers; ++layer) {
        views_.push_back(makeView(layer, mainAspect(info.format)));
        if (allAspects(info.format) != mainAspect(info.format)) {
            depthStencilViews_.push_back(makeView(layer, allAspects(info.format)));
        }
    }
}

VkImageView Image::attachmentView(uint32_t layer) const {
    return (depthStencilViews_.empty() ? views_ : depthStencilViews_).at(layer);
}

void Image::transition(VkCommandBuffer commands, VkImageLayout layout) {
    const VkImageMemoryBarrier barrier{.sType = VK_STRUCTURE_TYPE_IMAGE_MEMORY_BARRIER,
                                       .srcAccessMask = VK_ACCESS_MEMORY_WRITE_BIT,
                                       .dstAccessMask = VK_ACCESS_MEMORY_READ_BIT | VK_ACCESS_MEMORY_WRITE_BIT,
                                       .oldLayout = std::exchange(layout_, layout),
                                       .newLayout = layout,
                                       .srcQueueFamilyIndex = VK_QUEUE_FAMILY_IGNORED,
                                       .dstQueueFamilyIndex = VK_QUEUE_FAMILY_IGNORED,
                                       .image = image_,
                                       .subresourceRange = {allAspects(info_.format), 0, info_.mips, 0, info_.layers}};
    vkCmdPipelineBarrier(commands, VK_PIPELINE_STAGE_ALL_COMMANDS_BIT, VK_PIPELINE_STAGE_ALL_COMMANDS_BIT, 0, 0,
                         nullptr, 0, nullptr, 1, &barrier);
}

size_t Image::byteSize(uint32_t mip) const {
    return texelSize(info_.format) * levelSize(info_.width, mip) * levelSize(info_.height, mip);
}

VkBufferImageCopy Image::region(const Buffer& buffer, Subresource part) const {
    if (buffer.bytes().size() < byteSize(part.mip)) {
        throw std::runtime_error("the buffer is smaller than the image");
    }
    return {.imageSubresource = {mainAspect(info_.format), part.mip, part.layer, 1},
            .imageExtent = {levelSize(info_.width, part.mip), levelSize(info_.height, part.mip), 1}};
}

VkImageLayout Image::restingLayout() const {
    if (layout_ != VK_IMAGE_LAYOUT_UNDEFINED) {
        return layout_;
    }
    return (info_.usage & VK_IMAGE_USAGE_SAMPLED_BIT) != 0 ? VK_IMAGE_LAYOUT_SHADER_READ_ONLY_OPTIMAL
                                                           : VK_IMAGE_LAYOUT_GENERAL;
}

void Image::copyFrom(VkCommandBuffer commands, const Buffer& source, Subresource part) {
    const VkBufferImageCopy copy = region(source, part);
    const VkImageLayout resting = restingLayout();
    transition(commands, VK_IMAGE_LAYOUT_TRANSFER_DST_OPTIMAL);
    vkCmdCopyBufferToImage(commands, source.handle(), image_, layout_, 1, &copy);
    transition(commands, resting);
}

void Image::copyTo(VkCommandBuffer commands, const Buffer& target, Subresource part) {
    const VkBufferImageCopy copy = region(target, part);
    const VkImageLayout resting = restingLayout();
    transition(commands, VK_IMAGE_LAYOUT_TRANSFER_SRC_OPTIMAL);
    vkCmdCopyImageToBuffer(commands, image_, layout_, target.handle(), 1, &copy);
    transition(commands, resting);
    fullBarrier(commands);
}

void uploadBytes(const Device& device, Image& image, std::span<const std::byte> bytes, Subresource part) {
    requireSize(bytes.size(), image.byteSize(part.mip));
    const Buffer staging(device, bytes.size(), VK_BUFFER_USAGE_TRANSFER_SRC_BIT);
    staging.write(bytes);
    run(device, [&](VkCommandBuffer commands) { image.copyFrom(commands, staging, part); });
}

void downloadBytes(const Device& device, Image& image, std::span<std::byte> bytes, Subresource part) {
    requireSize(bytes.size(), image.byteSize(part.mip));
    const Buffer staging(device, bytes.size(), VK_BUFFER_USAGE_TRANSFER_DST_BIT);
    run(device, [&](VkCommandBuffer commands) { image.copyTo(commands, staging, part); });
    std::memcpy(bytes.data(), staging.bytes().data(), bytes.size());
}

Owned<VkSampler> makeSampler(const Device& device, VkFilter filter, VkSamplerAddressMode addressMode,
                             float anisotropy) {
    return create(
        device, vkCreateSampler, vkDestroySampler,
        {.sType = VK_STRUCTURE_TYPE_SAMPLER_CREATE_INFO,
         .magFilter = filter,
         .minFilter = filter,
         .mipmapMode = filter == VK_FILTER_LINEAR ? VK_SAMPLER_MIPMAP_MODE_LINEAR : VK_SAMPLER_MIPMAP_MODE_NEAREST,
         .addressModeU = addressMode,
         .addressModeV = addressMode,
         .addressModeW = addressMode,
         .anisotropyEnable = anisotropy > 1 ? device.features().samplerAnisotropy : VK_FALSE,
         .maxAnisotropy = std::min(anisotropy, device.properties().limits.maxSamplerAnisotropy),
         .maxLod = VK_LOD_CLAMP_NONE});
}

VkExtent2D parseSizeOption(const std::string& text) {
    VkExtent2D size{};
    char rest = 0;
    if (std::sscanf(text.c_str(), "%5ux%5u%c", &size.width, &size.height, &rest) != 2 ||
        std::min(size.width, size.height) < 16 || std::max(size.width, size.height) > 8192) {
        throw std::runtime_error("--size: give WxH, such as 640x360, with 16 to 8192 a side, not " + text);
    }
    return size;
}

}  // namespace gpu
