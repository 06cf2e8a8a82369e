// An engine that draws a `World` for the doctor, with any of the mistakes that a real one makes.
#pragma once

#include <functional>
#include <taakit/core/readback.hpp>
#include <taakit/core/report.hpp>

#include "world.hpp"

/// What a texel's velocity may be made from. Each motion is previous minus current position, in pixels.
struct Motions {
    taakit::Vec2 truth;
    taakit::Vec2 camera;      ///< Of a static point there.
    taakit::Vec2 declared;    ///< By the frame's own matrices, as the manual says to compute it.
    taakit::Vec2 twoFrames;   ///< With the camera of two frames ago as the previous one.
    taakit::Vec2 jitterStep;  ///< The previous jitter minus this one.
    taakit::Vec2 jitter;
    int object;
    taakit::Offset texel;
};

/// As it is, the engine is sound.
struct Engine {
    taakit::Size size{240, 180};
    int frames = 9;
    taakit::Conventions declared = taakit::conventions::vulkanReversed;

    std::function<taakit::DMat4(const World&, int time)> view = &World::viewAt;
    std::function<taakit::DMat4(const taakit::DMat4& truth, taakit::Vec2 jitter)> projection =
        [](const auto& truth, auto) { return truth; };
    /// How far the picture is shifted, and what the view is told, given each frame's intended jitter.
    using Jitter = std::function<taakit::Vec2(const std::function<taakit::Vec2(int)>& jitterAt, int time)>;
    Jitter shift = [](const auto& jitterAt, int time) { return jitterAt(time); };
    Jitter jitter = [](const auto& jitterAt, int time) { return jitterAt(time); };
    std::function<taakit::Vec2(const Motions&)> velocity = [](const Motions& motions) { return motions.truth; };
    bool hasVelocity = true;
    bool velocityIsLate = false;
    bool depthIsInverted = false;

    struct Drawn {
        taakit::Frame frame;
        std::vector<float> color, depth, velocity;
        std::vector<int> objects;

        [[nodiscard]] taakit::Readback readback() const { return {frame, color, depth, velocity}; }
    };
    [[nodiscard]] std::vector<Drawn> draw(const World& world) const;
    [[nodiscard]] taakit::Report examine(const World& world) const;
};

taakit::Report examine(const std::vector<Engine::Drawn>& frames);

/// The findings' names, with the causes of an ambiguous one in brackets.
std::string namesIn(const taakit::Report& report);
