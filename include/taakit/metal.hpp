// Encodes a frame's passes in the engine's Metal command buffer, with metal-cpp.
//
// The contract:
// - The engine provides metal-cpp, and defines its NS_PRIVATE_IMPLEMENTATION and MTL_PRIVATE_IMPLEMENTATION once.
// - Call `record` while no encoder is open. Each pass opens and ends its own: a compute encoder, or in the fragment
//   stage a render encoder, with no rate map attached.
// - Inputs have ShaderRead usage and are not memoryless. `output` has ShaderWrite usage in the compute stage, and
//   RenderTarget in the fragment stage, as has `outputDepth`. Texels outside the view's rectangle are kept.
// - The resolver's own textures are tracked by Metal; commit a view's frames in the order recorded, to one queue.
//   It waits on no fence, so an engine with untracked textures orders them with events.
#pragma once

#include <memory>

#include "backends/metal/recorder.hpp"
#include "detail/view_recorders.hpp"
#include "view.hpp"

#ifdef __OBJC__
@protocol MTLCommandBuffer
, MTLDevice, MTLRasterizationRateMap, MTLTexture;
#endif

namespace taakit::metal {

/// One of the engine's textures, which tells its own size, format and samples. Leave an optional image as `{}`.
struct Image {
    MTL::Texture* texture = nullptr;  ///< 2D or a 2D array. Level 0 is used.
    Offset origin{};                  ///< Of the view's rectangle.
    std::uint32_t slice = 0;          ///< Of an array.
};

using Images = FrameImages<Image>;

#ifdef __OBJC__
/// The same object as metal-cpp sees it, with or without ARC. Ownership does not change.
inline MTL::CommandBuffer* bridge(id<MTLCommandBuffer> object) { return (__bridge MTL::CommandBuffer*)object; }
inline MTL::Device* bridge(id<MTLDevice> object) { return (__bridge MTL::Device*)object; }
inline MTL::Texture* bridge(id<MTLTexture> object) { return (__bridge MTL::Texture*)object; }
inline MTL::RasterizationRateMap* bridge(id<MTLRasterizationRateMap> object) {
    return (__bridge MTL::RasterizationRateMap*)object;
}
#endif

/// The decoder of one layer of `map`, or an empty one if `map` is null. Pass the last frame's as `previous`: if the
/// mapping is the same, it is returned and nothing is built or uploaded.
inline Result<RateMap> decode(MTL::RasterizationRateMap* map, std::uint32_t layer = 0, const RateMap& previous = {}) {
    if (!map) return RateMap();
    if (layer >= map->layerCount())
        return Status{Diagnostic::sizeMismatch, "layer is not one of the rate map's: give less than its layerCount"};
    const auto sizeOf = [](MTL::Size size) { return detail::toSize(size.width, size.height); };
    const auto toVec2 = [](MTL::Coordinate2D point) { return Vec2(point.x, point.y); };
    return RateMap::fromMapping(
        {sizeOf(map->screenSize()), sizeOf(map->physicalSize(layer)), sizeOf(map->physicalGranularity())},
        [&](Vec2 at) {
            return toVec2(map->mapPhysicalToScreenCoordinates({at.x, at.y}, layer));
        },
        [&](Vec2 at) {
            return toVec2(map->mapScreenToPhysicalCoordinates({at.x, at.y}, layer));
        },
        previous);
}

/// One for a device, serving any number of views. Use it from one thread at a time, `finished` included, which a
/// completion handler may therefore call only under the engine's own lock. A destroyed view's textures are freed by
/// the first call that finds all of its frames finished.
///
/// An ordinary command buffer retains what it uses, and nothing more is needed. With unretained references, call
/// `finished` for every frame, and destroy the resolver only once the GPU has finished. Keep a view to one kind.
class Resolver {
public:
    /// Retains `device`.
    explicit Resolver(MTL::Device* device) : state_(std::make_unique<State>()) {
        state_->status = state_->pipelines.create(device);
    }

    /// How construction went. After a failure, every `record` returns the same error.
    [[nodiscard]] Status status() const { return state_->status; }

    /// Encodes the frame's passes. On an error the history is unchanged. The first use of a combination of options
    /// compiles its pipeline from source, a new size allocates its history, and a new rate map its table.
    Status record(MTL::CommandBuffer* commands, const Frame& frame, const Images& images) {
        if (state_->status.failed()) return state_->status;
        if (frame.status.failed()) return frame.status;
        if (!commands) return {Diagnostic::deviceFailure, "commands is null: pass the frame's command buffer"};
        if (const Status status = validate(images, frame.settings.stage); status.failed()) return status;
        const auto pool = detail::make<NS::AutoreleasePool>();
        const auto use = [&](detail::Recorder& recorder) {
            return recorder.record(commands, frame, taakit::detail::convertEach(images, adopt));
        };
        return state_->views.with(frame.id, use, state_->pipelines);
    }

    /// The GPU has finished this frame and all of its view's before it. Needed with unretained references alone.
    void finished(const FrameId& frame) { state_->views.finished(frame); }

    /// This frame was recorded, but its command buffer will not be committed. Say so before recording the view's next.
    void discard(const FrameId& frame) { state_->views.discard(frame); }

    /// Texel bytes of history and scratch textures, over all views.
    [[nodiscard]] std::uint64_t bytes() const { return state_->views.bytes(); }

    /// What Metal said of the last pipeline that it refused, or "". Valid until the next `record`.
    [[nodiscard]] const char* compilerLog() const { return state_->pipelines.log(); }

private:
    /// On the heap, so that the references between its members survive a move.
    struct State {
        Status status;
        detail::Pipelines pipelines;
        taakit::detail::ViewRecorders<detail::Recorder> views;
    };

    static taakit::Image<detail::Texture> adopt(const Image& image) {
        if (!image.texture) return {};
        return {{image.texture, image.slice},
                detail::toSize(image.texture->width(), image.texture->height()),
                image.origin,
                static_cast<std::uint32_t>(image.texture->sampleCount())};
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
            if (type != MTL::TextureType2D && type != MTL::TextureType2DMultisample && !detail::isArray(type))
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

    std::unique_ptr<State> state_;
};

}  // namespace taakit::metal
