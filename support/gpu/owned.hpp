#pragma once

#include <vulkan/vulkan.h>

#include <utility>

namespace gpu {

/// Throws std::runtime_error, naming `what`, if `result` is an error.
void check(VkResult result, const char* what);

/// Owns one handle of a device, and converts to it.
template <class Handle>
class Owned {
public:
    using Destroy = void(VKAPI_PTR*)(VkDevice, Handle, const VkAllocationCallbacks*);

    Owned() = default;
    Owned(VkDevice device, Handle handle, Destroy destroy) : device_(device), handle_(handle), destroy_(destroy) {}
    Owned(const Owned&) = delete;
    Owned& operator=(const Owned&) = delete;
    Owned(Owned&& other) noexcept { swap(other); }
    Owned& operator=(Owned&& other) noexcept {
        Owned(std::move(other)).swap(*this);
        return *this;
    }
    ~Owned() {
        if (handle_ != VK_NULL_HANDLE) {
            destroy_(device_, handle_, nullptr);
        }
    }

    operator Handle() const { return handle_; }  // NOLINT(google-explicit-constructor)
    /// For Vulkan's pointer-and-count parameters.
    [[nodiscard]] const Handle* address() const { return &handle_; }

private:
    void swap(Owned& other) noexcept {
        std::swap(device_, other.device_);
        std::swap(handle_, other.handle_);
        std::swap(destroy_, other.destroy_);
    }

    VkDevice device_ = VK_NULL_HANDLE;
    Handle handle_ = VK_NULL_HANDLE;
    Destroy destroy_ = nullptr;
};

/// Creates and owns any object of the usual shape: `create(device, vkCreateFence, vkDestroyFence, info)`.
template <class Info, class Handle>
Owned<Handle> create(VkDevice device,
                     VkResult(VKAPI_PTR* make)(VkDevice, const Info*, const VkAllocationCallbacks*, Handle*),
                     typename Owned<Handle>::Destroy destroy, const Info& info) {
    Handle handle = VK_NULL_HANDLE;
    check(make(device, &info, nullptr, &handle), "creating a Vulkan object");
    return {device, handle, destroy};
}

}  // namespace gpu
