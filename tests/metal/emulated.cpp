// What only the emulator can stage or see: a headset's maps, refusals, coarse filtering, and the inside of the
// resolver's textures.
#include "support/headset_maps.hpp"
#include "twin.hpp"

TEST_CASE("The shaders are compiled in the language version and math mode that they are tested in", "[metal]") {
    FOR_BOTH_STAGES;
    const Audit audit;
    const std::size_t before = emulator::librariesWithDefaults;
    Twin twin({.size = {8, 8}});
    CHECK(twin.resolve(View({.stage = stage}).begin({{8, 8}}), twin.images) == "none");
    CHECK(emulator::librariesWithDefaults == before);
}

TEST_CASE("Pipelines that share a source compile it once", "[metal]") {
    const Audit audit;
    Twin twin({.size = {8, 8}});
    emulator::sourceCompiles = 0;
    const metal::FrameDescription frames{.outputFormat = MTL::PixelFormatRGBA16Float, .reactive = true};
    REQUIRE(twin.resolver.prepare({.stage = Stage::fragment}, frames).ok());
    CHECK(emulator::sourceCompiles == 3);  // The resolve, the copy and the vertex shader, for five pipelines.
}

TEST_CASE("Under fast-math, NaN and infinity in the history do not persist", "[metal]") {
    FOR_BOTH_PRESETS;
    FOR_BOTH_STAGES;
    const float poison = GENERATE(NAN, -NAN, INFINITY, -INFINITY);
    CAPTURE(poison);
    const harness::Setup setup{.settings = {.preset = preset, .stage = stage}, .size = {24, 16}};
    const Audit audit;
    Rig rig(setup);
    Twin twin(setup);
    for (int frame = 0; frame < 3; ++frame) {
        rig.begin(chart);
        if (frame == 2) emulator::overwriteHalves(poison);
        twin.follow(rig);
    }
    checkSame(twin.read(twin.images.output), withoutHistory(setup, rig));
}

TEST_CASE("A destroyed view's textures are released, though its frames are kept", "[metal]") {
    const Audit audit;
    Twin twin({.size = {8, 8}});
    const std::size_t engines = emulator::living("texture").size();
    const Frame frame = View().begin({{8, 8}});
    REQUIRE(twin.resolve(frame, twin.images) == "none");
    CHECK(emulator::living("texture").size() == engines);
}

// This is what the Vulkan adapter's `coarseFiltering` warns of. Only the emulator can be given a precision.
TEST_CASE("Eight bits of sub-texel precision are enough, and four smear a slow drift", "[metal]") {
    FOR_BOTH_PRESETS;
    const Scene drift = panned(chart, {0.03F, 0.018F});
    const auto decibelsWith = [&](int bits) {
        const harness::Setup setup{.settings = {.preset = preset}, .size = {64, 48}};
        const Audit audit;
        Rig rig(setup);
        Twin twin(setup);
        emulator::subTexelBits = bits;
        for (int frame = 0; frame < 64; ++frame) {
            rig.begin(drift);
            twin.follow(rig);
        }
        return -20 * std::log10(errorOf(twin.read(twin.images.output), rig.truth(drift)));
    };
    const float exact = decibelsWith(0);
    CHECK(decibelsWith(8) > exact - 0.1F);
    CHECK(exact - decibelsWith(4) == Approx(preset == Preset::quality ? 4.5 : 8.5).margin(1.5));
}

TEST_CASE("A driver's rate map is decoded by layer, and an unchanged one is neither rebuilt nor uploaded", "[metal]") {
    const Audit audit;
    const auto driver = emulator::makeRateMap({headset::mapOf(0), headset::mapOf(1)});
    for (std::uint32_t layer = 0; layer < 2; ++layer) {
        const RateMap map = metal::decode(driver.get(), layer).value;
        CHECK(map.physicalSize() == taakit::Size{1888, 1824});
        CHECK(map.toPhysical({2032.5F, 0}).x == Approx(layer == 0 ? 431.556 : 1362.222).margin(0.01));
        CHECK(metal::decode(driver.get(), layer, map).value.table().data() == map.table().data());
    }
    CHECK(metal::decode(driver.get(), 2).status.diagnostic == Diagnostic::sizeMismatch);
    CHECK(metal::decode(nullptr).status.ok());

    Twin twin({.size = {42, 42}});
    View view;
    CHECK(twin.resolve(view.begin({.rateMap = gazeAt(1, 1)}), twin.images) == "none");
    emulator::refusedMessages = "newBuffer";
    CHECK(twin.resolve(view.begin({.rateMap = gazeAt(1, 1)}), twin.images) == "none");
    CHECK(twin.resolve(view.begin({.rateMap = gazeAt(2, 1)}), twin.images) == "allocationFailed");
}

TEST_CASE("A device's refusal is reported with its reason, and the next frame resolves", "[metal]") {
    const auto [message, stage, diagnostic] = GENERATE(
        table<std::string, Stage, std::string>({{"newLibrary", Stage::compute, "deviceFailure"},
                                                {"newRenderPipeline", Stage::fragment, "deviceFailure"},
                                                {"newTextureWith", Stage::compute, "allocationFailed"},
                                                {"newTextureView", Stage::compute, "allocationFailed"},
                                                {"renderCommandEncoder", Stage::fragment, "allocationFailed"}}));
    INFO(message);
    const harness::Setup setup{.settings = {.stage = stage}, .size = {16, 16}, .layers = 2};
    const Audit audit;
    Rig rig(setup);
    Twin twin(setup);
    rig.begin(chart);
    emulator::refusedMessages = message;
    CHECK(twin.resolve(rig.frame, twin.images) == diagnostic);
    if (diagnostic == "deviceFailure") CHECK_THAT(twin.resolver.compilerLog(), ContainsSubstring(message));
    emulator::refusedMessages = {};
    rig.draw(chart);
    checkSame(twin.follow(rig), rig.wholeOutput());
}
