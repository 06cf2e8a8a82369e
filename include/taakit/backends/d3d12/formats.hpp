// DXGI's formats.
#pragma once

#include "../../detail/validate_formats.hpp"
#include "types.hpp"

namespace taakit::d3d12::detail {

inline DXGI_FORMAT toDxgiFormat(Format format) {
    constexpr DXGI_FORMAT formats[]{
        DXGI_FORMAT_UNKNOWN,   DXGI_FORMAT_R16G16B16A16_FLOAT, DXGI_FORMAT_R8G8B8A8_UNORM,    DXGI_FORMAT_R32_UINT,
        DXGI_FORMAT_R32_FLOAT, DXGI_FORMAT_R32G32_FLOAT,       DXGI_FORMAT_R32G32B32A32_FLOAT};
    return formats[static_cast<std::size_t>(format)];
}

/// A depth resource is created in one format, attached in another and read in a third.
struct DepthFormats {
    DXGI_FORMAT typeless;
    DXGI_FORMAT attached;
    DXGI_FORMAT read;
};

/// All are `format` unless it is the first or the second of a depth format's.
inline DepthFormats depthFormatsOf(DXGI_FORMAT format) {
    constexpr DepthFormats families[]{
        {DXGI_FORMAT_R16_TYPELESS, DXGI_FORMAT_D16_UNORM, DXGI_FORMAT_R16_UNORM},
        {DXGI_FORMAT_R32_TYPELESS, DXGI_FORMAT_D32_FLOAT, DXGI_FORMAT_R32_FLOAT},
        {DXGI_FORMAT_R24G8_TYPELESS, DXGI_FORMAT_D24_UNORM_S8_UINT, DXGI_FORMAT_R24_UNORM_X8_TYPELESS},
        {DXGI_FORMAT_R32G8X24_TYPELESS, DXGI_FORMAT_D32_FLOAT_S8X24_UINT, DXGI_FORMAT_R32_FLOAT_X8X24_TYPELESS}};
    for (const DepthFormats& family : families)
        if (format == family.typeless || format == family.attached) return family;
    return {format, format, format};
}

inline bool isTypeless(DXGI_FORMAT format) {
    constexpr DXGI_FORMAT typeless[]{
        DXGI_FORMAT_R8_TYPELESS,        DXGI_FORMAT_R16_TYPELESS,          DXGI_FORMAT_R32_TYPELESS,
        DXGI_FORMAT_R8G8_TYPELESS,      DXGI_FORMAT_R16G16_TYPELESS,       DXGI_FORMAT_R32G32_TYPELESS,
        DXGI_FORMAT_R8G8B8A8_TYPELESS,  DXGI_FORMAT_R16G16B16A16_TYPELESS, DXGI_FORMAT_R32G32B32A32_TYPELESS,
        DXGI_FORMAT_R32G32B32_TYPELESS, DXGI_FORMAT_R10G10B10A2_TYPELESS,  DXGI_FORMAT_B8G8R8A8_TYPELESS,
        DXGI_FORMAT_B8G8R8X8_TYPELESS,  DXGI_FORMAT_R24G8_TYPELESS,        DXGI_FORMAT_R32G8X24_TYPELESS};
    return taakit::detail::isAmong(format, typeless);
}

inline taakit::detail::FormatKind kindOf(std::uint32_t format) {
    constexpr DXGI_FORMAT depths[]{DXGI_FORMAT_D16_UNORM, DXGI_FORMAT_D32_FLOAT, DXGI_FORMAT_D24_UNORM_S8_UINT,
                                   DXGI_FORMAT_D32_FLOAT_S8X24_UINT};
    constexpr DXGI_FORMAT integers[]{DXGI_FORMAT_R8_UINT,
                                     DXGI_FORMAT_R8_SINT,
                                     DXGI_FORMAT_R16_UINT,
                                     DXGI_FORMAT_R16_SINT,
                                     DXGI_FORMAT_R32_UINT,
                                     DXGI_FORMAT_R32_SINT,
                                     DXGI_FORMAT_R8G8_UINT,
                                     DXGI_FORMAT_R8G8_SINT,
                                     DXGI_FORMAT_R16G16_UINT,
                                     DXGI_FORMAT_R16G16_SINT,
                                     DXGI_FORMAT_R32G32_UINT,
                                     DXGI_FORMAT_R32G32_SINT,
                                     DXGI_FORMAT_R8G8B8A8_UINT,
                                     DXGI_FORMAT_R8G8B8A8_SINT,
                                     DXGI_FORMAT_R16G16B16A16_UINT,
                                     DXGI_FORMAT_R16G16B16A16_SINT,
                                     DXGI_FORMAT_R32G32B32A32_UINT,
                                     DXGI_FORMAT_R32G32B32A32_SINT,
                                     DXGI_FORMAT_R10G10B10A2_UINT,
                                     DXGI_FORMAT_X24_TYPELESS_G8_UINT,
                                     DXGI_FORMAT_X32_TYPELESS_G8X24_UINT};
    return taakit::detail::classify(format, depths, integers);
}

}  // namespace taakit::d3d12::detail
