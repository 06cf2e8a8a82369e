#include <benchmark/benchmark.h>
#include <fmt/format.h>

#include <random>
#include <taakit/prefilter.hpp>

#include "suites.hpp"

namespace {

using taakit::MipContent;

void mipChain(benchmark::State& state, uint32_t side, MipContent content, float alphaCutoff) {
    std::vector<uint8_t> texels(size_t{side} * side * 4);
    std::minstd_rand random(1);
    for (uint8_t& byte : texels) {
        byte = static_cast<uint8_t>(random() >> 8U);
    }
    if (alphaCutoff > 0) {
        // Half of a cut-out is empty, in bands: transparent texels are the slow ones.
        for (size_t texel = 0; texel < texels.size() / 4; ++texel) {
            texels[4 * texel + 3] = texel / 64 % 2 == 0 ? 0 : texels[4 * texel + 3];
        }
    }
    for ([[maybe_unused]] auto iteration : state) {
        auto chain = taakit::buildMipChain(
            texels, {.width = side, .height = side, .content = content, .alphaCutoff = alphaCutoff});
        benchmark::DoNotOptimize(chain.value.bytes.data());
    }
}

}  // namespace

void bench::registerPrefilterBenchmarks() {
    const auto add = [](const char* name, MipContent content, float alphaCutoff, uint32_t side) {
        benchmark::RegisterBenchmark(fmt::format("cpu/mip-chain/{0}x{0}/{1}", side, name).c_str(), mipChain, side,
                                     content, alphaCutoff)
            ->Iterations(3);
    };
    add("color", MipContent::color, 0, 4096);
    add("color", MipContent::color, 0, 4095);
    add("cut-out", MipContent::color, 0.5F, 4096);
    add("normal", MipContent::normal, 0, 4096);
    add("roughness", MipContent::roughness, 0, 4096);
}
