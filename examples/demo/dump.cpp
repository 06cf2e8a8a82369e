#include <fmt/format.h>

#include <glm/gtc/packing.hpp>
#include <glm/packing.hpp>

#include "capture/sequence_writer.hpp"
#include "modes.hpp"

namespace demo {
namespace {

capture::Image readTargets(const gpu::Device& device, Targets& targets) {
    capture::Image image;
    image.size = {targets.color.info().width, targets.color.info().height};
    image.depth = gpu::download<float>(device, targets.depth);
    for (const uint64_t texel : gpu::download<uint64_t>(device, targets.color))
        image.color.emplace_back(glm::unpackHalf4x16(texel));
    for (const uint32_t texel : gpu::download<uint32_t>(device, targets.velocity))
        image.velocity.emplace_back(glm::unpackHalf2x16(texel));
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
    std::optional<capture::SequenceWriter> writer;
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
