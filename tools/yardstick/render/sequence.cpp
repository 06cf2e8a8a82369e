#include "render/sequence.hpp"

#include <fmt/format.h>

#include "capture/sequence_writer.hpp"
#include "render/images.hpp"

namespace yardstick {
namespace {

constexpr const char* software = "taakit-yardstick";

}  // namespace

std::string frameName(int frame) { return fmt::format("{:04}.exr", frame); }

void writeCapture(const Scene& scene, taakit::Size input, taakit::Size output, const Jitter& jitter,
                  const std::filesystem::path& folder) {
    const glm::vec2 screen = screenSizeOf(scene, output);
    const glm::vec2 screenPerPixel = glm::vec2(output.width, output.height) / glm::vec2(input.width, input.height);
    capture::SequenceWriter writer(folder, {.size = input, .output = output == input ? taakit::Size{} : output},
                                   software);
    Tracer tracer(scene, screen);
    for (int frame = 0; frame < frameCount; ++frame) {
        tracer.setFrame(frame);
        const Grid grid(scene, frame, input, screen);
        const glm::vec2 offset = jitter[size_t(frame) % jitter.size()];
        writer.add({.image = frameName(frame),
                    .view = tracer.view(),
                    .projection = tracer.projection(),
                    .jitter = offset,
                    .cut = frame == 0,
                    .rateMap = scene.rates ? grid.rateMap() : taakit::RateMap()},
                   renderFrame(tracer, grid, {frame, offset, screenPerPixel, scene.noiseBlock}));
    }
    writer.finish();
}

void writeReferences(const Scene& scene, taakit::Size output, const std::filesystem::path& folder) {
    const glm::vec2 screen = screenSizeOf(scene, output);
    Tracer tracer(scene, screen);
    capture::Image reference;
    for (int frame = firstScoredFrame; frame < frameCount; ++frame) {
        if (frame == firstScoredFrame || !scene.still) {
            tracer.setFrame(frame);
            reference = renderReference(tracer, Grid(scene, frame, output, screen));
        }
        capture::writeImage(folder / frameName(frame), reference, software);
    }
}

}  // namespace yardstick
