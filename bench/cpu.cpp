#include <benchmark/benchmark.h>

#include <stdexcept>

#include "allocations/allocations.hpp"
#include "inputs.hpp"
#include "null_backend.hpp"
#include "suites.hpp"

namespace bench {
namespace {

using taakit::RateMap;
using taakit::Vec2;

constexpr taakit::Size eyeSize{2624, 2560};

/// `step` takes the iteration's number and returns its result. The first call is outside the count.
template <class Step>
void repeat(benchmark::State& state, const Step& step) {
    uint32_t number = 0;
    static_cast<void>(step(number++));
    const size_t made = allocationsOf([&] {
        for ([[maybe_unused]] auto iteration : state) {
            auto result = step(number++);
            benchmark::DoNotOptimize(result);
        }
    });
    state.counters["allocations"] = static_cast<double>(made) / static_cast<double>(state.iterations());
}

template <class Value>
taakit::Result<Value> checked(taakit::Result<Value> result) {
    if (!result.status.ok()) throw std::runtime_error(result.status.message);
    return result;
}

/// All of a frame but the graphics API's calls: begin, record and finish.
void viewFrame(benchmark::State& state, Layout layout) {
    const RateMap map = layout == Layout::foveated ? headsetMap(eyeSize) : RateMap{};
    constexpr uint32_t loop = 8;
    std::vector<taakit::FrameInput> inputs;
    for (uint32_t i = 0; i < loop; ++i) {
        inputs.push_back(loopedInput({eyeSize, layout}, map, i, loop));
        inputs.back().jitter.reset();
    }
    taakit::View view({.conventions = Inputs::conventions});
    NullDevice device;
    taakit::BasicResolver<NullBackend> resolver(&device);
    const taakit::FrameImages<NullBackend::Image> images{
        .color = {1, eyeSize}, .depth = {2, eyeSize}, .velocity = {3, eyeSize}, .output = {4, eyeSize}};
    repeat(state, [&](uint32_t number) {
        const taakit::Frame frame = view.begin(inputs[number % loop]);
        const taakit::Status status = resolver.record(true, frame, images);
        if (!status.ok()) throw std::runtime_error(status.message);
        resolver.finished(frame.id);
        return device;
    });
}

void mapFromKnots(benchmark::State& state, bool unchanged) {
    const RateMap map = headsetMap(eyeSize);
    const RateMap previous = unchanged ? map : RateMap{};
    repeat(state, [&](uint32_t) { return checked(RateMap::fromKnots(map.knotsX(), map.knotsY(), previous)); });
}

/// A finished map stands in for the driver's two calls.
void mapFromMapping(benchmark::State& state, bool unchanged) {
    const RateMap driver = headsetMap(eyeSize);
    const taakit::Size screen{static_cast<uint32_t>(driver.screenSize().x),
                              static_cast<uint32_t>(driver.screenSize().y)};
    const auto sample = [&](const RateMap& previous) {
        return checked(RateMap::fromMapping(
            {screen, eyeSize}, [&](Vec2 physical) { return driver.toScreen(physical); },
            [&](Vec2 position) { return driver.toPhysical(position); }, previous));
    };
    const RateMap previous = unchanged ? sample({}).value : RateMap{};
    repeat(state, [&](uint32_t) { return sample(previous); });
}

void mapRoundTrip(benchmark::State& state) {
    const RateMap map = headsetMap(eyeSize);
    repeat(state, [&](uint32_t number) {
        return map.toPhysical(map.toScreen(Vec2(number * 389 % eyeSize.width, number * 997 % eyeSize.height)));
    });
}

}  // namespace

void registerCpuBenchmarks() {
    const auto add = [](const char* name, auto... run) { benchmark::RegisterBenchmark(name, run...)->MinTime(0.1); };
    add("cpu/view-frame/plain", viewFrame, Layout::plain);
    add("cpu/view-frame/foveated", viewFrame, Layout::foveated);
    add("cpu/rate-map/from-knots", mapFromKnots, false);
    add("cpu/rate-map/from-knots/unchanged", mapFromKnots, true);
    add("cpu/rate-map/from-mapping", mapFromMapping, false);
    add("cpu/rate-map/from-mapping/unchanged", mapFromMapping, true);
    add("cpu/rate-map/decode-both-ways", mapRoundTrip);
}

}  // namespace bench
