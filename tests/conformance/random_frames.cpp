// An engine that changes everything that it may, at random, while earlier frames are in flight.
#include <deque>
#include <list>

#include "suite.hpp"
#include "support/random.hpp"

namespace {

struct Choices {
    Settings settings;
    taakit::Size size{24, 20};
    bool upscaled = false;
    std::optional<std::size_t> gaze;
    std::uint32_t samples = 1;
    float exposure = 1;
    ImageChoices images;
    bool cut = false;
    bool readOnly = false;
    bool newView = false;
};

void changeSettings(Settings& settings, Random& random) {
    if (random.oneIn(5)) settings.enabled = !random.oneIn(3);
    if (random.oneIn(5)) settings.preset = static_cast<Preset>(random.below(2));
    if (random.oneIn(7)) settings.stage = static_cast<Stage>(random.below(2));
    if (random.oneIn(20)) settings.colorRange = static_cast<ColorRange>(random.below(2));
    if (random.oneIn(20)) settings.debugView = static_cast<DebugView>(random.oneIn(2) ? 0 : random.below(4));
    if (random.oneIn(16)) settings.opaque = !settings.opaque;
    if (random.oneIn(8)) settings.sharpness = random.oneIn(2) ? 0 : random.between(0, 1);
    if (random.oneIn(5)) settings.historyLength = random.between(1, 128);
    if (random.oneIn(5)) settings.clipWidth = random.between(0.25F, 4);
    if (random.oneIn(5))
        settings.jitter = {static_cast<JitterPattern>(random.below(3)), random.between(0, 2), random.below(20),
                           random.below(100)};
    if (random.oneIn(15)) {
        settings.conventions = {.depthDirection = static_cast<DepthDirection>(random.below(2)),
                                .depthRange = static_cast<DepthRange>(random.below(2)),
                                .ndcY = static_cast<NdcY>(random.below(2)),
                                .velocityUnits = static_cast<VelocityUnits>(random.below(3)),
                                .velocityDirection = static_cast<VelocityDirection>(random.below(2)),
                                .velocityY = static_cast<VelocityY>(random.below(2)),
                                .velocityCoverage = static_cast<VelocityCoverage>(random.below(4))};
        if (settings.conventions.velocityCoverage != VelocityCoverage::objectMotion)
            settings.conventions.velocityJitter = static_cast<VelocityJitter>(random.below(2));
    }
}

void change(Choices& choices, Random& random) {
    changeSettings(choices.settings, random);
    if (random.oneIn(4)) choices.size = {1 + random.below(40), 1 + random.below(40)};
    if (random.oneIn(12)) choices.upscaled = random.oneIn(2);
    if (random.oneIn(choices.gaze ? 3 : 15))
        choices.gaze = random.oneIn(3) ? std::nullopt : std::optional<std::size_t>(random.below(4));
    if (random.oneIn(8)) choices.samples = random.oneIn(2) ? 1 : 4;
    if (random.oneIn(8)) choices.exposure = random.between(0.5F, 2);
    ImageChoices& images = choices.images;
    if (random.oneIn(12)) images.velocity = random.oneIn(2);
    if (random.oneIn(12)) images.reactive = random.oneIn(2);
    if (random.oneIn(8)) images.outputDepth = random.oneIn(2);
    if (random.oneIn(8)) images.origin = {random.below(3), random.below(3)};
    if (random.oneIn(12)) images.byteOutput = !random.oneIn(2);
    choices.cut = random.oneIn(15);
    choices.readOnly = random.oneIn(8);
    choices.newView = random.oneIn(40);
}

void shoot(std::list<Shot>& shots, View& view, const Choices& choices, float time) {
    if (choices.newView) view = View();
    view.setSettings(choices.settings);
    FrameInput input{.projection = projectionOf(choices.settings.conventions),
                     .samples = choices.samples,
                     .exposure = choices.exposure,
                     .cut = choices.cut,
                     .readOnly = choices.readOnly};
    if (choices.gaze) {
        input.rateMap = gazeAt(*choices.gaze, 1, Vec2(choices.size.width % 2 == 0 ? 0.25F : 0.125F));
    } else {
        input.size = choices.size;
        if (choices.upscaled) input.outputSize = {choices.size.width * 3 / 2, choices.size.height * 2};
    }
    ImageChoices images = choices.images;
    if (choices.settings.stage == Stage::compute) {
        images.outputDepth = false;
        images.byteOutput = false;
    }
    shots.emplace_back(view, input, traffic, time, images);
}

/// Some frames in one command buffer, so that a validation layer sees the hazards between them.
struct Batch {
    std::list<Shot> shots;
    Commands commands;
};

/// Each frame's output. A command buffer is submitted only when `mostWaiting` later ones have been recorded, or fewer
/// at random, and the engine's images are destroyed as soon as it has finished.
std::vector<Picture> play(Guest& guest, const std::vector<Choices>& script, Random random, std::uint32_t mostWaiting) {
    std::vector<Picture> outputs;
    std::deque<Batch> waiting;
    View view;
    for (std::size_t next = 0; next < script.size();) {
        Batch& batch = waiting.emplace_back();
        for (std::uint32_t left = 1 + random.below(mostWaiting + 1); left > 0 && next < script.size(); --left, ++next) {
            CAPTURE(next);
            shoot(batch.shots, view, script[next], static_cast<float>(next));
            REQUIRE(record(guest, batch.commands, batch.shots.back()) == "none");
        }
        const std::size_t kept = next < script.size() ? random.below(mostWaiting + 1) : 0;
        for (; waiting.size() > kept; waiting.pop_front()) {
            waiting.front().commands.submit();
            for (Shot& shot : waiting.front().shots) {
                guest.resolver->finished(shot.frame.id);
                outputs.push_back(shot.read());
            }
        }
    }
    return outputs;
}

void checkRandomFrames(std::uint32_t seed) {
    CAPTURE(seed);
    Random random(seed);
    std::vector<Choices> script(1);
    while (script.size() < 100) change(script.emplace_back(Choices(script.back())), random);

    Guest guest;
    const std::vector<Picture> overlapped = play(guest, script, random, 3);
    // Anything that is read before it is written, or after it is reused, now differs.
    guest.changeFreshMemory();
    const std::vector<Picture> oneByOne = play(guest, script, random, 0);
    for (std::size_t frame = 0; frame < script.size(); ++frame) {
        CAPTURE(frame);
        CHECK(maxDifference(overlapped[frame], oneByOne[frame]) == 0);
        if (script[frame].settings.debugView != DebugView::none) continue;
        CHECK(lowest(oneByOne[frame]).g > 0.02F);  // Neither black, nor the magenta that the output starts as.
        CHECK(highest(oneByOne[frame]).g < 1.01F);
    }
    guest.resolver->finished({});
    CHECK(guest.liveAllocations() == 0);
}

}  // namespace

TEST_CASE("A pass that binds fewer images may follow one whose images are gone", "[conformance]") {
    const Settings next =
        GENERATE(Settings{.enabled = false}, Settings{.preset = Preset::fast}, Settings{.stage = Stage::fragment});
    Guest guest;
    View view;
    for (std::uint32_t frame = 0; frame < 6; ++frame) {
        if (frame == 2) view.setSettings(next);
        Shot shot(view, sized({16 + frame / 3, 16}), flatGrey);
        REQUIRE(shot.resolve(*guest.resolver) == "none");
        CHECK(maxDifference(shot.read(), Picture(shot.frame.size, grey(0.5F))) < 0.002F);
    }
}

TEST_CASE("Any setting, size or optional image may change while frames are in flight", "[conformance][random]") {
    checkRandomFrames(1);
}

TEST_CASE("Likewise, for more seeds", "[.slow]") { checkRandomFrames(GENERATE(range(2U, 8U))); }
