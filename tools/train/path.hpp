// How a camera or an object moves over the screen.
#pragma once

#include <glm/geometric.hpp>
#include <vector>

#include "layout.hpp"
#include "random.hpp"

namespace train {

/// The step into each frame, in pixels.
using Path = std::vector<glm::vec2>;

inline Path restingPath() { return {sequenceLength, glm::vec2(0)}; }

/// At about `speed` pixels a frame: a steady pan, a wavering one, a sway or a shake. With the chance
/// `abrupt`, it starts or stops on the way.
inline Path drawPath(Random& random, float speed, float abrupt = 0.15F) {
    enum Style : uint8_t { steady, wavering, swaying, shaking };
    const auto style = random.pick<Style>({3, 3, 5, 0.3F});
    glm::vec2 heading = random.direction();
    if (random.chance(0.45F))
        heading = random.chance(0.75F) ? glm::vec2(random.sign(), 0) : glm::vec2(0, random.sign());
    if (style == steady && speed > 0.7F && random.chance(0.15F)) speed = std::round(speed);
    const glm::vec2 rate{random.scale(0.04F, 0.3F), random.scale(0.04F, 0.3F)};
    const glm::vec2 phase{random.angle(), random.angle()};
    const glm::vec2 reach{random.between(0.5F, 1.3F), random.between(0.2F, 1)};
    const uint32_t turn = random.chance(abrupt) ? 8 + random.below(sequenceLength - 24) : 0;
    const bool stops = turn > 0 && random.chance(0.4F);

    Path path = restingPath();
    for (uint32_t frame = 1; frame < sequenceLength; ++frame) {
        const glm::vec2 angle = rate * static_cast<float>(frame) + phase;
        const glm::vec2 sway = reach * glm::vec2(std::sin(angle.x), std::sin(angle.y));
        const std::array steps{heading, heading + 0.15F * sway, sway, 0.7F * (sway + random.direction())};
        if ((frame < turn) == stops) path[frame] = speed * steps.at(style);
    }
    return path;
}

/// The farthest that it gets from where it is halfway.
inline float reachOf(const Path& path) {
    std::vector<glm::vec2> places(path.size());
    std::partial_sum(path.begin(), path.end(), places.begin());
    float reach = 0;
    for (const glm::vec2 place : places) reach = std::max(reach, glm::distance(place, places[places.size() / 2]));
    return reach;
}

}  // namespace train
