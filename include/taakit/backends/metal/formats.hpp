// Metal's pixel formats.
#pragma once

#include "../../detail/validate_formats.hpp"
#include "types.hpp"

namespace taakit::metal::detail {

inline bool hasStencil(MTL::PixelFormat format) {
    return format == MTL::PixelFormatDepth32Float_Stencil8 || format == MTL::PixelFormatDepth24Unorm_Stencil8;
}

inline MTL::PixelFormat toPixelFormat(Format format) {
    constexpr MTL::PixelFormat formats[]{
        MTL::PixelFormatInvalid,  MTL::PixelFormatRGBA16Float, MTL::PixelFormatRGBA8Unorm, MTL::PixelFormatR32Uint,
        MTL::PixelFormatR32Float, MTL::PixelFormatRG32Float,   MTL::PixelFormatRGBA32Float};
    return formats[static_cast<std::size_t>(format)];
}

inline taakit::detail::FormatKind kindOf(std::uint32_t format) {
    constexpr MTL::PixelFormat depths[]{MTL::PixelFormatDepth16Unorm, MTL::PixelFormatDepth32Float,
                                        MTL::PixelFormatDepth24Unorm_Stencil8, MTL::PixelFormatDepth32Float_Stencil8};
    constexpr MTL::PixelFormat integers[]{
        MTL::PixelFormatR8Uint,      MTL::PixelFormatR8Sint,     MTL::PixelFormatR16Uint,
        MTL::PixelFormatR16Sint,     MTL::PixelFormatR32Uint,    MTL::PixelFormatR32Sint,
        MTL::PixelFormatRG8Uint,     MTL::PixelFormatRG8Sint,    MTL::PixelFormatRG16Uint,
        MTL::PixelFormatRG16Sint,    MTL::PixelFormatRG32Uint,   MTL::PixelFormatRG32Sint,
        MTL::PixelFormatRGBA8Uint,   MTL::PixelFormatRGBA8Sint,  MTL::PixelFormatRGBA16Uint,
        MTL::PixelFormatRGBA16Sint,  MTL::PixelFormatRGBA32Uint, MTL::PixelFormatRGBA32Sint,
        MTL::PixelFormatRGB10A2Uint, MTL::PixelFormatStencil8,   MTL::PixelFormatX24_Stencil8,
        MTL::PixelFormatX32_Stencil8};
    return taakit::detail::classify(format, depths, integers);
}

}  // namespace taakit::metal::detail
