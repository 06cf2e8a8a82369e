#include <benchmark/benchmark.h>
#include <fmt/format.h>

#include <array>
#include <map>
#include <memory>
#include <stdexcept>
#include <taakit/vulkan.hpp>

#include "baselines.hpp"
#include "statistics.hpp"
#include "suites.hpp"

namespace bench {
namespace {

using taakit::Preset;
using taakit::Size;
using taakit::Stage;

struct Variant {
    Workload workload;
    Preset preset = Preset::quality;
    Stage stage = Stage::compute;
    bool velocity = true;
    bool floats = false;  ///< Even if the device has halves.
    bool opaque = true;
    bool sharpened = false;
    bool adapting = false;  ///< The exposure changes in every frame.
};

std::string nameOf(Size size) { return fmt::format("{}x{}", size.width, size.height); }

std::string nameOf(const Variant& variant) {
    constexpr std::array layouts{"plain", "foveated", "upscaled"};
    constexpr std::array motions{"", "fast-motion", "disoccluded"};
    const Workload& workload = variant.workload;
    const char* alpha = workload.seeThrough ? "see-through" : "alpha";
    return fmt::format("{}/{}/{}/{}/{}{}{}{}{}{}", nameOf(workload.outputSize),
                       workload.motion == Motion::ordinary ? layouts.at(static_cast<size_t>(workload.layout))
                                                           : motions.at(static_cast<size_t>(workload.motion)),
                       variant.stage == Stage::compute ? "compute" : "fragment",
                       variant.preset == Preset::quality ? "quality" : "fast", variant.opaque ? "opaque" : alpha,
                       variant.velocity ? "" : "/depth-only", variant.floats ? "/floats" : "",
                       variant.sharpened ? "/sharpened" : "", variant.adapting ? "/auto-exposure" : "",
                       workload.samples > 1 ? "/msaa" : "");
}

taakit::vulkan::Image describe(const gpu::Image& image) {
    return {.view = image.view(),
            .format = image.format(),
            .size = {image.info().width, image.info().height},
            .samples = static_cast<uint32_t>(image.info().samples)};
}

taakit::vulkan::DeviceInfo describe(const gpu::Device& device, bool halves) {
    return {device.instance(), device.physicalDevice(), device.handle(), watchPipelines(device), {}, {}, halves};
}

/// What the benchmarks share: compiled pipelines, the latest workload's inputs and the baselines' times.
class Rig {
public:
    explicit Rig(const gpu::Device& device)
        : device_(&device),
          timer_(device),
          resolver_(describe(device, device.shaderFloat16())),
          floatResolver_(describe(device, false)) {}

    void runBaseline(benchmark::State& state, Size size, Baseline which) {
        baselines_.erase({nameOf(size), which});  // A repetition measures afresh.
        report(state, size, [&] { return baseline(size, which); });
    }

    void runVariant(benchmark::State& state, const Variant& variant) {
        report(state, variant.workload.outputSize, [&] { return measure(variant); });
    }

private:
    /// The baselines are timed when first needed, so no filter loses them.
    void report(benchmark::State& state, Size size, const std::function<Measurement()>& run) {
        state.counters["floor"] = baseline(size, Baseline::floor).timing.seconds;
        state.counters["textbook"] = baseline(size, Baseline::textbook).timing.seconds;
        for ([[maybe_unused]] auto iteration : state) {
            const Measurement result = run();
            state.SetIterationTime(result.timing.seconds);
            state.counters["frames"] = static_cast<double>(result.timing.frames);
            if (result.registers) state.counters["registers"] = static_cast<double>(*result.registers);
        }
    }

    const Inputs& inputsFor(const Workload& workload) {
        if (!inputs_ || inputs_->workload() != workload) inputs_.emplace(*device_, workload);
        return *inputs_;
    }

    Measurement baseline(Size size, Baseline which) {
        const std::pair key(nameOf(size), which);
        if (!baselines_.contains(key)) baselines_[key] = measureBaseline(*device_, timer_, inputsFor({size}), which);
        return baselines_[key];
    }

    Measurement measure(const Variant& variant) {
        const Inputs& inputs = inputsFor(variant.workload);
        const Size size = variant.workload.outputSize;
        const std::array outputs{makeTarget(*device_, size, variant.stage), makeTarget(*device_, size, variant.stage)};
        taakit::View view({.conventions = Inputs::conventions,
                           .preset = variant.preset,
                           .stage = variant.stage,
                           .sharpness = variant.sharpened ? 0.5F : 0,
                           .opaque = variant.opaque});
        taakit::vulkan::Resolver& resolver = variant.floats ? floatResolver_ : resolver_;
        taakit::FrameId latest;
        const auto record = [&](VkCommandBuffer commands, uint32_t number) {
            const InputFrame& input = inputs[number];
            taakit::FrameInput described = input.input;
            if (variant.adapting && number % 2 == 1) described.exposure = 1.01F;
            const taakit::Frame frame = view.begin(described);
            const taakit::Status status =
                resolver.record(commands, frame,
                                {.color = describe(input.color),
                                 .depth = describe(input.depth),
                                 .velocity = variant.velocity ? describe(input.velocity) : taakit::vulkan::Image{},
                                 .output = describe(outputs[number % 2])});
            if (!status.ok()) throw std::runtime_error(nameOf(variant) + ": " + status.message);
            latest = frame.id;
        };
        const Timing timing = timer_.measure({record, [&] { resolver.finished(latest); }});
        return {timing, registerCount(*device_, lastBoundPipeline())};
    }

    const gpu::Device* device_;
    Timer timer_;
    taakit::vulkan::Resolver resolver_;
    taakit::vulkan::Resolver floatResolver_;
    std::optional<Inputs> inputs_;
    std::map<std::pair<std::string, Baseline>, Measurement> baselines_;
};

/// One iteration, whose time is the median of the timer's frames.
void add(const std::string& name, const std::function<void(benchmark::State&)>& run) {
    benchmark::RegisterBenchmark(name.c_str(), run)->UseManualTime()->Iterations(1)->Unit(benchmark::kMicrosecond);
}

}  // namespace

void registerResolveBenchmarks(const gpu::Device& device, std::span<const Size> sizes) {
    const auto rig = std::make_shared<Rig>(device);
    const auto addPresets = [&rig](Variant variant) {
        for (const Preset preset : {Preset::fast, Preset::quality}) {
            variant.preset = preset;
            add(nameOf(variant), [rig, variant](benchmark::State& state) { rig->runVariant(state, variant); });
        }
    };
    for (const Size size : sizes) {
        for (const Baseline which : {Baseline::floor, Baseline::textbook})
            add(nameOf(size) + (which == Baseline::floor ? "/floor" : "/textbook"),
                [rig, size, which](benchmark::State& state) { rig->runBaseline(state, size, which); });
        for (const Layout layout : {Layout::plain, Layout::foveated, Layout::upscaled}) {
            const Workload workload{size, layout};
            addPresets({.workload = workload});
            addPresets({.workload = workload, .opaque = false});
            addPresets({.workload = workload, .velocity = false});
            addPresets({.workload = workload, .floats = true});
            addPresets({.workload = workload, .sharpened = true});
            addPresets({.workload = workload, .stage = Stage::fragment});
        }
        addPresets({.workload = {size}, .adapting = true});
        addPresets({.workload = {.outputSize = size, .seeThrough = true}, .opaque = false});
        addPresets({.workload = {.outputSize = size, .samples = 4}});
    }
    for (const Motion motion : {Motion::disoccluded, Motion::fast})
        addPresets({.workload = {.outputSize = sizes.back(), .motion = motion}});
}

}  // namespace bench
