#pragma once

#include <vulkan/vulkan.h>

#include <string_view>

namespace gpu {

/// Stands in for vkGetInstanceProcAddr, and hands out `deviceLoader` as vkGetDeviceProcAddr.
template <PFN_vkGetDeviceProcAddr deviceLoader>
VKAPI_ATTR PFN_vkVoidFunction VKAPI_CALL loaderWith(VkInstance instance, const char* name) {
    if (std::string_view(name) != "vkGetDeviceProcAddr") return vkGetInstanceProcAddr(instance, name);
    return reinterpret_cast<PFN_vkVoidFunction>(deviceLoader);
}

}  // namespace gpu
