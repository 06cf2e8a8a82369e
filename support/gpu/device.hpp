#pragma once

#include <vulkan/vulkan.h>

#include <cstdint>
#include <memory>
#include <mutex>
#include <string>
#include <type_traits>
#include <vector>

#include "gpu/owned.hpp"

namespace gpu {

struct DeviceOptions {
    /// Loads the Khronos validation layer, with synchronisation checks; see Device::takeMessages().
    bool validation = false;
    /// Part of the name of the device to use, such as "llvmpipe". When empty, the environment's TAAKIT_DEVICE is used;
    /// failing that, a discrete GPU, then an integrated one, then a software one.
    std::string name{};
    std::vector<const char*> instanceExtensions{};
    std::vector<const char*> deviceExtensions{};
    /// Enabled where present; see Device::features().
    VkPhysicalDeviceFeatures features = {.samplerAnisotropy = VK_TRUE,
                                         .shaderStorageImageExtendedFormats = VK_TRUE,
                                         .shaderStorageImageWriteWithoutFormat = VK_TRUE};
    /// Enables VK_KHR_pipeline_executable_properties and its feature where present.
    bool pipelineStatistics = false;
    /// Enables VK_KHR_shader_float16_int8 and that feature where present.
    bool shaderFloat16 = true;
};

/// An instance, a device and one queue for graphics and compute. It needs no display, and converts to VkDevice.
class Device {
public:
    explicit Device(const DeviceOptions& options = {});

    operator VkDevice() const { return device_.get(); }  // NOLINT(google-explicit-constructor)
    [[nodiscard]] VkDevice handle() const { return device_.get(); }
    [[nodiscard]] VkInstance instance() const { return instance_.get(); }
    [[nodiscard]] VkPhysicalDevice physicalDevice() const { return physicalDevice_; }
    [[nodiscard]] VkQueue queue() const { return queue_; }
    [[nodiscard]] uint32_t queueFamily() const { return queueFamily_; }
    [[nodiscard]] const VkPhysicalDeviceProperties& properties() const { return properties_; }
    /// The features that were enabled.
    [[nodiscard]] const VkPhysicalDeviceFeatures& features() const { return features_; }
    [[nodiscard]] bool shaderFloat16() const { return shaderFloat16_; }
    [[nodiscard]] std::string name() const { return &properties_.deviceName[0]; }
    /// Nanoseconds per tick of a timestamp query.
    [[nodiscard]] double timestampPeriod() const { return properties_.limits.timestampPeriod; }
    /// Whether that device extension was enabled.
    [[nodiscard]] bool hasExtension(const std::string& extension) const;
    /// Whether optimally tiled images of `format` have all of `features`.
    [[nodiscard]] bool supports(VkFormat format, VkFormatFeatureFlags features) const;

    /// Allocates memory with all the `required` properties, and the `preferred` ones if it can.
    [[nodiscard]] Owned<VkDeviceMemory> allocate(const VkMemoryRequirements& requirements,
                                                 VkMemoryPropertyFlags required,
                                                 VkMemoryPropertyFlags preferred = 0) const;
    void waitIdle() const;

    /// The validation layer's warnings and errors since the last call. They are printed to stderr too.
    [[nodiscard]] std::vector<std::string> takeMessages() const;

private:
    struct Log {
        std::mutex mutex;
        std::vector<std::string> messages;
    };
    struct Destroy {
        void operator()(VkInstance instance) const;
        void operator()(VkDevice device) const;
    };

    void createInstance(const DeviceOptions& options);
    void choosePhysicalDevice(std::string name);
    void createDevice(const DeviceOptions& options);

    std::unique_ptr<Log> log_ = std::make_unique<Log>();
    std::unique_ptr<std::remove_pointer_t<VkInstance>, Destroy> instance_;
    std::shared_ptr<void> messenger_;
    std::unique_ptr<std::remove_pointer_t<VkDevice>, Destroy> device_;
    VkPhysicalDevice physicalDevice_ = VK_NULL_HANDLE;
    VkQueue queue_ = VK_NULL_HANDLE;
    uint32_t queueFamily_ = 0;
    VkPhysicalDeviceProperties properties_{};
    VkPhysicalDeviceFeatures features_{};
    bool shaderFloat16_ = false;
    std::vector<std::string> extensions_;
};

}  // namespace gpu
