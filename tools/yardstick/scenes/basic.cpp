// The classic difficulties of a resolve, each made of simple shapes.

#include <glm/gtc/matrix_transform.hpp>

#include "scenes/builders.hpp"
#include "scenes/motion.hpp"
#include "scenes/patterns.hpp"
#include "scenes/shapes.hpp"

namespace yardstick {

using namespace glm;

namespace {

void addYard(Scene& scene, Recipe& recipe) {
    Mesh& mesh = scene.add({.colorMap = brickTexture(recipe)}).mesh;
    addQuad(mesh, {0, -1, 0}, right * 30.0F, forward * 30.0F, 24);
    addQuad(mesh, {0, 0.5F, -3}, right * 30.0F, up * 1.5F);
    for (size_t i = 4; i < 8; ++i) mesh.uvs[i] *= vec2(20, 1);
}

}  // namespace

// A target with bright wires half a pixel wide, a printed label, and dark cables against the sky.
Scene wires(Recipe& recipe) {
    Scene scene{.view = fixedView({0, 0, 3}, {0, 0, 0}), .still = true};
    addQuad(scene.add({.color = {0.06F, 0.1F, 0.07F, 1}}).mesh, {-1.1F, 0, -0.02F}, right * 1.3F, up * 1.3F);
    addQuad(scene.add({.colorMap = printTexture(recipe)}).mesh, {1.4F, -0.8F, 0}, right * 0.9F, up * 0.5F);

    const float radius = recipe.between(0.0022F, 0.003F), turn = recipe.between(0, 0.3F);
    const auto at = [=](float distance, float angle) {
        return vec3(distance * cos(angle) - 1.1F, distance * sin(angle), 0);
    };
    Mesh& bright = scene.add({.color = {0.9F, 0.9F, 0.85F, 1}, .roughness = 0.5F}).mesh;
    for (float i = 0; i < 20; ++i) addRod(bright, at(0.1F, turn + i * 0.314F), at(1.2F, turn + i * 0.314F), radius);
    for (const float ring : {0.1F, 0.65F, 0.72F, 1.13F, 1.2F})
        for (float i = 0; i < 80; ++i) addRod(bright, at(ring, i * 0.0786F), at(ring, (i + 1) * 0.0786F), radius);

    Mesh& dark = scene.add({.color = {0.04F, 0.04F, 0.04F, 1}}).mesh;
    for (float i = 0; i < 12; ++i) {
        const float cableRadius = recipe.between(0.002F, 0.012F), endHeight = recipe.between(0, 2.4F);
        addRod(dark, {0.4F, 0.1F + i * 0.16F, -2}, {5, endHeight, -2}, cableRadius);
    }
    return scene;
}

// The wires, seen by a swaying head.
Scene sway(Recipe& recipe) {
    Scene scene = wires(recipe);
    scene.view = swayingView(recipe, 3);
    scene.still = false;
    return scene;
}

// Walking past pillars and a railing: parallax, disocclusion and texture at 1 to 6 pixels a frame.
Scene walk(Recipe& recipe) {
    const float ahead = recipe.between(0.008F, 0.014F), sideways = recipe.between(0.025F, 0.035F);
    const vec3 step(sideways, 0, -ahead);
    Scene scene{.view = [=](float frame) {
        const vec3 eye = vec3(-1.5F, 0.2F, 4) + step * frame;
        return lookAt(eye, eye + vec3(0.2F, -0.08F, -1), up);
    }};
    addYard(scene, recipe);
    Mesh& pillars = scene.add({.colorMap = printTexture(recipe)}).mesh;
    for (float x = -6; x < 12; x += 1.7F) addBox(pillars, {x, 0.3F, recipe.between(-1.5F, 0.8F)}, {0.18F, 1.3F, 0.18F});
    Mesh& railing = scene.add({.color = {0.03F, 0.03F, 0.04F, 1}}).mesh;
    for (float x = -6; x < 12; x += 0.15F) addRod(railing, {x, -1, 1}, {x, -0.3F, 1}, 0.005F);
    return scene;
}

// A fixed camera; boxes crossing at 1 to 14 pixels a frame and a fan, all with correct velocity.
Scene movers(Recipe& recipe) {
    Scene scene{.view = fixedView({0, 0.3F, 3}, {0, 0.2F, 0})};
    addYard(scene, recipe);
    const auto print = printTexture(recipe);
    float height = -0.7F;
    for (const float speed : {0.012F, -0.05F, 0.15F}) {
        Object& box =
            scene.add({.color = {recipe.between(0.2F, 1), recipe.between(0.2F, 1), 0.6F, 1}, .colorMap = print});
        addBox(box.mesh, {recipe.between(0, 1.3F), height, 0}, vec3(0.25F));
        box.toWorld = slide(vec3(speed, speed * 0.07F, 0) * recipe.between(0.85F, 1.15F));
        height += 0.8F;
    }
    Object& fan = scene.add({.color = {0.1F, 0.2F, 0.7F, 1}});
    addBox(fan.mesh, {0, 0, 0}, {0.9F, 0.05F, 0.01F});
    addBox(fan.mesh, {0, 0, 0}, {0.015F, 0.9F, 0.012F});
    fan.toWorld = [speed = recipe.between(0.05F, 0.08F)](float frame) {
        return rotate(translate(mat4(1), vec3(-1.5F, 0.4F, 0)), frame * speed, forward);
    };
    return scene;
}

// Dimpled metal under a low sun at dusk: glints in the hundreds, smaller than a pixel.
Scene glints(Recipe& recipe) {
    Scene scene{.view = orbitingView(3, 0.6F, recipe.between(-0.3F, 0), 0.002F), .skyBrightness = 0.15F};
    const auto dimples = dimpleTexture();
    for (float i = 0; i < 15; ++i) {
        const Material metal{.color = {0.95F, recipe.between(0.6F, 0.9F), recipe.between(0.3F, 0.9F), 1},
                             .roughness = recipe.between(0.15F, 0.35F),
                             .metal = 1,
                             .normalMap = dimples};
        addSphere(scene.add(metal).mesh, {mod(i, 5.0F) * 0.9F - 1.8F, floor(i / 5) * 0.85F - 0.85F, 0}, 0.38F);
    }
    Mesh& tubes = scene.add({.color = {40, 12, 3, 1}, .unlit = true}).mesh;
    for (const float y : {-0.45F, 0.4F}) addRod(tubes, {-3, y, 0.3F}, {3, y + 0.1F, 0.3F}, 0.008F);
    return scene;
}

// Change that no velocity describes: a sweeping shadow, a scrolling screen, drifting puffs and a dimmed sun.
Scene shading(Recipe& recipe) {
    Scene scene{.view = fixedView({0, 0.8F, 3}, {0, 0, 0}), .shadows = true};
    scene.sunDirection = [](float frame) { return normalize(vec3((frame - 50) * 0.025F, 0.7F, 0.6F)); };
    scene.sunColor = [](float frame) { return vec3(3.0F, 2.85F, 2.6F) * (frame < 58 ? 1.0F : 0.45F); };
    addYard(scene, recipe);
    Mesh& posts = scene.add({.color = {0.5F, 0.5F, 0.5F, 1}}).mesh;
    for (const float x : {-1.8F, -0.9F, 0.1F}) addBox(posts, {x, -0.2F, 0.3F}, {0.07F, 0.8F, 0.07F});
    Material screen{.unlit = true, .colorMap = printTexture(recipe)};
    screen.uvOffset = [speed = recipe.between(0.003F, 0.005F)](float frame) { return vec2(speed * frame, 0); };
    addQuad(scene.add(screen).mesh, {1.5F, 0.5F, 0}, right * 0.7F, up * 0.5F, 0.5F);
    const auto disc = puffTexture();
    for (int i = 0; i < 8; ++i) {
        Object& puff = scene.add({.color = {2, recipe.between(0.4F, 1.5F), 0.2F, 0.7F},
                                  .unlit = true,
                                  .alpha = Alpha::blend,
                                  .colorMap = disc});
        const float size = recipe.between(0.03F, 0.16F);
        addQuad(puff.mesh, {recipe.between(-1.5F, 0.5F), recipe.between(-0.3F, 1), 0.6F + 0.01F * float(i)},
                right * size, up * size);
        puff.toWorld = slide({recipe.between(-0.03F, 0.03F), recipe.between(0.01F, 0.04F), 0});
    }
    return scene;
}

// Alpha-tested fronds bending in the wind, seen by a swaying head.
Scene foliage(Recipe& recipe) {
    Scene scene{.view = swayingView(recipe, 3)};
    addQuad(scene.add({.color = {0.2F, 0.13F, 0.07F, 1}}).mesh, {0, -1, 0}, right * 30.0F, forward * 30.0F);
    const auto frond = frondTexture();
    for (int i = 0; i < 90; ++i) {
        Object& plant =
            scene.add({.color = vec4(vec3(recipe.between(0.6F, 1.6F)), 1), .alpha = Alpha::mask, .colorMap = frond});
        const float height = recipe.between(0.5F, 1.1F), lean = recipe.between(-0.6F, 0.6F),
                    phase = recipe.between(0, 6);
        addQuad(plant.mesh, up * height, right * height * 0.45F, up * height);
        const float z = recipe.between(-6, 0.5F), x = recipe.between(-5, 5);
        const vec3 root(x, -1, z);
        plant.toWorld = [=](float frame) {
            return rotate(translate(mat4(1), root), lean + 0.06F * sin(frame * 0.1F + phase), forward);
        };
    }
    return scene;
}

}  // namespace yardstick
