#include "font.hpp"

#include <stb_easy_font.h>

#include <cstdint>

namespace demo {

std::vector<Stroke> strokesOf(std::string text) {
    struct Corner {
        float x, y, z;
        uint32_t color;
    };
    constexpr size_t mostCornersInAGlyph = 64;
    std::vector<Corner> corners(text.size() * mostCornersInAGlyph);
    const int left = -stb_easy_font_width(text.data()) / 2;
    const int count = stb_easy_font_print(static_cast<float>(left), 0, text.data(), nullptr, corners.data(),
                                          static_cast<int>(corners.size() * sizeof(Corner)));
    std::vector<Stroke> strokes;
    for (size_t i = 0; i < 4 * static_cast<size_t>(count); i += 4) {
        strokes.push_back({{corners[i].x, corners[i].y}, {corners[i + 2].x, corners[i + 2].y}});
    }
    return strokes;
}

}  // namespace demo
