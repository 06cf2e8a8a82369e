// Alpha as coverage, and alpha as whatever an opaque engine keeps there.
#include "cases.hpp"

TEST_CASE("A premultiplied edge has its true coverage and does not darken", "[color]") {
    FOR_BOTH_PRESETS;
    const Color color =
        GENERATE(grey(1), Color(0.9F, 0.2F, 0.05F, 1), Color(40, 10, 2, 1), Color(0.1F, 0.4F, 0.2F, 0.5F));
    CAPTURE(color.r);
    const Vec2 centre(16.2F, 15.7F);
    const Scene disc = [&](Vec2 p, float) { return inDisc(p, centre, 9) ? Surface{color, 3} : Surface{Color(0), sky}; };
    Rig rig({.settings = {.preset = preset}, .size = {32, 32}});
    const Picture output = rig.settle(disc);
    const Picture truth = rig.truth(disc);

    // Eight phases measure one pixel's coverage in eighths, so the bound is on the mean: of the error in the pixels
    // that the rim crosses, and of its magnitude within two pixels of the rim.
    const auto within = [&](float reach) {
        return [=](Vec2 p) { return inDisc(p, centre, 9 + reach) && !inDisc(p, centre, 9 - reach); };
    };
    const Picture error = paint(output.size, [&](Vec2 p) {
        const glm::uvec2 at(p);
        const float off = output.at(at.x, at.y).a - truth.at(at.x, at.y).a;
        return Color(off, std::abs(off), 0, 0);
    });
    CHECK(std::abs(mean(where(error, within(0.5F))).x) < 0.02F);
    CHECK(mean(where(error, within(2))).y < 0.02F);
    CHECK(highest(where(output, [&](Vec2 p) { return !inDisc(p, centre, 12); })) == Color(0));

    // A highlight is averaged and stored as it will be seen, so it is measured so.
    const auto seen = [](float value) { return value > 4 ? 5 * value / (1 + value) : value; };
    float shift = 0;
    for (const Color& texel : output.texels)
        for (int channel = 0; channel < 3 && texel.a > 0.1F; ++channel)
            shift = std::max(shift, std::abs(seen(texel[channel] / texel.a) / seen(color[channel] / color.a) - 1));
    CHECK(shift < 0.05F);
}

TEST_CASE("A black disc leaves no trail in alpha", "[color]") {
    FOR_BOTH_PRESETS;
    const float speed = GENERATE(0.6F, 3.0F);
    CAPTURE(speed);
    const auto centre = [=](float time) { return Vec2(10.2F + speed * std::max(time - 31, 0.0F), 11.7F); };
    const Scene disc = [&](Vec2 p, float time) {
        if (inDisc(p, centre(time), 7)) return Surface{grey(0), 3, centre(time - 1) - centre(time)};
        return Surface{Color(0), sky};
    };
    Rig rig({.settings = {.preset = preset}, .size = {64, 24}});
    const Picture output = rig.draw(disc, 44);
    CHECK(highest(where(output, [&](Vec2 p) { return !inDisc(p, centre(43), 9); })).a < 0.02F);
    CHECK(highest(where(output, [&](Vec2 p) { return !inDisc(p, centre(43), 12); })).a == 0);
    CHECK(lowest(where(output, [&](Vec2 p) { return inDisc(p, centre(43), 5); })).a > 0.98F);
}

TEST_CASE("Light without alpha is kept, and stays without alpha", "[color]") {
    FOR_BOTH_PRESETS;
    const Color glow(2, 0.5F, 0.1F, 0);
    Rig rig({.settings = {.preset = preset}, .size = {16, 16}});
    const Picture output = rig.draw([=](Vec2, float) { return Surface{glow, sky}; }, 16);
    CHECK(maxDifference(output, Picture(output.size, glow)) < 0.02F);
    CHECK(highest(output).a == 0);
}

TEST_CASE("Colour whose alpha is left at 0 never flashes black as it moves", "[color]") {
    FOR_BOTH_PRESETS;
    const Scene unwritten =
        panned([](Vec2 p, float) { return Surface{Color(glm::vec3(chart(p).color.g), 0)}; }, {0.37F, 0.21F});
    Rig rig({.settings = {.preset = preset}, .size = {64, 48}});
    for (int frame = 0; frame < 32; ++frame) {
        CAPTURE(frame);
        const Picture output = rig.draw(unwritten);
        REQUIRE(lowest(output).g > 0.98F * lowest(rig.rendered.color).g);
        REQUIRE(highest(output).a == 0);
    }
    const Picture truth = rig.truth(unwritten);
    CHECK(rmsDifference(rig.wholeOutput(), truth) < 0.75F * rmsDifference(rig.rendered.color, truth));
}

TEST_CASE("An opaque engine's colour is the same whatever it keeps in alpha", "[color]") {
    FOR_BOTH_PRESETS;
    const float sharpness = GENERATE(0.0F, 0.5F);
    CAPTURE(sharpness);
    const auto colorWith = [&](const std::function<float(const Surface&)>& alpha) {
        const Scene scene = [&](Vec2 p, float time) {
            Surface surface = traffic(p, time);
            surface.color = Color(3.0F * glm::vec3(surface.color), alpha(surface));
            return surface;
        };
        Picture output =
            Rig({.settings = {.preset = preset, .sharpness = sharpness}, .size = {48, 32}}).draw(scene, 20);
        for (Color& texel : output.texels) texel.a = 1;
        return output;
    };
    const Picture opaque = colorWith([](const Surface&) { return 1.0F; });
    // Nothing; a material's index, as a byte and as an integer; roughness; and a signed number.
    for (const auto& [factor, bias] : {std::pair(0.0F, 0.0F), {1 / 255.0F, 0}, {1, -2}, {0.09F, 0}, {-1, 5}}) {
        CAPTURE(factor, bias);
        const auto data = [&, factor = factor, bias = bias](const Surface& surface) {
            return surface.distance * factor + bias;
        };
        CHECK(errorOf(colorWith(data), opaque) < 1e-4F);
    }
}

// A quarter of an 8-bit step. A driver may round the halves of two pipelines differently.
constexpr float rounding = 0.001F;

TEST_CASE("A view that is declared opaque gives the picture of an alpha of 1, whatever is there", "[color]") {
    auto [name, setup] = GENERATE(table<const char*, harness::Setup>({
        {"plain", {.size = {40, 36}}},
        {"sharpened", {.settings = {.preset = Preset::fast, .sharpness = 0.5F}, .size = {40, 36}}},
        {"fragment", {.settings = {.preset = Preset::fast, .stage = Stage::fragment}, .size = {40, 36}}},
        {"upscaled", {.settings = {.preset = Preset::fast}, .size = {30, 24}, .outputSize = {40, 36}}},
        {"disabled", {.settings = {.enabled = false}, .size = {40, 36}}},
    }));
    INFO(name);
    // The disc would be empty, and the rest is far beyond the knee in places.
    const auto withAlpha = [](float inside, float outside) -> Scene {
        return [=](Vec2 p, float time) {
            Surface surface = traffic(p, time);
            const bool black = inDisc(p, {20, 18}, 7);
            surface.color = Color(black ? glm::vec3(0) : 20.0F * glm::vec3(surface.color), black ? inside : outside);
            return surface;
        };
    };
    Rig kept(setup);
    setup.settings.opaque = true;
    Rig declared(setup);
    for (const float alpha : {0.0F, 0.3F, -5.0F, NAN}) {
        CAPTURE(alpha);
        const Picture output = declared.draw(withAlpha(0, alpha), 4);
        CHECK(errorOf(output, kept.draw(withAlpha(1, 1), 4)) < rounding);
        CHECK(lowest(output).a == 1);
        CHECK(highest(output).a == 1);
    }
}

TEST_CASE("Declaring a view opaque, or no longer, keeps its history", "[color]") {
    const harness::Setup setup{.settings = {.preset = Preset::fast}, .size = {40, 36}};
    Rig steady(setup);
    Rig switching(setup);
    for (const bool opaque : {false, true, false}) {
        switching.view.setSettings({.preset = Preset::fast, .opaque = opaque});
        CHECK(errorOf(switching.draw(traffic, 3), steady.draw(traffic, 3)) < rounding);
    }
    CHECK(switching.frame.restartNumber == 1);
}

TEST_CASE("A moving premultiplied edge keeps its colour", "[color]") {
    FOR_BOTH_PRESETS;
    const Color color = GENERATE(Color(0.9F, 0.2F, 0.05F, 1), Color(3, 2, 1, 1), Color(0.1F, 0.4F, 0.2F, 0.5F));
    CAPTURE(color.r);
    const Scene disc = panned(
        [=](Vec2 p, float) {
            return inDisc(p, {12.2F, 12.7F}, 8) ? Surface{color, 3} : Surface{Color(0), sky};
        },
        {0.37F, 0.21F});
    Rig rig({.settings = {.preset = preset}, .size = {40, 32}});
    const Picture output = rig.draw(disc, 32);
    float shift = 0;
    for (const Color& texel : output.texels)
        if (texel.a > 0.1F) shift = std::max(shift, std::abs(texel.g / texel.a / (color.g / color.a) - 1));
    CHECK(shift < 0.05F);
    CHECK(mean(output).a == Approx(mean(rig.truth(disc)).a).epsilon(0.02));
}

TEST_CASE("An edge between two alphas is anti-aliased, and leaves no trail where the colour is plain", "[color]") {
    FOR_BOTH_PRESETS;
    const auto alphaOf = [](Picture picture) {
        for (Color& texel : picture.texels) texel = Color(texel.a);
        return picture;
    };
    const auto centre = [](float time) { return Vec2(time < 64 ? 10.2F : 30.2F, 11.7F); };
    const Scene shadow = [&](Vec2 p, float time) {
        return Surface{{0, 0, 0, inDisc(p, centre(time), 7) ? 0.8F : 0.2F}, sky};
    };
    Rig rig({.settings = {.preset = preset}, .size = {42, 24}});
    const Picture settled = alphaOf(rig.settle(shadow));
    const Picture truth = alphaOf(rig.truth(shadow));
    CHECK(rmsDifference(settled, truth) < 0.6F * rmsDifference(alphaOf(rig.rendered.color), truth));
    CHECK(highest(crop(rig.draw(shadow), {}, {20, 24})).a == Approx(0.2).margin(0.002));
}

// Where the coverage rounds to nothing but the colour does not, dividing one by the other would give 65504.
TEST_CASE("The faintest fringe of a hole is never brighter than the scene", "[alpha]") {
    FOR_BOTH_PRESETS;
    const Scene holes = [](Vec2 p, float time) {
        const Vec2 inCell(wrap(p.x + 0.13F * p.y, 15.3F), wrap(p.y, 14.7F));
        return inDisc(inCell, {7.5F, 7.3F}, 5.5F) ? Surface{Color(0), sky} : traffic(p, time);
    };
    Rig rig({.settings = {.preset = preset}, .size = {66, 42}, .outputSize = {100, 74}});
    for (int frame = 0; frame < 32; ++frame) {
        const Color brightest = highest(rig.draw(holes));
        REQUIRE(std::max({brightest.r, brightest.g, brightest.b}) < 1.1F);
    }
}
