#include "platform.hpp"

namespace {

MTL::CommandQueue* guestsQueue = nullptr;

harness::Setup setupOf(const Frame& frame, const ImageChoices& choices) {
    return {.settings = frame.settings,
            .size = frame.size,
            .outputSize = frame.outputSize,
            .reactive = choices.reactive,
            .outputDepth = choices.outputDepth,
            .margin = {choices.origin.x, choices.origin.y},
            .origin = choices.origin,
            .outputFormat = choices.byteOutput ? VK_FORMAT_R8G8B8A8_UNORM : VK_FORMAT_R16G16B16A16_SFLOAT};
}

}  // namespace

Guest::Guest() : resolver(device.get()) {
    guestsQueue = queue.get();
#ifndef __APPLE__
    emulator::labels.clear();
    emulator::compiles = 0;
#endif
}

#ifdef __APPLE__
std::size_t Guest::liveAllocations() const { return resolver ? resolver->bytes() : 0; }
#else
std::size_t Guest::liveAllocations() const {
    std::size_t labelled = 0;
    for (const char* kind : {"texture", "buffer"})
        for (const emulator::Object* object : emulator::living(kind)) labelled += object->get("label") != 0 ? 1 : 0;
    return labelled - (resolver ? 2 : 0);  // The two that stand in for absent rate maps.
}

std::size_t Guest::compiles() { return emulator::compiles; }
#endif

Commands::Commands() : handle(guestsQueue->commandBufferWithUnretainedReferences()) {}

Shot::Shot(View& view, const FrameInput& input, const Scene& scene, float time, const ImageChoices& choices)
    : frame(view.begin(input)), targets_(setupOf(frame, choices), frame.samples) {
#ifndef __APPLE__
    const std::size_t before = emulator::compiles;
#endif
    targets_.upload(render(scene, frame, time));
#ifndef __APPLE__
    emulator::compiles = before;
#endif
    if (!choices.velocity) targets_.images.velocity = {};
}

std::string Shot::resolve(api::Resolver& resolver, const api::Images& given) const {
    const Commands commands;
    const Status status = resolver.record(commands.handle, frame, given);
    commands.submit();
    resolver.finished(frame.id);
    UNSCOPED_INFO(resolver.compilerLog());
    return status.name();
}

Picture Shot::read() const {
    return crop(targets_.read(targets_.images.output), targets_.images.output.origin, frame.outputSize);
}
