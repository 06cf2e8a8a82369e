// taakit-train: makes its own data from a seed, trains a preset's network on it, and writes the weights as Slang.
#include <fmt/chrono.h>
#include <fmt/format.h>

#include <CLI/CLI.hpp>
#include <chrono>

#include "io/file.hpp"
#include "io/program.hpp"
#include "trainer.hpp"

namespace train {
namespace {

namespace fs = std::filesystem;
using taakit::Preset;

struct Options {
    std::vector<std::string> presets{"quality", "fast"};
    fs::path out = TAAKIT_WEIGHTS_DIR;
    fs::path from;
    fs::path png;
    uint64_t seed = 1;
    std::optional<uint32_t> steps;
    std::optional<uint32_t> batch;
    std::optional<uint32_t> connections;
    std::optional<uint32_t> validation;
    std::string device;
    bool validate = false;
};

void addOptions(CLI::App& app, Options& options) {
    app.set_version_flag("--version", "taakit-train " TAAKIT_VERSION);
    app.add_option("--preset", options.presets, "Train this one alone")->check(CLI::IsMember(options.presets));
    app.add_option("--out", options.out, "The folder for quality.slang and fast.slang")->capture_default_str();
    app.add_option("--from", options.from, "A folder of such files, to go on from")->check(CLI::ExistingDirectory);
    app.add_option("--seed", options.seed, "Of the data and the first weights")
        ->check(CLI::Range(0, 1'000'000'000))
        ->capture_default_str();
    app.add_option("--steps", options.steps, "For each preset. With 0, the weights of --from are only scored")
        ->check(CLI::Range(0, 10'000'000));
    app.add_option("--batch", options.batch, "The sequences in a step; each takes 15 MB")->check(CLI::Range(1, 512));
    app.add_option("--connections", options.connections, "The multiply-adds that pruning leaves")
        ->check(CLI::Range(20U, unitCount * inputCount));
    app.add_option("--validation", options.validation, "The sequences to score the result on")
        ->check(CLI::Range(0, 100'000));
    app.add_option("--png", options.png, "Draw some of those: the input, its resolve and the truth");
    app.add_option("--device", options.device, "Part of the Vulkan device's name, such as llvmpipe");
    app.add_flag("--validate", options.validate, "Run under the Vulkan validation layer, and fail on any message");
}

void printScores(const std::map<std::string, Scores>& scores) {
    fmt::print("{:16}  chunks    psnr  steady   tiles\n", "kind");
    constexpr std::array all{"all"};
    for (const std::span names :
         std::initializer_list<std::span<const char* const>>{subjectNames, paceNames, eventNames, modeNames, all}) {
        for (const char* name : names) {
            if (!scores.contains(name)) continue;
            const glm::dvec3 mean = scores.at(name).mean();
            fmt::print("{:16}{:8}{:8.2f}{:8.2f}{:8.2f}\n", name, scores.at(name).count(), mean.x, mean.y, mean.z);
        }
    }
}

void trainPreset(const gpu::Device& device, const Options& options, Preset preset) {
    const auto started = std::chrono::system_clock::now();
    const auto seconds = [&] {
        return std::chrono::duration<double>(std::chrono::system_clock::now() - started).count();
    };
    const bool onGpu = device.properties().deviceType != VK_PHYSICAL_DEVICE_TYPE_CPU;
    const uint32_t batch = options.batch.value_or(onGpu ? 128 : 16);
    const Schedule schedule{options.steps.value_or(onGpu ? 2'600 : 500),
                            options.connections.value_or(preset == Preset::quality ? 380 : 200), options.seed};
    const std::string file = std::string(nameOf(preset)) + ".slang";
    std::optional<Weights> start;
    if (!options.from.empty()) start = readWeights(options.from / file, preset);
    std::optional<io::NewFile> result;
    if (schedule.steps > 0) result.emplace(options.out / file);

    fmt::print("{} on {}\n", nameOf(preset), device.name());
    Trainer trainer(device, preset, batch, options.seed);
    const Weights weights =
        !result ? *start : trainer.train(schedule, start, [&](uint32_t step, const Scores& scores, const Weights& now) {
            const glm::dvec3 mean = scores.mean();
            fmt::print("step {}/{}, {:.0f} s: {:.2f} {:.2f} {:.2f} dB, {} connections\n", step, schedule.steps,
                       seconds(), mean.x, mean.y, mean.z, now.connections());
            std::fflush(stdout);
        });
    if (result) {
        const std::string record = fmt::format(
            "./dev train --preset {} --seed {} --steps {} --batch {} --connections {}{}\nIt ran on {:%F}, for {:.0f} "
            "s, on {}.",
            nameOf(preset), schedule.seed, schedule.steps, batch, schedule.connections,
            start ? " --from " + options.from.string() : "", fmt::gmtime(std::chrono::system_clock::to_time_t(started)),
            seconds(), device.name());
        result->write(toSlang(weights, preset, record));
        result->commit();
        fmt::print("wrote {}\n", (options.out / file).string());
    }
    ContactSheet sheet;
    printScores(trainer.validate(weights, options.validation.value_or(onGpu ? 2048 : 72), sheet));
    if (!options.png.empty()) sheet.write(options.png);
}

int run(int argc, char** argv) {
    Options options;
    CLI::App app("Trains the resolve's networks on procedural data. docs/training.md explains how.", "taakit-train");
    addOptions(app, options);
    try {
        app.parse(argc, argv);
    } catch (const CLI::ParseError& error) {
        return app.exit(error) == 0 ? 0 : 2;
    }
    if (options.steps == 0U && options.from.empty())
        throw std::runtime_error("--steps is 0, so there are no weights: give --from");
    const gpu::Device device({.validation = options.validate, .name = options.device});
    if (options.steps != 0U) fs::create_directories(options.out);
    for (const std::string& name : options.presets)
        trainPreset(device, options, name == "quality" ? Preset::quality : Preset::fast);
    if (!device.takeMessages().empty()) throw std::runtime_error("the validation layer reported the errors above");
    return 0;
}

}  // namespace
}  // namespace train

int main(int argc, char** argv) {
    return io::runProgram<2>("taakit-train", [&] { return train::run(argc, argv); });
}
