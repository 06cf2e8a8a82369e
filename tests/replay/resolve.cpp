// taakit-replay from files to files, under the validation layer, against a scene whose coverage is known.

#include <cmath>
#include <fstream>
#include <functional>

#include "capture/sequence_writer.hpp"
#include "run_replay.hpp"
#include "support/catch.hpp"

namespace fs = std::filesystem;
using taakit::Size;
using taakit::Vec2;

namespace {

constexpr Size full{48, 32};
constexpr int frameCount = 24;
const char* const lastImage = "0023.exr";

/// A disc on transparent black, centred on the last frame. Positions are in pixels of the full size.
bool inDisc(Vec2 at, int frame, float speed) {
    return std::hypot(at.x - 24 - speed * float(frame - frameCount + 1), at.y - 16) < 11.3F;
}

/// The capture of that disc, which a test alters through the fields before it calls `resolve`.
struct Disc {
    capture::Header header{.size = full};
    float speed = 0;
    std::function<void(int index, capture::Frame&)> editFrame = [](int, capture::Frame&) {};
    std::function<void(int index, capture::Image&)> editImage = [](int, capture::Image&) {};

    static Vec2 toFull(const capture::Frame& frame, Size size, Vec2 texel, Vec2 jitter) {
        const Vec2 whole = taakit::detail::toVec2(full);
        if (frame.rateMap.empty()) return (texel - jitter) * whole / taakit::detail::toVec2(size);
        return (frame.rateMap.toScreen(texel) - jitter) * whole / frame.rateMap.screenSize();
    }

    [[nodiscard]] capture::Frame frameAt(int index) const {
        capture::Frame frame{.jitter = taakit::jitterOffset({}, uint64_t(index))};
        editFrame(index, frame);
        return frame;
    }

    [[nodiscard]] capture::Image draw(int index) const {
        const capture::Frame frame = frameAt(index);
        capture::Image image{.size = header.size};
        for (uint32_t i = 0; i < header.size.width * header.size.height; ++i) {
            const Vec2 texel = Vec2(i % header.size.width, i / header.size.width) + 0.5F;
            const Vec2 at = toFull(frame, frame.size.empty() ? header.size : frame.size, texel, frame.jitter);
            const float covered = inDisc(at, index, speed) ? 1 : 0;
            image.color.push_back(capture::Rgba(0.5F, 0.25F, 0.125F, 1) * covered *
                                  capture::Rgba(Vec2(frame.preExposure), frame.preExposure, 1));
            image.depth.push_back(0.5F * covered);
            image.velocity.emplace_back(-speed * covered, 0);
        }
        editImage(index, image);
        return image;
    }

    void write(const fs::path& folder) const {
        capture::SequenceWriter writer(folder, header);
        for (int i = 0; i < frameCount; ++i) writer.add(frameAt(i), draw(i));
        writer.finish();
    }

    /// The last resolved frame.
    [[nodiscard]] capture::Image resolve(std::vector<std::string> options = {}) const {
        const Scratch scratch;
        write(scratch / "in");
        options.insert(options.end(), {scratch / "in", scratch / "out", "--validate"});
        const Outcome outcome = runReplay(options);
        INFO(outcome.errors);
        REQUIRE(outcome.exitCode == 0);
        CHECK_THAT(outcome.errors, ContainsSubstring("24/24 frames"));
        CHECK(std::distance(fs::directory_iterator(scratch / "out"), {}) == frameCount);
        return capture::readImage(scratch / "out" / lastImage);
    }

    /// The summed squared error of alpha against the true coverage.
    [[nodiscard]] float errorOf(const capture::Image& image) const {
        const capture::Frame frame = frameAt(frameCount - 1);
        float error = 0;
        for (uint32_t i = 0; i < image.color.size(); ++i) {
            float coverage = 0;
            for (int sample = 0; sample < 64; ++sample) {
                const Vec2 texel =
                    Vec2(i % image.size.width, i / image.size.width) + (Vec2(sample % 8, sample / 8) + 0.5F) / 8.0F;
                coverage += inDisc(toFull(frame, image.size, texel, Vec2(0)), frameCount - 1, speed) ? 1.0F / 64 : 0;
            }
            error += (image.color[i].w - coverage) * (image.color[i].w - coverage);
        }
        return error;
    }
};

/// The error of one centred sample a pixel, at the full size.
float aliasedError() {
    const Disc still{.editFrame = [](int, capture::Frame& frame) { frame.jitter = Vec2(0); }};
    return still.errorOf(still.draw(frameCount - 1));
}

float largestDifference(const capture::Image& a, const capture::Image& b, float scale = 1) {
    float largest = 0;
    for (size_t i = 0; i < a.color.size(); ++i)
        largest = std::max(largest, std::abs(a.color[i].x - b.color[i].x * scale));
    return largest;
}

}  // namespace

TEST_CASE("each preset and stage anti-aliases colour and alpha") {
    const std::string preset = GENERATE("quality", "fast");
    const std::string stage = GENERATE("compute", "fragment");
    const Disc disc{.header = {.size = full, .toneMapped = true}, .speed = 0.3F};
    const capture::Image image = disc.resolve({"--preset", preset, "--stage", stage});
    CHECK(disc.errorOf(image) < aliasedError() / 2);
    for (const capture::Rgba& texel : image.color) REQUIRE_THAT(texel.x, WithinAbs(texel.w / 2, 0.02));
}

TEST_CASE("the capture's conventions are honoured") {
    Disc disc{.speed = 1.5F};
    const capture::Image plain = disc.resolve();
    CHECK(largestDifference(plain, disc.resolve({"--ignore-velocity"})) > 0.05F);

    disc.header.conventions.depthDirection = taakit::DepthDirection::standard;
    disc.header.conventions.velocityUnits = taakit::VelocityUnits::uv;
    disc.header.conventions.velocityDirection = taakit::VelocityDirection::toCurrent;
    disc.editImage = [](int, capture::Image& image) {
        for (float& depth : image.depth) depth = 1 - depth;
        for (Vec2& velocity : image.velocity) velocity /= -taakit::detail::toVec2(full);
    };
    CHECK(largestDifference(plain, disc.resolve()) < 0.01F);
}

TEST_CASE("a capture needs no velocity") {
    const Disc disc{.editImage = [](int, capture::Image& image) { image.velocity.clear(); }};
    CHECK(disc.errorOf(disc.resolve()) < aliasedError() / 2);
}

TEST_CASE("a cut and a reactive channel both drop the history") {
    const Disc cut{.editFrame = [](int index, capture::Frame& frame) { frame.cut = index == frameCount - 1; }};
    const Disc reactive{.editImage = [](int, capture::Image& image) { image.reactive.assign(image.depth.size(), 1); }};
    const capture::Image fresh = cut.resolve();
    CHECK(largestDifference(fresh, reactive.resolve()) < 0.01F);
    CHECK(largestDifference(fresh, Disc{}.resolve()) > 0.05F);
}

TEST_CASE("a jump in pre-exposure keeps the history") {
    const Disc jumping{
        .editFrame = [](int index, capture::Frame& frame) { frame.preExposure = index < frameCount - 1 ? 1 : 16; }};
    CHECK(largestDifference(Disc{}.resolve(), jumping.resolve(), 1.0F / 16) < 0.005F);
}

TEST_CASE("smaller frames are resolved at the output's size") {
    Disc disc;
    SECTION("upscaled") { disc.header = {.size = {32, 24}, .output = full}; }
    SECTION("changing every frame") {
        disc.editFrame = [](int index, capture::Frame& frame) { frame.size = index % 2 == 0 ? full : Size{34, 22}; };
    }
    const capture::Image image = disc.resolve();
    REQUIRE(image.size == full);
    CHECK(disc.errorOf(image) < aliasedError() * 0.75F);
}

TEST_CASE("a foveated capture is resolved in physical texels") {
    const std::array rates{0.5F, 1.0F, 0.5F, 1.0F};
    const taakit::RateMap map = taakit::RateMap::fromZoneRates(full, rates, rates).value;
    // The texture is larger than the map's 36x24.
    const Disc disc{.header = {.size = {40, 26}}, .editFrame = [&](int index, capture::Frame& frame) {
                        frame.rateMap = map;
                        frame.jitter =
                            taakit::jitterOffset({}, uint64_t(index), {.coarsestTexel = map.coarsestTexel()});
                    }};
    const capture::Image image = disc.resolve();
    REQUIRE(image.size == disc.header.size);
    CHECK(disc.errorOf(image) < aliasedError() / 2);
}

TEST_CASE("the switches reach the resolve") {
    const Disc disc{.speed = 0.3F};
    const capture::Image plain = disc.resolve();
    CHECK(disc.errorOf(disc.resolve({"--history-length", "1"})) > disc.errorOf(plain));
    // Sharpening leaves edges of alpha alone.
    const Disc opaque{.speed = 0.3F, .editImage = [](int, capture::Image& image) {
                          for (capture::Rgba& color : image.color) color.w = 1;
                      }};
    CHECK(largestDifference(opaque.resolve(), opaque.resolve({"--sharpness", "1"})) > 0.005F);
    CHECK(disc.resolve({"--debug-view", "motion"}).color[16 * full.width + 24].z == Approx(0.3 / 8).margin(0.002));
}

TEST_CASE("memory does not grow with the number of frames") {
    const Scratch scratch;
    Disc{.header = {.size = {4, 4}}}.write(scratch / "in");
    const auto peakFor = [&](int frames) {
        const std::string identity = "[1,0,0,0,0,1,0,0,0,0,1,0,0,0,0,1]";
        std::ofstream manifest(scratch / "in" / "capture.json");
        manifest << R"({"version": 1, "width": 4, "height": 4, "depth": "reversed", "frames": [)";
        for (int i = 0; i < frames; ++i)
            manifest << (i == 0 ? "" : ",") << R"({"image": "0000.exr", "jitter": [0, 0], "view": )" << identity
                     << R"(, "projection": )" << identity << "}";
        manifest << "]}" << std::flush;
        const Outcome outcome = runReplay({scratch / "in", scratch / "out"});
        REQUIRE(outcome.exitCode == 0);
        return outcome.peakKibibytes;
    };
    peakFor(1);  // Fills the driver's shader cache; compiling takes enough memory to hide a leak.
    // Merely keeping the parsed manifest would take 1.3 KiB a frame.
    const long few = peakFor(10);
    CHECK(peakFor(2000) < few + 1536);
}
