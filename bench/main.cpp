#include <benchmark/benchmark.h>
#include <fmt/format.h>

#include <algorithm>
#include <cstdio>
#include <stdexcept>
#include <string_view>

#include "gpu/resources.hpp"
#include "io/file.hpp"
#include "io/program.hpp"
#include "suites.hpp"

namespace {

constexpr const char* usage = R"(usage: taakit-bench [--size=WxH] [--validate] [Google Benchmark's options]

Times the resolve against two baselines, and the CPU's share. TAAKIT_DEVICE picks a device by part of its name.

  --size=WxH                 one output size, 16 to 8192 a side, in place of 1920x1080, 2624x2560 and 3840x2160
  --validate                 run under the validation layer, and fail if it objects
  --benchmark_filter=REGEX   some rows, such as '3840x2160/plain/compute' or '^cpu'; their baselines are timed anyway
  --benchmark_list_tests     the rows' names
  --benchmark_out=FILE       also write the results as JSON
)";

std::string formatTime(double seconds) {
    if (seconds < 1e-6) return fmt::format("{:.1f} ns", seconds * 1e9);
    if (seconds < 1e-2) return fmt::format("{:.{}f} us", seconds * 1e6, seconds < 1e-5 ? 2 : 1);
    return fmt::format("{:.1f} ms", seconds * 1e3);
}

class Table : public benchmark::BenchmarkReporter {
public:
    explicit Table(std::string device) : device_(std::move(device)) {}

    bool ReportContext(const Context& context) override {
        fmt::print("GPU: {}\nCPU: {} threads at {:.1f} GHz\n\n", device_, context.cpu_info.num_cpus,
                   context.cpu_info.cycles_per_second * 1e-9);
        printRow("benchmark", "time", "x floor (its time)", "x textbook (its time)", "frames", "registers",
                 "allocations");
        return true;
    }

    void ReportRuns(const std::vector<Run>& runs) override {
        for (const Run& run : runs) {
            const bool aggregate = run.run_type == Run::RT_Aggregate;
            if (aggregate && run.aggregate_name != "median") continue;
            const double time = run.counters.contains("frames") ? run.GetAdjustedRealTime() : run.GetAdjustedCPUTime();
            const double seconds = time / benchmark::GetTimeUnitMultiplier(run.time_unit);
            const auto count = [&](const char* name) {
                return run.counters.contains(name) ? fmt::format("{:.4g}", run.counters.at(name).value) : "";
            };
            const auto ratio = [&](const char* name) -> std::string {
                if (!run.counters.contains(name)) return "";
                const double baseline = run.counters.at(name).value;
                return fmt::format("{:.2f} ({})", seconds / baseline, formatTime(baseline));
            };
            printRow(run.run_name.function_name + (aggregate ? " median" : ""), formatTime(seconds), ratio("floor"),
                     ratio("textbook"), count("frames"), count("registers"), count("allocations"));
        }
    }

private:
    template <class... Cells>
    static void printRow(const Cells&... cells) {
        fmt::print("{:<54} {:>10} {:>19} {:>22} {:>7} {:>10} {:>12}\n", cells...);
        std::fflush(stdout);
    }

    std::string device_;
};

/// Google Benchmark does not look at how writing its file went.
class CheckedJson : public benchmark::JSONReporter {
public:
    void Finalize() override {
        JSONReporter::Finalize();
        failed = !GetOutputStream().flush();
    }

    bool failed = false;
};

/// The value of one of Google Benchmark's options, which it does not tell; empty if it is not given.
std::string valueOf(std::string_view option, std::span<char*> arguments) {
    std::string value;
    for (const std::string_view argument : arguments)
        if (argument.starts_with(option)) value = argument.substr(option.size());
    return value;
}

struct Options {
    std::vector<taakit::Size> sizes{{1920, 1080}, {2624, 2560}, {3840, 2160}};
    bool validate = false;
};

/// Takes what Google Benchmark has left of the command line.
Options parse(std::span<char*> arguments) {
    Options options;
    for (const char* argument : arguments) {
        const std::string_view text = argument;
        if (text == "--validate") {
            options.validate = true;
        } else if (text.starts_with("--size=")) {
            const VkExtent2D size = gpu::parseSizeOption(std::string(text.substr(text.find('=') + 1)));
            options.sizes = {{size.width, size.height}};
        } else {
            throw std::runtime_error(fmt::format("{} is no option: see --help", text));
        }
    }
    return options;
}

/// The registered benchmarks own Vulkan objects, which must go before the device does.
struct Registry {
    Registry() = default;
    Registry(const Registry&) = delete;
    Registry& operator=(const Registry&) = delete;
    ~Registry() { benchmark::ClearRegisteredBenchmarks(); }
};

int run(int argc, char** argv) {
    // Google Benchmark would exit without looking at whether the text arrived.
    if (std::count(argv + 1, argv + argc, std::string_view("--help")) != 0) {
        fmt::print("{}", usage);
        return 0;
    }
    const std::string file = valueOf("--benchmark_out=", {argv + 1, argv + argc});
    if (const std::string format = valueOf("--benchmark_out_format=", {argv + 1, argv + argc});
        !format.empty() && format != "json")
        throw std::runtime_error("--benchmark_out_format: give json, or leave it out");
    benchmark::Initialize(&argc, argv, [] { fmt::print("{}", usage); });
    const Options options = parse({argv + 1, argv + argc});
    const gpu::Device device({.validation = options.validate, .pipelineStatistics = true});
    benchmark::AddCustomContext("gpu", device.name());

    const Registry registry;
    bench::registerResolveBenchmarks(device, options.sizes);
    bench::registerCpuBenchmarks();
    bench::registerPrefilterBenchmarks();
    Table table(device.name());
    CheckedJson json;
    const size_t matched = benchmark::RunSpecifiedBenchmarks(&table, file.empty() ? nullptr : &json);
    if (json.failed) throw io::Error(file + ": cannot write: is the disk full?");
    return matched > 0 && device.takeMessages().empty() ? 0 : 1;
}

}  // namespace

int main(int argc, char** argv) {
    return io::runProgram<1>("taakit-bench", [=] { return run(argc, argv); });
}
