// What Vulkan's formats hold.
#pragma once

#include "../../detail/validate_formats.hpp"
#include "types.hpp"

namespace taakit::vulkan::detail {

inline taakit::detail::FormatKind kindOf(std::uint32_t format) {
    constexpr VkFormat depths[]{VK_FORMAT_D16_UNORM,         VK_FORMAT_X8_D24_UNORM_PACK32,
                                VK_FORMAT_D32_SFLOAT,        VK_FORMAT_D16_UNORM_S8_UINT,
                                VK_FORMAT_D24_UNORM_S8_UINT, VK_FORMAT_D32_SFLOAT_S8_UINT};
    constexpr VkFormat integers[]{VK_FORMAT_R8_UINT,
                                  VK_FORMAT_R8_SINT,
                                  VK_FORMAT_R16_UINT,
                                  VK_FORMAT_R16_SINT,
                                  VK_FORMAT_R32_UINT,
                                  VK_FORMAT_R32_SINT,
                                  VK_FORMAT_R8G8_UINT,
                                  VK_FORMAT_R8G8_SINT,
                                  VK_FORMAT_R16G16_UINT,
                                  VK_FORMAT_R16G16_SINT,
                                  VK_FORMAT_R32G32_UINT,
                                  VK_FORMAT_R32G32_SINT,
                                  VK_FORMAT_R8G8B8A8_UINT,
                                  VK_FORMAT_R8G8B8A8_SINT,
                                  VK_FORMAT_R16G16B16A16_UINT,
                                  VK_FORMAT_R16G16B16A16_SINT,
                                  VK_FORMAT_R32G32B32A32_UINT,
                                  VK_FORMAT_R32G32B32A32_SINT,
                                  VK_FORMAT_B8G8R8A8_UINT,
                                  VK_FORMAT_B8G8R8A8_SINT,
                                  VK_FORMAT_A2B10G10R10_UINT_PACK32,
                                  VK_FORMAT_A2R10G10B10_UINT_PACK32,
                                  VK_FORMAT_S8_UINT};
    return taakit::detail::classify(format, depths, integers);
}

}  // namespace taakit::vulkan::detail
