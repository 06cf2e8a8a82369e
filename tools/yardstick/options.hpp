#pragma once

#include <variant>

#include "resolver.hpp"
#include "sets.hpp"
#include "shot.hpp"

namespace yardstick {

enum ExitCode : int { success = 0, failure = 2 };

struct Options {
    Names sets;
    Names scenes;
    Shot shot;      ///< All but its scene.
    Jitter jitter;  ///< If empty, each set has its own.
    Resolver resolver;
    std::filesystem::path cache;
};

/// The options, or how to exit after printing the help or a complaint. Throws if the jitter file is bad.
std::variant<Options, ExitCode> parseOptions(int argc, char** argv);

}  // namespace yardstick
