// What only a watched device can show: its compiles, its labels, and allocations that fail.
#include "suite.hpp"

TEST_CASE("After prepare, record compiles nothing", "[conformance][prepare]") {
    const auto [name, settings, frames] = GENERATE(table<const char*, Settings, api::FrameDescription>({
        {"the defaults", {}, {}},
        {"a game", {.preset = Preset::fast, .sharpness = 0.3F}, {.reactive = true, .samples = 4, .upscaled = true}},
        {"a headset",
         {.preset = Preset::fast, .stage = Stage::fragment, .sharpness = 0.3F},
         {.outputFormat = byteColor, .outputDepthFormat = floatDepth, .rateMap = true}},
    }));
    INFO(name);
    Guest guest;
    REQUIRE(guest.resolver->prepare(settings, frames).ok());
    const std::size_t prepared = guest.compiles();
    CHECK(prepared > 0);
    CHECK(guest.liveAllocations() == 0);

    FrameInput usual = sized(frames.rateMap ? taakit::Size{} : taakit::Size{16, 12});
    if (frames.rateMap) usual.rateMap = gazeAt(1, 1);
    if (frames.upscaled) usual.outputSize = {24, 18};
    usual.samples = frames.samples;
    const ImageChoices given{.reactive = frames.reactive,
                             .outputDepth = frames.outputDepthFormat == floatDepth,
                             .byteOutput = frames.outputFormat == byteColor};
    View view(settings);
    const auto resolve = [&](const std::function<void(FrameInput&, ImageChoices&)>& change = [](auto&, auto&) {}) {
        FrameInput input = usual;
        ImageChoices images = given;
        change(input, images);
        return Shot(view, input, chart, 0, images).resolve(*guest.resolver);
    };
    CHECK(resolve([](auto& input, auto&) { input.readOnly = true; }) == "none");  // There is no history to read yet.
    CHECK(resolve() == "none");
    CHECK(resolve() == "none");
    CHECK(resolve([](auto& input, auto&) { input.cut = true; }) == "none");
    std::ignore = view.begin(usual);
    CHECK(resolve() == "frameNotResolved");
    CHECK(resolve([](auto&, auto& images) { images.velocity = images.reactive = false; }) == "none");
    CHECK(resolve([](auto& input, auto&) { input.size = input.outputSize.empty() ? input.size : input.outputSize; }) ==
          "none");
    CHECK(resolve([](auto&, auto& images) { images.origin = {2, 2}; }) == "none");
    CHECK(resolve([](auto& input, auto&) { input.readOnly = true; }) == "none");
    Settings changed = settings;
    changed.enabled = false;
    view.setSettings(changed);
    CHECK(resolve() == "none");
    REQUIRE(guest.resolver->prepare(settings, frames).ok());
    CHECK(guest.compiles() == prepared);

    changed = settings;
    changed.colorRange = ColorRange::toneMapped;
    view.setSettings(changed);
    CHECK(resolve() == "pipelineNotPrepared");
    CHECK(guest.compiles() > prepared);
    CHECK(resolve() == "none");
}

TEST_CASE("A debugger sees each pass and each of the resolver's objects by name", "[conformance]") {
    FOR_BOTH_STAGES;
    using Names = std::set<std::string>;
    Guest guest;
    View view({.stage = stage, .sharpness = 0.5F});
    FrameInput input = sized({8, 8});
    input.samples = 4;
    REQUIRE(Shot(view, input, chart).resolve(*guest.resolver) == "none");
    Names images{"taakit history", "taakit history moments", "taakit history surface"};
    Names passes{"taakit resolve", "taakit sharpen", "taakit copy"};
    if (stage == Stage::fragment) {
        images.insert({"taakit nearest depth", "taakit nearest velocity"});
        passes.insert("taakit nearest sample");
    }
    CHECK(guest.imageNames() == images);
    view.setSettings({.stage = stage, .enabled = false});
    REQUIRE(Shot(view, sized({8, 8}), chart).resolve(*guest.resolver) == "none");
    CHECK(guest.passLabels() == passes);
    CHECK(guest.pipelineNames() == passes);
}

TEST_CASE("Running out of memory at any point is reported, leaks nothing, and passes", "[conformance]") {
    Guest guest;
    FrameInput input = sized({});
    input.rateMap = gazeAt(1, 1);
    input.jitter = Vec2(0.25F, -0.5F);
    const auto twoFrames = [&](View& view) {
        Shot first(view, input, chart);
        REQUIRE(first.resolve(*guest.resolver) == "none");
        Shot second(view, input, traffic, 1);
        REQUIRE(second.resolve(*guest.resolver) == "none");
        return std::array{first.read(), second.read()};
    };
    View neverFailed;
    const std::array expected = twoFrames(neverFailed);
    std::size_t failures = 0;
    for (;; ++failures) {
        CAPTURE(failures);
        View view;
        const Shot shot(view, input, chart);
        guest.allowAllocations(failures);
        const std::string diagnostic = shot.resolve(*guest.resolver);
        guest.allowAllocations(1000000);
        if (diagnostic == "none") break;
        REQUIRE(diagnostic == "allocationFailed");
        const std::array after = twoFrames(view);
        CHECK(maxDifference(after[0], expected[0]) == 0);
        CHECK(maxDifference(after[1], expected[1]) == 0);
    }
    CHECK(failures > 6);
    guest.resolver.reset();
    CHECK(guest.liveAllocations() == 0);
}

TEST_CASE("A capture that runs out of memory ends, leaks nothing, and fails no frame", "[conformance]") {
    Guest guest;
    View view;
    REQUIRE(Shot(view, sized({8, 8}), chart).resolve(*guest.resolver) == "none");
    const std::size_t held = guest.liveAllocations();
    std::size_t failures = 0;
    for (bool failed = true; failed; ++failures) {
        CAPTURE(failures);
        const Shot shot(view, sized({8, 8}), chart);
        const Recording recording = guest.resolver->capture(view, 1);
        guest.allowAllocations(failures);
        CHECK(shot.resolve(*guest.resolver) == "none");
        guest.allowAllocations(1000000);
        REQUIRE(recording.done());
        failed = recording.frames().empty();
        CHECK(recording.status().diagnostic == (failed ? Diagnostic::allocationFailed : Diagnostic::none));
        CHECK(guest.liveAllocations() == held);
    }
    CHECK(failures > 6);
}
