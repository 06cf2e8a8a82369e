#pragma once

#include <filesystem>
#include <functional>
#include <glm/vec4.hpp>
#include <map>
#include <span>
#include <string>
#include <taakit/core/types.hpp>
#include <vector>

#include "io/file.hpp"

namespace taakit::capture {

/// A fault in a capture. The message names the file and the field.
using Error = io::Error;

using Rgba = glm::vec<4, float, glm::packed_highp>;

/// One frame's texels, row by row from the top. A plane is empty when the file has no such channel.
struct Image {
    Size size{};
    std::vector<Rgba> color;      ///< R, G, B and A; a missing A reads as 1.
    std::vector<float> depth;     ///< Z
    std::vector<Vec2> velocity;   ///< velocity.X and velocity.Y
    std::vector<float> reactive;  ///< reactive
    /// Float channels that are no part of a capture, by name.
    std::map<std::string, std::vector<float>> others;
    bool exactColor = false;  ///< Colour is written as halves, unless this is set and they would round it.
};

/// Runs `action`, and turns whatever goes wrong into an Error that names `path`, unless it is one already.
void withName(const std::filesystem::path& path, const std::function<void()>& action);

/// From now on, compresses and decompresses on every core.
void useAllCores();

/// Reads the colour of an OpenEXR file, and the `others` that are named, which it must have. Throws Error.
Image readImage(const std::filesystem::path& path, std::span<const char* const> others = {});

/// What a file that one of taakit's programs wrote is.
enum class Written : std::uint8_t { notByIt, withDepth, withoutDepth };

/// Whether it is a plain file, and no link, that is marked as written by `software`.
Written imageWrittenBy(const std::string& software, const std::filesystem::path& path);

/// Writes the planes that are not empty, and marks the file with `software` if given. The file appears whole or not at
/// all, in place of any other. Throws Error.
void writeImage(const std::filesystem::path& file, const Image& image, const std::string& software = {});

}  // namespace taakit::capture

namespace capture = taakit::capture;  // For taakit's own programs. No engine sees this header.
