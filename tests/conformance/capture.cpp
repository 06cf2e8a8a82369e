// Which frames a capture takes, what it holds of them, and when it lets its memory go.
#include <deque>

#include "suite.hpp"

namespace {

Picture pictureOf(std::span<const float> floats, taakit::Size size, int channels) {
    Picture picture(size);
    REQUIRE(floats.size() == picture.texels.size() * channels);
    for (std::size_t i = 0; i < floats.size(); ++i) picture.texels[i / channels][int(i % channels)] = floats[i];
    return picture;
}

std::vector<std::uint64_t> numbersIn(const Recording& recording) {
    std::vector<std::uint64_t> numbers;
    for (const Readback& frame : recording.frames()) numbers.push_back(frame.frame.id.number);
    return numbers;
}

Surface smoky(Vec2 position, float time) {
    Surface surface = traffic(position, time);
    surface.reactive = position.x < 6 ? 0.5F : 0;
    return surface;
}

const FrameInput tiny = sized({8, 8});

}  // namespace

TEST_CASE("A capture holds each frame's inputs and output, from a history that starts with it", "[conformance]") {
    FOR_BOTH_STAGES;
    const bool everything = GENERATE(false, true);
    CAPTURE(everything);
    const Settings settings{.preset = Preset::fast, .stage = stage, .sharpness = everything ? 0.5F : 0};
    FrameInput input = sized({21, 19});
    input.samples = everything ? 4 : 1;
    input.jitter = Vec2(0.25F, -0.125F);
    const ImageChoices choices{.velocity = everything,
                               .reactive = everything,
                               .outputDepth = everything && stage == Stage::fragment,
                               .origin = everything ? Offset{3, 5} : Offset{}};
    Guest guest;
    View view(settings);
    View fresh(settings);
    REQUIRE(Shot(view, input, chart, 0, choices).resolve(*guest.resolver) == "none");

    const Recording recording = guest.resolver->capture(view, 3);
    std::deque<Shot> shots;
    Commands commands;
    for (int time = 0; time < 4; ++time)
        REQUIRE(record(guest, commands, shots.emplace_back(view, input, smoky, float(time), choices)) == "none");
    commands.submit();
    guest.resolver->finished(shots[1].frame.id);
    guest.deliver();
    if (hasCommandBuffers) CHECK((!recording.done() && recording.frames().empty()));
    guest.resolver->finished(shots[2].frame.id);
    guest.deliver();
    REQUIRE((recording.done() && recording.status().ok()));
    REQUIRE(numbersIn(recording) == std::vector<std::uint64_t>{2, 3, 4});
    guest.resolver->finished(shots[3].frame.id);

    for (std::size_t i = 0; i < 3; ++i) {
        CAPTURE(i);
        const Readback& read = recording.frames()[i];
        const Rendered drawn = render(smoky, shots[i].frame, float(i));
        CHECK(read.restarted == (i == 0));
        // Colour, velocity and the mask were stored as halves.
        CHECK(maxDifference(pictureOf(read.color, input.size, 4), drawn.color) < 0.0005F);
        CHECK(maxDifference(pictureOf(read.depth, input.size, 1), drawn.depth) == 0);
        REQUIRE((read.velocity.empty() != everything && read.reactive.empty() != everything));
        if (everything) CHECK(maxDifference(pictureOf(read.velocity, input.size, 2), drawn.velocity) < 0.002F);
        if (everything) CHECK(maxDifference(pictureOf(read.reactive, input.size, 1), drawn.reactive) == 0);

        Shot uncaptured(fresh, input, smoky, float(i), choices);
        REQUIRE(uncaptured.resolve(*guest.resolver) == "none");
        // Under a depth attachment the capture runs another pipeline, which a GPU may round otherwise.
        CHECK(rmsDifference(pictureOf(read.output, input.size, 4), shots[i].read()) <=
              (choices.outputDepth ? 0.001F : 0));
        CHECK(rmsDifference(shots[i].read(), uncaptured.read()) <= (choices.outputDepth ? 0.001F : 0));
    }
    guest.resolver->release(view);
    guest.resolver->release(fresh);
    CHECK(guest.liveAllocations() == 0);
}

TEST_CASE("A capture leaves out the frames that no history saw", "[conformance]") {
    Guest guest;
    View view;
    View other;
    const Recording recording = guest.resolver->capture(view, 3);
    const auto resolve = [&](View& which, bool readOnly = false) {
        FrameInput input = tiny;
        input.readOnly = readOnly;
        REQUIRE(Shot(which, input, chart).resolve(*guest.resolver) == "none");
    };
    resolve(view);
    resolve(other);
    resolve(view, true);
    {
        const Shot shot(view, tiny, chart);
        if (hasCommandBuffers) REQUIRE(record(guest, Commands(), shot) == "none");
        guest.resolver->discard(shot.frame.id);
        view.drop(shot.frame);
    }
    resolve(view);
    SECTION("and goes on") {
        resolve(view);
        CHECK(numbersIn(recording) == std::vector<std::uint64_t>{1, 4, 5});
        CHECK_FALSE(recording.frames()[1].restarted);
    }
    if (!hasCommandBuffers) return;
    SECTION("and restarts after a frame that read a history which was never written") {
        const Shot lost(view, tiny, chart);
        const Shot spoilt(view, tiny, chart);
        const Recording longer = guest.resolver->capture(view, 2);
        REQUIRE(record(guest, Commands(), lost) == "none");
        REQUIRE(record(guest, Commands(), spoilt) == "none");
        guest.resolver->discard(lost.frame.id);
        guest.resolver->discard(spoilt.frame.id);
        resolve(view);
        resolve(view);
        CHECK(numbersIn(recording) == std::vector<std::uint64_t>{1, 4, 7});
        CHECK(recording.frames()[2].restarted);
        CHECK(numbersIn(longer) == std::vector<std::uint64_t>{7, 8});
    }
}

TEST_CASE("A capture ends with its view, its resolver or its last copy", "[conformance]") {
    Guest guest;
    std::optional<View> view(std::in_place);
    Recording recording = guest.resolver->capture(*view, 100);
    REQUIRE(Shot(*view, tiny, chart).resolve(*guest.resolver) == "none");
    CHECK_FALSE(recording.done());
    SECTION("its view") {
        view.reset();
        guest.resolver->finished({});
        CHECK(recording.frames().size() == 1);
        CHECK(guest.liveAllocations() == 0);
    }
    SECTION("its resolver") {
        guest.resolver.reset();
        REQUIRE(recording.frames().size() == 1);
        CHECK(recording.frames()[0].depth[0] > 0);
    }
    SECTION("its last copy") {
        const Shot shot(*view, tiny, chart);
        Commands commands;
        REQUIRE(record(guest, commands, shot) == "none");
        recording = {};
        guest.resolver->finished({});
        commands.submit();
        guest.resolver->finished(shot.frame.id);
        guest.resolver->release(*view);
        CHECK(guest.liveAllocations() == 0);
    }
}

TEST_CASE("A capture that cannot be made says why, and the frames are still resolved", "[conformance]") {
    Guest guest;
    View view;
    const auto refusal = [&](const ViewId& id, std::uint32_t frames) {
        const Recording recording = guest.resolver->capture(id, frames);
        return std::string(recording.done() ? recording.status().name() : "waiting");
    };
    CHECK(refusal(view.id(), 0) == "invalidSetting");
    CHECK(refusal(view.id(), 4097) == "invalidSetting");
    CHECK(refusal({}, 1) == "wrongView");
    CHECK(refusal(view.id(), 4096) == "waiting");

    view.setSettings({.enabled = false});
    const Recording recording = guest.resolver->capture(view, 4096);
    CHECK(Shot(view, sized({512, 512}), flatGrey).resolve(*guest.resolver) == "none");
    CHECK(recording.status().diagnostic == Diagnostic::captureTooLarge);
}
