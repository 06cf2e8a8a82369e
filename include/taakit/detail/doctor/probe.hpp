// The texels of a frame that are looked for in the frame before.
#pragma once

#include "brightness.hpp"

namespace taakit::detail {

/// How far a frame's picture and the one before were shifted, each in its own pixels.
struct Shifts {
    Vec2 current;
    Vec2 previous;
};

/// Two consecutive frames, without their texels.
struct FramePair {
    Frame current;
    Frame previous;

    [[nodiscard]] Shifts declaredShifts() const { return {current.jitter, previous.jitter}; }

    /// The place in the previous image, in its texels, of what is at `screen` now and was `motion` pixels away then.
    [[nodiscard]] Vec2 landing(Vec2 screen, Vec2 motion, Shifts shifts) const {
        const Vec2 before = (screen - shifts.current + motion) * previous.pixels() / current.pixels() + shifts.previous;
        if (!isFinite(before)) return Vec2(-1.0F);
        return previous.rateMap.empty() ? before : previous.rateMap.toPhysical(before);
    }
};

/// What one texel's inputs hold.
struct Texel {
    Texel(const Readback& image, Offset at) : screen(centreOf(at.x, at.y)), hasVelocity(!image.velocity.empty()) {
        const std::size_t index = image.indexOf(at.x, at.y);
        if (!image.frame.rateMap.empty()) screen = image.frame.rateMap.toScreen(screen);
        depth = image.depth[index];
        if (hasVelocity) velocity = {image.velocity[2 * index], image.velocity[2 * index + 1]};
    }

    /// Where it sampled the unjittered picture, in pixels.
    [[nodiscard]] Vec2 position(const Frame& frame) const { return screen - frame.jitter; }

    Vec2 screen;
    float depth = 0;
    Vec2 velocity = Vec2(0.0F);
    bool hasVelocity;
};

/// A texel with the picture around it.
struct Sample : Texel {
    Sample(const Readback& image, const Brightness& picture, Offset at)
        : Texel(image, at),
          brightness(picture.at(centreOf(at.x, at.y))),
          slope(picture.slopeAt(centreOf(at.x, at.y))) {}

    float brightness;
    Vec2 slope;
};

/// All that is kept of two frames until the one after them is known.
struct SampledPair : FramePair {
    Brightness before;
    std::vector<Sample> samples;
};

/// One sample of a pair. It borrows both.
struct Probe {
    const SampledPair& pair;
    const Sample& texel;

    [[nodiscard]] const Frame& frame() const { return pair.current; }
    /// How much brighter the previous frame is at `landing`.
    [[nodiscard]] float differenceAt(Vec2 landing) const { return pair.before.at(landing) - texel.brightness; }
    /// How unlike the previous frame is, `motion` pixels away, under the declared jitter.
    [[nodiscard]] float mismatch(Vec2 motion) const {
        return std::abs(differenceAt(pair.landing(texel.screen, motion, pair.declaredShifts())));
    }
};

}  // namespace taakit::detail
