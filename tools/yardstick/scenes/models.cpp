// Scenes that show a glTF model.

#include <algorithm>
#include <glm/gtc/matrix_transform.hpp>

#include "scenes/builders.hpp"
#include "scenes/gltf.hpp"
#include "scenes/motion.hpp"

namespace yardstick {

using namespace glm;

namespace {

// Centred on the origin and scaled to a longest side of 2.
std::vector<Object> fitted(std::vector<Object> objects) {
    vec3 low(INFINITY), high(-INFINITY);
    for (const Object& object : objects)
        for (const vec3 position : object.mesh.positions) {
            low = min(low, position);
            high = max(high, position);
        }
    const vec3 size = high - low;
    for (Object& object : objects)
        for (vec3& position : object.mesh.positions)
            position = (2.0F * position - low - high) / std::max({size.x, size.y, size.z});
    return objects;
}

Scene orbitModel(Recipe& recipe, float distance, float perFrame) {
    return {.objects = fitted(loadGltf(recipe.model)),
            .view = orbitingView(distance, 0.25F, recipe.between(0.2F, 0.6F), perFrame),
            .shadows = true,
            .still = perFrame == 0};
}

}  // namespace

Scene ship(Recipe& recipe) { return orbitModel(recipe, 2.3F, 0.004F); }
Scene shipStill(Recipe& recipe) { return orbitModel(recipe, 2.3F, 0); }
Scene helmet(Recipe& recipe) { return orbitModel(recipe, 1.5F, 0.008F); }

// Walking down a cobbled street while turning the head.
Scene street(Recipe& recipe) {
    const float turn = recipe.between(0.002F, 0.004F), start = recipe.between(-7, -5);
    return {.objects = loadGltf(recipe.model),
            .view =
                [=](float frame) {
                    const vec3 eye(2, 1.8F, start - 0.023F * frame);
                    return lookAt(eye, eye + vec3((frame - 58) * turn, 0.06F, -1), up);
                },
            .shadows = true};
}

}  // namespace yardstick
