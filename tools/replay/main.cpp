// taakit-replay: resolves or checks frames that an engine has dumped.

#include <fmt/format.h>

#include <optional>

#include "io/program.hpp"
#include "session.hpp"

namespace replay {
namespace {

/// Prints the cycle that a view would choose for the capture's first frame.
ExitCode printJitter(const Session& session) {
    std::optional<taakit::FrameInput> input;
    taakit::View view;
    session.reader().forEachFrame([&](size_t index, const capture::Frame& entry) {
        if (index != 0) return;
        input = capture::inputFor(session.reader().header(), entry);
        view.setSettings(session.chosenSettings(entry));
    });
    input->jitter.reset();
    input->cut = false;
    // A view's first frame is not jittered; the cycle follows it.
    for (uint32_t phases = view.begin(*input).cycleLength; phases > 0; --phases) {
        const taakit::Vec2 jitter = view.begin(*input).jitter;
        fmt::print("{:.7f} {:.7f}\n", jitter.x, jitter.y);
    }
    return success;
}

ExitCode run(const Options& options) {
    const Session session(options);
    if (options.printJitter) return printJitter(session);
    capture::useAllCores();
    return options.check ? check(session) : resolve(session);
}

}  // namespace
}  // namespace replay

int main(int argc, char** argv) {
    return io::runProgram<replay::failure>("error", [=] {
        const auto parsed = replay::parseOptions(argc, argv);
        if (const auto* code = std::get_if<replay::ExitCode>(&parsed)) return *code;
        return replay::run(std::get<replay::Options>(parsed));
    });
}
