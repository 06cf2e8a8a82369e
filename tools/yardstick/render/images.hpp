// Draws the frame that a tracer is set to.
#pragma once

#include "capture/image.hpp"
#include "render/grid.hpp"
#include "render/tracer.hpp"

namespace yardstick {

struct FrameSampling {
    int frame = 0;
    glm::vec2 jitter{0};
    glm::vec2 screenPerPixel{1};  ///< Converts the unit of jitter and velocity to the tracer's screen.
    int noiseBlock = 1;
};

/// What a rasteriser would deliver: one jittered sample a texel, with depth and velocity.
capture::Image renderFrame(const Tracer& tracer, const Grid& grid, const FrameSampling& sampling);

/// The box average over each texel: of linear colour, and in `compressedChannels` of c / (1 + c).
capture::Image renderReference(const Tracer& tracer, const Grid& grid);

}  // namespace yardstick
