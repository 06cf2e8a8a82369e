#include "gpu/half.hpp"

#include <algorithm>
#include <bit>
#include <cmath>

namespace gpu {
namespace {

constexpr uint32_t floatInfinity = 0x7F800000;
constexpr uint32_t halfInfinity = 0x7C00;
constexpr uint32_t halfNan = 0x7E00;
constexpr uint32_t droppedBits = 13;
constexpr uint32_t biasDifference = (127U - 15U) << 23U;

}  // namespace

uint16_t toHalf(float value) {
    const uint32_t sign = (std::bit_cast<uint32_t>(value) >> 16U) & 0x8000U;
    const float magnitude = std::abs(value);
    const auto bits = std::bit_cast<uint32_t>(magnitude);
    // A float's step at 0.5 equals a subnormal half's, so this addition does the rounding.
    const uint32_t subnormal = std::bit_cast<uint32_t>(magnitude + 0.5F) - std::bit_cast<uint32_t>(0.5F);
    const uint32_t tieToEven = 0xFFFU + ((bits >> droppedBits) & 1U);
    const uint32_t normal = std::min((bits - biasDifference + tieToEven) >> droppedBits, halfInfinity);
    const uint32_t number = magnitude < 0x1p-14F ? subnormal : normal;
    return static_cast<uint16_t>(sign | (bits > floatInfinity ? halfNan : number));
}

float toFloat(uint16_t half) {
    const uint32_t magnitude = half & 0x7FFFU;
    const auto subnormal = std::bit_cast<uint32_t>(static_cast<float>(magnitude) * 0x1p-24F);
    const uint32_t normal = (magnitude << droppedBits) + biasDifference * (magnitude >= halfInfinity ? 2 : 1);
    return std::bit_cast<float>(((half & 0x8000U) << 16U) | (magnitude < 0x400 ? subnormal : normal));
}

std::vector<uint16_t> toHalves(std::span<const float> values) {
    std::vector<uint16_t> halves(values.size());
    std::transform(values.begin(), values.end(), halves.begin(), toHalf);
    return halves;
}

std::vector<float> toFloats(std::span<const uint16_t> halves) {
    std::vector<float> values(halves.size());
    std::transform(halves.begin(), halves.end(), values.begin(), toFloat);
    return values;
}

}  // namespace gpu
