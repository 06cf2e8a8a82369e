#pragma once

#include <cstdint>
#include <filesystem>
#include <string>
#include <taakit/core/types.hpp>

namespace yardstick {

/// The size of the resolved image, unless another is asked for. The peers were measured at it.
inline constexpr taakit::Size standardSize{480, 270};

/// A scene as a resolve should show it: all that its references depend on.
struct Shot {
    std::string scene;
    uint32_t seed = 1;
    taakit::Size size = standardSize;
    std::filesystem::path models;
};

}  // namespace yardstick
