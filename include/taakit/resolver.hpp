// What the resolvers of all back ends offer. Include one of them, such as vulkan.hpp, and use its `Resolver`.
#pragma once

#include <memory>

#include "detail/capturer.hpp"
#include "detail/resolver.hpp"
#include "view.hpp"

namespace taakit {

/// One for a device, serving any number of views. Use it from one thread at a time, `finished` included; only `prepare`
/// and `status` may be called beside that. Destroy it once the GPU has finished its frames.
template <class Backend>
class BasicResolver {
public:
    explicit BasicResolver(const typename Backend::DeviceInfo& device) : core_(new detail::Resolver<Backend>(device)) {}

    /// How construction went. After a failure, `prepare` and `record` return the same error.
    [[nodiscard]] Status status() const { return core_->status(); }

    /// Compiles every pipeline that such frames can need, so that `record` compiles none. That includes first, cut,
    /// read-only and disabled frames, and those after a skipped one. Call it once for each of the settings that a view
    /// will have. Any thread may call it, at any time, and `record` never waits for it.
    Status prepare(const Settings& settings, const FrameDescription<typename Backend::PixelFormat>& frames = {}) {
        return core_->prepare(settings, {static_cast<std::uint32_t>(frames.outputFormat),
                                         static_cast<std::uint32_t>(frames.outputDepthFormat), frames.velocity,
                                         frames.reactive, frames.samples, frames.upscaled, frames.rateMap});
    }

    /// Records the frame's passes. After an error the output is not usable, and the history has not advanced.
    /// It compiles a pipeline that was not prepared, and allocates the history for a new view, size or mode.
    Status record(typename Backend::Commands commands, const Frame& frame,
                  const FrameImages<typename Backend::Image>& images) {
        return core_->record(commands, frame, images);
    }

    /// Restarts the view's history, and reads back the inputs and the output of its next `frames` frames, 1 to 4096.
    /// Nothing waits for the GPU: each frame is taken in by the `finished` or `record` that finds it complete.
    /// Read-only and discarded frames are left out. If the view or the resolver is destroyed first, the recording has
    /// fewer frames. Dropping every copy of it ends the capture.
    [[nodiscard]] Recording capture(const View& view, std::uint32_t frames = 16) { return capture(view.id(), frames); }
    /// For a thread that has the view's frames but not the view: pass `frame.id.view`.
    [[nodiscard]] Recording capture(const ViewId& view, std::uint32_t frames = 16) {
        return status().failed() ? Recording(status()) : detail::startCapture<Backend>(*core_, view, frames);
    }

    /// The GPU has finished this frame and all of its view's before it, so what only they used is freed or reused.
    void finished(const FrameId& frame) { core_->finished(frame); }

    /// This frame was recorded, but its command buffer will not be submitted. Say so before recording the view's next.
    void discard(const FrameId& frame) { core_->discard(frame); }

    /// Frees the view's images and buffers: now, or if it has frames in flight, when the last of them has `finished`.
    /// The view stays usable, and its next frame starts a new history. Another thread may be using the view.
    /// A destroyed view needs no such call: the first one that finds all of its frames finished frees its images.
    void release(const View& view) { release(view.id()); }
    /// For a thread that has the view's frames but not the view: pass `frame.id.view`.
    void release(const ViewId& view) { core_->release(view); }

    /// Texel bytes of history and scratch images, over all views.
    [[nodiscard]] std::uint64_t bytes() const { return core_->bytes(); }

protected:
    [[nodiscard]] const Backend& backend() const { return core_->backend(); }

private:
    std::unique_ptr<detail::ResolverInterface<Backend>> core_;
};

}  // namespace taakit
