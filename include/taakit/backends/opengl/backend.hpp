// The OpenGL back end: it checks the engine's textures, and issues passes on the current context.
#pragma once

#include <utility>

#include "download.hpp"
#include "pipelines.hpp"
#include "raster_state.hpp"

namespace taakit::opengl::detail {

/// detail/backend.hpp describes its functions.
class Backend {
public:
    using DeviceInfo = Loader;
    using Commands = bool;  ///< Always true: there is no command buffer.
    using Image = opengl::Image;
    using PixelFormat = unsigned;
    using Texture = detail::Texture;
    using Pipeline = detail::Pipeline;
    struct Table {
        unsigned buffer = 0;
    };
    struct Flight {
        unsigned constants = 0;
        unsigned vertexArray = 0;  ///< Empty, but a core profile draws nothing without one.
        unsigned framebuffers[maxPasses]{};
    };
    using Download = detail::Download;
    using Work = taakit::detail::Work<Backend>;

    static constexpr AttachmentSizes attachmentSizes = AttachmentSizes::any;
    static constexpr auto kindOf = detail::kindOf;

    Backend() = default;
    Backend(const Backend&) = delete;
    Backend& operator=(const Backend&) = delete;
    ~Backend() {
        for (const unsigned sampler : {linear_, nearest_})
            if (sampler != 0) gl_.deleteSamplers(1, &sampler);
    }

    [[nodiscard]] const char* compilerLog() const { return compiler_.log(); }

    Status open(const Loader& loader) {
        if (const Status status = gl_.load(loader); status.failed()) return status;
        linear_ = createSampler(gl::linear);
        nearest_ = createSampler(gl::nearest);
        return {};
    }

    [[nodiscard]] Status check(const Settings& settings, std::uint32_t outputFormat) const {
        if (settings.stage == Stage::compute && outputFormat != 0 && outputFormat != gl::rgba16f)
            return {Diagnostic::needsFragmentStage,
                    "output's format is not GL_RGBA16F, which compute writes: set stage to Stage::fragment"};
        if (settings.stage == Stage::fragment && !gl_.rendersFloats)
            return {Diagnostic::unsupportedDevice,
                    "the context lacks GL_EXT_color_buffer_float: set stage to Stage::compute"};
        return {};
    }

    [[nodiscard]] Result<FrameImages<taakit::Image<Texture>>> adopt(const Images& images, Stage stage) const {
        Status status = gl_.checkCurrent();
        const auto adopted = taakit::detail::convertEach(images, [&](const Image& image) {
            const bool stored = &image == &images.output && stage == Stage::compute;
            return image.texture == 0 || status.failed() ? taakit::Image<Texture>{} : describe(image, stored, status);
        });
        if (status.failed()) return status;
        return adopted;
    }

    [[nodiscard]] std::optional<Texture> create(const ImageDescription& wanted) const {
        return createTexture(gl_, wanted);
    }
    Status compile(const PipelineKey& key, Pipeline& made) { return compiler_.compile(key, made); }
    static Status reserve(Table& /*table*/) { return {}; }

    Status reserve(Flight& flight, const Work& work) const {
        Status status;
        if (flight.vertexArray == 0) {
            status = fillBuffer(gl_, flight.constants, sizeof(Constants), nullptr, gl::streamDraw);
            if (status.ok()) gl_.genVertexArrays(1, &flight.vertexArray);
        }
        for (std::size_t i = 0; status.ok() && i < work.passes.count; ++i)
            if (work.passes.list[i].entryPoint != EntryPoint::compute)
                status = createFramebuffer(gl_, work.passes.list[i], flight.framebuffers[i]);
        return status;
    }

    /// The buffer is replaced. If it were refilled, NVIDIA's driver would give frames in flight the wrong contents.
    Status upload(Commands /*commands*/, Table& table, std::span<const RateMap::Entry> entries) const {
        destroy(std::exchange(table, {}));
        return fillBuffer(gl_, table.buffer, entries.size_bytes(), entries.data(), gl::staticDraw);
    }

    Status encode(Commands /*commands*/, const Flight& flight, const Work& work) const {
        const BoundBlock constants(gl_, uniformBlocks, bindings::spirvConstants, flight.constants);
        gl_.bufferSubData(gl::uniformBuffer, 0, sizeof(Constants), &work.passes.constants);
        // The constants stand in for absent rate maps.
        const BoundBlock table(gl_, storageBlocks, bindings::spirvRateMap,
                               work.table ? work.table->buffer : flight.constants);
        const BoundBlock previousTable(gl_, storageBlocks, bindings::spirvPreviousRateMap,
                                       work.table ? work.previousTable->buffer : flight.constants);
        for (std::size_t i = 0; i < work.passes.count; ++i) {
            const Pass<Texture>& pass = work.passes.list[i];
            if (gl_.pushDebugGroup) gl_.pushDebugGroup(gl::debugSourceThirdParty, 0, -1, labelOf(pass));
            run(pass, *work.pipelines[i], flight.framebuffers[i], flight.vertexArray);
            if (gl_.pushDebugGroup) gl_.popDebugGroup();
        }
        return {};
    }

    /// OpenGL keeps a deleted object until the GPU has finished with it.
    static bool retains(Commands /*commands*/) { return true; }

    static std::uint32_t numberOf(Format format) { return toInternalFormat(format); }
    static Precision precision() { return Precision::floats; }
    Status reserve(Download& download, const ImageDescription& wanted) const { return download.create(gl_, wanted); }
    Status fetch(Commands /*commands*/, Download& download) const {
        download.copy(gl_);
        return {};
    }
    Result<taakit::detail::Texels> texels(Download& download) const { return download.texels(gl_); }

    /// A framebuffer would keep the engine's deleted textures alive.
    void recycle(Flight& flight) const {
        for (unsigned& framebuffer : flight.framebuffers) {
            if (framebuffer != 0) gl_.deleteFramebuffers(1, &framebuffer);
            framebuffer = 0;
        }
    }

    void destroy(const Texture& texture) const { gl_.deleteTextures(1, &texture.name); }
    void destroy(const Pipeline& pipeline) const { gl_.deleteProgram(pipeline.program); }
    void destroy(const Table& table) const { gl_.deleteBuffers(1, &table.buffer); }
    void destroy(const Download& download) const { download.destroy(gl_); }
    void destroy(Flight& flight) const {
        recycle(flight);
        gl_.deleteBuffers(1, &flight.constants);
        gl_.deleteVertexArrays(1, &flight.vertexArray);
    }

private:
    /// It also overrides a texture's own comparison, and its wish for levels that it lacks.
    [[nodiscard]] unsigned createSampler(int filter) const {
        unsigned sampler = 0;
        gl_.genSamplers(1, &sampler);
        for (const unsigned state : {gl::textureMinFilter, gl::textureMagFilter})
            gl_.samplerParameteri(sampler, state, filter);
        for (const unsigned state : {gl::textureWrapS, gl::textureWrapT})
            gl_.samplerParameteri(sampler, state, gl::clampToEdge);
        return sampler;
    }

    /// Sets `status` if the image is refused. `stored` says that a compute shader will write it.
    taakit::Image<Texture> describe(const Image& image, bool stored, Status& status) const {
        const auto refuse = [&status](Diagnostic diagnostic, const char* message) {
            status = {diagnostic, message};
            return taakit::Image<Texture>{};
        };
        if (image.target != gl::texture2d && image.target != gl::texture2dMultisample)
            return refuse(Diagnostic::unsupportedFormat,
                          "an image's target is not GL_TEXTURE_2D or its multisampled kind: pass a 2D texture view");
        if (!gl_.isTexture(image.texture))
            return refuse(Diagnostic::missingImage, "an image names no texture: a renderbuffer cannot be read");
        const Bound bound(gl_, gl_.bindTexture, image.target, bindingOf(image.target), image.texture);
        if (gl_.get(bindingOf(image.target)) != image.texture)
            return refuse(Diagnostic::unsupportedFormat,
                          "an image's texture was created with another target: give that as target");
        if (stored && gl_.es && image.target == gl::texture2d && !isImmutable(gl_))
            return refuse(Diagnostic::needsFragmentStage,
                          "output is mutable, so OpenGL ES cannot store to it: create it with glTexStorage2D");
        const auto ask = [&](unsigned property) {
            int value = 0;
            gl_.getTexLevelParameteriv(image.target, 0, property, &value);
            return static_cast<std::uint32_t>(value);
        };
        const Size size{ask(gl::textureWidth), ask(gl::textureHeight)};
        if (size.empty()) return refuse(Diagnostic::sizeMismatch, "an image's texture has no level 0: give it storage");
        const std::uint32_t samples = image.target == gl::texture2d ? 1 : ask(gl::textureSamples);
        if (image.target != gl::texture2d && samples < 2)
            return refuse(Diagnostic::invalidSampleCount, "a multisampled texture has one sample: use GL_TEXTURE_2D");
        return {{image.texture, image.target}, size, image.origin, samples, ask(gl::textureInternalFormat)};
    }

    void run(const Pass<Texture>& pass, const Pipeline& pipeline, unsigned framebuffer, unsigned vertexArray) const {
        const UsedProgram program(gl_, pipeline.program);
        std::optional<BoundUnit> units[static_cast<std::size_t>(Slot::output)];
        for (unsigned i = 0; i < std::size(units); ++i) {
            if (!usesSlot(pass, static_cast<Slot>(i))) continue;
            const bool filtered = taakit::detail::filtersSlot(pass.program, static_cast<Slot>(i));
            const Texture& texture = pass.images[i]->handle;
            units[i].emplace(gl_, bindings::spirvFirstImage + i, texture.target, texture.name,
                             filtered ? linear_ : nearest_);
        }
        if (pass.entryPoint == EntryPoint::compute) return dispatch(pass);
        const Bound bound(gl_, gl_.bindFramebuffer, gl::drawFramebuffer, gl::drawFramebufferBinding, framebuffer);
        const RasterState state(gl_, pass.origin, pass.size, pass[Slot::outputDepth].has_value(), vertexArray);
        gl_.drawArrays(gl::triangles, 0, 3);
    }

    void dispatch(const Pass<Texture>& pass) const {
        std::optional<BoundImage> images[attachmentSlots.size() - 1];
        for (unsigned unit = 0; unit < std::size(images); ++unit) {
            const auto& image = pass[attachmentSlots[unit]];
            if (!image) continue;
            const Format format = taakit::detail::storageFormat(pass.program, attachmentSlots[unit]);
            images[unit].emplace(gl_, unit, image->handle.name, toInternalFormat(format));
        }
        // Nothing else keeps a store from overtaking the engine's last reads of the output.
        gl_.memoryBarrier(gl::textureFetchBarrierBit | gl::shaderImageAccessBarrierBit);
        gl_.dispatchCompute(pass.groups.width, pass.groups.height, 1);
        // For the next pass, and for whatever the engine does with the output.
        gl_.memoryBarrier(gl::textureFetchBarrierBit | gl::shaderImageAccessBarrierBit | gl::textureUpdateBarrierBit |
                          gl::framebufferBarrierBit);
    }

    Functions gl_;
    Compiler compiler_{gl_};
    unsigned linear_ = 0;
    unsigned nearest_ = 0;
};

}  // namespace taakit::opengl::detail
