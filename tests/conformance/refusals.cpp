// The same mistake gets the same name on every back end.
#include "suite.hpp"

TEST_CASE("A mistake in a call of record is refused by name, and the frame can be tried again", "[conformance]") {
    Guest guest;
    View view;
    Shot shot(view, sized({8, 8}), chart);
    const Shot withDepth(view, sized({8, 8}), chart, 0, {.outputDepth = true});
    const auto with = [&](const std::function<void(api::Images&)>& mistake) {
        api::Images images = shot.images();
        mistake(images);
        return shot.resolve(*guest.resolver, images);
    };
    CHECK(with([](auto& images) { images.color = images.output; }) == "inputIsOutput");
    CHECK(with([](auto& images) { images.color = {}; }) == "missingImage");
    CHECK(with([](auto& images) { images.depth = {}; }) == "missingImage");
    CHECK(with([](auto& images) { images.output = {}; }) == "missingImage");
    CHECK(with([](auto& images) { images.velocity.origin = {1, 0}; }) == "sizeMismatch");
    CHECK(with([&](auto& images) { images.outputDepth = withDepth.images().outputDepth; }) == "needsFragmentStage");
    CHECK(guest.resolver->record({}, shot.frame, shot.images()).diagnostic == Diagnostic::deviceFailure);
    Frame ofNoView = shot.frame;
    ofNoView.id = {};
    CHECK(guest.resolver->record(Commands().handle, ofNoView, shot.images()).diagnostic == Diagnostic::wrongView);

    CHECK(guest.liveAllocations() == 0);
    CHECK(maxDifference(shot.read(), Picture({8, 8}, magenta)) == 0);
    CHECK(shot.resolve(*guest.resolver) == "none");
    CHECK(shot.resolve(*guest.resolver) == "frameOutOfOrder");
}

TEST_CASE("An image of the wrong kind of format is refused by name", "[conformance]") {
    FOR_BOTH_STAGES;
    Guest guest;
    View view({.stage = stage});
    Shot shot(view, sized({8, 8}), chart);
    Shot spare(view, sized({8, 8}), chart, 0, {.outputDepth = true});
    view.drop(spare.frame);
    const auto with = [&](api::Image api::Images::*which, const api::Image& image) {
        api::Images images = shot.images();
        images.*which = image;
        return shot.resolve(*guest.resolver, images);
    };
    const api::Image integers = spare.integers();
    for (const auto which : {&api::Images::color, &api::Images::depth, &api::Images::velocity, &api::Images::reactive,
                             &api::Images::output})
        CHECK(with(which, integers) == "unsupportedFormat");
    CHECK(with(&api::Images::color, spare.images().depth) == "unsupportedFormat");
    if (stage == Stage::fragment) {
        CHECK(with(&api::Images::output, spare.images().outputDepth) == "unsupportedFormat");
        CHECK(with(&api::Images::outputDepth, spare.images().output) == "unsupportedFormat");
    }
    CHECK(guest.liveAllocations() == 0);
    CHECK(shot.resolve(*guest.resolver) == "none");
}

TEST_CASE("A resolver without a device says so in every call", "[conformance]") {
    Guest guest;
    View view;
    const Shot shot(view, sized({8, 8}), chart);
    auto resolver = Guest::withoutDevice();
    CHECK(resolver.status().diagnostic == Diagnostic::deviceFailure);
    CHECK(resolver.prepare({}).diagnostic == Diagnostic::deviceFailure);
    CHECK(shot.resolve(resolver) == "deviceFailure");
    CHECK(resolver.capture(view).status().diagnostic == Diagnostic::deviceFailure);
}

TEST_CASE("A mistake in a call of prepare is refused by name", "[conformance]") {
    Guest guest;
    const auto with = [&](const Settings& settings, const api::FrameDescription& frames) {
        const Status status = guest.resolver->prepare(settings, frames);
        return std::string(status.name()) + ": " + status.message;
    };
    CHECK_THAT(with({.historyLength = 0}, {}), ContainsSubstring("invalidSetting: historyLength"));
    CHECK_THAT(with({}, {.samples = 3}), ContainsSubstring("invalidSampleCount: samples"));
    CHECK_THAT(with({}, {.outputDepthFormat = floatDepth}), ContainsSubstring("needsFragmentStage: compute"));
    CHECK_THAT(with({.stage = Stage::fragment}, {}), ContainsSubstring("unsupportedFormat: outputFormat"));
    CHECK_THAT(with({.stage = Stage::fragment}, {.outputFormat = floatDepth}),
               ContainsSubstring("unsupportedFormat: output has"));
    CHECK_THAT(with({.stage = Stage::fragment}, {.outputFormat = halfColor, .outputDepthFormat = halfColor}),
               ContainsSubstring("unsupportedFormat: outputDepth"));
    View view;
    CHECK(Shot(view, sized({8, 8}), chart).resolve(*guest.resolver) == "none");
}

TEST_CASE("An engine that never says that a frame has finished is told so, if it has to", "[conformance]") {
    Guest guest;
    View view({.enabled = false});
    const Shot shot(view, sized({1, 1}), chart);
    Commands commands;
    Status status;
    std::size_t recorded = 0;
    Frame frame;
    for (; recorded < 2000 && status.ok(); ++recorded) {
        frame = view.begin(sized({1, 1}));
        status = guest.resolver->record(commands.handle, frame, shot.images());
        commands.barrier();
    }
    CHECK(status.diagnostic == (hasCommandBuffers ? Diagnostic::tooManyFramesInFlight : Diagnostic::none));
    CHECK(recorded == (hasCommandBuffers ? 1025 : 2000));
    commands.submit();
    if (!hasCommandBuffers) return;
    guest.resolver->finished({view.id(), frame.id.number - 1});
    CHECK(guest.resolver->record(Commands().handle, frame, shot.images()).ok());
}
