// The network's weights, and the Slang files that hold them.
//
// The network is a cascade. Its inputs are the constant 1, the features and the hidden units; a hidden unit reads those
// before it, and an output reads them all. Every unit is limited to 0 to 1. Most weights are pruned to 0.
#pragma once

#include <array>
#include <cstdint>
#include <filesystem>
#include <string>
#include <taakit/core/settings.hpp>

namespace train {

inline constexpr uint32_t featureCount = 23;
inline constexpr uint32_t hiddenCount = 24;
inline constexpr uint32_t outputCount = 9;
inline constexpr uint32_t filterCount = 7;
inline constexpr uint32_t unitCount = hiddenCount + outputCount;
inline constexpr uint32_t firstHidden = 1 + featureCount;
inline constexpr uint32_t inputCount = firstHidden + hiddenCount;

/// So that no sum overflows a half.
inline constexpr uint32_t memoryIndex = 11;  ///< Among the features.
inline constexpr uint32_t besideMemoryIndex = 22;
inline constexpr float largestWeight = 64;

/// Whether `unit` may read `input`. The fast preset lacks the last five features.
constexpr bool mayConnect(taakit::Preset preset, uint32_t unit, uint32_t input) {
    if (input >= firstHidden) return input - firstHidden < unit;
    return preset == taakit::Preset::quality || input < firstHidden - 5;
}

/// Laid out as the kernels read it.
struct Weights {
    std::array<std::array<float, inputCount>, unitCount> units{};
    std::array<float, filterCount> filters{};
    float padding = 0;

    /// The multiply-adds that a texel costs.
    [[nodiscard]] uint32_t connections() const;
};

const char* nameOf(taakit::Preset preset);

/// The weights as a Slang `INetwork`, rounded to halves. `record` says how they were made, and becomes a comment.
std::string toSlang(const Weights& weights, taakit::Preset preset, const std::string& record);

/// Reads what `toSlang` wrote for that preset. Throws, naming the file and the line, on anything else.
Weights readWeights(const std::filesystem::path& file, taakit::Preset preset);

}  // namespace train
