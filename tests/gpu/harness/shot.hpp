// Single frames with images of their own, for tests that decide when each is recorded, submitted and finished.
#pragma once

#include <string>

#include "direct.hpp"

namespace harness {

/// A frame whose images are all ready, so that the host need put no barrier between one frame and the next.
class Shot {
public:
    Shot(taakit::View& view, const taakit::FrameInput& input, const Scene& scene, float time = 0,
         const ImageChoices& choices = {});

    [[nodiscard]] taakit::vulkan::Images images() const;

    /// An image that is declared to hold integers, for a call that will be refused.
    [[nodiscard]] taakit::vulkan::Image integers() const {
        return {.view = images().color.view, .format = VK_FORMAT_R32_UINT, .size = color_.size()};
    }

    /// Records, submits and finishes the frame, and returns its diagnostic's name.
    std::string resolve(taakit::vulkan::Resolver& resolver, const taakit::vulkan::Images& given) const;
    std::string resolve(taakit::vulkan::Resolver& resolver) const { return resolve(resolver, images()); }

    /// The view's rectangle of the output.
    Picture read();

    taakit::Frame frame;

private:
    [[nodiscard]] Texture make(Size view, VkFormat format, VkImageUsageFlags usage = VK_IMAGE_USAGE_SAMPLED_BIT) const;

    ImageChoices choices_;
    Texture color_;
    Texture depth_;
    Texture output_;
    std::optional<Texture> velocity_;
    std::optional<Texture> reactive_;
    std::optional<Texture> outputDepth_;
    std::optional<Multisampled> multisampled_;
};

}  // namespace harness
