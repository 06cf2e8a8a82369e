// What a driver says of a compiled pipeline. Create the device with `pipelineStatistics`.
#pragma once

#include <optional>

#include "gpu/device.hpp"

namespace bench {

/// The flags to create a pipeline with, for the functions below.
VkPipelineCreateFlags statisticsFlags(const gpu::Device& device);

/// Registers a thread, on NVIDIA's and AMD's drivers.
std::optional<uint64_t> registerCount(const gpu::Device& device, VkPipeline pipeline);

/// Stands in for vkGetInstanceProcAddr. Pipelines made through it keep their statistics, and the last one bound
/// through it is remembered. It serves one device.
PFN_vkGetInstanceProcAddr watchPipelines(const gpu::Device& device);
VkPipeline lastBoundPipeline();

}  // namespace bench
