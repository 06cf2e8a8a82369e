// A seeded scene that is ray-cast on the CPU: textured ground, walls, balls, wires and sky, with shadows and
// highlights.
#pragma once

#include <taakit/core/types.hpp>
#include <vector>

struct Hit {
    int object = -1;            ///< 0 is the ground, 1 the mover, and -1 the sky.
    taakit::DVec4 position{0};  ///< For the sky, a direction.
    taakit::DVec4 positionBefore{0};
    float brightness = 0;
};

class World {
public:
    static constexpr int mover = 1;
    enum class Path : std::uint8_t {
        handheld,  ///< It turns and travels, at a speed that keeps changing.
        steady,    ///< Likewise, at a constant speed.
        sideways,  ///< It only travels, to one side.
        still,
    };

    World(std::uint32_t seed, Path path);

    [[nodiscard]] taakit::DMat4 viewAt(int time) const;
    [[nodiscard]] Hit trace(taakit::DVec3 origin, taakit::DVec3 direction, int time) const;

    bool plainMover = false;  ///< It has no texture.

private:
    struct Ball {
        taakit::DVec3 centre;
        double radius;
        taakit::DVec3 step{0};
    };
    /// A turn or a shift of the camera.
    struct Sway {
        double speed;
        double jerk;
        double phase;
    };

    [[nodiscard]] double swayAt(std::size_t axis, int time) const;
    [[nodiscard]] float textureAt(taakit::DVec3 position) const;
    [[nodiscard]] bool isShadowed(taakit::DVec3 position, int time) const;

    std::uint32_t seed_;
    Path path_;
    std::vector<Ball> balls_;
    std::vector<Sway> sways_;
    double grain_;
};
