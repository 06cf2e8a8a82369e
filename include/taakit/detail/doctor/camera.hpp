// The motion that depth and matrices imply, as declared and as it would be after each common misreading.
#pragma once

#include <optional>

#include "../../core/report.hpp"
#include "../../projection.hpp"
#include "readback.hpp"

namespace taakit::detail {

enum class CameraTheory : std::uint8_t { declared, ndcYFlipped, depthInverted, otherDepthRange, viewInverted };
inline constexpr std::size_t cameraTheories = 5;

/// Previous minus current position of a static point, in pixels, under each theory.
using CameraMotion = std::array<Vec2, cameraTheories>;

class CameraModel {
public:
    CameraModel(const Frame& current, const Frame& previous) {
        for (std::size_t i = 0; i < cameraTheories; ++i) {
            const auto theory = static_cast<CameraTheory>(i);
            Conventions conventions = current.settings.conventions;
            if (theory == CameraTheory::ndcYFlipped) conventions.ndcY = other(conventions.ndcY);
            if (theory == CameraTheory::otherDepthRange) conventions.depthRange = other(conventions.depthRange);
            // Nearness is the stored depth where that is reversed, and its complement where it is not.
            conventions.depthDirection =
                theory == CameraTheory::depthInverted ? DepthDirection::standard : DepthDirection::reversed;
            DMat4 view = current.camera.view.value();
            DMat4 previousView = previous.camera.viewFrom(current.camera.worldOrigin);
            if (theory == CameraTheory::viewInverted) {
                view = glm::inverse(view);
                previousView = glm::inverse(previousView);
            }
            const DMat4 toClip = screenToClip(conventions, current.pixels());
            toPrevious_[i] =
                glm::inverse(toClip) *
                clipToPreviousClip(view, current.camera.projection, previousView, previous.camera.projection) * toClip;
        }
    }

    /// Nothing if the depth is not finite, or the point was behind the previous camera.
    [[nodiscard]] std::optional<CameraMotion> motionAt(const Probe& probe) const {
        if (!isFinite(probe.depth())) return std::nullopt;
        const DVec4 point(probe.position().x, probe.position().y, probe.depth(), 1.0);
        CameraMotion motion;
        for (std::size_t i = 0; i < cameraTheories; ++i) {
            const DVec4 before = toPrevious_[i] * point;
            if (i == 0 && before.w <= 0) return std::nullopt;
            const double w = (std::max)(before.w, 1e-6);
            motion[i] = Vec2(static_cast<float>(before.x / w - point.x), static_cast<float>(before.y / w - point.y));
        }
        return motion;
    }

private:
    std::array<DMat4, cameraTheories> toPrevious_;
};

inline bool endsLikeAffine(const DVec4& row) { return std::abs(row.x) + std::abs(row.y) + std::abs(row.z) < 1e-6; }
inline bool isPerspective(const DMat4& projection) { return !endsLikeAffine(glm::transpose(projection)[3]); }

/// An affine matrix has (0, 0, 0, 1) as its last row, and a perspective one (0, 0, ±1, 0). This has them as a column.
inline bool looksTransposed(const DMat4& matrix) {
    const auto fits = [](const DVec4& row) {
        const bool divides = std::abs(row.x) + std::abs(row.y) + std::abs(std::abs(row.z) - 1) + std::abs(row.w) < 1e-6;
        return divides || (endsLikeAffine(row) && std::abs(row.w - 1) < 1e-6);
    };
    return fits(matrix[3]) && !fits(glm::transpose(matrix)[3]);
}

/// Under a perspective projection, which way depth runs. An orthographic one leaves that to its handedness.
inline DepthDirection depthDirectionOf(const Frame& frame) {
    const DMat4& p = frame.camera.projection.value();
    if (!isPerspective(p) || p[2].w == 0) return frame.settings.conventions.depthDirection;
    // Along the axis, depth = constant + slope / w.
    const double slope = p[3].z - p[2].z * p[3].w / p[2].w;
    return slope > 0 ? DepthDirection::reversed : DepthDirection::standard;
}

/// 1 at the near plane and 0 at the clear depth, going by the projection rather than by what was declared.
inline float nearnessAt(const Probe& probe) {
    return depthDirectionOf(probe.frame()) == DepthDirection::reversed ? probe.depth() : 1 - probe.depth();
}

/// What the matrices and the depth show without any velocity.
class CameraEvidence {
public:
    void addFrame(const Frame& frame) {
        viewTransposed_ |= looksTransposed(frame.camera.view.value());
        projectionTransposed_ |= looksTransposed(frame.camera.projection.value());
        wrongDirection_ |= depthDirectionOf(frame) != frame.settings.conventions.depthDirection;
    }

    void add(const Probe& probe, const CameraMotion& motion) {
        const float declared = probe.mismatch(motion[0]);
        const float still = probe.mismatch(Vec2(0.0F));
        for (std::size_t i = 0; i < cameraTheories; ++i) {
            const float mismatch = i == 0 ? declared : probe.mismatch(motion[i]);
            againstDeclared_[i].add(declared, mismatch, motion[i] - motion[0]);
            againstStill_[i].add(still, mismatch, motion[i]);
        }
        if (!isPerspective(probe.frame().camera.projection.value())) return;
        const float nearness = nearnessAt(probe);
        ++texels_;
        nearHalf_ += nearness > 0.5F ? 1U : 0U;
        atNearPlane_ += nearness == 1 ? 1U : 0U;
    }

    /// Returns whether there was a finding, in which case nothing else can be judged.
    bool reportTransposition(Report& report) const {
        if (!viewTransposed_ && !projectionTransposed_) return false;
        const char* subject = !projectionTransposed_ ? "the view matrix is"
                              : !viewTransposed_     ? "the projection matrix is"
                                                     : "the view and projection matrices are";
        report.findings.push_back(
            {Mistake::matrixTransposed,
             std::string(subject) + " transposed: swap Matrix::fromColumnMajor and Matrix::fromRowMajor"});
        return true;
    }

    /// The theory that the pictures bear out. One that merely implies less motion does not count, nor one that leaves
    /// more of the mismatch than `rival`, the share that some other mistake leaves.
    [[nodiscard]] CameraTheory bestTheory(double rival) const {
        // A whole scene within twice the near distance, some of it exactly on the near plane: that is the sky.
        if (nearHalf_ > texels_ / 20 * 19 && atNearPlane_ > texels_ / 100) return CameraTheory::depthInverted;
        const std::size_t best = winnerOf(againstDeclared_);
        if (best == cameraTheories || againstDeclared_[best].ratio() > rival) return CameraTheory::declared;
        return againstStill_[best].challengerLeads() ? static_cast<CameraTheory>(best) : CameraTheory::declared;
    }

    /// Whether the pictures move as the declared camera says, and as no other theory does.
    [[nodiscard]] bool confirmed() const {
        return againstStill_[0].challengerLeads() &&
               std::ranges::all_of(std::span(againstDeclared_).subspan(1), &Contest::holderWins);
    }

    void report(Report& report, CameraTheory theory) const {
        Conventions fixed = report.conventions;
        if (wrongDirection_ && theory != CameraTheory::depthInverted) {
            fixed.depthDirection = other(fixed.depthDirection);
            reportFix(report, Mistake::depthDirection, "the depth direction is wrong for the projection", fixed);
        }
        switch (theory) {
            case CameraTheory::declared:
                break;
            case CameraTheory::ndcYFlipped:
                fixed.ndcY = other(fixed.ndcY);
                reportFix(report, Mistake::ndcYFlipped, "the image is upside down for the projection", fixed);
                break;
            case CameraTheory::otherDepthRange:
                fixed.depthRange = other(fixed.depthRange);
                reportFix(report, Mistake::depthRange, "the depth range is wrong for the projection", fixed);
                break;
            case CameraTheory::depthInverted:
                report.findings.push_back(
                    {Mistake::depthDirection,
                     "the depth direction of the image is the opposite of the projection's: pass the projection that "
                     "was drawn with, with any reversal by the viewport in it, and set conventions.depthDirection to "
                     "match"});
                break;
            case CameraTheory::viewInverted:
                report.findings.push_back(
                    {Mistake::viewInverted, "the view matrix is inverted: pass world-to-view, not the camera's pose"});
                break;
        }
    }

private:
    bool viewTransposed_ = false;
    bool projectionTransposed_ = false;
    bool wrongDirection_ = false;
    std::array<Contest, cameraTheories> againstDeclared_{};
    std::array<Contest, cameraTheories> againstStill_{};
    std::uint64_t texels_ = 0;
    std::uint64_t nearHalf_ = 0;
    std::uint64_t atNearPlane_ = 0;
};

}  // namespace taakit::detail
