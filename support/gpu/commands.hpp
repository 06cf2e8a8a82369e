#pragma once

#include "gpu/device.hpp"

namespace gpu {

/// A reusable command buffer with its fence. Keep one for each frame in flight. Its destructor waits.
class Commands {
public:
    explicit Commands(const Device& device);
    Commands(const Commands&) = delete;
    Commands& operator=(const Commands&) = delete;
    Commands(Commands&&) = default;
    Commands& operator=(Commands&&) = delete;
    ~Commands();

    /// Waits for the previous submission, if any, and starts recording afresh.
    VkCommandBuffer begin();
    /// Ends the recording and submits it, without waiting. Either semaphore may be null.
    void submit(VkSemaphore waitFor = VK_NULL_HANDLE, VkSemaphore signal = VK_NULL_HANDLE);
    /// Returns once nothing that this object submitted is still running.
    void wait();

private:
    const Device* device_;
    Owned<VkCommandPool> pool_;
    Owned<VkFence> fence_;
    VkCommandBuffer buffer_ = VK_NULL_HANDLE;
    bool pending_ = false;
};

/// Calls `record(VkCommandBuffer)`, submits the commands and waits for them.
template <class Record>
void run(const Device& device, const Record& record) {
    Commands commands(device);
    record(commands.begin());
    commands.submit();
    commands.wait();
}

/// Orders all earlier work before all later work, the host's reads included.
void fullBarrier(VkCommandBuffer commands);

}  // namespace gpu
