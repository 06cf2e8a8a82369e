// The Vulkan adapter's contract: lifetimes, synchronisation, entry points and refusals.
#include <deque>
#include <string_view>

#include "cases.hpp"
#include "harness/host.hpp"

namespace {

/// A resolver of its own, whose memory is counted from nothing.
struct Guest {
    Guest() {
        vulkan::DeviceInfo info = host.deviceInfo();
        info.allocator = memory.allocator();
        resolver.emplace(std::move(info));
    }

    Host& host = Host::shared();
    Memory memory{host.device};
    std::optional<vulkan::Resolver> resolver;
};

/// A frame with images of its own, all ready, so that the host need put no barrier between one frame and the next.
struct Shot {
    Shot(View& view, const FrameInput& input, const Scene& scene, float time = 0) : frame(view.begin(input)) {
        const Rendered rendered = render(scene, frame, time);
        color.write(rendered.color);
        depth.write(rendered.depth);
        velocity.write(rendered.velocity);
        gpu::run(Host::shared().device, [&](VkCommandBuffer commands) {
            for (Texture* texture : {&color, &depth, &velocity}) texture->upload(commands);
            output.image.transition(commands, frame.settings.stage == Stage::compute
                                                  ? VK_IMAGE_LAYOUT_GENERAL
                                                  : VK_IMAGE_LAYOUT_COLOR_ATTACHMENT_OPTIMAL);
        });
    }

    [[nodiscard]] vulkan::Images images() const {
        return {.color = color.describe(),
                .depth = depth.describe(),
                .velocity = velocity.describe(),
                .output = output.describe()};
    }

    /// Records, submits and finishes the frame, and returns its diagnostic's name.
    std::string resolve(vulkan::Resolver& resolver, const vulkan::Images& given) const {
        Status status;
        gpu::run(Host::shared().device,
                 [&](VkCommandBuffer commands) { status = resolver.record(commands, frame, given); });
        resolver.finished(frame.id);
        Host::shared().requireSilence();
        return status.name();
    }
    std::string resolve(vulkan::Resolver& resolver) const { return resolve(resolver, images()); }

    Picture read() {
        gpu::run(Host::shared().device, [&](VkCommandBuffer commands) { output.download(commands); });
        return output.read();
    }

    [[nodiscard]] Texture make(VkFormat format, VkImageUsageFlags usage = VK_IMAGE_USAGE_SAMPLED_BIT) const {
        return {Host::shared().device, {frame.size.width, frame.size.height, format, usage}, magenta};
    }

    Frame frame;
    Texture color = make(VK_FORMAT_R16G16B16A16_SFLOAT);
    Texture depth = make(VK_FORMAT_D32_SFLOAT_S8_UINT);
    Texture velocity = make(VK_FORMAT_R16G16_SFLOAT);
    Texture output =
        make(VK_FORMAT_R16G16B16A16_SFLOAT, VK_IMAGE_USAGE_STORAGE_BIT | VK_IMAGE_USAGE_COLOR_ATTACHMENT_BIT);
};

FrameInput sized(Size size) { return {.size = size, .projection = projectionOf({})}; }

/// Eight frames of two views: one that is sharpened, resized and captured, and one whose rate map keeps changing.
std::deque<Shot> twoViews(Stage stage) {
    View window({.preset = Preset::fast, .stage = stage, .sharpness = 0.5F});
    View eye({.stage = stage});
    std::deque<Shot> shots;
    for (std::size_t frame = 0; frame < 8; ++frame) {
        FrameInput input = sized(frame < 4 ? Size{24, 20} : Size{33, 17});
        input.readOnly = frame == 2;
        shots.emplace_back(window, input, traffic, static_cast<float>(frame));
        input = sized({});
        input.rateMap = gazeAt(frame % 3, 1);
        shots.emplace_back(eye, input, traffic, static_cast<float>(frame));
    }
    return shots;
}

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

}  // namespace

TEST_CASE("Any number of frames may be recorded before the first is submitted", "[adapter]") {
    FOR_BOTH_STAGES;
    Guest guest;
    std::deque<Shot> shots = twoViews(stage);
    // In one command buffer, so that the validation layer sees every hazard between the frames.
    gpu::run(guest.host.device, [&](VkCommandBuffer commands) {
        for (const Shot& shot : shots) REQUIRE(guest.resolver->record(commands, shot.frame, shot.images()).ok());
    });
    guest.host.requireSilence();

    const auto releasedAfter = [&](std::size_t shot) {
        guest.resolver->finished(shots[shot].frame.id);
        return guest.memory.allocations - guest.memory.live();
    };
    CHECK(releasedAfter(15) == 0);
    CHECK(releasedAfter(4) == 0);
    CHECK(releasedAfter(6) > 0);  // The window's last frame at its old size.

    std::deque<Shot> oneByOne = twoViews(stage);
    for (std::size_t i = 0; i < shots.size(); ++i) {
        CAPTURE(i);
        REQUIRE(oneByOne[i].resolve(*guest.resolver) == "none");
        CHECK(maxDifference(shots[i].read(), oneByOne[i].read()) == 0);
    }
}

TEST_CASE("Every size resolves but zero, and all that was allocated is released", "[adapter]") {
    FOR_BOTH_STAGES;
    Guest guest;
    View view({.stage = stage});
    CHECK(guest.resolver->record(VK_NULL_HANDLE, view.begin(sized({0, 0})), {}).diagnostic == Diagnostic::invalidSize);
    // The largest takes seconds without a GPU, so one stage has it.
    const Size largest = stage == Stage::compute ? Size{1921, 1081} : Size{257, 129};
    for (const Size size : {Size{1, 1}, Size{1, 1}, Size{7, 3}, Size{7, 3}, Size{63, 65}, largest}) {
        CAPTURE(size.width);
        Shot shot(view, sized(size), [](Vec2, float) { return Surface{grey(0.5F)}; });
        REQUIRE(shot.resolve(*guest.resolver) == "none");
        CHECK(maxDifference(shot.read(), Picture(size, grey(0.5F))) < 0.002F);
        CHECK(guest.resolver->bytes() <= std::uint64_t{32} * size.width * size.height);
    }
    guest.resolver.reset();
    CHECK(guest.memory.allocations > 0);
    CHECK(guest.memory.live() == 0);
}

TEST_CASE("A view's memory is freed once the view and its frames are gone", "[adapter]") {
    Guest guest;
    {
        View view;
        REQUIRE(Shot(view, sized({8, 8}), chart).resolve(*guest.resolver) == "none");
        CHECK(guest.resolver->bytes() > 0);
    }
    guest.resolver->finished({});
    CHECK(guest.resolver->bytes() == 0);
    CHECK(guest.memory.live() == 0);
}

TEST_CASE("Running out of memory at any point is reported, leaks nothing, and passes", "[adapter]") {
    Guest guest;
    FrameInput input = sized({});
    input.rateMap = gazeAt(1, 1);
    const Picture expected = Rig({.size = {42, 42}, .rateMap = input.rateMap}).draw(chart);
    std::size_t failures = 0;
    for (;; ++failures) {
        View view;
        guest.memory.limit = guest.memory.allocations + failures;
        const std::string diagnostic = Shot(view, input, chart).resolve(*guest.resolver);
        if (diagnostic == "none") break;
        REQUIRE(diagnostic == "allocationFailed");
        guest.memory.limit = SIZE_MAX;
        Shot next(view, input, chart);
        REQUIRE(next.resolve(*guest.resolver) == "none");
        CHECK(errorOf(next.read(), expected) < 0.2F);
    }
    CHECK(failures > 4);
    guest.resolver.reset();
    CHECK(guest.memory.live() == 0);
}

TEST_CASE("A frame that is dropped, discarded or forgotten does not advance the history", "[adapter]") {
    FOR_BOTH_STAGES;
    Host& host = Host::shared();
    vulkan::Resolver& resolver = *host.resolver;
    View view({.stage = stage});
    const FrameInput input = sized({24, 20});
    for (int frame = 0; frame < 4; ++frame) {
        view.drop(view.begin(input));
        const Shot abandoned(view, input, traffic);
        gpu::Commands neverSubmitted(host.device);
        REQUIRE(resolver.record(neverSubmitted.begin(), abandoned.frame, abandoned.images()).ok());
        resolver.discard(abandoned.frame.id);
        view.drop(abandoned.frame);

        Shot shot(view, input, chart);
        REQUIRE(shot.resolve(resolver) == "none");
        CHECK(maxDifference(shot.read(),
                            Rig({.settings = view.settings(), .size = input.size}).draw(chart, frame + 1)) == 0);
    }
    std::ignore = view.begin(input);
    Shot late(view, input, chart);
    CHECK(late.resolve(resolver) == "frameNotResolved");
    const Picture truth = truthOf(chart, late.frame, 0);
    CHECK(errorOf(late.read(), truth) < errorOf(render(chart, late.frame, 0).color, truth));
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
    CHECK(with([](auto& images) { images.color = images.output; }) == "inputIsOutput");
    CHECK(with([](auto& images) { images.output.image = images.color.image; }) == "inputIsOutput");
    CHECK(with([](auto& images) { images.depth.view = VK_NULL_HANDLE; }) == "missingImage");
    CHECK(with([](auto& images) { images.velocity.size = {}; }) == "sizeMismatch");
    CHECK(with([](auto& images) { images.output.format = VK_FORMAT_UNDEFINED; }) == "unsupportedFormat");
    CHECK(with([](auto& images) { images.output.format = VK_FORMAT_B8G8R8A8_SRGB; }) == "needsFragmentStage");
    CHECK(maxDifference(shot.read(), Picture({8, 8}, magenta)) == 0);
    CHECK(shot.resolve(resolver) == "none");
    CHECK(shot.resolve(resolver) == "frameOutOfOrder");
}

TEST_CASE("A host that never says that a frame has finished is told so", "[adapter]") {
    Host& host = Host::shared();
    vulkan::Resolver resolver(host.deviceInfo());
    View view({.enabled = false});
    const Shot shot(view, sized({1, 1}), chart);
    Status status;
    std::size_t recorded = 0;
    gpu::run(host.device, [&](VkCommandBuffer commands) {
        for (; recorded < 2000 && status.ok(); ++recorded) {
            status = resolver.record(commands, view.begin(sized({1, 1})), shot.images());
            gpu::fullBarrier(commands);
        }
    });
    CHECK(status.diagnostic == Diagnostic::tooManyFramesInFlight);
    CHECK(recorded == 1025);
    host.requireSilence();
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
        CHECK(shot.resolve(resolver) == "missingEntryPoint");
    }
    CHECK(vulkan::Resolver(vulkan::DeviceInfo{}).status().diagnostic == Diagnostic::missingEntryPoint);

    withheld = {};
    vulkan::Resolver refused(info);
    CHECK(shot.resolve(refused) == "deviceFailure");
}
