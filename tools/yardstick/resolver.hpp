#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "render/sequence.hpp"
#include "score.hpp"

namespace yardstick {

/// The program that is scored: taakit-replay, or a shell command.
struct Resolver {
    std::filesystem::path replay;
    std::vector<std::string> replayArguments;
    std::string command;  ///< If not empty, it runs in place of taakit-replay, with {capture} and {out} filled in.

    /// Resolves `capture` into the empty folder `out`, and returns the scored frames, which must be of `size`.
    [[nodiscard]] Frames resolve(const std::filesystem::path& capture, const std::filesystem::path& out,
                                 taakit::Size size) const;

    /// The cycle that taakit would choose for `capture`.
    [[nodiscard]] Jitter taakitJitter(const std::filesystem::path& capture) const;
};

}  // namespace yardstick
