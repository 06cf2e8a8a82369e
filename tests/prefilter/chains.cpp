#include <limits>
#include <random>
#include <taakit/prefilter.hpp>

#include "support/catch.hpp"

using namespace taakit;

namespace {

using Bytes = std::vector<uint8_t>;

double fromSrgb(uint8_t code) {
    const double c = code / 255.0;
    return c <= 0.04045 ? c / 12.92 : std::pow((c + 0.055) / 1.055, 2.4);
}

Bytes noise(size_t count, uint32_t seed) {
    std::mt19937 random(seed);
    Bytes bytes(count);
    for (uint8_t& byte : bytes) {
        byte = static_cast<uint8_t>(random());
    }
    return bytes;
}

MipChain chainOf(const Bytes& texels, const MipSettings& settings) {
    const Result<MipChain> chain = buildMipChain(texels, settings);
    REQUIRE(chain.status.ok());
    return chain.value;
}

/// The 1x1 level of a texture one row high.
Bytes meanOf(const Bytes& row, MipSettings settings) {
    settings.width = static_cast<uint32_t>(row.size()) / settings.channels;
    settings.height = 1;
    const MipChain chain = chainOf(row, settings);
    const auto last = chain.texels(chain.levels.size() - 1);
    return {last.begin(), last.end()};
}

template <class Quantity>
double average(std::span<const uint8_t> rgba, Quantity quantity) {
    double sum = 0;
    for (size_t i = 0; i < rgba.size(); i += 4) {
        sum += quantity(&rgba[i]);
    }
    return 4 * sum / static_cast<double>(rgba.size());
}

}  // namespace

TEST_CASE("levels halve down to one texel, and the first is the source") {
    const Bytes source = noise(size_t{13} * 3 * 3, 1);
    const MipChain chain = chainOf(source, {.width = 13, .height = 3, .channels = 3});
    std::vector<uint32_t> sides;
    for (const MipLevel& level : chain.levels) {
        sides.insert(sides.end(), {level.width, level.height});
    }
    CHECK(sides == std::vector<uint32_t>{13, 3, 6, 1, 3, 1, 1, 1});
    CHECK(chain.bytes.size() == size_t{3} * (39 + 6 + 3 + 1));
    CHECK(Bytes(chain.texels(0).begin(), chain.texels(0).end()) == source);
    CHECK(chainOf(Bytes{1, 2, 3, 4}, {.width = 1, .height = 1}).bytes == Bytes{1, 2, 3, 4});
}

TEST_CASE("black and white average to half the light") {
    const Bytes pair = {0, 0, 0, 255, 255, 255, 255, 255};
    CHECK(meanOf(pair, {.encoding = MipEncoding::srgb})[0] == 188);
    CHECK(meanOf(pair, {.encoding = MipEncoding::gamma22})[0] == 186);
    CHECK(meanOf(pair, {.encoding = MipEncoding::linear})[0] == 128);
    CHECK(meanOf(pair, {.content = MipContent::data})[0] == 128);
}

TEST_CASE("a flat texture keeps every byte value") {
    for (const MipSettings& settings :
         {MipSettings{}, MipSettings{.encoding = MipEncoding::gamma22}, MipSettings{.content = MipContent::roughness},
          MipSettings{.content = MipContent::data}}) {
        for (int code = 0; code < 256; ++code) {
            const auto byte = static_cast<uint8_t>(code);
            REQUIRE(meanOf(Bytes(size_t{4} * 7, byte), settings) == Bytes(4, byte));
        }
    }
}

TEST_CASE("every level of any size keeps the light and the opacity") {
    std::mt19937 random(7);
    for (uint32_t seed = 0; seed < 60; ++seed) {
        const auto width = static_cast<uint32_t>(1 + random() % 70);
        const auto height = static_cast<uint32_t>(1 + random() % 70);
        CAPTURE(width, height);
        const MipChain chain = chainOf(noise(size_t{4} * width * height, seed), {.width = width, .height = height});
        const auto light = [](const uint8_t* texel) { return fromSrgb(texel[1]) * texel[3] / 255; };
        const auto opacity = [](const uint8_t* texel) { return texel[3] / 255.0; };
        for (size_t level = 1; level < chain.levels.size(); ++level) {
            // The margins are one texel's rounding.
            REQUIRE_THAT(average(chain.texels(level), light), WithinAbs(average(chain.texels(0), light), 0.004));
            REQUIRE_THAT(average(chain.texels(level), opacity), WithinAbs(average(chain.texels(0), opacity), 0.002));
        }
    }
}

TEST_CASE("odd sizes weigh each texel by area, the last row and column included") {
    for (uint32_t lit = 0; lit < 5; ++lit) {
        Bytes line(5, 0);
        line[lit] = 250;
        // Each of the two texels covers 2.5 of the five.
        const Bytes expected = lit < 2 ? Bytes{100, 0} : (lit == 2 ? Bytes{50, 50} : Bytes{0, 100});
        for (const uint32_t width : {5U, 1U}) {
            const MipChain chain =
                chainOf(line, {.width = width, .height = 5 / width, .channels = 1, .content = MipContent::data});
            CHECK(Bytes(chain.texels(1).begin(), chain.texels(1).end()) == expected);
        }
    }
    const Bytes lastCorner = {0, 0, 0, 0, 0, 0, 0, 0, 180};
    CHECK(chainOf(lastCorner, {.width = 3, .height = 3, .channels = 1, .content = MipContent::data}).bytes[9] == 20);
}

TEST_CASE("transparent black leaves no fringe") {
    const Bytes edge = {200, 100, 50, 255, 0, 0, 0, 0};
    CHECK(meanOf(edge, {}) == Bytes{200, 100, 50, 128});
    CHECK(meanOf(edge, {.weightByAlpha = false})[0] < 150);

    // The transparent texel beside the edge is filtered with it, so it needs the colour too.
    const Bytes aligned = {200, 100, 50, 255, 200, 100, 50, 255, 0, 0, 0, 0, 0, 0, 0, 0};
    const MipChain chain = chainOf(aligned, {.width = 4, .height = 1});
    CHECK(Bytes(chain.texels(1).begin(), chain.texels(1).end()) == Bytes{200, 100, 50, 255, 200, 100, 50, 0});
}

TEST_CASE("normals keep the length of their mean") {
    // Tilted by 60 degrees each way, so the mean is (0, 0, 0.5).
    const Bytes mean = meanOf({238, 128, 191, 17, 128, 191}, {.channels = 3, .content = MipContent::normal});
    CHECK_THAT(mean[0] / 127.5 - 1, WithinAbs(0, 0.005));
    CHECK_THAT(mean[2] / 127.5 - 1, WithinAbs(0.5, 0.005));
    // A source that is merely too short has no spread.
    CHECK(meanOf({128, 128, 230, 128, 128, 230}, {.channels = 3, .content = MipContent::normal})[2] == 255);
}

TEST_CASE("roughness is averaged as its fourth power, in the channels named") {
    const auto expected =
        static_cast<uint8_t>(std::lround(255 * std::pow((std::pow(0.2, 4) + std::pow(0.8, 4)) / 2, 0.25)));
    CHECK(meanOf({51, 204}, {.channels = 1, .content = MipContent::roughness}) == Bytes{expected});
    CHECK(meanOf({50, 51, 204, 204}, {.channels = 2, .content = MipContent::roughness, .roughnessChannels = 0b10}) ==
          Bytes{127, expected});
}

TEST_CASE("a cut-out keeps its coverage, which a plain mean loses") {
    constexpr uint32_t side = 200;
    Bytes leaves = noise(size_t{4} * side * side, 3);
    for (size_t i = 3; i < leaves.size(); i += 4) {
        leaves[i] = static_cast<uint8_t>(leaves[i] * leaves[i] * leaves[i] / (255 * 255));
    }
    for (const float cutoff : {0.1F, 0.5F, 0.8F}) {
        CAPTURE(cutoff);
        const auto passes = [&](const uint8_t* texel) { return static_cast<float>(texel[3]) / 255 >= cutoff ? 1 : 0; };
        const MipChain kept = chainOf(leaves, {.width = side, .height = side, .alphaCutoff = cutoff});
        const MipChain plain = chainOf(leaves, {.width = side, .height = side});
        const double coverage = average(leaves, passes);
        for (size_t level = 1; level <= 3; ++level) {
            CHECK_THAT(average(kept.texels(level), passes), WithinAbs(coverage, 0.02));
        }
        CHECK(std::abs(average(plain.texels(3), passes) - coverage) > 0.06);
    }
}

TEST_CASE("an opaque texture is untouched by a cutoff") {
    CHECK(meanOf(Bytes(size_t{4} * 8, 255), {.alphaCutoff = 0.5F}) == Bytes(4, 255));
}

TEST_CASE("bad settings are refused by name") {
    const auto errorOf = [](size_t byteCount, const MipSettings& settings) {
        const auto [chain, status] = buildMipChain(Bytes(byteCount), settings);
        CHECK(chain.levels.empty());
        return std::string(status.name()) + " " + status.message;
    };
    CHECK_THAT(errorOf(0, {.width = 0, .height = 2}), ContainsSubstring("invalidSize width"));
    CHECK_THAT(errorOf(4, {.width = 1, .height = maxMipSide + 1}), ContainsSubstring("invalidSize width or height"));
    CHECK_THAT(errorOf(5, {.width = 1, .height = 1, .channels = 5}), ContainsSubstring("invalidSetting channels"));
    CHECK_THAT(errorOf(2, {.width = 1, .height = 1, .channels = 2}), ContainsSubstring("3 or 4"));
    CHECK_THAT(errorOf(15, {.width = 2, .height = 2}), ContainsSubstring("sizeMismatch texels"));
    CHECK_THAT(errorOf(3, {.width = 1, .height = 1, .channels = 3, .alphaCutoff = 0.5F}), ContainsSubstring("fourth"));
    for (const float cutoff : {-0.1F, 128.0F, std::numeric_limits<float>::quiet_NaN()}) {
        CHECK_THAT(errorOf(4, {.width = 1, .height = 1, .alphaCutoff = cutoff}), ContainsSubstring("alphaCutoff"));
    }
}
