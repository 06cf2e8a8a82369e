// Resolving through a rate map that may change every frame.
#include "cases.hpp"
#include "decodeRateMap.spv.hpp"
#include "harness/direct.hpp"
#include "support/headset_maps.hpp"

namespace {

constexpr Size gazeTexels{42, 42};
constexpr JitterSettings noJitter{.amount = 0};

/// Chooses the texels whose centres lie in one zone of a `gazeAt` map.
auto inZone(const RateMap& map, float column, float row) {
    return [=](Vec2 texel) { return inBox(map.toScreen(texel), Vec2(column, row) * 24.0F, Vec2(24)); };
}

}  // namespace

TEST_CASE("CPU and GPU decode a headset's rate maps alike", "[foveation]") {
    const RateMap map = headset::mapOf(GENERATE(0, 1));
    REQUIRE(map.screenSize() == Vec2(4065, 3263));
    std::vector<Color> points;
    for (const Knot x : map.knotsX())
        for (const Knot y : map.knotsY()) points.emplace_back(x.physical, y.physical, x.screen, y.screen);
    for (std::uint32_t i = 0; i < 4000; ++i) {  // A few lie beyond the edges.
        const Vec2 unit = Vec2(noise(Vec2(0), 2 * i), noise(Vec2(0), 2 * i + 1)) * 1.02F - 0.01F;
        points.emplace_back(unit * Vec2(1888, 1824), unit * map.screenSize());
    }
    Picture cpu({static_cast<std::uint32_t>(points.size()), 1});
    Picture gpu = cpu;
    gpu.texels = probe(decodeRateMap, std::as_bytes(map.table()), points);
    std::ranges::transform(points, cpu.texels.begin(), [&](Color point) {
        return Color(map.toScreen({point.x, point.y}), map.toPhysical({point.z, point.w}));
    });
    CHECK(maxDifference(gpu, cpu) < 0.01F);
}

TEST_CASE("An identity map gives the same picture as no map", "[foveation]") {
    FOR_BOTH_PRESETS;
    constexpr std::array full{1.0F, 1.0F, 1.0F};
    harness::Setup setup{.settings = {.preset = preset}, .size = {48, 36}};
    const Picture plain = Rig(setup).draw(traffic, 20);
    setup.rateMap = RateMap::fromZoneRates(setup.size, full, full).value;
    const Picture mapped = Rig(setup).draw(traffic, 20);
    CHECK(maxDifference(mapped, plain) < 0.01F);
    CHECK(meanDifference(mapped, plain) < 0.0002F);
}

TEST_CASE("The default jitter anti-aliases the periphery as well as the dense zone", "[foveation]") {
    FOR_BOTH_PRESETS;
    const RateMap map = gazeAt(1, 2);
    Rig rig({.settings = {.preset = preset}, .size = gazeTexels, .rateMap = map});
    rig.draw(chart);
    const Picture unjittered = rig.rendered.color;
    const Picture output = rig.settle(chart);
    const Picture truth = rig.truth(chart);
    for (const bool dense : {false, true}) {
        CAPTURE(dense);
        const auto chosen = [&](Vec2 texel) { return inZone(map, 1, 2)(texel) == dense; };
        const Picture expected = where(truth, chosen);
        CHECK(errorOf(where(output, chosen), expected) < 0.6F * errorOf(where(unjittered, chosen), expected));
    }
}

TEST_CASE("History follows motion in screen pixels through both frames' maps", "[foveation]") {
    FOR_BOTH_PRESETS;
    // A ramp comes through every filter unchanged, so any error is one of position.
    const Scene ramp = panned([](Vec2 p, float) { return Surface{Color((p + 24.0F) / 144.0F, 0.5F, 1)}; }, {1.5F, -1});
    Rig rig({.settings = {.preset = preset, .colorRange = ColorRange::toneMapped},
             .size = {60, 60},
             .rateMap = gazeAt(0, 0, Vec2(0.5F))});
    Picture output;
    for (std::size_t frame = 0; frame < 12; ++frame) {
        rig.input.rateMap = gazeAt(frame % 2 * 3, frame / 2 % 2 * 3, Vec2(0.5F));
        output = rig.draw(ramp);
    }
    const auto inner = [&](Vec2 texel) { return inBox(rig.frame.rateMap.toScreen(texel), Vec2(30), Vec2(36)); };
    CHECK(144 * maxDifference(where(output, inner), where(rig.truth(ramp), inner)) < 0.5F);  // A quarter of a texel.
    CHECK(mean(where(rig.inspect(DebugView::historyWeight, ramp), inner)).r > 0.5F);
}

TEST_CASE("Nothing blinks when the dense zone jumps every frame, even in y alone", "[foveation]") {
    FOR_BOTH_PRESETS;
    const bool yAlone = GENERATE(false, true);
    CAPTURE(yAlone);
    const Vec2 rate = yAlone ? Vec2(1, 1 / 2.4F) : Vec2(0.25F);
    const Scene label = [](Vec2 p, float) {
        return wrap(p.x, 7) < 1 || wrap(p.y, 5) < 1 ? Surface{grey(1), sky} : Surface{Color(0), sky};
    };
    const std::array maps{gazeAt(1, 1, rate), gazeAt(2, 2, rate)};
    Rig rig({.settings = {.preset = preset, .jitter = noJitter}, .size = maps[0].physicalSize(), .rateMap = maps[0]});
    rig.settle(label);
    float dimmest = 1;
    for (std::size_t frame = 1; frame <= 8; ++frame) {
        rig.input.rateMap = maps.at(frame % 2);
        const Picture output = rig.draw(label);
        // Where the map has turned coarser, the history knows better than one sample does.
        const auto litAndNoCoarser = [&](Vec2 texel) {
            const Vec2 screen = rig.frame.rateMap.toScreen(texel);
            const Vec2 gain = rig.frame.rateMap.rateAt(screen) - maps.at(1 - frame % 2).rateAt(screen);
            return label(screen, 0).color.a == 1 && gain.x >= 0 && gain.y >= 0;
        };
        dimmest = std::min(dimmest, lowest(where(output, litAndNoCoarser)).a);
    }
    CHECK(dimmest > 0.4F);
}

TEST_CASE("History weighs no more than the density ratio of the worse axis", "[foveation]") {
    FOR_BOTH_PRESETS;
    const Vec2 rate = GENERATE(Vec2(0.25F), Vec2(1, 1 / 2.4F), Vec2(1 / 2.4F, 1), Vec2(0.5F, 0.25F));
    CAPTURE(rate.x, rate.y);
    const Scene flat = [](Vec2, float) { return Surface{grey(0.5F)}; };
    const RateMap before = gazeAt(0, 0, rate);
    Rig rig({.settings = {.preset = preset, .jitter = noJitter}, .size = before.physicalSize(), .rateMap = before});
    rig.settle(flat);
    rig.input.rateMap = gazeAt(2, 2, rate);
    const Picture weight = rig.inspect(DebugView::historyWeight, flat);
    CHECK(highest(where(weight, inZone(rig.frame.rateMap, 2, 2))).r < std::min(rate.x, rate.y) + 0.001F);
    CHECK(lowest(where(weight, inZone(rig.frame.rateMap, 1, 3))).r > 0.9F);
}

TEST_CASE("A zone that turns dense shows no blurred shadow", "[foveation]") {
    FOR_BOTH_PRESETS;
    const harness::Setup setup{.settings = {.preset = preset}, .size = gazeTexels, .rateMap = gazeAt(0, 0)};
    Rig rig(setup);
    rig.settle(chart);
    rig.input.rateMap = gazeAt(2, 2);
    const Picture atOnce = rig.draw(chart);
    const auto error = [&, truth = rig.truth(chart)](const Picture& output) {
        const auto dense = inZone(rig.frame.rateMap, 2, 2);
        return errorOf(where(output, dense), where(truth, dense));
    };
    const float alone = error(withoutHistory(setup, rig));
    CHECK(error(atOnce) < 1.1F * alone);
    CHECK(error(rig.draw(chart, 7)) < 0.7F * alone);
}

TEST_CASE("A still scene whose dense zone jumps every frame stays at the held-still error", "[foveation]") {
    FOR_BOTH_PRESETS;
    const float amount = GENERATE(0.0F, 0.5F);
    CAPTURE(amount);
    const std::array maps{gazeAt(2, 2), gazeAt(1, 1)};
    const harness::Setup setup{
        .settings = {.preset = preset, .jitter = {.amount = amount}}, .size = gazeTexels, .rateMap = maps[1]};
    const Picture held = Rig(setup).draw(chart, 48);
    Rig rig(setup);
    Picture jumping;
    for (std::size_t frame = 0; frame < 48; ++frame) {
        rig.input.rateMap = maps.at(frame % 2);
        jumping = rig.draw(chart);
    }
    // Texels that were coarse a frame ago have a single dense sample, however the history is used. Under jitter they
    // are held to that sample's error, and the rest to the settled one.
    const auto denser = [&](Vec2 texel) {
        const Vec2 screen = maps[1].toScreen(texel);
        const Vec2 gain = maps[1].rateAt(screen) - maps[0].rateAt(screen);
        return gain.x > 0 || gain.y > 0;
    };
    const Picture truth = rig.truth(chart);
    const auto error = [&](const Picture& output, bool turnedDenser) {
        const auto chosen = [&](Vec2 texel) { return denser(texel) == turnedDenser; };
        return errorOf(where(output, chosen), where(truth, chosen));
    };
    if (amount == 0) CHECK(errorOf(jumping, truth) < 1.1F * errorOf(held, truth));
    CHECK(error(jumping, true) < 1.1F * error(withoutHistory(setup, rig), true));
    for (const Vec2 zone : {Vec2(0, 0), Vec2(3, 0), Vec2(0, 3), Vec2(3, 3)}) {
        const auto coarse = inZone(maps[1], zone.x, zone.y);
        CHECK(errorOf(where(jumping, coarse), where(truth, coarse)) <
              1.25F * errorOf(where(held, coarse), where(truth, coarse)));
    }
}

TEST_CASE("Textures may be larger than the physical size, which may change without a restart", "[foveation]") {
    FOR_BOTH_PRESETS;
    FOR_BOTH_STAGES;
    harness::Setup setup{.settings = {.preset = preset, .stage = stage}, .size = gazeTexels, .rateMap = gazeAt(1, 2)};
    const Picture exact = Rig(setup).draw(traffic, 8);
    setup.size = {64, 64};
    Rig rig(setup);
    const Picture output = rig.draw(traffic, 8);
    // The history is sampled at other fractions of its size, which round differently.
    CHECK(maxDifference(output, exact) < 0.01F);
    Picture untouched(setup.size, magenta);
    paste(untouched, {}, output);
    CHECK(maxDifference(rig.wholeOutput(), untouched) == 0);

    const std::size_t allocations = Host::shared().memory.allocations;
    for (const float rate : {0.5F, 0.25F}) {
        rig.input.rateMap = gazeAt(1, 2, Vec2(rate));
        const Picture resized = rig.draw(traffic);
        CHECK(errorOf(resized, rig.truth(traffic)) < errorOf(rig.rendered.color, rig.truth(traffic)));
    }
    CHECK(Host::shared().memory.allocations == allocations);
}

TEST_CASE("Only a map that has changed is uploaded", "[foveation]") {
    Rig rig({.size = gazeTexels, .rateMap = gazeAt(1, 2)});
    const auto uploadsFor = [&](const RateMap& map) {
        const std::size_t before = Host::bufferUpdates;
        rig.input.rateMap = map;
        rig.draw(chart, 3);
        return Host::bufferUpdates - before;
    };
    CHECK(uploadsFor(gazeAt(1, 2)) == 1);
    CHECK(uploadsFor(gazeAt(1, 2)) == 0);
    CHECK(uploadsFor(gazeAt(2, 2)) == 1);
}
