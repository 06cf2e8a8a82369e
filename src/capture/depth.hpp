// From the depth that other tools store to the device's.
#pragma once

#include "capture/format.hpp"

namespace taakit::capture {

/// What a texel that a file leaves out should hold before `toDeviceDepth`, so that it becomes the background.
float storedBackground(const Header& header);

/// Converts `image.depth`, which was read from `channel`. Returns a warning, or nothing. Throws std::runtime_error,
/// without the file's name, if the manifest does not say what it is and it cannot be device depth.
std::string toDeviceDepth(Image& image, const Channel& channel, const Header& header, const Frame& frame);

}  // namespace taakit::capture
