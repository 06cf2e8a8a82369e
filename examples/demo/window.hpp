#pragma once

#include <functional>
#include <glm/vec2.hpp>
#include <memory>
#include <optional>

#include "gpu/commands.hpp"
#include "gpu/graphics.hpp"

struct GLFWwindow;

namespace demo {

/// A GLFW window with its Vulkan device and swapchain. There may be one at a time.
class Window {
public:
    Window(glm::uvec2 size, gpu::DeviceOptions options);

    [[nodiscard]] GLFWwindow* handle() const { return window_.get(); }
    [[nodiscard]] const gpu::Device& device() const { return device_; }
    [[nodiscard]] const gpu::RenderPass& pass() const { return pass_; }

    /// Handles events, and sleeps while minimised. Returns the next frame's size in pixels, or nothing once closed.
    std::optional<glm::uvec2> nextFrame();
    /// Calls `record` inside pass(), shows the result and waits for the GPU. A frame that a resize overtook is dropped.
    void present(const std::function<void(VkCommandBuffer)>& record);

private:
    struct Close {
        void operator()(GLFWwindow* window) const;
    };
    /// Destroys the surface, after the swapchain and before the instance.
    struct Surface {
        Surface(const gpu::Device& device, GLFWwindow* window);
        Surface(const Surface&) = delete;
        Surface& operator=(const Surface&) = delete;
        ~Surface();

        VkInstance instance;
        VkSurfaceKHR handle = VK_NULL_HANDLE;
    };
    struct Target {
        gpu::Owned<VkImageView> view;
        gpu::Owned<VkFramebuffer> framebuffer;
        gpu::Owned<VkSemaphore> drawn;
    };

    void makeSwapchain(const VkSurfaceCapabilitiesKHR& capabilities);

    std::unique_ptr<GLFWwindow, Close> window_;
    gpu::Device device_;
    Surface surface_;
    VkSurfaceFormatKHR format_;
    gpu::RenderPass pass_;
    VkExtent2D extent_{};
    bool outOfDate_ = true;
    gpu::Owned<VkSwapchainKHR> swapchain_;
    std::vector<Target> targets_;
    gpu::Owned<VkSemaphore> acquired_;
    gpu::Commands commands_;
};

}  // namespace demo
