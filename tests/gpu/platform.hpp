// Vulkan, as the conformance suite sees it.
#pragma once

#include <set>

#include "harness/shot.hpp"

namespace api = taakit::vulkan;

inline constexpr VkFormat halfColor = VK_FORMAT_R16G16B16A16_SFLOAT;
inline constexpr VkFormat byteColor = VK_FORMAT_R8G8B8A8_UNORM;
inline constexpr VkFormat floatDepth = VK_FORMAT_D32_SFLOAT;
inline constexpr bool replacesTables = false;
inline constexpr bool hasCommandBuffers = true;
struct Loading {};

/// Passes every call on to the driver, and notes those that a `Guest` reports.
VKAPI_ATTR PFN_vkVoidFunction VKAPI_CALL watchingLoader(VkInstance instance, const char* name);

/// One lives at a time. When it ends, it checks that the validation layer has said nothing.
class Guest {
public:
    explicit Guest(PFN_vkGetInstanceProcAddr loader = watchingLoader);
    ~Guest();

    static api::Resolver withoutDevice() { return api::Resolver(api::DeviceInfo{}); }
    /// A captured frame has arrived once it has finished.
    void deliver() {}

    [[nodiscard]] std::size_t liveAllocations() const { return memory_.live(); }
    void allowAllocations(std::size_t count) { memory_.limit = memory_.allocations + count; }
    /// New images start as NaN, and after this as 0.5.
    void changeFreshMemory() { memory_.freshBits = 0x38003800; }

    /// Shader modules and pipelines that have been created.
    static std::size_t compiles();
    static std::set<std::string> passLabels();
    static std::set<std::string> imageNames();
    static std::set<std::string> pipelineNames();

private:
    harness::Memory memory_{harness::Host::shared().device};

public:
    std::optional<api::Resolver> resolver;
};

struct Commands {
    void barrier() const { gpu::fullBarrier(handle); }
    void submit() {
        owner.submit();
        owner.wait();
    }

    gpu::Commands owner{harness::Host::shared().device};
    VkCommandBuffer handle = owner.begin();
};
