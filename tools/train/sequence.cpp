#include "sequence.hpp"

#include <glm/gtc/matrix_transform.hpp>
#include <stdexcept>
#include <taakit/view.hpp>

#include "scenery.hpp"

namespace train {
namespace {

using namespace taakit;
using glm::dmat3;
using glm::dvec2;

float drawSpeed(Random& random, Pace pace) {
    constexpr std::array limits{0.02F, 0.2F, 1.2F, 6.0F, 18.0F};
    const auto index = static_cast<size_t>(pace);
    return pace == Pace::still ? 0 : random.scale(limits.at(index - 1), limits.at(index));
}

/// A camera that turns and travels so that a surface of that nearness follows `path`. In an orbit the sky follows it,
/// and that surface hardly moves.
void placeCamera(Random& random, const Path& path, double nearness, bool orbit, Engine& engine) {
    const double turning = orbit ? 1 : std::array{0.0F, 1.0F, random.between(-0.3F, 1.3F)}.at(random.pick({3, 4, 4}));
    const double travel = orbit ? -random.between(0.6F, 1.3F) : 1 - turning;
    const double reach = reachOf(path);
    const double focal = std::max(double{random.scale(250, 1500)}, 2.5 * reach);
    const double zoom = random.chance(0.35F) ? random.between(-0.005F, 0.005F) : 0;
    const double roll = random.chance(0.2F) ? random.between(-0.003F, 0.003F) : 0;
    // With the near plane at 1 and no far plane, a surface's nearness is 1 / its distance.
    DMat4 projection(0);
    projection[0][0] = 2 * focal / engine.screen.x;
    projection[1][1] = -2 * focal / engine.screen.y;
    projection[2][3] = -1;
    projection[3][2] = 1;
    DMat4 view(1);
    for (uint32_t frame = 0; frame < sequenceLength; ++frame) {
        const dvec2 step = dvec2(path[frame]) / focal;
        const double pace = std::min(double{glm::length(path[frame])}, 1.5);
        DMat4 change = glm::translate(DMat4(1), DVec3(travel * step * dvec2(1, -1), zoom * pace) / nearness);
        change = glm::rotate(glm::rotate(change, -turning * step.x, DVec3(0, 1, 0)), -turning * step.y, DVec3(1, 0, 0));
        view = glm::rotate(change, roll * pace, DVec3(0, 0, 1)) * view;
        engine.inputs[frame].view = view;
        engine.inputs[frame].projection = projection;
    }
}

/// Runs the engine's frames through a view and a planner, whose images are only numbers.
void plan(Sequence& sequence, const Scene& scene) {
    const Engine& engine = sequence.engine;
    View view(engine.settings);
    Planner<int> planner({.create = [](const ImageDescription&) { return 0; }, .destroy = [](int) {}});
    const auto image = [](int handle, bool present = true) {
        return Image<int>{handle, present ? Size{side, side} : Size{}};
    };
    for (const FrameInput& input : engine.inputs) {
        const Frame frame = view.begin(input);
        const auto [passes, status] =
            planner.plan(frame, {image(1), image(2), image(3, engine.velocity), image(4, engine.reactive), image(5)});
        if (!status.ok()) throw std::logic_error(status.message);
        // The first frames' errors are large whatever the weights, and would drown the rest.
        const float weight = std::min(0.25F + static_cast<float>(frame.sinceCut) / 12, 1.0F);
        // A gradient does not see what haste in the first chunk costs the later ones.
        const float importance = sequence.frames.size() < chunkLength ? 0.4F : 1.2F;
        sequence.frames.push_back({passes.constants, passes.list[0].features, weight,
                                   passes.constants.workingUnscale * engine.lateGain, importance});
        Scene& added = sequence.scenes.emplace_back(scene);
        added.mipBias = frame.mipBias + engine.mipShift;
        added.preExposure = frame.preExposure;
    }
}

/// From the screen to the previous screen, for a plane that is fixed in the world.
dmat3 cameraMotion(const Constants& constants, DVec3 nearness) {
    dmat3 change(0);
    for (int row = 0; row < 3; ++row) {
        const Constants::Float4& m = std::array{&constants.motionX, &constants.motionY, &constants.motionW}.at(row)[0];
        for (int column = 0; column < 3; ++column)
            change[column][row] = m.at(column == 2 ? 3 : column) + m[2] * nearness[column];
    }
    return dmat3(1) + change;
}

dmat3 rigidMotion(dvec2 step, double spin, dvec2 pivot) {
    const glm::dmat2 turn(std::cos(spin), std::sin(spin), -std::sin(spin), std::cos(spin));
    dmat3 motion(turn);
    motion[2] = DVec3(pivot - turn * pivot - step, 1);
    return motion;
}

std::array<glm::vec4, 3> rowsOf(const dmat3& matrix) {
    const dmat3 rows = glm::transpose(matrix);
    return {glm::vec4(rows[0], 0), glm::vec4(rows[1], 0), glm::vec4(rows[2], 0)};
}

/// Fills one layer of every frame. `unit` is the screen pixels to one of the plane's.
void animate(Random& random, const Plane& plane, uint32_t index, const Path& camera, double unit, Sequence& sequence) {
    const dvec2 centre = dvec2(sequence.engine.screen) / 2.0;
    // A plane keeps its depth on the screen while its texture slides, so a long path must not shear that too far.
    const double slope = std::min(random.scale(0.0003F, 0.008F) / unit, 0.35 / (reachOf(camera) + 1));
    const dvec2 tilt = dvec2(random.direction()) * slope;
    const DVec3 nearness = double{plane.nearness} * DVec3(tilt, 1 - glm::dot(tilt, centre));
    const dvec2 pivot = centre + dvec2(random.direction()) * 30.0;

    std::vector<dmat3> toFirst;
    std::vector<dmat3> written;
    for (uint32_t frame = 0; frame < sequenceLength; ++frame) {
        const dmat3 world = cameraMotion(sequence.frames[frame].constants, nearness);
        const auto own = [&](double share) {
            return rigidMotion(dvec2(plane.path[frame]) * unit * share, plane.spin * share, pivot);
        };
        toFirst.push_back(frame == 0 || plane.rides ? dmat3(1) : toFirst.back() * world * own(1));
        written.push_back(world * own(plane.velocityShare));
    }
    const double turn =
        plane.layer.kind == Shape::lines || plane.layer.blending == Blending::over || random.chance(0.5F)
            ? 0
            : random.angle();
    const dvec2 shift{random.between(0, 500), random.between(0, 500)};
    const dmat3 toPlane = rigidMotion(shift, turn, dvec2(0)) * dmat3(1 / unit, 0, 0, 0, 1 / unit, 0, 0, 0, 1) *
                          glm::inverse(toFirst[sequenceLength / 2]);

    Layer layer = plane.layer;
    layer.nearness = glm::vec4(nearness, layer.nearness.w);
    for (uint32_t frame = 0; frame < sequenceLength; ++frame) {
        dmat3 mapping = toPlane * toFirst[frame];
        mapping /= (mapping * DVec3(centre, 1)).z;
        layer.toPlane = rowsOf(mapping);
        layer.motion = rowsOf(written[frame] - dmat3(1));
        layer.lod = std::log2(glm::length(glm::vec2(layer.mapping))) +
                    static_cast<float>(std::log2(std::abs(glm::determinant(mapping)))) / 2;
        layer.mapping += glm::vec4(0, 0, plane.scroll[frame]);
        layer.sparkle.w += plane.shimmer * glm::length(camera[frame]);
        layer.kind = plane.absent[frame] ? Shape::none : plane.layer.kind;
        sequence.scenes[frame].layers.at(index) = layer;
    }
}

/// Marks what has no true velocity, and sometimes more than that, as an artist would.
void markReactive(Random& random, Scenery& scenery) {
    const float value = std::min(random.between(0.1F, 1.1F), 1.0F);
    for (Plane& plane : scenery.planes) {
        const bool animated = plane.layer.blending == Blending::over || plane.velocityShare != 1 || plane.rides ||
                              reachOf(plane.scroll) > 0;
        if (random.chance(animated ? 0.9F : 0.04F)) plane.layer.reactive = value;
    }
}

bool repeats(const Sequence& sequence) {
    const FrameInput& early = sequence.engine.inputs[chunkLength - 1];
    const FrameInput& late = sequence.engine.inputs.back();
    const bool atRest = sequence.kinds.pace == Pace::still && sequence.kinds.event == Event::none &&
                        sequence.kinds.subject != Subject::foliage && sequence.kinds.subject != Subject::sparks;
    return atRest && early.size == late.size && early.rateMap == late.rateMap && early.exposure == late.exposure &&
           sequence.frames[chunkLength - 1].constants.jitter == sequence.frames.back().constants.jitter;
}

Event drawEvent(Random& random) { return random.pick<Event>({31, 12, 13, 8, 3, 10, 11, 5, 7}); }

Kinds drawKinds(Random& random) {
    Kinds kinds{random.pick<Subject>({36, 16, 15, 5, 4, 18, 3, 2.5F}), random.pick<Pace>({24, 23, 28, 21, 4}),
                drawEvent(random), random.pick<Mode>({55, 19, 2, 16, 8})};
    // Thin lines are hardest to keep when they hardly move.
    if (kinds.subject == Subject::rulers) kinds.pace = random.pick<Pace>({4, 6, 0.5F});
    if (kinds.subject == Subject::rulers) kinds.event = random.chance(0.04F) ? Event::pop : Event::none;
    if (kinds.mode == Mode::multisampled && random.chance(0.25F))
        kinds = {Subject::chart, Pace::still, Event::none, kinds.mode};
    if (kinds.subject == Subject::sparks)
        kinds = {Subject::sparks, random.pick<Pace>({3, 1}), Event::none, Mode::native};
    if (kinds.subject == Subject::chart && kinds.mode == Mode::native && random.chance(0.25F))
        kinds = {Subject::chart, Pace::sway, Event::none, Mode::native};
    // Over a plain ground, a spark cannot be told from a thin line that the samples have just found.
    if (kinds.event == Event::particles && random.chance(0.8F)) kinds.subject = Subject::walls;
    if (kinds.event == Event::noise && random.chance(0.35F)) kinds.subject = Subject::chart;
    // Most of what is known of upscaling and foveation is learnt from scenes that are otherwise clean.
    if (kinds.mode != Mode::native && random.chance(0.45F)) kinds.event = Event::none;
    return kinds;
}

}  // namespace

Sequence drawSequence(uint64_t seed) {
    Random random(seed);
    const Kinds kinds = drawKinds(random);
    Sequence sequence{kinds, drawEngine(random, kinds.mode)};
    Scenery scenery = drawScenery(random, kinds.subject);
    addEvent(random, kinds.event, scenery);
    // A lone figure on a plain ground shows a trail that clutter would hide.
    const bool lone = kinds.event == Event::movers || kinds.event == Event::pop;
    if (lone && scenery.planes[movers].layer.kind != Shape::none && random.chance(0.35F)) {
        for (const Role role : {solids, wires, leaves}) scenery.planes.at(role).layer.kind = Shape::none;
        scenery.planes[backdrop].layer.contrast *= random.chance(0.3F) ? 0.3F : 0;
        if (random.chance(0.3F)) scenery.planes[movers].nearness = scenery.planes[backdrop].nearness;
        if (random.chance(0.25F)) scenery.planes[backdrop] = {};
    }
    if (kinds.event != Event::none && random.chance(0.3F)) addEvent(random, drawEvent(random), scenery);
    markReactive(random, scenery);
    // A resolved texel that is partly covered is not empty, so the truth's emptiness would be out of its reach.
    if (kinds.mode == Mode::multisampled) scenery.planes[backdrop].layer.kind = Shape::all;

    const Vec2 screen = sequence.engine.screen;
    const float unit = std::pow(screen.x * screen.y / texelCount, random.between(0.1F, 0.5F));
    const bool drifting = kinds.subject == Subject::rulers && kinds.pace == Pace::tremor && random.chance(0.75F);
    const Path camera = drifting ? Path(sequenceLength, random.direction() * random.between(0.07F, 0.17F))
                                 : drawPath(random, unit * drawSpeed(random, kinds.pace),
                                            kinds.subject == Subject::chart ? 0.5F : 0.15F);
    float nearest = 0.004F;
    for (const Plane& plane : scenery.planes)
        if (plane.layer.kind != Shape::none) nearest = std::max(nearest, plane.nearness);
    const bool orbit = kinds.pace > Pace::tremor && random.chance(kinds.subject == Subject::model ? 0.6F : 0.1F);
    placeCamera(random, camera, nearest, orbit, sequence.engine);
    plan(sequence, scenery.scene);

    for (uint32_t index = 0; index < layerCount; ++index)
        if (index == backdrop || scenery.planes.at(index).layer.kind != Shape::none)
            animate(random, scenery.planes.at(index), index, camera, unit, sequence);
    glm::vec2 shadow(0);
    for (uint32_t frame = 0; frame < sequenceLength; ++frame) {
        sequence.scenes[frame].light *= scenery.light[frame];
        sequence.scenes[frame].shadow += glm::vec4(shadow += scenery.shadow[frame], 0, 0);
    }
    sequence.loops = repeats(sequence);
    return sequence;
}

}  // namespace train
