// The textures that the scenes are painted with.
#pragma once

#include "scenes/scene.hpp"

namespace yardstick {

/// Coloured bricks with mortar lines and grain.
std::shared_ptr<Texture> brickTexture(Recipe& recipe);
/// Lines of dark letter-like strokes on a light page.
std::shared_ptr<Texture> printTexture(Recipe& recipe);
/// A tangent-space normal map of small dimples.
std::shared_ptr<Texture> dimpleTexture();
/// A frond of narrow blades, cut out by alpha.
std::shared_ptr<Texture> frondTexture();
/// A white disc whose alpha falls off to its rim.
std::shared_ptr<Texture> puffTexture();

}  // namespace yardstick
