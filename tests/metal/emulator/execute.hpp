// Dispatches and draws, on the CPU.
#pragma once

#include <taakit/rate_map.hpp>

#include "shading.hpp"

namespace emulator {

void dispatch(const Shader& kernel, taakit::Size groups, taakit::Size threads);

/// Triangles that lie wholly in front of the camera, without culling or blending.
struct Draw {
    Shader vertex;
    Shader fragment;
    std::uint32_t vertices = 0;
    std::uint32_t instances = 1;
    std::array<Surface*, 4> colors{};
    Surface* depth = nullptr;
    bool keepsGreaterDepth = false;  ///< Otherwise the test always passes.
    bool writesDepth = false;
    std::array<double, 4> viewport{};  ///< x, y, width and height, in screen pixels.
    std::array<std::size_t, 4> scissor{};
    taakit::RateMap rateMap;
};
void rasterize(const Draw& draw);

}  // namespace emulator
