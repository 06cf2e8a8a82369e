#include <glm/geometric.hpp>

#include "stage.hpp"

using namespace demo;
using namespace demo::test;

namespace {

double contrastOf(const Picture& picture) {
    double sum = 0;
    for (size_t i = 1; i < picture.pixels.size(); ++i) {
        sum += glm::distance(picture.pixels[i], picture.pixels[i - 1]);
    }
    return sum;
}

/// The mean of the screen pixels under each physical texel.
Picture warp(const Picture& screen, const Zones& zones) {
    Picture physical(zones.physicalSize());
    for (const Zones::Zone& zone : zones.list()) {
        const glm::vec2 rate = (zone.physicalTo - zone.physicalFrom) / (zone.screenTo - zone.screenFrom);
        const glm::ivec2 from(zone.screenFrom);
        const glm::ivec2 to(zone.screenTo);
        for (int y = from.y; y < to.y; ++y) {
            for (int x = from.x; x < to.x; ++x) {
                const glm::ivec2 texel(zone.physicalFrom + (glm::vec2(x, y) - zone.screenFrom) * rate);
                physical.at(texel.x, texel.y) += screen.at(x, y) * rate.x * rate.y;
            }
        }
    }
    return physical;
}

}  // namespace

TEST_CASE("foveated zones cover the screen, keep their physical size and are dense at the focus") {
    for (const unsigned side : {1U, 7U, 16U, 181U, 1920U}) {
        for (int step = 0; step <= 50; ++step) {
            const float focus = static_cast<float>(step) / 50;
            CAPTURE(side, focus);
            const Zones zones = Zones::foveated({side, side}, {focus, 0.5F});
            REQUIRE(zones.screenSize() == glm::uvec2(side));
            REQUIRE(zones.physicalSize().x == zones.physicalSize().y);
            const auto pixel = std::min(static_cast<unsigned>(focus * static_cast<float>(side)), side - 1);
            const auto end =
                std::find_if(zones.x.begin(), zones.x.end(), [&](glm::uvec2 edge) { return edge.y > pixel; });
            const glm::uvec2 extent = *end - *(end - 1);
            REQUIRE(extent.x == extent.y);
        }
    }
}

TEST_CASE("the emulated rate map draws the screen's picture, and unwarps to it") {
    const Stage stage;
    const Zones zones = Zones::foveated(Stage::size, {0.3F, 0.6F});
    const Picture screen = stage.truth(Motion::still);
    const Picture physical = stage.truth(Motion::still, zones);
    CHECK(psnr(physical, warp(screen, zones)) > 45);

    const std::vector<Zones::Zone> list = zones.list();
    const Zones::Zone dense = *std::find_if(list.begin(), list.end(), [](const Zones::Zone& zone) {
        return zone.physicalTo - zone.physicalFrom == zone.screenTo - zone.screenFrom;
    });
    CHECK(psnr(unwarp(physical, zones), screen, {dense.screenFrom, dense.screenTo - dense.screenFrom}) > 50);
}

TEST_CASE("TAA improves a foveated picture whose dense zone wanders") {
    const Stage stage;
    Renderer renderer(stage.device, stage.scene);
    RenderSettings settings{.rateMap = true};
    for (int frame = 0; frame < Stage::frames; ++frame) {
        settings.focus = glm::vec2(0.2F, 0.3F) + glm::vec2(0.008F, 0.004F) * static_cast<float>(frame);
        renderer.render(settings, Stage::size, poseAt(static_cast<float>(frame), Motion::object));
    }
    const Picture truth = stage.truth(Motion::object, renderer.outputZones());
    CHECK(psnr(renderer.readOutput(), truth) > psnr(stage.withoutTaa(settings, Motion::object), truth) + 5);
}

TEST_CASE("upscaling, at a fixed or a changing ratio, beats a native frame without TAA") {
    const Stage stage;
    const Picture truth = stage.truth(Motion::object);
    const double native = psnr(stage.withoutTaa({}, Motion::object), truth);
    CHECK(psnr(stage.play({.upscale = 1.5F}, Motion::object).back(), truth) > native + 3);
    CHECK(psnr(stage.play({.dynamicResolution = true}, Motion::object).back(), truth) > native + 3);
}

TEST_CASE("upscaling by 2 costs a still picture at most 5 dB of steadiness") {
    const Stage stage;
    const Picture truth = stage.truth(Motion::still);
    const auto steadinessAt = [&](float upscale) {
        const auto outputs = stage.play({.upscale = upscale}, Motion::still);
        Score score;
        for (const Picture& output : std::span(outputs).last(8)) score.add(output, truth);
        return score.steadiness();
    };
    CHECK(steadinessAt(2) > steadinessAt(1) - 5);
}

TEST_CASE("sharpening raises local contrast") {
    const Stage stage;
    RenderSettings sharp;
    sharp.taa.sharpness = 1;
    CHECK(contrastOf(stage.play(sharp, Motion::still).back()) >
          1.05 * contrastOf(stage.play({}, Motion::still).back()));
}

TEST_CASE("prefiltered mips are nearer the truth than plain ones, and steadier than none") {
    const Stage stage;
    const Picture truth = stage.truth(Motion::still);
    const auto scoreOf = [&](Mips mips) {
        const auto outputs = stage.play({.raster = {.mips = mips}}, Motion::still);
        Score score;
        for (const Picture& output : std::span(outputs).last(8)) {
            score.add(output, truth);
        }
        return score;
    };
    const Score prefiltered = scoreOf(Mips::prefiltered);
    CHECK(prefiltered.psnr() > scoreOf(Mips::plain).psnr());
    CHECK(prefiltered.steadiness() > scoreOf(Mips::none).steadiness());
}
