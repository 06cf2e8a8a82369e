// Which of a file's channels hold each input, going by the manifest and else by the names that tools give them.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace taakit::capture {

enum class Input : std::uint8_t { color, depth, velocity, reactive };
inline constexpr std::array inputs{Input::color, Input::depth, Input::velocity, Input::reactive};

/// Its key in the manifest's `inputs`.
constexpr const char* keyOf(Input input) {
    return std::array{"color", "depth", "velocity", "reactive"}[static_cast<size_t>(input)];
}

/// How many channels it needs. Colour may have alpha as a fourth.
constexpr size_t channelsOf(Input input) { return std::array<size_t, 4>{3, 1, 2, 1}[static_cast<size_t>(input)]; }

/// One thing for each input.
template <class T>
struct ByInput : std::array<T, inputs.size()> {
    T& operator[](Input input) { return this->at(static_cast<size_t>(input)); }
    const T& operator[](Input input) const { return this->at(static_cast<size_t>(input)); }
};

/// Where the manifest says that an input is. What is empty, it has not said.
struct Source {
    bool absent = false;
    std::string file{};
    std::optional<std::string> part{};
    std::vector<std::string> channels{};
};
using Sources = ByInput<Source>;

struct Channel {
    enum class Type : std::uint8_t { half, single, integer };

    std::string name;
    int part = 0;
    std::string partName{};  ///< Empty in a file of one part.
    Type type = Type::single;
    bool flat = true;                        ///< It has one value a texel: it is neither deep nor subsampled.
    const char* lossyCompression = nullptr;  ///< Its name, if it may have changed the values.
};

/// A tool whose velocity is known to depart from the format's defaults.
enum class Dialect : std::uint8_t { none, blender, nukeBackward, nukeForward, unreal };

struct Selection {
    std::vector<const Channel*> channels;  ///< In the input's order; empty if the file has no such input.
    std::vector<std::string> warnings;
};

/// `alone` says that the file was named for this input, so that plain R and G will do for any. Throws
/// std::runtime_error, without the file's name, if the choice is not clear or a required input is missing.
Selection selectChannels(std::span<const Channel> channels, Input input, const Source& source, bool alone);

/// A sentence for each set of channels that looks like `input`, in a file from which that is not read.
std::vector<std::string> lookalikesOf(std::span<const Channel> channels, Input input);

/// Whether the name of a file or a layer suggests that it holds `input`.
bool suggests(const std::string& name, Input input);

Dialect dialectOf(const Channel& velocity);

/// Whether the channel is named as Blender, Nuke or Unreal name theirs, none of which stores device depth.
bool isNamedAsDistance(const Channel& depth);

/// For messages: `"Z"`, or `"Z" of part "depth"`.
std::string describe(std::span<const Channel* const> channels);

}  // namespace taakit::capture
