// Encodes one view's passes, and keeps what they use until their frames have finished.
#pragma once

#include <algorithm>
#include <vector>

#include "../../planner.hpp"
#include "pipelines.hpp"

namespace taakit::metal::detail {

class Recorder {
public:
    /// It only catches a host that never calls `finished`.
    static constexpr std::size_t maxFramesInFlight = 1024;

    explicit Recorder(Pipelines& pipelines)
        : pipelines_(pipelines),
          planner_(
              {[&pipelines](const ImageDescription& wanted) { return createTexture(*pipelines.device.get(), wanted); },
               [](const Texture& owned) { owned.texture->release(); }}) {}

    /// Call it inside an autorelease pool.
    Status record(MTL::CommandBuffer* commands, const Frame& frame, const Planner<Texture>::Images& images) {
        if (inFlight_.size() == maxFramesInFlight)
            return Status{
                Diagnostic::tooManyFramesInFlight,
                "1024 unretained frames of one view are in flight: call finished(frame.id) as each completes"};
        const Result<Passes<Texture>> planned = planner_.plan(frame, images);
        if (planned.status.failed()) return planned.status;
        Flight flight;
        flight.frame = frame.id.number;
        Status status = prepare(flight, planned.value);
        for (std::size_t i = 0; i < planned.value.count && status.ok(); ++i) {
            const Pass<Texture>& pass = planned.value.list[i];
            status = pass.entryPoint == EntryPoint::compute ? dispatch(commands, pass, flight.steps[i], flight)
                                                            : draw(commands, pass, flight.steps[i], flight);
        }
        if (status.failed()) planner_.discard(frame.id);
        if (commands->retainedReferences()) {
            planner_.finished(frame.id);
        } else {
            inFlight_.push_back(std::move(flight));
        }
        return status.failed() ? status : planned.status;
    }

    void finished(const FrameId& frame) {
        std::erase_if(inFlight_, [&](const Flight& flight) { return flight.frame <= frame.number; });
        planner_.finished(frame);
    }

    void discard(const FrameId& frame) {
        std::erase_if(inFlight_, [&](const Flight& flight) { return flight.frame == frame.number; });
        planner_.discard(frame);
    }

    [[nodiscard]] bool idle() const { return inFlight_.empty(); }
    [[nodiscard]] const Planner<Texture>& planner() const { return planner_; }

private:
    struct Table {
        RateMap holds;
        TableBuffers buffers;
    };
    struct Step {
        Pipeline pipeline;
        std::array<NS::SharedPtr<MTL::Texture>, slotCount> textures;  ///< The shader's arguments; not attachments.
    };
    /// What one recorded frame needs until it has finished.
    struct Flight {
        std::uint64_t frame = 0;
        Constants constants{};
        std::array<Table, 2> tables;  ///< This frame's and the history's.
        std::array<Step, maxPasses> steps;
    };

    static std::optional<Texture> createTexture(MTL::Device& device, const ImageDescription& wanted) {
        constexpr std::array formats{MTL::PixelFormatInvalid, MTL::PixelFormatRGBA16Float, MTL::PixelFormatRGBA8Unorm,
                                     MTL::PixelFormatR32Uint, MTL::PixelFormatR32Float,    MTL::PixelFormatRG32Float};
        const auto descriptor = make<MTL::TextureDescriptor>();
        descriptor->setPixelFormat(formats[static_cast<std::size_t>(wanted.format)]);
        descriptor->setWidth(wanted.size.width);
        descriptor->setHeight(wanted.size.height);
        descriptor->setStorageMode(MTL::StorageModePrivate);
        // ShaderWrite costs a texture its lossless compression, so the fragment stage does without.
        descriptor->setUsage(
            MTL::TextureUsageShaderRead |
            (wanted.writtenBy == Stage::compute ? MTL::TextureUsageShaderWrite : MTL::TextureUsageRenderTarget));
        MTL::Texture* texture = device.newTexture(descriptor.get());
        return texture ? std::optional(Texture{texture}) : std::nullopt;
    }

    /// The shaders take no arrays, so a slice is bound through a view.
    static NS::SharedPtr<MTL::Texture> flatten(const Texture& image) {
        MTL::Texture* texture = image.texture;
        if (!isArray(texture->textureType())) return NS::RetainPtr(texture);
        const MTL::TextureType flat = texture->sampleCount() > 1 ? MTL::TextureType2DMultisample : MTL::TextureType2D;
        return NS::TransferPtr(
            texture->newTextureView(texture->pixelFormat(), flat, NS::Range(0, 1), NS::Range(image.slice, 1)));
    }

    /// A table's buffers are never rewritten, so frames in flight need no care.
    [[nodiscard]] Table tableOf(const RateMap& map, const Table& justMade) const {
        if (map.empty()) return {map, pipelines_.noTable};
        for (const Table* table : {&justMade, &tables_[0], &tables_[1]})
            if (table->holds == map && table->buffers.made()) return *table;
        return {map, TableBuffers::of(*pipelines_.device.get(), map.table())};
    }

    Status prepare(Flight& flight, const Passes<Texture>& passes) {
        flight.constants = passes.constants;
        flight.tables[0] = tableOf(passes.rateMap, {});
        flight.tables[1] = tableOf(passes.previousRateMap, flight.tables[0]);
        if (!flight.tables[0].buffers.made() || !flight.tables[1].buffers.made()) return outOfMemory;
        if (!passes.rateMap.empty()) tables_ = flight.tables;
        for (std::size_t i = 0; i < passes.count; ++i) {
            const Pass<Texture>& pass = passes.list[i];
            Step& step = flight.steps[i];
            const Result<Pipeline> pipeline = pipelines_.get(pass);
            if (pipeline.status.failed()) return pipeline.status;
            step.pipeline = pipeline.value;
            for (std::size_t slot = 0; slot < slotCount; ++slot) {
                const auto& image = pass.images[slot];
                if (!image || (isWritten(static_cast<Slot>(slot)) && pass.entryPoint != EntryPoint::compute)) continue;
                step.textures[slot] = flatten(image->handle);
                if (!step.textures[slot]) return outOfMemory;
            }
        }
        return {};
    }

    Status dispatch(MTL::CommandBuffer* commands, const Pass<Texture>& pass, const Step& step,
                    const Flight& flight) const {
        MTL::ComputeCommandEncoder* encoder = commands->computeCommandEncoder();
        if (!encoder) return outOfMemory;
        encoder->setComputePipelineState(step.pipeline.compute.get());
        encoder->setBytes(&flight.constants, sizeof flight.constants, bindings::metalConstants);
        encoder->setBuffer(flight.tables[0].buffers.asCurrent.get(), 0, bindings::metalRateMap);
        encoder->setBuffer(flight.tables[1].buffers.asPrevious.get(), 0, bindings::metalPreviousRateMap);
        encoder->setSamplerState(pipelines_.linearSampler.get(), bindings::metalLinearSampler);
        encoder->setSamplerState(pipelines_.nearestSampler.get(), bindings::metalNearestSampler);
        for (std::size_t slot = 0; slot < slotCount; ++slot)
            if (step.textures[slot]) encoder->setTexture(step.textures[slot].get(), slot);
        encoder->dispatchThreadgroups(MTL::Size(pass.groups.width, pass.groups.height, 1),
                                      MTL::Size(groupThreads.width, groupThreads.height, 1));
        encoder->endEncoding();
        return {};
    }

    static void attach(MTL::RenderPassAttachmentDescriptor* attachment, const Binding<Texture>& image, bool load) {
        attachment->setTexture(image.handle.texture);
        attachment->setSlice(image.handle.slice);
        attachment->setLoadAction(load ? MTL::LoadActionLoad : MTL::LoadActionDontCare);
        attachment->setStoreAction(MTL::StoreActionStore);
    }

    static MTL::RenderPassDescriptor* describe(const Pass<Texture>& pass) {
        MTL::RenderPassDescriptor* descriptor = MTL::RenderPassDescriptor::renderPassDescriptor();
        descriptor->setRenderTargetWidth(pass.origin.x + pass.size.width);
        descriptor->setRenderTargetHeight(pass.origin.y + pass.size.height);
        for (std::size_t i = 0; i < attachmentSlots.size(); ++i) {
            const auto& image = pass[attachmentSlots[i]];
            if (!image) continue;
            const MTL::Texture* texture = image->handle.texture;
            // A load action covers the whole attachment, so the engine's is loaded unless the pass overwrites all of
            // it.
            const bool load = !image->owned && toSize(texture->width(), texture->height()) != pass.size;
            if (attachmentSlots[i] != Slot::outputDepth) {
                attach(descriptor->colorAttachments()->object(i), *image, load);
                continue;
            }
            attach(descriptor->depthAttachment(), *image, load);
            if (hasStencil(texture->pixelFormat())) attach(descriptor->stencilAttachment(), *image, true);
        }
        return descriptor;
    }

    Status draw(MTL::CommandBuffer* commands, const Pass<Texture>& pass, const Step& step, const Flight& flight) const {
        MTL::RenderCommandEncoder* encoder = commands->renderCommandEncoder(describe(pass));
        if (!encoder) return outOfMemory;
        encoder->setRenderPipelineState(step.pipeline.render.get());
        encoder->setDepthStencilState((pass[Slot::outputDepth] ? pipelines_.writeDepth : pipelines_.ignoreDepth).get());
        const auto real = [](std::uint32_t texels) { return static_cast<double>(texels); };
        encoder->setViewport(
            {real(pass.origin.x), real(pass.origin.y), real(pass.size.width), real(pass.size.height), 0, 1});
        encoder->setScissorRect({pass.origin.x, pass.origin.y, pass.size.width, pass.size.height});
        encoder->setFragmentBytes(&flight.constants, sizeof flight.constants, bindings::metalConstants);
        encoder->setFragmentBuffer(flight.tables[0].buffers.asCurrent.get(), 0, bindings::metalRateMap);
        encoder->setFragmentBuffer(flight.tables[1].buffers.asPrevious.get(), 0, bindings::metalPreviousRateMap);
        encoder->setFragmentSamplerState(pipelines_.linearSampler.get(), bindings::metalLinearSampler);
        encoder->setFragmentSamplerState(pipelines_.nearestSampler.get(), bindings::metalNearestSampler);
        for (std::size_t slot = 0; slot < slotCount; ++slot)
            if (step.textures[slot]) encoder->setFragmentTexture(step.textures[slot].get(), slot);
        encoder->drawPrimitives(MTL::PrimitiveTypeTriangle, NS::UInteger{0}, NS::UInteger{3});
        encoder->endEncoding();
        return {};
    }

    Pipelines& pipelines_;
    Planner<Texture> planner_;
    std::array<Table, 2> tables_;
    std::vector<Flight> inFlight_;  ///< In command buffers that retain nothing.
};

}  // namespace taakit::metal::detail
