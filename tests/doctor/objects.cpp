// Where the doctor says that an object is, against where it was drawn.

#include <taakit/doctor.hpp>

#include "engine.hpp"
#include "support/catch.hpp"

using namespace taakit;
using Path = World::Path;

namespace {

/// `covers` says whether the faulty object is at a texel of a frame.
void requireLocated(const std::vector<Engine::Drawn>& frames, const char* name,
                    const std::function<bool(const Engine::Drawn&, Offset)>& covers) {
    const Report report = examine(frames);
    REQUIRE(namesIn(report) == name);
    const Region region = report.findings[0].region.value();
    const Engine::Drawn& drawn = frames.at(region.frame - 1);
    const Size size = drawn.frame.size;
    REQUIRE(report.picture.size == size);

    detail::Box truth;
    float area = 0;
    float markedInside = 0;
    for (std::uint32_t i = 0; i < size.width * size.height; ++i) {
        const Offset texel{i % size.width, i / size.width};
        if (!covers(drawn, texel)) continue;
        truth.add(texel);
        ++area;
        markedInside += report.picture.rgba[4 * i] != report.picture.rgba[4 * i + 2] ? 1.0F : 0.0F;
    }
    // One patch of the doctor's is a thirtieth of these frames' width.
    const double slack = size.width / 24.0;
    CHECK_THAT(region.origin.x, WithinAbs(truth.first.x, slack));
    CHECK_THAT(region.origin.y, WithinAbs(truth.first.y, slack));
    CHECK_THAT(region.origin.x + region.size.width, WithinAbs(truth.last.x + 1, slack));
    CHECK_THAT(region.origin.y + region.size.height, WithinAbs(truth.last.y + 1, slack));
    CHECK(region.share == Approx(area / float(size.width * size.height)).epsilon(0.25));
    CHECK(markedInside > 0.75F * area);
}

bool isMover(const Engine::Drawn& drawn, Offset texel) {
    return drawn.objects[texel.y * drawn.frame.size.width + texel.x] == World::mover;
}

}  // namespace

TEST_CASE("a moving object without velocity is located") {
    const std::uint32_t seed = GENERATE(range(0U, 4U));
    const Path path = GENERATE(Path::handheld, Path::still);
    World world(seed, path);
    world.plainMover = GENERATE(false, true);
    CAPTURE(seed, path, world.plainMover);
    const Engine engine{.velocity = [](const Motions& m) { return m.camera; }};
    requireLocated(engine.draw(world), "objectVelocityMissing", isMover);
}

TEST_CASE("an object whose velocity is wrong is located, at any size of frame") {
    const Size size = GENERATE(Size{240, 180}, Size{1001, 563});
    const Engine engine{
        .size = size, .frames = 6, .velocity = [](const Motions& m) { return m.camera + 3.0F * (m.truth - m.camera); }};
    requireLocated(engine.draw({5, Path::handheld}), "objectVelocityWrong", isMover);
}

TEST_CASE("a static surface that writes no velocity, or a wrong one, is located") {
    const std::uint32_t seed = GENERATE(range(0U, 3U));
    const float factor = GENERATE(0.0F, -1.0F);
    CAPTURE(seed, factor);
    const auto inside = [](Offset texel) { return texel.x > 20 && texel.x < 90 && texel.y > 135 && texel.y < 172; };
    const Engine engine{.velocity = [&](const Motions& m) { return inside(m.texel) ? factor * m.truth : m.truth; }};
    requireLocated(engine.draw({seed, Path::handheld}), factor == 0 ? "objectVelocityMissing" : "objectVelocityWrong",
                   [&](const Engine::Drawn&, Offset texel) { return inside(texel); });
}

TEST_CASE("an object under the reactive mask needs no velocity") {
    const std::vector<Engine::Drawn> frames =
        Engine{.velocity = [](const Motions& m) { return m.camera; }}.draw({1, Path::handheld});
    std::vector<std::vector<float>> masks;
    std::vector<Readback> readbacks;
    for (const Engine::Drawn& drawn : frames) {
        std::vector<float>& mask = masks.emplace_back();
        for (const int object : drawn.objects) mask.push_back(object == World::mover ? 1 : 0);
        readbacks.push_back(drawn.readback());
        readbacks.back().reactive = mask;
    }
    CHECK(namesIn(examine(frames)) == "objectVelocityMissing");
    CHECK(namesIn(diagnose(readbacks)).empty());
}

TEST_CASE("a spinning mirror before a still camera is no mistake") {
    // Its surface moves and its picture does not, but its outline stays where its velocity says.
    Engine engine;
    std::vector<Engine::Drawn> frames = engine.draw({GENERATE(0U, 1U), Path::still});
    for (Engine::Drawn& drawn : frames) {
        for (std::size_t i = drawn.objects.size() * 3 / 4; i < drawn.objects.size(); ++i)
            if (drawn.objects[i] == 0) drawn.velocity[2 * i] = 2;
    }
    CHECK(namesIn(examine(frames)).empty());
}
