#include <taakit/webgpu.hpp>

#include "adapter.hpp"

using namespace taakit;
using namespace taakit::c;

namespace {

using WebGpu = Adapter<webgpu::Resolver, WGPUTextureFormat>;

webgpu::Image imageOf(const TaakitWebGpuImage& image) {
    return {image.texture, fromC(image.origin), image.layer, static_cast<WGPUTextureFormat>(image.format)};
}

}  // namespace

TaakitStatus taakitCreateWebGpuResolver(WGPUDevice device, TaakitResolver** resolver) {
    TAAKIT_REQUIRE_RESULT(resolver);
    return WebGpu::create(resolver, [&] { return webgpu::Resolver(device); });
}

TaakitStatus taakitRecordWebGpu(TaakitResolver* resolver, WGPUCommandEncoder commands, const TaakitFrame* frame,
                                const TaakitWebGpuImages* images) {
    return WebGpu::record(resolver, frame, images, [&](webgpu::Resolver& with) {
        return with.record(commands, frame->frame, convertEach(*images, imageOf));
    });
}
