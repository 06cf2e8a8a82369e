// One frame of a training scene, as shaders/scene.slang draws it. Lengths are in the plane's own pixels.
#pragma once

#include <array>
#include <cstdint>
#include <glm/vec4.hpp>

namespace train {

inline constexpr uint32_t layerCount = 6;

// NOLINTBEGIN(performance-enum-size): the shader reads 32 bits.
/// What `Layer::shape` holds follows each name.
enum class Shape : uint32_t {
    none,
    all,
    cells,    ///< (period xy, size xy), (round, share filled, soft edge, scatter), (shading, variety)
    lines,    ///< three times (normal xy, period, width)
    blobs,    ///< (frequency xy, level, soft edge), and the patches that hold them: (frequency xy, level, dark rim)
    checker,  ///< (period xy)
};

enum class Blending : uint32_t {
    opaque,
    dither,
    over,  ///< Writes neither depth nor velocity.
};
// NOLINTEND(performance-enum-size)

struct Layer {
    std::array<glm::vec4, 3> toPlane{};  ///< The rows of the homography from the screen.
    std::array<glm::vec4, 3> motion{};   ///< Of that to the previous screen, less the identity, as velocity has it.
    glm::vec4 nearness{0};               ///< As a function of (x, y, 1). Then how far lines bend.
    std::array<glm::vec4, 3> shape{};
    glm::vec4 plain{0};             ///< The colour without texture. Then the shape's seed.
    glm::vec4 mapping{1, 0, 0, 0};  ///< To the texture: the scaled cosine and sine, and a shift.
    glm::vec4 sparkle{0};           ///< Highlights: their brightness, frequency, threshold and phase.
    glm::vec4 wave{0};              ///< A smooth change of brightness: its frequency xy, amplitude and phase.
    Shape kind = Shape::none;
    Blending blending = Blending::opaque;
    float opacity = 1;
    float reactive = 0;
    float cell = 0;      ///< Of the bank of textures.
    float contrast = 0;  ///< The texture's share of the colour.
    float lod = 0;       ///< log2 of its texels to a screen pixel.
    float lit = 1;       ///< 0 if light, shadow and noise leave it alone.
};

struct Scene {
    std::array<Layer, layerCount> layers{};  ///< From the farthest.
    glm::vec4 light{1};
    glm::vec4 shadow{0};          ///< Its shift xy and its depth.
    glm::vec4 shadowShape{1};     ///< Its frequency xy, level and soft edge.
    glm::vec4 noise{0, 1, 0, 0};  ///< In the light: its amplitude, block size, colourfulness and extent.
    float mipBias = 0;
    float preExposure = 1;
    uint32_t seed = 0;
    uint32_t gradientNoise = 0;  ///< Whether dither is ordered.
};

}  // namespace train
