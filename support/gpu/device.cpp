#include "gpu/device.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cstdio>
#include <cstdlib>
#include <optional>
#include <stdexcept>
#include <string_view>
#include <utility>

namespace gpu {
namespace {

template <class Item, class Function, class... Arguments>
std::vector<Item> enumerate(Function function, Arguments... arguments) {
    uint32_t count = 0;
    function(arguments..., &count, nullptr);
    std::vector<Item> items(count);
    function(arguments..., &count, items.data());
    return items;
}

bool contains(const std::vector<VkExtensionProperties>& extensions, std::string_view name) {
    return std::any_of(extensions.begin(), extensions.end(),
                       [&](const auto& extension) { return name == &extension.extensionName[0]; });
}

std::optional<uint32_t> graphicsAndComputeFamily(VkPhysicalDevice device) {
    constexpr VkQueueFlags wanted = VK_QUEUE_GRAPHICS_BIT | VK_QUEUE_COMPUTE_BIT;
    const auto families = enumerate<VkQueueFamilyProperties>(vkGetPhysicalDeviceQueueFamilyProperties, device);
    for (uint32_t i = 0; i < families.size(); ++i) {
        if ((families[i].queueFlags & wanted) == wanted) {
            return i;
        }
    }
    return std::nullopt;
}

int rank(VkPhysicalDeviceType type) {
    switch (type) {
        case VK_PHYSICAL_DEVICE_TYPE_DISCRETE_GPU:
            return 4;
        case VK_PHYSICAL_DEVICE_TYPE_INTEGRATED_GPU:
            return 3;
        case VK_PHYSICAL_DEVICE_TYPE_VIRTUAL_GPU:
            return 2;
        default:
            return 1;
    }
}

VkPhysicalDeviceFeatures common(const VkPhysicalDeviceFeatures& a, const VkPhysicalDeviceFeatures& b) {
    using Flags = std::array<VkBool32, sizeof(VkPhysicalDeviceFeatures) / sizeof(VkBool32)>;
    auto flags = std::bit_cast<Flags>(a);
    const auto other = std::bit_cast<Flags>(b);
    for (size_t i = 0; i < flags.size(); ++i) {
        flags[i] &= other[i];
    }
    return std::bit_cast<VkPhysicalDeviceFeatures>(flags);
}

template <class Function>
Function instanceFunction(VkInstance instance, const char* name) {
    return reinterpret_cast<Function>(vkGetInstanceProcAddr(instance, name));
}

std::string explain(VkResult result) {
    switch (result) {
        case VK_ERROR_OUT_OF_HOST_MEMORY:
        case VK_ERROR_OUT_OF_DEVICE_MEMORY:
            return "out of memory";
        case VK_ERROR_DEVICE_LOST:
            return "the device was lost";
        case VK_ERROR_LAYER_NOT_PRESENT:
            return "the validation layer is missing; install vulkan-validationlayers";
        case VK_ERROR_INCOMPATIBLE_DRIVER:
            return "there is no Vulkan driver; without a GPU, install mesa-vulkan-drivers";
        case VK_ERROR_EXTENSION_NOT_PRESENT:
            return "an extension is missing";
        case VK_ERROR_FEATURE_NOT_PRESENT:
            return "a feature is missing";
        default:
            return "VkResult " + std::to_string(result);
    }
}

}  // namespace

void check(VkResult result, const char* what) {
    if (result < 0) {
        throw std::runtime_error(std::string(what) + " failed: " + explain(result));
    }
}

void Device::Destroy::operator()(VkInstance instance) const { vkDestroyInstance(instance, nullptr); }

void Device::Destroy::operator()(VkDevice device) const {
    vkDeviceWaitIdle(device);
    vkDestroyDevice(device, nullptr);
}

Device::Device(const DeviceOptions& options) {
    createInstance(options);
    choosePhysicalDevice(options.name);
    createDevice(options);
}

void Device::createInstance(const DeviceOptions& options) {
    const VkApplicationInfo application{
        .sType = VK_STRUCTURE_TYPE_APPLICATION_INFO, .pApplicationName = "taakit", .apiVersion = VK_API_VERSION_1_1};
    VkInstanceCreateInfo info{.sType = VK_STRUCTURE_TYPE_INSTANCE_CREATE_INFO, .pApplicationInfo = &application};
    std::vector<const char*> extensions = options.instanceExtensions;

    const auto offered = enumerate<VkExtensionProperties>(vkEnumerateInstanceExtensionProperties, nullptr);
    // With it, a debugger such as RenderDoc shows taakit's labels and names.
    if (options.validation || contains(offered, VK_EXT_DEBUG_UTILS_EXTENSION_NAME)) {
        extensions.push_back(VK_EXT_DEBUG_UTILS_EXTENSION_NAME);
    }

    // The loader hides MoltenVK from applications that do not ask for it.
    constexpr const char* portability = "VK_KHR_portability_enumeration";
    constexpr VkInstanceCreateFlags enumeratePortability = 1;
    if (contains(offered, portability)) {
        extensions.push_back(portability);
        info.flags = enumeratePortability;
    }

    const char* const layer = "VK_LAYER_KHRONOS_validation";
    const VkValidationFeatureEnableEXT synchronization = VK_VALIDATION_FEATURE_ENABLE_SYNCHRONIZATION_VALIDATION_EXT;
    const VkValidationFeaturesEXT checks{.sType = VK_STRUCTURE_TYPE_VALIDATION_FEATURES_EXT,
                                         .enabledValidationFeatureCount = 1,
                                         .pEnabledValidationFeatures = &synchronization};
    if (options.validation) {
        extensions.push_back(VK_EXT_VALIDATION_FEATURES_EXTENSION_NAME);
        info.pNext = &checks;
        info.enabledLayerCount = 1;
        info.ppEnabledLayerNames = &layer;
    }
    info.enabledExtensionCount = static_cast<uint32_t>(extensions.size());
    info.ppEnabledExtensionNames = extensions.data();
    VkInstance instance = VK_NULL_HANDLE;
    check(vkCreateInstance(&info, nullptr, &instance), "vkCreateInstance");
    instance_.reset(instance);
    if (!options.validation) {
        return;
    }

    const VkDebugUtilsMessengerCreateInfoEXT listener{
        .sType = VK_STRUCTURE_TYPE_DEBUG_UTILS_MESSENGER_CREATE_INFO_EXT,
        .messageSeverity =
            VK_DEBUG_UTILS_MESSAGE_SEVERITY_WARNING_BIT_EXT | VK_DEBUG_UTILS_MESSAGE_SEVERITY_ERROR_BIT_EXT,
        .messageType = VK_DEBUG_UTILS_MESSAGE_TYPE_VALIDATION_BIT_EXT,
        .pfnUserCallback = [](VkDebugUtilsMessageSeverityFlagBitsEXT, VkDebugUtilsMessageTypeFlagsEXT,
                              const VkDebugUtilsMessengerCallbackDataEXT* data, void* user) -> VkBool32 {
            Log& log = *static_cast<Log*>(user);
            const std::scoped_lock lock(log.mutex);
            std::fprintf(stderr, "%s\n", data->pMessage);
            log.messages.emplace_back(data->pMessage);
            return VK_FALSE;
        },
        .pUserData = log_.get()};
    VkDebugUtilsMessengerEXT messenger = VK_NULL_HANDLE;
    check(instanceFunction<PFN_vkCreateDebugUtilsMessengerEXT>(instance, "vkCreateDebugUtilsMessengerEXT")(
              instance, &listener, nullptr, &messenger),
          "vkCreateDebugUtilsMessengerEXT");
    messenger_ = std::shared_ptr<void>(nullptr, [instance, messenger](void*) {
        instanceFunction<PFN_vkDestroyDebugUtilsMessengerEXT>(instance, "vkDestroyDebugUtilsMessengerEXT")(
            instance, messenger, nullptr);
    });
}

void Device::choosePhysicalDevice(std::string name) {
    if (const char* fromEnvironment = std::getenv("TAAKIT_DEVICE"); name.empty() && fromEnvironment != nullptr) {
        name = fromEnvironment;
    }
    int best = 0;
    std::string seen;
    for (VkPhysicalDevice candidate : enumerate<VkPhysicalDevice>(vkEnumeratePhysicalDevices, instance())) {
        VkPhysicalDeviceProperties properties;
        vkGetPhysicalDeviceProperties(candidate, &properties);
        const std::string candidateName = &properties.deviceName[0];
        seen += (seen.empty() ? "" : ", ") + candidateName;
        const auto family = graphicsAndComputeFamily(candidate);
        if (family && properties.apiVersion >= VK_API_VERSION_1_1 && candidateName.find(name) != std::string::npos &&
            rank(properties.deviceType) > best) {
            best = rank(properties.deviceType);
            physicalDevice_ = candidate;
            properties_ = properties;
            queueFamily_ = *family;
        }
    }
    if (best == 0) {
        throw std::runtime_error("no Vulkan 1.1 device" + (name.empty() ? "" : " named \"" + name + "\"") +
                                 (seen.empty() ? "; without a GPU, install mesa-vulkan-drivers" : " among: " + seen));
    }
}

void Device::createDevice(const DeviceOptions& options) {
    const auto available =
        enumerate<VkExtensionProperties>(vkEnumerateDeviceExtensionProperties, physicalDevice_, nullptr);
    std::vector<const char*> extensions = options.deviceExtensions;
    for (const char* extension : extensions) {
        if (!contains(available, extension)) {
            throw std::runtime_error(name() + " lacks " + extension);
        }
    }
    std::vector<const char*> optional{"VK_KHR_portability_subset"};  // Must be enabled wherever it exists.
    if (options.pipelineStatistics) {
        optional.push_back(VK_KHR_PIPELINE_EXECUTABLE_PROPERTIES_EXTENSION_NAME);
    }
    if (options.shaderFloat16) {
        optional.push_back(VK_KHR_SHADER_FLOAT16_INT8_EXTENSION_NAME);
    }
    std::copy_if(optional.begin(), optional.end(), std::back_inserter(extensions),
                 [&](const char* extension) { return contains(available, extension); });
    extensions_.assign(extensions.begin(), extensions.end());

    vkGetPhysicalDeviceFeatures(physicalDevice_, &features_);
    features_ = common(features_, options.features);

    VkPhysicalDevicePipelineExecutablePropertiesFeaturesKHR statistics{
        .sType = VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_PIPELINE_EXECUTABLE_PROPERTIES_FEATURES_KHR,
        .pipelineExecutableInfo = VK_TRUE};
    const bool withStatistics =
        options.pipelineStatistics && hasExtension(VK_KHR_PIPELINE_EXECUTABLE_PROPERTIES_EXTENSION_NAME);

    void* next = withStatistics ? &statistics : nullptr;
    VkPhysicalDeviceShaderFloat16Int8Features halves{
        .sType = VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_SHADER_FLOAT16_INT8_FEATURES};
    if (hasExtension(VK_KHR_SHADER_FLOAT16_INT8_EXTENSION_NAME)) {
        VkPhysicalDeviceFeatures2 offered{.sType = VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_FEATURES_2, .pNext = &halves};
        vkGetPhysicalDeviceFeatures2(physicalDevice_, &offered);
        shaderFloat16_ = halves.shaderFloat16 == VK_TRUE;
        halves.shaderInt8 = VK_FALSE;
        halves.pNext = std::exchange(next, &halves);
    }

    const float priority = 1;
    const VkDeviceQueueCreateInfo queue{.sType = VK_STRUCTURE_TYPE_DEVICE_QUEUE_CREATE_INFO,
                                        .queueFamilyIndex = queueFamily_,
                                        .queueCount = 1,
                                        .pQueuePriorities = &priority};
    const VkDeviceCreateInfo info{.sType = VK_STRUCTURE_TYPE_DEVICE_CREATE_INFO,
                                  .pNext = next,
                                  .queueCreateInfoCount = 1,
                                  .pQueueCreateInfos = &queue,
                                  .enabledExtensionCount = static_cast<uint32_t>(extensions.size()),
                                  .ppEnabledExtensionNames = extensions.data(),
                                  .pEnabledFeatures = &features_};
    VkDevice device = VK_NULL_HANDLE;
    check(vkCreateDevice(physicalDevice_, &info, nullptr, &device), "vkCreateDevice");
    device_.reset(device);
    vkGetDeviceQueue(device, queueFamily_, 0, &queue_);
}

bool Device::hasExtension(const std::string& extension) const {
    return std::find(extensions_.begin(), extensions_.end(), extension) != extensions_.end();
}

bool Device::supports(VkFormat format, VkFormatFeatureFlags features) const {
    VkFormatProperties properties;
    vkGetPhysicalDeviceFormatProperties(physicalDevice_, format, &properties);
    return (properties.optimalTilingFeatures & features) == features;
}

Owned<VkDeviceMemory> Device::allocate(const VkMemoryRequirements& requirements, VkMemoryPropertyFlags required,
                                       VkMemoryPropertyFlags preferred) const {
    VkPhysicalDeviceMemoryProperties memory;
    vkGetPhysicalDeviceMemoryProperties(physicalDevice_, &memory);
    for (const VkMemoryPropertyFlags wanted : {required | preferred, required}) {
        for (uint32_t type = 0; type < memory.memoryTypeCount; ++type) {
            if ((requirements.memoryTypeBits & (1U << type)) != 0 &&
                (memory.memoryTypes[type].propertyFlags & wanted) == wanted) {
                return create(handle(), vkAllocateMemory, vkFreeMemory,
                              VkMemoryAllocateInfo{.sType = VK_STRUCTURE_TYPE_MEMORY_ALLOCATE_INFO,
                                                   .allocationSize = requirements.size,
                                                   .memoryTypeIndex = type});
            }
        }
    }
    throw std::runtime_error(name() + " has no suitable memory type");
}

void Device::waitIdle() const { check(vkDeviceWaitIdle(handle()), "vkDeviceWaitIdle"); }

std::vector<std::string> Device::takeMessages() const {
    const std::scoped_lock lock(log_->mutex);
    return std::exchange(log_->messages, {});
}

}  // namespace gpu
