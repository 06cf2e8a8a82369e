// Each function registers a group of benchmarks with Google Benchmark.
#pragma once

#include <span>
#include <taakit/core/types.hpp>

namespace gpu {
class Device;
}

namespace bench {

/// The baselines and every variant at each size, and the worst cases at the last. `device` must outlive the registry.
/// Each sets the counters `floor` and `textbook`, in seconds, `frames` and, if the driver tells, `registers`.
void registerResolveBenchmarks(const gpu::Device& device, std::span<const taakit::Size> sizes);
/// Each sets the counter `allocations`, per iteration.
void registerCpuBenchmarks();
void registerPrefilterBenchmarks();

}  // namespace bench
