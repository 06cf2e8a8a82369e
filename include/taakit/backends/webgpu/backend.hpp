// The WebGPU back end: it checks the engine's textures, and encodes passes with their bind groups.
#pragma once

#include "download.hpp"
#include "pipelines.hpp"

namespace taakit::webgpu::detail {

/// detail/backend.hpp describes its functions.
class Backend {
public:
    using DeviceInfo = WGPUDevice;
    using Commands = WGPUCommandEncoder;
    using Image = webgpu::Image;
    using PixelFormat = WGPUTextureFormat;
    using Texture = detail::Texture;
    using Pipeline = detail::Pipeline;
    using Table = Owned<WGPUBuffer>;
    /// The queue writes them before its next submission, so each frame that waits for one has its own.
    struct Flight {
        Owned<WGPUBuffer> constants;
    };
    using Download = detail::Download;
    using Work = taakit::detail::Work<Backend>;

    static constexpr AttachmentSizes attachmentSizes = AttachmentSizes::equal;
    static constexpr auto kindOf = detail::kindOf;

    Status open(WGPUDevice device) {
        if (!device) return {Diagnostic::deviceFailure, "device is null: pass the engine's WGPUDevice"};
        wgpuDeviceAddRef(device);
        device_.reset(device);
        queue_.reset(wgpuDeviceGetQueue(device));
        wgpuDeviceGetLimits(device, &limits_);
        linear_ = createSampler(WGPUFilterMode_Linear);
        nearest_ = createSampler(WGPUFilterMode_Nearest);
        return linear_ && nearest_ ? Status{} : outOfMemory;
    }

    [[nodiscard]] Status check(const Settings& settings, std::uint32_t outputFormat) const {
        if (settings.stage == Stage::compute && outputFormat != 0 && outputFormat != WGPUTextureFormat_RGBA16Float)
            return {Diagnostic::needsFragmentStage,
                    "output's format is not RGBA16Float, which compute writes: set stage to Stage::fragment"};
        // Each of the history's images counts as 8 bytes, and only this format as more.
        if (settings.stage == Stage::fragment && settings.preset == Preset::quality &&
            outputFormat == WGPUTextureFormat_RGBA32Float && limits_.maxColorAttachmentBytesPerSample < 40)
            return {Diagnostic::unsupportedDevice,
                    "an RGBA32Float output needs a maxColorAttachmentBytesPerSample of 40: request it, or use halves"};
        return {};
    }

    static Result<FrameImages<taakit::Image<Texture>>> adopt(const Images& images, Stage stage) {
        if (const Status status = validate(images, stage); status.failed()) return status;
        return taakit::detail::convertEach(images, describe);
    }

    [[nodiscard]] std::optional<Texture> create(const ImageDescription& wanted) const {
        return createTexture(device_.get(), wanted);
    }
    Status compile(const PipelineKey& key, Pipeline& made) const { return compilePipeline(device_.get(), key, made); }
    static Status reserve(Table& /*table*/) { return {}; }

    Status reserve(Flight& flight, const Work& /*work*/) const {
        // They also stand in for absent rate maps, which are storage buffers.
        if (!flight.constants)
            flight.constants = createBuffer(device_.get(), sizeof(Constants),
                                            WGPUBufferUsage_Uniform | WGPUBufferUsage_Storage, "taakit constants");
        return flight.constants ? Status{} : outOfMemory;
    }

    /// The old buffer is replaced, not rewritten, and the frames that read it keep it.
    Status upload(Commands /*commands*/, Table& table, std::span<const RateMap::Entry> entries) const {
        table = createBuffer(device_.get(), entries.size_bytes(), WGPUBufferUsage_Storage, "taakit rate map");
        if (!table) return outOfMemory;
        wgpuQueueWriteBuffer(queue_.get(), table.get(), 0, entries.data(), entries.size_bytes());
        return {};
    }

    Status encode(Commands commands, const Flight& flight, const Work& work) const {
        wgpuQueueWriteBuffer(queue_.get(), flight.constants.get(), 0, &work.passes.constants, sizeof(Constants));
        for (std::size_t i = 0; i < work.passes.count; ++i) {
            const Pass<Texture>& pass = work.passes.list[i];
            const auto group = createBindGroup(flight, work, i);
            if (pass.entryPoint == EntryPoint::compute)
                dispatch(commands, pass, work.pipelines[i]->compute.get(), group.get());
            else
                draw(commands, pass, work.pipelines[i]->render.get(), group.get());
        }
        return {};
    }

    static bool retains(Commands /*commands*/) { return false; }

    static std::uint32_t numberOf(Format format) { return static_cast<std::uint32_t>(toTextureFormat(format)); }
    static Precision precision() { return Precision::floats; }
    Status reserve(Download& download, const ImageDescription& wanted) const {
        return download.create(device_.get(), limits_, wanted);
    }
    static Status fetch(Commands commands, const Download& download) {
        download.copy(commands);
        return {};
    }
    static Result<taakit::detail::Texels> texels(Download& download) { return download.texels(); }

    static void recycle(Flight& /*flight*/) {}
    static void destroy(const Texture& texture) { destroyTexture(texture); }
    static void destroy(const Download& download) {
        destroyTexture(download.texture);
        if (download.buffer) wgpuBufferDestroy(download.buffer.get());
    }
    /// The other objects release themselves.
    static void destroy(const auto& /*object*/) {}

private:
    [[nodiscard]] Owned<WGPUSampler> createSampler(WGPUFilterMode filter) const {
        WGPUSamplerDescriptor sampler{};
        sampler.addressModeU = sampler.addressModeV = sampler.addressModeW = WGPUAddressMode_ClampToEdge;
        sampler.magFilter = sampler.minFilter = filter;
        sampler.mipmapFilter = WGPUMipmapFilterMode_Nearest;
        sampler.lodMaxClamp = 32;
        sampler.maxAnisotropy = 1;
        return Owned<WGPUSampler>(wgpuDeviceCreateSampler(device_.get(), &sampler));
    }

    static bool allows(const Image& image, WGPUTextureUsage usage) {
        return !image.texture || (wgpuTextureGetUsage(image.texture) & usage) != 0;
    }

    static Status validate(const Images& images, Stage stage) {
        for (const Image* image :
             {&images.color, &images.depth, &images.velocity, &images.reactive, &images.output, &images.outputDepth}) {
            if (!image->texture) continue;
            if (wgpuTextureGetDimension(image->texture) != WGPUTextureDimension_2D)
                return {Diagnostic::unsupportedFormat, "an image's texture is not 2D: pass a 2D one"};
            if (image->layer >= wgpuTextureGetDepthOrArrayLayers(image->texture))
                return {Diagnostic::sizeMismatch,
                        "an image's layer is not in its texture: give less than depthOrArrayLayers"};
        }
        for (const Image* input : {&images.color, &images.depth, &images.velocity, &images.reactive})
            if (!allows(*input, WGPUTextureUsage_TextureBinding))
                return {Diagnostic::unsupportedFormat,
                        "color, depth, velocity or reactive cannot be read: give it TextureBinding usage"};
        if (stage == Stage::compute && !allows(images.output, WGPUTextureUsage_StorageBinding))
            return {Diagnostic::needsFragmentStage,
                    "output lacks StorageBinding usage, as surfaces do: set stage to Stage::fragment"};
        if (stage == Stage::fragment && !(allows(images.output, WGPUTextureUsage_RenderAttachment) &&
                                          allows(images.outputDepth, WGPUTextureUsage_RenderAttachment)))
            return {Diagnostic::unsupportedFormat,
                    "output or outputDepth cannot be rendered to: give it RenderAttachment usage"};
        return {};
    }

    static Size sizeOf(WGPUTexture texture) { return {wgpuTextureGetWidth(texture), wgpuTextureGetHeight(texture)}; }

    static taakit::Image<Texture> describe(const Image& image) {
        if (!image.texture) return {};
        const WGPUTextureFormat format =
            image.format == WGPUTextureFormat_Undefined ? wgpuTextureGetFormat(image.texture) : image.format;
        return {{image.texture, image.layer, format},
                sizeOf(image.texture),
                image.origin,
                wgpuTextureGetSampleCount(image.texture),
                static_cast<std::uint32_t>(format)};
    }

    [[nodiscard]] Owned<WGPUBindGroup> createBindGroup(const Flight& flight, const Work& work,
                                                       std::size_t index) const {
        const Pass<Texture>& pass = work.passes.list[index];
        WGPUBindGroupEntry entries[maxBindings]{};
        std::size_t count = 0;
        const auto add = [&](std::uint32_t binding) -> WGPUBindGroupEntry& {
            entries[count].binding = binding;
            entries[count].size = WGPU_WHOLE_SIZE;
            return entries[count++];
        };
        add(bindings::spirvConstants).buffer = flight.constants.get();
        add(bindings::spirvRateMap).buffer = (work.table ? *work.table : flight.constants).get();
        add(bindings::spirvPreviousRateMap).buffer = (work.table ? *work.previousTable : flight.constants).get();
        add(bindings::spirvLinearSampler).sampler = linear_.get();
        add(bindings::spirvNearestSampler).sampler = nearest_.get();
        Owned<WGPUTextureView> views[slotCount];
        for (std::uint32_t i = 0; i < slotCount; ++i) {
            const auto slot = static_cast<Slot>(i);
            if (!isBound(pass, slot)) continue;
            views[i] = createView(pass[slot]->handle,
                                  isWritten(slot) ? WGPUTextureUsage_StorageBinding : WGPUTextureUsage_TextureBinding);
            add(bindings::spirvFirstImage + i).textureView = views[i].get();
        }
        const WGPUBindGroupDescriptor descriptor{nullptr, text(labelOf(pass)), work.pipelines[index]->bindings.get(),
                                                 count, entries};
        return Owned<WGPUBindGroup>(wgpuDeviceCreateBindGroup(device_.get(), &descriptor));
    }

    static void dispatch(Commands commands, const Pass<Texture>& pass, WGPUComputePipeline pipeline,
                         WGPUBindGroup group) {
        const WGPUComputePassDescriptor descriptor{nullptr, text(labelOf(pass)), nullptr};
        const Owned<WGPUComputePassEncoder> encoder(wgpuCommandEncoderBeginComputePass(commands, &descriptor));
        wgpuComputePassEncoderSetPipeline(encoder.get(), pipeline);
        wgpuComputePassEncoderSetBindGroup(encoder.get(), 0, group, 0, nullptr);
        wgpuComputePassEncoderDispatchWorkgroups(encoder.get(), pass.groups.width, pass.groups.height, 1);
        wgpuComputePassEncoderEnd(encoder.get());
    }

    /// A load covers the whole attachment, so the engine's is loaded unless all of it is overwritten.
    static WGPULoadOp loadOf(const Pass<Texture>& pass, const Binding<Texture>& image) {
        return image.owned || sizeOf(image.handle.texture) == pass.size ? WGPULoadOp_Clear : WGPULoadOp_Load;
    }

    static void draw(Commands commands, const Pass<Texture>& pass, WGPURenderPipeline pipeline, WGPUBindGroup group) {
        Owned<WGPUTextureView> views[attachmentSlots.size()];
        WGPURenderPassColorAttachment colors[attachmentSlots.size() - 1]{};
        WGPURenderPassDepthStencilAttachment depth{};
        WGPURenderPassDescriptor descriptor{};
        descriptor.label = text(labelOf(pass));
        descriptor.colorAttachments = colors;
        for (std::size_t i = 0; i < attachmentSlots.size(); ++i) {
            const auto& image = pass[attachmentSlots[i]];
            if (!image) continue;
            views[i] = createView(image->handle, WGPUTextureUsage_RenderAttachment);
            if (attachmentSlots[i] != Slot::outputDepth) {
                colors[descriptor.colorAttachmentCount++] = {nullptr, views[i].get(),       WGPU_DEPTH_SLICE_UNDEFINED,
                                                             nullptr, loadOf(pass, *image), WGPUStoreOp_Store,
                                                             {}};
                continue;
            }
            depth.view = views[i].get();
            depth.depthLoadOp = loadOf(pass, *image);
            depth.depthStoreOp = WGPUStoreOp_Store;
            if (hasStencil(image->handle.format)) {
                depth.stencilLoadOp = WGPULoadOp_Load;
                depth.stencilStoreOp = WGPUStoreOp_Store;
            }
            descriptor.depthStencilAttachment = &depth;
        }
        const Owned<WGPURenderPassEncoder> encoder(wgpuCommandEncoderBeginRenderPass(commands, &descriptor));
        const Vec2 size = taakit::detail::toVec2(pass.size);
        wgpuRenderPassEncoderSetPipeline(encoder.get(), pipeline);
        wgpuRenderPassEncoderSetBindGroup(encoder.get(), 0, group, 0, nullptr);
        wgpuRenderPassEncoderSetViewport(encoder.get(), static_cast<float>(pass.origin.x),
                                         static_cast<float>(pass.origin.y), size.x, size.y, 0, 1);
        wgpuRenderPassEncoderSetScissorRect(encoder.get(), pass.origin.x, pass.origin.y, pass.size.width,
                                            pass.size.height);
        wgpuRenderPassEncoderDraw(encoder.get(), 3, 1, 0, 0);
        wgpuRenderPassEncoderEnd(encoder.get());
    }

    Owned<WGPUDevice> device_;
    Owned<WGPUQueue> queue_;
    WGPULimits limits_{};
    Owned<WGPUSampler> linear_;
    Owned<WGPUSampler> nearest_;
};

}  // namespace taakit::webgpu::detail
