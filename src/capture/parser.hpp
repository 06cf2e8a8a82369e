#pragma once

// Private to taakit_capture: reads capture.json in time that is linear in its size, one frame at a time.

#include <filesystem>
#include <functional>
#include <nlohmann/json.hpp>
#include <set>
#include <string>

namespace capture {

inline constexpr int formatVersion = 1;

struct Outline {
    nlohmann::json root;                ///< With the keys that the format has, and an empty list of frames.
    std::set<std::string> unknownKeys;  ///< The first few, as paths such as `frames[].exposre`.
};

/// Hands each frame to `visit`, and then drops it. Throws Error, without the file's name.
Outline parseManifest(const std::filesystem::path& manifest, const std::function<void(const nlohmann::json&)>& visit);

}  // namespace capture
