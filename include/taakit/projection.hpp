// Putting jitter into a camera and taking it out again, and the step from one frame's clip space to the last one's.
//
// Throughout, `jitter` is how far to shift the picture in pixels, +y down, and `pixels` is the viewport's size.
#pragma once

#include <cmath>

#include "core/types.hpp"

namespace taakit {

/// The jitter as a shift of normalised device coordinates.
[[nodiscard]] inline Vec2 jitterToNdc(Vec2 jitter, Vec2 pixels, NdcY ndcY) {
    return jitter * Vec2(2.0F, ndcY == NdcY::up ? -2.0F : 2.0F) / pixels;
}

/// `projection` followed by a clip-space translation, which shifts every point by exactly the jitter under any camera:
/// perspective, off-axis, oblique, orthographic, reversed or infinite. Depth is unchanged.
template <class T, glm::qualifier Q>
[[nodiscard]] glm::mat<4, 4, T, Q> jitteredProjection(glm::mat<4, 4, T, Q> projection, Vec2 jitter, Vec2 pixels,
                                                      NdcY ndcY) {
    if (jitter == Vec2(0.0F)) return projection;  // Adding zero would still turn -0 into +0.
    const Vec2 shift = jitterToNdc(jitter, pixels, ndcY);
    for (glm::length_t column = 0; column < 4; ++column) {
        projection[column].x += static_cast<T>(shift.x) * projection[column].w;
        projection[column].y += static_cast<T>(shift.y) * projection[column].w;
    }
    return projection;
}

/// Bookkeeping for an engine whose camera keeps one projection matrix across frames. `M` is its GLM matrix type.
/// Holds a reference to the matrix, which must outlive this object.
template <class M>
class PersistentProjection {
public:
    explicit PersistentProjection(M& projection) : projection_(&projection), original_(projection) {}

    /// Jitters the matrix in place. Replaces a jitter that is still applied, so offsets never add up.
    void apply(Vec2 jitter, Vec2 pixels, NdcY ndcY) {
        if (!applied_) original_ = *projection_;
        jitter_ = jitter;
        pixels_ = pixels;
        ndcY_ = ndcY;
        *projection_ = jitteredProjection(original_, jitter, pixels, ndcY);
        applied_ = true;
    }

    /// Restores the matrix bit for bit. Does nothing if no jitter is applied.
    void undo() {
        if (applied_) *projection_ = original_;
        applied_ = false;
    }

    /// Call after the engine has overwritten the matrix: it now holds no jitter, and `undo` must leave it alone.
    void projectionWasSet() { applied_ = false; }

    [[nodiscard]] bool applied() const { return applied_; }

    /// The matrix without jitter, valid until the next call that changes this object.
    [[nodiscard]] const M& unjittered() const { return applied_ ? original_ : *projection_; }

    /// Takes the jitter out while it lives, for picking and camera controls, which may also change the matrix.
    class Unjittered {
    public:
        explicit Unjittered(PersistentProjection& owner) : owner_(owner), reapply_(owner.applied_) { owner.undo(); }
        ~Unjittered() {
            if (reapply_) owner_.apply(owner_.jitter_, owner_.pixels_, owner_.ndcY_);
        }
        Unjittered(const Unjittered&) = delete;
        Unjittered& operator=(const Unjittered&) = delete;

    private:
        PersistentProjection& owner_;
        bool reapply_;
    };

    [[nodiscard]] Unjittered scopedUnjittered() { return Unjittered(*this); }

private:
    M* projection_;
    M original_;
    Vec2 jitter_ = Vec2(0.0F);
    Vec2 pixels_ = Vec2(1.0F);
    NdcY ndcY_ = NdcY::down;
    bool applied_ = false;
};

/// For an engine that cannot touch its projection: how far to move the camera along its own x and y axes, in view
/// units, for the same shift. Exact only at `focusDistance` (positive, in view units) in front of a perspective camera:
/// a point at distance d shifts by `jitter * focusDistance / d`, and the sky not at all. Exact everywhere under an
/// orthographic one.
[[nodiscard]] inline Vec2 jitterAsCameraOffset(const Matrix& projection, Vec2 jitter, Vec2 pixels, NdcY ndcY,
                                               float focusDistance) {
    const DMat4& p = projection.value();
    const double w = std::abs(p[2][3]) * static_cast<double>(focusDistance) + p[3][3];
    const Vec2 shift = jitterToNdc(jitter, pixels, ndcY);
    const double x = static_cast<double>(shift.x) * w;
    const double y = static_cast<double>(shift.y) * w;
    const double determinant = p[0][0] * p[1][1] - p[1][0] * p[0][1];
    return {static_cast<float>((p[1][0] * y - p[1][1] * x) / determinant),
            static_cast<float>((p[0][1] * x - p[0][0] * y) / determinant)};
}

/// From this frame's clip space to the previous frame's, for unjittered matrices and a static world. Nothing is divided
/// in between, so points at infinity are fine. The views are combined first, so their distance from the origin cancels.
[[nodiscard]] inline DMat4 clipToPreviousClip(const Matrix& view, const Matrix& projection, const Matrix& previousView,
                                              const Matrix& previousProjection) {
    const DMat4 viewToPreviousView = previousView.value() * glm::inverse(view.value());
    return previousProjection.value() * viewToPreviousView * glm::inverse(projection.value());
}

/// Whether every element is finite and the matrix has an inverse.
[[nodiscard]] inline bool isInvertible(const Matrix& matrix) {
    for (glm::length_t i = 0; i < 16; ++i)
        if (!detail::isFinite(matrix.value()[i / 4][i % 4])) return false;
    return detail::within(std::abs(glm::determinant(matrix.value())), 1e-200, 1e200);
}

}  // namespace taakit
