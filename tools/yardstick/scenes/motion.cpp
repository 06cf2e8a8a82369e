#include "scenes/motion.hpp"

#include <glm/gtc/matrix_transform.hpp>

namespace yardstick {

using namespace glm;

Animated<mat4> fixedView(vec3 eye, vec3 target) {
    return [=](float) { return lookAt(eye, target, up); };
}

Animated<mat4> orbitingView(float distance, float height, float start, float perFrame) {
    return [=](float frame) {
        const float angle = start + perFrame * frame;
        return lookAt(vec3(distance * sin(angle), height, distance * cos(angle)), vec3(0), up);
    };
}

Animated<mat4> swayingView(Recipe& recipe, float distance) {
    const float phase = recipe.between(0, 6);
    return [=](float frame) {
        const vec3 eye(0.02F * sin(frame * 0.07F + phase), 0.012F * sin(frame * 0.11F), distance);
        return lookAt(eye, vec3(0.05F * sin(frame * 0.09F + phase), 0.03F * cos(frame * 0.13F), 0), up);
    };
}

Animated<mat4> slide(vec3 perFrame) {
    return [=](float frame) { return translate(mat4(1), perFrame * (frame - 58)); };
}

Scene handheld(Scene scene, Recipe& recipe, float pixels) {
    scene.view = [=, view = scene.view, phase = recipe.between(0, 6)](float frame) {
        const vec2 angle =
            0.0036F * pixels * vec2(sin(frame * 0.17F + phase) / 0.17F, 0.6F * sin(frame * 0.23F) / 0.23F);
        return rotate(rotate(mat4(1), angle.x, up), angle.y, right) * view(frame);
    };
    scene.still = false;
    return scene;
}

}  // namespace yardstick
