// taakit-yardstick: renders test sequences, has them resolved, and scores the results beside other resolves'.

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "cache.hpp"
#include "io/program.hpp"
#include "jitter.hpp"
#include "locked_folder.hpp"
#include "options.hpp"
#include "report.hpp"
#include "scenes/catalog.hpp"

namespace yardstick {
namespace {

namespace fs = std::filesystem;

/// At once, since a scene can take a minute.
void show(const std::string& text) {
    fmt::print("{}", text);
    std::fflush(stdout);
}

fs::path captureFor(const Options& options, const Cache& cache, const Set& set, const Shot& shot) {
    if (!options.jitter.empty()) return cache.capture(shot, set.upscale, options.jitter);
    const fs::path standard = cache.capture(shot, set.upscale, haltonJitter(set.phases));
    if (!set.ownJitter || !options.resolver.command.empty()) return standard;
    return cache.capture(shot, set.upscale, options.resolver.taakitJitter(standard));
}

Row scoreScene(const Options& options, const Cache& cache, const Set& set, const std::string& scene) {
    Shot shot = options.shot;
    shot.scene = scene;
    const fs::path frames = captureFor(options, cache, set, shot);
    const LockedFolder out(cache.resolved() / set.name / scene);
    out.clear();
    // The references take most of the time, so they wait until the resolver has shown that it works.
    const Frames resolved = options.resolver.resolve(frames, out.path(), shot.size);
    return {.scene = scene,
            .score = score(resolved, readReferences(cache.references(shot))),
            .peers = peersOf(set.name, shot),
            .needsModel = !modelOf(scene).empty()};
}

ExitCode run(const Options& options) {
    const Selection selection = selectScenes(options.sets, options.scenes, options.shot.models);
    if (!selection.lackingModels.empty())
        show(fmt::format("Left out, because they need --models: {}\n\n", fmt::join(selection.lackingModels, ", ")));
    capture::useAllCores();
    const Cache cache(options.cache);
    for (const Set& set : selection.sets) {
        show(formatHeading(set.name));
        std::vector<Row> rows;
        for (const std::string& scene : set.scenes)
            show(formatRow(rows.emplace_back(scoreScene(options, cache, set, scene))));
        show(formatMeans(rows) + "\n");
    }
    show(fmt::format("The resolved frames are in {}\n", cache.resolved().string()));
    return success;
}

}  // namespace
}  // namespace yardstick

int main(int argc, char** argv) {
    return io::runProgram<yardstick::failure>("error", [=] {
        const auto parsed = yardstick::parseOptions(argc, argv);
        const auto* options = std::get_if<yardstick::Options>(&parsed);
        return options != nullptr ? yardstick::run(*options) : std::get<yardstick::ExitCode>(parsed);
    });
}
