#include "options.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <CLI/CLI.hpp>
#include <cstdlib>
#include <fstream>

#include "io/file.hpp"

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
        const std::string& present = names[static_cast<size_t>(value)];
        app.add_option_function<std::string>(name, set, help)
            ->check(CLI::IsMember(names))
            ->default_str(present)
            ->option_text(fmt::format("{} [{}]", fmt::join(names, "|"), present))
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
        app.add_option(name, value, help)
            ->check(check)
            ->capture_default_str()
            ->option_text(fmt::format("{} [{}]", range, value))
            ->group(group);
    }

    /// Takes `on` or `off`; alone, it means on.
    void flag(const std::string& name, bool& value, const std::string& help) {
        const std::string present = value ? "on" : "off";
        app.add_flag(name, value, help)
            ->expected(0, 1)
            ->check([](const std::string& text) {
                const bool known = text == "on" || text == "off" || text == "true" || text == "false";
                return known ? std::string() : "give on or off, not " + text;
            })
            ->default_str(present)
            ->option_text("off|on [" + present + "]")
            ->group(group);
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
    bind.number("--upscale", render.upscale, 1.0F, 3.0F, "Output pixels to a rendered pixel, on each axis");
    bind.flag("--dynamic-resolution", render.dynamicResolution, "Sweep that ratio between --upscale and 2");
    bind.flag("--rate-map", render.rateMap, "Foveate, in place of upscaling");
    bind.flag("--msaa", render.raster.msaa, "4x MSAA");
    bind.flag("--centroid", render.raster.centroid, "Under MSAA, interpolate surface attributes at the centroid");
    bind.choice("--mips", render.raster.mips, {"prefiltered", "plain", "none"}, "How the textures' mips are made");
    bind.choice("--anisotropy", render.raster.anisotropy, {"auto", "off", "on"}, "8x filtering; auto is on for a GPU");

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
        throw std::runtime_error(fmt::format("{}: {}; fix or delete that file", file.string(), error.what()));
    }
}

}  // namespace

RenderSettings Choices::effective() const {
    RenderSettings settings = render;
    settings.taa.jitter.amount *= jitter ? 1.0F : 0.0F;
    return settings;
}

std::optional<Options> parseOptions(int argc, char** argv) {
    Options options{.settingsFile = defaultSettingsFile()};
    std::string size;

    CLI::App app(
        "Draws a built-in scene through taakit. Without --window or --capture, it writes a PNG of no AA, TAA "
        "and a supersampled reference, and prints the errors.",
        "taakit-demo");
    app.get_formatter()->column_width(42);
    app.set_version_flag("--version", TAAKIT_VERSION);
    auto* window = app.add_flag("--window", options.window, "Open the viewer");
    auto* capture = app.add_option("--capture", options.capture, "Write the rendered frames, for taakit-replay")
                        ->option_text("FOLDER")
                        ->excludes(window);
    app.add_option("--png", options.png, "Where the picture goes")
        ->option_text("FILE [" + options.png.string() + "]")
        ->excludes(window, capture);
    app.add_option("--size", size, "Of the output, such as 640x360; by default 480x360, or 1280x720 for a window")
        ->type_name("WxH");
    app.add_flag("--validate", options.validate,
                 "Run under Vulkan's validation layer, and fail if it reports anything");
    bindChoices(app, options.choices);
    app.add_option("--settings", options.settingsFile, "Where the viewer keeps its settings")
        ->option_text("FILE")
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
    const VkExtent2D extent = gpu::parseSizeOption(!size.empty() ? size : (options.window ? "1280x720" : "480x360"));
    options.size = {extent.width, extent.height};
    return options;
}

void saveChoices(Choices choices, const std::filesystem::path& file) {
    CLI::App app;
    bindChoices(app, choices);
    try {
        std::filesystem::create_directories(std::filesystem::absolute(file).parent_path());
        io::writeNamedFile(file, app.config_to_str(true));
    } catch (const std::runtime_error& error) {
        throw std::runtime_error(fmt::format("{}; give another place with --settings", error.what()));
    }
}

}  // namespace demo
