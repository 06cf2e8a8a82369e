// What an engine gives the Vulkan back end.
#pragma once

#include <vulkan/vulkan_core.h>

#include <functional>
#include <optional>

#include "../../core/images.hpp"
#include "../../core/pipeline_key.hpp"

namespace taakit::vulkan {

struct Allocation {
    VkDeviceMemory memory = VK_NULL_HANDLE;
    VkDeviceSize offset = 0;
    void* mapped = nullptr;  ///< For host-visible memory: its address at `offset`, valid until it is freed.
    void* user = nullptr;    ///< The engine's own.
};

/// Give both or neither. Without them, each image and buffer gets its own vkAllocateMemory. `prepare` calls neither.
struct Allocator {
    /// Memory with at least `properties`, or nothing. Optimal-tiling images and buffers are both bound to it.
    std::function<std::optional<Allocation>(const VkMemoryRequirements&, VkMemoryPropertyFlags properties)> allocate;
    std::function<void(const Allocation&)> free;
};

/// Vulkan 1.1 or later, and no extension or optional feature is needed. Every handle outlives the resolver.
struct DeviceInfo {
    VkInstance instance = VK_NULL_HANDLE;
    VkPhysicalDevice physicalDevice = VK_NULL_HANDLE;
    VkDevice device = VK_NULL_HANDLE;
    PFN_vkGetInstanceProcAddr getInstanceProcAddr = nullptr;  ///< Every other entry point is loaded through it.
    /// Optional. If `prepare` runs on another thread, it must not have the EXTERNALLY_SYNCHRONIZED flag.
    VkPipelineCache pipelineCache = VK_NULL_HANDLE;
    Allocator allocator{};  ///< Optional.
    /// Whether the device was created with that feature enabled. The resolve then computes in halves, which is faster.
    bool shaderFloat16 = false;
};

/// One of the engine's images. Its view must live until the frame has finished. Leave an optional image as `{}`.
struct Image {
    VkImageView view = VK_NULL_HANDLE;
    VkFormat format = VK_FORMAT_UNDEFINED;  ///< The view's. Needed for `output` and `outputDepth`.
    Size size{};                            ///< Of the whole image, which may be larger than the view's rectangle.
    Offset origin{};                        ///< Of the view's rectangle.
    std::uint32_t samples = 1;
    VkImageLayout layout = VK_IMAGE_LAYOUT_SHADER_READ_ONLY_OPTIMAL;  ///< Of an input.
    VkImage image = VK_NULL_HANDLE;  ///< Optional, with `layer`: reveals an output that is also an input's image.
    std::uint32_t layer = 0;
};

using Images = FrameImages<Image>;
using FrameDescription = taakit::FrameDescription<VkFormat>;

}  // namespace taakit::vulkan
