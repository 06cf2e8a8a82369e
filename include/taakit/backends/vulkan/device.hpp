// What the Vulkan adapter takes from its host: a device, entry points and, if the host likes, memory.
#pragma once

#include <vulkan/vulkan_core.h>

#include <functional>
#include <optional>
#include <utility>

#include "../../core/status.hpp"
#include "../../history.hpp"

namespace taakit::vulkan {

struct Allocation {
    VkDeviceMemory memory = VK_NULL_HANDLE;
    VkDeviceSize offset = 0;
    void* mapped = nullptr;  ///< For host-visible memory: its address at `offset`, valid until it is freed.
    void* user = nullptr;    ///< The host's own.
};

/// Give both or neither. Without them, each image and buffer gets its own vkAllocateMemory.
struct Allocator {
    /// Memory with at least `properties`, or nothing. Optimal-tiling images and buffers are both bound to it.
    std::function<std::optional<Allocation>(const VkMemoryRequirements&, VkMemoryPropertyFlags properties)> allocate;
    std::function<void(const Allocation&)> free;
};

/// Vulkan 1.1 or later, with no extension or optional feature. Every handle outlives the resolver.
struct DeviceInfo {
    VkInstance instance = VK_NULL_HANDLE;
    VkPhysicalDevice physicalDevice = VK_NULL_HANDLE;
    VkDevice device = VK_NULL_HANDLE;
    PFN_vkGetInstanceProcAddr getInstanceProcAddr = nullptr;  ///< Every other entry point is loaded through it.
    VkPipelineCache pipelineCache = VK_NULL_HANDLE;           ///< Optional.
    Allocator allocator{};                                    ///< Optional.
};

namespace detail {

// clang-format off
#define TAAKIT_VULKAN_FUNCTIONS(X)                                                                                     \
    X(vkAllocateDescriptorSets) X(vkAllocateMemory) X(vkBindBufferMemory) X(vkBindImageMemory)                         \
    X(vkCmdBeginRenderPass) X(vkCmdBindDescriptorSets) X(vkCmdBindPipeline) X(vkCmdDispatch) X(vkCmdDraw)              \
    X(vkCmdEndRenderPass) X(vkCmdPipelineBarrier) X(vkCmdSetScissor) X(vkCmdSetViewport) X(vkCmdUpdateBuffer)          \
    X(vkCreateBuffer) X(vkCreateComputePipelines) X(vkCreateDescriptorPool) X(vkCreateDescriptorSetLayout)             \
    X(vkCreateFramebuffer) X(vkCreateGraphicsPipelines) X(vkCreateImage) X(vkCreateImageView)                          \
    X(vkCreatePipelineLayout) X(vkCreateRenderPass) X(vkCreateSampler) X(vkCreateShaderModule) X(vkDestroyBuffer)      \
    X(vkDestroyDescriptorPool) X(vkDestroyDescriptorSetLayout) X(vkDestroyFramebuffer) X(vkDestroyImage)               \
    X(vkDestroyImageView) X(vkDestroyPipeline) X(vkDestroyPipelineLayout) X(vkDestroyRenderPass) X(vkDestroySampler)   \
    X(vkDestroyShaderModule) X(vkFreeMemory) X(vkGetBufferMemoryRequirements) X(vkGetImageMemoryRequirements)          \
    X(vkMapMemory) X(vkResetDescriptorPool) X(vkUpdateDescriptorSets)
// clang-format on

/// A zeroed Vulkan structure with its type set.
template <class T>
T structure(VkStructureType type) {
    T value{};
    value.sType = type;
    return value;
}

inline constexpr Status outOfMemory{Diagnostic::allocationFailed,
                                    "a Vulkan object could not be created: free memory, or lower the output size"};

/// The planner's handle: one of the host's images, or one of ours.
struct Texture {
    VkImageView view = VK_NULL_HANDLE;
    VkImage image = VK_NULL_HANDLE;
    std::uint32_t layer = 0;
    VkFormat format = VK_FORMAT_UNDEFINED;
    VkImageLayout layout = VK_IMAGE_LAYOUT_SHADER_READ_ONLY_OPTIMAL;
    Allocation allocation;

    /// Whether they are the same texels, as far as can be told.
    friend bool operator==(const Texture& a, const Texture& b) {
        return a.view == b.view || (a.image != VK_NULL_HANDLE && a.image == b.image && a.layer == b.layer);
    }
};

struct Buffer {
    VkBuffer buffer = VK_NULL_HANDLE;
    Allocation allocation;
};

class Device {
public:
#define TAAKIT_DECLARE(name) PFN_##name name = nullptr;
    TAAKIT_VULKAN_FUNCTIONS(TAAKIT_DECLARE)
#undef TAAKIT_DECLARE
    DeviceInfo info;
    VkPhysicalDeviceLimits limits{};

    Status load(DeviceInfo host) {
        info = std::move(host);
        if (!info.instance || !info.physicalDevice || !info.device || !info.getInstanceProcAddr)
            return {Diagnostic::missingEntryPoint,
                    "instance, physicalDevice, device or getInstanceProcAddr is null: give all four in DeviceInfo"};
        if (static_cast<bool>(info.allocator.allocate) != static_cast<bool>(info.allocator.free))
            return {Diagnostic::missingEntryPoint, "allocator has only one of allocate and free: give both or neither"};
        const char* missing = nullptr;
        const auto keep = [&missing]<class F>(F& function, PFN_vkVoidFunction loaded, const char* message) {
            function = reinterpret_cast<F>(loaded);
            if (!loaded && !missing) missing = message;
        };
#define TAAKIT_LOAD_FROM(loader, owner, name) \
    keep(name, loader(owner, #name), #name " is missing: getInstanceProcAddr must serve all of Vulkan 1.1");
#define TAAKIT_LOAD(name) TAAKIT_LOAD_FROM(vkGetDeviceProcAddr, info.device, name)
        PFN_vkGetDeviceProcAddr vkGetDeviceProcAddr = nullptr;
        PFN_vkGetPhysicalDeviceMemoryProperties vkGetPhysicalDeviceMemoryProperties = nullptr;
        PFN_vkGetPhysicalDeviceProperties vkGetPhysicalDeviceProperties = nullptr;
        TAAKIT_LOAD_FROM(info.getInstanceProcAddr, info.instance, vkGetDeviceProcAddr)
        TAAKIT_LOAD_FROM(info.getInstanceProcAddr, info.instance, vkGetPhysicalDeviceMemoryProperties)
        TAAKIT_LOAD_FROM(info.getInstanceProcAddr, info.instance, vkGetPhysicalDeviceProperties)
        if (missing) return {Diagnostic::missingEntryPoint, missing};
        TAAKIT_VULKAN_FUNCTIONS(TAAKIT_LOAD)
#undef TAAKIT_LOAD
#undef TAAKIT_LOAD_FROM
        if (missing) return {Diagnostic::missingEntryPoint, missing};
        vkGetPhysicalDeviceMemoryProperties(info.physicalDevice, &memory_);
        VkPhysicalDeviceProperties described{};
        vkGetPhysicalDeviceProperties(info.physicalDevice, &described);
        limits = described.limits;
        return {};
    }

    [[nodiscard]] std::optional<Texture> createTexture(const ImageDescription& description) const {
        constexpr std::array formats{VK_FORMAT_UNDEFINED, VK_FORMAT_R16G16B16A16_SFLOAT, VK_FORMAT_R8G8B8A8_UNORM,
                                     VK_FORMAT_R32_UINT,  VK_FORMAT_R32_SFLOAT,          VK_FORMAT_R32G32_SFLOAT};
        Texture texture;
        texture.format = formats[static_cast<std::size_t>(description.format)];
        auto image = structure<VkImageCreateInfo>(VK_STRUCTURE_TYPE_IMAGE_CREATE_INFO);
        image.imageType = VK_IMAGE_TYPE_2D;
        image.format = texture.format;
        image.extent = {description.size.width, description.size.height, 1};
        image.mipLevels = image.arrayLayers = 1;
        image.samples = VK_SAMPLE_COUNT_1_BIT;
        image.usage =
            description.writtenBy == Stage::compute ? VK_IMAGE_USAGE_STORAGE_BIT : VK_IMAGE_USAGE_COLOR_ATTACHMENT_BIT;
        image.usage |= VK_IMAGE_USAGE_SAMPLED_BIT;
        if (vkCreateImage(info.device, &image, nullptr, &texture.image) != VK_SUCCESS) return std::nullopt;

        VkMemoryRequirements requirements{};
        vkGetImageMemoryRequirements(info.device, texture.image, &requirements);
        auto view = structure<VkImageViewCreateInfo>(VK_STRUCTURE_TYPE_IMAGE_VIEW_CREATE_INFO);
        view.image = texture.image;
        view.viewType = VK_IMAGE_VIEW_TYPE_2D;
        view.format = texture.format;
        view.subresourceRange = {VK_IMAGE_ASPECT_COLOR_BIT, 0, 1, 0, 1};
        Allocation& memory = texture.allocation;
        if (allocate(requirements, VK_MEMORY_PROPERTY_DEVICE_LOCAL_BIT, memory) &&
            vkBindImageMemory(info.device, texture.image, memory.memory, memory.offset) == VK_SUCCESS &&
            vkCreateImageView(info.device, &view, nullptr, &texture.view) == VK_SUCCESS)
            return texture;
        texture.view = VK_NULL_HANDLE;
        destroy(texture);
        return std::nullopt;
    }

    [[nodiscard]] std::optional<Buffer> createBuffer(VkDeviceSize size, VkBufferUsageFlags usage,
                                                     VkMemoryPropertyFlags properties) const {
        Buffer buffer;
        auto create = structure<VkBufferCreateInfo>(VK_STRUCTURE_TYPE_BUFFER_CREATE_INFO);
        create.size = size;
        create.usage = usage;
        if (vkCreateBuffer(info.device, &create, nullptr, &buffer.buffer) != VK_SUCCESS) return std::nullopt;
        VkMemoryRequirements requirements{};
        vkGetBufferMemoryRequirements(info.device, buffer.buffer, &requirements);
        Allocation& memory = buffer.allocation;
        if (allocate(requirements, properties, memory) &&
            vkBindBufferMemory(info.device, buffer.buffer, memory.memory, memory.offset) == VK_SUCCESS)
            return buffer;
        destroy(buffer);
        return std::nullopt;
    }

    void destroy(const Texture& texture) const {
        vkDestroyImageView(info.device, texture.view, nullptr);
        vkDestroyImage(info.device, texture.image, nullptr);
        release(texture.allocation);
    }

    void destroy(const Buffer& buffer) const {
        vkDestroyBuffer(info.device, buffer.buffer, nullptr);
        release(buffer.allocation);
    }

private:
    /// Whatever it leaves in `allocation` is to be released, even on failure.
    bool allocate(const VkMemoryRequirements& requirements, VkMemoryPropertyFlags properties,
                  Allocation& allocation) const {
        const bool visible = (properties & VK_MEMORY_PROPERTY_HOST_VISIBLE_BIT) != 0;
        if (info.allocator.allocate) {
            allocation = info.allocator.allocate(requirements, properties).value_or(Allocation{});
            return allocation.memory != VK_NULL_HANDLE && (!visible || allocation.mapped);
        }
        // Constants that every thread reads should not have to cross the bus.
        const bool made =
            allocateOwn(requirements, properties | VK_MEMORY_PROPERTY_DEVICE_LOCAL_BIT, allocation.memory) ||
            (visible && allocateOwn(requirements, properties, allocation.memory));
        return made && (!visible || vkMapMemory(info.device, allocation.memory, 0, VK_WHOLE_SIZE, 0,
                                                &allocation.mapped) == VK_SUCCESS);
    }

    bool allocateOwn(const VkMemoryRequirements& requirements, VkMemoryPropertyFlags properties,
                     VkDeviceMemory& made) const {
        auto request = structure<VkMemoryAllocateInfo>(VK_STRUCTURE_TYPE_MEMORY_ALLOCATE_INFO);
        request.allocationSize = requirements.size;
        for (std::uint32_t type = 0; type < memory_.memoryTypeCount; ++type) {
            if ((requirements.memoryTypeBits >> type & 1U) == 0 ||
                (memory_.memoryTypes[type].propertyFlags & properties) != properties)
                continue;
            request.memoryTypeIndex = type;
            VkDeviceMemory memory = VK_NULL_HANDLE;
            if (vkAllocateMemory(info.device, &request, nullptr, &memory) != VK_SUCCESS) continue;
            made = memory;
            return true;
        }
        return false;
    }

    void release(const Allocation& allocation) const {
        if (allocation.memory == VK_NULL_HANDLE) return;
        if (info.allocator.free) {
            info.allocator.free(allocation);
        } else {
            vkFreeMemory(info.device, allocation.memory, nullptr);
        }
    }

    VkPhysicalDeviceMemoryProperties memory_{};
};

#undef TAAKIT_VULKAN_FUNCTIONS

}  // namespace detail
}  // namespace taakit::vulkan
