#include <taakit/rate_map.hpp>

#include "support.hpp"
#include "support/headset_maps.hpp"

namespace {

/// Interpolates by a plain search, in doubles.
float interpolate(std::span<const Knot> knots, float position, float Knot::*from, float Knot::*to) {
    std::size_t piece = 0;
    while (piece + 2 < knots.size() && position >= knots[piece + 1].*from) ++piece;
    const Knot a = knots[piece];
    const Knot b = knots[piece + 1];
    return static_cast<float>(a.*to + (double{position} - a.*from) * (b.*to - a.*to) / (b.*from - a.*from));
}

/// What a graphics API offers: sizes, and two functions that say nothing of use beyond the edges.
struct Driver {
    std::vector<Knot> x;
    std::vector<Knot> y;
    RateMap::Geometry geometry;
    float noise = 0;

    [[nodiscard]] Vec2 map(Vec2 p, float Knot::*from, float Knot::*to) const {
        const Vec2 wobble(std::sin(p.x * 12.9898F), std::sin(p.y * 78.233F));
        return Vec2(interpolate(x, p.x, from, to), interpolate(y, p.y, from, to)) + noise * wobble;
    }
    [[nodiscard]] Vec2 toScreen(Vec2 p) const { return map(p, &Knot::physical, &Knot::screen); }
    [[nodiscard]] Vec2 toPhysical(Vec2 p) const { return map(p, &Knot::screen, &Knot::physical); }

    [[nodiscard]] Result<RateMap> sample(const RateMap& previous = {}) const {
        const Vec2 screen = detail::toVec2(geometry.screen);
        return RateMap::fromMapping(
            geometry, [&](Vec2 p) { return glm::min(toScreen(p), screen); },
            [&](Vec2 p) { return toPhysical(glm::min(p, screen)); }, previous);
    }

    /// The largest error of `decoder` in either direction, at random points.
    [[nodiscard]] float errorOf(const RateMap& decoder) const {
        Random random(5);
        float worst = 0;
        for (int i = 0; i < 500; ++i) {
            const Vec2 screen = random.point(0, 1) * detail::toVec2(geometry.screen);
            const Vec2 physical = toPhysical(screen);
            worst = std::max({worst, apart(decoder.toPhysical(screen), physical),
                              apart(decoder.toScreen(physical), toScreen(physical))});
        }
        return worst;
    }
};

Driver leftEye() {
    return {headset::knotsOf(headset::leftColumns), headset::knotsOf(headset::rows), {{4065, 3263}, {1888, 1824}}};
}

std::string refusal(const std::vector<Knot>& knots) {
    constexpr std::array<Knot, 2> sound{{{0, 0}, {8, 8}}};
    const Result<RateMap> map = RateMap::fromKnots(sound, knots);
    CHECK(map.value.empty());
    CHECK(told(map.status) == told(RateMap::fromKnots(knots, sound).status));
    return map.status.name();
}

}  // namespace

TEST_CASE("A headset's maps put the screen's centre where the headset said", "[rate map]") {
    const RateMap left = headset::mapOf(0);
    CHECK(left.physicalSize() == Size{1888, 1824});
    CHECK(apart(left.toPhysical({2032.5F, 1631.5F}), {431.556F, 921.5F}) < 0.002F);
    CHECK(apart(headset::mapOf(1).toPhysical({2032.5F, 1631.5F}), {1362.222F, 921.5F}) < 0.002F);
    CHECK(left.coarsestTexel() == Vec2(399, 194) / 32.0F);
    CHECK(apart(left.rateAt({10, 1600}), {32 / 399.0F, 1}) < 1e-6F);
    CHECK(leftEye().errorOf(left) < 0.001F);
}

TEST_CASE("Any rising knots are decoded exactly, both ways, with their rates", "[rate map]") {
    Random random(GENERATE(range(0U, 40U)));
    Driver driver;
    for (std::vector<Knot>* knots : {&driver.x, &driver.y}) {
        knots->resize(1);
        for (std::uint32_t pieces = 1 + random.below(40); pieces > 0; --pieces) {
            const float texels = random.between(1.5F, 40);
            knots->push_back({knots->back().physical + texels, knots->back().screen + texels * random.between(1, 4)});
        }
    }
    const Result<RateMap> map = RateMap::fromKnots(driver.x, driver.y);
    REQUIRE(map.status.ok());
    const glm::uvec2 screen(map.value.screenSize() + 3.0F);  // A little beyond the edge.
    driver.geometry.screen = {screen.x, screen.y};
    CHECK(driver.errorOf(map.value) < 0.002F);
    CHECK(map.value.table().size_bytes() <= RateMap::maxTableBytes);
    const Knot end = driver.x[1];
    CHECK(map.value.rateAt({end.screen / 2, 0}).x == Approx(end.physical / end.screen));
    CHECK(map.value.toPhysical({-end.screen, 0}).x == Approx(-end.physical));
}

TEST_CASE("Zone rates give whole texels for each zone", "[rate map]") {
    const RateMap map = RateMap::fromZoneRates({90, 20}, std::array{0.25F, 1.0F, 0.5F}, std::array{1.0F}).value;
    CHECK(std::ranges::equal(map.knotsX(), std::array<Knot, 4>{{{0, 0}, {8, 30}, {38, 60}, {53, 90}}}));
    CHECK(map.physicalSize() == Size{53, 20});
    CHECK(RateMap::fromZoneRates({65536, 8}, std::array{1e-30F}, std::array{1.0F}).status.ok());
    for (const float rate : {0.0F, -1.0F, 1.5F, NAN})
        CHECK(RateMap::fromZoneRates({8, 8}, std::array{rate}, std::array{1.0F}).status.diagnostic ==
              Diagnostic::invalidRate);
    CHECK(RateMap::fromZoneRates({8, 8}, {}, std::array{1.0F}).status.diagnostic == Diagnostic::knotsEmpty);
    CHECK(RateMap::fromZoneRates({0, 8}, std::array{1.0F}, std::array{1.0F}).status.diagnostic ==
          Diagnostic::invalidSize);
}

TEST_CASE("Sampling a driver recovers a headset's map from one knot a tile, despite noise", "[rate map]") {
    Driver driver = leftEye();
    driver.noise = GENERATE(0.0F, 0.016F);
    const Result<RateMap> map = driver.sample();
    REQUIRE(map.status.ok());
    CHECK(map.value.knotsX().size() == 60);
    CHECK(map.value.screenSize() == Vec2(4065, 3263));
    CHECK(leftEye().errorOf(map.value) < 0.005F + 1.1F * driver.noise);
}

TEST_CASE("Sampling copes with a last tile that is cut short and reaches past the screen", "[rate map]") {
    // Measured on an M4 Pro, for horizontal samples of 1 and 0.25.
    const Driver driver{headset::knotsOf(std::array{32, 33, 35, 37, 39, 43, 46, 52, 59, 70, 89}),
                        {{0, 0}, {128, 128}},
                        {{512, 128}, {344, 128}}};
    const Result<RateMap> map = driver.sample();
    REQUIRE(map.status.ok());
    CHECK(map.value.physicalSize() == Size{344, 128});
    CHECK(map.value.toScreen({304.5F, 0}).x == Approx(412.10).margin(0.01));
    CHECK(driver.errorOf(map.value) < 0.01F);
}

TEST_CASE("Sampling is refined where the breakpoints are off the tile grid", "[rate map]") {
    const Driver driver{
        {{0, 0}, {44, 176}, {150, 282}, {200, 400}}, {{0, 0}, {21, 21}, {70, 119}}, {{400, 119}, {200, 70}}};
    const Result<RateMap> map = driver.sample();
    REQUIRE(map.status.ok());
    CHECK(driver.errorOf(map.value) < 0.02F);
}

TEST_CASE("Functions that are not separable inverses are refused", "[rate map]") {
    const RateMap::Geometry geometry{{256, 256}, {128, 128}};
    const auto doubled = [](Vec2 p) { return 2.0F * p; };
    const auto sheared = [](Vec2 p) { return Vec2(1.9F * p.x + 0.1F * p.y, 2 * p.y); };
    const auto unsheared = [](Vec2 p) { return Vec2((p.x - 0.05F * p.y) / 1.9F, p.y / 2); };
    const auto broken = [](Vec2) { return Vec2(NAN); };
    CHECK(RateMap::fromMapping(geometry, doubled, doubled).status.diagnostic == Diagnostic::mappingInconsistent);
    CHECK(RateMap::fromMapping(geometry, sheared, unsheared).status.diagnostic == Diagnostic::mappingInconsistent);
    CHECK(RateMap::fromMapping(geometry, broken, broken).status.diagnostic == Diagnostic::knotsNotFinite);
    CHECK(RateMap::fromMapping({}, doubled, doubled).status.diagnostic == Diagnostic::invalidSize);
}

TEST_CASE("An unchanged map is not rebuilt, and a changed one is", "[rate map]") {
    Driver driver = leftEye();
    const RateMap sampled = driver.sample().value;
    const RateMap given = headset::mapOf(0);
    std::array<RateMap, 2> again;
    CHECK(allocationsOf([&] {
              again = {driver.sample(sampled).value, RateMap::fromKnots(driver.x, driver.y, given).value};
          }) == 0);
    CHECK(again[0].table().data() == sampled.table().data());
    CHECK(again[1].table().data() == given.table().data());
    CHECK(given == headset::mapOf(0));
    CHECK(given != RateMap());

    driver.y[30].screen += 1;
    CHECK(driver.errorOf(driver.sample(sampled).value) < 0.005F);
    CHECK(RateMap::fromKnots(driver.x, driver.y, given).value != given);
}

TEST_CASE("Knots that are empty, unordered, not finite or beyond the limits are refused by name", "[rate map]") {
    CHECK(refusal({}) == "knotsEmpty");
    CHECK(refusal({{0, 0}}) == "knotsEmpty");
    CHECK(refusal({{0, 0}, {4, NAN}, {8, 8}}) == "knotsNotFinite");
    CHECK(refusal({{0, 0}, {INFINITY, 8}}) == "knotsNotFinite");
    CHECK(refusal({{1, 1}, {8, 8}}) == "knotsUnordered");
    CHECK(refusal({{0, 0}, {4, 9}, {8, 8}}) == "knotsUnordered");
    CHECK(refusal({{0, 0}, {4, 4}, {4, 8}}) == "knotsUnordered");
    CHECK(refusal({{0, 0}, {1, 1}, {1.1F, 1.1F}, {1000, 1000}}) == "knotsTooDense");
    for (const float tiny : {1e-44F, 1e-39F, 1e-30F}) {
        CAPTURE(tiny);
        CHECK(refusal({{0, 0}, {tiny, 4}, {8, 8}}) == "knotsTooDense");
        CHECK(refusal({{0, 0}, {4, tiny}, {8, 8}}) == "knotsTooDense");
    }
    CHECK(refusal({{0, 0}, {16385, 20000}}) == "invalidSize");
}
