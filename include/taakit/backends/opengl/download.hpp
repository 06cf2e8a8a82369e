// A texture of the resolver's, and its way to memory that the CPU can read.
#pragma once

#include <glm/packing.hpp>
#include <memory>
#include <new>

#include "../../detail/backend.hpp"
#include "objects.hpp"

namespace taakit::opengl::detail {

/// OpenGL ES reads a float texture only as floats, so halves are packed again on arrival.
struct Download {
    ImageDescription description;
    Texture texture;
    unsigned buffer = 0;
    Sync copied = nullptr;
    std::unique_ptr<std::uint32_t[]> halves;

    /// Whatever it has made is to be destroyed, even on failure.
    Status create(const Functions& functions, const ImageDescription& wanted) {
        if (!functions.rendersFloats)
            return {Diagnostic::unsupportedDevice, "a capture needs GL_EXT_color_buffer_float, or OpenGL ES 3.2"};
        description = wanted;
        texture = createTexture(functions, wanted).value_or(Texture{});
        if (texture.name == 0) return outOfMemory;
        return fillBuffer(functions, buffer, floatCount() * sizeof(float), nullptr, gl::streamRead);
    }

    void copy(const Functions& functions) {
        unsigned framebuffer = 0;
        functions.genFramebuffers(1, &framebuffer);
        {
            const Bound from(functions, functions.bindFramebuffer, gl::readFramebuffer, gl::readFramebufferBinding,
                             framebuffer);
            const Bound to(functions, functions.bindBuffer, gl::pixelPackBuffer, gl::pixelPackBufferBinding, buffer);
            const TightPacking packing(functions);
            functions.framebufferTexture2D(gl::readFramebuffer, gl::colorAttachment0, gl::texture2d, texture.name, 0);
            functions.readPixels(0, 0, toInt(description.size.width), toInt(description.size.height), gl::rgba,
                                 gl::float32, nullptr);
        }
        functions.deleteFramebuffers(1, &framebuffer);
        copied = functions.fenceSync(gl::syncGpuCommandsComplete, 0);
    }

    Result<taakit::detail::Texels> texels(const Functions& functions) {
        if (functions.clientWaitSync(copied, gl::syncFlushCommandsBit, 0) == gl::timeoutExpired) return Status{};
        const void* first = map(functions);
        if (!first) return outOfMemory;
        return taakit::detail::Texels{first, std::size_t{description.size.width} * bytesPerTexel(description.format)};
    }

    void destroy(const Functions& functions) const {
        functions.deleteTextures(1, &texture.name);
        functions.deleteBuffers(1, &buffer);
        functions.deleteSync(copied);
    }

private:
    [[nodiscard]] std::size_t floatCount() const {
        return std::size_t{4} * description.size.width * description.size.height;
    }

    /// Null on failure. The buffer stays mapped until it is deleted.
    const void* map(const Functions& functions) {
        const Bound bound(functions, functions.bindBuffer, gl::copyWriteBuffer, gl::copyWriteBufferBinding, buffer);
        const auto* floats = static_cast<const float*>(functions.mapBufferRange(
            gl::copyWriteBuffer, 0, static_cast<Bytes>(floatCount() * sizeof(float)), gl::mapReadBit));
        if (!floats || description.format != Format::rgba16Float) return floats;
        halves.reset(new (std::nothrow) std::uint32_t[floatCount() / 2]);
        for (std::size_t i = 0; halves && i < floatCount(); i += 2)
            halves[i / 2] = glm::packHalf2x16(Vec2(floats[i], floats[i + 1]));
        return halves.get();
    }
};

}  // namespace taakit::opengl::detail
