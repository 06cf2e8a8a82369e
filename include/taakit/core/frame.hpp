// What an engine tells a view about a frame, and the snapshot that it gets back.
#pragma once

#include <atomic>
#include <memory>
#include <optional>

#include "../rate_map.hpp"
#include "settings.hpp"

namespace taakit {

struct FrameInput {
    /// The rendered size, 1 to 16384 a side. It may change every frame while `outputSize` stays. Under a rate map it is
    /// the map's physical size, and may be left empty.
    Size size{};
    Matrix view{};        ///< World to view. Pass doubles in a large world.
    Matrix projection{};  ///< View to clip, without jitter.
    /// 1 to 3 times `size` per axis; empty means `size`. A change restarts the history.
    Size outputSize{};
    /// The map that this frame is rasterised through, if any. Jitter and velocity are then in screen pixels.
    RateMap rateMap{};
    /// Under a rate map, the largest physical size to expect, so that a growing map keeps the history. Optional.
    Size allocationSize{};
    /// The engine's own jitter, in rendered pixels, +y down, up to 64. Otherwise the view chooses.
    std::optional<Vec2> jitter{};
    std::uint32_t samples = 1;  ///< The MSAA sample count: 1, 2, 4, 8 or 16.
    /// The tone mapper will see `radiance * exposure`, and the colour image holds `radiance * preExposure`, as does the
    /// output. If the image is already exposed, set both to that factor. Each is 1e-9 to 1e9.
    float exposure = 1;
    float preExposure = 1;
    /// Where the engine's world origin now lies in a fixed space. Moving it keeps the history.
    DVec3 worldOrigin = DVec3(0.0);
    /// The picture has nothing to do with the last one.
    bool cut = false;
    /// Resolve against the history without advancing it, as for a capture of an eye. The view gives such a frame no
    /// jitter. If there is no history, or its output size differs from the history's, its colour is passed through.
    bool readOnly = false;
};

namespace detail {

/// Lives as long as a view or any of its frames. The view writes it once, when it is destroyed.
struct ViewLifetime {
    std::atomic<std::uint64_t> lastFrame{UINT64_MAX};  ///< The last that was begun, and neither refused nor dropped.
};

}  // namespace detail

/// Names a view. It may be copied to any thread, and may outlive the view.
using ViewId = std::shared_ptr<const detail::ViewLifetime>;

/// Names a frame of a view. Small, so that an engine can keep it beside the frame's fence.
struct FrameId {
    ViewId view;
    std::uint64_t number = 0;  ///< Rises by one with each `begin`, from 1.
};

/// A frame's camera, without jitter.
struct Camera {
    Matrix view;
    Matrix projection;
    DVec3 worldOrigin = DVec3(0.0);

    /// The view matrix for coordinates whose origin is at `origin`.
    [[nodiscard]] DMat4 viewFrom(DVec3 origin) const {
        DMat4 moved = view.value();
        moved[3] += view.value() * DVec4(origin - worldOrigin, 0.0);
        return moved;
    }
};

/// An immutable snapshot that refers to nothing the view will change: copy it to another thread, or keep it.
/// If `status.failed()`, it is like a disabled view's frame, so drawing with it is harmless, and resolving is refused.
struct Frame {
    FrameId id;
    Status status;

    // For drawing the scene.
    Mat4 jitteredProjection = Mat4(1.0F);
    Vec2 jitter = Vec2(0.0F);  ///< How far the picture is shifted, in rendered (or screen) pixels, +y down.
    float mipBias = 0;         ///< To add to material textures' mip level.

    // For writing velocity; see shaders/taakit/velocity.slang. All are unjittered and take this frame's coordinates.
    Mat4 viewProjection = Mat4(1.0F);
    Mat4 previousViewProjection = Mat4(1.0F);  ///< This frame's own on a first frame or a cut.
    DMat4 previousView = DMat4(1.0);           ///< Its factors, for camera-relative rendering.
    DMat4 previousProjection = DMat4(1.0);
    Vec2 ndcToVelocity = Vec2(1.0F);  ///< From previous minus current NDC to the view's velocity convention.

    // For resolving.
    Settings settings;
    Camera camera;
    Size size;
    Size outputSize;
    Size allocationSize;
    RateMap rateMap;
    Vec2 previousJitter = Vec2(0.0F);  ///< In this frame's pixels.
    std::uint32_t cycleLength = 1;
    std::uint32_t samples = 1;
    float exposure = 1;
    float preExposure = 1;
    std::uint64_t previousNumber = 0;  ///< The frame that the previous matrices are from; 0 for none.
    std::uint64_t restartNumber = 0;   ///< The frame at which the history last restarted, which may be this one.
    std::uint64_t sinceCut = 0;        ///< The frames that have advanced it since.
    bool readOnly = false;

    /// The viewport's size in the pixels that jitter and velocity are measured in.
    [[nodiscard]] Vec2 pixels() const { return rateMap.empty() ? detail::toVec2(size) : rateMap.screenSize(); }
};

}  // namespace taakit
