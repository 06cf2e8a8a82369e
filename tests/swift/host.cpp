// On a Mac, a Swift object of Metal's is the Objective-C object itself. Here it is a class whose first member points to
// the emulator's, so the C library's Metal functions are compiled under other names and called through these.
#include "Host/host.h"

#include <taakit/taakit.h>

#include "emulator/device.hpp"

extern "C" {
decltype(taakitCreateMetalResolver) realCreateMetalResolver;
decltype(taakitRecordMetal) realRecordMetal;
decltype(taakitCreateRateMapFromMetal) realCreateRateMapFromMetal;
}

namespace {

/// A Swift object starts with its type and its reference counts.
void* inside(void* object) { return object ? static_cast<void**>(object)[2] : nullptr; }

MTL::Device* device() { return static_cast<MTL::Device*>(hostDevice()); }

taakit::RateMap layerOf(long layer) {
    std::array<float, 4> x{0.25F, 0.25F, 0.25F, 0.25F};
    const std::array<float, 4> y{0.25F, 1, 0.25F, 0.25F};
    x.at(1 + layer) = 1;
    return taakit::RateMap::fromZoneRates({96, 96}, x, y).value;
}

}  // namespace

TaakitStatus taakitCreateMetalResolver(void* device, void* library, TaakitResolver** resolver) {
    return realCreateMetalResolver(inside(device), inside(library), resolver);
}

TaakitStatus taakitRecordMetal(TaakitResolver* resolver, void* commands, const TaakitFrame* frame,
                               const TaakitMetalImages* images) {
    TaakitMetalImages all = *images;
    for (TaakitMetalImage* image :
         {&all.color, &all.depth, &all.velocity, &all.reactive, &all.output, &all.outputDepth})
        image->texture = inside(image->texture);
    return realRecordMetal(resolver, inside(commands), frame, &all);
}

TaakitStatus taakitCreateRateMapFromMetal(void* rateMap, uint32_t layer, const TaakitRateMap* previous,
                                          TaakitRateMap** map) {
    return realCreateRateMapFromMetal(inside(rateMap), layer, previous, map);
}

void* hostDevice() {
    [[maybe_unused]] static NS::AutoreleasePool* pool = NS::AutoreleasePool::alloc()->init();
    static MTL::Device* made = MTL::CreateSystemDefaultDevice();
    return made;
}

void* hostTexture(long width, long height, unsigned long format) {
    MTL::Device* owner = device();
    auto* wanted =
        MTL::TextureDescriptor::texture2DDescriptor(static_cast<MTL::PixelFormat>(format), width, height, false);
    wanted->setTextureType(MTL::TextureType2DArray);
    wanted->setArrayLength(2);
    wanted->setStorageMode(MTL::StorageModePrivate);
    wanted->setUsage(MTL::TextureUsageShaderRead | MTL::TextureUsageRenderTarget |
                     (format == MTL::PixelFormatRGBA16Float ? MTL::TextureUsageShaderWrite : 0));
    return owner->newTexture(wanted);
}

float* hostTexels(void* texture, long slice) {
    return reinterpret_cast<float*>(emulator::surfaceOf(static_cast<MTL::Texture*>(texture), slice).texels.data());
}

void* hostRateMap() { return emulator::makeRateMap({layerOf(0), layerOf(1)})->retain(); }

float hostToScreen(long layer, long axis, float physical) {
    static const std::array layers{layerOf(0), layerOf(1)};
    return layers.at(layer).toScreen(taakit::Vec2(physical))[static_cast<int>(axis)];
}

void* hostCommandBuffer() {
    static MTL::CommandQueue* queue = device()->newCommandQueue();
    return queue->commandBuffer();
}

int hostRun(void* commands) {
    static_cast<MTL::CommandBuffer*>(commands)->commit();
    return emulator::takeComplaints().empty();
}
