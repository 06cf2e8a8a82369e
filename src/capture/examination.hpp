#pragma once

#include <taakit/doctor.hpp>

#include "capture/image.hpp"

namespace taakit::capture {

/// Shows a capture's frames to the doctor one by one, keeping only the last.
class Examination {
public:
    taakit::Status add(const taakit::Frame& frame, Image image) {
        const taakit::Status status = doctor_.examine(readback(frame, image), readback(previousFrame_, previousImage_));
        previousFrame_ = frame;
        previousImage_ = std::move(image);
        return status;
    }

    [[nodiscard]] taakit::Report report() const { return doctor_.report(); }

private:
    template <class Texel>
    static std::span<const float> floatsOf(const std::vector<Texel>& plane) {
        return {reinterpret_cast<const float*>(plane.data()), plane.size() * (sizeof(Texel) / sizeof(float))};
    }

    static taakit::Readback readback(const taakit::Frame& frame, const Image& image) {
        return {frame, floatsOf(image.color), image.depth, floatsOf(image.velocity), image.size.width, image.reactive};
    }

    taakit::Doctor doctor_;
    taakit::Frame previousFrame_;
    Image previousImage_;
};

}  // namespace taakit::capture
