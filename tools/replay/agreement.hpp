#pragma once

#include <optional>
#include <taakit/core/frame.hpp>

#include "capture/image.hpp"

namespace replay {

/// How closely results match the outputs that the engine stored.
class Agreement {
public:
    /// Compares the `outputSize` texels at the top left of each.
    void add(const taakit::Frame& frame, const capture::Image& result, const capture::Image& stored);

    /// The worst frame's PSNR in dB, of alpha and of sRGB(c / (1 + c)) at the frame's exposure. It is infinite for an
    /// exact match, and nothing if no frame was compared.
    [[nodiscard]] std::optional<double> worst() const;

private:
    std::optional<double> largestError_;
};

}  // namespace replay
