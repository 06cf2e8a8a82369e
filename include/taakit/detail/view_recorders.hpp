// An adapter's state for each view, made on the view's first frame and freed once the view and its frames are gone.
#pragma once

#include <cstdint>
#include <list>

#include "../frame.hpp"

namespace taakit::detail {

/// A `Recorder` has `planner()`, `idle()`, `finished(id)` and `discard(id)`.
template <class Recorder>
class ViewRecorders {
public:
    /// The recorder of `frame`'s view, made from `arguments` if there is none.
    template <class... Arguments>
    Recorder& of(const FrameId& frame, Arguments&... arguments) {
        forgetDeadViews();
        Recorder* recorder = find(frame);
        return recorder ? *recorder : recorders_.emplace_back(arguments...);
    }

    void finished(const FrameId& frame) {
        if (Recorder* recorder = find(frame)) recorder->finished(frame);
        forgetDeadViews();
    }

    void discard(const FrameId& frame) {
        if (Recorder* recorder = find(frame)) recorder->discard(frame);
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
