// Plants every mistake that the doctor has a name for, in seeded scenes, and requires that name and no other.

#include <set>
#include <taakit/projection.hpp>

#include "engine.hpp"
#include "support/catch.hpp"

using namespace taakit;
using Path = World::Path;

namespace {

struct Plant {
    Mistake mistake;
    const char* how;
    std::function<void(Engine&)> into;
    bool needsVelocity = true;
};

auto velocityAs(Vec2 (*velocity)(const Motions&)) {
    return [=](Engine& engine) { engine.velocity = velocity; };
}

auto velocityTimes(Vec2 factor) {
    return [=](Engine& engine) { engine.velocity = [=](const Motions& m) { return m.truth * factor; }; };
}

auto shiftedBy(Vec2 factor, int framesOn = 0) {
    return
        [=](Engine& engine) { engine.shift = [=](const auto& at, int time) { return at(time + framesOn) * factor; }; };
}

auto declaredAs(Vec2 factor, int framesOn = 0) {
    return
        [=](Engine& engine) { engine.jitter = [=](const auto& at, int time) { return at(time + framesOn) * factor; }; };
}

/// The velocity is the engine's own, or else comes from the frame's matrices.
auto viewOfFrame(int framesOn, bool ownVelocity) {
    return [=](Engine& engine) {
        engine.view = [=](const World& world, int time) { return world.viewAt(time + framesOn); };
        if (!ownVelocity) engine.velocity = [](const Motions& m) { return m.declared; };
    };
}

const std::vector<Plant>& plants() {
    using enum Mistake;
    const Vec2 size = detail::toVec2(Engine{}.size);
    static const std::vector<Plant> all{
        {matrixTransposed, "view",
         [](Engine& e) { e.view = [](const World& w, int t) { return glm::transpose(w.viewAt(t)); }; }, false},
        {viewInverted, "pose",
         [](Engine& e) { e.view = [](const World& w, int t) { return glm::inverse(w.viewAt(t)); }; }, false},
        {depthDirection, "declared", [](Engine& e) { e.declared.depthDirection = DepthDirection::standard; }, false},
        {depthDirection, "in the image", [](Engine& e) { e.depthIsInverted = true; }, false},
        {depthRange, "declared", [](Engine& e) { e.declared.depthRange = DepthRange::minusOneToOne; }, false},
        {ndcYFlipped, "with the engine's jitter", [](Engine& e) { e.declared.ndcY = NdcY::up; }, false},
        {ndcYFlipped, "with the frame's projection and ndcToVelocity",
         [](Engine& e) {
             e.declared.ndcY = NdcY::up;
             shiftedBy({1, -1})(e);
             velocityTimes({1, -1})(e);
         },
         false},
        {velocityXFlipped, "", velocityTimes({-1, 1})},
        {velocityYFlipped, "", velocityTimes({1, -1})},
        {velocityDirection, "", velocityTimes({-1, -1})},
        {velocityUnits, "UV", velocityTimes(1.0F / size)},
        {velocityUnits, "twice", velocityTimes({2, 2})},
        {velocityUnits, "the output's pixels", velocityTimes({1.5F, 1.5F})},
        {velocityUnits, "NDC for UV",
         [=](Engine& e) {
             e.declared.velocityUnits = VelocityUnits::uv;
             velocityTimes(2.0F / size)(e);
         }},
        {velocityMismatch, "swapped", velocityAs([](const Motions& m) { return Vec2(m.truth.y, m.truth.x); })},
        {jitterInVelocity, "both frames'", velocityAs([](const Motions& m) { return m.truth + m.jitterStep; })},
        {jitterInVelocity, "one frame's", velocityAs([](const Motions& m) { return m.truth - m.jitter; })},
        {jitterNotInVelocity, "", [](Engine& e) { e.declared.velocityJitter = VelocityJitter::included; }},
        {skyVelocityMissing, "", velocityAs([](const Motions& m) { return m.object < 0 ? Vec2(0) : m.truth; })},
        {cameraMotionMissing, "", velocityAs([](const Motions& m) { return m.truth - m.camera; })},
        {cameraMotionInVelocity, "", [](Engine& e) { e.declared.velocityCoverage = VelocityCoverage::objectMotion; }},
        {undeclaredSentinel, "", velocityAs([](const Motions& m) { return m.object < 0 ? Vec2(65504) : m.truth; })},
        {jitterXFlipped, "", shiftedBy({-1, 1}), false},
        {jitterYFlipped, "", shiftedBy({1, -1}), false},
        {jitterFlipped, "", shiftedBy({-1, -1}), false},
        {jitterNotApplied, "", shiftedBy({0, 0}), false},
        {jitterUnits, "half", shiftedBy({0.5F, 0.5F}), false},
        {jitterUnits, "twice", shiftedBy({2, 2}), false},
        {jitterUnits, "NDC", declaredAs(2.0F / size), false},
        {jitterUnits, "UV", declaredAs(1.0F / size), false},
        {projectionAlreadyJittered, "",
         [=](Engine& e) {
             e.projection = [=](const DMat4& p, Vec2 j) { return jitteredProjection(p, j, size, NdcY::down); };
         },
         false},
        {jitterLate, "in the picture", shiftedBy({1, 1}, -1), false},
        {jitterLate, "as declared", declaredAs({1, 1}, -1), false},
        {viewLate, "with velocity from the frame's matrices", viewOfFrame(-1, false), false},
        {viewLate, "with the engine's velocity", viewOfFrame(-1, true)},
        {viewEarly, "with velocity from the frame's matrices", viewOfFrame(1, false), false},
        {viewEarly, "with the engine's velocity", viewOfFrame(1, true)},
        {velocityLate, "", [](Engine& e) { e.velocityIsLate = true; }},
        {previousMatrixStale, "", velocityAs([](const Motions& m) { return m.twoFrames; })},
        {previousMatrixStale, "in UV",
         [=](Engine& e) {
             e.declared.velocityUnits = VelocityUnits::uv;
             e.velocity = [=](const Motions& m) { return m.twoFrames / size; };
         }},
        {objectVelocityMissing, "the camera's alone", velocityAs([](const Motions& m) { return m.camera; })},
        {objectVelocityWrong, "backwards", velocityAs([](const Motions& m) { return 2.0F * m.camera - m.truth; })},
    };
    return all;
}

Report examine(const Plant& plant, std::uint32_t seed, Path path, bool hasVelocity = true) {
    Engine engine{.hasVelocity = hasVelocity};
    plant.into(engine);
    return engine.examine({seed, path});
}

Report examine(Mistake mistake, std::uint32_t seed, Path path) {
    return examine(*std::ranges::find(plants(), mistake, &Plant::mistake), seed, path);
}

void requireEachName(std::uint32_t seed) {
    for (const Plant& plant : plants()) {
        for (const bool hasVelocity : {true, false}) {
            if (plant.needsVelocity && !hasVelocity) continue;
            CAPTURE(seed, plant.how, hasVelocity);
            CHECK(namesIn(examine(plant, seed, Path::handheld, hasVelocity)) == nameOf(plant.mistake));
        }
    }
}

/// Poor motion may hide a mistake, or leave it one of several. It must not give it another's name.
void requireNoWrongName(std::uint32_t seed, Path path) {
    for (const Plant& plant : plants()) {
        const Report report = examine(plant, seed, path);
        CAPTURE(seed, path, nameOf(plant.mistake), plant.how, namesIn(report));
        CHECK((!report.findings.empty() || !report.undecided.empty()));
        for (const Finding& finding : report.findings) {
            // Where only the mover shows a fault of velocity, the message says that it may be the mover's or
            // everyone's.
            const bool doubts = plant.needsVelocity && finding.message.ends_with("for one object or for all)") &&
                                (finding.region || plant.mistake == Mistake::objectVelocityWrong);
            CHECK(
                (finding.mistake == plant.mistake || std::ranges::count(finding.causes, plant.mistake) != 0 || doubts));
        }
    }
}

void requireSoundness(std::uint32_t seed) {
    for (const Path path : {Path::handheld, Path::steady, Path::sideways, Path::still}) {
        for (const bool hasVelocity : {true, false}) {
            CAPTURE(seed, path, hasVelocity);
            const Report report = Engine{.hasVelocity = hasVelocity}.examine({seed, path});
            CHECK(namesIn(report).empty());
            CHECK(report.undecided.empty() == (path == Path::handheld));
        }
    }
}

}  // namespace

TEST_CASE("every mistake that has a name is planted") {
    std::set<Mistake> planted;
    for (const Plant& plant : plants()) planted.insert(plant.mistake);
    CHECK(planted.size() == std::size_t(Mistake::ambiguous));
    CHECK(std::string(nameOf(Mistake(int(Mistake::ambiguous) + 1))).empty());
}

TEST_CASE("a sound engine is accused of nothing") { requireSoundness(GENERATE(range(0U, 3U))); }

TEST_CASE("each planted mistake gets its name and no other") { requireEachName(0); }

TEST_CASE("poor motion gives no mistake a wrong name", "[.motion]") { requireNoWrongName(0, Path::sideways); }

TEST_CASE("the names hold in more scenes", "[.names]") {
    const std::uint32_t seed = GENERATE(range(1U, 14U));
    requireSoundness(seed);
    requireEachName(seed);
}

TEST_CASE("poor motion misleads in no other scene", "[.motion]") {
    const std::uint32_t seed = GENERATE(range(1U, 13U));
    requireNoWrongName(seed, std::array{Path::steady, Path::sideways, Path::still}[seed % 3]);
}

TEST_CASE("a jitter that has nothing to do with the declared one is given no other's name") {
    const Path path = GENERATE(Path::handheld, Path::still);
    const Engine engine{.shift = [](const auto&, int time) {
        return jitterOffset({JitterPattern::disk, 0.7F, 64}, time);
    }};
    const Report report = engine.examine({GENERATE(0U, 1U), path});
    CHECK(namesIn(report).empty());
    REQUIRE_FALSE(report.undecided.empty());
    CHECK_THAT(report.undecided.back(), ContainsSubstring("not by the declared jitter"));
}

TEST_CASE("causes that the motion cannot tell apart are named together") {
    const std::uint32_t seed = GENERATE(range(0U, 3U));
    CAPTURE(seed);
    const Report doubled = examine(Mistake::previousMatrixStale, seed, Path::sideways);
    REQUIRE(namesIn(doubled) == "ambiguous(velocityUnits previousMatrixStale)");
    CHECK_THAT(doubled.findings[0].message,
               ContainsSubstring("speed the camera up") && ContainsSubstring("two frames old"));
    CHECK(doubled.conventions == Engine{}.declared);

    const Report late = examine(Mistake::viewLate, seed, Path::sideways);
    CHECK(namesIn(late).empty());
    CHECK_THAT(late.undecided.back(), ContainsSubstring("a frame late"));

    CHECK(namesIn(examine(Mistake::velocityDirection, seed, Path::sideways)) ==
          "ambiguous(velocityXFlipped velocityDirection)");
    CHECK(namesIn(examine(Mistake::jitterYFlipped, seed, Path::still)) == "ambiguous(ndcYFlipped jitterYFlipped)");

    // With two phases, last frame's jitter is this frame's, flipped.
    const Engine engine{.shift = [](const auto&, int time) { return Vec2(time % 2 == 0 ? 0.25F : -0.25F); },
                        .jitter = [](const auto&, int time) { return Vec2(time % 2 == 0 ? -0.25F : 0.25F); }};
    CHECK(namesIn(engine.examine({seed, Path::handheld})) == "ambiguous(jitterFlipped jitterLate)");
}
