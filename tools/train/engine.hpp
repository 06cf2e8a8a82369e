// How the engine of a training sequence uses taakit: everything that the resolve accepts.
#pragma once

#include <taakit/core/frame.hpp>
#include <vector>

#include "kinds.hpp"
#include "random.hpp"

namespace train {

struct Engine {
    taakit::Settings settings;
    std::vector<taakit::FrameInput> inputs;  ///< Of each frame, without their matrices.
    std::vector<taakit::RateMap> maps;       ///< At most two, with one screen size.
    glm::vec2 screen{0};                     ///< In pixels.
    bool velocity = true;                    ///< Whether it has those images.
    bool reactive = false;
    float lateGain = 1;  ///< By how much it brightens the picture, beyond the exposure that it has told taakit.
    float mipShift = 0;  ///< What it adds to the bias that it is told.
};

Engine drawEngine(Random& random, Mode mode);

}  // namespace train
