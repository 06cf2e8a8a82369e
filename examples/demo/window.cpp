#include "window.hpp"

#include <GLFW/glfw3.h>

#include <algorithm>
#include <stdexcept>

namespace demo {
namespace {

[[noreturn]] void throwGlfwError() {
    const char* description = nullptr;
    glfwGetError(&description);
    throw std::runtime_error(std::string("cannot open a window (") + (description != nullptr ? description : "GLFW") +
                             "); without a display, leave out --window");
}

GLFWwindow* openWindow(glm::ivec2 size) {
    if (glfwInit() == GLFW_FALSE) {
        throwGlfwError();
    }
    glfwWindowHint(GLFW_CLIENT_API, GLFW_NO_API);
    GLFWwindow* window = glfwCreateWindow(size.x, size.y, "taakit", nullptr, nullptr);
    if (window == nullptr) {
        throwGlfwError();
    }
    return window;
}

gpu::DeviceOptions withPresentation(gpu::DeviceOptions options) {
    uint32_t count = 0;
    const char** extensions = glfwGetRequiredInstanceExtensions(&count);
    options.instanceExtensions.assign(extensions, extensions + count);
    options.deviceExtensions.push_back(VK_KHR_SWAPCHAIN_EXTENSION_NAME);
    return options;
}

/// Not an sRGB format, as Dear ImGui's colours are already encoded.
VkSurfaceFormatKHR chooseFormat(const gpu::Device& device, VkSurfaceKHR surface) {
    VkBool32 supported = VK_FALSE;
    vkGetPhysicalDeviceSurfaceSupportKHR(device.physicalDevice(), device.queueFamily(), surface, &supported);
    uint32_t count = 0;
    vkGetPhysicalDeviceSurfaceFormatsKHR(device.physicalDevice(), surface, &count, nullptr);
    std::vector<VkSurfaceFormatKHR> formats(count);
    vkGetPhysicalDeviceSurfaceFormatsKHR(device.physicalDevice(), surface, &count, formats.data());
    const auto found = std::find_if(formats.begin(), formats.end(), [](VkSurfaceFormatKHR candidate) {
        return candidate.format == VK_FORMAT_B8G8R8A8_UNORM || candidate.format == VK_FORMAT_R8G8B8A8_UNORM;
    });
    if (supported == VK_FALSE || found == formats.end()) {
        throw std::runtime_error(device.name() + " cannot draw to this display; name another device in TAAKIT_DEVICE");
    }
    return *found;
}

gpu::Owned<VkSemaphore> makeSemaphore(VkDevice device) {
    return gpu::create(device, vkCreateSemaphore, vkDestroySemaphore,
                       {.sType = VK_STRUCTURE_TYPE_SEMAPHORE_CREATE_INFO});
}

}  // namespace

void Window::Close::operator()(GLFWwindow* window) const {
    glfwDestroyWindow(window);
    glfwTerminate();
}

Window::Surface::Surface(const gpu::Device& device, GLFWwindow* window) : instance(device.instance()) {
    gpu::check(glfwCreateWindowSurface(instance, window, nullptr, &handle), "glfwCreateWindowSurface");
}

Window::Surface::~Surface() { vkDestroySurfaceKHR(instance, handle, nullptr); }

Window::Window(glm::uvec2 size, gpu::DeviceOptions options)
    : window_(openWindow(size)),
      device_(withPresentation(std::move(options))),
      surface_(device_, handle()),
      format_(chooseFormat(device_, surface_.handle)),
      pass_(device_, {format_.format}, VK_FORMAT_UNDEFINED, VK_SAMPLE_COUNT_1_BIT, VK_IMAGE_LAYOUT_PRESENT_SRC_KHR),
      acquired_(makeSemaphore(device_)),
      commands_(device_) {}

std::optional<glm::uvec2> Window::nextFrame() {
    for (glfwPollEvents(); glfwWindowShouldClose(handle()) == GLFW_FALSE; glfwWaitEvents()) {
        VkSurfaceCapabilitiesKHR capabilities;
        gpu::check(vkGetPhysicalDeviceSurfaceCapabilitiesKHR(device_.physicalDevice(), surface_.handle, &capabilities),
                   "vkGetPhysicalDeviceSurfaceCapabilitiesKHR");
        VkExtent2D& extent = capabilities.currentExtent;
        if (extent.width == UINT32_MAX) {  // Wayland leaves the size to us.
            glm::ivec2 size;
            glfwGetFramebufferSize(handle(), &size.x, &size.y);
            extent = {static_cast<uint32_t>(size.x), static_cast<uint32_t>(size.y)};
        }
        if (extent.width == 0 || extent.height == 0 || glfwGetWindowAttrib(handle(), GLFW_ICONIFIED) == GLFW_TRUE) {
            continue;
        }
        if (outOfDate_ || extent.width != extent_.width || extent.height != extent_.height) {
            makeSwapchain(capabilities);
        }
        return glm::uvec2(extent_.width, extent_.height);
    }
    return std::nullopt;
}

void Window::makeSwapchain(const VkSurfaceCapabilitiesKHR& capabilities) {
    targets_.clear();
    extent_ = capabilities.currentExtent;
    outOfDate_ = false;
    swapchain_ = gpu::create(device_, vkCreateSwapchainKHR, vkDestroySwapchainKHR,
                             {.sType = VK_STRUCTURE_TYPE_SWAPCHAIN_CREATE_INFO_KHR,
                              .surface = surface_.handle,
                              .minImageCount = capabilities.minImageCount,
                              .imageFormat = format_.format,
                              .imageColorSpace = format_.colorSpace,
                              .imageExtent = extent_,
                              .imageArrayLayers = 1,
                              .imageUsage = VK_IMAGE_USAGE_COLOR_ATTACHMENT_BIT,
                              .preTransform = capabilities.currentTransform,
                              .compositeAlpha = VK_COMPOSITE_ALPHA_OPAQUE_BIT_KHR,
                              .presentMode = VK_PRESENT_MODE_FIFO_KHR,
                              .clipped = VK_TRUE,
                              .oldSwapchain = swapchain_});
    uint32_t count = 0;
    vkGetSwapchainImagesKHR(device_, swapchain_, &count, nullptr);
    std::vector<VkImage> images(count);
    vkGetSwapchainImagesKHR(device_, swapchain_, &count, images.data());
    for (VkImage image : images) {
        auto view = gpu::create(device_, vkCreateImageView, vkDestroyImageView,
                                {.sType = VK_STRUCTURE_TYPE_IMAGE_VIEW_CREATE_INFO,
                                 .image = image,
                                 .viewType = VK_IMAGE_VIEW_TYPE_2D,
                                 .format = format_.format,
                                 .subresourceRange = {VK_IMAGE_ASPECT_COLOR_BIT, 0, 1, 0, 1}});
        auto framebuffer = pass_.makeFramebuffer({view}, extent_);
        targets_.push_back({std::move(view), std::move(framebuffer), makeSemaphore(device_)});
    }
}

void Window::present(const std::function<void(VkCommandBuffer)>& record) {
    const auto fits = [&](VkResult result, const char* what) {
        outOfDate_ = result == VK_ERROR_OUT_OF_DATE_KHR;
        gpu::check(outOfDate_ ? VK_SUCCESS : result, what);
        return !outOfDate_;
    };
    uint32_t index = 0;
    if (!fits(vkAcquireNextImageKHR(device_, swapchain_, UINT64_MAX, acquired_, VK_NULL_HANDLE, &index),
              "vkAcquireNextImageKHR")) {
        return;
    }
    const Target& target = targets_[index];
    VkCommandBuffer commands = commands_.begin();
    pass_.begin(commands, target.framebuffer, extent_);
    record(commands);
    vkCmdEndRenderPass(commands);
    commands_.submit(acquired_, target.drawn);

    const VkPresentInfoKHR info{.sType = VK_STRUCTURE_TYPE_PRESENT_INFO_KHR,
                                .waitSemaphoreCount = 1,
                                .pWaitSemaphores = target.drawn.address(),
                                .swapchainCount = 1,
                                .pSwapchains = swapchain_.address(),
                                .pImageIndices = &index};
    fits(vkQueuePresentKHR(device_.queue(), &info), "vkQueuePresentKHR");
    device_.waitIdle();
}

}  // namespace demo
