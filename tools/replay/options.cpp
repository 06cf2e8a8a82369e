#include "options.hpp"

#include <CLI/CLI.hpp>
#include <algorithm>

namespace replay {
namespace {

/// An option whose value is one of `names`, which are in the order of the enumerators.
template <class Enum>
void addChoice(CLI::App& app, const std::string& option, Enum& value, const std::vector<std::string>& names,
               const std::string& help) {
    const auto assign = [&value, names](const std::string& name) {
        value = static_cast<Enum>(std::ranges::find(names, name) - names.begin());
    };
    app.add_option_function<std::string>(option, assign, help)
        ->check(CLI::IsMember(names))
        ->default_str(names[static_cast<size_t>(value)]);
}

void addSettings(CLI::App& app, taakit::Settings& settings) {
    app.option_defaults()->group("Settings")->always_capture_default();
    addChoice(app, "--preset", settings.preset, {"quality", "fast"}, "The resolve to use");
    addChoice(app, "--stage", settings.stage, {"compute", "fragment"}, "The shader stage that runs it");
    app.add_option("--history-length", settings.historyLength, "The most frames that a still pixel averages, 1 to 128");
    app.add_option("--clip-width", settings.clipWidth, "How far the history may stray from a frame, 0.25 to 4");
    app.add_option("--sharpness", settings.sharpness, "Contrast-adaptive sharpening, 0 to 1");
    app.add_flag("--opaque", settings.opaque, "Ignore the colour's alpha, and write 1");
    addChoice(app, "--debug-view", settings.debugView, {"none", "history-weight", "rejection", "motion"},
              "Write this in place of the colour");
    app.add_option("--jitter-cycle", settings.jitter.cycleLength,
                   "Frames until the jitter repeats, up to 256; 0 takes it from the capture, or chooses");
    addChoice(app, "--jitter-pattern", settings.jitter.pattern, {"halton", "disk", "grid"}, "For --print-jitter");
    app.add_option("--jitter-amount", settings.jitter.amount, "For --print-jitter: the radius in pixels, 0 to 2");
}

}  // namespace

std::variant<Options, ExitCode> parseOptions(int argc, char** argv) {
    Options options;
    std::string capture;
    std::string out;
    CLI::App app("Resolves or checks frames that an engine has dumped. docs/capture.md describes the format.",
                 "taakit-replay");
    app.footer("Exits with 0 on success, 1 if --check finds a mistake, and 2 on any error.");
    app.set_version_flag("--version", "taakit-replay " TAAKIT_VERSION);
    app.add_option("CAPTURE", capture, "A folder with a capture.json")->required();
    CLI::Option* outOption = app.add_option("OUT", out, "The folder for the resolved images");
    CLI::Option* check =
        app.add_flag("--check", options.check, "Name the capture's mistakes of integration; needs no GPU")
            ->excludes(outOption);
    app.add_flag("--print-jitter", options.printJitter, "Print the cycle that taakit would use, as lines of 'x y'")
        ->excludes(outOption, check);
    app.add_option("--write-from", options.firstWritten, "Resolve the frames before this index, but do not write them")
        ->check(CLI::Range(0, std::numeric_limits<int>::max()));
    app.add_flag("--ignore-velocity", options.ignoreVelocity, "Reproject through depth alone");
    app.add_option("--device", options.device, "Part of the Vulkan device's name, such as llvmpipe");
    app.add_flag("--floats", options.floats, "Compute in floats, even if the device has halves");
    app.add_flag("--validate", options.validation, "Run under the Vulkan validation layer, and fail on any message");
    app.add_flag("-q,--quiet", options.quiet, "Show no progress");
    addSettings(app, options.settings);

    try {
        app.parse(argc, argv);
        if (out.empty() && !options.check && !options.printJitter)
            throw CLI::RequiredError("OUT, --check or --print-jitter");
    } catch (const CLI::ParseError& error) {
        return app.exit(error) == 0 ? success : failure;
    }
    options.capture = capture;
    options.out = out;
    return options;
}

}  // namespace replay
