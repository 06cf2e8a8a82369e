// Injects each mistake of integration into a sound capture, and expects the doctor to name it and nothing else.

#include <limits>
#include <taakit/view.hpp>

#include "capture/examination.hpp"
#include "capture/reader.hpp"
#include "capture/sequence_writer.hpp"
#include "engine.hpp"
#include "replay/run_replay.hpp"
#include "support/catch.hpp"

using namespace taakit;

namespace {

/// A capture in memory.
struct Clip {
    capture::Header header;
    std::vector<capture::Frame> frames;
    std::vector<capture::Image> images;

    [[nodiscard]] Vec2 size() const { return detail::toVec2(header.size); }

    /// `edit` takes a velocity, its texel's depth and its frame's index.
    template <class Edit>
    void editVelocity(const Edit& edit) {
        for (size_t frame = 0; frame < images.size(); ++frame)
            for (size_t i = 0; i < images[frame].velocity.size(); ++i)
                images[frame].velocity[i] = edit(images[frame].velocity[i], images[frame].depth[i], frame);
    }

    void scaleVelocity(Vec2 factor) {
        editVelocity([&](Vec2 velocity, float, size_t) { return velocity * factor; });
    }

    void scaleJitter(Vec2 factor) {
        for (capture::Frame& frame : frames) frame.jitter *= factor;
    }

    void leakJitter(float ofPrevious, float ofCurrent) {
        editVelocity([&](Vec2 velocity, float, size_t i) {
            return velocity + ofPrevious * frames[i == 0 ? 0 : i - 1].jitter + ofCurrent * frames[i].jitter;
        });
    }

    void setSkyVelocity(float value) {
        const float clear = header.conventions.depthDirection == DepthDirection::reversed ? 0 : 1;
        editVelocity([&](Vec2 velocity, float depth, size_t) { return depth == clear ? Vec2(value) : velocity; });
    }

    void dropVelocity() {
        for (capture::Image& image : images) image.velocity.clear();
    }

    [[nodiscard]] Report examine() const {
        View view(capture::settingsFor(header));
        capture::Examination examination;
        for (size_t i = 0; i < frames.size(); ++i)
            REQUIRE(examination.add(view.begin(capture::inputFor(header, frames[i])), images[i]).ok());
        return examination.report();
    }

    [[nodiscard]] Outcome check(std::vector<std::string> options = {}) const {
        const Scratch scratch;
        capture::SequenceWriter writer(scratch / "capture", header);
        for (size_t i = 0; i < frames.size(); ++i) writer.add(frames[i], images[i]);
        writer.finish();
        options.insert(options.end(), {"--check", scratch / "capture"});
        return runReplay(options);
    }
};

/// One of the captures that CMakeLists.txt has the demo draw.
Clip load(const std::string& name) {
    const capture::Reader reader(TAAKIT_CAPTURES "/" + name);
    Clip clip{reader.header()};
    reader.forEachFrame([&](size_t, const capture::Frame& frame) {
        clip.frames.push_back(frame);
        clip.images.push_back(reader.read(frame));
    });
    return clip;
}

Clip soundClip() {
    static const Clip clip = load("moving");
    return clip;
}

/// The first frame over and over, while the declared jitter goes on.
Clip frozenClip() {
    Clip clip = soundClip();
    clip.scaleVelocity(Vec2(0));
    for (size_t i = 1; i < clip.frames.size(); ++i) {
        clip.frames[i].view = clip.frames[0].view;
        clip.images[i] = clip.images[0];
    }
    return clip;
}

/// The demo's camera sways so gently that a frame's delay would not show. This says whether anything else is undecided.
bool isOtherwiseDecided(const Report& report) {
    return report.undecided.size() == 1 && std::string(report.undecided[0]).ends_with("a frame late");
}

/// Expects exactly these findings, and that the settings which they propose leave none.
void expectFixed(Clip clip, const std::string& names) {
    const Report report = clip.examine();
    CHECK(namesIn(report) == names);
    clip.header.conventions = report.conventions;
    CHECK(namesIn(clip.examine()).empty());
}

}  // namespace

TEST_CASE("a sound capture passes in full") {
    Clip clip = soundClip();
    SECTION("as it is") {}
    SECTION("without velocity") { clip.dropVelocity(); }
    SECTION("with a cut") { clip.frames[5].cut = true; }
    SECTION("with NaN and infinity in every input") {
        for (capture::Image& image : clip.images) {
            for (size_t i = 0; i + 300 < image.depth.size(); i += 997) {
                const float bad =
                    i % 2 == 0 ? std::numeric_limits<float>::quiet_NaN() : std::numeric_limits<float>::infinity();
                image.color[i].y = image.depth[i + 100] = image.velocity[i + 200].x = bad;
            }
        }
    }
    const Report report = clip.examine();
    CHECK(namesIn(report).empty());
    CHECK(isOtherwiseDecided(report));
    CHECK(report.conventions == clip.header.conventions);
}

TEST_CASE("no other way of drawing the scene raises an alarm") {
    const std::string name = GENERATE("still", "object", "foveated", "resizing");
    const Report report = load(name).examine();
    INFO(name);
    CHECK(namesIn(report).empty());
    const bool cameraMoves = name != "still" && name != "object";
    CHECK(isOtherwiseDecided(report) == cameraMoves);
}

TEST_CASE("a moving object alone gives away the direction of velocity") {
    Clip clip = load("object");
    clip.scaleVelocity(Vec2(-1));
    expectFixed(clip, "velocityDirection");
}

TEST_CASE("velocity of the wrong sign or units is named") {
    Clip clip = soundClip();
    const Vec2 size = clip.size();
    const std::pair<Vec2, const char*> faults[] = {{{-1, 1}, "velocityXFlipped"},
                                                   {{1, -1}, "velocityYFlipped"},
                                                   {{-1, -1}, "velocityDirection"},
                                                   {1.0F / size, "velocityUnits"},
                                                   {2.0F / size, "velocityUnits"},
                                                   {Vec2(2, -2) / size, "velocityUnits velocityYFlipped"},
                                                   {-1.0F / size, "velocityUnits velocityDirection"}};
    for (const auto& [factor, names] : faults) {
        clip = soundClip();
        clip.scaleVelocity(factor);
        expectFixed(clip, names);
    }
    clip = soundClip();
    clip.header.conventions.velocityUnits = VelocityUnits::uv;
    expectFixed(clip, "velocityUnits");
}

TEST_CASE("velocity that no setting fixes is still reported") {
    Clip clip = soundClip();
    SECTION("at three times the size") {
        clip.scaleVelocity(Vec2(3));
        const Report report = clip.examine();
        REQUIRE(namesIn(report) == "velocityUnits");
        CHECK_THAT(report.findings[0].message, ContainsSubstring("at 3 times"));
    }
    SECTION("at twice the size, as it would be over two frames of this steady motion") {
        clip.scaleVelocity(Vec2(2));
        const Report report = clip.examine();
        REQUIRE(namesIn(report) == "ambiguous(velocityUnits previousMatrixStale)");
        CHECK_THAT(report.findings[0].message, ContainsSubstring("at 2 times"));
    }
    SECTION("with its channels swapped") {
        clip.editVelocity([](Vec2 velocity, float, size_t) { return Vec2(velocity.y, velocity.x); });
        CHECK(namesIn(clip.examine()) == "velocityMismatch");
    }
}

TEST_CASE("still things with a velocity before a still camera put no convention in doubt") {
    Clip clip = frozenClip();
    clip.scaleJitter(Vec2(0));
    for (capture::Image& image : clip.images)
        std::ranges::fill(std::span(image.velocity).last(image.velocity.size() / 4), Vec2(2, 1));
    for (const Finding& finding : clip.examine().findings) {
        REQUIRE(finding.mistake == Mistake::objectVelocityWrong);
        CHECK(finding.region.value().origin.y >= clip.header.size.height * 3 / 4);
    }
}

TEST_CASE("jitter in the velocity is named") {
    Clip clip = soundClip();
    SECTION("of both frames") {
        clip.leakJitter(1, -1);
        expectFixed(clip, "jitterInVelocity");
    }
    SECTION("of one frame, or cancelled with the wrong sign") {
        const Vec2 leak = GENERATE(Vec2(0, -1), Vec2(-1, 1));
        clip.leakJitter(leak.x, leak.y);
        CHECK(namesIn(clip.examine()) == "jitterInVelocity");
    }
    SECTION("declared but absent") {
        clip.header.conventions.velocityJitter = VelocityJitter::included;
        expectFixed(clip, "jitterNotInVelocity");
    }
}

TEST_CASE("a wrong jitter is named with or without velocity") {
    const std::pair<Vec2, const char*> faults[] = {
        {{-1, 1}, "jitterXFlipped"}, {{1, -1}, "jitterYFlipped"},   {{-1, -1}, "jitterFlipped"},
        {{2, 2}, "jitterUnits"},     {{0.5F, 0.5F}, "jitterUnits"}, {2.0F / soundClip().size(), "jitterUnits"}};
    for (const auto& [factor, names] : faults) {
        Clip clip = soundClip();
        clip.scaleJitter(factor);
        CHECK(namesIn(clip.examine()) == names);
        clip.dropVelocity();
        CHECK(namesIn(clip.examine()) == names);
    }
    CHECK(namesIn(frozenClip().examine()) == "jitterNotApplied");
}

TEST_CASE("two frames are too few to accuse the jitter") {
    Clip clip = frozenClip();
    clip.frames.resize(2);
    const Report report = clip.examine();
    CHECK(namesIn(report).empty());
    REQUIRE_FALSE(report.undecided.empty());
    CHECK_THAT(report.undecided.back(), ContainsSubstring("too few consecutive frames"));
}

TEST_CASE("a wrong camera is named with or without velocity") {
    Clip clip = soundClip();
    if (GENERATE(false, true)) clip.dropVelocity();
    Conventions& conventions = clip.header.conventions;
    SECTION("the declared depth direction") {
        conventions.depthDirection = detail::other(conventions.depthDirection);
        expectFixed(clip, "depthDirection");
    }
    SECTION("the depth in the image") {
        for (capture::Image& image : clip.images)
            for (float& depth : image.depth) depth = 1 - depth;
        CHECK(namesIn(clip.examine()) == "depthDirection");
    }
    SECTION("the depth range") {
        conventions.depthRange = detail::other(conventions.depthRange);
        expectFixed(clip, "depthRange");
    }
    SECTION("NDC y") {
        conventions.ndcY = detail::other(conventions.ndcY);
        expectFixed(clip, "ndcYFlipped");
    }
    SECTION("transposed matrices") {
        const int which = GENERATE(1, 2, 3);
        for (capture::Frame& frame : clip.frames) {
            if ((which & 1) != 0) frame.view = glm::transpose(frame.view.value());
            if ((which & 2) != 0) frame.projection = glm::transpose(frame.projection.value());
        }
        CHECK(namesIn(clip.examine()) == "matrixTransposed");
    }
    SECTION("the camera's pose as the view") {
        for (capture::Frame& frame : clip.frames) frame.view = glm::inverse(frame.view.value());
        CHECK(namesIn(clip.examine()) == "viewInverted");
    }
}

TEST_CASE("texels without velocity are named") {
    Clip clip = soundClip();
    SECTION("the sky") {
        clip.setSkyVelocity(0);
        expectFixed(clip, "skyVelocityMissing");
    }
    SECTION("a sentinel") {
        clip.setSkyVelocity(-9999);
        expectFixed(clip, "undeclaredSentinel");
    }
    SECTION("all of them") {
        clip.scaleVelocity(Vec2(0));
        expectFixed(clip, "cameraMotionMissing");
    }
    SECTION("none, although declared") {
        clip.header.conventions.velocityCoverage = VelocityCoverage::objectMotion;
        expectFixed(clip, "cameraMotionInVelocity");
        clip.leakJitter(1, -1);
        expectFixed(clip, "cameraMotionInVelocity jitterInVelocity");
    }
}

TEST_CASE("images that are too small for their frame are refused") {
    View view;
    const std::vector<float> floats(4 * 8 * 8);
    Readback readback{view.begin({.size = {8, 8}}), floats, floats, floats};
    Doctor doctor;
    CHECK(doctor.examine(readback).ok());
    readback.rowLength = GENERATE(7U, 9U);
    CHECK(doctor.examine(readback).diagnostic == Diagnostic::sizeMismatch);
}

TEST_CASE("taakit-replay --check prints the verdict and exits by it") {
    Clip clip = soundClip();
    SECTION("sound") {
        const Outcome outcome = clip.check();
        CHECK(outcome.exitCode == 0);
        CHECK(outcome.output ==
              "undecided: the camera's speed changes too little to tell whether it is a frame late\n"
              "No mistake found in what could be checked.\n");
    }
    SECTION("with an object that lacks velocity") {
        clip = load("object");
        clip.scaleVelocity(Vec2(0));
        const Scratch scratch;
        const Outcome outcome = clip.check({"--picture", scratch / "marks.png"});
        CHECK(outcome.exitCode == 1);
        CHECK_THAT(outcome.output,
                   ContainsSubstring("objectVelocityMissing: in 00") && ContainsSubstring("% of the frame"));
        CHECK(readFile(scratch / "marks.png").starts_with("\x89PNG"));
    }
    SECTION("mistaken") {
        clip.scaleVelocity({1, -1});
        const Outcome outcome = clip.check();
        CHECK(outcome.exitCode == 1);
        CHECK(outcome.output ==
              "velocityYFlipped: velocity y is flipped: set conventions.velocityY = VelocityY::flipped\n"
              "In capture.json, set \"velocity_y\": \"flipped\".\n");
    }
    SECTION("with jitter in the projection") {
        for (capture::Frame& frame : clip.frames)
            frame.projection =
                jitteredProjection(frame.projection.value(), frame.jitter, clip.size(), clip.header.conventions.ndcY);
        const Outcome outcome = clip.check();
        CHECK(outcome.exitCode == 1);
        CHECK_THAT(outcome.output, ContainsSubstring("projectionAlreadyJittered"));
    }
    SECTION("too still to tell") {
        clip = frozenClip();
        clip.scaleJitter(Vec2(0));
        const Outcome outcome = clip.check();
        CHECK(outcome.exitCode == 0);
        CHECK_THAT(outcome.output, ContainsSubstring("too little motion") && ContainsSubstring("too little jitter"));
    }
}
