#include <taakit/jitter.hpp>

#include <set>

#include "support.hpp"

namespace {

const Sampling headset{.coarsestTexel = {12.5F, 6.1F}};

/// How many of `bins` equal parts of `period` the cycle's offsets fall in, along one axis.
std::size_t binsHit(const Sampling& sampling, int axis, float period, float bins) {
    std::set<float> hit;
    for (std::uint32_t phase = 0; phase < jitterCycleLength({}, sampling); ++phase) {
        const float turns = jitterOffset({}, phase, sampling)[axis] / period + 0.5F + 1e-4F;
        hit.insert(std::floor((turns - std::floor(turns)) * bins));
    }
    return hit.size();
}

}  // namespace

TEST_CASE("The default jitter is Halton (2, 3) from index 1, over one pixel, in a cycle of 8", "[jitter]") {
    const std::array<Vec2, 4> known{{{0.5F, 1 / 3.0F}, {0.25F, 2 / 3.0F}, {0.75F, 1 / 9.0F}, {0.125F, 4 / 9.0F}}};
    for (std::uint32_t phase = 0; phase < known.size(); ++phase) {
        CHECK(apart(jitterOffset({}, phase), known[phase] - 0.5F) < 1e-6F);
        CHECK(jitterOffset({}, phase + 8) == jitterOffset({}, phase));
    }
    CHECK(jitterOffset({.cycleLength = 5}, 7) == jitterOffset({}, 2));
}

TEST_CASE("The grid visits the four points at a quarter of a pixel", "[jitter]") {
    std::set<std::pair<float, float>> points;
    for (std::uint32_t phase = 0; phase < 12; ++phase) {
        const Vec2 offset = jitterOffset({.pattern = JitterPattern::grid, .cycleLength = 3}, phase);
        points.emplace(offset.x, offset.y);
    }
    CHECK(points == decltype(points){{-0.25F, -0.25F}, {-0.25F, 0.25F}, {0.25F, -0.25F}, {0.25F, 0.25F}});
}

TEST_CASE("The disk is uniform, and follows its seed", "[jitter]") {
    Vec2 sum(0);
    int inner = 0;
    for (std::uint32_t i = 0; i < 4096; ++i) {
        const Vec2 offset = jitterOffset({JitterPattern::disk, 1, 256, i / 256}, i);
        REQUIRE(std::hypot(offset.x, offset.y) <= 1);
        sum += offset;
        inner += std::hypot(offset.x, offset.y) < 0.5F ? 1 : 0;
    }
    CHECK(apart(sum / 4096.0F, Vec2(0)) < 0.03F);
    CHECK(inner == Approx(1024).margin(100));
    CHECK(jitterOffset({.pattern = JitterPattern::disk, .seed = 1}, 0) != jitterOffset({JitterPattern::disk}, 0));
}

TEST_CASE("Every pattern scales with its amount, stays within it and repeats", "[jitter]") {
    Random random(1);
    for (int trial = 0; trial < 300; ++trial) {
        JitterSettings settings{static_cast<JitterPattern>(random.below(3)), random.between(0, 2), random.below(257),
                                random.below(99)};
        REQUIRE(validate(settings).ok());
        const std::uint64_t phase = std::uint64_t{random.below(1000)} << 30U;
        const Vec2 offset = jitterOffset(settings, phase);
        REQUIRE(apart(offset, Vec2(0)) <= settings.amount);
        REQUIRE(offset == jitterOffset(settings, phase + jitterCycleLength(settings)));
        const float amount = std::exchange(settings.amount, 1.0F);
        REQUIRE(apart(offset, jitterOffset(settings, phase) * amount) < 1e-6F);
    }
}

TEST_CASE("The cycle and the mip bias follow the upscaling ratio", "[jitter]") {
    CHECK(jitterCycleLength({}, {.upscale = Vec2(1.5F)}) == 18);
    CHECK(jitterCycleLength({}, {.upscale = Vec2(2)}) == 32);
    CHECK(mipBias({}) == -1);
    CHECK(mipBias({}, {.upscale = Vec2(1.5F)}) == Approx(-1.585).margin(0.001));
    CHECK(mipBias({}, {.upscale = Vec2(2)}) == -2);
    CHECK(mipBias({}, {.samples = 4}) == -1.25F);
    CHECK(mipBias({.amount = 0}) == 0);
}

TEST_CASE("Under 4x MSAA the jitter covers the whole pixel, in twice the phases", "[jitter]") {
    CHECK(jitterCycleLength({}, {.samples = 4}) == 16);
    for (std::uint32_t phase = 0; phase < 8; ++phase)
        CHECK(jitterOffset({}, phase, {.samples = 4}) == jitterOffset({}, phase));
}

TEST_CASE("Under a rate map the cycle covers coarse texels, and dense ones as evenly as before", "[jitter]") {
    CHECK(binsHit(headset, 0, 7, 8) == 8);
    CHECK(binsHit(headset, 1, 5, 9) == 9);
    CHECK(binsHit(headset, 0, 1, 8) == 8);
    CHECK(binsHit(headset, 1, 1, 9) == 9);
}

TEST_CASE("A sequence starts at the pixel centre, and again after a cut", "[jitter]") {
    JitterSequence sequence;
    for (int shot = 0; shot < 2; ++shot) {
        CHECK(sequence.next() == Vec2(0));
        for (std::uint32_t phase = 0; phase < 11; ++phase) CHECK(sequence.next() == jitterOffset({}, phase));
        CHECK(sequence.frames() == 12);
        sequence.restart();
    }
}

TEST_CASE("Jitter settings out of range are refused by name", "[jitter]") {
    for (const float amount : {-0.1F, 2.1F, NAN})
        CHECK_THAT(told(validate({.amount = amount})), ContainsSubstring("invalidSetting: jitter.amount"));
    CHECK_THAT(told(validate({.cycleLength = 257})), ContainsSubstring("invalidSetting: jitter.cycleLength"));
    CHECK_THAT(told(validate({JitterPattern{3}})), ContainsSubstring("invalidSetting: jitter.pattern"));
}
