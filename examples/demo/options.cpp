#include "options.hpp"

#include <fmt/format.h>

#include <CLI/CLI.hpp>
#include <cstdlib>
#include <fstream>

namespace demo {
namespace {

/// Adds options whose defaults are their variables' present values, which is also how those are saved.
struct Binder {
    CLI::App& app;
    std::string group;

    /// `names` are in the order of the enumerators.
    template <class Enum>
    void choice(const std::string& name, Enum& value, const std::vector<std::string>& names, const std::string& help) {
        const auto set = [&value, names](const std::string& text) {
            value = static_cast<Enum>(std::find(names.begin(), names.end(), text) - names.begin());
        };
        app.add_option_function<std::string>(name, set, help)
            ->check(CLI::IsMember(names))
            ->type_name("")
            ->default_str(names[static_cast<size_t>(value)])
            ->group(group);
    }

    template <class Number>
    void number(const std::string& name, Number& value, Number low, Number high, const std::string& help) {
        const std::string range = fmt::format("{} to {}", low, high);
        // Unlike CLI::Range, this refuses NaN.
        const auto check = [=](const std::string& text) {
            const double given = std::strtod(text.c_str(), nullptr);
            return given >= low && given <= high ? std::string() : fmt::format("give {}, not {}", range, text);
        };
        app.add_option(name, value, help)->check(check, range)->type_name("")->capture_default_str()->group(group);
    }

    void flag(const std::string& name, bool& value, const std::string& help) {
        choice(name, value, {"off", "on"}, help);
    }
};

void bindChoices(CLI::App& app, Choices& choices) {
    RenderSettings& render = choices.render;
    taakit::Settings& taa = render.taa;
    Binder bind{app, "The resolve"};
    bind.choice("--preset", taa.preset, {"quality", "fast"}, "The resolve's preset");
    bind.choice("--stage", taa.stage, {"compute", "fragment"}, "The shader stage that resolves");
    bind.flag("--jitter", choices.jitter, "Shift the samples from frame to frame");
    bind.choice("--jitter-pattern", taa.jitter.pattern, {"halton", "disk", "grid"}, "Where the samples go");
    bind.number("--jitter-amount", taa.jitter.amount, 0.0F, 2.0F, "The pattern's radius in pixels");
    bind.number("--history-length", taa.historyLength, 1.0F, 128.0F, "The most frames that a still pixel averages");
    bind.number("--clip-width", taa.clipWidth, 0.25F, 4.0F, "Narrower ghosts less and flickers more");
    bind.number("--sharpness", taa.sharpness, 0.0F, 1.0F, "Contrast-adaptive sharpening");
    bind.choice("--debug-view", taa.debugView, {"none", "history-weight", "rejection", "motion"}, "Replace the output");

    bind.group = "The scene";
    bind.choice("--motion", choices.motion, {"still", "object", "all"},
                "What moves: nothing, the ball, or the camera too");
    bind.number("--upscale", render.upscale, 1.0F, 2.0F, "Output pixels to a rendered pixel, on each axis");
    bind.flag("--dynamic-resolution", render.dynamicResolution, "Sweep that ratio between --upscale and 2");
    bind.flag("--rate-map", render.rateMap, "Foveate, in place of upscaling");
    bind.flag("--msaa", render.raster.msaa, "4x MSAA");
    bind.flag("--centroid", render.raster.centroid, "Under MSAA, interpolate surface attributes at the centroid");
    bind.choice("--mips", render.raster.mips, {"prefiltered", "plain", "none"}, "How the textures' mips are made");

    bind.group = "With --window";
    bind.choice("--show", choices.show, {"off", "taa", "split"}, "The picture without TAA, with it, or both");
    bind.flag("--magnifier", choices.magnifier, "Enlarge the pixels under the mouse");
}

std::filesystem::path defaultSettingsFile() {
    for (const auto& [variable, folder] : {std::pair{"XDG_CONFIG_HOME", ""}, {"APPDATA", ""}, {"HOME", ".config"}}) {
        if (const char* root = std::getenv(variable); root != nullptr && *root != '\0') {
            return std::filesystem::path(root) / folder / "taakit" / "demo.ini";
        }
    }
    return "taakit-demo.ini";
}

void loadChoices(Choices& choices, const std::filesystem::path& file) {
    CLI::App app;
    bindChoices(app, choices);
    app.allow_config_extras(CLI::config_extras_mode::error);
    std::ifstream stream(file);
    // Some editors start a file with a byte order mark.
    if (stream.peek() == 0xEF) {
        stream.ignore(3);
    }
    try {
        app.parse_from_stream(stream);
    } catch (const CLI::Error& error) {
        throw std::runtime_error(fmt::format("{}: {}; mend or delete that file", file.string(), error.what()));
    }
}

}  // namespace

RenderSettings Choices::effective() const {
    RenderSettings settings = render;
    settings.taa.jitter.amount *= jitter ? 1.0F : 0.0F;
    return settings;
}

std::optional<Options> parseOptions(int argc, char** argv) {
    constexpr unsigned largestSide = 8192;
    Options options{.settingsFile = defaultSettingsFile()};
    std::pair<unsigned, unsigned> size;

    CLI::App app(
        "Draws a built-in scene through taakit. Without --window or --capture, it writes a PNG of no AA, TAA "
        "and a supersampled reference, and prints the errors.",
        "taakit-demo");
    app.set_version_flag("--version", TAAKIT_VERSION);
    auto* window = app.add_flag("--window", options.window, "Open the viewer");
    auto* capture = app.add_option("--capture", options.capture, "Write the rendered frames, for taakit-replay")
                        ->type_name("FOLDER")
                        ->excludes(window);
    app.add_option("--png", options.png, "Where the picture goes")
        ->type_name("FILE")
        ->default_str(options.png.string())
        ->excludes(window, capture);
    app.add_option("--size", size, "Of the output, such as 640x360; by default 480x360, or 960x600 for a window")
        ->delimiter('x')
        ->type_name("WxH")
        ->check(CLI::Range(16U, largestSide).description(""));
    app.add_flag("--validate", options.validate,
                 "Run under Vulkan's validation layer, and fail if it reports anything");
    bindChoices(app, options.choices);
    app.add_option("--settings", options.settingsFile, "Where the viewer keeps its settings")
        ->type_name("FILE")
        ->needs(window)
        ->group("With --window");
    Binder bind{app, "Without --window"};
    bind.number("--frames", options.frames, 1, 100000, "How many to render");
    bind.number("--scored-frames", options.scoredFrames, 1, 100000, "How many of the last to compare with references");
    bind.number("--reference-samples", options.referenceSamples, 1, 100000, "A pixel; Fibonacci numbers are best");

    try {
        app.parse(argc, argv);
        if (options.window) {
            loadChoices(options.choices, options.settingsFile);
            app.parse(argc, argv);
        }
    } catch (const CLI::Success& request) {
        app.exit(request);
        return std::nullopt;
    }
    const glm::uvec2 defaultSize = options.window ? glm::uvec2(960, 600) : glm::uvec2(480, 360);
    options.size = size.first != 0 ? glm::uvec2(size.first, size.second) : defaultSize;
    return options;
}

void saveChoices(Choices choices, const std::filesystem::path& file) {
    CLI::App app;
    bindChoices(app, choices);
    std::filesystem::create_directories(std::filesystem::absolute(file).parent_path());
    std::filesystem::path partial = file;
    partial += ".partial";
    if (!(std::ofstream(partial) << app.config_to_str(true) << std::flush)) {
        throw std::runtime_error("cannot write " + partial.string() + "; give another place with --settings");
    }
    std::filesystem::rename(partial, file);
}

}  // namespace demo
