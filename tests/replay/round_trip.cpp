// From an engine's images, through the resolver's capture and the writer, to taakit-replay's match with its output.

#include <regex>
#include <taakit/capture.hpp>

#include "capture/reader.hpp"
#include "cases.hpp"
#include "harness/shot.hpp"
#include "run_replay.hpp"

namespace fs = std::filesystem;

namespace {

constexpr int frameCount = 12;

vulkan::Resolver& resolver() { return *Host::shared().resolver; }

/// Compares the replay with what the engine itself read from its output, and not only with what the capture stored.
void requireReplayed(const Recording& recording, const Picture& lastOutput) {
    REQUIRE(recording.status().ok());
    const Scratch scratch;
    REQUIRE(capture::write(scratch / "report", recording).error.empty());
    const ::Outcome outcome = runReplay({scratch / "report", scratch / "out", "--quiet", "--validate"});
    INFO(outcome.output);
    REQUIRE(outcome.errors.empty());
    std::smatch match;
    REQUIRE(std::regex_search(outcome.output, match, std::regex("own output (exactly|to ([0-9.]+) dB)")));
    CHECK((match[1] == "exactly" || std::stod(match[2]) >= 55));

    const capture::Image last = capture::readImage(scratch / "out" / "0011.exr");
    Picture replayed(last.size);
    std::ranges::copy(last.color, replayed.texels.begin());
    const float error = errorOf(replayed, lastOutput);
    CHECK(-20 * std::log10(error) >= 55);
}

/// `change` is called before each captured frame.
void requireRoundTrip(
    const harness::Setup& setup, const std::function<void(Rig&, int)>& change = [](Rig&, int) {}) {
    Rig rig(setup);
    rig.draw(traffic, 5);
    const Recording recording = resolver().capture(rig.view, frameCount);
    Picture output;
    for (int frame = 0; frame < frameCount; ++frame) {
        change(rig, frame);
        output = rig.draw(traffic);
    }
    requireReplayed(recording, output);
}

}  // namespace

TEST_CASE("a capture of any format replays to the engine's own output") {
    const auto [color, depth, velocity] = GENERATE(table<VkFormat, VkFormat, VkFormat>({
        {VK_FORMAT_R8G8B8A8_UNORM, VK_FORMAT_D16_UNORM, VK_FORMAT_R16G16_SFLOAT},
        {VK_FORMAT_B8G8R8A8_SRGB, VK_FORMAT_D24_UNORM_S8_UINT, VK_FORMAT_R32G32_SFLOAT},
        {VK_FORMAT_B10G11R11_UFLOAT_PACK32, VK_FORMAT_D32_SFLOAT, VK_FORMAT_R16G16_SFLOAT},
        {VK_FORMAT_A2B10G10R10_UNORM_PACK32, VK_FORMAT_D32_SFLOAT_S8_UINT, VK_FORMAT_R32G32_SFLOAT},
        {VK_FORMAT_R16G16B16A16_SFLOAT, VK_FORMAT_D32_SFLOAT, VK_FORMAT_R16G16_SFLOAT},
    }));
    CAPTURE(color, depth, velocity);
    requireRoundTrip({.size = {50, 37},
                      .margin = {9, 7},
                      .origin = {1, 2},
                      .stagger = {2, 1},
                      .colorFormat = color,
                      .depthFormat = depth,
                      .depthLayout = VK_IMAGE_LAYOUT_DEPTH_STENCIL_READ_ONLY_OPTIMAL,
                      .velocityFormat = velocity});
}

TEST_CASE("a capture replays with the view's own settings, however they change") {
    const Settings settings{.conventions = {DepthDirection::reversed, DepthRange::minusOneToOne, NdcY::up,
                                            VelocityUnits::ndc, VelocityDirection::toCurrent, VelocityY::flipped,
                                            VelocityJitter::included, VelocityCoverage::geometry},
                            .preset = Preset::fast,
                            .stage = GENERATE(Stage::compute, Stage::fragment),
                            .colorRange = ColorRange::toneMapped,
                            .jitter = {JitterPattern::disk, 0.6F, 5, 7},
                            .historyLength = 6,
                            .clipWidth = 0.5F,
                            .sharpness = 0.7F,
                            .opaque = true};
    const harness::Setup setup{.settings = settings, .reactive = true, .margin = {4, 4}, .origin = {3, 1}};
    requireRoundTrip(setup, [&](Rig& rig, int frame) {
        Settings changed = settings;
        changed.enabled = frame != 1;
        changed.historyLength = frame < 7 ? 6 : 40;
        rig.view.setSettings(changed);
        rig.input.cut = frame == 4;
        rig.input.exposure = frame < 8 ? 1 : 2;
        rig.input.worldOrigin.x = frame < 9 ? 0 : 1000;
        rig.input.view = viewOf(-rig.input.worldOrigin);
    });
}

TEST_CASE("a capture of upscaled or foveated frames replays") {
    SECTION("under dynamic resolution, in a window that is resized") {
        requireRoundTrip({.size = {48, 48}, .outputSize = {72, 72}}, [](Rig& rig, int frame) {
            rig.input.size = {36 + 4 * (std::uint32_t(frame) % 4), 40};
            rig.input.outputSize = {frame < 3 ? 72U : 64U, 72};
        });
    }
    SECTION("under a rate map that changes") {
        requireRoundTrip({.size = {60, 60}, .rateMap = gazeAt(1, 1)}, [](Rig& rig, int frame) {
            rig.input.rateMap = gazeAt(std::size_t(frame) % 3, 1, Vec2(frame < 6 ? 0.5F : 0.25F));
        });
    }
}

TEST_CASE("a capture of multisampled frames replays, and so does a frame that was skipped") {
    FOR_BOTH_STAGES;
    View view({.stage = stage});
    FrameInput input = sized({40, 32});
    input.samples = 4;
    const Recording recording = resolver().capture(view, frameCount);
    std::optional<Shot> shot;
    for (int frame = 0; frame < frameCount; ++frame) {
        if (frame == 9) std::ignore = view.begin(input);
        REQUIRE(shot.emplace(view, input, traffic, float(frame)).resolve(resolver()) ==
                (frame == 9 ? "frameNotResolved" : "none"));
    }
    requireReplayed(recording, shot->read());
}

TEST_CASE("the command line overrides a capture's settings, and the match then suffers") {
    Rig rig({.settings = {.historyLength = 2}});
    const Recording recording = resolver().capture(rig.view, 6);
    rig.draw(traffic, 6);
    const Scratch scratch;
    REQUIRE(capture::write(scratch / "report", recording).ok());
    const ::Outcome outcome = runReplay({scratch / "report", scratch / "out", "--history-length", "64"});
    CHECK(std::regex_search(outcome.output, std::regex("own output to [234][0-9]\\.[0-9] dB")));

    fs::remove_all(scratch / "report" / "resolved");
    const ::Outcome without = runReplay({scratch / "report", scratch / "out"});
    CHECK((without.exitCode == 0 && without.output.empty()));
    CHECK_THAT(without.errors, ContainsSubstring("own output is missing"));
}
