// A whole Vulkan integration, in the five numbered steps. engine.hpp is Vulkan's boilerplate and scene.hpp draws a
// moving disc: they stand in for your engine, and you need not read them.

#include <taakit/vulkan.hpp>

#include "engine.hpp"
#include "scene.hpp"

/// Warnings are worth printing too. After one, the work was still done.
void check(taakit::Status status) {
    if (!status.ok()) std::fprintf(stderr, "%s: %s\n", status.name(), status.message);
    if (status.failed()) std::exit(EXIT_FAILURE);
}

int main() {
    Engine engine;
    Scene scene(engine);
    const taakit::Size size{Scene::side, Scene::side};

    // 1. Make one resolver for the device, and one view for each camera. The settings say how your engine draws: here,
    //    with Vulkan's clip space, depth cleared to 1, and colours of 0 to 1.
    taakit::vulkan::Resolver resolver({engine.instance, engine.physicalDevice, engine.device, vkGetInstanceProcAddr});
    taakit::View view({.conventions = taakit::conventions::vulkan, .colorRange = taakit::ColorRange::toneMapped});

    // 2. While loading, compile the pipelines that such frames can need, so that no frame has to.
    check(resolver.prepare(view.settings(), {.velocity = true}));

    for (int time = 0; time < 32; ++time) {
        engine.beginFrame();

        // 3. Begin the frame with the unjittered camera, and draw with the jittered projection that comes back.
        //    The last three arguments are for writing velocity. The scene leaves its images ready to be sampled.
        const taakit::Frame frame =
            view.begin({.size = size, .view = scene.worldToView, .projection = scene.projection});
        scene.draw(time, frame.jitteredProjection * scene.worldToView, frame.viewProjection,
                   frame.previousViewProjection, frame.ndcToVelocity);

        // 4. Resolve, outside any render pass. The barriers of your own images are yours to place.
        engine.barrier(scene.output, VK_IMAGE_LAYOUT_UNDEFINED, VK_IMAGE_LAYOUT_GENERAL);
        check(resolver.record(
            engine.commands, frame,
            {.color = {.view = scene.color.view, .size = size},
             .depth = {.view = scene.depth.view, .size = size},
             .velocity = {.view = scene.velocity.view, .size = size},
             .output = {.view = scene.output.view, .format = VK_FORMAT_R16G16B16A16_SFLOAT, .size = size}}));
        engine.download(scene.output);  // A game would tone-map it and draw its interface.

        // 5. Once the GPU has finished the frame, say so. A game does this when it next waits on the frame's fence.
        engine.submitAndWait();
        resolver.finished(frame.id);
    }

    const float aliased = scene.errorOf(scene.color);
    const float resolved = scene.errorOf(scene.output);
    std::printf("squared error: %.2f with one sample a pixel, %.2f resolved\n", aliased, resolved);
    return resolved < aliased / 2 ? EXIT_SUCCESS : EXIT_FAILURE;
}
