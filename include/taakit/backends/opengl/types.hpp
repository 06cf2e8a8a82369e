// What an engine gives the OpenGL back end.
#pragma once

#include <functional>

#include "../../core/images.hpp"
#include "../../core/pipeline_key.hpp"

namespace taakit::opengl {

/// Finds a function by its name, as glfwGetProcAddress and eglGetProcAddress do. Only the constructor calls it.
using Loader = std::function<void (*(const char*))()>;

/// One of the engine's textures, which tells its own size, format and samples. Leave an optional image as `{}`.
struct Image {
    unsigned texture = 0;      ///< Level 0 is used, and has to be the base level.
    Offset origin{};           ///< Of the view's rectangle: its lower left corner, as glViewport takes it.
    unsigned target = 0x0DE1;  ///< GL_TEXTURE_2D, or GL_TEXTURE_2D_MULTISAMPLE.
};

using Images = FrameImages<Image>;
/// Its formats are sized internal formats, such as GL_RGBA16F.
using FrameDescription = taakit::FrameDescription<unsigned>;

}  // namespace taakit::opengl
