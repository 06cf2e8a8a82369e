#include "platform.hpp"

#include <atomic>
#include <map>
#include <mutex>
#include <string_view>

#include "support/catch.hpp"

namespace {

std::atomic<std::size_t> compileCount;
std::mutex namesMutex;
std::map<VkObjectType, std::set<std::string>> names;  // A pass's label is under its command buffer's type.
int openLabels = 0;

template <class Function>
Function real(const char* name) {
    return reinterpret_cast<Function>(vkGetInstanceProcAddr(harness::Host::shared().device.instance(), name));
}

void note(VkObjectType type, const char* name) {
    const std::lock_guard lock(namesMutex);
    names[type].insert(name);
}

template <class Function, Function function>
PFN_vkVoidFunction counted() {
    const Function count = [](auto... arguments) {
        ++compileCount;
        return function(arguments...);
    };
    return reinterpret_cast<PFN_vkVoidFunction>(count);
}

PFN_vkVoidFunction VKAPI_CALL watchingDeviceLoader(VkDevice device, const char* name) {
    const std::string_view wanted = name;
    if (wanted == "vkCreateShaderModule") return counted<PFN_vkCreateShaderModule, vkCreateShaderModule>();
    if (wanted == "vkCreateComputePipelines") return counted<PFN_vkCreateComputePipelines, vkCreateComputePipelines>();
    if (wanted == "vkCreateGraphicsPipelines")
        return counted<PFN_vkCreateGraphicsPipelines, vkCreateGraphicsPipelines>();
    return vkGetDeviceProcAddr(device, name);
}

void VKAPI_CALL beginLabel(VkCommandBuffer commands, const VkDebugUtilsLabelEXT* label) {
    note(VK_OBJECT_TYPE_COMMAND_BUFFER, label->pLabelName);
    ++openLabels;
    real<PFN_vkCmdBeginDebugUtilsLabelEXT>("vkCmdBeginDebugUtilsLabelEXT")(commands, label);
}

void VKAPI_CALL endLabel(VkCommandBuffer commands) {
    --openLabels;
    real<PFN_vkCmdEndDebugUtilsLabelEXT>("vkCmdEndDebugUtilsLabelEXT")(commands);
}

VkResult VKAPI_CALL setName(VkDevice device, const VkDebugUtilsObjectNameInfoEXT* named) {
    note(named->objectType, named->pObjectName);
    return real<PFN_vkSetDebugUtilsObjectNameEXT>("vkSetDebugUtilsObjectNameEXT")(device, named);
}

}  // namespace

PFN_vkVoidFunction VKAPI_CALL watchingLoader(VkInstance instance, const char* name) {
    const std::string_view wanted = name;
    if (wanted == "vkCmdBeginDebugUtilsLabelEXT") return reinterpret_cast<PFN_vkVoidFunction>(beginLabel);
    if (wanted == "vkCmdEndDebugUtilsLabelEXT") return reinterpret_cast<PFN_vkVoidFunction>(endLabel);
    if (wanted == "vkSetDebugUtilsObjectNameEXT") return reinterpret_cast<PFN_vkVoidFunction>(setName);
    return gpu::loaderWith<watchingDeviceLoader>(instance, name);
}

Guest::Guest(PFN_vkGetInstanceProcAddr loader) {
    compileCount = 0;
    names.clear();
    api::DeviceInfo info = harness::Host::shared().deviceInfo();
    info.getInstanceProcAddr = loader;
    info.allocator = memory_.allocator();
    resolver.emplace(info);
}

Guest::~Guest() {
    resolver.reset();
    CHECK(openLabels == 0);
    for (const std::string& message : harness::Host::shared().device.takeMessages()) FAIL_CHECK(message);
}

std::size_t Guest::compiles() { return compileCount; }
std::set<std::string> Guest::passLabels() { return names[VK_OBJECT_TYPE_COMMAND_BUFFER]; }
std::set<std::string> Guest::imageNames() { return names[VK_OBJECT_TYPE_IMAGE]; }
std::set<std::string> Guest::pipelineNames() { return names[VK_OBJECT_TYPE_PIPELINE]; }
