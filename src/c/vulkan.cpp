#include <taakit/vulkan.hpp>

#include "adapter.hpp"

using namespace taakit;
using namespace taakit::c;

namespace {

using Vulkan = Adapter<vulkan::Resolver, VkFormat>;

vulkan::Allocator allocatorOf(const TaakitVulkanDevice& device) {
    vulkan::Allocator allocator;
    if (device.allocate)
        allocator.allocate = [device](const VkMemoryRequirements& needs, VkMemoryPropertyFlags properties) {
            TaakitVulkanAllocation got{};
            const bool made =
                device.allocate(device.user, needs.size, needs.alignment, needs.memoryTypeBits, properties, &got);
            return made ? std::optional(vulkan::Allocation{got.memory, got.offset, got.mapped, got.user})
                        : std::nullopt;
        };
    if (device.deallocate)
        allocator.free = [device](const vulkan::Allocation& held) {
            const TaakitVulkanAllocation allocation{held.memory, held.offset, held.mapped, held.user};
            device.deallocate(device.user, &allocation);
        };
    return allocator;
}

vulkan::Image imageOf(const TaakitVulkanImage& image) {
    return {image.view,
            static_cast<VkFormat>(image.format),
            fromC(image.size),
            fromC(image.origin),
            std::max(image.samples, 1U),
            image.layout == 0 ? vulkan::Image{}.layout : static_cast<VkImageLayout>(image.layout),
            image.image,
            image.layer};
}

}  // namespace

TaakitStatus taakitCreateVulkanResolver(const TaakitVulkanDevice* device, TaakitResolver** resolver) {
    TAAKIT_REQUIRE_RESULT(resolver);
    TAAKIT_REQUIRE_STRUCT(device);
    return Vulkan::create(resolver, [&] {
        return vulkan::Resolver({device->instance, device->physicalDevice, device->device,
                                 reinterpret_cast<PFN_vkGetInstanceProcAddr>(device->getInstanceProcAddr),
                                 device->pipelineCache, allocatorOf(*device), device->shaderFloat16});
    });
}

TaakitStatus taakitRecordVulkan(TaakitResolver* resolver, VkCommandBuffer commands, const TaakitFrame* frame,
                                const TaakitVulkanImages* images) {
    return Vulkan::record(resolver, frame, images, [&](vulkan::Resolver& with) {
        return with.record(commands, frame->frame, convertEach(*images, imageOf));
    });
}
