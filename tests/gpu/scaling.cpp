// Upscaling, dynamic resolution, sharpening and multisampled input.
#include "cases.hpp"
#include "harness/direct.hpp"

namespace {

/// The most by which a texel of `picture` leaves the range of the 3x3 around it in `bounds`, in any channel.
float overshoot(const Picture& picture, const Picture& bounds) {
    float most = 0;
    for (std::uint32_t y = 1; y + 1 < bounds.size.height; ++y) {
        for (std::uint32_t x = 1; x + 1 < bounds.size.width; ++x) {
            const Picture around = crop(bounds, {x - 1, y - 1}, {3, 3});
            const Color beyond = glm::max(picture.at(x, y) - highest(around), lowest(around) - picture.at(x, y));
            most = std::max({most, beyond.r, beyond.g, beyond.b, beyond.a});
        }
    }
    return most;
}

float contrastOf(const Picture& picture) {
    const Size inner{picture.size.width - 1, picture.size.height - 1};
    return rmsDifference(crop(picture, {}, inner), crop(picture, {1, 1}, inner));
}

/// Gives the rig's frame the resolved colour of 4x MSAA, and each texel's nearest depth and velocity.
std::array<Rendered, 4> multisample(Rig& rig, const Scene& scene) {
    const std::array offsets{Vec2(-1, -3), Vec2(3, -1), Vec2(-3, 1), Vec2(1, 3)};  // The standard pattern, in eighths.
    std::array<Rendered, 4> samples;
    for (std::size_t i = 0; i < 4; ++i)
        samples.at(i) =
            render([&](Vec2 p, float time) { return scene(p + offsets.at(i) / 8.0F, time); }, rig.frame, rig.time - 1);
    Rendered& resolved = rig.rendered = samples[0];
    const float nearer = rig.frame.settings.conventions.depthDirection == DepthDirection::reversed ? 1 : -1;
    for (std::size_t at = 0; at < resolved.color.texels.size(); ++at) {
        resolved.color.texels[at] = Color(0);
        for (const Rendered& sample : samples) {
            resolved.color.texels[at] += sample.color.texels[at] / 4.0F;
            if (nearer * (sample.depth.texels[at].x - resolved.depth.texels[at].x) <= 0) continue;
            resolved.depth.texels[at] = sample.depth.texels[at];
            resolved.velocity.texels[at] = sample.velocity.texels[at];
        }
    }
    return samples;
}

}  // namespace

TEST_CASE("Upscaling recovers detail that the input is too small to hold", "[scaling]") {
    FOR_BOTH_PRESETS;
    const Size input = GENERATE(Size{16, 16}, Size{24, 24}, Size{32, 32}, Size{47, 25});
    const float speed = GENERATE(0.0F, 0.3F);
    CAPTURE(input.width, speed);
    const Scene scene = panned(chart, Vec2(speed, speed / 2));
    harness::Setup setup{.settings = {.preset = preset}, .size = input, .outputSize = {48, 48}};
    Rig rig(setup);
    const Picture output = rig.settle(scene);
    const Picture truth = rig.truth(scene);
    setup.settings.enabled = false;
    Rig stretching(setup);
    stretching.time = rig.time - 1;
    CHECK(errorOf(output, truth) < (speed == 0 ? 0.5F : 0.8F) * errorOf(stretching.draw(scene), truth));
}

TEST_CASE("Velocity is scaled from rendered to output pixels, with its jitter taken out", "[scaling]") {
    const VelocityUnits units = GENERATE(VelocityUnits::pixels, VelocityUnits::uv);
    CAPTURE(units);
    Rig rig({.settings = {.conventions = {.velocityUnits = units, .velocityJitter = VelocityJitter::included}},
             .size = {16, 24},
             .outputSize = {32, 32}});
    const Scene scene = panned(chart, {3, -2});
    rig.draw(scene, 3);
    rig.input.size.height = 17;
    CHECK(maxDifference(rig.inspect(DebugView::motion, scene), Picture({32, 32}, {-3, 2, std::sqrt(13.0F), 1})) <
          0.01F);
}

TEST_CASE("Dynamic resolution moves no edge, restarts nothing and allocates nothing", "[scaling]") {
    FOR_BOTH_PRESETS;
    constexpr Vec2 corner(20.3F, 18.6F);
    const Scene scene = [&](Vec2 p, float) { return Surface{Color(p.x < corner.x, p.y < corner.y, 0, 1)}; };
    Rig rig({.settings = {.preset = preset}, .size = {40, 40}, .outputSize = {40, 40}});
    rig.draw(scene);
    const std::size_t allocations = Host::shared().memory.allocations;
    Vec2 least(INFINITY);
    Vec2 most(0);
    for (int frame = 0; frame < 80; ++frame) {
        rig.input.size = frame % 2 == 0 ? Size{40, 40} : Size{28, 28};
        const Vec2 edges = Vec2(mean(compressed(rig.draw(scene)))) * 2.0F * 40.0F;
        if (frame < 64) continue;
        least = glm::min(least, edges);
        most = glm::max(most, edges);
    }
    for (int axis = 0; axis < 2; ++axis) {
        CAPTURE(axis);
        CHECK(most[axis] - least[axis] < 0.1F);
        // The eight or so samples that fall in a pixel each cycle place an edge to an eighth of it.
        CHECK((most[axis] + least[axis]) / 2 == Approx(corner[axis]).margin(0.125));
    }
    CHECK(rig.frame.restartNumber == 1);
    CHECK(Host::shared().memory.allocations == allocations);
}

TEST_CASE("Sharpening adds contrast, without ringing and without touching the history", "[scaling]") {
    const auto [preset, stage] =
        GENERATE(table<Preset, Stage>({{Preset::quality, Stage::compute}, {Preset::fast, Stage::fragment}}));
    CAPTURE(preset, stage);
    const Scene scene = [](Vec2 p, float time) {
        const Surface surface = traffic(p, time);
        return inDisc(p, {30, 20}, 7) ? Surface{Color(0), sky} : surface;
    };
    harness::Setup setup{
        .settings = {.preset = preset, .stage = stage}, .size = {40, 32}, .margin = {5, 5}, .origin = {3, 2}};
    Rig plain(setup);
    const Picture soft = plain.draw(scene, 16);
    const Picture next = plain.draw(scene);
    float contrast = contrastOf(soft);
    for (const float strength : {0.4F, 1.0F}) {
        CAPTURE(strength);
        setup.settings.sharpness = strength;
        Rig rig(setup);
        const Picture sharp = rig.draw(scene, 16);
        CHECK(contrastOf(sharp) > 1.01F * std::exchange(contrast, contrastOf(sharp)));
        // It works from the history, whose halves are rounded.
        CHECK(overshoot(sharp, soft) < 0.003F);
        CHECK(std::ranges::all_of(sharp.texels, [](Color c) { return std::max({c.r, c.g, c.b}) <= c.a + 0.003F; }));
        rig.view.setSettings(plain.view.settings());
        CHECK(maxDifference(rig.draw(scene), next) == 0);
    }
}

TEST_CASE("Of multisampled depth and velocity, the nearest sample is used", "[scaling]") {
    FOR_BOTH_STAGES;
    auto [name, setup] = GENERATE(table<const char*, harness::Setup>({
        {"plain", {.size = {35, 37}}},
        {"reversed", {.settings = {.conventions = conventions::vulkanReversed}, .size = {35, 19}}},
        {"upscaled", {.settings = {.preset = Preset::fast}, .size = {35, 19}, .outputSize = {48, 30}}},
        {"foveated", {.size = {42, 42}, .rateMap = gazeAt(1, 2)}},
    }));
    INFO(name);
    setup.settings.stage = stage;
    Rig single(setup);
    Rig rig(setup);
    single.input.samples = rig.input.samples = 4;
    Multisampled images(setup.size, {3, 5});
    rig.substitute = [&](vulkan::Images& given) { images.substitute(given); };
    for (int frame = 0; frame < 6; ++frame) {
        single.begin(traffic);
        rig.begin(traffic);
        multisample(single, traffic);
        images.draw(multisample(rig, traffic));
        CHECK(maxDifference(rig.resolve(), single.resolve()) == 0);
    }
}

TEST_CASE("MSAA and TAA together beat either alone", "[scaling]") {
    FOR_BOTH_PRESETS;
    const harness::Setup setup{.settings = {.preset = preset, .colorRange = ColorRange::toneMapped}, .size = {32, 32}};
    Rig rig(setup);
    rig.input.samples = 4;
    Picture both;
    Picture msaa;
    for (int frame = 0; frame < 32; ++frame) {
        rig.begin(chart);
        multisample(rig, chart);
        if (frame == 0) msaa = rig.rendered.color;
        both = rig.resolve();
    }
    const Picture truth = rig.truth(chart);
    CHECK(errorOf(both, truth) < errorOf(msaa, truth));
    CHECK(errorOf(both, truth) < errorOf(Rig(setup).draw(chart, 32), truth));
}
