#pragma once

#include "scenes/scene.hpp"

namespace yardstick {

/// The default scene of a glTF file, in world space. Throws an error that names the file.
std::vector<Object> loadGltf(const std::filesystem::path& file);

}  // namespace yardstick
