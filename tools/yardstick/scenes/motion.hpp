// How cameras and objects move.
#pragma once

#include "scenes/scene.hpp"

namespace yardstick {

inline const glm::vec3 right(1, 0, 0), up(0, 1, 0), forward(0, 0, -1);

Animated<glm::mat4> fixedView(glm::vec3 eye, glm::vec3 target);
/// Circles the origin. The angles are in radians.
Animated<glm::mat4> orbitingView(float distance, float height, float start, float perFrame);
/// A head held nearly still: under a pixel a frame, never at rest.
Animated<glm::mat4> swayingView(Recipe& recipe, float distance);
/// Moves in a straight line, and passes its modelled place among the scored frames.
Animated<glm::mat4> slide(glm::vec3 perFrame);
/// `scene` from a tracked head or a hand: the camera also turns by up to `pixels` a frame.
Scene handheld(Scene scene, Recipe& recipe, float pixels);

}  // namespace yardstick
