// Range, precision and exposure.
#include "cases.hpp"

TEST_CASE("HDR values survive, up to the largest half", "[color]") {
    FOR_BOTH_PRESETS;
    const Color color = GENERATE(grey(4), Color(300, 20, 5, 1), grey(5000), grey(65504));
    CAPTURE(color.r);
    Rig rig({.settings = {.preset = preset}, .size = {16, 16}});
    const Picture output = rig.draw([=](Vec2, float) { return Surface{color}; }, 32);
    for (int channel = 0; channel < 4; ++channel) {
        CHECK(lowest(output)[channel] == Approx(color[channel]).epsilon(0.02));
        CHECK(highest(output)[channel] == Approx(color[channel]).epsilon(0.02));
    }
}

TEST_CASE("The brightest pixels stay in range under full sharpening", "[color]") {
    FOR_BOTH_PRESETS;
    const Scene sparks = panned(
        [](Vec2 p, float) {
            Surface surface;
            if (wrap(p.x, 5) < 1 && wrap(p.y, 5) < 1) surface.color[static_cast<int>(wrap(p.x / 5, 3)) % 3] = 65504;
            return surface;
        },
        {0.5F, 0});
    Rig rig({.settings = {.preset = preset, .sharpness = 1}, .size = {32, 16}});
    for (int frame = 0; frame < 24; ++frame) {
        const Picture output = rig.draw(sparks);
        for (int channel = 0; channel < 3; ++channel) {
            REQUIRE(lowest(output)[channel] >= 0);
            REQUIRE(highest(output)[channel] <= 65504);
            REQUIRE(highest(output)[channel] > 0.1F);
        }
    }
}

TEST_CASE("Saturated colours never overshoot the brightest input", "[color]") {
    FOR_BOTH_PRESETS;
    const float level = GENERATE(1.0F, 50.0F, 4000.0F);
    CAPTURE(level);
    const Scene confetti = [=](Vec2 p, float time) {
        Surface surface{.motion = Vec2(noise(p / 8.0F, 1), noise(p / 8.0F, 2)) - 0.5F};
        for (int channel = 0; channel < 3; ++channel)
            if (noise(p / 1.5F, static_cast<std::uint32_t>(time / 3) * 3 + channel) < 0.5F)
                surface.color[channel] = level;
        return surface;
    };
    Rig rig({.settings = {.preset = preset}, .size = {32, 32}});
    float most = 0;
    float least = 0;
    for (int frame = 0; frame < 32; ++frame) {
        const Picture output = rig.draw(confetti);
        most = std::max({most, highest(output).r, highest(output).g, highest(output).b});
        least = std::min({least, lowest(output).r, lowest(output).g, lowest(output).b});
    }
    // One step of a compressed half is 1% of so bright a colour.
    CHECK(most <= level * 1.01F);
    CHECK(least == 0);
}

TEST_CASE("A thousand frames of rounding shift neither brightness nor hue", "[color]") {
    FOR_BOTH_PRESETS;
    // Each row of patches has a level, and each column starts a little off it. Without jitter, a running mean in exact
    // arithmetic ends on the input itself.
    constexpr std::array levels{0.01F, 1.0F, 1000.0F};
    constexpr std::array starts{0.97F, 1.03F};
    const Scene patches = [&](Vec2 p, float time) {
        const float start = time < 64 ? starts.at(static_cast<std::size_t>(p.x / 8)) : 1;
        return Surface{grey(levels.at(static_cast<std::size_t>(p.y / 8)) * start * (checker(p, 1) ? 1.1F : 0.9F))};
    };
    Rig rig({.settings = {.preset = preset, .jitter = {.amount = 0}}, .size = {16, 24}});
    const Picture output = rig.draw(patches, 1000);
    for (std::uint32_t row = 0; row < levels.size(); ++row) {
        for (std::uint32_t column = 0; column < starts.size(); ++column) {
            CAPTURE(levels[row], starts[column]);
            const Color seen = mean(crop(output, {8 * column + 2, 8 * row + 2}, {4, 4})) / levels[row];
            CHECK(seen.g == Approx(1).margin(0.005));
            CHECK(seen.r == Approx(seen.g).margin(0.002));
            CHECK(seen.b == Approx(seen.g).margin(0.002));
        }
    }
}

TEST_CASE("A jump in pre-exposure changes nothing but the output's scale", "[color]") {
    FOR_BOTH_PRESETS;
    const harness::Setup setup{.settings = {.preset = preset}, .size = {32, 32}};
    const Picture unchanged = Rig(setup).draw(chart, 34);
    for (const float factor : {16.0F, 1.0F / 16}) {
        CAPTURE(factor);
        Rig rig(setup);
        rig.draw(chart, 32);
        rig.input.preExposure = factor;
        Picture output;
        for (int frame = 0; frame < 2; ++frame) {
            rig.begin(chart);
            rig.rendered.color = scaled(rig.rendered.color, factor);
            output = scaled(rig.resolve(), 1 / factor);
        }
        CHECK(maxDifference(output, unchanged) < 0.005F * lowest(unchanged).r);
    }
}

TEST_CASE("A jump in exposure keeps the history", "[color]") {
    FOR_BOTH_PRESETS;
    const float exposure = GENERATE(4.0F, 0.25F);
    CAPTURE(exposure);
    // Gentle contrast, so that the picture that a viewer would average hardly depends on the exposure.
    const Scene scene = [](Vec2 p, float) { return Surface{grey(0.4F + 0.15F * chart(p).color.g)}; };
    Rig rig({.settings = {.preset = preset}, .size = {32, 32}});
    const Picture before = rig.settle(scene);
    rig.input.exposure = exposure;
    CHECK(meanDifference(rig.draw(scene), before) < 0.005F * mean(before).g);
    CHECK(mean(rig.inspect(DebugView::historyWeight, scene)).r > 0.9F);
}

TEST_CASE("An exposure at either end of its range loses no accuracy", "[color]") {
    FOR_BOTH_PRESETS;
    const ColorRange range = GENERATE(ColorRange::hdr, ColorRange::toneMapped);
    const float sharpness = GENERATE(0.0F, 0.5F);
    const auto [exposure, preExposure] = GENERATE(table<float, float>(
        {{1e-3F, 1}, {1e-4F, 1}, {1e-6F, 1}, {1e-9F, 1}, {1e-9F, 1e9F}, {1e-9F, 1e-9F}, {1e9F, 1}, {1e9F, 1e-9F}}));
    CAPTURE(range, sharpness, exposure, preExposure);
    Rig rig({.settings = {.preset = preset, .colorRange = range, .sharpness = sharpness}, .size = {8, 8}});
    rig.input.exposure = exposure;
    rig.input.preExposure = preExposure;
    const Color color(0.9F, 0.2F, 0.01F, 1);
    const Picture output = rig.draw([=](Vec2, float) { return Surface{color}; }, 16);
    // One step of a compressed half is 1% of a colour that is far overexposed.
    const double tolerance = exposure > preExposure ? 0.01 : 0.002;
    for (int channel = 0; channel < 4; ++channel) {
        CHECK(lowest(output)[channel] == Approx(color[channel]).epsilon(tolerance));
        CHECK(highest(output)[channel] == Approx(color[channel]).epsilon(tolerance));
    }
}

TEST_CASE("A tiny exposure anti-aliases as a small one does, and may change", "[color]") {
    FOR_BOTH_PRESETS;
    const harness::Setup setup{.settings = {.preset = preset}, .size = {32, 32}};
    // So dark a picture is averaged linearly, as tone-mapped input is.
    Rig linear({.settings = {.colorRange = ColorRange::toneMapped}, .size = setup.size});
    linear.begin(chart);
    const auto errorAt = [&](float first, float second) {
        Rig rig(setup);
        rig.input.exposure = first;
        rig.draw(chart, 24);
        rig.input.exposure = second;
        return rmsDifference(rig.draw(chart, 8), linear.truth(chart));
    };
    const float small = errorAt(0.01F, 0.01F);
    CHECK(small < rmsDifference(linear.rendered.color, linear.truth(chart)) / 4);
    for (const auto& [first, second] : {std::pair(1e-6F, 1e-6F), {1e-9F, 1e-9F}, {0.01F, 1e-9F}, {1e-7F, 1e-4F}}) {
        CAPTURE(first, second);
        CHECK(errorAt(first, second) < 1.02F * small);
    }
}

TEST_CASE("Tone-mapped input is averaged as it is, and HDR input as it will be seen", "[color]") {
    FOR_BOTH_PRESETS;
    const Scene stripes = [](Vec2 p, float) { return Surface{grey(wrap(p.x + 0.37F * p.y, 1.3F) < 0.65F ? 1 : 0)}; };
    const auto average = [&](ColorRange range, float exposure) {
        Rig rig({.settings = {.preset = preset, .colorRange = range}, .size = {32, 32}});
        rig.input.exposure = exposure;
        return mean(rig.settle(stripes)).g;
    };
    CHECK(average(ColorRange::toneMapped, 1) == Approx(0.5).margin(0.01));
    CHECK(average(ColorRange::hdr, 1) == Approx(1.0 / 3).margin(0.02));
    CHECK(average(ColorRange::hdr, 0.01F) == Approx(0.5).margin(0.02));
}
