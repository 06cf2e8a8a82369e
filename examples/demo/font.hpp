#pragma once

#include <glm/vec2.hpp>
#include <string>
#include <vector>

namespace demo {

/// The height of a capital, in font units.
inline constexpr float capitalHeight = 7;

struct Stroke {
    glm::vec2 topLeft;
    glm::vec2 bottomRight;
};

/// A line of ASCII text as rectangles on whole font units, +y down, and centred on x = 0.
std::vector<Stroke> strokesOf(std::string text);

}  // namespace demo
