// The engine's Vulkan device: its entry points, the images and buffers made on it, and their names for debuggers.
#pragma once

#include <bit>
#include <optional>

#include "../../core/status.hpp"
#include "types.hpp"

namespace taakit::vulkan::detail {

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
    X(vkMapMemory) X(vkResetDescriptorPool) X(vkUpdateDescriptorSets) X(vkCmdCopyImageToBuffer)
// clang-format on

/// A zeroed Vulkan structure with its type set.
template <class T>
T structure(VkStructureType type) {
    T value{};
    value.sType = type;
    return value;
}

/// A call that fails leaves its output undefined, so this makes the handle safe to destroy.
template <class Handle>
bool succeeded(VkResult result, Handle& made) {
    if (result != VK_SUCCESS) made = VK_NULL_HANDLE;
    return result == VK_SUCCESS;
}

inline VkFormat toVkFormat(Format format) {
    constexpr VkFormat formats[]{VK_FORMAT_UNDEFINED,          VK_FORMAT_R16G16B16A16_SFLOAT, VK_FORMAT_R8G8B8A8_UNORM,
                                 VK_FORMAT_R32_UINT,           VK_FORMAT_R32_SFLOAT,          VK_FORMAT_R32G32_SFLOAT,
                                 VK_FORMAT_R32G32B32A32_SFLOAT};
    return formats[static_cast<std::size_t>(format)];
}

/// Where a pass reads and writes.
inline VkPipelineStageFlags stagesOf(Stage stage) {
    if (stage == Stage::compute) return VK_PIPELINE_STAGE_COMPUTE_SHADER_BIT;
    return VK_PIPELINE_STAGE_FRAGMENT_SHADER_BIT | VK_PIPELINE_STAGE_COLOR_ATTACHMENT_OUTPUT_BIT;
}

inline constexpr Status outOfMemory{Diagnostic::allocationFailed,
                                    "a Vulkan object could not be created: free memory, or lower the output size"};

/// One of the engine's images, or one of ours.
struct Texture {
    VkImageView view = VK_NULL_HANDLE;
    VkImage image = VK_NULL_HANDLE;
    std::uint32_t layer = 0;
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

    Status load(const DeviceInfo& given) {
        info = given;
        if (!info.instance || !info.physicalDevice || !info.device)
            return {Diagnostic::deviceFailure,
                    "instance, physicalDevice or device is null: give all three in DeviceInfo"};
        if (!info.getInstanceProcAddr)
            return {Diagnostic::missingEntryPoint,
                    "getInstanceProcAddr is null: give the engine's vkGetInstanceProcAddr"};
        if (static_cast<bool>(info.allocator.allocate) != static_cast<bool>(info.allocator.free))
            return {Diagnostic::missingEntryPoint, "allocator has only one of allocate and free: give both or neither"};
        const char* missing = nullptr;
#define TAAKIT_LOAD_FROM(loader, owner, name)       \
    (name) = reinterpret_cast<PFN_##name>(required( \
        loader(owner, #name), #name " is missing: getInstanceProcAddr must serve all of Vulkan 1.1", missing));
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
        loadDebugUtils();
        vkGetPhysicalDeviceMemoryProperties(info.physicalDevice, &memory_);
        VkPhysicalDeviceProperties described{};
        vkGetPhysicalDeviceProperties(info.physicalDevice, &described);
        limits = described.limits;
        return {};
    }

    void beginLabel(VkCommandBuffer commands, const char* text) const {
        const VkDebugUtilsLabelEXT label{VK_STRUCTURE_TYPE_DEBUG_UTILS_LABEL_EXT, nullptr, text, {}};
        if (beginLabel_ && endLabel_) beginLabel_(commands, &label);
    }

    void endLabel(VkCommandBuffer commands) const {
        if (beginLabel_ && endLabel_) endLabel_(commands);
    }

    template <class Handle>
    void setName(VkObjectType type, Handle object, const char* name) const {
        const VkDebugUtilsObjectNameInfoEXT named{VK_STRUCTURE_TYPE_DEBUG_UTILS_OBJECT_NAME_INFO_EXT, nullptr, type,
                                                  std::bit_cast<std::uint64_t>(object), name};
        if (setName_) setName_(info.device, &named);
    }

    [[nodiscard]] std::optional<Texture> create(const ImageDescription& description,
                                                VkImageUsageFlags usage = 0) const {
        Texture texture;
        auto image = structure<VkImageCreateInfo>(VK_STRUCTURE_TYPE_IMAGE_CREATE_INFO);
        image.imageType = VK_IMAGE_TYPE_2D;
        image.format = toVkFormat(description.format);
        image.extent = {description.size.width, description.size.height, 1};
        image.mipLevels = image.arrayLayers = 1;
        image.samples = VK_SAMPLE_COUNT_1_BIT;
        image.usage =
            description.writtenBy == Stage::compute ? VK_IMAGE_USAGE_STORAGE_BIT : VK_IMAGE_USAGE_COLOR_ATTACHMENT_BIT;
        image.usage |= VK_IMAGE_USAGE_SAMPLED_BIT | usage;
        if (vkCreateImage(info.device, &image, nullptr, &texture.image) != VK_SUCCESS) return std::nullopt;

        VkMemoryRequirements requirements{};
        vkGetImageMemoryRequirements(info.device, texture.image, &requirements);
        auto view = structure<VkImageViewCreateInfo>(VK_STRUCTURE_TYPE_IMAGE_VIEW_CREATE_INFO);
        view.image = texture.image;
        view.viewType = VK_IMAGE_VIEW_TYPE_2D;
        view.format = image.format;
        view.subresourceRange = {VK_IMAGE_ASPECT_COLOR_BIT, 0, 1, 0, 1};
        Allocation& memory = texture.allocation;
        if (allocate(requirements, VK_MEMORY_PROPERTY_DEVICE_LOCAL_BIT, memory) &&
            vkBindImageMemory(info.device, texture.image, memory.memory, memory.offset) == VK_SUCCESS &&
            succeeded(vkCreateImageView(info.device, &view, nullptr, &texture.view), texture.view)) {
            setName(VK_OBJECT_TYPE_IMAGE, texture.image, description.name);
            setName(VK_OBJECT_TYPE_IMAGE_VIEW, texture.view, description.name);
            return texture;
        }
        destroy(texture);
        return std::nullopt;
    }

    /// On failure, `made` is unchanged.
    bool create(Buffer& made, VkDeviceSize size, VkBufferUsageFlags usage, VkMemoryPropertyFlags properties,
                const char* name) const {
        Buffer buffer;
        auto create = structure<VkBufferCreateInfo>(VK_STRUCTURE_TYPE_BUFFER_CREATE_INFO);
        create.size = size;
        create.usage = usage;
        if (vkCreateBuffer(info.device, &create, nullptr, &buffer.buffer) != VK_SUCCESS) return false;
        VkMemoryRequirements requirements{};
        vkGetBufferMemoryRequirements(info.device, buffer.buffer, &requirements);
        Allocation& memory = buffer.allocation;
        if (allocate(requirements, properties, memory) &&
            vkBindBufferMemory(info.device, buffer.buffer, memory.memory, memory.offset) == VK_SUCCESS) {
            setName(VK_OBJECT_TYPE_BUFFER, buffer.buffer, name);
            made = buffer;
            return true;
        }
        destroy(buffer);
        return false;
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
    static PFN_vkVoidFunction required(PFN_vkVoidFunction loaded, const char* complaint, const char*& firstComplaint) {
        if (!loaded && !firstComplaint) firstComplaint = complaint;
        return loaded;
    }

    /// Vulkan gives null for the commands of an instance extension that the engine has not enabled.
    void loadDebugUtils() {
        const auto find = [this](const char* name) { return info.getInstanceProcAddr(info.instance, name); };
        beginLabel_ = reinterpret_cast<PFN_vkCmdBeginDebugUtilsLabelEXT>(find("vkCmdBeginDebugUtilsLabelEXT"));
        endLabel_ = reinterpret_cast<PFN_vkCmdEndDebugUtilsLabelEXT>(find("vkCmdEndDebugUtilsLabelEXT"));
        setName_ = reinterpret_cast<PFN_vkSetDebugUtilsObjectNameEXT>(find("vkSetDebugUtilsObjectNameEXT"));
    }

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
    PFN_vkCmdBeginDebugUtilsLabelEXT beginLabel_ = nullptr;
    PFN_vkCmdEndDebugUtilsLabelEXT endLabel_ = nullptr;
    PFN_vkSetDebugUtilsObjectNameEXT setName_ = nullptr;
};

#undef TAAKIT_VULKAN_FUNCTIONS

}  // namespace taakit::vulkan::detail
