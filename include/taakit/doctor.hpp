// Finds mistakes of integration in the images themselves: it compares the velocity with what depth and matrices imply,
// and consecutive frames with the declared jitter. For debugging, not for every frame of a shipped game.
#pragma once

#include "core/report.hpp"
#include "detail/doctor/camera.hpp"
#include "detail/doctor/coverage.hpp"
#include "detail/doctor/jitter.hpp"
#include "detail/doctor/readback.hpp"
#include "detail/doctor/velocity.hpp"

namespace taakit {

/// Gathers evidence from one view's frames, and keeps none of their pixels. Eight frames are enough if the camera both
/// turns and travels, sideways and vertically, past a textured and mostly static scene with some sky.
class Doctor {
public:
    /// Examines `current`, and compares it with `previous` unless there is a cut or a gap between them. The cost does
    /// not depend on their size. A change of conventions starts the examination afresh.
    Status examine(const Readback& current, const Readback& previous = {}) {
        if (const Status status = validateReadback(current); status.failed()) return status;
        const Frame& frame = current.frame;
        const bool follows = frame.previousNumber != 0 && frame.previousNumber == previous.frame.id.number &&
                             frame.id.view == previous.frame.id.view;
        if (const Status status = follows ? validateReadback(previous) : Status{}; status.failed()) return status;

        if (frame.settings.conventions != declared_) *this = {};
        declared_ = frame.settings.conventions;
        camera_.addFrame(frame);
        sawVelocity_ |= !current.velocity.empty();
        if (!follows) return {};

        ++pairs_;
        const detail::CameraModel model(frame, previous.frame);
        const std::uint32_t count = (std::min)(texelsPerFrame, frame.size.width * frame.size.height);
        for (std::uint32_t i = 0; i < count; ++i) examineTexel({current, previous, nextTexel(frame.size)}, model);
        return {};
    }

    /// The verdict on all frames so far. One mistake can hide another, so fix the findings and examine again.
    [[nodiscard]] Report report() const {
        using detail::Reading;
        Report report{.findings = {}, .conventions = declared_, .undecided = {}};
        if (camera_.reportTransposition(report)) return report;

        const bool fitsInX = velocity_.cameraConfirms(declared_, Reading::flipX);
        const bool fitsInY = velocity_.cameraConfirms(declared_, Reading::flipY);
        std::optional<detail::Explanation> better = velocity_.betterFit(declared_);
        // Velocity is a far sharper witness than the pictures, so they speak only where it is silent.
        const detail::CameraTheory theory = better               ? better->camera
                                            : fitsInX || fitsInY ? detail::CameraTheory::declared
                                                                 : camera_.bestTheory(jitter_.bestRatio());
        camera_.report(report, theory);
        if (better && declared_.velocityCoverage == VelocityCoverage::objectMotion) {
            Conventions fixed = report.conventions;
            fixed.velocityCoverage = VelocityCoverage::everywhere;
            // A velocity that holds the jitter came from the camera's matrices.
            if (fitsInX || fitsInY || better->leak == detail::Leak::included)
                detail::reportFix(report, Mistake::cameraMotionInVelocity, "velocity already holds the camera's motion",
                                  fixed);
        }
        if (better) detail::reportVelocity(report, declared_, *better);
        if (theory != detail::CameraTheory::declared) return report;  // All that follows relies on the camera.

        const bool unwritten = coverage_.report(report);
        if (!better && !unwritten) reportByPictures(report, fitsInX, fitsInY);
        if (pairs_ >= pairsForJitter) {
            jitter_.report(report);
        } else {
            report.undecided.push_back("there are too few consecutive frames to check the jitter");
        }
        return report;
    }

private:
    static constexpr std::uint32_t texelsPerFrame = 4096;
    /// An aliased straight edge jumps a whole texel or not at all, so a few steps of jitter can all mislead.
    static constexpr std::uint64_t pairsForJitter = 5;

    static Status validateReadback(const Readback& image) {
        if (image.frame.status.failed()) return image.frame.status;
        const Size size = image.frame.size;
        if (size.empty() || (image.rowLength != 0 && image.rowLength < size.width))
            return {Diagnostic::sizeMismatch,
                    "rowLength is less than the frame's width: give the texels in a row, or 0"};
        const std::size_t texels = image.indexOf(size.width, size.height - 1);
        if (image.color.size() < 4 * texels || image.depth.size() < texels ||
            (!image.velocity.empty() && image.velocity.size() < 2 * texels))
            return {Diagnostic::sizeMismatch,
                    "a read-back image is smaller than the frame: give 4 floats a texel of color, 1 of depth, 2 of "
                    "velocity"};
        return {};
    }

    /// The R2 sequence, in fixed point: evenly spread, and different in every frame.
    Offset nextTexel(Size size) {
        ++texelsChosen_;
        const auto scale = [](std::uint32_t fraction, std::uint64_t extent) {
            return static_cast<std::uint32_t>((fraction * extent) >> 32U);
        };
        return {scale(texelsChosen_ * 3242174889U, size.width), scale(texelsChosen_ * 2447445414U, size.height)};
    }

    void examineTexel(const detail::Probe& probe, const detail::CameraModel& model) {
        const std::optional<detail::CameraMotion> motion = model.motionAt(probe);
        if (!motion) return;
        camera_.add(probe, *motion);
        if (detail::holdsVelocity(probe)) {
            coverage_.add(probe, motion->front());
            if (!velocity_.add(probe, *motion)) return;
        }
        jitter_.add(probe, motion->front());
    }

    /// For velocity that no other reading fits to the camera any better.
    void reportByPictures(Report& report, bool fitsInX, bool fitsInY) const {
        using detail::Reading;
        if (!sawVelocity_) {
            if (!camera_.confirmed())
                report.undecided.push_back("there is too little motion to check depth and matrices");
            return;
        }
        if ((!fitsInX && !fitsInY) || velocity_.contradictsCamera()) {
            const std::size_t before = report.findings.size();
            if (const std::optional<Reading> reading = velocity_.betterPictures()) {
                detail::Explanation theory = detail::VelocityEvidence::declared(declared_);
                theory.reading = *reading;
                detail::reportVelocity(report, declared_, theory);
            } else {
                velocity_.reportMismatch(report);
            }
            if (report.findings.size() != before) return;
        }
        const bool knowsX = fitsInX || velocity_.picturesConfirm(Reading::flipX);
        const bool knowsY = fitsInY || velocity_.picturesConfirm(Reading::flipY);
        if (!knowsX && !knowsY) {
            report.undecided.push_back("there is too little motion to tell whether the velocity is right");
        } else if (!knowsX || !knowsY) {
            report.undecided.push_back(knowsX
                                           ? "there is too little vertical motion to tell whether velocity y is right"
                                           : "there is too little sideways motion to tell whether velocity x is right");
        }
        if (!fitsInX && !fitsInY && !camera_.confirmed())
            report.undecided.push_back("there is too little motion of the camera to check depth, matrices and the sky");
    }

    Conventions declared_;
    bool sawVelocity_ = false;
    std::uint64_t pairs_ = 0;
    std::uint32_t texelsChosen_ = 0;
    detail::CameraEvidence camera_;
    detail::CoverageEvidence coverage_;
    detail::VelocityEvidence velocity_;
    detail::JitterEvidence jitter_;
};

}  // namespace taakit
