// What the CPU can check of a frame's input.
#pragma once

#include <bit>
#include <cmath>

#include "../core/frame.hpp"
#include "../projection.hpp"

namespace taakit::detail {

inline Status validateSizes(const FrameInput& input, Size size, Size output) {
    constexpr Size largest{maxImageSide, maxImageSide};
    if (size.empty())
        return {Diagnostic::invalidSize, "size is empty: give the rendered size, or skip the frame while minimised"};
    if (!largest.holds(size) || !largest.holds(output) || !largest.holds(input.allocationSize))
        return {Diagnostic::invalidSize, "size, outputSize or allocationSize is too large: give at most 16384 a side"};
    if (!input.rateMap.empty() && (size != input.rateMap.physicalSize() || output != size))
        return {Diagnostic::sizeMismatch,
                "size or outputSize is not rateMap's physical size: leave them empty under a rate map"};
    // Two more than three times, so that a third of any size may be rounded down.
    if (!output.holds(size) || !Size{3 * size.width + 2, 3 * size.height + 2}.holds(output))
        return {Diagnostic::sizeMismatch, "outputSize is out of range: give 1 to 3 times size on each axis"};
    return {};
}

inline Status validateSamples(std::uint32_t samples) {
    if (std::has_single_bit(samples) && samples <= 16) return {};
    return {Diagnostic::invalidSampleCount, "samples is not an MSAA sample count: give 1, 2, 4, 8 or 16"};
}

inline Status validateOutputDepth(bool present, Stage stage) {
    if (!present || stage == Stage::fragment) return {};
    return {Diagnostic::needsFragmentStage, "compute cannot write outputDepth: set stage to Stage::fragment"};
}

inline Status validateInput(const FrameInput& input) {
    if (!isInvertible(input.view))
        return {Diagnostic::singularMatrix, "view is singular or not finite: pass the world-to-view matrix"};
    if (!isInvertible(input.projection))
        return {Diagnostic::singularMatrix,
                "projection is singular or not finite: check its near and far planes and its aspect ratio"};
    if (!isFinite(input.worldOrigin.x + input.worldOrigin.y + input.worldOrigin.z))
        return {Diagnostic::singularMatrix, "worldOrigin is not finite: give the origin's position, or leave it 0"};
    if (!within(input.exposure, 1e-9F, 1e9F))
        return {Diagnostic::invalidExposure, "exposure is out of range: give a positive factor, 1e-9 to 1e9"};
    if (!within(input.preExposure, 1e-9F, 1e9F))
        return {Diagnostic::invalidExposure, "preExposure is out of range: give a positive factor, 1e-9 to 1e9"};
    if (input.jitter && !(within(input.jitter->x, -64, 64) && within(input.jitter->y, -64, 64)))
        return {Diagnostic::invalidJitter, "jitter is out of range: give an offset in pixels, at most 64"};
    return validateSamples(input.samples);
}

/// Spots a projection whose optical axis trembles by less than two pixels, as no real lens shift does.
class TrembleDetector {
public:
    bool trembles(const DMat4& projection, Vec2 pixels) {
        const DVec4 axis = projection[2].w != 0 ? projection[2] : projection[3];
        const Vec2 centre(static_cast<float>(axis.x / axis.w), static_cast<float>(axis.y / axis.w));
        const Vec2 step = (centre - centre_) * pixels * 0.5F;
        const float distance = std::abs(step.x) + std::abs(step.y);
        const bool subpixel = distance > 0.05F && distance < 4;
        const bool turned = subpixel && step.x * step_.x + step.y * step_.y < 0;
        turns_ = subpixel ? turns_ + (turned ? 1U : 0U) : 0U;
        centre_ = centre;
        step_ = step;
        return turned && turns_ >= 3;
    }

private:
    Vec2 centre_ = Vec2(0.0F);
    Vec2 step_ = Vec2(0.0F);
    std::uint32_t turns_ = 0;
};

}  // namespace taakit::detail
