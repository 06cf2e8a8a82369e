#pragma once

#include <cstdint>
#include <span>
#include <vector>

namespace gpu {

/// IEEE binary16 bits, rounded to nearest even. Overflow gives infinity, and NaN stays NaN.
uint16_t toHalf(float value);
float toFloat(uint16_t half);

std::vector<uint16_t> toHalves(std::span<const float> values);
std::vector<float> toFloats(std::span<const uint16_t> halves);

}  // namespace gpu
