#include "gpu/commands.hpp"

namespace gpu {

Commands::Commands(const Device& device)
    : device_(&device),
      pool_(create(device, vkCreateCommandPool, vkDestroyCommandPool,
                   {.sType = VK_STRUCTURE_TYPE_COMMAND_POOL_CREATE_INFO, .queueFamilyIndex = device.queueFamily()})),
      fence_(create(device, vkCreateFence, vkDestroyFence, {.sType = VK_STRUCTURE_TYPE_FENCE_CREATE_INFO})) {
    const VkCommandBufferAllocateInfo info{.sType = VK_STRUCTURE_TYPE_COMMAND_BUFFER_ALLOCATE_INFO,
                                           .commandPool = pool_,
                                           .level = VK_COMMAND_BUFFER_LEVEL_PRIMARY,
                                           .commandBufferCount = 1};
    check(vkAllocateCommandBuffers(device, &info, &buffer_), "vkAllocateCommandBuffers");
}

Commands::~Commands() {
    if (pending_ && fence_ != VK_NULL_HANDLE) {
        vkWaitForFences(*device_, 1, fence_.address(), VK_TRUE, UINT64_MAX);
    }
}

VkCommandBuffer Commands::begin() {
    wait();
    check(vkResetCommandPool(*device_, pool_, 0), "vkResetCommandPool");
    const VkCommandBufferBeginInfo info{.sType = VK_STRUCTURE_TYPE_COMMAND_BUFFER_BEGIN_INFO,
                                        .flags = VK_COMMAND_BUFFER_USAGE_ONE_TIME_SUBMIT_BIT};
    check(vkBeginCommandBuffer(buffer_, &info), "vkBeginCommandBuffer");
    return buffer_;
}

void Commands::submit(VkSemaphore waitFor, VkSemaphore signal) {
    check(vkEndCommandBuffer(buffer_), "vkEndCommandBuffer");
    const VkPipelineStageFlags waitStage = VK_PIPELINE_STAGE_ALL_COMMANDS_BIT;
    const VkSubmitInfo info{.sType = VK_STRUCTURE_TYPE_SUBMIT_INFO,
                            .waitSemaphoreCount = waitFor != VK_NULL_HANDLE ? 1U : 0U,
                            .pWaitSemaphores = &waitFor,
                            .pWaitDstStageMask = &waitStage,
                            .commandBufferCount = 1,
                            .pCommandBuffers = &buffer_,
                            .signalSemaphoreCount = signal != VK_NULL_HANDLE ? 1U : 0U,
                            .pSignalSemaphores = &signal};
    check(vkQueueSubmit(device_->queue(), 1, &info, fence_), "vkQueueSubmit");
    pending_ = true;
}

void Commands::wait() {
    if (std::exchange(pending_, false)) {
        check(vkWaitForFences(*device_, 1, fence_.address(), VK_TRUE, UINT64_MAX), "vkWaitForFences");
        check(vkResetFences(*device_, 1, fence_.address()), "vkResetFences");
    }
}

void fullBarrier(VkCommandBuffer commands) {
    const VkMemoryBarrier barrier{
        .sType = VK_STRUCTURE_TYPE_MEMORY_BARRIER,
        .srcAccessMask = VK_ACCESS_MEMORY_WRITE_BIT,
        .dstAccessMask = VK_ACCESS_MEMORY_READ_BIT | VK_ACCESS_MEMORY_WRITE_BIT | VK_ACCESS_HOST_READ_BIT};
    vkCmdPipelineBarrier(commands, VK_PIPELINE_STAGE_ALL_COMMANDS_BIT,
                         VK_PIPELINE_STAGE_ALL_COMMANDS_BIT | VK_PIPELINE_STAGE_HOST_BIT, 0, 1, &barrier, 0, nullptr, 0,
                         nullptr);
}

}  // namespace gpu
