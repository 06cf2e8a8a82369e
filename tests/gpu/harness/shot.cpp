#include "shot.hpp"

#include "rig.hpp"

namespace harness {

using namespace taakit;

Shot::Shot(View& view, const FrameInput& input, const Scene& scene, float time, const ImageChoices& choices)
    : frame(view.begin(input)),
      choices_(choices),
      color_(make(frame.size, VK_FORMAT_R16G16B16A16_SFLOAT)),
      depth_(make(frame.size, VK_FORMAT_D32_SFLOAT_S8_UINT)),
      output_(make(
          frame.outputSize, choices.byteOutput ? VK_FORMAT_R8G8B8A8_UNORM : VK_FORMAT_R16G16B16A16_SFLOAT,
          frame.settings.stage == Stage::compute ? VK_IMAGE_USAGE_STORAGE_BIT : VK_IMAGE_USAGE_COLOR_ATTACHMENT_BIT)) {
    const Rendered rendered = render(scene, frame, time);
    if (choices.velocity) velocity_ = make(frame.size, VK_FORMAT_R16G16_SFLOAT);
    if (choices.reactive) reactive_ = make(frame.size, VK_FORMAT_R16_SFLOAT);
    if (choices.outputDepth)
        outputDepth_ = make(frame.outputSize, VK_FORMAT_D32_SFLOAT, VK_IMAGE_USAGE_DEPTH_STENCIL_ATTACHMENT_BIT);
    if (frame.samples > 1)
        multisampled_.emplace(frame.size, choices.origin).draw({rendered, rendered, rendered, rendered});
    gpu::run(Host::shared().device, [&](VkCommandBuffer commands) {
        const auto supply = [&](Texture& texture, const Picture& picture) {
            texture.write(picture, choices.origin);
            texture.upload(commands);
        };
        supply(color_, rendered.color);
        supply(depth_, rendered.depth);
        if (velocity_) supply(*velocity_, rendered.velocity);
        if (reactive_) supply(*reactive_, rendered.reactive);
        if (outputDepth_) outputDepth_->image.transition(commands, VK_IMAGE_LAYOUT_DEPTH_STENCIL_ATTACHMENT_OPTIMAL);
        output_.image.transition(commands, frame.settings.stage == Stage::compute
                                               ? VK_IMAGE_LAYOUT_GENERAL
                                               : VK_IMAGE_LAYOUT_COLOR_ATTACHMENT_OPTIMAL);
    });
}

vulkan::Images Shot::images() const {
    const auto describe = [&](const std::optional<Texture>& texture) {
        return texture ? texture->describe(choices_.origin) : vulkan::Image{};
    };
    vulkan::Images images{color_.describe(choices_.origin),
                          depth_.describe(choices_.origin),
                          describe(velocity_),
                          describe(reactive_),
                          output_.describe(choices_.origin),
                          describe(outputDepth_)};
    if (multisampled_) multisampled_->substitute(images);
    return images;
}

std::string Shot::resolve(vulkan::Resolver& resolver, const vulkan::Images& given) const {
    Status status;
    gpu::run(Host::shared().device,
             [&](VkCommandBuffer commands) { status = resolver.record(commands, frame, given); });
    resolver.finished(frame.id);
    Host::shared().requireSilence();
    return status.name();
}

Picture Shot::read() {
    gpu::run(Host::shared().device, [&](VkCommandBuffer commands) { output_.download(commands); });
    return crop(output_.read(), choices_.origin, frame.outputSize);
}

Texture Shot::make(Size view, VkFormat format, VkImageUsageFlags usage) const {
    return {Host::shared().device,
            {choices_.origin.x + view.width, choices_.origin.y + view.height, format, usage},
            magenta};
}

}  // namespace harness
