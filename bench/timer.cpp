#include "timer.hpp"

#include <algorithm>
#include <numeric>
#include <stdexcept>

namespace bench {
namespace {

constexpr uint32_t largestBatch = 32;
constexpr double budgetSeconds = 0.05;

uint64_t timestampMask(const gpu::Device& device) {
    uint32_t count = device.queueFamily() + 1;
    std::vector<VkQueueFamilyProperties> families(count);
    vkGetPhysicalDeviceQueueFamilyProperties(device.physicalDevice(), &count, families.data());
    const uint32_t bits = families.back().timestampValidBits;
    if (bits == 0) throw std::runtime_error(device.name() + " has no timestamps: name another in TAAKIT_DEVICE");
    return UINT64_MAX >> (64 - bits);
}

}  // namespace

Timer::Timer(const gpu::Device& device)
    : device_(&device),
      queries_(gpu::create(device, vkCreateQueryPool, vkDestroyQueryPool,
                           {.sType = VK_STRUCTURE_TYPE_QUERY_POOL_CREATE_INFO,
                            .queryType = VK_QUERY_TYPE_TIMESTAMP,
                            .queryCount = 2 * largestBatch})),
      commands_(device),
      validBits_(timestampMask(device)) {}

Timing Timer::measure(const Work& work) {
    frame_ = 0;
    runBatch(work, 1);
    // lavapipe may compile again in the second frame.
    const double probe = std::ranges::min(runBatch(work, 2));
    if (probe > budgetSeconds && device_->properties().deviceType == VK_PHYSICAL_DEVICE_TYPE_CPU) return {probe, 2};

    const auto batch = static_cast<uint32_t>(std::clamp(budgetSeconds / probe, 5.0, double{largestBatch}));
    runFor(work, std::exchange(warmUpSeconds_, budgetSeconds), batch);
    std::vector<double> times = runFor(work, budgetSeconds, batch);
    std::ranges::sort(times);
    return {times[times.size() / 2], times.size()};
}

std::vector<double> Timer::runFor(const Work& work, double seconds, uint32_t batch) {
    constexpr size_t mostFrames = 8192;  // Ends the loop even if every frame measures 0.
    std::vector<double> times;
    while (std::accumulate(times.begin(), times.end(), 0.0) < seconds && times.size() < mostFrames) {
        const std::vector<double> more = runBatch(work, batch);
        times.insert(times.end(), more.begin(), more.end());
    }
    return times;
}

std::vector<double> Timer::runBatch(const Work& work, uint32_t frames) {
    VkCommandBuffer commands = commands_.begin();
    vkCmdResetQueryPool(commands, queries_, 0, 2 * frames);
    for (uint32_t i = 0; i < frames; ++i) {
        gpu::fullBarrier(commands);
        vkCmdWriteTimestamp(commands, VK_PIPELINE_STAGE_BOTTOM_OF_PIPE_BIT, queries_, 2 * i);
        work.record(commands, frame_++);
        vkCmdWriteTimestamp(commands, VK_PIPELINE_STAGE_BOTTOM_OF_PIPE_BIT, queries_, 2 * i + 1);
    }
    commands_.submit();
    commands_.wait();
    if (work.finished) work.finished();

    std::vector<uint64_t> ticks(size_t{2} * frames);
    gpu::check(vkGetQueryPoolResults(*device_, queries_, 0, 2 * frames, ticks.size() * sizeof(uint64_t), ticks.data(),
                                     sizeof(uint64_t), VK_QUERY_RESULT_64_BIT | VK_QUERY_RESULT_WAIT_BIT),
               "vkGetQueryPoolResults");
    std::vector<double> seconds(frames);
    for (size_t i = 0; i < frames; ++i) {
        const uint64_t elapsed = (ticks[2 * i + 1] - ticks[2 * i]) & validBits_;
        seconds[i] = static_cast<double>(elapsed) * device_->timestampPeriod() * 1e-9;
    }
    return seconds;
}

}  // namespace bench
