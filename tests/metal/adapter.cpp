// The Metal adapter and the shipped MSL, on the emulator, against the Vulkan adapter and the SPIR-V on a real driver.
#define NS_PRIVATE_IMPLEMENTATION
#define MTL_PRIVATE_IMPLEMENTATION
#include <taakit/metal.hpp>

#include "cases.hpp"
#include "emulator/device.hpp"
#include "support/headset_maps.hpp"

namespace {

using Texture = NS::SharedPtr<MTL::Texture>;
constexpr MTL::TextureUsage anyUsage =
    MTL::TextureUsageShaderRead | MTL::TextureUsageShaderWrite | MTL::TextureUsageRenderTarget;

/// Checks, when it ends, that there was no complaint and that every object made meanwhile has been freed.
struct Audit {
    ~Audit() {
        emulator::refusedMessages = {};
        pool.reset();
        CHECK(emulator::living() == before);
        CHECK(emulator::takeComplaints().empty());
    }

    std::size_t before = emulator::living();
    NS::SharedPtr<NS::AutoreleasePool> pool = metal::detail::make<NS::AutoreleasePool>();
};

/// The Metal twin of a `Rig`: it resolves the same frames from the same pictures.
class Twin {
public:
    explicit Twin(const harness::Setup& setup, std::uint32_t samples = 1) : setup_(setup) {
        const taakit::Size written = setup.outputSize.empty() ? setup.size : setup.outputSize;
        images.color = make(setup.size, MTL::PixelFormatRGBA16Float);
        images.depth = make(setup.size, MTL::PixelFormatDepth32Float, anyUsage, samples);
        images.output = make(written, MTL::PixelFormatRGBA16Float);
        if (setup.velocity) images.velocity = make(setup.size, MTL::PixelFormatRG16Float, anyUsage, samples);
        if (setup.reactive) images.reactive = make(setup.size, MTL::PixelFormatR16Float);
        if (setup.outputDepth) images.outputDepth = make(written, MTL::PixelFormatDepth32Float_Stencil8);
    }

    metal::Image make(taakit::Size size, MTL::PixelFormat format, MTL::TextureUsage usage = anyUsage,
                      std::uint32_t samples = 1) {
        auto* wanted = MTL::TextureDescriptor::texture2DDescriptor(format, size.width + setup_.margin.width,
                                                                   size.height + setup_.margin.height, false);
        if (samples > 1) wanted->setTextureType(MTL::TextureType2DMultisample);
        if (setup_.layers > 1)
            wanted->setTextureType(samples > 1 ? MTL::TextureType2DMultisampleArray : MTL::TextureType2DArray);
        wanted->setSampleCount(samples);
        wanted->setArrayLength(setup_.layers);
        wanted->setUsage(usage);
        MTL::Texture* texture = textures_.emplace_back(NS::TransferPtr(device->newTexture(wanted))).get();
        std::ranges::fill(emulator::surfaceOf(texture, setup_.layer).texels, emulator::Texel{1, 0, 1, 1});
        return {texture, setup_.origin, setup_.layer};
    }

    /// Of a multisampled image, one sample of each texel gets the value, and the rest the clear depth.
    static void write(const metal::Image& image, const Picture& picture) {
        if (image.texture == nullptr) return;
        emulator::Surface& surface = emulator::surfaceOf(image.texture, image.slice);
        for (std::uint32_t y = 0; y < picture.size.height; ++y) {
            for (std::uint32_t x = 0; x < picture.size.width; ++x) {
                for (std::uint32_t sample = 0; sample < surface.samples; ++sample) {
                    const Color c = sample == (x + y) % surface.samples ? picture.at(x, y) : Color(1);
                    surface.store(image.origin.x + x, image.origin.y + y, sample, {c.r, c.g, c.b, c.a});
                }
            }
        }
    }

    static Picture read(const metal::Image& image) {
        const emulator::Surface& surface = emulator::surfaceOf(image.texture, image.slice);
        return paint({surface.width, surface.height}, [&](Vec2 centre) {
            const emulator::Texel texel = surface.load(glm::uvec2(centre).x, glm::uvec2(centre).y);
            return Color(texel[0], texel[1], texel[2], texel[3]);
        });
    }

    void upload(const Rendered& rendered) const {
        write(images.color, rendered.color);
        write(images.depth, rendered.depth);
        write(images.velocity, rendered.velocity);
        write(images.reactive, rendered.reactive);
    }

    /// Returns the diagnostic's name.
    std::string resolve(const Frame& frame, const metal::Images& given) {
        MTL::CommandBuffer* commands = queue->commandBuffer();
        const Status status = resolver.record(commands, frame, given);
        commands->commit();
        return status.name();
    }

    /// Resolves the rig's frame, and returns the whole output texture.
    Picture follow(const Rig& rig) {
        upload(rig.rendered);
        REQUIRE(resolve(rig.frame, images) == "none");
        return read(images.output);
    }

    NS::SharedPtr<MTL::Device> device = NS::TransferPtr(MTL::CreateSystemDefaultDevice());
    NS::SharedPtr<MTL::CommandQueue> queue = NS::TransferPtr(device->newCommandQueue());
    metal::Resolver resolver{device.get()};
    metal::Images images;

private:
    harness::Setup setup_;
    std::vector<Texture> textures_;
};

// Otherwise lavapipe filters 8-bit textures to a result of 8 bits, which alone moves the picture by 0.002.
const int filteringInFloats = setenv("GALLIVM_PERF", "no_aos_sampling", 1);

/// Fast-math's last bit tips one of the resolve's decisions in a few texels, so the tight bound is on the mean.
void checkSame(const Picture& ours, const Picture& theirs) {
    REQUIRE(meanDifference(compressed(ours), compressed(theirs)) < 0.0005F);
    REQUIRE(errorOf(ours, theirs) < 0.01F);
    REQUIRE(mean(ours).a == Approx(mean(theirs).a).margin(0.0005));
}

Surface overPassthrough(Vec2 p, float time) {
    if (inDisc(p, {30, 20}, 7)) return {Color(0), sky};
    Surface surface = traffic(p, time);
    surface.color *= p.x < 8 ? grey(40) : grey(1);
    surface.reactive = p.y > 24 ? 0.5F : 0;
    return surface;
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
    CAPTURE(preset, stage);
    const harness::Setup setup{
        .settings = {.preset = preset, .stage = stage, .sharpness = 0.5F}, .size = {35, 19}, .layers = 2, .layer = 1};
    const Audit audit;
    Rig rig(setup);
    rig.input.samples = 4;
    Twin twin(setup, 4);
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
        CHECK(maxDifference(depthAlone(Twin::read(twin.images.outputDepth)), depthAlone(rig.outputDepth())) < 1e-5F);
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
    const std::size_t engines = emulator::living("texture");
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
            commands->commit();
            if (!retained) twin.resolver.finished(id);
        }
        CHECK(maxDifference(Twin::read(twin.images.output), Picture(setup.size, grey(0.5F))) < 0.002F);
        CHECK(twin.resolver.bytes() <= 32 * 60 * 60);
    }
    twin.resolver.finished({});
    CHECK(emulator::living("texture") == engines);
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
    CHECK(with([&](auto& images) { images.depth = {}; }) == "missingImage");
    CHECK(twin.resolver.record(nullptr, View().begin({size}), twin.images).diagnostic == Diagnostic::deviceFailure);
    CHECK(metal::Resolver(nullptr).status().diagnostic == Diagnostic::deviceFailure);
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
