// The resolver's core and the choice of pipelines, without a GPU.
#include <algorithm>

#include "images.hpp"
#include "null_backend.hpp"
#include "support/headset_maps.hpp"

namespace {

constexpr Size large{2048, 2048};

FrameImages<Image<int>> imagesOf(std::uint32_t samples) {
    return {.color = {1, large},
            .depth = {2, large, {}, samples},
            .velocity = {3, large, {}, samples},
            .reactive = {4, large},
            .output = {5, large}};
}

std::vector<std::string> labelsOf(const Settings& settings, const FrameDescription<>& frames) {
    std::vector<std::string> labels;
    const auto [keys, status] = pipelineKeys(settings, frames);
    for (const PipelineKey& key : keys) labels.emplace_back(labelOf(key));
    std::ranges::sort(labels);
    return labels;
}

}  // namespace

TEST_CASE("An engine is not made to compile pipelines that it cannot use", "[resolver]") {
    using Labels = std::vector<std::string>;
    CHECK(labelsOf({}, {}) == Labels{"taakit copy", "taakit resolve", "taakit resolve"});
    CHECK(labelsOf({}, {.velocity = false}) == Labels{"taakit copy", "taakit resolve"});
    CHECK(labelsOf({}, {.velocity = false, .samples = 4}) == Labels{"taakit copy", "taakit resolve", "taakit resolve"});
    CHECK(labelsOf({.stage = Stage::fragment}, {.outputFormat = 37, .velocity = false, .samples = 4}) ==
          Labels{"taakit copy", "taakit nearest sample", "taakit resolve"});
    CHECK(labelsOf({.sharpness = 1}, {.velocity = false}) == Labels{"taakit copy", "taakit resolve", "taakit sharpen"});
    CHECK(labelsOf({.enabled = false}, {.reactive = true, .upscaled = true}) == Labels{"taakit copy"});
}

TEST_CASE("Whatever the described frames do, each pass has one of the listed keys", "[resolver]") {
    Random random(GENERATE(range(0U, 100U)));
    const bool fragment = random.oneIn(2);
    Settings settings{.conventions = {.velocityCoverage = static_cast<VelocityCoverage>(random.below(4))},
                      .preset = static_cast<Preset>(random.below(2)),
                      .stage = fragment ? Stage::fragment : Stage::compute,
                      .colorRange = static_cast<ColorRange>(random.below(2)),
                      .sharpness = static_cast<float>(random.below(2)),
                      .debugView = random.oneIn(5) ? DebugView::motion : DebugView::none,
                      .opaque = random.oneIn(2)};
    const FrameDescription<> frames{.outputFormat = 37U,
                                    .outputDepthFormat = fragment && random.oneIn(2) ? 126U : 0U,
                                    .velocity = random.oneIn(2),
                                    .reactive = random.oneIn(2),
                                    .samples = random.oneIn(2) ? 2U << random.below(4) : 1U,
                                    .upscaled = random.oneIn(2),
                                    .rateMap = random.oneIn(2)};
    const std::vector<PipelineKey> keys = pipelineKeys(settings, frames).value;

    Engine engine;
    Planner<int> planner(engine.callbacks());
    View view;
    const RateMap map = headset::mapOf(0);
    const auto mostly = [&](bool described) { return described && !random.oneIn(4); };
    for (int step = 0; step < 100; ++step) {
        settings.enabled = !random.oneIn(20);
        view.setSettings(settings);
        FrameInput input{
            .size = {64, 64}, .outputSize = {64, 64}, .cut = random.oneIn(10), .readOnly = random.oneIn(5)};
        if (mostly(frames.upscaled)) input.size = {40, 40};
        if (mostly(frames.rateMap) && step % 20 < 12) input = {.rateMap = map, .readOnly = input.readOnly};
        input.samples = mostly(true) ? frames.samples : std::max(frames.samples >> random.below(5), 1U);
        auto images = imagesOf(input.samples);
        if (!mostly(frames.velocity)) images.velocity = {};
        if (!mostly(frames.reactive)) images.reactive = {};
        images.output = {5, large, {random.oneIn(8) ? 2U : 0U, 0}, 1, frames.outputFormat};
        if (mostly(frames.outputDepthFormat != 0))
            images.outputDepth = {6, large, images.output.origin, 1, frames.outputDepthFormat};
        const Frame frame = view.begin(input);
        if (random.oneIn(8)) continue;
        const auto [passes, status] = planner.plan(frame, images);
        REQUIRE_FALSE(status.failed());
        for (const Pass<int>& pass : passes) {
            REQUIRE(std::ranges::count(keys, static_cast<const PipelineKey&>(pass)) == 1);
            for (const Slot slot : attachmentSlots) {
                const auto format = attachmentFormat(pass, slot, [](Format owned) { return std::uint32_t(owned); });
                if (fragment) REQUIRE((format != 0) == pass[slot].has_value());
                if (pass[slot] && pass[slot]->owned)
                    REQUIRE(engine.alive.at(pass[slot]->handle).format == Format(format));
            }
        }
    }
}

TEST_CASE("With three frames in flight, a resolver allocates nothing and uploads only new rate maps", "[resolver]") {
    NullDevice device;
    const std::array maps{headset::mapOf(0), headset::mapOf(1)};
    {
        BasicResolver<NullBackend> resolver(&device);
        View view({.sharpness = 0.5F});
        REQUIRE(resolver.prepare(view.settings(), {.reactive = true, .samples = 4, .rateMap = true}).ok());
        std::array<FrameId, 3> inFlight;
        int failures = 0;
        const auto draw = [&](std::size_t frames) {
            for (std::size_t i = 0; i < frames; ++i) {
                resolver.finished(inFlight[i % 3]);
                const Frame frame = view.begin({.rateMap = maps.at(i / 5 % 2), .samples = 4, .cut = i == 7});
                failures += resolver.record(true, frame, imagesOf(4)).ok() ? 0 : 1;
                inFlight[i % 3] = frame.id;
            }
        };
        draw(3);
        CHECK(allocationsOf([&] { draw(30); }) == 0);
        CHECK(failures == 0);
        CHECK(device.passes == 2 * 33);
        CHECK(device.uploads == 2);
    }
    CHECK(device.images == 0);
    CHECK(device.pipelines == 0);
}
