#pragma once

#include "replay/run_replay.hpp"
#include "support/catch.hpp"

/// A resolver that does nothing.
inline const std::string copyFrames = "cp {capture}/*.exr {out}";

/// Runs taakit-yardstick on tiny frames, with a cache whose name a shell would misread.
struct Runner {
    Scratch scratch;
    std::filesystem::path cache = scratch / "it's \"a\" $cache {out};";

    Outcome operator()(std::vector<std::string> arguments) const {
        arguments.insert(arguments.begin(), {TAAKIT_YARDSTICK, "--size", "32x18", "--cache", cache});
        return runProgram(std::move(arguments));
    }

    void expectError(const std::vector<std::string>& arguments, const std::vector<std::string>& phrases) const {
        const Outcome outcome = (*this)(arguments);
        CHECK(outcome.exitCode == 2);
        for (const std::string& phrase : phrases) CHECK_THAT(outcome.errors, ContainsSubstring(phrase));
    }
};

/// The first figure in the row that starts with `name`, from a run that must have succeeded.
inline double psnrOf(const Outcome& outcome, const std::string& name) {
    INFO(outcome.output << outcome.errors);
    REQUIRE(outcome.exitCode == 0);
    const size_t row = outcome.output.find("\n" + name + " ");
    REQUIRE(row != std::string::npos);
    return std::stod(outcome.output.substr(row + 1 + name.size()));
}
