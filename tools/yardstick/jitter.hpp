#pragma once

#include <istream>
#include <string_view>

#include "render/sequence.hpp"

namespace yardstick {

/// Halton (2, 3) from index 1.
Jitter haltonJitter(int phases);

/// Reads lines of "x y". An error names `source` and the line.
Jitter parseJitter(std::istream& lines, std::string_view source);

}  // namespace yardstick
