// Where a frame says that each part of its picture came from, at a reduced size, and what its depth says to that.
#pragma once

#include "coverage.hpp"
#include "velocity.hpp"

namespace taakit::detail {

/// It borrows both frames. Places and distances are in points: squares of `side` texels.
class Flow {
public:
    struct Point {
        Vec2 landing = Vec2(0.0F);        ///< In the previous frame, as the resolve would reproject it.
        Vec2 cameraLanding = Vec2(0.0F);  ///< If it were static.
        float nearness = 0;
        bool seen = false;           ///< Both frames show it clear of anything nearer, and it is not reactive.
        bool stores = false;         ///< A velocity other than zero.
        bool displaced = false;      ///< By the camera.
        std::uint32_t arrivals = 0;  ///< Its texels on a silhouette that claim to come from behind themselves.
    };

    Flow(const Readback& current, const Readback& previous)
        : current_(current),
          previous_(previous),
          pair_{current.frame, previous.frame},
          reprojection_(current.frame, current.frame.camera, previous.frame.camera),
          direction_(depthDirectionOf(current.frame)),
          perspective_(isPerspective(current.frame.camera.projection.value())),
          side_(((std::max)(current.frame.size.width, current.frame.size.height) + longestSide - 1) / longestSide),
          size_{(current.frame.size.width + side_ - 1) / side_, (current.frame.size.height + side_ - 1) / side_} {
        const Size texels = current.frame.size;
        for (std::uint32_t y = 0; y < size_.height; ++y)
            for (std::uint32_t x = 0; x < size_.width; ++x) points_.push_back(describe(x, y));
        for (std::uint32_t y = 0; y < texels.height; ++y)
            for (std::uint32_t x = 0; x < texels.width; ++x)
                if (arrives({x, y})) ++points_[std::size_t{y / side_} * size_.width + x / side_].arrivals;
    }

    [[nodiscard]] std::uint32_t side() const { return side_; }
    [[nodiscard]] Size size() const { return size_; }
    [[nodiscard]] const Point& operator[](std::size_t index) const { return points_[index]; }

    /// By more than lies between two neighbours on a surface.
    [[nodiscard]] bool isNearer(float nearness, float than) const {
        return nearness > (perspective_ ? than * 1.02F : than + 0.002F);
    }

private:
    static constexpr std::uint32_t longestSide = 480;

    struct Traced {
        Point point;
        float nearnessBefore = 0;  ///< If it were static.
        bool inside = false;       ///< The previous frame.
    };

    /// In texels.
    [[nodiscard]] Traced trace(Offset at) const {
        const Frame& frame = current_.frame;
        const Texel texel(current_, at);
        if (!isFinite(texel.depth)) return {};
        const Reprojection::Point camera = reprojection_(texel.position(frame), texel.depth);
        const float nearness = nearnessOf(texel.depth, direction_);
        const bool holds = holdsVelocity(frame.settings.conventions, texel, nearness);
        const Vec2 motion = holds ? declaredMotion(frame, texel.velocity, camera.motion) : camera.motion;
        const Vec2 landing = pair_.landing(texel.screen, motion, pair_.declaredShifts());
        const Vec2 end = toVec2(previous_.frame.size) - 1.0F;
        return {{.landing = landing,
                 .cameraLanding = pair_.landing(texel.screen, camera.motion, pair_.declaredShifts()),
                 .nearness = nearness,
                 .stores = holds && texel.velocity != Vec2(0.0F),
                 .displaced = lengthOf(camera.motion) > 0.1F},
                nearnessOf(camera.depth, direction_),
                camera.inFront && landing.x > 1 && landing.y > 1 && landing.x < end.x && landing.y < end.y};
    }

    [[nodiscard]] float nearnessIn(const Readback& image, Vec2 position) const {
        const Vec2 inside = glm::clamp(position, Vec2(0.0F), toVec2(image.frame.size) - 1.0F);
        const float depth =
            image.depth[image.indexOf(static_cast<std::uint32_t>(inside.x), static_cast<std::uint32_t>(inside.y))];
        return nearnessOf(depth, direction_);
    }

    /// The greatest at the corners of a square around `position`, and in its middle.
    [[nodiscard]] float nearestAround(const Readback& image, Vec2 position, float reach) const {
        float nearest = nearnessIn(image, position);
        for (const Vec2& corner : {Vec2(-1, -1), Vec2(1, -1), Vec2(-1, 1), Vec2(1, 1)})
            nearest = (std::max)(nearest, nearnessIn(image, position + reach * corner));
        return nearest;
    }

    [[nodiscard]] Point describe(std::uint32_t x, std::uint32_t y) const {
        const Size texels = current_.frame.size;
        const Offset at{(std::min)(x * side_ + side_ / 2, texels.width - 1),
                        (std::min)(y * side_ + side_ / 2, texels.height - 1)};
        const Traced traced = trace(at);
        Point point = traced.point;
        const auto side = static_cast<float>(side_);
        // A slope is as much farther on one side as it is nearer on the other, and hides nothing.
        const auto hidden = [&](const Readback& image, Vec2 position, float nearness) {
            for (const Vec2& corner : {Vec2(-side, -side), Vec2(side, -side), Vec2(-side, side), Vec2(side, side)}) {
                const float slope =
                    (std::max)(point.nearness - nearnessIn(current_, centreOf(at.x, at.y) - corner), 0.0F);
                if (isNearer(nearnessIn(image, position + corner), nearness + slope)) return true;
            }
            return false;
        };
        const bool reactive = !current_.reactive.empty() && current_.reactive[current_.indexOf(at.x, at.y)] > 0.25F;
        point.seen = traced.inside && !reactive && !hidden(current_, centreOf(at.x, at.y), point.nearness) &&
                     !hidden(previous_, point.landing, traced.nearnessBefore);
        const Vec2 toCentre = centreOf(x, y) * side - centreOf(at.x, at.y);
        point.landing = (point.landing + toCentre) / side;
        point.cameraLanding = (point.cameraLanding + toCentre) / side;
        return point;
    }

    /// Whether the texel is on the edge of something solid, and its velocity leads to where only farther things were.
    /// No shadow or reflection does that. Wires would, since they come and go with the jitter.
    [[nodiscard]] bool arrives(Offset at) const {
        const Vec2 centre = centreOf(at.x, at.y);
        const float nearness = nearnessOf(current_.depth[current_.indexOf(at.x, at.y)], direction_);
        const auto ends = [&](Vec2 step) { return isNearer(nearness, nearnessIn(current_, centre + step)); };
        for (const Vec2& out : {Vec2(1, 0), Vec2(-1, 0), Vec2(0, 1), Vec2(0, -1)}) {
            const Vec2 along(out.y, out.x);
            if (!ends(out) || ends(-out) || ends(-2.0F * out) || ends(along - out) || ends(-along - out)) continue;
            const Traced traced = trace(at);
            return traced.inside &&
                   isNearer(traced.nearnessBefore, nearestAround(previous_, traced.point.landing, 0.5F));
        }
        return false;
    }

    const Readback& current_;
    const Readback& previous_;
    FramePair pair_;
    Reprojection reprojection_;
    DepthDirection direction_;
    bool perspective_;
    std::uint32_t side_;
    Size size_;
    std::vector<Point> points_;
};

}  // namespace taakit::detail
