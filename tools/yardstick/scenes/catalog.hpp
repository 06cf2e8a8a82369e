#pragma once

#include <cstdint>
#include <string_view>

#include "scenes/scene.hpp"

namespace yardstick {

/// The glTF file that a scene shows, relative to the folder of models. Empty if it needs none.
std::filesystem::path modelOf(std::string_view scene);

Scene buildScene(std::string_view scene, uint32_t seed, const std::filesystem::path& models = {});

}  // namespace yardstick
