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
    View view;
    CHECK(Shot(view, sized({8, 8}), chart).resolve(*guest.resolver) == "none");
}

TEST_CASE("An engine that never says that a frame has finished is told so", "[conformance]") {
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
    CHECK(status.diagnostic == Diagnostic::tooManyFramesInFlight);
    CHECK(recorded == 1025);
    commands.submit();
    guest.resolver->finished({view.id(), frame.id.number - 1});
    CHECK(guest.resolver->record(Commands().handle, frame, shot.images()).ok());
}
