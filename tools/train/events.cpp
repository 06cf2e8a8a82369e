// What games do to a resolve. A new kind of failure is fixed by adding it here.
#include <algorithm>

#include "scenery.hpp"

namespace train {
namespace {

using glm::vec2;

/// The frames of a change that comes every so often.
std::vector<uint32_t> drawMoments(Random& random) {
    std::vector<uint32_t> moments;
    const float interval = random.scale(12, 70);
    for (float frame = random.between(8, 70); frame < sequenceLength; frame += interval * random.between(0.6F, 1.4F))
        moments.push_back(static_cast<uint32_t>(frame));
    return moments;
}

void addMovers(Random& random, Plane& plane, float fastest) {
    drawSolids(random, plane.layer);
    drawMaterial(random, plane.layer, 0.4F);
    if (random.chance(0.25F)) {
        const float size = random.scale(1, 4);
        if (random.chance(0.5F)) plane.layer.plain = glm::vec4(random.color(random.scale(1, 20)), plane.layer.plain.w);
        plane.layer.shape[0] = {random.scale(10, 40), random.scale(10, 40), size, size * random.scale(0.8F, 3)};
    } else if (random.chance(0.12F)) {
        drawLines(random, plane.layer, 0.3F);
    }
    plane.path = drawPath(random, random.scale(0.1F, fastest), 0.45F);
    if (random.chance(0.15F)) {
        plane.spin = random.between(-0.06F, 0.06F);
        plane.path = drawPath(random, random.scale(0.05F, 2));
    }
}

void addLight(Random& random, Scenery& scenery) {
    const uint32_t style = random.pick({5, 3, 2, 1.5F});
    if (style == 0 || style == 2) {
        const float size = random.scale(7, 35);
        scenery.scene.shadow.z = random.between(0.3F, 0.9F);
        scenery.scene.shadowShape = {1 / size, random.scale(0.2F, 1) / size, random.between(0.45F, 0.7F),
                                     random.scale(0.002F, 0.2F)};
        scenery.shadow = drawPath(random, random.scale(0.1F, 4));
    }
    if (style == 1 || style == 2) {
        for (const uint32_t moment : drawMoments(random))
            std::fill(scenery.light.begin() + moment, scenery.light.end(), random.scale(0.35F, 2));
    }
    if (style == 3) {
        const float depth = random.scale(0.05F, 0.6F);
        const float rate = random.scale(0.03F, 1.5F);
        for (uint32_t frame = 0; frame < sequenceLength; ++frame)
            scenery.light[frame] = std::exp(depth * std::sin(rate * static_cast<float>(frame)));
    }
}

/// A texture that scrolls or turns its page, with no velocity to say so.
void addScreen(Random& random, Scenery& scenery) {
    Plane& plane = scenery.planes.at(random.chance(0.6F) ? movers : backdrop);
    if (&plane == &scenery.planes[movers]) {
        drawSolids(random, plane.layer);
        plane.layer.shape[0] = {60, 60, random.between(35, 60), random.between(35, 60)};
    }
    drawPrint(random, plane.layer);
    if (random.chance(0.55F)) {
        plane.scroll = drawPath(random, random.scale(0.1F, 4) * glm::length(vec2(plane.layer.mapping)));
    } else {
        for (const uint32_t moment : drawMoments(random))
            plane.scroll[moment] = {random.between(20, 200), random.between(20, 200)};
    }
}

/// Things that appear and go.
void addPop(Random& random, Scenery& scenery) {
    auto& planes = scenery.planes;
    const bool thin = planes[wires].layer.kind != Shape::none && random.chance(0.7F);
    Plane& plane = planes.at(thin ? wires : movers);
    if (!thin) addMovers(random, plane, 0.2F);
    if (random.chance(0.8F)) plane.path = restingPath();
    for (const uint32_t moment : drawMoments(random))
        for (uint32_t frame = moment; frame < sequenceLength; ++frame) plane.absent.flip(frame);
}

/// Blended streaks, sparks or puffs.
void addParticles(Random& random, Plane& plane) {
    Layer& layer = plane.layer;
    drawMaterial(random, layer, 0);
    layer.plain = glm::vec4(random.color(random.scale(0.2F, 3)), layer.plain.w);
    layer.kind = Shape::cells;
    layer.blending = Blending::over;
    layer.opacity = random.between(0.25F, 1);
    layer.lit = random.chance(0.5F) ? 1 : 0;
    if (random.chance(0.5F)) {
        const vec2 size{random.scale(0.6F, 3), random.scale(4, 30)};
        layer.shape[0] = {size.x * random.scale(2, 12), size.y * random.scale(1.2F, 3), size.x, size.y};
        layer.shape[1] = {0, random.between(0.3F, 1), 1e-4F, random.between(0.4F, 0.8F)};
        const vec2 fall{random.between(-0.2F, 0.2F), 1};
        std::ranges::fill(plane.path, fall * size.y * random.scale(0.3F, 2));
    } else {
        const float size = random.scale(2, 24);
        layer.shape[0] = {size * random.scale(1.2F, 4), size * random.scale(1.2F, 4), size, size};
        layer.shape[1] = {1, random.between(0.4F, 1), random.scale(0.1F, 1), random.between(0.4F, 0.8F)};
        plane.path = drawPath(random, random.scale(0.3F, 6));
    }
}

void addDither(Random& random, Plane& plane) {
    drawSolids(random, plane.layer);
    plane.layer.shape[0] *= 1.5F;
    drawMaterial(random, plane.layer, 0.3F);
    plane.layer.blending = Blending::dither;
    plane.layer.opacity = random.between(0.1F, 0.9F);
    if (random.chance(0.3F)) plane.layer.shape[1].z = random.scale(0.1F, 1);
}

void addWrongVelocity(Random& random, Plane& plane) {
    addMovers(random, plane, 4);
    if (random.chance(0.5F)) {
        plane.velocityShare = std::array{0.0F, 0.5F, 2.0F, -1.0F}.at(random.pick({7, 1, 1, 1}));
        return;
    }
    drawSolids(random, plane.layer);
    plane.layer.shape[0] = {60, 60, random.between(35, 62), random.between(30, 60)};
    if (random.chance(0.7F)) drawPrint(random, plane.layer);
    plane.rides = true;
    plane.path = restingPath();
    plane.spin = 0;
}

}  // namespace

void addEvent(Random& random, Event event, Scenery& scenery) {
    auto& planes = scenery.planes;
    switch (event) {
        case Event::none:
            break;
        case Event::movers:
            addMovers(random, planes[movers], 14);
            break;
        case Event::light:
            addLight(random, scenery);
            break;
        case Event::screen:
            addScreen(random, scenery);
            break;
        case Event::pop:
            addPop(random, scenery);
            break;
        case Event::particles:
            addParticles(random, planes[veil]);
            break;
        case Event::noise:
            scenery.scene.noise = {random.between(0.1F, 0.95F), static_cast<float>(1 + random.pick({5, 4, 1})),
                                   random.sometimes(0.25F, 0.3F, 1), random.chance(0.7F) ? 3 : 0.5F};
            break;
        case Event::dither:
            addDither(random, planes[movers]);
            break;
        case Event::wrongVelocity:
            addWrongVelocity(random, planes[movers]);
            break;
    }
}

}  // namespace train
