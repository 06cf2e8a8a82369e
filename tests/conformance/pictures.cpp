// The back end and its shaders against Vulkan's and the SPIR-V, frame by frame, in the API's own conventions.
#include <cstdio>

#include "suite.hpp"

namespace {

/// With the peak at 1, of colour up to that and of alpha.
float decibelsBetween(const Picture& ours, const Picture& theirs) {
    REQUIRE(ours.size == theirs.size);
    double sum = 0;
    for (std::size_t i = 0; i < ours.texels.size(); ++i) {
        const Color difference = glm::min(ours.texels[i], 1.0F) - glm::min(theirs.texels[i], 1.0F);
        sum += static_cast<double>(glm::dot(difference, difference));
    }
    return static_cast<float>(-10 * std::log10(sum / static_cast<double>(4 * ours.texels.size())));
}

/// Traffic, with a hole, a bright edge and a reactive band.
Surface eventful(Vec2 position, float time) {
    if (inDisc(position, {30, 20}, 7)) return {Color(0), sky};
    Surface surface = traffic(position, time);
    surface.color *= position.x < 8 ? grey(40) : grey(1);
    surface.reactive = position.y > 24 ? 0.5F : 0;
    return surface;
}

struct Comparison {
    const char* name;
    harness::Setup setup;
    std::uint32_t samples = 1;
    Formats formats{};
};

void compareWithVulkan(Comparison comparison, Stage stage) {
    auto& [name, setup, samples, formats] = comparison;
    CAPTURE(name);
    setup.settings.stage = stage;
    setup.margin = {setup.origin.x + formats.beyond.width, setup.origin.y + formats.beyond.height};
    Guest guest;
    Rig rig(setup);
    rig.input.samples = samples;
    float worst = INFINITY;
    for (std::size_t frame = 0; frame < 16; ++frame) {
        if (!setup.rateMap.empty()) rig.input.rateMap = gazeAt(frame / 4, 2);
        if (!setup.velocity)
            rig.input.view = viewOf({0.05 * static_cast<double>(frame), 0.03 * static_cast<double>(frame), 0});
        // Where the scene has sky, every sample is at the clear depth, and the first has the cleared velocity.
        rig.draw(samples > 1 ? traffic : eventful);
        const Shot shot(rig.frame, rig.rendered, {setup.velocity, setup.reactive, setup.outputDepth, setup.origin},
                        formats);
        REQUIRE(shot.resolve(*guest.resolver) == "none");
        worst = std::min(worst, decibelsBetween(shot.wholeOutput(), rig.wholeOutput()));
        if (!setup.outputDepth) continue;
        const auto depthAlone = [](Picture picture) {
            for (Color& texel : picture.texels) texel = Color(texel.x);
            return picture;
        };
        CHECK(maxDifference(depthAlone(shot.outputDepth()), depthAlone(rig.outputDepth())) < 1e-5F);
    }
    std::printf("%5.1f dB: %s, %s\n", static_cast<double>(worst), name,
                stage == Stage::compute ? "compute" : "fragment");
    CHECK(worst > 50);
}

Settings own(Settings settings, bool reversed = false) {
    settings.conventions = ownConventions[reversed ? 1 : 0];
    return settings;
}

}  // namespace

TEST_CASE("The picture is within 50 dB of Vulkan's", "[pictures]") {
    FOR_BOTH_STAGES;
    compareWithVulkan(
        GENERATE(Comparison{"plain", {.settings = own({}), .size = {50, 37}}},
                 Comparison{"fast, with MSAA and sharpening",
                            {.settings = own({.preset = Preset::fast, .sharpness = 0.5F}, true), .size = {35, 19}},
                            4},
                 Comparison{"foveated", {.settings = own({}, true), .size = {42, 42}, .rateMap = gazeAt(1, 2)}},
                 Comparison{"in a rectangle, from floats and a depth with stencil",
                            {.settings = own({}), .size = {31, 29}, .origin = {5, 9}},
                            1,
                            {.color = floatColor, .depth = stencilDepth, .beyond = {4, 3}}}),
        stage);
}

TEST_CASE("Likewise, for the other programs and inputs", "[pictures][.slow]") {
    FOR_BOTH_STAGES;
    FOR_BOTH_PRESETS;
    const harness::Setup upscaled{.settings = own({.preset = preset}), .size = {33, 21}, .outputSize = {50, 37}};
    compareWithVulkan(
        GENERATE_COPY(
            Comparison{"a long strip", {.settings = own({.preset = preset}), .size = {4096, 8}}},
            Comparison{"upscaled", upscaled}, Comparison{"upscaled, with MSAA", upscaled, 4},
            Comparison{"with MSAA", {.settings = own({.preset = preset}), .size = {35, 19}}, 4},
            Comparison{"reactive and tone mapped",
                       {.settings = own({.preset = preset, .colorRange = ColorRange::toneMapped}),
                        .size = {40, 33},
                        .reactive = true}},
            Comparison{"opaque, by the camera alone",
                       {.settings = own({.preset = preset, .opaque = true}), .size = {40, 33}, .velocity = false}},
            Comparison{"disabled", {.settings = own({.enabled = false}), .size = {19, 17}}, 1, {.color = floatColor}}),
        stage);
}

TEST_CASE("The depth for a compositor is Vulkan's too", "[pictures]") {
    compareWithVulkan({"with depth", {.settings = own({}, true), .size = {42, 42}, .outputDepth = true}},
                      Stage::fragment);
}

TEST_CASE("An sRGB output is encoded by the fragment stage, and refused by compute", "[pictures]") {
    Guest guest;
    for (const Stage stage : {Stage::compute, Stage::fragment}) {
        const Frame frame = View({.stage = stage}).begin(sized({8, 8}));
        const Shot shot(frame, render(flatGrey, frame, 0), {}, {.output = srgbColor});
        REQUIRE(shot.resolve(*guest.resolver) == (stage == Stage::compute ? "needsFragmentStage" : "none"));
        if (stage == Stage::fragment) CHECK(maxDifference(shot.read(), Picture({8, 8}, grey(0.7354F))) < 0.005F);
    }
}

TEST_CASE("NaN and infinity in the inputs never reach the output", "[pictures]") {
    FOR_BOTH_STAGES;
    Guest guest;
    View view({.stage = stage});
    for (const float poison : {0.0F, NAN, INFINITY, -INFINITY, 0.0F}) {
        CAPTURE(poison);
        const Frame frame = view.begin(sized({16, 16}));
        Rendered rendered = render(flatGrey, frame, 0);
        rendered.color.at(3, 3) += Color(poison);
        rendered.velocity.at(9, 9) += Color(poison);
        const Shot shot(frame, rendered, {}, {});
        REQUIRE(shot.resolve(*guest.resolver) == "none");
        const Picture output = shot.read();
        CHECK(std::isfinite(glm::dot(mean(output), Color(1))));
        CHECK(maxDifference(crop(output, {7, 7}, {9, 9}), Picture({9, 9}, grey(0.5F))) < 0.002F);
    }
}

TEST_CASE("A capture of a view in a larger texture holds that view", "[pictures]") {
    FOR_BOTH_STAGES;
    Guest guest;
    View view({.stage = stage});
    const Recording recording = guest.resolver->capture(view, 1);
    const Frame frame = view.begin(sized({9, 7}));
    const Shot shot(frame, render(chart, frame, 0), {.origin = {2, 1}}, {.beyond = {40, 3}});
    REQUIRE(shot.resolve(*guest.resolver) == "none");
    REQUIRE(recording.frames().size() == 1);
    const Picture output = shot.read();
    CHECK(std::ranges::equal(recording.frames()[0].output, std::span(&output.texels[0].x, 4 * output.texels.size())));
}
