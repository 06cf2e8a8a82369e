// From a frame and its images to passes, for an engine that runs them on its own RHI. It makes no graphics calls.
#pragma once

#include <utility>
#include <vector>

#include "detail/plan_with_handles.hpp"

namespace taakit {

/// The key of every pass that frames with these settings and this description can have, each once. That includes first,
/// cut, read-only and disabled frames, and those after a skipped one. It allocates, and may be called on any thread.
[[nodiscard]] inline Result<std::vector<PipelineKey>> pipelineKeys(const Settings& settings,
                                                                   const FrameDescription<>& frames = {}) {
    return detail::selectPipelines(settings, frames);
}

/// One view's history, on the thread that records its frames. `Handle` is the engine's name for an image: copyable,
/// default-constructible and comparable with `==`. Destroying the planner destroys its images, so the GPU must have
/// finished with them.
template <class Handle>
class Planner {
public:
    using Images = FrameImages<Image<Handle>>;

    explicit Planner(ImageCallbacks<Handle> callbacks, AttachmentSizes attachments = AttachmentSizes::any)
        : handles_(std::move(callbacks)), core_(handles_, attachments) {}

    /// The passes that resolve `frame`. The history advances, on the promise that they run before the next frame's.
    /// Allocates only when the history's size or mode changes.
    Result<Passes<Handle>> plan(const Frame& frame, const Images& images) {
        Result<Passes<Handle>> result = Status{};
        result.status = detail::planWithHandles(core_, handles_, frame, images, result.value);
        return result;
    }

    /// The passes of `frame` will never run. If it was the last one planned, the history is as before it;
    /// otherwise the history restarts.
    void discard(const FrameId& frame) {
        if (core_.serves(frame.view)) core_.discard(frame.number);
    }

    /// The GPU has finished `frame` and all of this view's before it: images that only they used are destroyed.
    void finished(const FrameId& frame) {
        if (core_.serves(frame.view)) core_.finished(frame.number);
    }

    /// Texel bytes held, counting images that wait for their last frame.
    [[nodiscard]] std::uint64_t bytes() const { return core_.bytes(); }

private:
    detail::HandleStore<Handle> handles_;
    detail::PlanningCore core_;
};

}  // namespace taakit
