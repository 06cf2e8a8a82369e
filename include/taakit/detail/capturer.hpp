// One call of a resolver's `capture`: which frames it takes, and when it is over.
#pragma once

#include <list>

#include "captured_frame.hpp"

namespace taakit::detail {

/// It minds one view's frames. Its failures end the recording, and never fail a frame.
template <class Backend>
class Capturer final : public Observer<Backend> {
public:
    Capturer(Observed<Backend>& resolver, ViewId view, std::uint32_t frames)
        : resolver_(resolver), backend_(resolver.backend()), view_(std::move(view)), wanted_(frames) {}
    Capturer(const Capturer&) = delete;
    Capturer& operator=(const Capturer&) = delete;
    ~Capturer() override { recorded_->done = true; }

    [[nodiscard]] Recording recording() const { return Recording(recorded_); }

    /// So that the recording holds all that its outputs depend on.
    [[nodiscard]] bool startsAt(const Frame& frame) const override { return takes(frame) && (taken() == 0 || broken_); }

    void add(typename Backend::Commands commands, const Frame& frame,
             const FrameImages<Image<typename Backend::Texture>>& images, const Work<Backend>& work,
             bool restarted) override {
        if (frame.id.view == view_) seen_ = frame.id.number;
        if (!takes(frame)) return;
        Pending& pending = pending_.emplace_back(backend_, frame, images, restarted);
        if (pending.floats() * sizeof(float) * (wanted_ - taken()) + bytes() > maxCapturedBytes) {
            pending_.pop_back();
            recorded_->status = {Diagnostic::captureTooLarge,
                                 "the frames would take over 32 GiB of memory: capture fewer or smaller ones"};
            return;
        }
        // After a failure some of its commands may have been recorded, so it still waits for its frame.
        recorded_->status = pending.encode(commands, resolver_, images, work);
        pending.useful = !recorded_->status.failed();
        pending.finished = backend_.retains(commands);
        broken_ = false;
    }

    void finished(const FrameId& frame) override {
        if (frame.view != view_) return;
        for (Pending& pending : pending_) pending.finished |= pending.number() <= frame.number;
    }

    void discard(const FrameId& frame) override {
        if (frame.view != view_) return;
        // Later frames have read a history that this one never wrote, so no replay could match them.
        for (Pending& pending : pending_) {
            if (pending.number() <= frame.number) continue;
            pending.useful = false;
            broken_ = true;
        }
        pending_.remove_if([&](const Pending& pending) { return pending.number() == frame.number; });
    }

    /// Takes in the frames that have arrived.
    bool collect() override {
        for (Pending& pending : pending_) {
            if (!pending.finished || !pending.useful || abandoned()) continue;
            const auto [arrived, status] = pending.arrived();
            pending.waiting = !arrived;
            if (status.failed()) fail(status);
        }
        for (; !pending_.empty() && pending_.front().finished; pending_.pop_front()) {
            if (!pending_.front().useful || abandoned()) continue;
            if (pending_.front().waiting) break;
            if (const Status status = pending_.front().moveInto(*recorded_); status.failed()) fail(status);
        }
        // With no other owner, a view is gone whose last frames were resolved before the capture began.
        return pending_.empty() && (!wantsMore() || view_->lastFrame.load() <= seen_ || view_.use_count() == 1);
    }

private:
    struct Pending : CapturedFrame<Backend> {
        using CapturedFrame<Backend>::CapturedFrame;
        bool useful = false;
        bool finished = false;
        bool waiting = true;  ///< For its texels.
    };

    void fail(const Status& status) {
        recorded_->status = status;
        for (Pending& pending : pending_) pending.useful = false;
    }

    [[nodiscard]] bool abandoned() const { return recorded_.use_count() == 1; }
    [[nodiscard]] bool wantsMore() const { return taken() < wanted_ && !recorded_->status.failed() && !abandoned(); }
    [[nodiscard]] bool takes(const Frame& frame) const {
        return frame.id.view == view_ && !frame.readOnly && wantsMore();
    }

    /// The frames that have arrived or are on their way.
    [[nodiscard]] std::size_t taken() const {
        std::size_t count = recorded_->frames.size();
        for (const Pending& pending : pending_) count += pending.useful ? 1U : 0U;
        return count;
    }

    /// What those take.
    [[nodiscard]] std::uint64_t bytes() const {
        std::uint64_t floats = 0;
        for (const Readback& frame : recorded_->frames)
            for (const auto& image : {frame.color, frame.depth, frame.velocity, frame.reactive, frame.output})
                floats += image.size();
        for (const Pending& pending : pending_) floats += pending.useful ? pending.floats() : 0;
        return floats * sizeof(float);
    }

    Observed<Backend>& resolver_;
    Backend& backend_;
    ViewId view_;
    std::uint32_t wanted_;
    std::shared_ptr<RecordedFrames> recorded_{new RecordedFrames};
    std::list<Pending> pending_;
    std::uint64_t seen_ = 0;  ///< The view's last frame that was recorded.
    bool broken_ = false;     ///< The history holds frames that the recording does not.
};

template <class Backend>
Recording startCapture(Observed<Backend>& resolver, const ViewId& view, std::uint32_t frames) {
    if (!view) return Recording({Diagnostic::wrongView, "view is null: pass a view, or one of its frames' id.view"});
    if (frames < 1 || frames > maxCapturedFrames)
        return Recording({Diagnostic::invalidSetting, "frames is out of range: capture 1 to 4096 at a time"});
    auto capturer = std::make_unique<Capturer<Backend>>(resolver, view, frames);
    Recording recording = capturer->recording();
    resolver.attach(std::move(capturer));
    return recording;
}

}  // namespace taakit::detail
