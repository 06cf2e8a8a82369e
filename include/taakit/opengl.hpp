// Issues a frame's passes on the engine's OpenGL or OpenGL ES context.
//
// The contract:
// - OpenGL 4.3 or OpenGL ES 3.1. No OpenGL header is included and nothing is linked; every function comes from the
//   engine's loader. On ES 3.1, the fragment stage and captures need GL_EXT_color_buffer_float.
// - One context is current for the constructor, the destructor and every function. `prepare` alone may run on another
//   thread, whose context shares objects with that one.
// - Rows count from the bottom, as OpenGL counts them, and nothing is flipped. Use `conventions::openGl`.
// - Images are textures without a swizzle. The compute stage writes a GL_RGBA16F `output`, and issues the barriers
//   that let the engine use it in any way. The fragment stage renders to it, and encodes an sRGB one.
// - All state that is changed is restored, and glGetError is never called.
// - Transform feedback and conditional rendering are not active. An active query counts the passes.
#pragma once

#include "backends/opengl/backend.hpp"
#include "resolver.hpp"

namespace taakit::opengl {

/// resolver.hpp has its other functions. A frame counts as finished once it is recorded, so `finished` is not needed.
class Resolver : public BasicResolver<detail::Backend> {
public:
    explicit Resolver(const Loader& loader) : BasicResolver(loader) {}
    /// For a loader that returns data pointers, as SDL 2's does.
    explicit Resolver(void* (*loader)(const char*)) : BasicResolver(loader ? adapt(loader) : Loader()) {}

    /// Issues the frame's passes at once. After an error the output is not usable, and the history has not advanced.
    Status record(const Frame& frame, const Images& images) { return BasicResolver::record(true, frame, images); }

    /// What the driver said of the last program that it refused, or "". Any thread may ask. It lives as long as the
    /// resolver.
    [[nodiscard]] const char* compilerLog() const { return backend().compilerLog(); }

private:
    static Loader adapt(void* (*loader)(const char*)) {
        return [loader](const char* name) { return reinterpret_cast<void (*)()>(loader(name)); };
    }
};

}  // namespace taakit::opengl
