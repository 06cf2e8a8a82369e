// What shipped games feed a resolve: a camera that never rests, noise, dither, darkness and missing velocity.

#include <glm/gtc/matrix_transform.hpp>

#include "scenes/builders.hpp"
#include "scenes/motion.hpp"
#include "scenes/patterns.hpp"
#include "scenes/shapes.hpp"

namespace yardstick {

using namespace glm;

namespace {

Scene brickWall(Recipe& recipe, float repeats) {
    Scene scene{.view = fixedView(-3.0F * forward, vec3(0))};
    addQuad(scene.add({.colorMap = brickTexture(recipe)}).mesh, forward, right * 8.0F, up * 4.0F, repeats);
    return scene;
}

}  // namespace

Scene tremor(Recipe& recipe) { return handheld(wires(recipe), recipe, 0.08F); }

Scene tremorShading(Recipe& recipe) { return handheld(shading(recipe), recipe, 0.08F); }

// Plain walls and boxes under half-resolution stochastic light.
Scene noisyRoom(Recipe& recipe) {
    Scene scene{.view = fixedView({0, 0.8F, 3}, vec3(0)), .noise = 0.6F, .noiseBlock = 2};
    Mesh& walls = scene.add({.color = {0.6F, 0.55F, 0.5F, 1}}).mesh;
    addQuad(walls, -up, right * 9.0F, forward * 9.0F);
    addQuad(walls, 3.0F * forward, right * 9.0F, up * 9.0F);
    for (float x = -2.4F; x < 2.5F; x += 0.8F) {
        const float halfHeight = recipe.between(0.4F, 1.2F), z = recipe.between(-2, 0);
        const vec4 color{recipe.between(0.1F, 1), recipe.between(0.1F, 1), 0.4F, 1};
        addBox(scene.add({.color = color}).mesh, {x, -0.6F, z}, {0.25F, halfHeight, 0.25F});
    }
    return scene;
}

Scene noisyWalk(Recipe& recipe) {
    Scene scene = walk(recipe);
    scene.noise = 0.5F;
    return scene;
}

// Panels faded by dither, as for level-of-detail changes, under a slow pan.
Scene dither(Recipe& recipe) {
    Scene scene = brickWall(recipe, 2);
    scene.view = [speed = recipe.between(0.003F, 0.005F)](float frame) {
        return translate(mat4(1), vec3((58 - frame) * speed, 0, -3));
    };
    for (float i = 0; i < 4; ++i) {
        const Material fading{
            .color = {recipe.between(0, 2), recipe.between(0, 2), recipe.between(0, 0.3F), 0.2F + 0.2F * i},
            .alpha = Alpha::dither};
        addQuad(scene.add(fading).mesh, {i * 1.1F - 1.65F, 0, 0}, right * 0.45F, up * 0.9F);
    }
    return scene;
}

// A printed dashboard that rides with the camera and writes no velocity of its own.
Scene dashboard(Recipe& recipe) {
    Scene scene = walk(recipe);
    Object& panel = scene.add({.unlit = true, .colorMap = printTexture(recipe), .writesVelocity = false});
    addQuad(panel.mesh, {0, -0.6F, -2}, right * 1.0F, up * 0.3F, 0.4F);
    panel.toWorld = [view = scene.view](float frame) { return inverse(view(frame)); };
    return scene;
}

// Blended streaks that fall 12 to 25 pixels a frame before a textured wall.
Scene rain(Recipe& recipe) {
    Scene scene = brickWall(recipe, 5);
    scene.sunColor = [](float) { return vec3(1); };
    for (int sheet = 0; sheet < 3; ++sheet) {
        Object& drops = scene.add({.color = {1.6F, 1.7F, 1.9F, 0.6F}, .unlit = true, .alpha = Alpha::blend});
        const vec3 step = vec3(0.1F, -1, 0) * recipe.between(0.13F, 0.27F);
        for (int i = 0; i < 500; ++i) {
            const float arrival = recipe.between(-14, 78), z = recipe.between(0, 0.5F), x = recipe.between(-3, 3);
            addQuad(drops.mesh, vec3(x, 0, z) - step * arrival, right * 0.007F, step * 0.45F);
        }
        drops.toWorld = [=](float frame) { return translate(mat4(1), step * frame); };
    }
    return handheld(scene, recipe, 0.05F);
}

// The changes of `shading`, in a twentieth of its light.
Scene dusk(Recipe& recipe) {
    Scene scene = handheld(shading(recipe), recipe, 0.3F);
    for (Object& object : scene.objects) object.material.color *= vec4(vec3(0.05F), 1);
    return scene;
}

// A screen of text that turns its page every 19 frames.
Scene pages(Recipe& recipe) {
    Scene scene = brickWall(recipe, 2);
    Material screen{.unlit = true, .colorMap = printTexture(recipe)};
    screen.uvOffset = [](float frame) { return floor(frame / 19) * vec2(0.28125F, 0.4375F); };
    addQuad(scene.add(screen).mesh, vec3(0), right * 1.6F, up * 1.0F, 1.5F);
    return handheld(scene, recipe, 0.15F);
}

// Plain figures that shift by under a pixel a frame before fine, contrasting ground.
Scene idle(Recipe& recipe) {
    Scene scene{.view = fixedView(-3.0F * forward, vec3(0))};
    addQuad(scene.add({.color = {0.4F, 0.9F, 0.2F, 1}, .colorMap = printTexture(recipe)}).mesh, forward, right * 4.0F,
            up * 4.0F, 7);
    for (float i = 0; i < 8; ++i) {
        Object& figure = scene.add({.color = {recipe.between(0.1F, 0.9F), recipe.between(0.1F, 0.6F), 0.3F, 1}});
        addSphere(figure.mesh, {mod(i, 4.0F) * 1.1F - 1.65F, floor(i / 4) * 1.3F - 0.65F, 0}, 0.3F);
        figure.toWorld = [speed = recipe.between(0.002F, 0.01F)](float frame) {
            return translate(mat4(1), right * speed * 20.0F * sin((frame - 55) / 20));
        };
    }
    return handheld(scene, recipe, 0.05F);
}

}  // namespace yardstick
