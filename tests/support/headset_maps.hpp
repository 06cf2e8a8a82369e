// The rate maps of an Apple Vision Pro under visionOS 2.2, worked out from the per-tile rates that the ALVR project
// logged: a screen of 4065x3263 pixels in 1888x1824 texels.
#pragma once

#include <array>
#include <span>
#include <taakit/rate_map.hpp>
#include <vector>

namespace headset {

// The screen pixels that each 32-texel tile covers.
inline constexpr std::array leftColumns{399, 309, 248, 203, 170, 144, 123, 106, 91, 71, 60, 50,  41,  36, 36,
                                        35,  35,  34,  34,  34,  33,  33,  33,  33, 32, 32, 32,  32,  32, 32,
                                        32,  32,  32,  32,  32,  32,  33,  33,  33, 33, 34, 34,  34,  35, 35,
                                        36,  36,  37,  38,  38,  40,  48,  57,  67, 79, 92, 117, 137, 164};
inline constexpr std::array rightColumns{184, 155, 132, 113, 97, 74, 62, 52,  43,  36,  36,  35,  35,  34, 34,
                                         34,  33,  33,  33,  33, 32, 32, 32,  32,  32,  32,  32,  32,  32, 32,
                                         32,  32,  33,  33,  33, 33, 34, 34,  34,  35,  35,  36,  36,  37, 37,
                                         38,  39,  46,  55,  65, 76, 89, 117, 138, 163, 196, 239, 298, 384};
inline constexpr std::array rows{186, 158, 135, 117, 101, 87, 73, 62, 52, 44, 36, 35, 34, 34, 33, 33,  33,  33,  32,
                                 32,  32,  32,  32,  32,  32, 32, 32, 32, 32, 32, 33, 33, 33, 33, 34,  34,  34,  35,
                                 35,  36,  36,  37,  37,  38, 39, 40, 41, 41, 46, 56, 66, 79, 93, 114, 135, 161, 194};

inline std::vector<taakit::Knot> knotsOf(std::span<const int> tiles) {
    std::vector<taakit::Knot> knots(1);
    for (const int pixels : tiles)
        knots.push_back({knots.back().physical + 32, knots.back().screen + static_cast<float>(pixels)});
    return knots;
}

/// Eye 0 is the left.
inline taakit::RateMap mapOf(int eye) {
    return taakit::RateMap::fromKnots(knotsOf(eye == 0 ? leftColumns : rightColumns), knotsOf(rows)).value;
}

}  // namespace headset
