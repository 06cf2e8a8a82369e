// The Metal adapter and the shipped MSL against the Vulkan adapter and the SPIR-V. A Mac runs these cases on its GPU,
// and Linux on the emulator.
#include "libraries.hpp"
#include "twin.hpp"

namespace {

Surface overPassthrough(Vec2 p, float time) {
    if (inDisc(p, {30, 20}, 7)) return {Color(0), sky};
    Surface surface = traffic(p, time);
    surface.color *= p.x < 8 ? grey(40) : grey(1);
    surface.reactive = p.y > 24 ? 0.5F : 0;
    return surface;
}

NS::SharedPtr<MTL::Library> loadLibrary(MTL::Device* device, const char* path) {
    NS::Error* error = nullptr;
    auto library = NS::TransferPtr(device->newLibrary(NS::URL::fileURLWithPath(metal::detail::text(path)), &error));
    if (!library) FAIL(error->localizedDescription()->utf8String());
    return library;
}

}  // namespace

TEST_CASE("The MSL gives the picture that the SPIR-V gives", "[metal]") {
    FOR_BOTH_PRESETS;
    FOR_BOTH_STAGES;
    auto [name, setup] = GENERATE(table<const char*, harness::Setup>({
        {"plain", {.size = {50, 37}}},
        {"foveated", {.size = {42, 42}, .rateMap = gazeAt(1, 2)}},
        {"upscaled", {.size = {33, 21}, .outputSize = {50, 37}}},
        {"reactive, in part of a slice",
         {.size = {31, 29}, .reactive = true, .margin = {9, 12}, .origin = {5, 9}, .layers = 2, .layer = 1}},
        {"opaque", {.settings = {.opaque = true}, .size = {21, 35}}},
        {"disabled", {.settings = {.enabled = false}, .size = {19, 17}}},
    }));
    INFO(name);
    setup.settings.conventions = conventions::metalReversed;
    setup.settings.preset = preset;
    setup.settings.stage = stage;
    const Audit audit;
    Rig rig(setup);
    Twin twin(setup);
    for (std::size_t frame = 0; frame < 12; ++frame) {
        if (!setup.rateMap.empty()) rig.input.rateMap = gazeAt(frame / 4, 2);
        rig.draw(overPassthrough);
        checkSame(twin.follow(rig), rig.wholeOutput());
    }
}

TEST_CASE("Sharpening and multisampled input match too", "[metal]") {
    const auto [preset, stage] =
        GENERATE(table<Preset, Stage>({{Preset::quality, Stage::compute}, {Preset::fast, Stage::fragment}}));
#ifdef __APPLE__
    const std::uint32_t samples = GENERATE(2U, 4U);
#else
    const std::uint32_t samples = GENERATE(2U, 4U, 8U, 16U);
#endif
    CAPTURE(preset, stage, samples);
    const harness::Setup setup{
        .settings = {.preset = preset, .stage = stage, .sharpness = 0.5F}, .size = {35, 19}, .layers = 2, .layer = 1};
    const Audit audit;
    Rig rig(setup);
    rig.input.samples = samples;
    Twin twin(setup, samples);
    for (int frame = 0; frame < 6; ++frame) {
        rig.draw(traffic);
        checkSame(twin.follow(rig), rig.wholeOutput());
    }
}

TEST_CASE("The compositor's depth matches too", "[metal]") {
    FOR_BOTH_PRESETS;
    const harness::Setup setup{
        .settings = {.conventions = conventions::metalReversed, .preset = preset, .stage = Stage::fragment},
        .size = {42, 42},
        .rateMap = gazeAt(1, 1),
        .outputDepth = true};
    const Audit audit;
    Rig rig(setup);
    Twin twin(setup);
    for (int frame = 0; frame < 6; ++frame) {
        rig.draw(overPassthrough);
        twin.follow(rig);
        const auto depthAlone = [](Picture picture) {
            for (Color& texel : picture.texels) texel = Color(texel.x);
            return picture;
        };
        CHECK(maxDifference(depthAlone(twin.read(twin.images.outputDepth)), depthAlone(rig.outputDepth())) < 1e-5F);
    }
}

TEST_CASE("Both back ends agree along a 4096-pixel strip", "[metal]") {
    FOR_BOTH_STAGES;
    const harness::Setup setup{.settings = {.stage = stage}, .size = {4096, 8}};
    const Audit audit;
    Rig rig(setup);
    Twin twin(setup);
    Picture output;
    for (int frame = 0; frame < 4; ++frame) {
        rig.draw(traffic);
        output = twin.follow(rig);
    }
    checkSame(crop(output, {3968, 0}, {128, 8}), crop(rig.wholeOutput(), {3968, 0}, {128, 8}));
}

TEST_CASE("Under fast-math, NaN and infinity neither spread, persist nor lead a read out of bounds", "[metal]") {
    FOR_BOTH_PRESETS;
    FOR_BOTH_STAGES;
    const harness::Setup setup = GENERATE(harness::Setup{.size = {42, 24}, .reactive = true},
                                          harness::Setup{.size = {42, 42}, .rateMap = gazeAt(1, 2), .reactive = true});
    CAPTURE(setup.rateMap.empty());
    const Audit audit;
    const auto run = [&](bool poisoned) {
        Rig rig(setup);
        rig.view.setSettings({.preset = preset, .stage = stage});
        Twin twin(setup);
        Picture output;
        for (std::uint32_t frame = 0; frame < 72; ++frame) {
            rig.begin(chart);
            const std::array inputs{&rig.rendered.color, &rig.rendered.depth, &rig.rendered.velocity,
                                    &rig.rendered.reactive};
            std::uint32_t x = 0;
            for (const float poison : {NAN, -NAN, INFINITY, -INFINITY, 65504.0F})
                if (poisoned && frame >= 4 && frame < 8)
                    paste(*inputs.at(frame - 4), {x += 7, 4}, Picture({3, 3}, Color(poison)));
            output = twin.follow(rig);
            REQUIRE(maxDifference(output, output) == 0.0F);  // Which it is not where the output is not finite.
        }
        return output;
    };
    CHECK(errorOf(run(true), run(false)) < 0.002F);  // A trace of the restart is left after 64 frames.
}

TEST_CASE("Frames in flight keep what they use, whether or not their command buffers retain it", "[metal]") {
    FOR_BOTH_STAGES;
    const bool retained = GENERATE(true, false);
    CAPTURE(retained);
    const harness::Setup setup{.settings = {.stage = stage}, .size = {60, 60}, .layers = 2};
    const Audit audit;
    Twin twin(setup);
    {
        View view(setup.settings);
        std::vector<std::pair<MTL::CommandBuffer*, FrameId>> queued;
        for (std::size_t i = 0; i < 8; ++i) {
            const Frame frame = view.begin({.rateMap = gazeAt(i % 3, 1, Vec2(i < 4 ? 0.25F : 0.5F))});
            twin.upload(render([](Vec2, float) { return Surface{grey(0.5F)}; }, frame, 0));
            queued.emplace_back(
                retained ? twin.queue->commandBuffer() : twin.queue->commandBufferWithUnretainedReferences(), frame.id);
            REQUIRE(twin.resolver.record(queued.back().first, frame, twin.images).ok());
        }
        for (const auto& [commands, id] : queued) {
            Twin::run(commands);
            if (!retained) twin.resolver.finished(id);
        }
        CHECK(maxDifference(twin.read(twin.images.output), Picture(setup.size, grey(0.5F))) < 0.002F);
        CHECK(twin.resolver.bytes() <= 32 * 60 * 60);
    }
    twin.resolver.finished({});
    CHECK(twin.resolver.bytes() == 0);
}

TEST_CASE("A capture waits for a retaining command buffer, of which it is never told", "[metal]") {
    const Audit audit;
    Twin twin({.size = {8, 8}, .layers = 2, .layer = 1});
    View view;
    const Recording recording = twin.resolver.capture(view, 1);
    const Frame first = view.begin({.size = {8, 8}});
    twin.upload(render([](Vec2, float) { return Surface{grey(0.5F)}; }, first, 0));
    MTL::CommandBuffer* commands = twin.queue->commandBuffer();
    REQUIRE(twin.resolver.record(commands, first, twin.images).ok());
    twin.resolver.finished({});
    CHECK_FALSE(recording.done());

    Twin::run(commands);
    CHECK(twin.resolve(view.begin({.size = {8, 8}}), twin.images) == "none");
    REQUIRE(recording.frames().size() == 1);
    CHECK(recording.frames()[0].color[0] == 0.5F);
    CHECK(recording.frames()[0].output[0] == Approx(0.5).margin(0.002));
}

TEST_CASE("Textures that cannot work are refused by name", "[metal]") {
    const Audit audit;
    const taakit::Size size{8, 8};
    Twin twin({.size = size, .layers = 2});
    const auto with = [&](const std::function<void(metal::Images&)>& mistake, Stage stage = Stage::compute) {
        metal::Images images = twin.images;
        mistake(images);
        return twin.resolve(View({.stage = stage}).begin({size}), images);
    };
    const metal::Image drawable = twin.make(size, MTL::PixelFormatRGBA8Unorm, MTL::TextureUsageRenderTarget);
    const metal::Image readOnly = twin.make(size, MTL::PixelFormatRGBA8Unorm, MTL::TextureUsageShaderRead);
    const auto colorView = NS::TransferPtr(
        twin.images.color.texture->newTextureView(MTL::PixelFormatRGBA16Float, MTL::TextureType2D, {0, 1}, {0, 1}));
    CHECK(with([&](auto& images) { images.output = drawable; }) == "needsFragmentStage");
    CHECK(with([&](auto& images) { images.output = drawable; }, Stage::fragment) == "none");
    CHECK(with([&](auto& images) { images.output = readOnly; }, Stage::fragment) == "unsupportedFormat");
    CHECK(with([&](auto& images) { images.color = drawable; }) == "unsupportedFormat");
    CHECK(with([&](auto& images) { images.output = {colorView.get()}; }) == "inputIsOutput");
    CHECK(with([&](auto& images) { images.output = {images.color.texture, {}, 1}; }) == "none");
    CHECK(with([&](auto& images) { images.depth.slice = 2; }) == "sizeMismatch");
    CHECK(metal::Resolver(nullptr).status().diagnostic == Diagnostic::deviceFailure);
}

TEST_CASE("A precompiled library gives the same picture, and no source is compiled", "[metal]") {
    FOR_BOTH_PRESETS;
    FOR_BOTH_STAGES;
    const RateMap map = GENERATE(RateMap(), gazeAt(1, 2));
    const harness::Setup setup{.settings = {.preset = preset, .stage = stage, .sharpness = 0.5F},
                               .size = {42, 42},
                               .rateMap = map,
                               .outputDepth = stage == Stage::fragment && !map.empty()};
    const Audit audit;
    Rig rig(setup);
    Twin twin(setup);
    twin.resolver = metal::Resolver(twin.device.get(), loadLibrary(twin.device.get(), libraryPath).get());
#ifndef __APPLE__
    emulator::sourceCompiles = 0;
#endif
    for (int frame = 0; frame < 3; ++frame) {
        rig.draw(traffic);
        checkSame(twin.follow(rig), rig.wholeOutput());
    }
#ifndef __APPLE__
    CHECK(emulator::sourceCompiles == 0);
#endif
}

TEST_CASE("A library that lacks this version's shaders is refused at once", "[metal]") {
    const Audit audit;
    const auto device = NS::TransferPtr(MTL::CreateSystemDefaultDevice());
    const metal::Resolver resolver(device.get(), loadLibrary(device.get(), otherLibraryPath).get());
    CHECK(resolver.status().diagnostic == Diagnostic::missingEntryPoint);
    CHECK_THAT(resolver.status().message, ContainsSubstring("library"));
}
