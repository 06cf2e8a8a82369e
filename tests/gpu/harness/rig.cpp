#include "rig.hpp"

#include <cmath>
#include <stdexcept>

#include "host.hpp"

namespace harness {
namespace {

using namespace taakit;

Texture makeTexture(const Setup& setup, Size view, VkFormat format, VkImageUsageFlags usage, Color fill) {
    return {Host::shared().device,
            {.width = view.width + setup.margin.width,
             .height = view.height + setup.margin.height,
             .format = format,
             .usage = usage,
             .layers = setup.layers},
            fill};
}

Size outputSizeOf(const Setup& setup) { return setup.outputSize.empty() ? setup.size : setup.outputSize; }

VkImageUsageFlags outputUsage(const Setup& setup) {
    const bool storable = setup.outputFormat == VK_FORMAT_R16G16B16A16_SFLOAT;
    return VK_IMAGE_USAGE_COLOR_ATTACHMENT_BIT | (storable ? VkImageUsageFlags{VK_IMAGE_USAGE_STORAGE_BIT} : 0);
}

}  // namespace

/// Outside the view, inputs hold what would do most harm: a near surface that moves fast and is reactive.
struct Textures {
    explicit Textures(const Setup& s)
        : color(makeTexture(s, s.size, s.colorFormat, VK_IMAGE_USAGE_SAMPLED_BIT, magenta)),
          depth(makeTexture(s, s.size, s.depthFormat,
                            VK_IMAGE_USAGE_SAMPLED_BIT | VK_IMAGE_USAGE_DEPTH_STENCIL_ATTACHMENT_BIT, Color(0.5F))),
          velocity(makeTexture(s, s.size, s.velocityFormat, VK_IMAGE_USAGE_SAMPLED_BIT, Color(9))),
          reactive(makeTexture(s, s.size, VK_FORMAT_R16_SFLOAT, VK_IMAGE_USAGE_SAMPLED_BIT, Color(1))),
          output(makeTexture(s, outputSizeOf(s), s.outputFormat, outputUsage(s), magenta)),
          outputDepth(makeTexture(s, outputSizeOf(s), VK_FORMAT_D32_SFLOAT, VK_IMAGE_USAGE_DEPTH_STENCIL_ATTACHMENT_BIT,
                                  Color(0.5F))) {}

    Texture color;
    Texture depth;
    Texture velocity;
    Texture reactive;
    Texture output;
    Texture outputDepth;
};

Rig::Rig(const Setup& setup, const Rig* neighbour)
    : view(setup.settings),
      input{.size = setup.rateMap.empty() ? setup.size : Size{},
            .projection = projectionOf(setup.settings.conventions),
            .outputSize = setup.outputSize,
            .rateMap = setup.rateMap,
            .allocationSize = setup.size},
      setup_(setup),
      textures_(neighbour != nullptr ? neighbour->textures_ : std::make_shared<Textures>(setup)) {}

Picture Rig::draw(const Scene& scene, int frames) {
    Picture output;
    for (int i = 0; i < frames; ++i) {
        begin(scene);
        output = resolve();
    }
    return output;
}

Picture Rig::inspect(DebugView debugView, const Scene& scene) {
    const Settings plain = view.settings();
    Settings debugging = plain;
    debugging.debugView = debugView;
    view.setSettings(debugging);
    const Picture output = draw(scene);
    view.setSettings(plain);
    return scaled(output, debugView == DebugView::motion ? 8 : 1);
}

void Rig::begin(const Scene& scene) {
    frame = view.begin(input);
    if (!frame.status.ok()) throw std::runtime_error(frame.status.message);
    input.cut = false;
    rendered = render(scene, frame, time++);
}

Picture Rig::resolve() {
    Host& host = Host::shared();
    Textures& textures = *textures_;
    VkCommandBuffer commands = host.commands.begin();
    const auto supply = [&](Texture& texture, const Picture& picture, std::uint32_t image) {
        texture.write(picture, originOf(image), setup_.layer);
        texture.upload(commands, setup_.layer);
        return texture.describe(originOf(image), setup_.layer);
    };
    const auto receive = [&](Texture& texture, VkImageLayout layout) {
        texture.image.transition(commands, layout);
        return texture.describe(originOf(4), setup_.layer);
    };
    textures.depth.image.transition(commands, setup_.depthLayout);
    const bool compute = frame.settings.stage == Stage::compute;
    vulkan::Images images{.color = supply(textures.color, rendered.color, 0),
                          .depth = supply(textures.depth, rendered.depth, 1),
                          .output = receive(textures.output, compute ? VK_IMAGE_LAYOUT_GENERAL
                                                                     : VK_IMAGE_LAYOUT_COLOR_ATTACHMENT_OPTIMAL)};
    if (setup_.velocity) images.velocity = supply(textures.velocity, rendered.velocity, 2);
    if (setup_.reactive) images.reactive = supply(textures.reactive, rendered.reactive, 3);
    if (setup_.outputDepth)
        images.outputDepth = receive(textures.outputDepth, VK_IMAGE_LAYOUT_DEPTH_STENCIL_ATTACHMENT_OPTIMAL);
    if (substitute) substitute(images);

    const Status status = host.resolver->record(commands, frame, images);
    textures.output.download(commands, setup_.layer);
    if (setup_.outputDepth) textures.outputDepth.download(commands, setup_.layer);
    host.commands.submit();
    host.commands.wait();
    host.resolver->finished(frame.id);
    host.requireSilence();
    if (!status.ok()) throw std::runtime_error(status.message);

    Picture output = crop(wholeOutput(), originOf(4), frame.outputSize);
    const Color average = mean(output);
    if (!std::isfinite(average.r + average.g + average.b + average.a))
        throw std::runtime_error("the output is not finite");
    return output;
}

Picture Rig::wholeOutput() const { return textures_->output.read(setup_.layer); }

Picture Rig::outputDepth() const {
    return crop(textures_->outputDepth.read(setup_.layer), originOf(4), frame.outputSize);
}

Offset Rig::originOf(std::uint32_t image) const {
    return {setup_.origin.x + image * setup_.stagger.x, setup_.origin.y + image * setup_.stagger.y};
}

void overwriteHistories(std::uint32_t bits) { Host::shared().memory.overwrite(bits); }

void fillNewHistoriesWith(std::uint32_t bits) { Host::shared().memory.freshBits = bits; }

}  // namespace harness
