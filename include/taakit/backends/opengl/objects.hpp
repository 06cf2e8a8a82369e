// Textures, buffers and framebuffers. glGetError would take the engine's errors too, so each object is asked instead
// whether it was made.
#pragma once

#include <optional>

#include "formats.hpp"
#include "state.hpp"

namespace taakit::opengl::detail {

inline constexpr Status outOfMemory{Diagnostic::allocationFailed,
                                    "an OpenGL object could not be created: free memory, or lower the output size"};

struct Texture {
    unsigned name = 0;
    unsigned target = gl::texture2d;

    bool operator==(const Texture&) const = default;
};

inline int toInt(std::uint32_t value) { return static_cast<int>(value); }

/// Of the texture that is bound.
inline bool isImmutable(const Functions& functions) {
    int immutable = 0;
    functions.getTexParameteriv(gl::texture2d, gl::textureImmutableFormat, &immutable);
    return immutable != 0;
}

inline std::optional<Texture> createTexture(const Functions& functions, const ImageDescription& wanted) {
    Texture made;
    functions.genTextures(1, &made.name);
    const Bound bound(functions, functions.bindTexture, gl::texture2d, gl::textureBinding2d, made.name);
    functions.texStorage2D(gl::texture2d, 1, toInternalFormat(wanted.format), toInt(wanted.size.width),
                           toInt(wanted.size.height));
    if (!isImmutable(functions)) {
        functions.deleteTextures(1, &made.name);
        return std::nullopt;
    }
    functions.label(gl::texture, made.name, wanted.name);
    return made;
}

/// Gives the buffer its storage, and creates it first if it is 0.
inline Status fillBuffer(const Functions& functions, unsigned& buffer, std::size_t bytes, const void* contents,
                         unsigned usage) {
    if (buffer == 0) functions.genBuffers(1, &buffer);
    const Bound bound(functions, functions.bindBuffer, gl::copyWriteBuffer, gl::copyWriteBufferBinding, buffer);
    functions.bufferData(gl::copyWriteBuffer, static_cast<Bytes>(bytes), contents, usage);
    std::int64_t held = 0;
    functions.getBufferParameteri64v(gl::copyWriteBuffer, gl::bufferSize, &held);
    return static_cast<std::size_t>(held) == bytes ? Status{} : outOfMemory;
}

/// Whatever it has made is to be deleted, even on failure.
inline Status createFramebuffer(const Functions& functions, const Pass<Texture>& pass, unsigned& made) {
    functions.genFramebuffers(1, &made);
    const Bound bound(functions, functions.bindFramebuffer, gl::drawFramebuffer, gl::drawFramebufferBinding, made);
    std::array<unsigned, attachmentSlots.size() - 1> drawn{};
    for (unsigned i = 0; i < attachmentSlots.size(); ++i) {
        const auto& image = pass[attachmentSlots[i]];
        if (!image) continue;
        const unsigned attachment = i < drawn.size() ? drawn[i] = gl::colorAttachment0 + i : gl::depthAttachment;
        functions.framebufferTexture2D(gl::drawFramebuffer, attachment, gl::texture2d, image->handle.name, 0);
    }
    functions.drawBuffers(static_cast<int>(drawn.size()), drawn.data());
    if (functions.checkFramebufferStatus(gl::drawFramebuffer) == gl::framebufferComplete) return {};
    return {Diagnostic::unsupportedFormat,
            "output or outputDepth cannot be rendered to: give it a renderable format, such as GL_RGBA16F"};
}

}  // namespace taakit::opengl::detail
