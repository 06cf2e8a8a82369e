// Writes a scene's frames to files.
#pragma once

#include <array>
#include <filesystem>
#include <string>
#include <taakit/core/types.hpp>
#include <vector>

namespace yardstick {

struct Scene;

inline constexpr int frameCount = 64;
inline constexpr int firstScoredFrame = 54;

/// A reference's channels for the mean of c / (1 + c).
inline constexpr std::array<const char*, 3> compressedChannels = {"compressed.R", "compressed.G", "compressed.B"};

/// One cycle of offsets, in input pixels.
using Jitter = std::vector<taakit::Vec2>;

/// The file of a frame, of its reference and of its result, each in its own folder.
std::string frameName(int frame);

/// Writes every frame, and then capture.json. `output` is the size of the resolved image.
void writeCapture(const Scene& scene, taakit::Size input, taakit::Size output, const Jitter& jitter,
                  const std::filesystem::path& folder);

/// Writes the references of the scored frames, in order, into a folder that exists.
void writeReferences(const Scene& scene, taakit::Size output, const std::filesystem::path& folder);

}  // namespace yardstick
