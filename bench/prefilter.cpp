#include <benchmark/benchmark.h>

#include <random>
#include <taakit/prefilter.hpp>

namespace {

using taakit::MipContent;

void mipChain(benchmark::State& state, MipContent content, float alphaCutoff) {
    const auto side = static_cast<uint32_t>(state.range(0));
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
        benchmark::DoNotOptimize(chain.bytes.data());
    }
}

}  // namespace

BENCHMARK_CAPTURE(mipChain, color, MipContent::color, 0)->Arg(4096)->Arg(4095)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(mipChain, cutOut, MipContent::color, 0.5F)->Arg(4096)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(mipChain, normal, MipContent::normal, 0)->Arg(4096)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(mipChain, roughness, MipContent::roughness, 0)->Arg(4096)->Unit(benchmark::kMillisecond);
