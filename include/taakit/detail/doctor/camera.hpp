// The motion that depth and matrices imply, as declared and as it would be after each common mistake.
#pragma once

#include <optional>

#include "../../core/report.hpp"
#include "../../projection.hpp"
#include "probe.hpp"

namespace taakit::detail {

enum class CameraTheory : std::uint8_t {
    declared,
    // The matrices or the depth are misread.
    ndcYFlipped,
    depthInverted,
    otherDepthRange,
    viewInverted,
    // They are read rightly, but for other frames.
    nextStep,      ///< From the next frame's camera to this one's.
    previousStep,  ///< From the previous frame's camera to the one before.
    twoSteps,      ///< From this frame's camera to the one before the previous.
};
inline constexpr std::size_t misreadings = 5;  ///< With `declared`.
inline constexpr std::size_t cameraTheories = 8;

/// Previous minus current position of a static point, in pixels, under each theory whose frames are known.
struct CameraMotion {
    std::array<std::optional<Vec2>, cameraTheories> under;

    [[nodiscard]] Vec2 declared() const { return *under[0]; }
    [[nodiscard]] const std::optional<Vec2>& operator[](CameraTheory theory) const {
        return under[static_cast<std::size_t>(theory)];
    }
};

/// From a pixel's position and stored depth to the same in another frame.
class Reprojection {
public:
    Reprojection(const Frame& frame, const Camera& from, const Camera& to, CameraTheory theory = {}) {
        Conventions conventions = frame.settings.conventions;
        if (theory == CameraTheory::ndcYFlipped) conventions.ndcY = other(conventions.ndcY);
        if (theory == CameraTheory::otherDepthRange) conventions.depthRange = other(conventions.depthRange);
        // Nearness is the stored depth where that is reversed, and its complement where it is not.
        conventions.depthDirection =
            theory == CameraTheory::depthInverted ? DepthDirection::standard : DepthDirection::reversed;
        DMat4 view = from.view.value();
        DMat4 otherView = to.viewFrom(from.worldOrigin);
        if (theory == CameraTheory::viewInverted) {
            view = glm::inverse(view);
            otherView = glm::inverse(otherView);
        }
        const DMat4 toClip = screenToClip(conventions, frame.pixels());
        matrix_ = glm::inverse(toClip) * clipToPreviousClip(view, from.projection, otherView, to.projection) * toClip;
    }

    struct Point {
        Vec2 motion;
        float depth;
        bool inFront;  ///< Of the other camera. If not, the rest means little.
    };

    [[nodiscard]] Point operator()(Vec2 position, float depth) const {
        const DVec4 point(position.x, position.y, depth, 1.0);
        const DVec4 moved = matrix_ * point;
        const double w = (std::max)(moved.w, 1e-6);
        const Vec2 motion(static_cast<float>(moved.x / w - point.x), static_cast<float>(moved.y / w - point.y));
        return {motion, static_cast<float>(moved.z / w), moved.w > 0 && isFinite(motion)};
    }

private:
    DMat4 matrix_;
};

class CameraModel {
public:
    /// `next` follows the pair, or is null.
    CameraModel(const FramePair& pair, const Frame* next) {
        const Frame& now = pair.current;
        const Frame& previous = pair.previous;
        for (std::size_t i = 0; i < misreadings; ++i)
            under_[i].emplace(now, now.camera, previous.camera, static_cast<CameraTheory>(i));
        if (next) under(CameraTheory::nextStep).emplace(now, next->camera, now.camera);
        if (previous.previousNumber == 0) return;
        const Camera older{previous.previousView, previous.previousProjection, previous.camera.worldOrigin};
        under(CameraTheory::previousStep).emplace(now, previous.camera, older);
        under(CameraTheory::twoSteps).emplace(now, now.camera, older);
    }

    /// Nothing if the depth is not finite, or the point was behind the previous camera.
    [[nodiscard]] std::optional<CameraMotion> motionAt(const Probe& probe) const {
        if (!isFinite(probe.texel.depth)) return std::nullopt;
        CameraMotion motion;
        for (std::size_t i = 0; i < cameraTheories; ++i) {
            if (!under_[i]) continue;
            const Reprojection::Point point = (*under_[i])(probe.texel.position(probe.frame()), probe.texel.depth);
            if (i == 0 && !point.inFront) return std::nullopt;
            motion.under[i] = point.motion;
        }
        return motion;
    }

private:
    std::optional<Reprojection>& under(CameraTheory theory) { return under_[static_cast<std::size_t>(theory)]; }

    std::array<std::optional<Reprojection>, cameraTheories> under_;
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

/// 1 at the near plane and 0 at the clear depth.
inline float nearnessOf(float depth, DepthDirection direction) {
    return direction == DepthDirection::reversed ? depth : 1 - depth;
}

/// Going by the projection rather than by what was declared.
inline float nearnessAt(const Probe& probe) { return nearnessOf(probe.texel.depth, depthDirectionOf(probe.frame())); }

/// Reports the mistake of the engine's by which the picture moves as `theory` says.
inline void reportCamera(Report& report, CameraTheory theory) {
    Conventions fixed = report.conventions;
    switch (theory) {
        case CameraTheory::ndcYFlipped:
            fixed.ndcY = other(fixed.ndcY);
            return reportFix(report, Mistake::ndcYFlipped, "the image is upside down for the projection", fixed);
        case CameraTheory::otherDepthRange:
            fixed.depthRange = other(fixed.depthRange);
            return reportFix(report, Mistake::depthRange, "the depth range is wrong for the projection", fixed);
        case CameraTheory::depthInverted:
            return report.findings.push_back(
                {Mistake::depthDirection,
                 "the depth direction of the image is the opposite of the projection's: pass the projection that was "
                 "drawn with, with any reversal by the viewport in it, and set conventions.depthDirection to match"});
        case CameraTheory::viewInverted:
            return report.findings.push_back(
                {Mistake::viewInverted, "the view matrix is inverted: pass world-to-view, not the camera's pose"});
        case CameraTheory::nextStep:
            return report.findings.push_back(
                {Mistake::viewLate,
                 "the view matrix is one frame behind the picture: call begin after the camera has been moved"});
        case CameraTheory::previousStep:
            return report.findings.push_back(
                {Mistake::viewEarly,
                 "the view matrix is one frame ahead of the picture: pass the matrix that this frame is drawn with"});
        default:
            return;
    }
}

/// What the matrices and the depth show by themselves.
class CameraEvidence {
public:
    void addFrame(const Frame& frame) {
        viewTransposed_ |= looksTransposed(frame.camera.view.value());
        projectionTransposed_ |= looksTransposed(frame.camera.projection.value());
        wrongDirection_ |= depthDirectionOf(frame) != frame.settings.conventions.depthDirection;
        if (frame.status.diagnostic == Diagnostic::projectionAlreadyJittered) jittered_ = frame.status;
    }

    void add(const Probe& probe) {
        if (!isPerspective(probe.frame().camera.projection.value())) return;
        const float nearness = nearnessAt(probe);
        ++texels_;
        nearHalf_ += nearness > 0.5F ? 1U : 0U;
        atNearPlane_ += nearness == 1 ? 1U : 0U;
    }

    /// Returns whether there was a finding, in which case nothing else can be judged.
    bool reportMatrices(Report& report) const {
        if (viewTransposed_ || projectionTransposed_) {
            const char* subject = !projectionTransposed_ ? "the view matrix is"
                                  : !viewTransposed_     ? "the projection matrix is"
                                                         : "the view and projection matrices are";
            report.findings.push_back(
                {Mistake::matrixTransposed,
                 std::string(subject) + " transposed: swap Matrix::fromColumnMajor and Matrix::fromRowMajor"});
        } else if (!jittered_.ok()) {
            report.findings.push_back({Mistake::projectionAlreadyJittered, jittered_.message});
        }
        return !report.findings.empty();
    }

    /// A whole scene within twice the near distance, some of it exactly on the near plane: that is the sky.
    [[nodiscard]] bool depthIsInverted() const { return nearHalf_ > texels_ / 20 * 19 && atNearPlane_ > texels_ / 100; }

    void reportDirection(Report& report) const {
        if (!wrongDirection_ || report.has(Mistake::depthDirection)) return;
        Conventions fixed = report.conventions;
        fixed.depthDirection = other(fixed.depthDirection);
        reportFix(report, Mistake::depthDirection, "the depth direction is wrong for the projection", fixed);
    }

private:
    bool viewTransposed_ = false;
    bool projectionTransposed_ = false;
    bool wrongDirection_ = false;
    Status jittered_;
    std::uint64_t texels_ = 0;
    std::uint64_t nearHalf_ = 0;
    std::uint64_t atNearPlane_ = 0;
};

}  // namespace taakit::detail
