#pragma once

#include <filesystem>
#include <vector>

#include "capture/image.hpp"

namespace yardstick {

/// In dB of display-encoded colour; higher is better.
struct Score {
    double psnr = 0;    ///< The error.
    double steady = 0;  ///< The error's change from frame to frame: flicker and crawl.
    double worst = 0;   ///< The error in each frame's worst 2% of 8x8 tiles: ghosts and lost wires.
};

using Frames = std::vector<capture::Image>;

/// The scored frames that a resolver wrote. Throws if one is missing, is not of `size` or is not finite.
Frames readResolved(const std::filesystem::path& folder, taakit::Size size);
Frames readReferences(const std::filesystem::path& folder);

/// Takes two or more frames, and a reference of the same size for each.
Score score(const Frames& resolved, const Frames& references);

}  // namespace yardstick
