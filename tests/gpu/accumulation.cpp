// What the history is for, and when it must give way.
#include "cases.hpp"

TEST_CASE("A still scene settles, closer to the truth than any single frame", "[accumulation]") {
    FOR_BOTH_PRESETS;
    Rig rig({.settings = {.preset = preset}});
    Picture output = rig.draw(chart);
    const Picture truth = rig.truth(chart);
    float bestSingleFrame = errorOf(rig.rendered.color, truth);
    output = rig.settle(chart);
    float change = 0;
    float worst = 0;
    for (int phase = 0; phase < 8; ++phase) {
        const Picture before = std::exchange(output, rig.draw(chart));
        change += meanDifference(output, before) / 8;
        worst = std::max(worst, errorOf(output, truth));
        bestSingleFrame = std::min(bestSingleFrame, errorOf(rig.rendered.color, truth));
    }
    CHECK(change < 0.004F);
    CHECK(worst < 0.5F * bestSingleFrame);
}

TEST_CASE("A jittered ramp returns to the fixed pixel grid on every phase", "[accumulation]") {
    FOR_BOTH_PRESETS;
    const harness::Setup setup{.settings = {.preset = preset}, .size = {24, 24}};
    const Scene ramp = [](Vec2 p, float) { return Surface{Color(p / 24.0F, 0.5F, 1)}; };
    const auto pixelsOff = [&](const Picture& output) {
        const Picture unjittered = paint(setup.size, [&](Vec2 p) { return ramp(p, 0).color; });
        return 24 * maxDifference(crop(output, {2, 2}, {20, 20}), crop(unjittered, {2, 2}, {20, 20}));
    };
    Rig rig(setup);
    float accumulating = 0;
    float alone = 0;
    for (int frame = 0; frame < 40; ++frame) {
        accumulating = std::max(accumulating, pixelsOff(rig.draw(ramp)));
        if (frame <= 8) alone = std::max(alone, pixelsOff(withoutHistory(setup, rig)));
    }
    CHECK(accumulating < 0.05F);
    CHECK(alone < 0.05F);
}

TEST_CASE("A moving object leaves no shadow of earlier poses", "[accumulation]") {
    FOR_BOTH_PRESETS;
    const float speed = GENERATE(0.7F, 3.3F);
    CAPTURE(speed);
    const auto corner = [=](float time) { return Vec2(4.2F + speed * std::max(time - 31, 0.0F), 9.4F); };
    const Scene scene = [&](Vec2 p, float time) {
        if (inBox(p, corner(time), Vec2(12))) return Surface{{0.9F, 0.8F, 0.1F, 1}, 3, corner(time - 1) - corner(time)};
        return Surface{grey(0.2F + 0.05F * std::sin(p.x * 0.6F) * std::sin(p.y * 0.5F))};
    };
    Rig rig({.settings = {.preset = preset}, .size = {64, 32}});
    const Picture output = rig.draw(scene, 44);
    const auto vacated = [&](Vec2 p) { return !inBox(p, corner(43) - 2.0F, Vec2(16)); };
    CHECK(maxDifference(where(output, vacated), where(rig.truth(scene), vacated)) < 0.02F);
    CHECK(errorOf(output, rig.truth(scene)) < errorOf(rig.rendered.color, rig.truth(scene)));
}

TEST_CASE("A moving camera leaves no shadow of earlier poses, by depth alone", "[accumulation]") {
    FOR_BOTH_PRESETS;
    // At 90 degrees over 64 pixels, a step of the camera shifts a surface by 32 * step / distance pixels.
    constexpr float step = 0.2F;
    const Scene scene = [](Vec2 p, float time) {
        const float travelled = 32 * step * std::max(time - 63, 0.0F);
        if (inDisc(p + Vec2(travelled / 3, 0), {50, 30}, 9)) return Surface{{0.1F, 0.3F, 0.9F, 1}, 3};
        return Surface{chart(p + Vec2(travelled / 10, 0)).color, 10};
    };
    Rig rig({.settings = {.preset = preset}, .velocity = false});
    Picture output = rig.settle(scene);
    const float heldStill = errorOf(output, rig.truth(scene));
    for (int frame = 1; frame <= 12; ++frame) {
        rig.input.view = viewOf({step * static_cast<float>(frame), 0, 0});
        output = rig.draw(scene);
    }
    const Picture truth = rig.truth(scene);
    const Picture earlier = truthOf(scene, rig.frame, rig.time - 2);
    const auto square = [](const Picture& a, const Picture& b) { return std::pow(errorOf(a, b), 2.0F); };
    // By the cosine rule, how far the error leads from this pose towards the earlier one.
    const float shadow = (square(output, truth) + square(earlier, truth) - square(output, earlier)) / 2;
    CHECK(shadow / square(earlier, truth) < 0.2F);
    // The fast preset has no depth test, and drags the texels that border the disc along with it.
    if (preset == Preset::quality) CHECK(errorOf(output, truth) < heldStill + errorOf(earlier, truth) / 4);
    // Blur is no shadow, but it must not undo the anti-aliasing either.
    CHECK(errorOf(output, truth) < errorOf(rig.rendered.color, truth));
}

TEST_CASE("What a surface uncovers takes no history, even over noise", "[accumulation]") {
    const auto left = [](float time) { return 4 + 4 * std::max(time - 31, 0.0F); };
    const Scene scene = [&](Vec2 p, float time) {
        if (inBox(p, {left(time), 8}, Vec2(16))) return Surface{grey(0.5F), 3, {left(time - 1) - left(time), 0}};
        return Surface{grey(std::round(noise(p)))};
    };
    Rig rig({.size = {64, 32}});
    rig.draw(scene, 32);
    float most = 0;
    for (int frame = 0; frame < 8; ++frame) {
        // The strip's fourth column borders the square, and so follows it.
        const Offset strip{static_cast<std::uint32_t>(left(rig.time - 1)), 8};
        most = std::max(most, highest(crop(rig.inspect(DebugView::historyWeight, scene), strip, {3, 16})).r);
    }
    CHECK(most == 0);
}

TEST_CASE("No still silhouette or wire is taken for a disocclusion", "[accumulation]") {
    FOR_BOTH_PRESETS;
    const float behind = GENERATE(10.0F, sky);
    CAPTURE(behind);
    const Scene scene = [=](Vec2 p, float) {
        if (wrap(p.y, 12.3F) < 0.25F) return Surface{grey(1), 1};
        const Surface surface = chart(p);
        return Surface{surface.color, surface.distance < 10 ? surface.distance : behind};
    };
    Rig rig({.settings = {.preset = preset}});
    rig.draw(scene, 16);
    float most = 0;
    for (int phase = 0; phase < 8; ++phase) most = std::max(most, highest(rig.inspect(DebugView::rejection, scene)).r);
    CHECK(most < 0.01F);
}

TEST_CASE("The reactive mask shortens the history, down to none", "[accumulation]") {
    FOR_BOTH_PRESETS;
    const harness::Setup setup{.settings = {.preset = preset}, .size = {32, 32}, .reactive = true};
    float errorBefore = INFINITY;
    for (const float reactive : {0.0F, 0.25F, 0.5F, 0.75F, 1.0F}) {
        const Scene scrolling = [=](Vec2 p, float time) {
            return Surface{.color = grey(checker(p + time * Vec2(1.3F, 0.7F), 3) ? 0.8F : 0.1F), .reactive = reactive};
        };
        Rig rig(setup);
        Picture output = rig.draw(scrolling, 12);
        float error = 0;
        for (int phase = 0; phase < 8; ++phase) {
            output = rig.draw(scrolling);
            error += errorOf(output, rig.truth(scrolling)) / 8;
        }
        CAPTURE(reactive);
        // By then the ghost is gone, and the last of the history is averaging the single frame's aliasing.
        CHECK(error < errorBefore * (reactive == 1 ? 1.01F : 1.0F));
        errorBefore = error;
        if (reactive == 1) CHECK(maxDifference(output, withoutHistory(setup, rig)) < 0.001F);
    }
}

TEST_CASE("A change that has no velocity is followed quickly, without a mask", "[accumulation]") {
    const Scene lit = [](Vec2 p, float) { return Surface{grey(0.4F + 0.4F * noise(p / 2.0F))}; };
    const Scene shadowed = [&](Vec2 p, float) { return Surface{grey(0.5F * lit(p, 0).color.r)}; };
    Rig rig({.size = {32, 32}});
    const float before = mean(rig.settle(lit)).g;
    const float after = mean(rig.truth(shadowed)).g;
    CHECK((mean(rig.draw(shadowed, 2)).g - after) / (before - after) < 0.1F);
}

TEST_CASE("Edges stay smooth in motion, and history weight depends on speed in pixels alone", "[accumulation]") {
    FOR_BOTH_PRESETS;
    const float speed = GENERATE(0.1F, 1.0F, 4.0F, 16.0F);
    CAPTURE(speed);
    const Scene bars =
        panned([](Vec2 p, float) { return Surface{grey(wrap(p.x + 0.3F * p.y, 16) < 8 ? 0.9F : 0.05F)}; }, {-speed, 0});
    // Its surfaces have been on the screen since the first frame.
    const auto window = [](const Picture& picture) { return crop(picture, {2, 2}, {32, 12}); };
    std::vector<float> weights;
    for (const Size size : {Size{256, 16}, Size{512, 20}}) {
        Rig rig({.settings = {.conventions = {.velocityUnits = VelocityUnits::uv}, .preset = preset}, .size = size});
        const Picture output = window(rig.draw(bars, 12));
        const Picture truth = window(rig.truth(bars));
        const Picture unjittered = paint(size, [&](Vec2 p) { return bars(p, 11).color; });
        CHECK(errorOf(output, truth) < errorOf(window(unjittered), truth));
        weights.push_back(mean(window(rig.inspect(DebugView::historyWeight, bars))).r);
    }
    CHECK(weights[0] > 0.5F);
    CHECK(weights[0] == Approx(weights[1]).margin(0.01));
}

TEST_CASE("A renderer that draws on demand stops on a settled picture", "[accumulation]") {
    FOR_BOTH_PRESETS;
    const auto travelled = [](float time) { return 0.4F * std::min(time, 8.0F); };
    const Scene grid = [&](Vec2 p, float time) { return Surface{chart(p + Vec2(1.6F * travelled(time), 0)).color}; };
    Rig rig({.settings = {.preset = preset}, .size = {32, 32}, .velocity = false});
    Picture output;
    while (rig.view.framesUntilSettled() > 0) {
        REQUIRE(rig.time < 1000);
        rig.input.view = viewOf({travelled(rig.time), 0, 0});
        output = rig.draw(grid);
    }
    CHECK(maxDifference(output, rig.draw(grid, 256)) < 0.01F);
}

TEST_CASE("Four thousand frames neither drift nor oscillate", "[accumulation]") {
    FOR_BOTH_PRESETS;
    const auto [name, size, speed] = GENERATE(table<const char*, Size, float>(
        {{"still", {24, 24}, 0.0F}, {"upscaled", {12, 12}, 0.0F}, {"swaying", {24, 24}, 0.3F}}));
    INFO(name);
    // The scene repeats every 32 frames, as the jitter does.
    const auto shift = [speed = speed](float time) { return speed * 5 * std::sin(wrap(time, 32) * 0.19635F); };
    const Scene scene = [&](Vec2 p, float time) {
        Surface surface = chart(p - Vec2(shift(time), 0));
        surface.motion.x = shift(time - 1) - shift(time);
        return surface;
    };
    Rig rig({.settings = {.preset = preset}, .size = size, .outputSize = {24, 24}});
    const Picture early = rig.draw(scene, 1024);
    const Picture truth = rig.truth(scene);
    float apart = 0;
    float worst = 0;
    while (rig.time < 4000) {
        const Picture later = rig.draw(scene, 32);
        apart = std::max(apart, errorOf(later, early));
        worst = std::max(worst, errorOf(later, truth));
    }
    CHECK(apart < 0.002F);  // About half a step of an 8-bit picture.
    CHECK(worst < 1.05F * errorOf(early, truth));
}

TEST_CASE("Noise in the light is averaged, and a change in the dark is followed", "[accumulation]") {
    FOR_BOTH_PRESETS;
    const auto lit = [](const std::function<float(Vec2, float)>& light) -> Scene {
        return panned(
            [=](Vec2 p, float time) {
                Surface surface = chart(p / 3.0F);
                surface.color *= grey(light(p, time));
                return surface;
            },
            {0.04F, 0.02F});
    };
    const harness::Setup setup{.settings = {.preset = preset}, .size = {48, 48}};
    Rig noisy(setup);
    const Picture averaged =
        noisy.settle(lit([](Vec2 p, float time) { return 0.5F + noise(p / 2.0F, static_cast<std::uint32_t>(time)); }));
    const Picture truth = noisy.truth(lit([](Vec2, float) { return 1.0F; }));
    CHECK(errorOf(averaged, truth) < 0.4F * errorOf(noisy.rendered.color, truth));

    const Scene dusk = lit([](Vec2, float time) { return time < 64 ? 0.02F : 0.01F; });
    Rig dark(setup);
    const float before = mean(dark.settle(dusk)).g;
    CHECK(mean(dark.draw(dusk, 3)).g == Approx(before / 2).epsilon(0.15));
}

TEST_CASE("historyLength bounds the history's weight", "[settings]") {
    FOR_BOTH_PRESETS;
    const Scene flat = [](Vec2, float) { return Surface{grey(0.5F)}; };
    for (const float length : {1.0F, 4.0F, 16.0F}) {
        Rig rig({.settings = {.preset = preset, .historyLength = length}, .size = {16, 16}});
        rig.draw(flat, 40);
        float fresh = 0;
        for (int phase = 0; phase < 8; ++phase) fresh += (1 - mean(rig.inspect(DebugView::historyWeight, flat)).r) / 8;
        CHECK(1 / fresh == Approx(length).epsilon(0.25));
    }
}

TEST_CASE("A narrower clipWidth ghosts less and flickers more", "[settings]") {
    FOR_BOTH_PRESETS;
    const Scene grain = [](Vec2 p, float time) { return Surface{grey(noise(p * 1.7F, time < 40 ? 1 : 2))}; };
    const auto flickerAndGhost = [&](float clipWidth) {
        Rig rig({.settings = {.preset = preset, .clipWidth = clipWidth}, .size = {32, 32}});
        const Picture before = rig.draw(grain, 39);
        const Picture settled = rig.draw(grain);
        // How much of the old grain is left after the switch.
        return std::pair(meanDifference(before, settled), -meanDifference(rig.draw(grain), settled));
    };
    const auto narrow = flickerAndGhost(0.25F);
    const auto wide = flickerAndGhost(4);
    CHECK(narrow.first > wide.first);
    CHECK(narrow.second < wide.second);
}

TEST_CASE("Debug views show weight, rejection and motion, and leave the history alone", "[settings]") {
    FOR_BOTH_PRESETS;
    const harness::Setup setup{.settings = {.preset = preset}, .size = {32, 32}};
    const Scene scene = panned(chart, {3, -2});
    Rig rig(setup);
    CHECK(highest(rig.inspect(DebugView::historyWeight, scene)).r == 0);
    CHECK(maxDifference(rig.inspect(DebugView::motion, scene), Picture(setup.size, {-3, 2, std::sqrt(13.0F), 1})) <
          0.01F);
    const Picture rejection = rig.inspect(DebugView::rejection, scene);
    CHECK(lowest(crop(rejection, {0, 0}, {3, 32})).r == 1);  // It has just come into view.
    CHECK(highest(crop(rejection, {4, 0}, {28, 29})).r < 0.01F);
    CHECK(mean(rig.inspect(DebugView::historyWeight, scene)).r > 0.3F);
    CHECK(maxDifference(rig.draw(scene), Rig(setup).draw(scene, 5)) < 0.002F);
}

TEST_CASE("A disabled view copies its colour", "[settings]") {
    FOR_BOTH_STAGES;
    Rig rig({.settings = {.stage = stage, .enabled = false}, .size = {19, 17}});
    const Picture output = rig.draw(traffic, 3);
    CHECK(maxDifference(output, paint(output.size, [](Vec2 p) { return traffic(p, 2).color; })) < 0.0005F);
}
