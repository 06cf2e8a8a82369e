// What a test can see and set of the emulated Metal device.
#pragma once

#include <Metal/Metal.hpp>
#include <taakit/rate_map.hpp>

#include "shading.hpp"

namespace emulator {

Surface& surfaceOf(const MTL::Texture* texture, std::size_t slice = 0);

/// A driver's map with these layers, which share a screen size.
NS::SharedPtr<MTL::RasterizationRateMap> makeRateMap(const std::vector<taakit::RateMap>& layers);

/// The device answers nil to the messages that start with this, if it is not empty.
inline std::string refusedMessages;

}  // namespace emulator
