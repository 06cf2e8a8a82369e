// A view's identity and the numbers of its frames.
#pragma once

#include <utility>

#include "../core/frame.hpp"

namespace taakit::detail {

/// Numbers a view's frames. When it is destroyed or assigned to, it leaves word of the last one still to be resolved.
class FrameCounter {
public:
    FrameCounter() : lifetime_(new ViewLifetime), view_(lifetime_) {}
    FrameCounter(FrameCounter&&) noexcept = default;
    FrameCounter& operator=(FrameCounter other) noexcept {
        std::swap(lifetime_, other.lifetime_);
        view_.swap(other.view_);
        std::swap(numbers_, other.numbers_);
        return *this;
    }
    ~FrameCounter() {
        if (view_) lifetime_->lastFrame = numbers_.awaited;
    }

    [[nodiscard]] const ViewId& view() const { return view_; }
    [[nodiscard]] std::uint64_t begun() const { return numbers_.begun; }
    FrameId begin() { return {view_, ++numbers_.begun}; }
    /// The frame just begun is sound, so a resolver may expect it.
    void accept() { numbers_.awaitedBefore = std::exchange(numbers_.awaited, numbers_.begun); }
    void drop(std::uint64_t frame) {
        if (frame == numbers_.awaited) numbers_.awaited = numbers_.awaitedBefore;
    }

private:
    ViewLifetime* lifetime_;  ///< `view_` owns it.
    ViewId view_;
    struct {
        std::uint64_t begun = 0;
        std::uint64_t awaited = 0;
        std::uint64_t awaitedBefore = 0;
    } numbers_;
};

}  // namespace taakit::detail
