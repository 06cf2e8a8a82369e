#include "scenery.hpp"

#include <algorithm>

#include "bank.hpp"

namespace train {
namespace {

using glm::vec2;
using glm::vec4;

void drawBlobs(Random& random, Layer& layer, float size, float level, float patchLevel) {
    layer.kind = Shape::blobs;
    const float patch = 1 / random.scale(12, 45);
    layer.shape[0] = {1 / size, random.scale(0.3F, 1) / size, level, 1e-4F};
    layer.shape[1] = {patch, patch, patchLevel, random.sometimes(0.5F, 0.2F, 0.8F)};
}

void drawLeaves(Random& random, Layer& layer) {
    const float size = random.scale(1.2F, 8);
    const float level = random.between(0.4F, 0.75F);
    drawBlobs(random, layer, size, level, random.between(0.2F, 0.55F));
    drawMaterial(random, layer, 0.3F);
}

void drawSparkle(Random& random, Plane& plane) {
    plane.layer.sparkle = {random.scale(3, 600), 1 / random.scale(0.8F, 4), random.between(0.25F, 0.6F), 0};
    plane.shimmer = random.sometimes(0.8F, 0.005F, 0.08F);
}

/// The odds that a subject has each part.
struct Recipe {
    float texturedBackdrop, sky, solids, texturedSolids, wires, alignedWires, leaves;
};
constexpr std::array<Recipe, subjectNames.size()> recipes{{
    {1, 0, 0.75F, 0.9F, 0.45F, 0.4F, 0.1F},      // walls
    {0.12F, 0.4F, 0.3F, 0.7F, 1, 0.3F, 0},       // wires
    {0, 0.2F, 0.8F, 0, 0.8F, 0.15F, 0},          // chart
    {0.3F, 0.6F, 0.2F, 0.6F, 0.2F, 0.1F, 1},     // foliage
    {0.4F, 0.4F, 0.9F, 0.3F, 0.3F, 0.2F, 0},     // glints
    {0.05F, 0.8F, 1, 0.95F, 0.6F, 0.1F, 0.25F},  // model
    {0, 0.2F, 0, 0, 1, 0.65F, 0},                // rulers
    {0.1F, 0, 0, 0, 0, 0, 0},                    // sparks
}};

}  // namespace

void drawMaterial(Random& random, Layer& layer, float textured) {
    const float level = random.chance(0.04F) ? random.scale(2, 50) : std::pow(random.between(0.12F, 1.1F), 2.0F);
    layer.plain = vec4(random.chance(0.06F) ? glm::vec3(0) : random.color(level), 0);
    layer.plain.w = random.between(1, 2);
    layer.cell = static_cast<float>(random.below(bankTextures));
    layer.contrast = random.chance(textured) ? std::min(random.between(0.25F, 1.8F), 1.0F) : 0;
    const vec2 turn = random.chance(0.45F) ? vec2(1, 0) : random.direction();
    const float texels = random.scale(0.6F, 6);
    layer.mapping = {turn.x * texels, turn.y * texels, random.between(0, 256), random.between(0, 256)};
    const vec2 slope = random.direction();
    const float frequency = random.scale(0.01F, 0.7F);
    layer.wave = {slope.x * frequency, slope.y * frequency, random.sometimes(0.4F, 0.05F, 0.9F), random.angle()};
}

void drawPrint(Random& random, Layer& layer) {
    drawMaterial(random, layer, 1);
    layer.contrast = 1;
    if (random.chance(0.7F)) layer.cell = static_cast<float>(4 * random.below(bankTextures / 4));
}

void drawSolids(Random& random, Layer& layer) {
    layer.kind = Shape::cells;
    const vec2 period{random.scale(16, 70), random.scale(16, 70)};
    const bool round = random.chance(0.45F);
    layer.shape[0] = {period.x, period.y, period.x * random.between(0.2F, 0.85F),
                      period.y * random.between(0.3F, 1.05F)};
    layer.shape[1] = {round ? 1 : 0, random.between(0.7F, 1.2F), 1e-4F, random.between(0, 0.5F)};
    layer.shape[2] = {random.sometimes(round ? 0.6F : 0.1F, 0.1F, 0.6F), random.between(0, 0.7F), 0, 0};
}

void drawLines(Random& random, Layer& layer, float aligned) {
    layer.kind = Shape::lines;
    const uint32_t families = 1 + random.pick({5, 3, 2});
    for (uint32_t i = 0; i < 3; ++i) {
        vec2 normal = random.direction();
        if (random.chance(aligned))
            normal = std::array{vec2(1, 0), vec2(0, 1), vec2(0.70711F)}.at(random.pick({2, 2, 1}));
        layer.shape.at(i) = {normal.x, normal.y, random.scale(6, 36), i < families ? random.scale(0.18F, 2) : 0};
    }
    // A grille, so fine that it makes moire.
    if (random.chance(0.07F)) {
        layer.shape[0].z = random.scale(1.1F, 5);
        layer.shape[0].w = layer.shape[0].z * random.between(0.25F, 0.6F);
    }
    layer.nearness.w = random.sometimes(0.3F * (1 - aligned), 1, 15);
}

Scenery drawScenery(Random& random, Subject subject) {
    const Recipe& recipe = recipes.at(static_cast<size_t>(subject));
    Scenery scenery;
    auto& planes = scenery.planes;
    // Each plane is nearer than the last: by far, by a little, or not at all, as a decal is.
    float nearness = random.scale(0.004F, 0.03F);
    for (Plane& plane : planes) {
        plane.nearness = nearness;
        nearness *=
            1 + std::array{random.scale(0.1F, 1.2F), random.scale(0.003F, 0.1F), 0.0F}.at(random.pick({11, 6, 3}));
    }

    planes[backdrop].layer.kind = Shape::all;
    drawMaterial(random, planes[backdrop].layer, recipe.texturedBackdrop);
    if (random.chance(recipe.sky)) planes[backdrop].nearness = 0;
    if (random.chance(recipe.solids)) {
        Layer& layer = planes[solids].layer;
        drawSolids(random, layer);
        if (subject == Subject::model || random.chance(0.15F))
            drawBlobs(random, layer, random.scale(7, 35), 0.45F, 0.3F);
        drawMaterial(random, layer, recipe.texturedSolids);
        if (subject != Subject::model && layer.contrast > 0 && random.chance(0.3F)) drawPrint(random, layer);
    }
    if (random.chance(recipe.wires)) {
        drawLines(random, planes[wires].layer, recipe.alignedWires);
        drawMaterial(random, planes[wires].layer, 0.15F);
    }
    if (random.chance(recipe.leaves)) drawLeaves(random, planes[leaves].layer);

    if (subject == Subject::chart) {
        planes[leaves].layer = planes[wires].layer;
        planes[wires].layer = planes[solids].layer;
        planes[wires].layer.shape[0] *= 0.6F;
        planes[solids].layer.kind = random.chance(0.8F) ? Shape::checker : Shape::none;
        planes[solids].layer.shape[0] = vec4(random.scale(2.5F, 40));
        drawMaterial(random, planes[solids].layer, 0);
        if (random.chance(0.7F)) planes[solids].nearness = planes[backdrop].nearness;
    }
    if (subject == Subject::rulers) {
        Layer& layer = planes[wires].layer;
        layer.shape[0].z = random.scale(6, 16);
        layer.shape[0].w = random.chance(0.55F) ? random.between(0.22F, 0.36F) : random.scale(0.35F, 0.8F);
        layer.shape[1].w = layer.shape[2].w = layer.contrast = 0;
        if (random.chance(0.4F)) planes[wires].nearness = planes[backdrop].nearness;
        if (random.chance(0.85F)) planes[backdrop].layer.wave.z = layer.wave.z = 0;
        // Light on dark, dark on light, light on black, or two hues.
        const uint32_t look = random.pick({4, 2.5F, 2, 2.5F});
        const glm::vec3 light = random.color(random.between(0.5F, 1.2F));
        const glm::vec3 dark = random.color(look == 2 ? 0 : random.scale(0.015F, 0.2F));
        const glm::vec3 hue{random.between(0.5F, 1), random.scale(0.03F, 0.3F), random.scale(0.03F, 0.3F)};
        const glm::vec3 other =
            random.chance(0.7F) ? glm::vec3(hue.z, hue.y, hue.x) : glm::vec3(hue.y, hue.x / 2, hue.z);
        layer.plain = vec4(std::array{light, dark, light, hue}.at(look), 1);
        planes[backdrop].layer.plain = vec4(std::array{dark, light, dark, other}.at(look), 1);
        if (look == 3 && random.chance(0.3F)) std::swap(layer.plain, planes[backdrop].layer.plain);
    }
    if (subject == Subject::sparks) {
        Plane& plane = planes[movers];
        drawSolids(random, plane.layer);
        const float size = random.scale(1.2F, 4);
        plane.layer.shape[0] = {random.scale(20, 90), random.scale(7, 14), size, size};
        plane.layer.plain = vec4(random.color(random.scale(1, 30)), 1);
        plane.path.assign(sequenceLength, vec2(random.sign() * random.scale(2, 12), random.sometimes(0.5F, 0.1F, 1)));
        if (random.chance(0.5F)) plane.path.assign(sequenceLength, glm::round(plane.path[0]));
        if (random.chance(0.6F)) plane.nearness = planes[backdrop].nearness;
        planes[backdrop].layer.plain *= vec4(glm::vec3(random.sometimes(0.6F, 0.02F, 0.5F)), 1);
    }
    if (subject == Subject::foliage && random.chance(0.7F)) {
        drawLeaves(random, planes[movers].layer);
        for (const Role role : {leaves, movers})
            planes[role].path = drawPath(random, random.sometimes(0.7F, 0.05F, 1.2F));
    }
    if (subject == Subject::glints || (subject == Subject::model && random.chance(0.2F)))
        drawSparkle(random, planes[planes[solids].layer.kind == Shape::none ? backdrop : solids]);
    // Over passthrough, or in a window.
    if (random.chance(subject == Subject::rulers ? 0.15F : 0.07F) &&
        planes[solids].layer.kind != planes[wires].layer.kind) {
        planes[backdrop].layer.kind = Shape::none;
        planes[backdrop].nearness = 0;
        if (random.chance(0.35F))
            for (Plane& plane : planes) plane.nearness = 0;
        if (subject == Subject::rulers && random.chance(0.4F)) planes[wires].layer.plain = {0, 0, 0, 1};
    }

    const float level = random.chance(0.13F) ? random.scale(0.02F, 0.4F) : random.scale(0.6F, 2.5F);
    scenery.scene.light = vec4(glm::mix(glm::vec3(level), random.color(level), 0.4F), 1);
    scenery.scene.seed = static_cast<uint32_t>(random.bits());
    scenery.scene.gradientNoise = random.chance(0.5F) ? 1 : 0;
    return scenery;
}

}  // namespace train
