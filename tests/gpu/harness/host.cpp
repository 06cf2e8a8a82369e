#include "host.hpp"

#include <glm/gtc/color_space.hpp>
#include <glm/gtc/packing.hpp>
#include <glm/packing.hpp>
#include <stdexcept>
#include <string_view>

namespace harness {
namespace {

/// A texel's bytes are the low ones of the integer.
struct Codec {
    std::uint64_t (*encode)(Color);
    Color (*decode)(std::uint64_t);
};

std::uint32_t low(std::uint64_t bits) { return static_cast<std::uint32_t>(bits); }
Color swapRedAndBlue(Color c) { return {c.b, c.g, c.r, c.a}; }

Codec codecOf(VkFormat format) {
    using Bits = std::uint64_t;
    switch (format) {
        case VK_FORMAT_R16G16B16A16_SFLOAT:
        case VK_FORMAT_R16G16_SFLOAT:
        case VK_FORMAT_R16_SFLOAT:
            return {[](Color c) { return glm::packHalf4x16(c); }, [](Bits b) { return glm::unpackHalf4x16(b); }};
        case VK_FORMAT_R32G32_SFLOAT:
        case VK_FORMAT_D32_SFLOAT:
        case VK_FORMAT_D32_SFLOAT_S8_UINT:
            return {
                [](Color c) {
                    return std::bit_cast<Bits>(std::array{c.x, c.y});
                },
                [](Bits b) { return Color(std::bit_cast<float>(low(b)), std::bit_cast<float>(low(b >> 32U)), 0, 0); }};
        case VK_FORMAT_D24_UNORM_S8_UINT:
            return {[](Color c) { return static_cast<Bits>(std::round(c.x * 16777215.0)); },
                    [](Bits b) { return Color(static_cast<float>(b & 0xFFFFFFU) / 16777215); }};
        case VK_FORMAT_D16_UNORM:
            return {[](Color c) { return glm::packUnorm4x16(c); }, [](Bits b) { return glm::unpackUnorm4x16(b); }};
        case VK_FORMAT_R8G8B8A8_UNORM:
        case VK_FORMAT_R8_UNORM:
            return {[](Color c) { return Bits{glm::packUnorm4x8(c)}; },
                    [](Bits b) { return glm::unpackUnorm4x8(low(b)); }};
        case VK_FORMAT_B8G8R8A8_SRGB:
            return {[](Color c) { return Bits{glm::packUnorm4x8(swapRedAndBlue(glm::convertLinearToSRGB(c)))}; },
                    [](Bits b) { return glm::convertSRGBToLinear(swapRedAndBlue(glm::unpackUnorm4x8(low(b)))); }};
        case VK_FORMAT_A2B10G10R10_UNORM_PACK32:
            return {[](Color c) { return Bits{glm::packUnorm3x10_1x2(c)}; },
                    [](Bits b) { return glm::unpackUnorm3x10_1x2(low(b)); }};
        case VK_FORMAT_B10G11R11_UFLOAT_PACK32:
            return {[](Color c) { return Bits{glm::packF2x11_1x10(glm::vec3(c))}; },
                    [](Bits b) { return Color(glm::unpackF2x11_1x10(low(b)), 1); }};
        default:
            throw std::runtime_error("the harness cannot convert that format");
    }
}

PFN_vkVoidFunction VKAPI_CALL countingDeviceLoader(VkDevice device, const char* name) {
    if (std::string_view(name) != "vkCmdUpdateBuffer") return vkGetDeviceProcAddr(device, name);
    const PFN_vkCmdUpdateBuffer counted = [](auto... arguments) {
        ++Host::bufferUpdates;
        vkCmdUpdateBuffer(arguments...);
    };
    return reinterpret_cast<PFN_vkVoidFunction>(counted);
}

}  // namespace

taakit::vulkan::Allocator Memory::allocator() {
    using taakit::vulkan::Allocation;
    const auto allocate = [this](VkMemoryRequirements needs, VkMemoryPropertyFlags flags) -> std::optional<Allocation> {
        if (allocations >= limit) return std::nullopt;
        ++allocations;
        // A real allocator hands out parts of blocks, so the offset is not 0.
        const VkDeviceSize offset = needs.alignment;
        needs.size = (offset + needs.size + 4095) / 4096 * 4096;
        const bool visible = (flags & VK_MEMORY_PROPERTY_HOST_VISIBLE_BIT) != 0;
        const Block& block = blocks_.emplace_back(Block{device_.allocate(needs, flags), needs.size, visible});
        void* mapped = nullptr;
        if (visible) gpu::check(vkMapMemory(device_, block.memory, offset, VK_WHOLE_SIZE, 0, &mapped), "vkMapMemory");
        fill(block, freshBits);
        return Allocation{block.memory, offset, mapped};
    };
    const auto release = [this](const Allocation& allocation) {
        blocks_.remove_if([&](const Block& block) { return block.memory == allocation.memory; });
    };
    return {allocate, release};
}

void Memory::overwrite(std::uint32_t bits) const {
    for (const Block& block : blocks_) fill(block, bits);
}

void Memory::fill(const Block& block, std::uint32_t bits) const {
    if (block.mapped) return;
    const auto alias = gpu::create(
        device_, vkCreateBuffer, vkDestroyBuffer,
        {.sType = VK_STRUCTURE_TYPE_BUFFER_CREATE_INFO, .size = block.size, .usage = VK_BUFFER_USAGE_TRANSFER_DST_BIT});
    gpu::check(vkBindBufferMemory(device_, alias, block.memory, 0), "vkBindBufferMemory");
    gpu::run(device_, [&](VkCommandBuffer commands) {
        vkCmdFillBuffer(commands, alias, 0, VK_WHOLE_SIZE, bits);
        gpu::fullBarrier(commands);
    });
}

Host::Host() {
    taakit::vulkan::DeviceInfo info = deviceInfo();
    info.getInstanceProcAddr = gpu::loaderWith<countingDeviceLoader>;
    info.allocator = memory.allocator();
    resolver.emplace(info);
}

Host& Host::shared() {
    // Never destroyed: at exit the validation layer's own statics may already be gone.
    static Host* const host = new Host;
    return *host;
}

taakit::vulkan::DeviceInfo Host::deviceInfo() const {
    return {device.instance(), device.physicalDevice(), device, vkGetInstanceProcAddr, {}, {}, device.shaderFloat16()};
}

void Host::requireSilence() const {
    const std::vector<std::string> messages = device.takeMessages();
    if (!messages.empty()) throw std::runtime_error(messages.front());
}

Texture::Texture(const gpu::Device& device, const gpu::ImageInfo& info, Color fill) : image(device, info) {
    for (std::uint32_t layer = 0; layer < info.layers; ++layer) {
        copies_.emplace_back(device, image.byteSize(),
                             VK_BUFFER_USAGE_TRANSFER_SRC_BIT | VK_BUFFER_USAGE_TRANSFER_DST_BIT);
        write(Picture(size(), fill), {}, layer);
        gpu::run(device, [&](VkCommandBuffer commands) { upload(commands, layer); });
    }
}

void Texture::write(const Picture& picture, Offset origin, std::uint32_t layer) {
    if (!size().holds({origin.x + picture.size.width, origin.y + picture.size.height}))
        throw std::runtime_error("the picture does not fit its texture");
    const Codec codec = codecOf(image.format());
    const std::size_t stride = image.byteSize() / size().width / size().height;
    for (std::uint32_t y = 0; y < picture.size.height; ++y) {
        std::byte* row = &copies_[layer].bytes()[(std::size_t{origin.y + y} * size().width + origin.x) * stride];
        for (std::uint32_t x = 0; x < picture.size.width; ++x) {
            const std::uint64_t bits = codec.encode(picture.at(x, y));
            std::memcpy(row + x * stride, &bits, stride);
        }
    }
}

Picture Texture::read(std::uint32_t layer) const {
    const Codec codec = codecOf(image.format());
    Picture picture(size());
    const std::size_t stride = image.byteSize() / picture.texels.size();
    for (std::size_t i = 0; i < picture.texels.size(); ++i) {
        std::uint64_t bits = 0;
        std::memcpy(&bits, &copies_[layer].bytes()[i * stride], stride);
        picture.texels[i] = codec.decode(bits);
    }
    return picture;
}

void Texture::upload(VkCommandBuffer commands, std::uint32_t layer) {
    image.copyFrom(commands, copies_[layer], {.layer = layer});
}

void Texture::download(VkCommandBuffer commands, std::uint32_t layer) {
    image.copyTo(commands, copies_[layer], {.layer = layer});
}

taakit::vulkan::Image Texture::describe(Offset origin, std::uint32_t layer) const {
    return {image.view(layer), image.format(), size(), origin, 1, image.layout(), image.handle(), layer};
}

}  // namespace harness
