#include "options.hpp"

#include <fmt/format.h>

#include <CLI/CLI.hpp>
#include <algorithm>

namespace replay {
namespace {

using taakit::Settings;

/// `member` picks the setting that the option overrides.
template <class Member>
void addSetting(CLI::App& app, Options& options, const std::string& option, Member member, const std::string& help,
                const std::vector<std::string>& names = {}) {
    Settings defaults;
    using Value = std::remove_reference_t<decltype(member(defaults))>;
    const auto assign = [&options, member](Value value) {
        options.overrides.push_back([=](Settings& settings) { member(settings) = value; });
    };
    if constexpr (std::is_enum_v<Value>) {
        // The names are in the order of the enumerators.
        const auto choose = [=](const std::string& name) {
            assign(static_cast<Value>(std::ranges::find(names, name) - names.begin()));
        };
        app.add_option_function<std::string>(option, choose, help)
            ->check(CLI::IsMember(names))
            ->default_str(names[static_cast<size_t>(member(defaults))]);
    } else if constexpr (std::is_same_v<Value, bool>) {
        app.add_flag_function(
            option, [=](std::int64_t count) { assign(count > 0); }, help);
    } else {
        app.add_option_function<Value>(option, assign, help)->default_str(fmt::to_string(member(defaults)));
    }
}

void addSettings(CLI::App& app, Options& options) {
    app.option_defaults()->group("Settings, which override the capture's own");
#define MEMBER(name) ([](Settings & settings) -> auto& { return settings.name; })
    addSetting(app, options, "--preset", MEMBER(preset), "The resolve to use", {"quality", "fast"});
    addSetting(app, options, "--stage", MEMBER(stage), "The shader stage that runs it", {"compute", "fragment"});
    addSetting(app, options, "--history-length", MEMBER(historyLength),
               "The most frames that a still pixel averages, 1 to 128");
    addSetting(app, options, "--clip-width", MEMBER(clipWidth),
               "How far the history may stray from a frame, 0.25 to 4");
    addSetting(app, options, "--sharpness", MEMBER(sharpness), "Contrast-adaptive sharpening, 0 to 1");
    addSetting(app, options, "--opaque,!--no-opaque", MEMBER(opaque), "Ignore the colour's alpha, and write 1");
    addSetting(app, options, "--debug-view", MEMBER(debugView), "Write this in place of the colour",
               {"none", "history-weight", "rejection", "motion"});
    addSetting(app, options, "--jitter-cycle", MEMBER(jitter.cycleLength),
               "Frames until the jitter repeats, up to 256; 0 takes it from the capture, or chooses");
    addSetting(app, options, "--jitter-pattern", MEMBER(jitter.pattern), "For --print-jitter",
               {"halton", "disk", "grid"});
    addSetting(app, options, "--jitter-amount", MEMBER(jitter.amount),
               "For --print-jitter: the radius in pixels, 0 to 2");
#undef MEMBER
}

}  // namespace

std::variant<Options, ExitCode> parseOptions(int argc, char** argv) {
    Options options;
    std::string capture;
    std::string out;
    std::string picture;
    CLI::App app("Resolves or checks frames that an engine has dumped. See docs/capture.md.", "taakit-replay");
    app.footer("Exits with 0 on success, 1 if --check finds a mistake, and 2 on any error.");
    app.set_version_flag("--version", "taakit-replay " TAAKIT_VERSION);
    app.add_option("CAPTURE", capture, "A folder with a capture.json")->required();
    CLI::Option* outOption = app.add_option("OUT", out, "The folder for the resolved images");
    CLI::Option* check =
        app.add_flag("--check", options.check, "Name the capture's mistakes of integration; needs no GPU")
            ->excludes(outOption);
    app.add_option("--picture", picture, "A PNG file in which --check marks objects whose velocity is missing or wrong")
        ->needs(check);
    app.add_flag("--print-jitter", options.printJitter, "Print the cycle that taakit would use, as lines of 'x y'")
        ->excludes(outOption, check);
    app.add_option("--write-from", options.firstWritten, "Resolve the frames before this index, but do not write them")
        ->check(CLI::Range(0, std::numeric_limits<int>::max()));
    app.add_flag("--ignore-velocity", options.ignoreVelocity, "Reproject through depth alone");
    app.add_option("--device", options.device, "Part of the Vulkan device's name, such as llvmpipe");
    app.add_flag("--floats", options.floats, "Compute in floats, even if the device has halves");
    app.add_flag("--validate", options.validation, "Run under the Vulkan validation layer, and fail on any message");
    app.add_flag("-q,--quiet", options.quiet, "Show no progress");
    addSettings(app, options);

    try {
        app.parse(argc, argv);
        if (out.empty() && !options.check && !options.printJitter)
            throw CLI::RequiredError("OUT, --check or --print-jitter");
    } catch (const CLI::ParseError& error) {
        return app.exit(error) == 0 ? success : failure;
    }
    options.capture = capture;
    options.out = out;
    options.picture = picture;
    return options;
}

}  // namespace replay
