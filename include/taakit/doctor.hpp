// Finds mistakes of integration in the images themselves: it compares the velocity with what depth and matrices imply,
// and consecutive frames with the declared jitter. For debugging, not for every frame of a shipped game.
#pragma once

#include "core/readback.hpp"
#include "core/report.hpp"
#include "detail/doctor/evidence.hpp"

namespace taakit {

/// Gathers evidence from one view's frames, and borrows nothing beyond a call. Eight frames are enough if the camera
/// turns and travels at a changing speed, sideways and vertically, past a textured and mostly static scene with some
/// sky.
class Doctor {
public:
    /// Examines `current`, and compares it with `previous` unless there is a cut or a gap between them. A change of
    /// conventions starts the examination afresh.
    Status examine(const Readback& current, const Readback& previous = {}) {
        if (const Status status = validate(current); status.failed()) return status;
        const Frame& frame = current.frame;
        const bool paired = follows(frame, previous.frame);
        if (const Status status = paired ? validate(previous) : Status{}; status.failed()) return status;

        if (frame.settings.conventions != declared_) *this = {};
        declared_ = frame.settings.conventions;
        evidence_.addFrame(current);
        // A pair waits for the frame after it, whose matrices and jitter may be the ones that it was drawn with.
        if (waiting_) evidence_.addPair(*waiting_, follows(frame, waiting_->current) ? &frame : nullptr);
        waiting_.reset();
        if (!paired) return {};

        const detail::Brightness now(current);
        waiting_ = detail::SampledPair{{frame, previous.frame}, detail::Brightness(previous), {}};
        const std::uint32_t count = (std::min)(texelsPerFrame, frame.size.width * frame.size.height);
        for (std::uint32_t i = 0; i < count; ++i) waiting_->samples.emplace_back(current, now, nextTexel(frame.size));
        objects_.add(current, previous, now, waiting_->before);
        return {};
    }

    /// The verdict on all frames so far. One mistake can hide another, so fix the findings and examine again.
    [[nodiscard]] Report report() const {
        detail::Evidence evidence = evidence_;
        if (waiting_) evidence.addPair(*waiting_, nullptr);
        Report report{.conventions = declared_};
        evidence.report(report, objects_);
        return report;
    }

private:
    static constexpr std::uint32_t texelsPerFrame = 4096;

    static bool follows(const Frame& frame, const Frame& before) {
        return frame.previousNumber != 0 && frame.previousNumber == before.id.number && frame.id.view == before.id.view;
    }

    /// The R2 sequence, in fixed point: evenly spread, and different in every frame.
    Offset nextTexel(Size size) {
        ++texelsChosen_;
        const auto scale = [](std::uint32_t fraction, std::uint64_t extent) {
            return static_cast<std::uint32_t>((fraction * extent) >> 32U);
        };
        return {scale(texelsChosen_ * 3242174889U, size.width), scale(texelsChosen_ * 2447445414U, size.height)};
    }

    Conventions declared_;
    std::uint32_t texelsChosen_ = 0;
    std::optional<detail::SampledPair> waiting_;
    detail::Evidence evidence_;
    detail::ObjectEvidence objects_;
};

/// The doctor's verdict on one view's frames, in order. Why a frame could not be examined is among the `undecided`.
[[nodiscard]] inline Report diagnose(std::span<const Readback> frames) {
    Doctor doctor;
    Status refusal;
    for (std::size_t i = 0; i < frames.size() && refusal.ok(); ++i)
        refusal = doctor.examine(frames[i], i == 0 ? Readback{} : frames[i - 1]);
    Report report = doctor.report();
    if (refusal.failed()) report.undecided.insert(report.undecided.begin(), refusal.message);
    return report;
}

/// Likewise, on a recording that is `done`.
[[nodiscard]] inline Report diagnose(const Recording& recording) {
    if (!recording.done()) return {.undecided = {"the recording has no frames yet: wait until it is done"}};
    Report report = diagnose(recording.frames());
    if (recording.status().failed()) report.undecided.insert(report.undecided.begin(), recording.status().message);
    return report;
}

}  // namespace taakit
