// What an engine gives the WebGPU back end.
#pragma once

// wgpu-native's releases have had the standard header in both places.
#if __has_include(<webgpu/webgpu.h>)
#include <webgpu/webgpu.h>
#else
#include <webgpu.h>
#endif

#include "../../core/images.hpp"
#include "../../core/pipeline_key.hpp"

namespace taakit::webgpu {

/// One of the engine's textures, which tells its own size, format and samples. Leave an optional image as `{}`.
struct Image {
    WGPUTexture texture = nullptr;  ///< 2D, with any number of layers. Level 0 is used.
    Offset origin{};                ///< Of the view's rectangle.
    std::uint32_t layer = 0;
    /// Optional: one of the texture's `viewFormats`, such as the sRGB one of a canvas.
    WGPUTextureFormat format = WGPUTextureFormat_Undefined;
};

using Images = FrameImages<Image>;
using FrameDescription = taakit::FrameDescription<WGPUTextureFormat>;

}  // namespace taakit::webgpu
