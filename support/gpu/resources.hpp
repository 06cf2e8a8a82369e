#pragma once

#include <cstddef>
#include <cstring>
#include <span>
#include <vector>

#include "gpu/device.hpp"

namespace gpu {

enum class Memory : uint8_t {
    host,    ///< Always mapped and coherent.
    device,  ///< Not mapped: it has no `bytes`.
};

class Buffer {
public:
    Buffer() = default;
    Buffer(const Device& device, size_t size, VkBufferUsageFlags usage, Memory memory = Memory::host);

    [[nodiscard]] VkBuffer handle() const { return buffer_; }
    [[nodiscard]] std::span<std::byte> bytes() const { return bytes_; }
    /// Copies `data` to the start of the buffer; throws if it does not fit.
    void write(std::span<const std::byte> data) const;

private:
    Owned<VkDeviceMemory> memory_;
    Owned<VkBuffer> buffer_;
    std::span<std::byte> bytes_;
};

struct ImageInfo {
    uint32_t width = 0;
    uint32_t height = 0;
    VkFormat format = VK_FORMAT_R16G16B16A16_SFLOAT;
    /// Transfers in both directions are always added.
    VkImageUsageFlags usage = VK_IMAGE_USAGE_SAMPLED_BIT;
    VkSampleCountFlagBits samples = VK_SAMPLE_COUNT_1_BIT;
    uint32_t layers = 1;
    uint32_t mips = 1;
};

/// Reads a program's `--size`: WxH, from 16 to 8192 a side. Throws on anything else.
VkExtent2D parseSizeOption(const std::string& text);

/// One mip level of one layer. Of a depth-stencil image, its depth.
struct Subresource {
    uint32_t layer = 0;
    uint32_t mip = 0;
};

/// A 2D image in device memory. It tracks one layout for all its layers and levels, in the order of recording.
class Image {
public:
    Image() = default;
    Image(const Device& device, const ImageInfo& info);

    [[nodiscard]] VkImage handle() const { return image_; }
    [[nodiscard]] const ImageInfo& info() const { return info_; }
    [[nodiscard]] VkFormat format() const { return info_.format; }
    [[nodiscard]] VkExtent2D extent() const { return {info_.width, info_.height}; }
    /// A 2D view of one layer, with all its levels. Of a depth-stencil image it shows the depth alone, for sampling.
    [[nodiscard]] VkImageView view(uint32_t layer = 0) const { return views_.at(layer); }
    /// Like view(), but with both aspects of a depth-stencil image.
    [[nodiscard]] VkImageView attachmentView(uint32_t layer = 0) const;

    [[nodiscard]] VkImageLayout layout() const { return layout_; }
    /// Records a barrier between all earlier and all later uses, even if the layout stays the same.
    void transition(VkCommandBuffer commands, VkImageLayout layout);
    /// Notes a change of layout made elsewhere, such as by a render pass.
    void assumeLayout(VkImageLayout layout) { layout_ = layout; }

    /// The size of one tightly packed level. A 24-bit depth takes 4 bytes.
    [[nodiscard]] size_t byteSize(uint32_t mip = 0) const;
    /// Records a copy of tightly packed rows, then restores the layout. An image that had none is left in
    /// SHADER_READ_ONLY_OPTIMAL if it can be sampled, otherwise in GENERAL.
    void copyFrom(VkCommandBuffer commands, const Buffer& source, Subresource part = {});
    /// The reverse of copyFrom(). The host may read `target` once the commands have finished.
    void copyTo(VkCommandBuffer commands, const Buffer& target, Subresource part = {});

private:
    [[nodiscard]] VkBufferImageCopy region(const Buffer& buffer, Subresource part) const;
    [[nodiscard]] VkImageLayout restingLayout() const;

    ImageInfo info_;
    Owned<VkDeviceMemory> memory_;
    Owned<VkImage> image_;
    std::vector<Owned<VkImageView>> views_;
    std::vector<Owned<VkImageView>> depthStencilViews_;
    VkImageLayout layout_ = VK_IMAGE_LAYOUT_UNDEFINED;
};

/// Copies exactly `image.byteSize(part.mip)` bytes to the image and waits. Layouts are as for Image::copyFrom().
void uploadBytes(const Device& device, Image& image, std::span<const std::byte> bytes, Subresource part = {});
/// The reverse of uploadBytes().
void downloadBytes(const Device& device, Image& image, std::span<std::byte> bytes, Subresource part = {});

/// uploadBytes() from any contiguous range.
template <class Range>
void upload(const Device& device, Image& image, const Range& texels, Subresource part = {}) {
    uploadBytes(device, image, std::as_bytes(std::span(texels)), part);
}

/// downloadBytes() into a new vector: `download<uint16_t>(device, halfImage)`.
template <class Element>
std::vector<Element> download(const Device& device, Image& image, Subresource part = {}) {
    std::vector<Element> elements(image.byteSize(part.mip) / sizeof(Element));
    downloadBytes(device, image, std::as_writable_bytes(std::span(elements)), part);
    return elements;
}

/// A sampler over all levels. An anisotropy above 1 is limited to what the device has.
Owned<VkSampler> makeSampler(const Device& device, VkFilter filter = VK_FILTER_LINEAR,
                             VkSamplerAddressMode addressMode = VK_SAMPLER_ADDRESS_MODE_CLAMP_TO_EDGE,
                             float anisotropy = 1);

}  // namespace gpu
