// Input that must not poison the picture, and cameras that must not confuse it.
#include "cases.hpp"

namespace {

/// Columns of surfaces from very near to very far, and the background.
Surface depths(Vec2 p, float /*time*/) {
    constexpr std::array distances{0.002F, 1.0F, 100.0F, 60000.0F, sky};
    return {grey(0.5F), distances.at(static_cast<std::size_t>(std::clamp(p.x / 12, 0.0F, 4.0F)))};
}

/// Previous minus current position of the background, on a 64x64 screen, after a turn to the left.
Color turnOf(Vec2 p, float yaw) {
    const Vec2 ray = p / 32.0F - 1.0F;
    const float forward = std::cos(yaw) + ray.x * std::sin(yaw);
    const Vec2 motion = (Vec2(ray.x * std::cos(yaw) - std::sin(yaw), ray.y) / forward - ray) * 32.0F;
    return {motion, std::hypot(motion.x, motion.y), 1};
}

}  // namespace

TEST_CASE("NaN and infinity in an input neither spread nor persist", "[robustness]") {
    FOR_BOTH_PRESETS;
    FOR_BOTH_STAGES;
    const harness::Setup setup{.settings = {.preset = preset, .stage = stage}, .size = {48, 24}, .reactive = true};
    const Scene scene = panned(chart, {0.1F, 0.05F});
    Rig clean(setup);
    const Picture cleanAtOnce = clean.draw(scene, 9);
    const Picture cleanLater = clean.settle(scene);

    for (const auto& [name, image] :
         {std::pair("color", &Rendered::color), std::pair("depth", &Rendered::depth),
          std::pair("velocity", &Rendered::velocity), std::pair("reactive", &Rendered::reactive)}) {
        INFO(name);
        Rig rig(setup);
        rig.draw(scene, 8);
        rig.begin(scene);
        std::uint32_t x = 0;
        for (const float poison : {NAN, -NAN, INFINITY, -INFINITY}) {
            paste(rig.rendered.*image, {x += 8, 4}, Picture({3, 3}, Color(poison)));
            (rig.rendered.*image).at(x + 4, 5).x = poison;
        }
        const auto afar = [](Vec2 p) { return p.y > 9; };
        CHECK(maxDifference(where(rig.resolve(), afar), where(cleanAtOnce, afar)) == 0);
        CHECK(maxDifference(rig.settle(scene), cleanLater) < 0.02F);
    }
}

TEST_CASE("NaN and infinity in the history do not persist", "[robustness]") {
    FOR_BOTH_PRESETS;
    const harness::Setup setup{.settings = {.preset = preset}, .size = {32, 24}};
    const Scene scene = panned(chart, {0.1F, 0.05F});
    const Picture clean = Rig(setup).draw(scene, 72);
    for (const std::uint32_t halves : {0x7E007E00U, 0x7C007C00U, 0xFC00FC00U, 0x7C000000U, 0x00007E00U}) {
        CAPTURE(halves);
        Rig rig(setup);
        rig.draw(scene, 8);
        overwriteHistories(halves);
        CHECK(highest(rig.draw(scene)).g < 1);
        const Picture later = rig.draw(scene, 63);
        CHECK(maxDifference(later, clean) < 0.02F);
        CHECK(meanDifference(later, clean) < 0.001F);
    }
}

TEST_CASE("The first frame, and the first after a cut, depend on their own input alone", "[robustness]") {
    FOR_BOTH_PRESETS;
    FOR_BOTH_STAGES;
    const harness::Setup setup{.settings = {.preset = preset, .stage = stage}, .size = {32, 32}};
    fillNewHistoriesWith(0x38003800);
    const Picture overGrey = Rig(setup).draw(chart);
    fillNewHistoriesWith(0xFFFFFFFF);
    Rig rig(setup);
    CHECK(maxDifference(rig.draw(chart), overGrey) == 0);
    CHECK(errorOf(overGrey, rig.truth(chart)) < 1.001F * errorOf(rig.rendered.color, rig.truth(chart)));

    rig.draw(traffic, 12);
    rig.input.cut = true;
    CHECK(maxDifference(rig.draw(chart), overGrey) == 0);
    CHECK(maxDifference(rig.draw(chart, 3), Rig(setup).draw(chart, 4)) == 0);
}

TEST_CASE("Pixels with wild velocity take the current frame", "[robustness]") {
    FOR_BOTH_PRESETS;
    const bool foveated = GENERATE(false, true);
    CAPTURE(foveated);
    const harness::Setup setup{
        .settings = {.preset = preset}, .size = {42, 42}, .rateMap = foveated ? gazeAt(1, 2) : RateMap()};
    Rig rig(setup);
    for (const Vec2 wild : {Vec2(65504, 0), Vec2(0, -65504), Vec2(INFINITY, -INFINITY), Vec2(0, NAN)}) {
        CAPTURE(wild.x, wild.y);
        rig.draw(chart, 4);
        rig.begin(chart);
        rig.rendered.velocity = Picture(setup.size, Color(wild, 0, 0));
        const Picture output = rig.resolve();
        CHECK(maxDifference(output, withoutHistory(setup, rig)) < 0.001F);
    }
}

TEST_CASE("Points behind the previous camera take the current frame", "[robustness]") {
    FOR_BOTH_PRESETS;
    Rig rig({.settings = {.preset = preset}, .velocity = false});
    rig.draw(chart, 4);
    rig.input.view = GENERATE(viewOf(DVec3(0), 3.14159), viewOf({0, 0, 30}));
    CHECK(highest(rig.inspect(DebugView::historyWeight, chart)).r == 0);
}

TEST_CASE("Extreme clip planes reproject a still camera onto itself", "[robustness]") {
    FOR_BOTH_PRESETS;
    const Conventions convention = GENERATE(conventions::vulkan, conventions::vulkanReversed, conventions::openGl);
    const double farPlane = GENERATE(65000.0, 1e9, HUGE_VAL);
    CAPTURE(convention.depthDirection, convention.depthRange, farPlane);
    Rig rig({.settings = {.conventions = convention, .preset = preset}, .velocity = false});
    rig.input.view = viewOf({30, -7, 100}, 0.7);
    rig.input.projection = projectionOf(convention, {0.001, farPlane});
    rig.draw(depths, 3);
    CHECK(highest(rig.inspect(DebugView::motion, depths)).b < 0.01F);
    CHECK(lowest(rig.inspect(DebugView::historyWeight, depths)).r > 0.5F);
}

TEST_CASE("A sky without velocity follows the camera's turn, and not its travel", "[robustness]") {
    FOR_BOTH_PRESETS;
    const VelocityCoverage coverage = GENERATE(VelocityCoverage::everywhere, VelocityCoverage::geometry,
                                               VelocityCoverage::sentinel, VelocityCoverage::objectMotion);
    CAPTURE(coverage);
    const Scene stars = [](Vec2 p, float) { return Surface{grey(noise(p) < 0.02F ? 5 : 0), sky}; };
    // An engine that writes velocity everywhere or nowhere has nothing to declare; this one writes none.
    Rig rig({.settings = {.conventions = {.velocityCoverage = coverage}, .preset = preset},
             .velocity = coverage != VelocityCoverage::everywhere});
    rig.input.projection = projectionOf({}, {0.1, 50});
    rig.draw(stars);
    constexpr float yaw = 3.0F / 32;
    rig.input.view = viewOf(DVec3(0), yaw);
    const Picture analytic = paint({64, 64}, [](Vec2 p) { return turnOf(p, yaw); });
    CHECK(maxDifference(rig.inspect(DebugView::motion, stars), analytic) < 0.05F);
    rig.input.view = viewOf({5, 2, -3}, yaw);
    CHECK(highest(rig.inspect(DebugView::motion, stars)).b < 0.001F);
}

TEST_CASE("A camera far from the origin reprojects as it does there, and may move the origin", "[robustness]") {
    FOR_BOTH_PRESETS;
    const Scene wall = [](Vec2 p, float) { return Surface{chart(p).color, 2}; };
    const auto travel = [&](DVec3 start, bool rebase, DebugView debugView) {
        Rig rig({.settings = {.preset = preset}, .velocity = false});
        Picture seen;
        for (int frame = 0; frame < 4; ++frame) {
            if (rebase && frame == 3) rig.input.worldOrigin = start + DVec3(1000, 0, 0);
            rig.input.view = viewOf(start + DVec3(0.013, 0.007, -0.004) * (1.0 * frame) - rig.input.worldOrigin,
                                    0.5 + 0.003 * frame);
            seen = rig.inspect(debugView, wall);
        }
        return seen;
    };
    const Picture atOrigin = travel(DVec3(0), false, DebugView::motion);
    CHECK(mean(atOrigin).b > 0.1F);
    CHECK(maxDifference(travel(DVec3(1e7), false, DebugView::motion), atOrigin) < 0.01F);
    CHECK(maxDifference(travel(DVec3(1e7), true, DebugView::motion), atOrigin) < 0.01F);
    CHECK(meanDifference(travel(DVec3(1e7), true, DebugView::historyWeight),
                         travel(DVec3(0), false, DebugView::historyWeight)) < 0.01F);
}

TEST_CASE("The far end of a 4096-pixel strip is resolved like the near end", "[robustness]") {
    FOR_BOTH_PRESETS;
    FOR_BOTH_STAGES;
    const Scene waves = panned(
        [](Vec2 p, float) { return Surface{grey(0.5F + 0.4F * std::sin(wrap(p.x, 8) * 0.785398F))}; }, {0.375F, 0});
    Rig rig({.settings = {.preset = preset, .stage = stage}, .size = {4096, 8}});
    const Picture output = rig.draw(waves, 6);
    CHECK(maxDifference(crop(output, {4016, 0}, {64, 8}), crop(output, {16, 0}, {64, 8})) < 0.005F);
}
