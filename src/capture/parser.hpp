#pragma once

// Private to taakit_capture: reads capture.json in time that is linear in its size, one frame at a time.

#include <filesystem>
#include <functional>
#include <nlohmann/json.hpp>
#include <set>
#include <string>

namespace taakit::capture {

struct Outline {
    nlohmann::json root;                ///< With the keys that the format has, and an empty list of frames.
    std::set<std::string> unknownKeys;  ///< The first few, each as a sentence that starts with a path.
};

/// Hands each frame to `visit`, and then drops it. It knows the keys of `version`. Throws Error, without the file's
/// name.
Outline parseManifest(const std::filesystem::path& manifest, int version,
                      const std::function<void(const nlohmann::json&)>& visit);

}  // namespace taakit::capture
