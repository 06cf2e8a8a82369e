// How an engine encodes depth and velocity. Each choice is defined by an equation.
#pragma once

#include "types.hpp"

namespace taakit {

enum class DepthDirection : std::uint8_t {
    standard,  ///< depth = 0 at the near plane; cleared to 1
    reversed,  ///< depth = 1 at the near plane; cleared to 0
};

enum class DepthRange : std::uint8_t {
    zeroToOne,      ///< depth = clip.z / clip.w
    minusOneToOne,  ///< depth = clip.z / clip.w / 2 + 1/2
};

/// With `d` a displacement in rendered pixels (screen pixels under a rate map), +x right and +y down:
enum class VelocityUnits : std::uint8_t {
    pixels,  ///< velocity = d
    uv,      ///< velocity = d / size
    ndc,     ///< velocity = 2 d / size, with y pointing as `ndcY` says
};

enum class VelocityDirection : std::uint8_t {
    toPrevious,  ///< d = previous position - current position
    toCurrent,   ///< d = current position - previous position
};

enum class VelocityY : std::uint8_t {
    standard,  ///< velocity.y is as `VelocityUnits` says
    flipped,   ///< velocity.y is the negative of that
};

enum class VelocityJitter : std::uint8_t {
    excluded,  ///< both positions come from unjittered matrices
    included,  ///< each position holds its own frame's jitter
};

/// Which texels hold a velocity. The rest are reprojected through depth. Zero is always a real value.
enum class VelocityCoverage : std::uint8_t {
    everywhere,    ///< every texel, sky included
    geometry,      ///< every texel that is not at the clear depth
    sentinel,      ///< every texel whose x is not `velocitySentinel`, to which the engine clears the image
    objectMotion,  ///< every texel, but without the camera's share: static surfaces hold 0
};

struct Conventions {
    DepthDirection depthDirection = DepthDirection::standard;
    DepthRange depthRange = DepthRange::zeroToOne;
    NdcY ndcY = NdcY::down;
    VelocityUnits velocityUnits = VelocityUnits::pixels;
    VelocityDirection velocityDirection = VelocityDirection::toPrevious;
    VelocityY velocityY = VelocityY::standard;
    VelocityJitter velocityJitter = VelocityJitter::excluded;
    VelocityCoverage velocityCoverage = VelocityCoverage::everywhere;
    float velocitySentinel = 65504;  ///< In the image's own units; finite and not 0. Matched to within 0.1%.

    friend constexpr bool operator==(const Conventions&, const Conventions&) = default;
};

/// Each API's clip space, with velocity in pixels towards the previous frame.
namespace conventions {
inline constexpr Conventions vulkan{};
inline constexpr Conventions vulkanReversed{.depthDirection = DepthDirection::reversed};
inline constexpr Conventions metal{.ndcY = NdcY::up};
inline constexpr Conventions metalReversed{.depthDirection = DepthDirection::reversed, .ndcY = NdcY::up};
inline constexpr Conventions openGl{.depthRange = DepthRange::minusOneToOne};
/// With `glClipControl(GL_LOWER_LEFT, GL_ZERO_TO_ONE)`, without which reversing the depth gains nothing.
inline constexpr Conventions openGlReversed = vulkanReversed;
inline constexpr Conventions d3d12 = metal;
inline constexpr Conventions d3d12Reversed = metalReversed;
inline constexpr Conventions webGpu = metal;
inline constexpr Conventions webGpuReversed = metalReversed;
}  // namespace conventions

/// The factor from a stored velocity to "previous minus current, in pixels, +y down", for a view of `pixels`.
[[nodiscard]] inline Vec2 velocityToPixels(const Conventions& conventions, Vec2 pixels) {
    Vec2 factor(1.0F);
    if (conventions.velocityUnits == VelocityUnits::uv) factor = pixels;
    if (conventions.velocityUnits == VelocityUnits::ndc)
        factor = pixels * Vec2(0.5F, conventions.ndcY == NdcY::up ? -0.5F : 0.5F);
    if (conventions.velocityY == VelocityY::flipped) factor.y = -factor.y;
    return conventions.velocityDirection == VelocityDirection::toCurrent ? -factor : factor;
}

/// From (x, y, nearness, 1) to clip space, for a view of `pixels`: x and y are pixels, +y down, and nearness is the
/// stored depth turned so that 1 is the near plane and 0 the clear depth.
[[nodiscard]] inline DMat4 screenToClip(const Conventions& conventions, Vec2 pixels) {
    const double down = conventions.ndcY == NdcY::up ? -1.0 : 1.0;
    const double lowest = conventions.depthRange == DepthRange::minusOneToOne ? -1.0 : 0.0;
    const bool reversed = conventions.depthDirection == DepthDirection::reversed;
    DMat4 matrix(1.0);
    matrix[0][0] = 2.0 / static_cast<double>(pixels.x);
    matrix[1][1] = 2.0 * down / static_cast<double>(pixels.y);
    matrix[2][2] = reversed ? 1.0 - lowest : lowest - 1.0;
    matrix[3] = DVec4(-1.0, -down, reversed ? lowest : 1.0, 1.0);
    return matrix;
}

}  // namespace taakit
