#pragma once

#include <filesystem>
#include <optional>

#include "renderer.hpp"

namespace demo {

enum class Show { off, taa, split };

/// What the viewer keeps between runs. Each member is also a command-line option.
struct Choices {
    RenderSettings render;
    Motion motion = Motion::object;
    /// Off, the jitter's amount is kept but not used.
    bool jitter = true;
    Show show = Show::split;
    bool magnifier = false;

    /// `render`, with the jitter's switch applied.
    [[nodiscard]] RenderSettings effective() const;
};

struct Options {
    Choices choices;
    /// Of the output or the window. Zero chooses.
    glm::uvec2 size{0};
    bool validate = false;

    bool window = false;
    std::filesystem::path settingsFile;

    std::filesystem::path png = "taakit-demo.png";
    std::filesystem::path capture;
    int frames = 64;
    int scoredFrames = 1;
    int referenceSamples = 89;
};

/// Returns nothing if it has printed the help or the version. With --window, saved settings are read first, and the
/// command line overrides them. Throws on a bad option.
std::optional<Options> parseOptions(int argc, char** argv);

/// Replaces `file` whole or not at all.
void saveChoices(Choices choices, const std::filesystem::path& file);

}  // namespace demo
