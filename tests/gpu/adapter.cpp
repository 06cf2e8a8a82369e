// What the Vulkan back end must do beyond the conformance suite: its images, entry points and limits.
#include <string_view>

#include "conformance/c_api.hpp"

namespace {

/// The loaders below give null for this name, and a driver that compiles no compute pipeline.
std::string_view withheld;

PFN_vkVoidFunction VKAPI_CALL partialDeviceLoader(VkDevice device, const char* name) {
    if (name == withheld) return nullptr;
    if (std::string_view(name) != "vkCreateComputePipelines") return vkGetDeviceProcAddr(device, name);
    const PFN_vkCreateComputePipelines refuse = [](auto...) { return VK_ERROR_OUT_OF_HOST_MEMORY; };
    return reinterpret_cast<PFN_vkVoidFunction>(refuse);
}

PFN_vkVoidFunction VKAPI_CALL partialLoader(VkInstance instance, const char* name) {
    return name == withheld ? nullptr : gpu::loaderWith<partialDeviceLoader>(instance, name);
}

/// A device with these two limits.
std::uint32_t combinedOutputs = 0;
std::uint32_t subTexelBits = 0;

PFN_vkVoidFunction VKAPI_CALL limitedLoader(VkInstance instance, const char* name) {
    if (std::string_view(name) != "vkGetPhysicalDeviceProperties") return vkGetInstanceProcAddr(instance, name);
    const PFN_vkGetPhysicalDeviceProperties describe = [](auto device, auto properties) {
        vkGetPhysicalDeviceProperties(device, properties);
        properties->limits.maxFragmentCombinedOutputResources = combinedOutputs;
        properties->limits.subTexelPrecisionBits = subTexelBits;
    };
    return reinterpret_cast<PFN_vkVoidFunction>(describe);
}

}  // namespace

TEST_CASE("A frame of a monitor's size resolves", "[adapter]") {
    Guest guest;
    View view;
    Shot shot(view, sized({1921, 1081}), [](Vec2, float) { return Surface{grey(0.5F)}; });
    REQUIRE(shot.resolve(*guest.resolver) == "none");
    CHECK(maxDifference(shot.read(), Picture(shot.frame.size, grey(0.5F))) < 0.002F);
    CHECK(guest.resolver->bytes() <= std::uint64_t{32} * 1921 * 1081);
}

TEST_CASE("Images that cannot work are refused by name, and the frame can be tried again", "[adapter]") {
    vulkan::Resolver& resolver = *Host::shared().resolver;
    View view;
    Shot shot(view, sized({8, 8}), chart);
    const auto with = [&](const std::function<void(vulkan::Images&)>& mistake) {
        vulkan::Images images = shot.images();
        mistake(images);
        return shot.resolve(resolver, images);
    };
    CHECK(with([](auto& images) { images.output.image = images.color.image; }) == "inputIsOutput");
    CHECK(with([](auto& images) { images.depth.view = VK_NULL_HANDLE; }) == "missingImage");
    CHECK(with([](auto& images) { images.velocity.size = {}; }) == "sizeMismatch");
    CHECK(with([](auto& images) { images.output.format = VK_FORMAT_UNDEFINED; }) == "unsupportedFormat");
    CHECK(with([](auto& images) { images.output.format = VK_FORMAT_B8G8R8A8_SRGB; }) == "needsFragmentStage");
    CHECK(maxDifference(shot.read(), Picture({8, 8}, magenta)) == 0);
    CHECK(shot.resolve(resolver) == "none");
    CHECK(resolver.prepare({}, {.outputFormat = VK_FORMAT_B8G8R8A8_SRGB}).diagnostic == Diagnostic::needsFragmentStage);
}

TEST_CASE("A missing entry point is named, and a driver's refusal is reported", "[adapter]") {
    vulkan::DeviceInfo info = Host::shared().deviceInfo();
    info.getInstanceProcAddr = partialLoader;
    View view;
    const Shot shot(view, sized({8, 8}), chart);
    for (const char* name :
         {"vkGetDeviceProcAddr", "vkGetPhysicalDeviceMemoryProperties", "vkCmdDispatch", "vkDestroySampler"}) {
        withheld = name;
        vulkan::Resolver resolver(info);
        CHECK_THAT(resolver.status().message, ContainsSubstring(name));
        CHECK(resolver.prepare({}).diagnostic == Diagnostic::missingEntryPoint);
        CHECK(shot.resolve(resolver) == "missingEntryPoint");
    }
    vulkan::DeviceInfo withoutLoader = info;
    withoutLoader.getInstanceProcAddr = nullptr;
    CHECK(vulkan::Resolver(withoutLoader).status().diagnostic == Diagnostic::missingEntryPoint);

    withheld = {};
    vulkan::Resolver refused(info);
    CHECK(refused.prepare({}).diagnostic == Diagnostic::deviceFailure);
    CHECK(shot.resolve(refused) == "deviceFailure");
}

TEST_CASE("A device whose fragment shaders have too few outputs is refused", "[adapter]") {
    subTexelBits = 8;
    const auto resolveWith = [](std::uint32_t limit, const Settings& settings) {
        combinedOutputs = limit;
        View view(settings);
        Guest guest(limitedLoader);
        std::string prepared = guest.resolver->prepare(settings, {.outputFormat = halfColor}).name();
        CHECK(Shot(view, sized({8, 8}), chart).resolve(*guest.resolver) == prepared);
        return prepared;
    };
    CHECK(resolveWith(5, {.stage = Stage::fragment}) == "unsupportedDevice");
    CHECK(resolveWith(6, {.stage = Stage::fragment}) == "none");
    CHECK(resolveWith(4, {.preset = Preset::fast, .stage = Stage::fragment}) == "unsupportedDevice");
    CHECK(resolveWith(5, {.preset = Preset::fast, .stage = Stage::fragment}) == "none");
    CHECK(resolveWith(4, {.stage = Stage::fragment, .enabled = false}) == "none");
    CHECK(resolveWith(4, {}) == "none");
}

TEST_CASE("A device that filters coarsely resolves, with one warning", "[adapter]") {
    subTexelBits = 4;
    Guest guest(limitedLoader);
    View view;
    CHECK(Shot(view, sized({8, 8}), chart).resolve(*guest.resolver) == "coarseFiltering");
    Shot second(view, sized({8, 8}), chart);
    CHECK(second.resolve(*guest.resolver) == "none");
    CHECK(maxDifference(second.read(), Rig({.size = {8, 8}}).draw(chart, 2)) == 0);
}

TEST_CASE("The C API gives Vulkan's picture, through the engine's allocator", "[adapter]") {
    harness::Memory memory(Host::shared().device);
    vulkan::Allocator allocator = memory.allocator();
    const vulkan::DeviceInfo info = Host::shared().deviceInfo();
    TaakitVulkanDevice device{sizeof device, info.instance, info.physicalDevice, info.device,
                              reinterpret_cast<PFN_vkVoidFunction>(info.getInstanceProcAddr)};
    device.shaderFloat16 = info.shaderFloat16;
    device.user = &allocator;
    device.allocate = [](void* user, uint64_t size, uint64_t alignment, uint32_t types, uint32_t properties,
                         TaakitVulkanAllocation* made) {
        const auto got = static_cast<vulkan::Allocator*>(user)->allocate({size, alignment, types}, properties);
        if (got) *made = {got->memory, got->offset, got->mapped, got->user};
        return got.has_value();
    };
    device.deallocate = [](void* user, const TaakitVulkanAllocation* held) {
        static_cast<vulkan::Allocator*>(user)->free({held->memory, held->offset, held->mapped, held->user});
    };
    checkThroughC(
        [&](TaakitResolver** made) { return taakitCreateVulkanResolver(&device, made); },
        [](TaakitResolver* resolver, const Commands& commands, const TaakitFrame* frame, const api::Images& given) {
            const auto images = imagesInC<TaakitVulkanImages>(given, [](const api::Image& image) {
                return TaakitVulkanImage{image.view,
                                         {image.size.width, image.size.height},
                                         static_cast<uint32_t>(image.format),
                                         {image.origin.x, image.origin.y},
                                         image.samples};
            });
            return taakitRecordVulkan(resolver, commands.handle, frame, &images);
        });
    CHECK((memory.allocations > 6 && memory.live() == 0));
}
