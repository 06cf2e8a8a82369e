// The resolve's regression test: the demo's scene against supersampled truth.
#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include "stage.hpp"

using namespace demo;
using namespace demo::test;

namespace {

/// Cables, wires and text, and none of the textures, whose filtering differs from driver to driver.
constexpr Region detail{{0, 0}, {240, 66}};

/// In dB. Each is a little under what lavapipe gives, which `test-demo [quality] --success` prints.
struct Floors {
    taakit::Preset preset;
    double stillCamera;
    double trail;
    double movingCamera;
};
constexpr std::array floors = {Floors{taakit::Preset::quality, 36.4, 24.8, 32.0},
                               Floors{taakit::Preset::fast, 36.3, 24.2, 31.6}};

/// As soft as one more bilinear resampling, a quarter of a pixel off.
Picture blurred(const Picture& sharp) {
    Picture soft(sharp.size);
    for (int y = 0; y < sharp.size.y; ++y) {
        for (int x = 0; x < sharp.size.x; ++x) {
            for (int tap = 0; tap < 9; ++tap) {
                const glm::ivec2 step(tap % 3 - 1, tap / 3 - 1);
                const glm::ivec2 at = glm::clamp(glm::ivec2(x, y) + step, glm::ivec2(0), sharp.size - 1);
                soft.at(x, y) += sharp.at(at.x, at.y) * (step.x == 0 ? 0.75F : 0.125F) * (step.y == 0 ? 0.75F : 0.125F);
            }
        }
    }
    return soft;
}

/// The last frame with a trail: a fifth of it is the picture of a few frames ago.
Picture ghosted(const std::vector<Picture>& outputs) {
    Picture picture = outputs.back();
    const Picture& stale = outputs[outputs.size() - 5];
    for (size_t i = 0; i < picture.pixels.size(); ++i) {
        picture.pixels[i] = glm::mix(picture.pixels[i], stale.pixels[i], 0.2F);
    }
    return picture;
}

/// The pixels that the ball has lately uncovered, in one row.
Picture trailOf(const Picture& picture, const Scene& scene) {
    const auto covers = [&](int framesAgo, glm::vec2 pixel) {
        const Pose pose = poseAt(static_cast<float>(Stage::frames - 1 - framesAgo), Motion::object);
        const glm::mat4 projection = Camera::projection(Stage::size);
        const glm::vec4 clip = projection * pose.camera.view() * pose.ballToWorld[3];
        const glm::vec2 center = (glm::vec2(clip) / clip.w + 1.0F) * glm::vec2(Stage::size) / 2.0F;
        return glm::distance(pixel, center) < scene.ballRadius / clip.w * projection[0][0] * Stage::size.x / 2;
    };
    Picture trail;
    for (int y = 0; y < picture.size.y; ++y) {
        for (int x = 0; x < picture.size.x; ++x) {
            const glm::vec2 pixel = glm::vec2(x, y) + 0.5F;
            if (covers(6, pixel) && !covers(0, pixel)) {
                trail.pixels.push_back(picture.at(x, y));
            }
        }
    }
    REQUIRE(trail.pixels.size() > 100);
    return trail;
}

}  // namespace

TEST_CASE("the image is above floors that both blur and ghosting fall under", "[quality]") {
    const Stage stage;
    const Picture truth = stage.truth(Motion::object);
    const Picture trueTrail = trailOf(truth, stage.scene);
    for (const Floors& floor : floors) {
        CAPTURE(floor.preset);
        RenderSettings settings{.raster = {.anisotropy = Anisotropy::off}};
        settings.taa.preset = floor.preset;
        const auto outputs = stage.play(settings, Motion::object);
        CHECK(psnr(outputs.back(), truth, detail) > floor.stillCamera);
        CHECK(psnr(trailOf(outputs.back(), stage.scene), trueTrail) > floor.trail);

        CHECK(psnr(blurred(outputs.back()), truth, detail) < floor.stillCamera);
        CHECK(psnr(trailOf(ghosted(outputs), stage.scene), trueTrail) < floor.trail);
    }
}

TEST_CASE("the image holds up under a moving camera", "[quality]") {
    const Stage stage;
    const Picture truth = stage.truth(Motion::all);
    for (const Floors& floor : floors) {
        CAPTURE(floor.preset);
        RenderSettings settings{.raster = {.anisotropy = Anisotropy::off}};
        settings.taa.preset = floor.preset;
        const Picture output = stage.play(settings, Motion::all).back();
        CHECK(psnr(output, truth, detail) > floor.movingCamera);
        CHECK(psnr(blurred(output), truth, detail) < floor.movingCamera);
    }
}
