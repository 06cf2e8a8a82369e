#include <fmt/format.h>

#include "capture/capture.hpp"
#include "gpu/half.hpp"
#include "modes.hpp"

namespace demo {
namespace {

capture::Image readTargets(const gpu::Device& device, Targets& targets) {
    capture::Image image;
    image.size = {targets.color.info().width, targets.color.info().height};
    image.depth = gpu::download<float>(device, targets.depth);
    const auto color = gpu::toFloats(gpu::download<uint16_t>(device, targets.color));
    const auto velocity = gpu::toFloats(gpu::download<uint16_t>(device, targets.velocity));
    for (size_t i = 0; i < image.depth.size(); ++i) {
        image.color.emplace_back(color[4 * i], color[4 * i + 1], color[4 * i + 2], color[4 * i + 3]);
        image.velocity.emplace_back(velocity[2 * i], velocity[2 * i + 1]);
    }
    return image;
}

}  // namespace

void dumpCapture(const gpu::Device& device, const Options& options) {
    const RenderSettings settings = options.choices.effective();
    if (settings.raster.msaa) {
        throw std::runtime_error("a capture holds one depth a texel; leave out --msaa");
    }
    const Scene scene = makeScene();
    Renderer renderer(device, scene);
    std::optional<capture::Writer> writer;
    for (int index = 0; index < options.frames; ++index) {
        renderer.render(settings, options.size, poseAt(static_cast<float>(index), options.choices.motion));
        const taakit::Frame& frame = renderer.frame();
        const capture::Image image = readTargets(device, renderer.targets());
        if (!writer) {
            const bool upscales = frame.outputSize != image.size || settings.dynamicResolution;
            writer.emplace(options.capture,
                           capture::Header{.size = image.size,
                                           .output = upscales ? frame.outputSize : taakit::Size{},
                                           .conventions = settings.taa.conventions},
                           "taakit-demo", options.frames);
        }
        writer->add({.view = frame.camera.view,
                     .projection = frame.camera.projection,
                     .jitter = frame.jitter,
                     .cut = index == 0,
                     .size = frame.size == image.size ? taakit::Size{} : frame.size,
                     .rateMap = frame.rateMap},
                    image);
    }
    writer->finish();
    fmt::print("Wrote {} frames to {}\n", options.frames, options.capture.string());
}

}  // namespace demo
