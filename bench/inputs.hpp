#pragma once

#include <taakit/core/frame.hpp>
#include <vector>

#include "gpu/gpu.hpp"

namespace bench {

enum class Layout : uint8_t {
    plain,
    foveated,  ///< Through headsetMap(), whose physical size is the output's.
    upscaled,  ///< Rendered at 2/3 of the output's size on each axis.
};

enum class Motion : uint8_t {
    ordinary,     ///< Up to about 0.3% of the height a frame, varying with depth.
    fast,         ///< About 5% of the height a frame, everywhere.
    disoccluded,  ///< Every surface is replaced by a farther one, except where the loop starts over.
};

struct Workload {
    taakit::Size outputSize;
    Layout layout = Layout::plain;
    Motion motion = Motion::ordinary;
    bool seeThrough = false;  ///< The sky is empty and the nearest sheet is translucent. Otherwise alpha is 1.
    uint32_t samples = 1;     ///< Of depth and velocity: 1 or 4.

    friend bool operator==(const Workload&, const Workload&) = default;
};

/// A map shaped like a Vision Pro's: tiles of 32 texels, each texel spanning from 1 screen pixel to 12 by 6.
taakit::RateMap headsetMap(taakit::Size physical);

/// The camera, sizes, map and jitter of frame `index` in a closed loop of `count` frames.
taakit::FrameInput loopedInput(const Workload& workload, const taakit::RateMap& map, uint32_t index, uint32_t count);

/// The images are in SHADER_READ_ONLY_OPTIMAL.
struct InputFrame {
    taakit::FrameInput input;  ///< For View::begin.
    gpu::Image color;          ///< RGBA16F: HDR, with fresh noise in every frame, so that it does not compress.
    gpu::Image depth;          ///< D32.
    gpu::Image velocity;       ///< RG16F: exactly what the depth and the matrices imply.
};

/// A loop of frames, drawn on the GPU, of discs and wires before a wall and a sky. Together they are several times as
/// large as a 50 MB cache.
class Inputs {
public:
    static constexpr taakit::Conventions conventions = taakit::conventions::vulkanReversed;

    Inputs(const gpu::Device& device, const Workload& workload);

    [[nodiscard]] const Workload& workload() const { return workload_; }
    [[nodiscard]] uint32_t count() const { return static_cast<uint32_t>(frames_.size()); }
    /// Any frame number will do: it wraps around.
    [[nodiscard]] const InputFrame& operator[](uint32_t frame) const { return frames_[frame % count()]; }

private:
    Workload workload_;
    std::vector<InputFrame> frames_;
};

/// An RGBA16F image that `stage` can write, in the layout for that.
gpu::Image makeTarget(const gpu::Device& device, taakit::Size size, taakit::Stage stage = taakit::Stage::compute);

}  // namespace bench
