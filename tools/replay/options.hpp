#pragma once

#include <filesystem>
#include <functional>
#include <string>
#include <taakit/core/settings.hpp>
#include <variant>
#include <vector>

namespace replay {

enum ExitCode : int { success = 0, findings = 1, failure = 2 };

struct Options {
    std::filesystem::path capture;
    std::filesystem::path out;
    bool check = false;
    bool printJitter = false;
    std::filesystem::path picture;
    /// One for each setting that was given. The capture supplies the others.
    std::vector<std::function<void(taakit::Settings&)>> overrides;
    size_t firstWritten = 0;
    bool ignoreVelocity = false;
    bool floats = false;
    bool validation = false;
    bool quiet = false;
    std::string device;
};

/// The options, or how to exit after printing the help or a complaint.
std::variant<Options, ExitCode> parseOptions(int argc, char** argv);

}  // namespace replay
