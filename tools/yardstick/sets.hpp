#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace yardstick {

using Names = std::vector<std::string>;

/// Scenes that are drawn in one way, and whose scores are averaged.
struct Set {
    std::string name;
    Names scenes;
    float upscale = 1;       ///< The resolved size over the rendered size.
    int phases = 8;          ///< Of the Halton cycle.
    bool ownJitter = false;  ///< Whether taakit is scored with the cycle that it would choose.
};

const std::vector<Set>& allSets();

struct Selection {
    std::vector<Set> sets;  ///< Each with only its chosen scenes, and at least one.
    Names lackingModels;    ///< The scenes that were left out because no models were given.
};

/// An empty list of names chooses all. Throws if a name is unknown or a model is missing.
Selection selectScenes(const Names& sets, const Names& scenes, const std::filesystem::path& models);

}  // namespace yardstick
