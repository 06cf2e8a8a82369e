#include <taakit/metal.hpp>

#include "adapter.hpp"

using namespace taakit;
using namespace taakit::c;

namespace {

using Metal = Adapter<metal::Resolver, MTL::PixelFormat>;

metal::Image imageOf(const TaakitMetalImage& image) {
    return {static_cast<MTL::Texture*>(image.texture), fromC(image.origin), image.slice};
}

}  // namespace

TaakitStatus taakitCreateMetalResolver(void* device, void* library, TaakitResolver** resolver) {
    TAAKIT_REQUIRE_RESULT(resolver);
    return Metal::create(resolver, [&] {
        return metal::Resolver(static_cast<MTL::Device*>(device), static_cast<MTL::Library*>(library));
    });
}

TaakitStatus taakitRecordMetal(TaakitResolver* resolver, void* commands, const TaakitFrame* frame,
                               const TaakitMetalImages* images) {
    return Metal::record(resolver, frame, images, [&](metal::Resolver& with) {
        return with.record(static_cast<MTL::CommandBuffer*>(commands), frame->frame, convertEach(*images, imageOf));
    });
}

TaakitStatus taakitCreateRateMapFromMetal(void* rateMap, uint32_t layer, const TaakitRateMap* previous,
                                          TaakitRateMap** map) {
    TAAKIT_REQUIRE_RESULT(map);
    return guarded([&] {
        return handOver(metal::decode(static_cast<MTL::RasterizationRateMap*>(rateMap), layer, mapOrNone(previous)),
                        map);
    });
}
