#include "statistics.hpp"

#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "gpu/loader.hpp"

namespace bench {
namespace {

// Vulkan's entry points carry no user pointer.
struct Watch {
    VkPipelineCreateFlags flags = 0;
    VkPipeline lastBound = VK_NULL_HANDLE;
} watch;

template <class Info, auto create>
VKAPI_ATTR VkResult VKAPI_CALL createWithFlags(VkDevice device, VkPipelineCache cache, uint32_t count,
                                               const Info* infos, const VkAllocationCallbacks* allocator,
                                               VkPipeline* pipelines) {
    std::vector<Info> flagged(infos, infos + count);
    for (Info& info : flagged) info.flags |= watch.flags;
    return create(device, cache, count, flagged.data(), allocator, pipelines);
}

VKAPI_ATTR void VKAPI_CALL bindAndRemember(VkCommandBuffer commands, VkPipelineBindPoint point, VkPipeline pipeline) {
    watch.lastBound = pipeline;
    vkCmdBindPipeline(commands, point, pipeline);
}

VKAPI_ATTR PFN_vkVoidFunction VKAPI_CALL getDeviceFunction(VkDevice device, const char* name) {
    const std::string_view wanted = name;
    if (wanted == "vkCmdBindPipeline") return reinterpret_cast<PFN_vkVoidFunction>(&bindAndRemember);
    if (wanted == "vkCreateComputePipelines")
        return reinterpret_cast<PFN_vkVoidFunction>(
            &createWithFlags<VkComputePipelineCreateInfo, vkCreateComputePipelines>);
    if (wanted == "vkCreateGraphicsPipelines")
        return reinterpret_cast<PFN_vkVoidFunction>(
            &createWithFlags<VkGraphicsPipelineCreateInfo, vkCreateGraphicsPipelines>);
    return vkGetDeviceProcAddr(device, name);
}

template <class Item, class Function, class Query>
std::vector<Item> list(VkDevice device, const char* functionName, const Query& query, VkStructureType itemType) {
    const auto function = reinterpret_cast<Function>(vkGetDeviceProcAddr(device, functionName));
    uint32_t count = 0;
    gpu::check(function(device, &query, &count, nullptr), functionName);
    std::vector<Item> items(count, Item{.sType = itemType});
    gpu::check(function(device, &query, &count, items.data()), functionName);
    return items;
}

/// The whole-number statistics of the compute or fragment shader, by the driver's names; empty if it has none.
std::map<std::string, uint64_t> pipelineStatistics(const gpu::Device& device, VkPipeline pipeline) {
    std::map<std::string, uint64_t> values;
    if (statisticsFlags(device) == 0) return values;
    const auto executables = list<VkPipelineExecutablePropertiesKHR, PFN_vkGetPipelineExecutablePropertiesKHR>(
        device, "vkGetPipelineExecutablePropertiesKHR",
        VkPipelineInfoKHR{VK_STRUCTURE_TYPE_PIPELINE_INFO_KHR, nullptr, pipeline},
        VK_STRUCTURE_TYPE_PIPELINE_EXECUTABLE_PROPERTIES_KHR);
    for (uint32_t i = 0; i < executables.size(); ++i) {
        if ((executables[i].stages & (VK_SHADER_STAGE_COMPUTE_BIT | VK_SHADER_STAGE_FRAGMENT_BIT)) == 0) continue;
        const auto statistics = list<VkPipelineExecutableStatisticKHR, PFN_vkGetPipelineExecutableStatisticsKHR>(
            device, "vkGetPipelineExecutableStatisticsKHR",
            VkPipelineExecutableInfoKHR{VK_STRUCTURE_TYPE_PIPELINE_EXECUTABLE_INFO_KHR, nullptr, pipeline, i},
            VK_STRUCTURE_TYPE_PIPELINE_EXECUTABLE_STATISTIC_KHR);
        for (const VkPipelineExecutableStatisticKHR& statistic : statistics) {
            if (statistic.format == VK_PIPELINE_EXECUTABLE_STATISTIC_FORMAT_UINT64_KHR)
                values[&statistic.name[0]] = statistic.value.u64;
            if (statistic.format == VK_PIPELINE_EXECUTABLE_STATISTIC_FORMAT_INT64_KHR)
                values[&statistic.name[0]] = static_cast<uint64_t>(statistic.value.i64);
        }
    }
    return values;
}

}  // namespace

VkPipelineCreateFlags statisticsFlags(const gpu::Device& device) {
    const bool present = device.hasExtension(VK_KHR_PIPELINE_EXECUTABLE_PROPERTIES_EXTENSION_NAME);
    return present ? VkPipelineCreateFlags{VK_PIPELINE_CREATE_CAPTURE_STATISTICS_BIT_KHR} : 0;
}

std::optional<uint64_t> registerCount(const gpu::Device& device, VkPipeline pipeline) {
    const std::map<std::string, uint64_t> values = pipelineStatistics(device, pipeline);
    for (const char* name : {"Register Count", "VGPRs"})
        if (const auto found = values.find(name); found != values.end()) return found->second;
    return std::nullopt;
}

PFN_vkGetInstanceProcAddr watchPipelines(const gpu::Device& device) {
    watch.flags = statisticsFlags(device);
    return gpu::loaderWith<getDeviceFunction>;
}

VkPipeline lastBoundPipeline() { return watch.lastBound; }

}  // namespace bench
