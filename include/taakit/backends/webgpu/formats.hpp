// WebGPU's texture formats.
#pragma once

#include "../../detail/validate_formats.hpp"
#include "types.hpp"

namespace taakit::webgpu::detail {

inline WGPUTextureFormat toTextureFormat(Format format) {
    constexpr WGPUTextureFormat formats[]{WGPUTextureFormat_Undefined,  WGPUTextureFormat_RGBA16Float,
                                          WGPUTextureFormat_RGBA8Unorm, WGPUTextureFormat_R32Uint,
                                          WGPUTextureFormat_R32Float,   WGPUTextureFormat_RG32Float,
                                          WGPUTextureFormat_RGBA32Float};
    return formats[static_cast<std::size_t>(format)];
}

inline bool hasStencil(WGPUTextureFormat format) {
    return format == WGPUTextureFormat_Depth24PlusStencil8 || format == WGPUTextureFormat_Depth32FloatStencil8;
}

inline taakit::detail::FormatKind kindOf(std::uint32_t format) {
    constexpr WGPUTextureFormat depths[]{WGPUTextureFormat_Depth16Unorm, WGPUTextureFormat_Depth24Plus,
                                         WGPUTextureFormat_Depth24PlusStencil8, WGPUTextureFormat_Depth32Float,
                                         WGPUTextureFormat_Depth32FloatStencil8};
    constexpr WGPUTextureFormat integers[]{
        WGPUTextureFormat_R8Uint,      WGPUTextureFormat_R8Sint,     WGPUTextureFormat_R16Uint,
        WGPUTextureFormat_R16Sint,     WGPUTextureFormat_R32Uint,    WGPUTextureFormat_R32Sint,
        WGPUTextureFormat_RG8Uint,     WGPUTextureFormat_RG8Sint,    WGPUTextureFormat_RG16Uint,
        WGPUTextureFormat_RG16Sint,    WGPUTextureFormat_RG32Uint,   WGPUTextureFormat_RG32Sint,
        WGPUTextureFormat_RGBA8Uint,   WGPUTextureFormat_RGBA8Sint,  WGPUTextureFormat_RGBA16Uint,
        WGPUTextureFormat_RGBA16Sint,  WGPUTextureFormat_RGBA32Uint, WGPUTextureFormat_RGBA32Sint,
        WGPUTextureFormat_RGB10A2Uint, WGPUTextureFormat_Stencil8};
    return taakit::detail::classify(format, depths, integers);
}

}  // namespace taakit::webgpu::detail
