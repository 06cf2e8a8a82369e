// OpenGL's functions, loaded through the engine, and what the context can do.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

#include "../../core/status.hpp"
#include "constants.hpp"
#include "types.hpp"

namespace taakit::opengl::detail {

using Boolean = unsigned char;
using Bytes = std::ptrdiff_t;
using Sync = struct SyncObject*;

// clang-format off
#define TAAKIT_GL_CORE(X)                                                                                              \
    X(getString, GetString, const unsigned char*(unsigned))                                                            \
    X(getStringi, GetStringi, const unsigned char*(unsigned, unsigned))                                                \
    X(getIntegerv, GetIntegerv, void(unsigned, int*))                                                                  \
    X(getIndexedIntegers, GetIntegeri_v, void(unsigned, unsigned, int*))                                               \
    X(getIndexedIntegers64, GetInteger64i_v, void(unsigned, unsigned, std::int64_t*))                                  \
    X(getFloatv, GetFloatv, void(unsigned, float*)) X(isEnabled, IsEnabled, Boolean(unsigned))                         \
    X(enable, Enable, void(unsigned)) X(disable, Disable, void(unsigned)) X(finish, Finish, void())                    \
    X(genTextures, GenTextures, void(int, unsigned*)) X(deleteTextures, DeleteTextures, void(int, const unsigned*))    \
    X(isTexture, IsTexture, Boolean(unsigned)) X(activeTexture, ActiveTexture, void(unsigned))                         \
    X(bindTexture, BindTexture, void(unsigned, unsigned))                                                              \
    X(texStorage2D, TexStorage2D, void(unsigned, int, unsigned, int, int))                                             \
    X(getTexParameteriv, GetTexParameteriv, void(unsigned, unsigned, int*))                                            \
    X(getTexLevelParameteriv, GetTexLevelParameteriv, void(unsigned, int, unsigned, int*))                             \
    X(bindImageTexture, BindImageTexture, void(unsigned, unsigned, int, Boolean, int, unsigned, unsigned))             \
    X(genSamplers, GenSamplers, void(int, unsigned*)) X(deleteSamplers, DeleteSamplers, void(int, const unsigned*))    \
    X(samplerParameteri, SamplerParameteri, void(unsigned, unsigned, int))                                             \
    X(bindSampler, BindSampler, void(unsigned, unsigned)) X(genBuffers, GenBuffers, void(int, unsigned*))              \
    X(deleteBuffers, DeleteBuffers, void(int, const unsigned*)) X(bindBuffer, BindBuffer, void(unsigned, unsigned))    \
    X(bindBufferBase, BindBufferBase, void(unsigned, unsigned, unsigned))                                              \
    X(bindBufferRange, BindBufferRange, void(unsigned, unsigned, unsigned, Bytes, Bytes))                              \
    X(bufferData, BufferData, void(unsigned, Bytes, const void*, unsigned))                                            \
    X(bufferSubData, BufferSubData, void(unsigned, Bytes, Bytes, const void*))                                         \
    X(getBufferParameteri64v, GetBufferParameteri64v, void(unsigned, unsigned, std::int64_t*))                         \
    X(mapBufferRange, MapBufferRange, void*(unsigned, Bytes, Bytes, unsigned))                                         \
    X(createShader, CreateShader, unsigned(unsigned)) X(deleteShader, DeleteShader, void(unsigned))                    \
    X(shaderSource, ShaderSource, void(unsigned, int, const char* const*, const int*))                                 \
    X(compileShader, CompileShader, void(unsigned)) X(getShaderiv, GetShaderiv, void(unsigned, unsigned, int*))        \
    X(getShaderInfoLog, GetShaderInfoLog, void(unsigned, int, int*, char*))                                            \
    X(createProgram, CreateProgram, unsigned()) X(deleteProgram, DeleteProgram, void(unsigned))                        \
    X(isProgram, IsProgram, Boolean(unsigned)) X(attachShader, AttachShader, void(unsigned, unsigned))                 \
    X(linkProgram, LinkProgram, void(unsigned)) X(getProgramiv, GetProgramiv, void(unsigned, unsigned, int*))          \
    X(getProgramInfoLog, GetProgramInfoLog, void(unsigned, int, int*, char*))                                          \
    X(useProgram, UseProgram, void(unsigned)) X(dispatchCompute, DispatchCompute, void(unsigned, unsigned, unsigned))  \
    X(memoryBarrier, MemoryBarrier, void(unsigned)) X(genFramebuffers, GenFramebuffers, void(int, unsigned*))          \
    X(deleteFramebuffers, DeleteFramebuffers, void(int, const unsigned*))                                              \
    X(bindFramebuffer, BindFramebuffer, void(unsigned, unsigned))                                                      \
    X(framebufferTexture2D, FramebufferTexture2D, void(unsigned, unsigned, unsigned, unsigned, int))                   \
    X(checkFramebufferStatus, CheckFramebufferStatus, unsigned(unsigned))                                              \
    X(drawBuffers, DrawBuffers, void(int, const unsigned*)) X(genVertexArrays, GenVertexArrays, void(int, unsigned*))  \
    X(deleteVertexArrays, DeleteVertexArrays, void(int, const unsigned*))                                              \
    X(bindVertexArray, BindVertexArray, void(unsigned)) X(drawArrays, DrawArrays, void(unsigned, int, int))            \
    X(viewport, Viewport, void(int, int, int, int)) X(colorMask, ColorMask, void(Boolean, Boolean, Boolean, Boolean))  \
    X(depthFunc, DepthFunc, void(unsigned)) X(depthMask, DepthMask, void(Boolean))                                     \
    X(pixelStorei, PixelStorei, void(unsigned, int))                                                                   \
    X(readPixels, ReadPixels, void(int, int, int, int, unsigned, unsigned, void*))                                     \
    X(fenceSync, FenceSync, Sync(unsigned, unsigned))                                                                  \
    X(clientWaitSync, ClientWaitSync, unsigned(Sync, unsigned, std::uint64_t)) X(deleteSync, DeleteSync, void(Sync))
// OpenGL ES has these from 3.2, or through an extension.
#define TAAKIT_GL_INDEXED(X)                                                                                           \
    X(isEnabledi, IsEnabledi, Boolean(unsigned, unsigned)) X(enablei, Enablei, void(unsigned, unsigned))               \
    X(disablei, Disablei, void(unsigned, unsigned))                                                                    \
    X(colorMaski, ColorMaski, void(unsigned, Boolean, Boolean, Boolean, Boolean))
#define TAAKIT_GL_DEBUG(X)                                                                                             \
    X(pushDebugGroup, PushDebugGroup, void(unsigned, unsigned, int, const char*))                                      \
    X(popDebugGroup, PopDebugGroup, void()) X(objectLabel, ObjectLabel, void(unsigned, unsigned, int, const char*))
// Desktop OpenGL alone has these.
#define TAAKIT_GL_DESKTOP(X)                                                                                           \
    X(polygonMode, PolygonMode, void(unsigned, unsigned))                                                              \
    X(viewportIndexedfv, ViewportIndexedfv, void(unsigned, const float*))
// clang-format on

template <class Signature>
struct PointerTo;
template <class Return, class... Parameters>
struct PointerTo<Return(Parameters...)> {
#ifdef _WIN32
    using Type = Return(__stdcall*)(Parameters...);
#else
    using Type = Return (*)(Parameters...);
#endif
};

class Functions {
public:
#define TAAKIT_MEMBER(name, official, ...) PointerTo<__VA_ARGS__>::Type name = nullptr;
    TAAKIT_GL_CORE(TAAKIT_MEMBER)
    TAAKIT_GL_INDEXED(TAAKIT_MEMBER)
    TAAKIT_GL_DEBUG(TAAKIT_MEMBER)
    TAAKIT_GL_DESKTOP(TAAKIT_MEMBER)
#undef TAAKIT_MEMBER

    bool es = false;
    bool rendersFloats = true;

    /// The functions that the context lacks stay null.
    Status load(const Loader& loader) {
        if (!loader) return {Diagnostic::missingEntryPoint, "the loader is null: pass one, such as glfwGetProcAddress"};
        getString = reinterpret_cast<decltype(getString)>(loader("glGetString"));
        if (!getString) return unloaded;
        if (const Status status = checkCurrent(); status.failed()) return status;
        const std::string_view version = reinterpret_cast<const char*>(getString(gl::version));
        es = version.starts_with("OpenGL ES");
        const std::string_view number =
            version.substr((std::min)(version.find_first_of("123456789"), version.size()), 3);
        if (number < (es ? "3.1" : "4.3"))
            return {Diagnostic::unsupportedDevice, "the context is too old: create one of OpenGL 4.3 or OpenGL ES 3.1"};

        bool complete = true;
        const char* suffix = "";
#define TAAKIT_LOAD(name, official, ...)                                                             \
    name = reinterpret_cast<decltype(name)>(loader((std::string("gl" #official) + suffix).c_str())); \
    complete = complete && (name) != nullptr;
        TAAKIT_GL_CORE(TAAKIT_LOAD)
        if (!complete) return unloaded;
        const bool es31 = es && number == "3.1";
        if (!es) {
            TAAKIT_GL_DESKTOP(TAAKIT_LOAD)
        }
        if (!es31) {
            TAAKIT_GL_DEBUG(TAAKIT_LOAD)
        }
        if (es31) {
            rendersFloats = has("GL_EXT_color_buffer_float");
            suffix = has("GL_OES_draw_buffers_indexed") ? "OES" : has("GL_EXT_draw_buffers_indexed") ? "EXT" : nullptr;
        }
        if (suffix) {
            TAAKIT_GL_INDEXED(TAAKIT_LOAD)
        }
#undef TAAKIT_LOAD
        return complete ? Status{} : unloaded;
    }

    [[nodiscard]] Status checkCurrent() const {
        if (getString(gl::version)) return {};
        return {Diagnostic::deviceFailure, "no OpenGL context is current on this thread: make the engine's current"};
    }

    [[nodiscard]] unsigned get(unsigned state) const {
        int value = 0;
        getIntegerv(state, &value);
        return static_cast<unsigned>(value);
    }

    [[nodiscard]] int get(unsigned state, unsigned index) const {
        int value = 0;
        getIndexedIntegers(state, index, &value);
        return value;
    }

    void label(unsigned kind, unsigned object, const char* name) const {
        if (objectLabel) objectLabel(kind, object, -1, name);
    }

private:
    static constexpr Status unloaded{Diagnostic::missingEntryPoint,
                                     "the loader lacks a core function: it must find OpenGL 1.1's too, as GLFW's does"};

    [[nodiscard]] bool has(std::string_view extension) const {
        for (unsigned i = get(gl::numExtensions); i > 0; --i)
            if (extension == reinterpret_cast<const char*>(getStringi(gl::extensions, i - 1))) return true;
        return false;
    }
};

}  // namespace taakit::opengl::detail
