#include "jitter.hpp"

#include <fmt/format.h>

#include <cmath>
#include <sstream>
#include <stdexcept>

namespace yardstick {
namespace {

constexpr float largestOffset = 16;

// Summed in floats, as it was for the peers. taakit::halton rounds differently.
float halton(int index, int base) {
    float result = 0;
    for (float weight = 1.0F / float(base); index > 0; index /= base, weight /= float(base))
        result += weight * float(index % base);
    return result;
}

}  // namespace

Jitter haltonJitter(int phases) {
    Jitter cycle;
    for (int i = 1; i <= phases; ++i) cycle.emplace_back(halton(i, 2) - 0.5F, halton(i, 3) - 0.5F);
    return cycle;
}

Jitter parseJitter(std::istream& lines, std::string_view source) {
    Jitter cycle;
    std::string line;
    for (int number = 1; std::getline(lines, line); ++number) {
        if (line.find_first_not_of(" \t\r") == std::string::npos) continue;
        std::istringstream words(line);
        taakit::Vec2 offset(0);
        const bool isPair = words >> offset.x >> offset.y && (words >> std::ws).eof();
        if (!isPair || !(std::abs(offset.x) <= largestOffset && std::abs(offset.y) <= largestOffset))
            throw std::invalid_argument(fmt::format("{}: line {}: write two numbers, 'x y', of -{} to {} pixels",
                                                    source, number, largestOffset, largestOffset));
        cycle.push_back(offset);
    }
    if (cycle.empty())
        throw std::invalid_argument(fmt::format("{}: there are no offsets: write a line of 'x y' for each", source));
    return cycle;
}

}  // namespace yardstick
