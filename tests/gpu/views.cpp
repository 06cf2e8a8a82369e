// Several views at once, in shared textures, and what a headset's compositor needs of them.
#include "cases.hpp"

namespace {

Surface rightEye(Vec2 p, float time) { return traffic(p + Vec2(2.3F, 0), time); }

/// The shape of an H, in strokes of 1 px.
bool inLabel(Vec2 p) { return inBox(p, {0, 0}, {1, 9}) || inBox(p, {6, 0}, {1, 9}) || inBox(p, {0, 4}, {7, 1}); }

}  // namespace

TEST_CASE("A view in part of a texture takes in nothing and writes nothing outside", "[views]") {
    FOR_BOTH_PRESETS;
    FOR_BOTH_STAGES;
    harness::Setup setup{.settings = {.preset = preset, .stage = stage}, .size = {31, 17}, .reactive = true};
    const Picture standalone = Rig(setup).draw(traffic, 12);
    setup.margin = {20, 24};
    setup.origin = {5, 9};
    setup.stagger = {1, 2};
    Rig rig(setup);
    const Picture output = rig.draw(traffic, 12);
    // The fragment stage's history has the margin too, so it is sampled at fractions that round differently.
    CHECK(maxDifference(output, standalone) <= (stage == Stage::compute ? 0 : 0.01F));
    Picture untouched({51, 41}, magenta);
    paste(untouched, {9, 17}, output);
    CHECK(maxDifference(rig.wholeOutput(), untouched) == 0);
}

TEST_CASE("A view's first row and column take nothing from the unwritten history beside them", "[views]") {
    FOR_BOTH_PRESETS;
    const Size size = GENERATE(Size{30, 78}, Size{1, 1}, Size{12, 9}, Size{21, 40}, Size{38, 15});
    // Whether a texel's centre rounds towards its neighbour depends on the origin and on the size of the image.
    const Offset origin = GENERATE(Offset{1, 1}, Offset{3, 7}, Offset{11, 40}, Offset{1921, 2}, Offset{2, 7683});
    CAPTURE(size.width, origin.x, origin.y);
    const harness::Setup setup{.settings = {.preset = preset, .stage = Stage::fragment},
                               .size = size,
                               .margin = {origin.x, origin.y},
                               .origin = origin};
    fillNewHistoriesWith(0);
    const Picture besideZero = Rig(setup).draw(traffic, 4);
    fillNewHistoriesWith(0xFFFFFFFF);
    CHECK(maxDifference(Rig(setup).draw(traffic, 4), besideZero) == 0);
}

TEST_CASE("Eyes, a half-rate minimap and a capture do not disturb each other", "[views]") {
    FOR_BOTH_PRESETS;
    const harness::Setup setup{.settings = {.preset = preset}, .size = {32, 24}};
    Rig left(setup);
    Rig right(setup);
    Rig minimap({.settings = {.preset = preset}, .size = {16, 16}});
    std::array<Picture, 2> eyes;
    std::vector<Vec2> minimapJitter;
    for (int frame = 0; frame < 18; ++frame) {
        eyes = {left.draw(traffic), right.draw(rightEye)};
        if (frame % 2 == 0) {
            minimap.draw(chart);
            minimapJitter.push_back(minimap.frame.jitter);
        }
        const FrameInput eye = left.input;
        left.input.readOnly = true;
        left.input.view = viewOf({1, 2, 3}, 0.2);
        left.draw(rightEye);
        left.input = eye;
        --left.time;
    }
    CHECK(maxDifference(eyes[0], Rig(setup).draw(traffic, 18)) == 0);
    CHECK(maxDifference(eyes[1], Rig(setup).draw(rightEye, 18)) == 0);
    for (std::uint64_t phase = 0; phase < 8; ++phase)
        CHECK(std::ranges::count(minimapJitter, jitterOffset({}, phase)) == 1);
}

TEST_CASE("Foveated eyes look the same in dedicated, side-by-side and layered textures", "[views]") {
    FOR_BOTH_PRESETS;
    FOR_BOTH_STAGES;
    const bool layered = GENERATE(false, true);
    CAPTURE(layered);
    std::array<harness::Setup, 2> setups;
    std::array<Picture, 2> dedicated;
    const std::array<Scene, 2> scenes{traffic, rightEye};
    for (std::uint32_t eye = 0; eye < 2; ++eye) {
        harness::Setup& setup = setups.at(eye);
        setup = {.settings = {.preset = preset, .stage = stage}, .size = {42, 42}, .rateMap = gazeAt(2 - eye, 1)};
        dedicated.at(eye) = Rig(setup).draw(scenes.at(eye), 8);
        if (layered) {
            setup.layers = 2;
            setup.layer = eye;
        } else {
            setup.margin = {42, 0};
            setup.origin = {42 * eye, 0};
        }
    }
    Rig left(setups[0]);
    Rig right(setups[1], &left);
    Picture output;
    for (int frame = 0; frame < 8; ++frame) {
        left.draw(scenes[0]);
        output = right.draw(scenes[1]);
    }
    CHECK(maxDifference(crop(left.wholeOutput(), {}, {42, 42}), dedicated[0]) == 0);
    CHECK(maxDifference(output, dedicated[1]) <= (layered || stage == Stage::compute ? 0 : 0.01F));
}

TEST_CASE("A capture is resolved against the eye's history, and one of another size passes through", "[views]") {
    FOR_BOTH_PRESETS;
    FOR_BOTH_STAGES;
    // The eye is the right half of a texture, and the capture has one to itself.
    harness::Setup setup{.settings = {.preset = preset, .stage = stage}, .size = {32, 24}};
    Rig capture(setup);
    setup.margin = {32, 0};
    setup.origin = {32, 0};
    Rig eye(setup);
    eye.draw(chart, 32);

    std::swap(eye.view, capture.view);
    capture.input.readOnly = true;
    const Picture captured = capture.draw(chart);
    CHECK(errorOf(captured, capture.truth(chart)) < 0.5F * errorOf(capture.rendered.color, capture.truth(chart)));
    capture.input.size = {20, 16};
    CHECK(maxDifference(capture.draw(chart), paint({20, 16}, [](Vec2 p) { return chart(p).color; })) < 0.0005F);

    std::swap(eye.view, capture.view);
    CHECK(maxDifference(eye.draw(chart), Rig(setup).draw(chart, 33)) == 0);
}

TEST_CASE("A thin label over passthrough neither blinks nor ghosts as the head turns", "[views]") {
    FOR_BOTH_PRESETS;
    const bool foveated = GENERATE(false, true);
    CAPTURE(foveated);
    // It is locked to the head, at the clear depth, and says so with a velocity of exactly 0 until it is moved.
    const auto corner = [](float time) { return Vec2(time < 64 ? 27.3F : 38.3F, 30.4F); };
    const Scene hud = [&](Vec2 p, float time) { return Surface{inLabel(p - corner(time)) ? grey(1) : Color(0), sky}; };
    Rig rig({.settings = {.conventions = conventions::metalReversed, .preset = preset},
             .size = {48, 48},
             .rateMap = foveated ? gazeAt(1, 1) : RateMap()});
    const auto turnAndDraw = [&] {
        rig.input.view = viewOf(DVec3(0), 0.02 * rig.time);
        return rig.draw(hud);
    };
    for (int frame = 0; frame < 48; ++frame) turnAndDraw();
    const Picture truth = rig.truth(hud);
    const auto lit = [&](Vec2 p) { return truth.at(glm::uvec2(p).x, glm::uvec2(p).y).a > 0.55F; };
    for (int frame = 0; frame < 16; ++frame) {
        const Picture output = turnAndDraw();
        CHECK(mean(output).a == Approx(mean(truth).a).epsilon(0.15));
        CHECK(lowest(where(output, lit)).a > 0.3F);
    }
    Picture moved;
    for (std::uint32_t frame = 0; frame < rig.frame.cycleLength; ++frame) moved = turnAndDraw();
    CHECK(mean(where(moved, lit)).a < 0.05F);
}

TEST_CASE("The compositor's depth covers all that is visible, and does not move with the jitter", "[views]") {
    FOR_BOTH_PRESETS;
    const Conventions convention = GENERATE(conventions::metalReversed, conventions::vulkan);
    const float clear = convention.depthDirection == DepthDirection::reversed ? 0 : 1;
    CAPTURE(clear);
    const Vec2 centre(36.2F, 35.7F);
    const Scene scene = [&](Vec2 p, float) {
        if (inDisc(p, centre, 8)) return Surface{grey(0.7F), 2};
        return Surface{inLabel(p - Vec2(60.3F, 30.4F)) ? grey(1) : Color(0), sky};
    };
    const RateMap map = gazeAt(1, 1);
    Rig rig({.settings = {.conventions = convention, .preset = preset, .stage = Stage::fragment},
             .size = {42, 42},
             .rateMap = map,
             .outputDepth = true});
    rig.draw(scene);
    const auto within = [&](float radius) { return [=](Vec2 p) { return inDisc(map.toScreen(p), centre, radius); }; };
    const Picture discDepth = where(rig.rendered.depth, within(7));
    float widestJitter = 0;
    for (int frame = 0; frame < 20; ++frame) {
        const Picture output = rig.draw(scene);
        const Picture depth = rig.outputDepth();
        widestJitter = std::max(widestJitter, std::abs(rig.frame.jitter.x));
        CHECK(lowest(where(depth, within(7))).x == Approx(discDepth.texels[0].x).epsilon(1e-4));
        CHECK(highest(where(depth, within(7))).x == Approx(discDepth.texels[0].x).epsilon(1e-4));
        int dropped = 0;
        int invented = 0;
        for (std::uint32_t y = 0; y < 42; ++y) {
            for (std::uint32_t x = 0; x < 42; ++x) {
                const Color color = output.at(x, y);
                const bool cleared = depth.at(x, y).x == clear;
                dropped += color.a > 0.001F && cleared ? 1 : 0;
                invented += color == Color(0) && !cleared && !within(9)(Vec2(x, y) + 0.5F) ? 1 : 0;
            }
        }
        CHECK(dropped == 0);
        CHECK(invented == 0);
    }
    CHECK(widestJitter > 2);
}
