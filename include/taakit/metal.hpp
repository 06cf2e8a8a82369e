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

#include "backends/metal/backend.hpp"
#include "resolver.hpp"

#ifdef __OBJC__
@protocol MTLCommandBuffer
, MTLDevice, MTLLibrary, MTLRasterizationRateMap, MTLTexture;
#endif

namespace taakit::metal {

#ifdef __OBJC__
/// The same object as metal-cpp sees it, with or without ARC. Ownership does not change.
inline MTL::CommandBuffer* bridge(id<MTLCommandBuffer> object) { return (__bridge MTL::CommandBuffer*)object; }
inline MTL::Device* bridge(id<MTLDevice> object) { return (__bridge MTL::Device*)object; }
inline MTL::Library* bridge(id<MTLLibrary> object) { return (__bridge MTL::Library*)object; }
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

/// resolver.hpp has its functions. A completion handler runs on another thread, so it may call `finished` only under
/// the engine's own lock.
///
/// An ordinary command buffer retains what it uses, and needs no call of `finished`. With unretained references, call
/// it for every frame, and destroy the resolver only once the GPU has finished. Keep a view to one kind.
class Resolver : public BasicResolver<detail::Backend> {
public:
    /// Retains both. Without `library`, the shaders are compiled from source. docs/visionos.md says how to build one.
    explicit Resolver(MTL::Device* device, MTL::Library* library = nullptr) : BasicResolver({device, library}) {}

    /// What Metal said of the last pipeline that it refused, or "". Any thread may ask. It lives as long as the
    /// resolver.
    [[nodiscard]] const char* compilerLog() const { return backend().compilerLog(); }
};

}  // namespace taakit::metal
