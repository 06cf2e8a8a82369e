#pragma once

#include <functional>
#include <vector>

#include "gpu/gpu.hpp"

namespace bench {

/// One frame's GPU work.
struct Work {
    /// Frames count from 0. A full barrier precedes each one, outside the timed span.
    std::function<void(VkCommandBuffer, uint32_t frame)> record;
    /// Optional: called whenever the GPU has finished all the frames recorded so far.
    std::function<void()> finished{};
};

struct Timing {
    double seconds = 0;  ///< The median frame.
    size_t frames = 0;   ///< How many were timed.
};

/// Times frames one by one, between GPU timestamps.
class Timer {
public:
    explicit Timer(const gpu::Device& device);

    /// Warms up and then measures for about 50 ms of GPU time each, so slow work gets few frames: on a software device,
    /// as few as the faster of two. Frame 0, which has no history, never counts. The first call warms up for 0.5 s, to
    /// raise the clocks.
    Timing measure(const Work& work);

private:
    std::vector<double> runBatch(const Work& work, uint32_t frames);
    std::vector<double> runFor(const Work& work, double seconds, uint32_t batch);

    const gpu::Device* device_;
    gpu::Owned<VkQueryPool> queries_;
    gpu::Commands commands_;
    uint64_t validBits_ = 0;
    uint32_t frame_ = 0;
    double warmUpSeconds_ = 0.5;
};

}  // namespace bench
