// The least Vulkan that can stand in for an engine: a device, a command buffer and images that the CPU can reach.
// Nothing here is particular to taakit.
#pragma once

#include <vulkan/vulkan.h>

#include <cstdio>
#include <cstdlib>
#include <deque>

inline void require(VkResult result, const char* what) {
    if (result >= 0) return;
    std::fprintf(stderr, "%s failed with VkResult %d\n", what, result);
    std::exit(EXIT_FAILURE);
}

/// A square image with a mapped buffer of the same texels.
struct Texture {
    VkImage image{};
    VkImageView view{};
    VkBuffer buffer{};
    void* texels{};
    VkBufferImageCopy region{};
    VkDeviceMemory imageMemory{}, bufferMemory{};
};

class Engine {
public:
    VkInstance instance{};
    VkPhysicalDevice physicalDevice{};
    VkDevice device{};
    VkCommandBuffer commands{};

    Engine() {
        const VkApplicationInfo application{.sType = VK_STRUCTURE_TYPE_APPLICATION_INFO,
                                            .apiVersion = VK_API_VERSION_1_1};
        VkInstanceCreateInfo instanceInfo{.sType = VK_STRUCTURE_TYPE_INSTANCE_CREATE_INFO,
                                          .pApplicationInfo = &application};
#ifdef __APPLE__
        // The loader lists MoltenVK only when asked.
        const char* portability = VK_KHR_PORTABILITY_ENUMERATION_EXTENSION_NAME;
        instanceInfo.flags = VK_INSTANCE_CREATE_ENUMERATE_PORTABILITY_BIT_KHR;
        instanceInfo.enabledExtensionCount = 1;
        instanceInfo.ppEnabledExtensionNames = &portability;
#endif
        require(vkCreateInstance(&instanceInfo, nullptr, &instance), "vkCreateInstance");
        uint32_t count = 1;
        require(vkEnumeratePhysicalDevices(instance, &count, &physicalDevice), "vkEnumeratePhysicalDevices");
        if (count == 0) require(VK_ERROR_INITIALIZATION_FAILED, "finding a device");

        VkQueueFamilyProperties families[16];
        count = 16;
        vkGetPhysicalDeviceQueueFamilyProperties(physicalDevice, &count, families);
        uint32_t family = 0;
        while (family + 1 < count && (families[family].queueFlags & VK_QUEUE_COMPUTE_BIT) == 0) ++family;
        const float priority = 1;
        const VkDeviceQueueCreateInfo queueInfo{
            VK_STRUCTURE_TYPE_DEVICE_QUEUE_CREATE_INFO, nullptr, 0, family, 1, &priority};
        const VkDeviceCreateInfo deviceInfo{
            .sType = VK_STRUCTURE_TYPE_DEVICE_CREATE_INFO, .queueCreateInfoCount = 1, .pQueueCreateInfos = &queueInfo};
        require(vkCreateDevice(physicalDevice, &deviceInfo, nullptr, &device), "vkCreateDevice");
        vkGetDeviceQueue(device, family, 0, &queue_);

        const VkCommandPoolCreateInfo poolInfo{VK_STRUCTURE_TYPE_COMMAND_POOL_CREATE_INFO, nullptr,
                                               VK_COMMAND_POOL_CREATE_RESET_COMMAND_BUFFER_BIT, family};
        require(vkCreateCommandPool(device, &poolInfo, nullptr, &pool_), "vkCreateCommandPool");
        const VkCommandBufferAllocateInfo bufferInfo{VK_STRUCTURE_TYPE_COMMAND_BUFFER_ALLOCATE_INFO, nullptr, pool_,
                                                     VK_COMMAND_BUFFER_LEVEL_PRIMARY, 1};
        require(vkAllocateCommandBuffers(device, &bufferInfo, &commands), "vkAllocateCommandBuffers");
    }
    Engine(const Engine&) = delete;
    Engine& operator=(const Engine&) = delete;

    ~Engine() {
        for (const Texture& texture : textures_) {
            vkDestroyImageView(device, texture.view, nullptr);
            vkDestroyImage(device, texture.image, nullptr);
            vkDestroyBuffer(device, texture.buffer, nullptr);
            vkFreeMemory(device, texture.imageMemory, nullptr);
            vkFreeMemory(device, texture.bufferMemory, nullptr);
        }
        vkDestroyCommandPool(device, pool_, nullptr);
        vkDestroyDevice(device, nullptr);
        vkDestroyInstance(instance, nullptr);
    }

    const Texture& makeTexture(uint32_t side, VkFormat format, VkDeviceSize texelBytes, VkImageUsageFlags usage) {
        Texture& texture = textures_.emplace_back();
        texture.region = {.imageSubresource = {VK_IMAGE_ASPECT_COLOR_BIT, 0, 0, 1}, .imageExtent = {side, side, 1}};
        const VkImageCreateInfo imageInfo{
            .sType = VK_STRUCTURE_TYPE_IMAGE_CREATE_INFO,
            .imageType = VK_IMAGE_TYPE_2D,
            .format = format,
            .extent = {side, side, 1},
            .mipLevels = 1,
            .arrayLayers = 1,
            .samples = VK_SAMPLE_COUNT_1_BIT,
            .usage = usage | VK_IMAGE_USAGE_TRANSFER_SRC_BIT | VK_IMAGE_USAGE_TRANSFER_DST_BIT};
        require(vkCreateImage(device, &imageInfo, nullptr, &texture.image), "vkCreateImage");
        VkMemoryRequirements needs{};
        vkGetImageMemoryRequirements(device, texture.image, &needs);
        texture.imageMemory = allocate(needs, VK_MEMORY_PROPERTY_DEVICE_LOCAL_BIT);
        require(vkBindImageMemory(device, texture.image, texture.imageMemory, 0), "vkBindImageMemory");
        const VkImageViewCreateInfo viewInfo{.sType = VK_STRUCTURE_TYPE_IMAGE_VIEW_CREATE_INFO,
                                             .image = texture.image,
                                             .viewType = VK_IMAGE_VIEW_TYPE_2D,
                                             .format = format,
                                             .subresourceRange = {VK_IMAGE_ASPECT_COLOR_BIT, 0, 1, 0, 1}};
        require(vkCreateImageView(device, &viewInfo, nullptr, &texture.view), "vkCreateImageView");

        const VkBufferCreateInfo bufferInfo{
            .sType = VK_STRUCTURE_TYPE_BUFFER_CREATE_INFO,
            .size = texelBytes * side * side,
            .usage = VK_BUFFER_USAGE_TRANSFER_SRC_BIT | VK_BUFFER_USAGE_TRANSFER_DST_BIT};
        require(vkCreateBuffer(device, &bufferInfo, nullptr, &texture.buffer), "vkCreateBuffer");
        vkGetBufferMemoryRequirements(device, texture.buffer, &needs);
        texture.bufferMemory =
            allocate(needs, VK_MEMORY_PROPERTY_HOST_VISIBLE_BIT | VK_MEMORY_PROPERTY_HOST_COHERENT_BIT);
        require(vkBindBufferMemory(device, texture.buffer, texture.bufferMemory, 0), "vkBindBufferMemory");
        require(vkMapMemory(device, texture.bufferMemory, 0, VK_WHOLE_SIZE, 0, &texture.texels), "vkMapMemory");
        return texture;
    }

    void beginFrame() const {
        const VkCommandBufferBeginInfo info{.sType = VK_STRUCTURE_TYPE_COMMAND_BUFFER_BEGIN_INFO};
        require(vkBeginCommandBuffer(commands, &info), "vkBeginCommandBuffer");
    }

    /// Changes the layout, after all earlier work and before all later work.
    void barrier(const Texture& texture, VkImageLayout from, VkImageLayout to) const {
        const VkImageMemoryBarrier barrier{.sType = VK_STRUCTURE_TYPE_IMAGE_MEMORY_BARRIER,
                                           .srcAccessMask = VK_ACCESS_MEMORY_WRITE_BIT,
                                           .dstAccessMask = VK_ACCESS_MEMORY_READ_BIT | VK_ACCESS_MEMORY_WRITE_BIT,
                                           .oldLayout = from,
                                           .newLayout = to,
                                           .image = texture.image,
                                           .subresourceRange = {VK_IMAGE_ASPECT_COLOR_BIT, 0, 1, 0, 1}};
        vkCmdPipelineBarrier(commands, VK_PIPELINE_STAGE_ALL_COMMANDS_BIT, VK_PIPELINE_STAGE_ALL_COMMANDS_BIT, 0, 0,
                             nullptr, 0, nullptr, 1, &barrier);
    }

    /// Leaves the image ready to be sampled.
    void upload(const Texture& texture) const {
        barrier(texture, VK_IMAGE_LAYOUT_UNDEFINED, VK_IMAGE_LAYOUT_GENERAL);
        vkCmdCopyBufferToImage(commands, texture.buffer, texture.image, VK_IMAGE_LAYOUT_GENERAL, 1, &texture.region);
        barrier(texture, VK_IMAGE_LAYOUT_GENERAL, VK_IMAGE_LAYOUT_SHADER_READ_ONLY_OPTIMAL);
    }

    void download(const Texture& texture) const {
        barrier(texture, VK_IMAGE_LAYOUT_GENERAL, VK_IMAGE_LAYOUT_GENERAL);
        vkCmdCopyImageToBuffer(commands, texture.image, VK_IMAGE_LAYOUT_GENERAL, texture.buffer, 1, &texture.region);
        const VkMemoryBarrier toHost{VK_STRUCTURE_TYPE_MEMORY_BARRIER, nullptr, VK_ACCESS_TRANSFER_WRITE_BIT,
                                     VK_ACCESS_HOST_READ_BIT};
        vkCmdPipelineBarrier(commands, VK_PIPELINE_STAGE_TRANSFER_BIT, VK_PIPELINE_STAGE_HOST_BIT, 0, 1, &toHost, 0,
                             nullptr, 0, nullptr);
    }

    void submitAndWait() const {
        require(vkEndCommandBuffer(commands), "vkEndCommandBuffer");
        const VkSubmitInfo info{
            .sType = VK_STRUCTURE_TYPE_SUBMIT_INFO, .commandBufferCount = 1, .pCommandBuffers = &commands};
        require(vkQueueSubmit(queue_, 1, &info, VK_NULL_HANDLE), "vkQueueSubmit");
        require(vkQueueWaitIdle(queue_), "vkQueueWaitIdle");
    }

private:
    [[nodiscard]] VkDeviceMemory allocate(const VkMemoryRequirements& needs, VkMemoryPropertyFlags flags) const {
        VkPhysicalDeviceMemoryProperties memory{};
        vkGetPhysicalDeviceMemoryProperties(physicalDevice, &memory);
        uint32_t type = 0;  // Vulkan guarantees one for each of the two uses above.
        while ((needs.memoryTypeBits >> type & 1) == 0 || (memory.memoryTypes[type].propertyFlags & flags) != flags)
            ++type;
        const VkMemoryAllocateInfo info{VK_STRUCTURE_TYPE_MEMORY_ALLOCATE_INFO, nullptr, needs.size, type};
        VkDeviceMemory allocation{};
        require(vkAllocateMemory(device, &info, nullptr, &allocation), "vkAllocateMemory");
        return allocation;
    }

    VkQueue queue_{};
    VkCommandPool pool_{};
    std::deque<Texture> textures_;
};
