// What a test can see and set of the emulated Metal device.
#pragma once

#include <Metal/Metal.hpp>
#include <atomic>
#include <set>
#include <taakit/rate_map.hpp>

#include "runtime.hpp"
#include "shading.hpp"

namespace emulator {

Surface& surfaceOf(const MTL::Texture* texture, std::size_t slice = 0);

/// A driver's map with these layers, which share a screen size.
NS::SharedPtr<MTL::RasterizationRateMap> makeRateMap(const std::vector<taakit::RateMap>& layers);

/// How many libraries were compiled without a language version, or in any other math mode than the emulator's.
inline std::size_t librariesWithDefaults = 0;

/// The libraries, functions and pipelines that were created, and how many of them were libraries from source.
inline std::atomic<std::size_t> compiles = 0;
inline std::size_t sourceCompiles = 0;

/// The labels that objects were given, by their kind.
inline std::map<std::string, std::set<std::string>> labels;

/// The textures and buffers that can still be created.
inline std::size_t allocationsLeft = SIZE_MAX;

/// Sets every channel of every living texture of four halves.
void overwriteHalves(float value);

/// The device answers nil to the messages that start with this, if it is not empty.
inline std::string refusedMessages;

}  // namespace emulator
