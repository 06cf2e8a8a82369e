#pragma once

#include <array>
#include <glm/mat4x4.hpp>

#include "mesh.hpp"

namespace demo {

/// Each has a pipeline of its own. scene.slang has the same list.
enum class Material : uint32_t { painted, paving, fence, sky };
inline constexpr size_t materialCount = 4;

struct Scene {
    /// What stands still, in world space (metres, +y up), by material. The sky's positions are directions.
    std::array<Mesh, materialCount> meshes;
    /// Painted, centred on its origin, and placed by Pose::ballToWorld.
    Mesh ball;
    float ballRadius = 0;
    /// The centre and radius of a still sphere that casts a shadow, as the ball does.
    glm::vec4 shadowCaster{0};
    glm::vec3 toSun{0, 1, 0};
    float skyBrightness = 1;

    Mesh& mesh(Material material) { return meshes[static_cast<size_t>(material)]; }
};

/// A camera that orbits a point. Angles are in radians.
struct Camera {
    glm::vec3 target{0, 1.1F, 0};
    float yaw = 0.1F;
    float pitch = 0.08F;
    float distance = 4.2F;

    [[nodiscard]] glm::vec3 eye() const;
    [[nodiscard]] glm::mat4 view() const;
    /// Reversed depth with no far plane, and NDC +y down, as is usual on Vulkan.
    [[nodiscard]] static glm::mat4 projection(glm::uvec2 size);
};

/// Everything that changes with time.
struct Pose {
    Camera camera;
    glm::mat4 ballToWorld{1};
};

enum class Motion { still, object, all };

/// A dartboard with sub-pixel wires, a sign, a glossy sphere, a ball, paving, a fence, cables and the sky.
Scene makeScene();

/// The built-in scene's pose at a time counted in frames of 1/60 s.
Pose poseAt(float frame, Motion motion);

/// The camera's path under Motion::all, which starts at `camera`.
Camera swayed(Camera camera, float frame);

}  // namespace demo
