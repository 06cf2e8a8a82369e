// An adapter's state for each view, made on the view's first frame and freed once it is gone and its frames have
// finished.
#pragma once

#include <cstdint>
#include <list>

#include "../core/frame.hpp"

namespace taakit::detail {

/// A `Recorder` has `planner()`, `idle()`, `finished(id)` and `discard(id)`.
template <class Recorder>
class ViewRecorders {
public:
    /// Calls `use` with the recorder of `frame`'s view, made from `arguments` if there is none.
    template <class Use, class... Arguments>
    Status with(const FrameId& frame, const Use& use, Arguments&... arguments) {
        forgetDeadViews();  // First, so that their memory can serve this frame.
        Recorder* recorder = find(frame);
        const Status status = use(recorder ? *recorder : recorders_.emplace_back(arguments...));
        forgetDeadViews();
        return status;
    }

    void finished(const FrameId& frame) {
        if (Recorder* recorder = find(frame)) recorder->finished(frame);
        forgetDeadViews();
    }

    void discard(const FrameId& frame) {
        if (Recorder* recorder = find(frame)) recorder->discard(frame);
        forgetDeadViews();
    }

    [[nodiscard]] std::uint64_t bytes() const {
        std::uint64_t total = 0;
        for (const Recorder& recorder : recorders_) total += recorder.planner().bytes();
        return total;
    }

private:
    [[nodiscard]] Recorder* find(const FrameId& frame) {
        for (Recorder& recorder : recorders_)
            if (recorder.planner().serves(frame)) return &recorder;
        return nullptr;
    }

    void forgetDeadViews() {
        recorders_.remove_if([](const Recorder& recorder) { return recorder.planner().orphaned() && recorder.idle(); });
    }

    std::list<Recorder> recorders_;
};

}  // namespace taakit::detail
