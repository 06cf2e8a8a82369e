#include <taakit/view.hpp>

#include <deque>

#include "images.hpp"
#include "support/headset_maps.hpp"

namespace {

using Images = Planner<int>::Images;
constexpr Size size{40, 17};

/// The engine's own images are negative.
Images imagesOf(Size extent, std::uint32_t samples = 1) {
    return {.color = {-1, extent},
            .depth = {-2, extent, {}, samples},
            .velocity = {-3, extent, {}, samples},
            .output = {-4, extent}};
}

struct Setup {
    explicit Setup(const Settings& settings = {}) : view(settings) {}

    Result<Passes<int>> plan(const FrameInput& input = {size}, const Images& images = imagesOf(size)) {
        return planner.plan(view.begin(input), images);
    }

    Engine engine;
    View view;
    Planner<int> planner{engine.callbacks()};
};

std::vector<Program> programsOf(const Result<Passes<int>>& passes) {
    std::vector<Program> programs;
    for (const Pass<int>& pass : passes.value) programs.push_back(pass.program);
    return programs;
}

/// Runs passes in the sense of noting which frame wrote each image, and checks what they read.
class Gpu {
public:
    void run(const Frame& frame, const Passes<int>& passes, const Engine& engine) {
        for (const Pass<int>& pass : passes) {
            for (std::size_t slot = 0; slot < slotCount; ++slot) {
                const auto& image = pass.images[slot];
                if (!image || !image->owned) continue;
                REQUIRE(engine.alive.contains(image->handle));
                if (isWritten(static_cast<Slot>(slot))) {
                    writer_[image->handle] = frame.id.number;
                } else if (!image->undefined) {
                    const bool history =
                        static_cast<Slot>(slot) >= Slot::historyColor && pass.program != Program::present;
                    REQUIRE(writer_[image->handle] == (history ? latest_ : frame.id.number));
                    REQUIRE((!history || latest_ >= frame.restartNumber));
                    historyReads += history ? 1 : 0;
                }
            }
        }
        if (!frame.readOnly) latest_ = frame.id.number;
    }

    int historyReads = 0;

private:
    std::map<int, std::uint64_t> writer_;
    std::uint64_t latest_ = 0;
};

}  // namespace

TEST_CASE("The resolve is one pass, and each option adds only its own", "[planner]") {
    CHECK(programsOf(Setup().plan()) == std::vector{Program::resolveQuality});
    CHECK(programsOf(Setup({.enabled = false}).plan()) == std::vector{Program::present});
    const auto withEverything = [](Stage stage) {
        Setup setup({.preset = Preset::fast, .stage = stage, .sharpness = 1});
        return programsOf(setup.plan({.size = size, .samples = 4}, imagesOf(size, 4)));
    };
    CHECK(withEverything(Stage::compute) == std::vector{Program::resolveFastMultisampled, Program::present});
    CHECK(withEverything(Stage::fragment) ==
          std::vector{Program::nearestSample, Program::resolveFast, Program::present});
}

TEST_CASE("Only a foveated or upscaled compute pass takes a program with the larger tile", "[planner]") {
    const FrameInput input{.rateMap = headset::mapOf(0)};
    const auto programFor = [&](const Settings& settings, std::uint32_t samples = 1) {
        return Setup(settings)
            .plan({.rateMap = input.rateMap, .samples = samples}, imagesOf(input.rateMap.physicalSize(), samples))
            .value.list[0]
            .program;
    };
    CHECK(programFor({}) == Program::resolveQualityMapped);
    CHECK(programFor({.preset = Preset::fast}) == Program::resolveFastMapped);
    CHECK(programFor({}, 4) == Program::resolveQualityMappedMultisampled);
    CHECK(programFor({.stage = Stage::fragment}) == Program::resolveQuality);
    CHECK(Setup()
              .plan({.size = {size.width - 1, size.height}, .outputSize = size}, imagesOf(size))
              .value.list[0]
              .program == Program::resolveQualityMapped);
}

TEST_CASE("A pass says what it covers, binds and needs", "[planner]") {
    Images images = imagesOf({64, 64});
    images.velocity = {};
    images.output.origin = {3, 5};
    const Pass<int> pass = Setup().plan({size}, images).value.list[0];
    CHECK(pass.origin == Offset{3, 5});
    CHECK(pass.size == size);
    const Size groupTexels = groupTexelsOf(pass.program);
    CHECK(Size{pass.groups.width * groupTexels.width, pass.groups.height * groupTexels.height}.holds(size));
    CHECK(pass.features == 0);
    CHECK(pass[Slot::output]->handle == -4);
    CHECK(pass[Slot::velocity]->handle == -2);
    CHECK(pass[Slot::historyColor]->undefined);

    images.outputDepth = {-5, {64, 64}, {3, 5}};
    CHECK(Setup({.stage = Stage::fragment}).plan({size}, images).value.list[0].entryPoint ==
          EntryPoint::fragmentWithDepth);
}

TEST_CASE("History takes at most 32 bytes a pixel, 24 when fast, and none when disabled", "[planner]") {
    const auto [preset, budget] = GENERATE(table<Preset, std::uint64_t>({{Preset::quality, 32}, {Preset::fast, 24}}));
    Setup setup({.preset = preset});
    REQUIRE(setup.plan().status.ok());
    CHECK(setup.planner.bytes() > 0);
    CHECK(setup.planner.bytes() <= budget * size.width * size.height);
    setup.view.setSettings({.enabled = false});
    const Frame frame = setup.view.begin({size});
    REQUIRE(setup.planner.plan(frame, imagesOf(size)).status.ok());
    setup.planner.finished(frame.id);
    CHECK(setup.engine.alive.empty());
}

TEST_CASE("Frames allocate nothing, whatever changes between them", "[planner]") {
    const bool foveated = GENERATE(false, true);
    const std::array maps{headset::mapOf(0), headset::mapOf(1)};
    Setup setup({.sharpness = 0.5F});
    int failures = 0;
    const auto draw = [&](std::uint32_t frames) {
        for (std::uint32_t i = 0; i < frames; ++i) {
            FrameInput input{.size = {1000 + 10 * i, 1000}, .outputSize = {1888, 1824}, .samples = 4, .cut = i == 5};
            if (foveated) input = {.rateMap = maps.at(i % 2), .samples = 4, .cut = i == 5};
            const FrameInput capture{.size = size, .samples = 4, .readOnly = true};
            for (const FrameInput* each : {&std::as_const(input), &capture}) {
                const Frame frame = setup.view.begin(*each);
                failures += setup.planner.plan(frame, imagesOf(frame.outputSize, 4)).status.ok() ? 0 : 1;
                setup.planner.finished(frame.id);
            }
        }
    };
    draw(1);
    CHECK(allocationsOf([&] { draw(20); }) == 0);
    CHECK(failures == 0);
}

TEST_CASE("After a frame that was never resolved, the next is warned and reprojects through depth", "[planner]") {
    Setup setup;
    REQUIRE(setup.plan().status.ok());
    std::ignore = setup.view.begin({size});
    const auto passes = setup.plan();
    CHECK(passes.status.diagnostic == Diagnostic::frameNotResolved);
    CHECK(passes.value.list[0].features == 0);
    CHECK_FALSE(passes.value.list[0][Slot::historyColor]->undefined);
    CHECK(setup.plan().value.list[0].features == Feature::velocity);
}

TEST_CASE("Wrong images are refused, with the field's name", "[planner]") {
    const auto check = [](const std::string& expected, const std::function<void(Images&)>& mistake,
                          Stage stage = Stage::fragment) {
        Images images = imagesOf(size);
        mistake(images);
        Setup setup({.stage = stage});
        const auto passes = setup.plan({size}, images);
        CHECK_THAT(told(passes.status), ContainsSubstring(expected));
        CHECK(passes.value.count == 0);
        CHECK(setup.engine.made == 0);
    };
    check("missingImage: color", [](auto& images) { images.color = {}; });
    check("missingImage: depth", [](auto& images) { images.depth = {}; });
    check("missingImage: output", [](auto& images) { images.output = {}; });
    check("sizeMismatch: color", [](auto& images) { images.color.origin = {1, 0}; });
    check("sizeMismatch: depth", [](auto& images) { images.depth.origin = {0, UINT32_MAX}; });
    check("sizeMismatch: velocity", [](auto& images) { images.velocity.size = {39, 17}; });
    check("sizeMismatch: reactive", [](auto& images) { images.reactive = {-5, {1, 1}}; });
    check("sizeMismatch: output ", [](auto& images) { images.output.size = {40, 16}; });
    check("sizeMismatch: outputDepth", [](auto& images) { images.outputDepth = {-5, {64, 64}, {1, 0}}; });
    check("inputIsOutput: output", [](auto& images) { images.output = images.color; });
    check("inputIsOutput: output", [](auto& images) { images.outputDepth = images.depth; });
    check("invalidSampleCount: color", [](auto& images) { images.color.samples = 4; });
    check("invalidSampleCount: depth", [](auto& images) { images.depth.samples = 4; });
    check(
        "needsFragmentStage: compute",
        [](auto& images) {
            images.outputDepth = {-5, size};
        },
        Stage::compute);
}

TEST_CASE("Frames of another view, out of order or already refused are refused", "[planner]") {
    Setup setup;
    const Frame first = setup.view.begin({size});
    REQUIRE(setup.plan().status.ok());
    const auto refusal = [&](const Frame& frame) {
        return setup.planner.plan(frame, imagesOf(size)).status.diagnostic;
    };
    CHECK(refusal(first) == Diagnostic::frameOutOfOrder);
    CHECK(refusal(View().begin({size})) == Diagnostic::wrongView);
    CHECK(refusal(Frame()) == Diagnostic::wrongView);
    CHECK(refusal(setup.view.begin({})) == Diagnostic::invalidSize);
    CHECK(setup.plan().status.ok());
}

TEST_CASE("Whatever the engine does, passes read the latest history, and only live images", "[planner]") {
    Random random(GENERATE(range(0U, 30U)));
    Setup setup;
    Gpu gpu;
    std::deque<std::pair<Frame, Passes<int>>> inFlight;
    FrameInput input{size};
    Settings settings;
    for (int step = 0; step < 300; ++step) {
        if (random.oneIn(20)) input.size.width = 20 + random.below(20);
        if (random.oneIn(30)) input.samples = random.oneIn(2) ? 1 : 4;
        if (random.oneIn(20))
            settings = {.preset = static_cast<Preset>(random.below(2)),
                        .stage = static_cast<Stage>(random.below(2)),
                        .sharpness = static_cast<float>(random.below(2)),
                        .enabled = !random.oneIn(5)};
        setup.view.setSettings(settings);
        setup.engine.limit = setup.engine.made + static_cast<int>(random.oneIn(10) ? random.below(6) : 100);
        input.cut = random.oneIn(20);
        input.readOnly = random.oneIn(5);
        const Frame frame = setup.view.begin(input);
        const std::uint32_t fate = random.below(12);  // 0 is forgotten, 1 dropped, 2 discarded, and 3 both of those.
        if (fate >= 2) {
            const Result<Passes<int>> passes = setup.planner.plan(frame, imagesOf(size, input.samples));
            REQUIRE((!passes.status.failed() || passes.status.diagnostic == Diagnostic::allocationFailed));
            if (fate <= 3) setup.planner.discard(frame.id);
            if (fate > 3 && !passes.status.failed()) inFlight.emplace_back(frame, passes.value);
        }
        if (fate == 1 || fate == 3) setup.view.drop(frame);
        for (const std::size_t depth = random.below(6); inFlight.size() > depth; inFlight.pop_front()) {
            gpu.run(inFlight.front().first, inFlight.front().second, setup.engine);
            setup.planner.finished(inFlight.front().first.id);
        }
    }
    CHECK(gpu.historyReads > 50);
}

TEST_CASE("Where attachments must be of one size, the fragment stage's history has the output texture's", "[planner]") {
    Engine engine;
    View view({.stage = Stage::fragment});
    Planner<int> planner(engine.callbacks(), AttachmentSizes::equal);
    const auto firstPass = [&](Size texture, bool readOnly = false) {
        const auto passes = planner.plan(view.begin({.size = size, .readOnly = readOnly}), imagesOf(texture));
        REQUIRE(passes.status.ok());
        const Pass<int> pass = passes.value.list[0];
        for (const Slot slot : attachmentSlots)
            if (pass[slot] && pass[slot]->owned) CHECK(engine.alive.at(pass[slot]->handle).size == texture);
        return pass;
    };
    CHECK(firstPass({64, 32})[Slot::historyColor]->undefined);
    CHECK_FALSE(firstPass({64, 32}, true)[Slot::historyColor]->undefined);
    CHECK(firstPass({50, 32}, true).program == Program::present);
    CHECK_FALSE(firstPass({64, 32})[Slot::historyColor]->undefined);
    CHECK(firstPass({50, 32})[Slot::historyColor]->undefined);

    view.setSettings({});
    const auto computed = planner.plan(view.begin({size}), imagesOf({64, 32}));
    CHECK(engine.alive.at(computed.value.list[0][Slot::nextColor]->handle).size == size);
}
