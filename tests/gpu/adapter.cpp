// The Vulkan adapter's contract: lifetimes, synchronisation, entry points and refusals.
#include <deque>
#include <string_view>

#include "cases.hpp"
#include "harness/shot.hpp"

namespace {

/// Eight frames of two views: one that is sharpened, resized and captured, and one whose rate map keeps changing.
std::deque<Shot> twoViews(std::deque<View>& views, Stage stage) {
    View& window = views.emplace_back(Settings{.preset = Preset::fast, .stage = stage, .sharpness = 0.5F});
    View& eye = views.emplace_back(Settings{.stage = stage});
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

TEST_CASE("Any number of frames may be recorded before the first is submitted", "[adapter]") {
    FOR_BOTH_STAGES;
    Guest guest;
    std::deque<View> views;
    std::deque<Shot> shots = twoViews(views, stage);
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

    std::deque<Shot> oneByOne = twoViews(views, stage);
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

TEST_CASE("A destroyed view's memory is freed as its last frame finishes, whatever the engine keeps", "[adapter]") {
    Guest guest;
    std::optional<View> view(std::in_place);
    const Shot first(*view, sized({8, 8}), chart);
    REQUIRE(first.resolve(*guest.resolver) == "none");
    Shot last(*view, sized({8, 8}), chart);

    SECTION("with a frame still to be recorded, which finds its history") {
        view.reset();
        guest.resolver->finished(first.frame.id);
        gpu::run(guest.host.device, [&](VkCommandBuffer commands) {
            REQUIRE(guest.resolver->record(commands, last.frame, last.images()).ok());
            guest.resolver->finished(first.frame.id);
            CHECK(guest.resolver->bytes() > 0);
        });
        guest.resolver->finished(last.frame.id);
        CHECK(maxDifference(last.read(), Rig({.size = {8, 8}}).draw(chart, 2)) == 0);
    }
    SECTION("with its last frame dropped") {
        view->drop(last.frame);
        CHECK(view->begin({}).status.failed());
        view.reset();
        guest.resolver->finished(first.frame.id);
    }
    SECTION("with its last frame discarded") {
        gpu::Commands neverSubmitted(guest.host.device);
        REQUIRE(guest.resolver->record(neverSubmitted.begin(), last.frame, last.images()).ok());
        view.reset();
        guest.resolver->discard(last.frame.id);
    }
    SECTION("when another is assigned to it") {
        *view = View();
        REQUIRE(last.resolve(*guest.resolver) == "none");
    }
    CHECK(guest.resolver->bytes() == 0);
    CHECK(guest.memory.live() == 0);
    guest.host.requireSilence();
}

TEST_CASE("A view that forgot its last frame is freed once that frame is gone too", "[adapter]") {
    Guest guest;
    {
        View view;
        REQUIRE(Shot(view, sized({8, 8}), chart).resolve(*guest.resolver) == "none");
        std::ignore = view.begin(sized({8, 8}));
        CHECK(guest.resolver->bytes() > 0);
    }
    guest.resolver->finished({});
    CHECK(guest.memory.live() == 0);
}

TEST_CASE("Running out of memory at any point is reported, leaks nothing, and passes", "[adapter]") {
    Guest guest;
    FrameInput input = sized({});
    input.rateMap = gazeAt(1, 1);
    input.jitter = Vec2(0.25F, -0.5F);
    Rig neverFailed({.size = {42, 42}, .rateMap = input.rateMap});
    neverFailed.input.jitter = input.jitter;
    const std::array expected{neverFailed.draw(chart), neverFailed.draw(traffic)};
    std::size_t failures = 0;
    for (;; ++failures) {
        CAPTURE(failures);
        View view;
        guest.memory.limit = guest.memory.allocations + failures;
        const std::string diagnostic = Shot(view, input, chart).resolve(*guest.resolver);
        if (diagnostic == "none") break;
        REQUIRE(diagnostic == "allocationFailed");
        guest.memory.limit = SIZE_MAX;
        Shot next(view, input, chart);
        REQUIRE(next.resolve(*guest.resolver) == "none");
        CHECK(maxDifference(next.read(), expected[0]) == 0);
        // The history's rounding is dithered by the frame's number, which the failed frame has moved on.
        Shot second(view, input, traffic, 1);
        REQUIRE(second.resolve(*guest.resolver) == "none");
        CHECK(errorOf(second.read(), expected[1]) < 0.002F);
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

TEST_CASE("A device whose fragment shaders have too few outputs is refused", "[adapter]") {
    subTexelBits = 8;
    const auto resolveWith = [](std::uint32_t limit, const Settings& settings) {
        combinedOutputs = limit;
        View view(settings);
        Guest guest(limitedLoader);
        return Shot(view, sized({8, 8}), chart).resolve(*guest.resolver);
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
