// The Metal back end: it checks the engine's textures, creates its own, and encodes passes.
#pragma once

#include "../../detail/backend.hpp"
#include "pipelines.hpp"

namespace taakit::metal::detail {

inline constexpr Status outOfMemory{Diagnostic::allocationFailed,
                                    "a Metal object could not be created: free memory, or lower the output size"};

inline Size toSize(NS::UInteger width, NS::UInteger height) {
    return {static_cast<std::uint32_t>(width), static_cast<std::uint32_t>(height)};
}

/// detail/backend.hpp describes its functions.
class Backend {
public:
    struct DeviceInfo {
        MTL::Device* device = nullptr;
        MTL::Library* library = nullptr;
    };
    using Commands = MTL::CommandBuffer*;
    using Image = metal::Image;
    using PixelFormat = MTL::PixelFormat;
    struct Texture {
        MTL::Texture* texture = nullptr;
        std::uint32_t slice = 0;
        MTL::Texture* source = texture;  ///< With `sourceSlice`: the same texels, seen through no view.
        NS::UInteger sourceSlice = slice;

        bool operator==(const Texture& other) const {
            return source == other.source && sourceSlice == other.sourceSlice;
        }
    };
    using Pipeline = detail::Pipeline;
    /// One copy for each of its two arguments, because Metal forbids a function's buffers to overlap.
    struct Table {
        NS::SharedPtr<MTL::Buffer> asCurrent;
        NS::SharedPtr<MTL::Buffer> asPrevious;
    };
    struct Flight {
        Table tables;  ///< The current one's and the previous one's.
        NS::SharedPtr<MTL::Texture> arguments[maxPasses][slotCount];
    };
    struct Download {
        Texture texture;
        std::size_t rowBytes = 0;
        NS::SharedPtr<MTL::Buffer> buffer;
        NS::SharedPtr<MTL::CommandBuffer> copiedBy;
    };
    using Work = taakit::detail::Work<Backend>;

    static constexpr AttachmentSizes attachmentSizes = AttachmentSizes::any;
    static constexpr auto kindOf = detail::kindOf;

    [[nodiscard]] const char* compilerLog() const { return compiler_.log(); }

    Status open(const DeviceInfo& info) {
        if (!info.device) return {Diagnostic::deviceFailure, "device is null: pass the engine's MTL::Device"};
        const auto pool = make<NS::AutoreleasePool>();
        device_ = NS::RetainPtr(info.device);
        // By default a sampler is nearest and clamps to the edge, and the depth test always passes.
        const auto sampler = make<MTL::SamplerDescriptor>();
        nearest_ = NS::TransferPtr(device_->newSamplerState(sampler.get()));
        sampler->setMinFilter(MTL::SamplerMinMagFilterLinear);
        sampler->setMagFilter(MTL::SamplerMinMagFilterLinear);
        linear_ = NS::TransferPtr(device_->newSamplerState(sampler.get()));
        const auto depth = make<MTL::DepthStencilDescriptor>();
        ignoreDepth_ = NS::TransferPtr(device_->newDepthStencilState(depth.get()));
        depth->setDepthWriteEnabled(true);
        writeDepth_ = NS::TransferPtr(device_->newDepthStencilState(depth.get()));
        const bool made = upload(nullptr, noTable_, std::array<RateMap::Entry, 1>{}).ok();
        if (!made || !nearest_ || !linear_ || !ignoreDepth_ || !writeDepth_) return outOfMemory;
        return compiler_.open(info.device, info.library);
    }

    static Status check(const Settings& /*settings*/, std::uint32_t /*outputFormat*/) { return {}; }

    static Result<FrameImages<taakit::Image<Texture>>> adopt(const Images& images, Stage stage) {
        const auto pool = make<NS::AutoreleasePool>();
        if (const Status status = validate(images, stage); status.failed()) return status;
        return taakit::detail::convertEach(images, describe);
    }

    [[nodiscard]] std::optional<Texture> create(const ImageDescription& wanted) const {
        const auto pool = make<NS::AutoreleasePool>();
        const auto descriptor = make<MTL::TextureDescriptor>();
        descriptor->setPixelFormat(toPixelFormat(wanted.format));
        descriptor->setWidth(wanted.size.width);
        descriptor->setHeight(wanted.size.height);
        descriptor->setStorageMode(MTL::StorageModePrivate);
        // ShaderWrite costs a texture its lossless compression, so the fragment stage does without.
        descriptor->setUsage(
            MTL::TextureUsageShaderRead |
            (wanted.writtenBy == Stage::compute ? MTL::TextureUsageShaderWrite : MTL::TextureUsageRenderTarget));
        MTL::Texture* texture = device_->newTexture(descriptor.get());
        if (!texture) return std::nullopt;
        texture->setLabel(text(wanted.name));
        return Texture{texture};
    }

    Status compile(const PipelineKey& key, Pipeline& made) {
        const auto pool = make<NS::AutoreleasePool>();
        return compiler_.compile(key, made);
    }

    static Status reserve(Table& /*table*/) { return {}; }

    static Status reserve(Flight& flight, const Work& work) {
        const auto pool = make<NS::AutoreleasePool>();
        for (std::size_t i = 0; i < work.passes.count; ++i) {
            const Pass<Texture>& pass = work.passes.list[i];
            for (std::size_t slot = 0; slot < slotCount; ++slot) {
                const auto& image = pass.images[slot];
                if (!image || (isWritten(static_cast<Slot>(slot)) && pass.entryPoint != EntryPoint::compute)) continue;
                flight.arguments[i][slot] = flatten(image->handle);
                if (!flight.arguments[i][slot]) return outOfMemory;
            }
        }
        return {};
    }

    /// The old buffers are replaced, not rewritten, and the frames that read them keep them.
    Status upload(Commands /*commands*/, Table& table, std::span<const RateMap::Entry> entries) const {
        const auto pool = make<NS::AutoreleasePool>();
        for (NS::SharedPtr<MTL::Buffer>* copy : {&table.asCurrent, &table.asPrevious}) {
            *copy = NS::TransferPtr(
                device_->newBuffer(entries.data(), entries.size_bytes(), MTL::ResourceStorageModeShared));
            if (!*copy) return outOfMemory;
            (*copy)->setLabel(text("taakit rate map"));
        }
        return {};
    }

    Status encode(Commands commands, Flight& flight, const Work& work) const {
        const auto pool = make<NS::AutoreleasePool>();
        flight.tables = work.table ? Table{work.table->asCurrent, work.previousTable->asPrevious} : noTable_;
        for (std::size_t i = 0; i < work.passes.count; ++i) {
            const bool compute = work.passes.list[i].entryPoint == EntryPoint::compute;
            if (!(compute ? dispatch(commands, flight, work, i) : draw(commands, flight, work, i))) return outOfMemory;
        }
        return {};
    }

    static bool retains(Commands commands) { return commands->retainedReferences(); }

    static std::uint32_t numberOf(Format format) { return static_cast<std::uint32_t>(toPixelFormat(format)); }
    static Precision precision() { return Precision::halves; }

    Status reserve(Download& download, const ImageDescription& wanted) const {
        const auto pool = make<NS::AutoreleasePool>();
        download.texture = create(wanted).value_or(Texture{});
        download.rowBytes = std::size_t{wanted.size.width} * bytesPerTexel(wanted.format);
        download.buffer =
            NS::TransferPtr(device_->newBuffer(download.rowBytes * wanted.size.height, MTL::ResourceStorageModeShared));
        if (!download.texture.texture || !download.buffer) return outOfMemory;
        download.buffer->setLabel(text(wanted.name));
        return {};
    }

    static Status fetch(Commands commands, Download& download) {
        const auto pool = make<NS::AutoreleasePool>();
        MTL::BlitCommandEncoder* encoder = commands->blitCommandEncoder();
        if (!encoder) return outOfMemory;
        const MTL::Texture* texture = download.texture.texture;
        encoder->setLabel(texture->label());
        encoder->copyFromTexture(texture, 0, 0, MTL::Origin(0, 0, 0), MTL::Size(texture->width(), texture->height(), 1),
                                 download.buffer.get(), 0, download.rowBytes, 0);
        encoder->endEncoding();
        download.copiedBy = NS::RetainPtr(commands);
        return {};
    }

    /// A retaining command buffer's frame counts as finished before it has even been committed.
    static Result<taakit::detail::Texels> texels(const Download& download) {
        const MTL::CommandBufferStatus status = download.copiedBy->status();
        if (status == MTL::CommandBufferStatusError)
            return Status{Diagnostic::deviceFailure, "a captured frame's command buffer failed: see its error"};
        const bool arrived = status == MTL::CommandBufferStatusCompleted;
        return taakit::detail::Texels{arrived ? download.buffer->contents() : nullptr, download.rowBytes};
    }

    static void recycle(Flight& flight) { flight = {}; }
    static void destroy(Texture owned) { owned.texture->release(); }
    static void destroy(const Download& download) {
        if (download.texture.texture) destroy(download.texture);
    }
    /// The other objects release themselves.
    static void destroy(const auto& /*object*/) {}

private:
    static bool isArray(MTL::TextureType type) {
        return type == MTL::TextureType2DArray || type == MTL::TextureType2DMultisampleArray;
    }

    static bool allows(const Image& image, MTL::TextureUsage usage) {
        return !image.texture || image.texture->usage() == MTL::TextureUsageUnknown ||
               (image.texture->usage() & usage) != 0;
    }

    static Status validate(const Images& images, Stage stage) {
        for (const Image* image :
             {&images.color, &images.depth, &images.velocity, &images.reactive, &images.output, &images.outputDepth}) {
            if (!image->texture) continue;
            const MTL::TextureType type = image->texture->textureType();
            if (type != MTL::TextureType2D && type != MTL::TextureType2DMultisample && !isArray(type))
                return {Diagnostic::unsupportedFormat, "an image's texture is not 2D or a 2D array: pass a 2D view"};
            if (image->slice >= image->texture->arrayLength())
                return {Diagnostic::sizeMismatch, "an image's slice is not in its texture: give less than arrayLength"};
            if (image->texture->storageMode() == MTL::StorageModeMemoryless)
                return {Diagnostic::unsupportedFormat, "an image's texture is memoryless: use private storage"};
        }
        for (const Image* input : {&images.color, &images.depth, &images.velocity, &images.reactive})
            if (!allows(*input, MTL::TextureUsageShaderRead))
                return {Diagnostic::unsupportedFormat,
                        "color, depth, velocity or reactive cannot be read: give it ShaderRead usage"};
        if (stage == Stage::compute && !allows(images.output, MTL::TextureUsageShaderWrite))
            return {Diagnostic::needsFragmentStage,
                    "output lacks ShaderWrite usage, as drawables do: set stage to Stage::fragment"};
        if (stage == Stage::fragment && !(allows(images.output, MTL::TextureUsageRenderTarget) &&
                                          allows(images.outputDepth, MTL::TextureUsageRenderTarget)))
            return {Diagnostic::unsupportedFormat,
                    "output or outputDepth cannot be rendered to: give it RenderTarget usage"};
        return {};
    }

    static taakit::Image<Texture> describe(const Image& image) {
        if (!image.texture) return {};
        Texture handle{image.texture, image.slice};
        for (; handle.source->parentTexture(); handle.source = handle.source->parentTexture())
            handle.sourceSlice += handle.source->parentRelativeSlice();
        return {handle, toSize(image.texture->width(), image.texture->height()), image.origin,
                static_cast<std::uint32_t>(image.texture->sampleCount()),
                static_cast<std::uint32_t>(image.texture->pixelFormat())};
    }

    /// The shaders take no arrays, so a slice is bound through a view.
    static NS::SharedPtr<MTL::Texture> flatten(const Texture& image) {
        MTL::Texture* texture = image.texture;
        if (!isArray(texture->textureType())) return NS::RetainPtr(texture);
        const MTL::TextureType flat = texture->sampleCount() > 1 ? MTL::TextureType2DMultisample : MTL::TextureType2D;
        return NS::TransferPtr(
            texture->newTextureView(texture->pixelFormat(), flat, NS::Range(0, 1), NS::Range(image.slice, 1)));
    }

    bool dispatch(Commands commands, const Flight& flight, const Work& work, std::size_t index) const {
        const Pass<Texture>& pass = work.passes.list[index];
        MTL::ComputeCommandEncoder* encoder = commands->computeCommandEncoder();
        if (!encoder) return false;
        encoder->setLabel(work.pipelines[index]->compute->label());
        encoder->setComputePipelineState(work.pipelines[index]->compute.get());
        encoder->setBytes(&work.passes.constants, sizeof(Constants), bindings::metalConstants);
        encoder->setBuffer(flight.tables.asCurrent.get(), 0, bindings::metalRateMap);
        encoder->setBuffer(flight.tables.asPrevious.get(), 0, bindings::metalPreviousRateMap);
        encoder->setSamplerState(linear_.get(), bindings::metalLinearSampler);
        encoder->setSamplerState(nearest_.get(), bindings::metalNearestSampler);
        for (std::size_t slot = 0; slot < slotCount; ++slot)
            if (const auto& texture = flight.arguments[index][slot]) encoder->setTexture(texture.get(), slot);
        encoder->dispatchThreadgroups(MTL::Size(pass.groups.width, pass.groups.height, 1),
                                      MTL::Size(groupThreads.width, groupThreads.height, 1));
        encoder->endEncoding();
        return true;
    }

    static void attach(MTL::RenderPassAttachmentDescriptor* attachment, const Texture& image, bool load) {
        attachment->setTexture(image.texture);
        attachment->setSlice(image.slice);
        attachment->setLoadAction(load ? MTL::LoadActionLoad : MTL::LoadActionDontCare);
        attachment->setStoreAction(MTL::StoreActionStore);
    }

    static MTL::RenderPassDescriptor* renderPassOf(const Pass<Texture>& pass) {
        MTL::RenderPassDescriptor* descriptor = MTL::RenderPassDescriptor::renderPassDescriptor();
        descriptor->setRenderTargetWidth(pass.origin.x + pass.size.width);
        descriptor->setRenderTargetHeight(pass.origin.y + pass.size.height);
        for (std::size_t i = 0; i < attachmentSlots.size(); ++i) {
            const auto& image = pass[attachmentSlots[i]];
            if (!image) continue;
            const MTL::Texture* texture = image->handle.texture;
            // A load action covers the whole attachment, so the engine's is loaded unless all of it is overwritten.
            const bool load = !image->owned && toSize(texture->width(), texture->height()) != pass.size;
            if (attachmentSlots[i] != Slot::outputDepth) {
                attach(descriptor->colorAttachments()->object(i), image->handle, load);
                continue;
            }
            attach(descriptor->depthAttachment(), image->handle, load);
            if (hasStencil(texture->pixelFormat())) attach(descriptor->stencilAttachment(), image->handle, true);
        }
        return descriptor;
    }

    bool draw(Commands commands, const Flight& flight, const Work& work, std::size_t index) const {
        const Pass<Texture>& pass = work.passes.list[index];
        MTL::RenderCommandEncoder* encoder = commands->renderCommandEncoder(renderPassOf(pass));
        if (!encoder) return false;
        encoder->setLabel(work.pipelines[index]->render->label());
        encoder->setRenderPipelineState(work.pipelines[index]->render.get());
        encoder->setDepthStencilState((pass[Slot::outputDepth] ? writeDepth_ : ignoreDepth_).get());
        const auto real = [](std::uint32_t texels) { return static_cast<double>(texels); };
        encoder->setViewport(
            {real(pass.origin.x), real(pass.origin.y), real(pass.size.width), real(pass.size.height), 0, 1});
        encoder->setScissorRect({pass.origin.x, pass.origin.y, pass.size.width, pass.size.height});
        encoder->setFragmentBytes(&work.passes.constants, sizeof(Constants), bindings::metalConstants);
        encoder->setFragmentBuffer(flight.tables.asCurrent.get(), 0, bindings::metalRateMap);
        encoder->setFragmentBuffer(flight.tables.asPrevious.get(), 0, bindings::metalPreviousRateMap);
        encoder->setFragmentSamplerState(linear_.get(), bindings::metalLinearSampler);
        encoder->setFragmentSamplerState(nearest_.get(), bindings::metalNearestSampler);
        for (std::size_t slot = 0; slot < slotCount; ++slot)
            if (const auto& texture = flight.arguments[index][slot]) encoder->setFragmentTexture(texture.get(), slot);
        encoder->drawPrimitives(MTL::PrimitiveTypeTriangle, NS::UInteger{0}, NS::UInteger{3});
        encoder->endEncoding();
        return true;
    }

    NS::SharedPtr<MTL::Device> device_;
    NS::SharedPtr<MTL::SamplerState> linear_;
    NS::SharedPtr<MTL::SamplerState> nearest_;
    NS::SharedPtr<MTL::DepthStencilState> ignoreDepth_;
    NS::SharedPtr<MTL::DepthStencilState> writeDepth_;
    Table noTable_;  ///< For absent rate maps. Their arguments are writable in the MSL, which rules out inline bytes.
    Compiler compiler_;
};

}  // namespace taakit::metal::detail
