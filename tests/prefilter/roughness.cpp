#include <random>
#include <taakit/prefilter.hpp>

#include "filterCases.spv.hpp"
#include "harness/direct.hpp"
#include "support/catch.hpp"

namespace {

using Normal = std::array<float, 3>;

float filteredOnGpu(float roughness, const Normal& mean) {
    const harness::Color given(mean[0], mean[1], mean[2], 0);
    return harness::probe(filterCases, std::as_bytes(std::span(&given, 1)), {harness::Color(roughness)})[0].x;
}

/// The last level of a normal map whose slopes are Gaussian, like a microfacet surface's of this `alpha`.
Normal meanOfBumps(float alpha) {
    constexpr uint32_t side = 128;
    std::mt19937 random(5);
    std::normal_distribution<float> unit;
    std::vector<uint8_t> texels;
    for (uint32_t i = 0; i < side * side; ++i) {
        const Normal normal = {unit(random) * alpha / std::sqrt(2.0F), unit(random) * alpha / std::sqrt(2.0F), 1};
        for (const float part : normal) {
            texels.push_back(
                static_cast<uint8_t>(std::lround(127.5F + 127.5F * part / std::hypot(normal[0], normal[1], 1.0F))));
        }
    }
    const taakit::MipChain chain =
        taakit::buildMipChain(texels,
                              {.width = side, .height = side, .channels = 3, .content = taakit::MipContent::normal})
            .value;
    const auto mean = chain.texels(chain.levels.size() - 1);
    const auto decode = [](uint8_t byte) { return static_cast<float>(byte) / 127.5F - 1; };
    return {decode(mean[0]), decode(mean[1]), decode(mean[2])};
}

}  // namespace

TEST_CASE("bumps that a level has averaged away come back as roughness") {
    for (const float bumps : {0.25F, 0.35F, 0.45F}) {
        for (const float roughness : {0.1F, 0.5F}) {
            CAPTURE(bumps, roughness);
            const float expectedAlpha = std::hypot(roughness * roughness, bumps);
            CHECK_THAT(filteredOnGpu(roughness, meanOfBumps(bumps)), WithinAbs(std::sqrt(expectedAlpha), 0.06));
        }
    }
}

TEST_CASE("a flat normal map leaves a mirror smooth") {
    CHECK_THAT(filteredOnGpu(0.05F, meanOfBumps(0)), WithinAbs(0.05, 1e-4));
    CHECK_THAT(filteredOnGpu(0.05F, {0, 0, 0.997F}), WithinAbs(0.05, 1e-4));
}

TEST_CASE("normals that cancel give full roughness") { CHECK(filteredOnGpu(0.2F, {0, 0, 0}) == Approx(1)); }
