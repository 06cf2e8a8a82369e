#include "sets.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <stdexcept>

#include "scenes/catalog.hpp"

namespace yardstick {
namespace {

namespace fs = std::filesystem;

bool contains(const Names& names, const std::string& name) { return std::ranges::count(names, name) != 0; }

void addOnce(Names& names, const std::string& name) {
    if (!contains(names, name)) names.push_back(name);
}

void requireKnown(const char* option, const Names& names, const Names& known, const char* what) {
    for (const std::string& name : names)
        if (!contains(known, name))
            throw std::invalid_argument(
                fmt::format("{}: '{}' is not {}: choose from {}", option, name, what, fmt::join(known, ", ")));
}

std::vector<Set> setsNamed(const Names& names) {
    Names known;
    std::vector<Set> sets;
    for (const Set& set : allSets()) {
        known.push_back(set.name);
        if (names.empty() || contains(names, set.name)) sets.push_back(set);
    }
    requireKnown("--set", names, known, "a set");
    return sets;
}

void requireModel(const std::string& scene, const fs::path& models) {
    const fs::path model = modelOf(scene);
    if (model.empty() || (!models.empty() && fs::is_regular_file(models / model))) return;
    throw std::invalid_argument(
        fmt::format("--models: the scene {} needs {}: give a folder that has it, as docs/yardstick.md describes", scene,
                    (models / model).string()));
}

}  // namespace

const std::vector<Set>& allSets() {
    static const std::vector<Set> sets{
        {.name = "field",
         .scenes = {"tremor", "tremor-shading", "noisy-room", "noisy-walk", "dither", "dashboard", "rain", "dusk",
                    "pages", "idle"}},
        {.name = "native",
         .scenes = {"wires", "sway", "walk", "movers", "glints", "shading", "foliage", "ship", "ship-still", "street",
                    "helmet"}},
        {.name = "upscale",
         .scenes = {"wires", "sway", "walk", "movers", "ship", "street"},
         .upscale = 1.5F,
         .phases = 18},
        {.name = "foveated", .scenes = {"gaze", "headset-wires", "headset-sway", "headset-walk"}, .ownJitter = true},
    };
    return sets;
}

Selection selectScenes(const Names& sets, const Names& scenes, const fs::path& models) {
    Selection selection{.sets = setsNamed(sets)};
    Names known;
    for (const Set& set : selection.sets)
        for (const std::string& scene : set.scenes) addOnce(known, scene);
    requireKnown("--scenes", scenes, known, sets.empty() ? "a scene" : "a scene of the chosen sets");

    Names chosen;
    for (const std::string& scene : scenes.empty() ? known : scenes) {
        if (scenes.empty() && models.empty() && !modelOf(scene).empty()) {
            selection.lackingModels.push_back(scene);
        } else {
            requireModel(scene, models);
            chosen.push_back(scene);
        }
    }
    for (Set& set : selection.sets)
        std::erase_if(set.scenes, [&](const std::string& scene) { return !contains(chosen, scene); });
    std::erase_if(selection.sets, [](const Set& set) { return set.scenes.empty(); });
    return selection;
}

}  // namespace yardstick
