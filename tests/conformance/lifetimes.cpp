// Frames in flight, and when a view's memory is freed.
#include <deque>

#include "suite.hpp"

namespace {

/// Eight frames of two views: one that is sharpened, resized and captured, and one whose rate map keeps changing.
std::deque<Shot> twoViews(std::deque<View>& views, Stage stage) {
    View& window = views.emplace_back(Settings{.preset = Preset::fast, .stage = stage, .sharpness = 0.5F});
    View& eye = views.emplace_back(Settings{.stage = stage});
    std::deque<Shot> shots;
    for (std::size_t frame = 0; frame < 8; ++frame) {
        FrameInput input = sized(frame < 4 ? taakit::Size{24, 20} : taakit::Size{33, 17});
        input.readOnly = frame == 2;
        shots.emplace_back(window, input, traffic, static_cast<float>(frame));
        input = sized({});
        input.rateMap = gazeAt(frame % 3, 1);
        shots.emplace_back(eye, input, traffic, static_cast<float>(frame));
    }
    return shots;
}

}  // namespace

TEST_CASE("Any number of frames may be recorded before the first is submitted", "[conformance]") {
    FOR_BOTH_STAGES;
    Guest guest;
    std::deque<View> views;
    std::deque<Shot> shots = twoViews(views, stage);
    // In one command buffer, so that a validation layer sees every hazard between the frames.
    Commands commands;
    for (const Shot& shot : shots) REQUIRE(record(guest, commands, shot) == "none");
    commands.submit();

    const std::uint64_t held = guest.resolver->bytes();
    const auto freedAfter = [&](std::size_t shot) {
        guest.resolver->finished(shots[shot].frame.id);
        return held - guest.resolver->bytes();
    };
    const std::size_t allocated = guest.liveAllocations();
    CHECK(freedAfter(15) == 0);
    const std::size_t withoutOldTables = guest.liveAllocations();
    if (!replacesTables) CHECK(withoutOldTables == allocated);
    CHECK(freedAfter(4) == 0);
    CHECK(guest.liveAllocations() == withoutOldTables);
    CHECK(freedAfter(6) == (hasCommandBuffers ? 24 * 24 * 20 : 0));  // The window's last frame at its old size.
    CHECK((guest.liveAllocations() < withoutOldTables) == hasCommandBuffers);

    std::deque<Shot> oneByOne = twoViews(views, stage);
    for (std::size_t i = 0; i < shots.size(); ++i) {
        CAPTURE(i);
        REQUIRE(oneByOne[i].resolve(*guest.resolver) == "none");
        CHECK(maxDifference(shots[i].read(), oneByOne[i].read()) == 0);
    }
}

TEST_CASE("Every size resolves but zero, and all that was allocated is released", "[conformance]") {
    FOR_BOTH_STAGES;
    Guest guest;
    View view({.stage = stage});
    CHECK(guest.resolver->record({}, view.begin(sized({0, 0})), {}).diagnostic == Diagnostic::invalidSize);
    for (const taakit::Size size : {taakit::Size{1, 1}, {1, 1}, {7, 3}, {7, 3}, {63, 65}, {257, 129}}) {
        CAPTURE(size.width);
        Shot shot(view, sized(size), flatGrey);
        REQUIRE(shot.resolve(*guest.resolver) == "none");
        CHECK(maxDifference(shot.read(), Picture(size, grey(0.5F))) < 0.002F);
        CHECK(guest.resolver->bytes() <= std::uint64_t{32} * size.width * size.height);
    }
    CHECK(guest.liveAllocations() > 0);
    guest.resolver.reset();
    CHECK(guest.liveAllocations() == 0);
}

TEST_CASE("A destroyed view's memory is freed as its last frame finishes, whatever the engine keeps", "[conformance]") {
    Guest guest;
    const Picture twoFrames = undisturbed(guest, {}, sized({8, 8}), 2);
    std::optional<View> view(std::in_place);
    const Shot first(*view, sized({8, 8}), chart);
    REQUIRE(first.resolve(*guest.resolver) == "none");
    Shot last(*view, sized({8, 8}), chart);

    SECTION("with a frame still to be recorded, which finds its history") {
        view.reset();
        guest.resolver->finished(first.frame.id);
        Commands commands;
        REQUIRE(record(guest, commands, last) == "none");
        guest.resolver->finished(first.frame.id);
        CHECK((guest.resolver->bytes() > 0) == hasCommandBuffers);
        commands.submit();
        guest.resolver->finished(last.frame.id);
        CHECK(maxDifference(last.read(), twoFrames) == 0);
    }
    SECTION("with its last frame dropped") {
        view->drop(last.frame);
        CHECK(view->begin({}).status.failed());
        view.reset();
        guest.resolver->finished(first.frame.id);
    }
    SECTION("with its last frame discarded") {
        const Commands neverSubmitted;
        REQUIRE(record(guest, neverSubmitted, last) == "none");
        view.reset();
        guest.resolver->discard(last.frame.id);
    }
    SECTION("when another is assigned to it") {
        *view = View();
        REQUIRE(last.resolve(*guest.resolver) == "none");
    }
    CHECK(guest.resolver->bytes() == 0);
    CHECK(guest.liveAllocations() == 0);
}

TEST_CASE("A view that forgot its last frame is freed once that frame is gone too", "[conformance]") {
    Guest guest;
    {
        View view;
        REQUIRE(Shot(view, sized({8, 8}), chart).resolve(*guest.resolver) == "none");
        std::ignore = view.begin(sized({8, 8}));
        CHECK(guest.resolver->bytes() > 0);
    }
    guest.resolver->finished({});
    CHECK(guest.liveAllocations() == 0);
}

TEST_CASE("A moved view keeps its history", "[conformance]") {
    Guest guest;
    std::optional<View> view(std::in_place);
    REQUIRE(Shot(*view, sized({8, 8}), chart).resolve(*guest.resolver) == "none");
    View moved = std::move(*view);
    view.reset();
    guest.resolver->finished({});
    Shot second(moved, sized({8, 8}), chart);
    REQUIRE(second.resolve(*guest.resolver) == "none");
    CHECK(maxDifference(second.read(), undisturbed(guest, {}, sized({8, 8}), 2)) == 0);
}

TEST_CASE("Releasing a view frees its memory as soon as that is safe, and no other view's", "[conformance]") {
    Guest guest;
    View other;
    REQUIRE(Shot(other, sized({8, 8}), chart).resolve(*guest.resolver) == "none");
    const std::size_t othersAllocations = guest.liveAllocations();
    const std::uint64_t othersBytes = guest.resolver->bytes();

    View view;
    FrameInput input = sized({});
    input.rateMap = gazeAt(1, 1);
    input.jitter = Vec2(0.25F, -0.5F);
    input.samples = 4;
    const Picture oneFrame = undisturbed(guest, {}, input, 1);
    const Shot shot(view, input, traffic);
    Commands commands;
    REQUIRE(record(guest, commands, shot) == "none");
    const std::uint64_t held = guest.resolver->bytes();

    SECTION("after its frames have finished") {
        commands.submit();
        guest.resolver->finished(shot.frame.id);
        CHECK(guest.resolver->bytes() == held);
        guest.resolver->release(view);
    }
    SECTION("with a frame in flight") {
        guest.resolver->release(shot.frame.id.view);
        CHECK(guest.resolver->bytes() == (hasCommandBuffers ? held : othersBytes));
        commands.submit();
        guest.resolver->finished(shot.frame.id);
    }
    SECTION("with a frame that is then discarded") {
        guest.resolver->release(view);
        guest.resolver->discard(shot.frame.id);
    }
    CHECK(guest.resolver->bytes() == othersBytes);
    CHECK(guest.liveAllocations() == othersAllocations);
    guest.resolver->release(view);

    Shot next(view, input, chart);
    REQUIRE(next.resolve(*guest.resolver) == "none");
    // The history's rounding is dithered by the frame's number.
    CHECK(maxDifference(next.read(), oneFrame) < 0.002F);
    Shot othersNext(other, sized({8, 8}), chart);
    REQUIRE(othersNext.resolve(*guest.resolver) == "none");
    CHECK(maxDifference(othersNext.read(), undisturbed(guest, {}, sized({8, 8}), 2)) == 0);
}

TEST_CASE("A released view that resolves again before its frames have finished keeps its new history",
          "[conformance]") {
    Guest guest;
    View view;
    const Shot before(view, sized({8, 8}), chart);
    const Shot after(view, sized({8, 8}), chart);
    Commands commands;
    REQUIRE(record(guest, commands, before) == "none");
    const std::uint64_t one = guest.resolver->bytes();
    guest.resolver->release(view);
    REQUIRE(record(guest, commands, after) == "none");
    CHECK(guest.resolver->bytes() == (hasCommandBuffers ? 2 : 1) * one);
    commands.submit();
    guest.resolver->finished(after.frame.id);
    CHECK(guest.resolver->bytes() == one);
}

TEST_CASE("A frame that is dropped, discarded or forgotten does not advance the history", "[conformance]") {
    FOR_BOTH_STAGES;
    Guest guest;
    View view({.stage = stage});
    const FrameInput input = sized({24, 20});
    for (int frame = 0; frame < 4; ++frame) {
        view.drop(view.begin(input));
        const Shot abandoned(view, input, traffic);
        const Commands neverSubmitted;
        REQUIRE(record(guest, neverSubmitted, abandoned) == "none");
        guest.resolver->discard(abandoned.frame.id);
        view.drop(abandoned.frame);

        Shot shot(view, input, chart);
        REQUIRE(shot.resolve(*guest.resolver) == "none");
        CHECK(maxDifference(shot.read(), undisturbed(guest, view.settings(), input, frame + 1)) == 0);
    }
    std::ignore = view.begin(input);
    Shot late(view, input, chart);
    CHECK(late.resolve(*guest.resolver) == "frameNotResolved");
    const Picture truth = truthOf(chart, late.frame, 0);
    CHECK(errorOf(late.read(), truth) < errorOf(render(chart, late.frame, 0).color, truth));
}

TEST_CASE("A rate map that only a discarded frame uploaded is uploaded again", "[conformance]") {
    Guest guest;
    View view;
    FrameInput input = sized({});
    input.rateMap = gazeAt(1, 1);
    const Shot abandoned(view, input, chart);
    const Commands neverSubmitted;
    REQUIRE(record(guest, neverSubmitted, abandoned) == "none");
    guest.resolver->discard(abandoned.frame.id);
    view.drop(abandoned.frame);
    REQUIRE(Shot(view, input, chart).resolve(*guest.resolver) == "none");
    Shot second(view, input, chart);
    REQUIRE(second.resolve(*guest.resolver) == "none");
    CHECK(maxDifference(second.read(), undisturbed(guest, {}, input, 2)) == 0);
}
