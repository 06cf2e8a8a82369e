// The same scene gives the same picture however an engine encodes it.
#include "cases.hpp"
#include "harness/direct.hpp"
#include "writeVelocity.spv.hpp"

namespace {

constexpr Size side{32, 32};
const Vec2 cameraStep(0.11F, 0.06F);

/// Every combination of the ways to encode a velocity.
std::vector<Conventions> velocityEncodings() {
    std::vector<Conventions> all;
    for (const NdcY ndcY : {NdcY::down, NdcY::up})
        for (const VelocityUnits units : {VelocityUnits::pixels, VelocityUnits::uv, VelocityUnits::ndc})
            for (const VelocityDirection direction : {VelocityDirection::toPrevious, VelocityDirection::toCurrent})
                for (const VelocityY y : {VelocityY::standard, VelocityY::flipped})
                    all.push_back(
                        {.ndcY = ndcY, .velocityUnits = units, .velocityDirection = direction, .velocityY = y});
    return all;
}

/// A mover, a near disc, a far wall and the sky, as a camera that travels by `cameraStep` a frame sees them.
Scene street(const Lens& lens) {
    return [=](Vec2 p, float time) {
        const auto parallax = [&](float distance) {
            return cameraStep * Vec2(16, -16) / (lens.orthographic ? 10 : distance);
        };
        const Vec2 step(0.75F, 0.5F);
        if (inDisc(p + (parallax(2) - step) * time, {12.1F, 5.2F}, 4))
            return Surface{{0.1F, 0.3F, 0.9F, 1}, 2, -step, parallax(2)};
        if (inDisc(p + parallax(4) * time, {24.3F, 18.1F}, 5)) return Surface{grey(0.9F), 4, {}, parallax(4)};
        const Vec2 onWall = p + parallax(9) * time;
        if (onWall.y > 6.3F || lens.orthographic) return Surface{chart(onWall).color, 9, {}, parallax(9)};
        return Surface{{0.3F, 0.5F, 0.8F, 1}, sky};
    };
}

struct Drive {
    Picture output;
    Picture truth;
    Picture sample;
};

Drive drive(const harness::Setup& setup, const Lens& lens = {}) {
    Rig rig(setup);
    rig.input.projection = projectionOf(setup.settings.conventions, lens);
    Picture output;
    for (int frame = 0; frame < 10; ++frame) {
        rig.input.view = viewOf(DVec3(cameraStep * rig.time, 0));
        output = rig.draw(street(lens));
    }
    return {output, rig.truth(street(lens)), rig.rendered.color};
}

// About half a step of an 8-bit picture. Rounding differs between encodings, and may tip a texel's depth test.
constexpr float samePicture = 0.002F;

}  // namespace

TEST_CASE("Every depth convention and NDC direction gives the same picture, under any lens", "[conventions]") {
    FOR_BOTH_PRESETS;
    const Lens lens = GENERATE(Lens{}, Lens{.farPlane = HUGE_VAL}, Lens{.farPlane = 50, .orthographic = true});
    CAPTURE(lens.farPlane, lens.orthographic);
    // Here depth and the matrices, not the velocity image, say how the static surfaces move.
    harness::Setup setup{
        .settings = {.conventions = {.velocityCoverage = VelocityCoverage::sentinel}, .preset = preset}, .size = side};
    const Drive expected = drive(setup, lens);
    CHECK(errorOf(expected.output, expected.truth) < errorOf(expected.sample, expected.truth));
    for (const DepthDirection direction : {DepthDirection::standard, DepthDirection::reversed}) {
        for (const DepthRange range : {DepthRange::zeroToOne, DepthRange::minusOneToOne}) {
            for (const NdcY ndcY : {NdcY::down, NdcY::up}) {
                CAPTURE(direction, range, ndcY);
                setup.settings.conventions = {.depthDirection = direction,
                                              .depthRange = range,
                                              .ndcY = ndcY,
                                              .velocityCoverage = VelocityCoverage::sentinel};
                CHECK(rmsDifference(drive(setup, lens).output, expected.output) < samePicture);
            }
        }
    }
}

TEST_CASE("Velocity gives the same picture with or without jitter, and wherever it is written", "[conventions]") {
    FOR_BOTH_PRESETS;
    harness::Setup setup{.settings = {.preset = preset}, .size = side};
    const Picture expected = drive(setup).output;
    for (const VelocityJitter jitter : {VelocityJitter::excluded, VelocityJitter::included}) {
        for (const VelocityCoverage coverage : {VelocityCoverage::everywhere, VelocityCoverage::geometry,
                                                VelocityCoverage::sentinel, VelocityCoverage::objectMotion}) {
            if (jitter == VelocityJitter::included && coverage == VelocityCoverage::objectMotion) continue;  // Refused.
            CAPTURE(jitter, coverage);
            setup.settings.conventions = {.velocityUnits = VelocityUnits::ndc,
                                          .velocityDirection = VelocityDirection::toCurrent,
                                          .velocityJitter = jitter,
                                          .velocityCoverage = coverage,
                                          .velocitySentinel = -1000};
            CHECK(rmsDifference(drive(setup).output, expected) < samePicture);
        }
    }
}

TEST_CASE("A motion of (3, -2) pixels is understood in every unit, direction and orientation", "[conventions]") {
    FOR_BOTH_PRESETS;
    const Scene scene = panned(chart, {3, -2});
    harness::Setup setup{.settings = {.preset = preset}, .size = {32, 16}};
    const Picture expected = Rig(setup).draw(scene, 4);
    for (const Conventions& encoding : velocityEncodings()) {
        CAPTURE(encoding.ndcY, encoding.velocityUnits, encoding.velocityDirection, encoding.velocityY);
        setup.settings.conventions = encoding;
        Rig rig(setup);
        CHECK(maxDifference(rig.draw(scene, 4), expected) < samePicture);
        const Picture motion(setup.size, {-3, 2, std::sqrt(13.0F), 1});
        CHECK(maxDifference(rig.inspect(DebugView::motion, scene), motion) < 0.01F);
    }
}

TEST_CASE("The shader helper writes jitter-free velocity in the view's convention", "[conventions]") {
    for (const Conventions& encoding : velocityEncodings()) {
        CAPTURE(encoding.ndcY, encoding.velocityUnits, encoding.velocityDirection, encoding.velocityY);
        View view({.conventions = encoding});
        Frame frame;
        for (const float time : {0.0F, 1.0F, 2.0F})
            frame = view.begin({side, viewOf(DVec3(cameraStep * time, 0)), projectionOf(encoding)});
        const std::array given{
            frame.viewProjection, frame.previousViewProjection,
            Mat4(frame.ndcToVelocity.x, frame.ndcToVelocity.y, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0)};
        const std::vector<Color> written =
            probe(writeVelocity, std::as_bytes(std::span(given)), {{1, 2, -9, 1}, {1, 2, -9, 0}, {0, 0, 1, 1}});
        const Color wall = render(street({}), frame, 0).velocity.at(2, 30);
        CHECK(written[0].x == Approx(wall.x).epsilon(1e-3));
        CHECK(written[0].y == Approx(wall.y).epsilon(1e-3));
        CHECK(written[1] == Color(0));  // The sky.
        CHECK(written[2].x > 16384);    // Behind the camera.
    }
}

TEST_CASE("A still scene has no motion on any phase, with jittered or clean velocity", "[conventions]") {
    FOR_BOTH_PRESETS;
    const VelocityJitter jitter = GENERATE(VelocityJitter::excluded, VelocityJitter::included);
    CAPTURE(jitter);
    Rig rig({.settings = {.conventions = {.velocityJitter = jitter}, .preset = preset}, .size = {24, 16}});
    float most = 0;
    for (int frame = 0; frame < 10; ++frame) most = std::max(most, highest(rig.inspect(DebugView::motion, chart)).b);
    CHECK(most < 1e-3F);
}

TEST_CASE("What travels with the camera and writes a velocity of 0 keeps its history in place", "[conventions]") {
    FOR_BOTH_PRESETS;
    const DVec3 step = GENERATE(DVec3(0.3, 0.1, 0), DVec3(0, 0, -0.5));
    CAPTURE(step.z);
    const harness::Setup setup{.settings = {.preset = preset}, .size = side};
    Rig rig(setup);
    Picture output;
    for (int frame = 0; frame < 24; ++frame) {
        rig.input.view = viewOf(step * static_cast<double>(frame));
        output = rig.draw(chart);
    }
    CHECK(rmsDifference(output, Rig(setup).draw(chart, 24)) < samePicture);
}

TEST_CASE("The usual colour formats give the same picture, to their own precision", "[conventions]") {
    const auto [format, step] = GENERATE(table<VkFormat, float>({{VK_FORMAT_B10G11R11_UFLOAT_PACK32, 1.0F / 64},
                                                                 {VK_FORMAT_A2B10G10R10_UNORM_PACK32, 1.0F / 1023},
                                                                 {VK_FORMAT_R8G8B8A8_UNORM, 1.0F / 255},
                                                                 {VK_FORMAT_B8G8R8A8_SRGB, 2.0F / 255}}));
    CAPTURE(format);
    harness::Setup setup{.settings = {.stage = Stage::fragment}, .size = side};
    const Picture expected = drive(setup).output;
    setup.colorFormat = setup.outputFormat = format;
    CHECK(rmsDifference(drive(setup).output, expected) < step);
}

TEST_CASE("Depth-stencil images and the other depth and velocity formats give the same picture", "[conventions]") {
    FOR_BOTH_STAGES;
    harness::Setup setup{.settings = {.stage = stage}, .size = side};
    const Picture expected = drive(setup).output;
    setup.depthLayout = VK_IMAGE_LAYOUT_DEPTH_STENCIL_READ_ONLY_OPTIMAL;
    setup.velocityFormat = VK_FORMAT_R32G32_SFLOAT;
    for (const VkFormat format : {VK_FORMAT_D32_SFLOAT_S8_UINT, VK_FORMAT_D24_UNORM_S8_UINT, VK_FORMAT_D16_UNORM}) {
        CAPTURE(format);
        if (!Host::shared().device.supports(format, VK_FORMAT_FEATURE_SAMPLED_IMAGE_BIT)) {
            WARN("skipped: this device cannot sample that format");
            continue;
        }
        setup.depthFormat = format;
        CHECK(rmsDifference(drive(setup).output, expected) < samePicture);
    }
}

TEST_CASE("Compute and fragment agree", "[conventions]") {
    FOR_BOTH_PRESETS;
    auto [name, setup] =
        GENERATE(table<const char*, harness::Setup>({{"native", {.size = {50, 37}}},
                                                     {"upscaled", {.size = {33, 21}, .outputSize = {50, 37}}},
                                                     {"foveated", {.size = {42, 42}, .rateMap = gazeAt(1, 2)}}}));
    INFO(name);
    setup.settings.preset = preset;
    const Picture compute = Rig(setup).draw(traffic, 20);
    setup.settings.stage = Stage::fragment;
    CHECK(rmsDifference(Rig(setup).draw(traffic, 20), compute) < samePicture);
}
