// Records a frame's passes in the engine's Vulkan command buffer.
//
// The contract:
// - Vulkan 1.1, with no extension or optional feature. Nothing is linked; every entry point comes from the host.
// - Call `record` outside any render pass. The fragment stage begins and ends its own, and needs a graphics queue.
// - On entry, inputs have SAMPLED usage, are in the layout that their `Image` names, and are visible to the stage's
//   shader reads. Views are 2D, of one level and one layer, and depth's has the depth aspect alone.
// - The compute stage writes `output` as an RGBA16F storage image in GENERAL. The fragment stage writes it as a colour
//   attachment in COLOR_ATTACHMENT_OPTIMAL, and `outputDepth` in DEPTH_STENCIL_ATTACHMENT_OPTIMAL.
// - The host's images stay in those layouts, and the host places the barriers before and after. The resolver
//   synchronises its own images, provided that a view's frames are submitted in the order recorded, to one queue.
// - The bound pipeline, descriptor set 0 and, in the fragment stage, the viewport and scissor are changed.
#pragma once

#include <memory>
#include <utility>

#include "backends/vulkan/recorder.hpp"
#include "detail/view_recorders.hpp"
#include "view.hpp"

namespace taakit::vulkan {

/// One of the engine's images. Its view must live until the frame has finished. Leave an optional image as `{}`.
struct Image {
    VkImageView view = VK_NULL_HANDLE;
    VkFormat format = VK_FORMAT_UNDEFINED;  ///< The view's. Needed for `output` and `outputDepth`.
    Size size{};                            ///< Of the whole image, which may be larger than the view's rectangle.
    Offset origin{};                        ///< Of the view's rectangle.
    std::uint32_t samples = 1;
    VkImageLayout layout = VK_IMAGE_LAYOUT_SHADER_READ_ONLY_OPTIMAL;  ///< Of an input.
    VkImage image = VK_NULL_HANDLE;  ///< Optional, with `layer`: lets two views of one image be told for what they are.
    std::uint32_t layer = 0;
};

using Images = FrameImages<Image>;

/// One for a device, serving any number of views. Use it from one thread at a time. Destroy it once the GPU has
/// finished its frames. A destroyed view's images are freed by the first call that finds all of its frames finished.
class Resolver {
public:
    explicit Resolver(DeviceInfo host) : state_(std::make_unique<State>()) {
        state_->status = state_->vk.load(std::move(host));
        if (state_->status.ok()) state_->status = state_->pipelines.create();
    }

    /// How construction went. After a failure, every `record` returns the same error.
    [[nodiscard]] Status status() const { return state_->status; }

    /// Records the frame's passes. On an error nothing is recorded. The first use of a combination of options compiles
    /// its pipeline, and a new size allocates its history; other frames allocate nothing.
    Status record(VkCommandBuffer commands, const Frame& frame, const Images& images) {
        if (state_->status.failed()) return state_->status;
        if (frame.status.failed()) return frame.status;
        if (const Status status = validateOutputs(frame, images); status.failed()) return status;
        if (const Status status = validateLimits(frame.settings); status.failed()) return status;
        const auto use = [&](detail::Recorder& recorder) {
            return recorder.record(commands, frame, taakit::detail::convertEach(images, adopt));
        };
        const Status recorded = state_->views.with(frame.id, use, state_->vk, state_->pipelines);
        // Older MoltenVK reports 4 for want of a figure from Metal, so this cannot be an error.
        if (recorded.ok() && state_->vk.limits.subTexelPrecisionBits < 8 && !std::exchange(state_->warned, true))
            return {Diagnostic::coarseFiltering,
                    "the device's subTexelPrecisionBits is under 8: if very slow motion smears, lower historyLength"};
        return recorded;
    }

    /// The GPU has finished this frame and all of its view's before it. Call it when the frame's fence has signalled.
    void finished(const FrameId& frame) { state_->views.finished(frame); }

    /// This frame was recorded, but its command buffer will not be submitted. Say so before recording the view's next.
    void discard(const FrameId& frame) { state_->views.discard(frame); }

    /// Texel bytes of history and scratch images, over all views.
    [[nodiscard]] std::uint64_t bytes() const { return state_->views.bytes(); }

private:
    /// On the heap, so that the references between its members survive a move.
    struct State {
        Status status;
        bool warned = false;
        detail::Device vk;
        detail::Pipelines pipelines{vk};
        taakit::detail::ViewRecorders<detail::Recorder> views;
    };

    static taakit::Image<detail::Texture> adopt(const Image& image) {
        return {{image.view, image.image, image.layer, image.format, image.layout, {}},
                image.view ? image.size : Size{},
                image.origin,
                image.samples};
    }

    [[nodiscard]] Status validateLimits(const Settings& settings) const {
        // The output, the history's images, and the two rate maps. Vulkan guarantees 4, which the other passes keep to.
        const std::uint32_t used = settings.preset == Preset::quality ? 6 : 5;
        if (settings.enabled && settings.stage == Stage::fragment &&
            state_->vk.limits.maxFragmentCombinedOutputResources < used)
            return {Diagnostic::unsupportedDevice,
                    "the device's maxFragmentCombinedOutputResources is under 6 (5 for the fast preset): "
                    "set stage to Stage::compute"};
        return {};
    }

    static Status validateOutputs(const Frame& frame, const Images& images) {
        for (const Image* optional : {&images.velocity, &images.reactive, &images.outputDepth})
            if (optional->view && optional->size.empty())
                return {Diagnostic::sizeMismatch,
                        "velocity, reactive or outputDepth has a view but an empty size: give the image's size"};
        for (const Image* written : {&images.output, &images.outputDepth})
            if (written->view && written->format == VK_FORMAT_UNDEFINED)
                return {Diagnostic::unsupportedFormat, "output or outputDepth has no format: give its view's VkFormat"};
        if (images.output.view && frame.settings.stage == Stage::compute &&
            images.output.format != VK_FORMAT_R16G16B16A16_SFLOAT)
            return {Diagnostic::needsFragmentStage,
                    "output.format is not R16G16B16A16_SFLOAT, which compute writes: set stage to Stage::fragment"};
        return {};
    }

    std::unique_ptr<State> state_;
};

}  // namespace taakit::vulkan
