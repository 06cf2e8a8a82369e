// What a training sequence shows, and what happens in it.
#pragma once

#include <bitset>

#include "kinds.hpp"
#include "layers.hpp"
#include "path.hpp"

namespace train {

/// A layer through time.
struct Plane {
    Layer layer;
    float nearness = 0;           ///< 0 for the sky.
    Path path = restingPath();    ///< Its own motion,
    float spin = 0;               ///< in radians a frame,
    float velocityShare = 1;      ///< and what the velocity image says of both.
    bool rides = false;           ///< It stays put on the screen, but the velocity image has it fixed in the world.
    Path scroll = restingPath();  ///< Of its texture, in texels.
    float shimmer = 0;            ///< The change in its highlights' phase for each pixel that the camera moves.
    std::bitset<sequenceLength> absent;
};

/// From the farthest.
enum Role : uint8_t { backdrop, solids, wires, leaves, movers, veil };

struct Scenery {
    std::array<Plane, layerCount> planes;
    Scene scene;  ///< All but its layers.
    std::vector<float> light = std::vector(sequenceLength, 1.0F);
    Path shadow = restingPath();
};

Scenery drawScenery(Random& random, Subject subject);
void addEvent(Random& random, Event event, Scenery& scenery);

// The parts of both.
void drawMaterial(Random& random, Layer& layer, float textured);
void drawPrint(Random& random, Layer& layer);
void drawSolids(Random& random, Layer& layer);
void drawLines(Random& random, Layer& layer, float aligned);

}  // namespace train
