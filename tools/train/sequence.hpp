// A training sequence, from a seed. The library itself chooses its jitter and plans its frames.
#pragma once

#include "engine.hpp"
#include "layers.hpp"
#include "layout.hpp"

namespace train {

struct Sequence {
    Kinds kinds;
    Engine engine;                     ///< With its inputs' matrices.
    std::vector<PlannedFrame> frames;  ///< As if each image had the view at its origin.
    std::vector<Scene> scenes;
    bool loops = false;  ///< Its second chunk can follow its last, so that a history grows older than it is long.
};

Sequence drawSequence(uint64_t seed);

}  // namespace train
