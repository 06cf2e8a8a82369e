#pragma once

#include <filesystem>
#include <glm/vec4.hpp>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <taakit/core/types.hpp>
#include <vector>

#include "io/file.hpp"

namespace capture {

/// A fault in a capture. The message names the file and the field.
using Error = io::Error;

using Rgba = glm::vec<4, float, glm::packed_highp>;

/// One frame's texels, row by row from the top. A plane is empty when the file has no such channel.
struct Image {
    taakit::Size size{};
    std::vector<Rgba> color;             ///< R, G, B and A; a missing A reads as 1. Written as halves.
    std::vector<float> depth;            ///< Z
    std::vector<taakit::Vec2> velocity;  ///< velocity.X and velocity.Y
    std::vector<float> reactive;         ///< reactive
    /// Float channels that are no part of a capture, by name.
    std::map<std::string, std::vector<float>> others;
};

/// What a file's header says.
struct ImageInfo {
    taakit::Size size{};
    bool hasDepth = false;
    bool hasVelocity = false;
    bool hasReactive = false;
    std::string software;  ///< The attribute of that name: what wrote the file. Empty if it does not say.
};

/// From now on, compresses and decompresses on every core.
void useAllCores();

/// Checks that an OpenEXR file is whole and has colour, at a small fraction of the cost of reading it. Throws Error.
ImageInfo inspectImage(const std::filesystem::path& file);

/// Reads an OpenEXR file with half or float channels, and the `others` that are named, which it must have. Throws
/// Error.
Image readImage(const std::filesystem::path& file, std::span<const char* const> others = {});

/// The header of a plain file that is marked as written by `software`. Nothing for any other file, a link included.
std::optional<ImageInfo> imageWrittenBy(const std::string& software, const std::filesystem::path& file);

/// Writes the planes that are not empty, and marks the file with `software` if given. The file appears whole or not at
/// all, in place of any other. Throws Error.
void writeImage(const std::filesystem::path& file, const Image& image, const std::string& software = {});

}  // namespace capture
