// What an engine gives the Metal back end.
#pragma once

#include <Metal/Metal.hpp>

#include "../../core/images.hpp"
#include "../../core/pipeline_key.hpp"

namespace taakit::metal {

/// One of the engine's textures, which tells its own size, format and samples. Leave an optional image as `{}`.
struct Image {
    MTL::Texture* texture = nullptr;  ///< 2D or a 2D array. Level 0 is used.
    Offset origin{};                  ///< Of the view's rectangle.
    std::uint32_t slice = 0;          ///< Of an array.
};

using Images = FrameImages<Image>;
using FrameDescription = taakit::FrameDescription<MTL::PixelFormat>;

}  // namespace taakit::metal
