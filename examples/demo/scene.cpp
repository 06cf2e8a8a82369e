#include "scene.hpp"

#include <glm/ext/matrix_transform.hpp>
#include <numbers>

namespace demo {
namespace {

constexpr float pi = std::numbers::pi_v<float>;

const Paint black{{0.015F, 0.015F, 0.018F}, 0.9F};
const Paint cream{{0.8F, 0.66F, 0.4F}, 0.9F};
const Paint red{{0.62F, 0.02F, 0.02F}, 0.8F};
const Paint green{{0.01F, 0.26F, 0.06F}, 0.8F};
const Paint white{{0.9F, 0.9F, 0.88F}, 0.7F};
const Paint steel{{0.7F, 0.72F, 0.75F}, 0.5F};
const Paint iron{{0.03F, 0.035F, 0.04F}, 0.6F};

/// At the default camera and 360 rows, a pixel is about 8.5 mm wide here: the wires cover half of one.
void addDartboard(Mesh& mesh, glm::vec3 center) {
    constexpr int sectors = 20;
    constexpr int stepsInASector = 3;
    constexpr float wireRadius = 0.002F;
    constexpr std::array scores = {20, 1, 18, 4, 13, 6, 10, 15, 2, 17, 3, 19, 7, 16, 8, 11, 14, 9, 12, 5};
    constexpr std::array rings = {0.0F, 0.03F, 0.07F, 0.38F, 0.42F, 0.63F, 0.67F, 0.87F};
    const auto at = [&](float sector, float radius, float lift) {
        const float angle = (sector - 0.5F) * 2 * pi / sectors;
        return center + glm::vec3(std::sin(angle) * radius, std::cos(angle) * radius, lift);
    };
    for (int sector = 0; sector < sectors; ++sector) {
        const Paint& bed = sector % 2 == 0 ? black : cream;
        const Paint& band = sector % 2 == 0 ? red : green;
        const std::array paints = {red, green, bed, band, bed, band, black};
        const auto start = static_cast<float>(sector);
        for (int step = 0; step < stepsInASector; ++step) {
            const float from = start + static_cast<float>(step) / stepsInASector;
            const float to = start + static_cast<float>(step + 1) / stepsInASector;
            for (size_t ring = 0; ring < paints.size(); ++ring) {
                const float inner = rings[ring];
                const float outer = rings[ring + 1];
                mesh.addQuad(at(from, inner, 0), at(to, inner, 0), at(to, outer, 0), at(from, outer, 0), paints[ring]);
                const float wire = std::min(outer, 0.85F);
                mesh.addTube(at(from, wire, 0.006F), at(to, wire, 0.006F), wireRadius, steel);
            }
        }
        mesh.addTube(at(start, rings[2], 0.006F), at(start, 0.71F, 0.006F), wireRadius, steel);
        mesh.addText(std::to_string(scores[sector]), at(start + 0.5F, 0.765F, 0.004F), 0.075F, white);
    }
    mesh.addTube({center.x, 0, center.z - 0.06F}, center - glm::vec3(0, 0, 0.06F), 0.04F, iron, 10);
}

void addSign(Mesh& mesh, glm::vec3 center) {
    const auto at = [&](float x, float y, float lift = 0) { return center + glm::vec3(x, y, lift); };
    mesh.addQuad(at(-0.7F, -0.36F), at(0.7F, -0.36F), at(0.7F, 0.36F), at(-0.7F, 0.36F), white);
    mesh.addText("taakit", at(0, 0.17F, 0.004F), 0.22F, {{0.01F, 0.05F, 0.3F}, 0.9F});
    mesh.addText("Temporal anti-aliasing", at(0, -0.06F, 0.004F), 0.075F, black);
    mesh.addText("Wires, text and glints hold still", at(0, -0.22F, 0.004F), 0.055F, black);
    for (const float x : {-0.6F, 0.6F}) {
        mesh.addTube({center.x + x, 0, center.z - 0.03F}, at(x, 0, -0.03F), 0.015F, iron, 6);
    }
}

/// Sagging cables from a quarter of a pixel to a pixel wide, against the sky.
void addCables(Mesh& mesh) {
    constexpr int pieces = 24;
    for (const float cable : {0.0F, 1.0F, 2.0F, 3.0F}) {
        const auto at = [&](int piece) {
            const float along = 2 * static_cast<float>(piece) / pieces - 1;
            return glm::vec3(7 * along, 2.9F + 0.17F * cable + along * (0.9F * along + 0.4F), -3.4F);
        };
        for (int piece = 0; piece < pieces; ++piece) {
            mesh.addTube(at(piece), at(piece + 1), 0.002F * (1 + cable), iron);
        }
    }
    for (const float x : {-7.0F, 7.0F}) {
        mesh.addTube({x, 0, -3.4F}, {x, 4.9F, -3.4F}, 0.07F, iron, 8);
    }
}

}  // namespace

glm::vec3 Camera::eye() const {
    return target +
           distance * glm::vec3(std::sin(yaw) * std::cos(pitch), std::sin(pitch), std::cos(yaw) * std::cos(pitch));
}

glm::mat4 Camera::view() const { return glm::lookAtRH(eye(), target, glm::vec3(0, 1, 0)); }

glm::mat4 Camera::projection(glm::uvec2 size) {
    constexpr float nearPlane = 0.1F;
    const float focalLength = 1 / std::tan(glm::radians(40.0F) / 2);
    glm::mat4 matrix(0);
    matrix[0][0] = focalLength * static_cast<float>(size.y) / static_cast<float>(size.x);
    matrix[1][1] = -focalLength;
    matrix[2][3] = -1;
    matrix[3][2] = nearPlane;
    return matrix;
}

Scene makeScene() {
    Scene scene;
    scene.toSun = glm::normalize(glm::vec3(-0.55F, 0.65F, 0.55F));
    scene.shadowCaster = {1.05F, 0.45F, 0.3F, 0.45F};
    scene.ballRadius = 0.2F;
    scene.ball.addSphere(glm::vec3(0), scene.ballRadius, 12,
                         {{{0.9F, 0.25F, 0.01F}, 0.45F}, white, {{0.02F, 0.15F, 0.8F}, 0.45F}, white, red, white});

    Mesh& painted = scene.mesh(Material::painted);
    addDartboard(painted, {-0.8F, 1.3F, 0});
    addSign(painted, {1.05F, 1.65F, -0.4F});
    addCables(painted);
    painted.addSphere(scene.shadowCaster, scene.shadowCaster.w, 28, {{{0.01F, 0.09F, 0.12F}, 0.16F}});

    scene.mesh(Material::paving).addQuad({-12, 0, 12}, {12, 0, 12}, {12, 0, -12}, {-12, 0, -12}, {}, {10, 10});
    scene.mesh(Material::fence).addQuad({-9, 0, -2}, {9, 0, -7}, {9, 1.5F, -7}, {-9, 1.5F, -2}, {}, {25, 2});
    scene.mesh(Material::sky).addSphere(glm::vec3(0), 1, 4, {Paint{}});
    return scene;
}

Camera swayed(Camera camera, float frame) {
    const float seconds = frame / 60;
    camera.yaw += 0.3F * std::sin(0.9F * seconds);
    camera.pitch += 0.08F * std::sin(1.7F * seconds);
    camera.target += glm::vec3(0.2F, 0.1F, 0) * std::sin(1.1F * seconds);
    return camera;
}

Pose poseAt(float frame, Motion motion) {
    const float seconds = motion == Motion::still ? 0 : frame / 60;
    Pose pose;
    const glm::vec3 center(-0.15F + 1.1F * std::sin(1.3F * seconds - 1.5F), 0.52F + 0.3F * std::sin(2.1F * seconds),
                           1.05F);
    pose.ballToWorld = glm::rotate(glm::translate(glm::mat4(1), center), 0.9F + 2 * seconds, glm::vec3(1, 0.3F, -1));
    pose.camera = swayed({}, motion == Motion::all ? frame : 0);
    return pose;
}

}  // namespace demo
