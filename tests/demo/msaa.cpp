#include <glm/geometric.hpp>
#include <glm/gtc/packing.hpp>

#include "gpu/gpu.hpp"
#include "stage.hpp"

using namespace demo;
using namespace demo::test;

namespace {

/// Over many views of a small sphere lit from above: the greatest ratio of a partly covered texel on its bottom arc to
/// the surface two texels in.
float palestDot(const gpu::Device& device, bool centroid) {
    constexpr int side = 32;
    constexpr int views = 192;
    Scene scene;
    scene.toSun = glm::normalize(glm::vec3(0, 2, -1));
    scene.skyBrightness = 0.1F;
    scene.mesh(Material::painted).addSphere(glm::vec3(0), 1, 12, {{glm::vec3(0.8F), 1}});
    const Rasterizer rasterizer(device, scene, {.msaa = true, .centroid = centroid});
    Targets targets = rasterizer.makeTargets({side, side});

    float palest = 0;
    int edgeTexels = 0;
    for (int view = 0; view < views; ++view) {
        const glm::vec4 unit = glm::fract(static_cast<float>(view) * glm::vec4(0.857F, 0.734F, 0.629F, 0.539F));
        const DrawInfo info{
            .pose = {{.target = glm::vec3(0), .yaw = unit.x - 0.5F, .pitch = -0.3F * unit.y, .distance = 8}},
            .jitteredProjection = Camera::projection({side, side}),
            .sampleOffset = glm::vec2(unit.z, unit.w) - 0.5F,
            .zones = Zones::uniform({side, side})};
        gpu::run(device, [&](VkCommandBuffer commands) { rasterizer.draw(commands, targets, info); });
        const auto texels = gpu::download<uint64_t>(device, targets.color);
        // The sphere's radius is 5.5 texels.
        for (int y = side / 2 + 3; y < side; ++y) {
            for (int x = side / 2 - 4; x < side / 2 + 4; ++x) {
                const glm::vec4 texel = glm::unpackHalf4x16(texels[y * side + x]);
                if (texel.a > 0 && texel.a < 1) {
                    palest = std::max(palest, texel.g / glm::unpackHalf4x16(texels[(y - 2) * side + x]).g);
                    ++edgeTexels;
                }
            }
        }
    }
    REQUIRE(edgeTexels > 4 * views);
    return palest;
}

}  // namespace

TEST_CASE("centroid interpolation leaves no pale dots on a sphere's dark edge, and centre interpolation does") {
    const gpu::Device device({.validation = true});
    CHECK(palestDot(device, true) <= 1.2F);
    CHECK(palestDot(device, false) > 1.2F);
    CHECK(device.takeMessages().empty());
}

TEST_CASE("MSAA with TAA beats either alone on wires, and is no worse than TAA on the whole picture") {
    const Stage stage;
    const RenderSettings msaa{.raster = {.msaa = true}};
    for (const Motion motion : {Motion::still, Motion::all}) {
        const Picture truth = stage.truth(motion);
        const Picture msaaAlone = stage.withoutTaa(msaa, motion);
        const Picture taaAlone = stage.play({}, motion).back();
        const Picture both = stage.play(msaa, motion).back();
        CAPTURE(motion);
        CHECK(psnr(both, truth) >= psnr(taaAlone, truth));
        const Region cables{{0, 0}, {240, 26}};
        const Region dartboard{{36, 40}, {68, 64}};
        for (const Region& wires : {cables, dartboard}) {
            CAPTURE(wires.corner.y);
            CHECK(psnr(both, truth, wires) > psnr(msaaAlone, truth, wires));
            CHECK(psnr(both, truth, wires) > psnr(taaAlone, truth, wires));
        }
    }
}
