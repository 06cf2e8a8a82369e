#include <taakit/view.hpp>

#include <glm/ext/matrix_clip_space.hpp>
#include <glm/ext/matrix_transform.hpp>

#include "support.hpp"
#include "support/headset_maps.hpp"

namespace {

const Mat4 lens = glm::perspectiveRH_ZO(1.0F, 2.0F, 0.1F, 100.0F);

FrameInput at(double x) {
    return {.size = {200, 100}, .view = glm::translate(DMat4(1), DVec3(-x, 0, 0)), .projection = lens};
}

/// What a fresh view says of a frame that has one mistake.
std::string refusal(const std::function<void(FrameInput&)>& mistake, const Settings& settings = {}) {
    FrameInput input = at(0);
    mistake(input);
    return told(View(settings).begin(input).status);
}

/// The first complaint about twelve frames with these projections.
std::string complaint(const std::function<Mat4(std::uint32_t)>& projection) {
    View view;
    for (std::uint32_t frame = 0; frame < 12; ++frame)
        if (const Status status = view.begin({.size = {200, 100}, .projection = projection(frame)}).status;
            !status.ok())
            return status.name();
    return "none";
}

}  // namespace

TEST_CASE("Each view counts its own frames, from the pixel centre and again after a cut", "[view]") {
    std::array<View, 2> eyes;
    for (const bool cut : {false, true}) {
        for (View& eye : eyes) {
            FrameInput input = at(0);
            input.cut = cut;
            CHECK(eye.begin(input).jitteredProjection == lens);
        }
        for (std::uint32_t phase = 0; phase < 3; ++phase)
            for (View& eye : eyes) CHECK(eye.begin(at(0)).jitter == jitterOffset({}, phase));
    }
}

TEST_CASE("The engine may supply its own jitter", "[view]") {
    View view({.conventions = conventions::metal});
    FrameInput input = at(0);
    input.jitter = Vec2(0.25F, -3);
    std::ignore = view.begin(input);
    input.jitter = Vec2(-0.5F, 0.125F);
    const Frame frame = view.begin(input);
    CHECK(frame.jitter == input.jitter);
    CHECK(apart(frame.previousJitter, {0.25F, -3}) < 1e-6F);
    CHECK(frame.jitteredProjection == jitteredProjection(lens, frame.jitter, {200, 100}, NdcY::up));
}

TEST_CASE("A disabled view has no jitter and no mip bias, and restarts when it is enabled", "[view]") {
    View view;
    std::ignore = view.begin(at(0));
    view.setSettings({.enabled = false});
    for (int i = 0; i < 20; ++i) {
        const Frame frame = view.begin(at(i));
        REQUIRE(frame.status.ok());
        REQUIRE(frame.jitter == Vec2(0));
        REQUIRE(frame.mipBias == 0);
        REQUIRE(frame.jitteredProjection == lens);
    }
    CHECK(view.framesUntilSettled() == 0);
    view.setSettings({});
    CHECK(view.begin(at(0)).previousNumber == 0);
}

TEST_CASE("A frame holds the previous unjittered matrices, and later frames leave it alone", "[view]") {
    View view;
    const Frame first = view.begin(at(1));
    const Frame second = view.begin(at(2));
    const Frame third = view.begin(at(3));
    CHECK(first.previousViewProjection == first.viewProjection);
    CHECK(second.viewProjection == Mat4(DMat4(lens) * at(2).view.value()));
    CHECK(second.previousViewProjection == first.viewProjection);
    CHECK(third.previousViewProjection == second.viewProjection);
}

TEST_CASE("After the world's origin moves, the previous matrices take the new coordinates", "[view]") {
    View view;
    std::ignore = view.begin(at(1e7));
    FrameInput input = at(0.5);
    input.worldOrigin = {1e7, 0, 0};
    const Frame frame = view.begin(input);
    CHECK(frame.previousNumber == 1);
    CHECK(frame.previousView == DMat4(1));
}

TEST_CASE("The history restarts at a new output size or mode, and at nothing else", "[view]") {
    const auto restarts = [](
                              const Settings& settings, const std::function<void(FrameInput&)>& change = [](auto&) {}) {
        View view;
        FrameInput input = at(0);
        std::ignore = view.begin(input);
        view.setSettings(settings);
        change(input);
        const Frame frame = view.begin(input);
        REQUIRE(frame.status.ok());
        return frame.previousNumber == 0;
    };
    CHECK(restarts({.preset = Preset::fast}));
    CHECK(restarts({.stage = Stage::fragment}));
    CHECK(restarts({.colorRange = ColorRange::toneMapped}));
    CHECK(restarts({.conventions = conventions::metal}));
    CHECK(restarts({}, [](FrameInput& input) { input.size = {100, 100}; }));
    CHECK_FALSE(restarts({.jitter = {.amount = 1}, .historyLength = 8, .clipWidth = 2, .sharpness = 1}));
    CHECK_FALSE(restarts({}, [](FrameInput& input) { input.outputSize = std::exchange(input.size, {140, 70}); }));
    CHECK_FALSE(restarts({}, [](FrameInput& input) { input.exposure = 4; }));
}

TEST_CASE("Upscaling, MSAA and a rate map reach the jitter", "[view]") {
    FrameInput input = at(0);
    input.outputSize = {400, 200};
    CHECK(View().begin(input).cycleLength == 32);
    CHECK(View().begin(input).mipBias == -2);

    View eye;
    input = {.projection = lens, .rateMap = headset::mapOf(0), .samples = 4};
    std::ignore = eye.begin(input);
    const Frame frame = eye.begin(input);
    CHECK(frame.size == Size{1888, 1824});
    CHECK(frame.jitter == jitterOffset({}, 0, {.coarsestTexel = input.rateMap.coarsestTexel()}));
    CHECK(frame.jitteredProjection == jitteredProjection(lens, frame.jitter, {4065, 3263}, NdcY::down));
}

TEST_CASE("Dropped, read-only and refused frames leave no trace in the next", "[view]") {
    View view;
    std::ignore = view.begin(at(0));
    const Frame before = view.begin(at(1));
    view.drop(view.begin(at(7)));
    FrameInput capture = at(8);
    capture.readOnly = true;
    CHECK(view.begin(capture).previousViewProjection == before.viewProjection);
    capture.size = {64, 64};
    CHECK(view.begin(capture).mipBias == 0);
    CHECK(view.begin({}).status.failed());
    const Frame after = view.begin(at(2));
    CHECK(after.previousNumber == before.id.number);
    CHECK(after.previousViewProjection == before.viewProjection);
    CHECK(after.jitter == jitterOffset({}, 1));
}

TEST_CASE("A dropped frame's cut falls to the next", "[view]") {
    View view;
    std::ignore = view.begin(at(0));
    FrameInput input = at(9);
    input.cut = true;
    view.drop(view.begin(input));
    CHECK(view.begin(at(9)).previousNumber == 0);
}

TEST_CASE("Bad input is refused, with the field's name", "[view]") {
    const auto check = [](const std::string& expected, const std::function<void(FrameInput&)>& mistake) {
        CHECK_THAT(refusal(mistake), ContainsSubstring(expected));
    };
    check("invalidSize: size", [](auto& input) { input.size = {0, 5}; });
    check("invalidSize: size", [](auto& input) { input.size = {16385, 5}; });
    check("sizeMismatch: outputSize", [](auto& input) { input.outputSize = {199, 100}; });
    check("sizeMismatch: outputSize", [](auto& input) { input.outputSize = {603, 300}; });
    check("sizeMismatch: size", [](auto& input) { input.rateMap = headset::mapOf(0); });
    check("singularMatrix: view", [](auto& input) { input.view = Mat4(0); });
    check("singularMatrix: projection", [](auto& input) { input.projection = Mat4(NAN); });
    check("singularMatrix: worldOrigin", [](auto& input) { input.worldOrigin.y = HUGE_VAL; });
    check("invalidJitter: jitter", [](auto& input) { input.jitter = Vec2(0, NAN); });
    for (const std::uint32_t samples : {0U, 3U, 32U})
        check("invalidSampleCount: samples", [=](auto& input) { input.samples = samples; });
    for (const float factor : {0.0F, -1.0F, 0.99e-9F, 1.01e9F, NAN, INFINITY}) {
        check("invalidExposure: exposure", [=](auto& input) { input.exposure = factor; });
        check("invalidExposure: preExposure", [=](auto& input) { input.preExposure = factor; });
    }
}

TEST_CASE("Both ends of every documented range are accepted", "[view]") {
    for (const float factor : {1e-9F, 1e9F}) {
        CHECK(refusal([=](auto& input) { input.exposure = factor; }) == "none: ");
        CHECK(refusal([=](auto& input) { input.preExposure = factor; }) == "none: ");
    }
    CHECK(refusal([](auto& input) { input.jitter = Vec2(-64, 64); }) == "none: ");
    CHECK(validate({.jitter = {.amount = 0, .cycleLength = 1}, .historyLength = 1, .clipWidth = 0.25F}).ok());
    CHECK(validate({.jitter = {.amount = 2, .cycleLength = 256}, .historyLength = 128, .clipWidth = 4, .sharpness = 1})
              .ok());
}

TEST_CASE("Bad settings are refused, with the field's name, by validate as by a frame", "[view]") {
    const auto check = [](const std::string& field, const Settings& settings) {
        CHECK_THAT(told(validate(settings)), ContainsSubstring("invalidSetting: " + field));
        CHECK_THAT(refusal([](auto&) {}, settings), ContainsSubstring("invalidSetting: " + field));
    };
    check("historyLength", {.historyLength = 0});
    check("clipWidth", {.clipWidth = NAN});
    check("sharpness", {.sharpness = 1.5F});
    check("preset", {.preset = Preset{2}});
    check("stage", {.stage = Stage{2}});
    check("colorRange", {.colorRange = ColorRange{2}});
    check("debugView", {.debugView = DebugView{4}});
    check("conventions", {.conventions = {.velocityUnits = VelocityUnits{3}}});
    check("jitter.amount", {.jitter = {.amount = 3}});
    check("conventions.velocitySentinel", {.conventions = {.velocitySentinel = 0}});
    check("velocityCoverage", {.conventions = {.velocityJitter = VelocityJitter::included,
                                               .velocityCoverage = VelocityCoverage::objectMotion}});
}

TEST_CASE("A projection that already holds a jitter is noticed, and a moving lens is not", "[view]") {
    const Mat4 orthographic = glm::orthoRH_ZO(-2.0F, 2.0F, -1.0F, 1.0F, 0.1F, 10.0F);
    for (const Mat4& plain : {lens, orthographic}) {
        for (const JitterPattern pattern : {JitterPattern::halton, JitterPattern::disk, JitterPattern::grid}) {
            CAPTURE(pattern);
            CHECK(complaint([&](std::uint32_t frame) {
                      return jitteredProjection(plain, jitterOffset({pattern}, frame), {200, 100}, NdcY::down);
                  }) == "projectionAlreadyJittered");
        }
    }
    CHECK(complaint([](std::uint32_t frame) {
              return glm::frustumRH_ZO(-0.17F + 0.001F * static_cast<float>(frame), 0.1F, -0.1F, 0.1F, 0.1F, 100.0F);
          }) == "none");
    CHECK(complaint([](std::uint32_t frame) {
              return glm::perspectiveRH_ZO(frame % 2 == 0 ? 1.0F : 1.01F, 2.0F, 0.1F, 9.0F);
          }) == "none");
}
