#include "resolver.hpp"

#include <fmt/format.h>

#include <sstream>

#include "jitter.hpp"
#include "process.hpp"

namespace yardstick {
namespace {

namespace fs = std::filesystem;

/// Returns what it printed.
std::string runReplay(const Resolver& resolver, std::vector<std::string> arguments) {
    arguments.insert(arguments.begin(), resolver.replay.string());
    arguments.insert(arguments.end(), resolver.replayArguments.begin(), resolver.replayArguments.end());
    const Exit exit = runProcess(std::move(arguments));
    if (!exit.failure.empty())
        throw std::runtime_error(fmt::format("{} {}: check that it is built, and any arguments after --",
                                             resolver.replay.string(), exit.failure));
    return exit.output;
}

void replaceAll(std::string& text, std::string_view from, std::string_view to) {
    for (size_t at = 0; (at = text.find(from, at)) != std::string::npos; at += to.size())
        text.replace(at, from.size(), to);
}

void runCommand(std::string command, const fs::path& capture, const fs::path& out) {
    // The paths go in as the shell's arguments, so nothing in them is ever read as code.
    replaceAll(command, "{capture}", R"("$1")");
    replaceAll(command, "{out}", R"("$2")");
    const Exit exit = runProcess({"/bin/sh", "-c", command, "sh", capture.string(), out.string()});
    fmt::print(stderr, "{}", exit.output);
    if (!exit.failure.empty())
        throw std::runtime_error(
            fmt::format("--command: it {}: try it alone, with {} for {{capture}}", exit.failure, capture.string()));
}

}  // namespace

Frames Resolver::resolve(const fs::path& capture, const fs::path& out, taakit::Size size) const {
    if (command.empty())
        runReplay(*this, {capture.string(), out.string(), "--quiet", "--write-from", std::to_string(firstScoredFrame)});
    else
        runCommand(command, capture, out);
    try {
        return readResolved(out, size);
    } catch (const capture::Error& error) {
        throw std::runtime_error(fmt::format("{}: {}: it must write {} to {} into {}, as {}x{} with finite R, G and B",
                                             command.empty() ? replay.string() : "--command", error.what(),
                                             frameName(firstScoredFrame), frameName(frameCount - 1),
                                             command.empty() ? "OUT" : "{out}", size.width, size.height));
    }
}

Jitter Resolver::taakitJitter(const fs::path& capture) const {
    std::istringstream lines(runReplay(*this, {capture.string(), "--print-jitter"}));
    return parseJitter(lines, "taakit-replay --print-jitter");
}

}  // namespace yardstick
