// Every scene. Widths and speeds quoted in pixels hold at 480x270, where a pixel spans 0.0036 of the distance.
#pragma once

#include "scenes/scene.hpp"

namespace yardstick {

// basic.cpp
Scene wires(Recipe& recipe);
Scene sway(Recipe& recipe);
Scene walk(Recipe& recipe);
Scene movers(Recipe& recipe);
Scene glints(Recipe& recipe);
Scene shading(Recipe& recipe);
Scene foliage(Recipe& recipe);

// models.cpp
Scene ship(Recipe& recipe);
Scene shipStill(Recipe& recipe);
Scene street(Recipe& recipe);
Scene helmet(Recipe& recipe);

// foveated.cpp
Scene gaze(Recipe& recipe);
Scene headsetWires(Recipe& recipe);
Scene headsetSway(Recipe& recipe);
Scene headsetWalk(Recipe& recipe);

// field.cpp
Scene tremor(Recipe& recipe);
Scene tremorShading(Recipe& recipe);
Scene noisyRoom(Recipe& recipe);
Scene noisyWalk(Recipe& recipe);
Scene dither(Recipe& recipe);
Scene dashboard(Recipe& recipe);
Scene rain(Recipe& recipe);
Scene dusk(Recipe& recipe);
Scene pages(Recipe& recipe);
Scene idle(Recipe& recipe);

}  // namespace yardstick
