// The minimal example with a bug report in it: three more lines capture its frames, examine them and write them to the
// folder that the argument names.

#include <taakit/capture.hpp>
#include <taakit/doctor.hpp>
#include <taakit/vulkan.hpp>

#include "../minimal/engine.hpp"
#include "../minimal/scene.hpp"

namespace {

void drawFrame(Engine& engine, Scene& scene, taakit::vulkan::Resolver& resolver, taakit::View& view, int time) {
    const taakit::Size size{Scene::side, Scene::side};
    engine.beginFrame();
    const taakit::Frame frame = view.begin({.size = size, .view = scene.worldToView, .projection = scene.projection});
    scene.draw(time, frame.jitteredProjection * scene.worldToView, frame.viewProjection, frame.previousViewProjection,
               frame.ndcToVelocity);
    engine.barrier(scene.output, VK_IMAGE_LAYOUT_UNDEFINED, VK_IMAGE_LAYOUT_GENERAL);
    const taakit::Status status =
        resolver.record(engine.commands, frame,
                        {.color = {.view = scene.color.view, .size = size},
                         .depth = {.view = scene.depth.view, .size = size},
                         .velocity = {.view = scene.velocity.view, .size = size},
                         .output = {.view = scene.output.view, .format = VK_FORMAT_R16G16B16A16_SFLOAT, .size = size}});
    if (!status.ok()) std::fprintf(stderr, "%s: %s\n", status.name(), status.message);
    if (status.failed()) std::exit(EXIT_FAILURE);
    engine.submitAndWait();
    resolver.finished(frame.id);
}

}  // namespace

int main(int argc, char** argv) {
    if (argc != 2) {
        std::fprintf(stderr, "usage: %s FOLDER\n", argv[0]);
        return EXIT_FAILURE;
    }
    Engine engine;
    Scene scene(engine);
    taakit::vulkan::Resolver resolver({engine.instance, engine.physicalDevice, engine.device, vkGetInstanceProcAddr});
    taakit::View view({.conventions = taakit::conventions::vulkan, .colorRange = taakit::ColorRange::toneMapped});
    int time = 0;
    while (time < 10) drawFrame(engine, scene, resolver, view, time++);

    // 1. At any moment, such as a key press. The game goes on drawing as it did.
    const taakit::Recording recording = resolver.capture(view, 16);
    while (!recording.done()) drawFrame(engine, scene, resolver, view, time++);

    // 2 and 3. A game does these on another thread.
    const taakit::Report report = taakit::diagnose(recording);
    const taakit::capture::Outcome written = taakit::capture::write(argv[1], recording);

    for (const taakit::Finding& finding : report.findings)
        std::printf("%s: %s\n", nameOf(finding.mistake), finding.message.c_str());
    for (const char* sentence : report.undecided) std::printf("undecided: %s\n", sentence);
    if (!written.ok()) std::fprintf(stderr, "%s\n", written.error.c_str());
    return written.ok() && report.findings.empty() ? EXIT_SUCCESS : EXIT_FAILURE;
}
