#pragma once

#include <filesystem>
#include <functional>
#include <glm/glm.hpp>
#include <memory>
#include <random>
#include <vector>

#include "scenes/texture.hpp"

namespace yardstick {

/// A value that depends on the frame number.
template <class T>
using Animated = std::function<T(float frame)>;

enum class Alpha {
    opaque,
    mask,
    blend,   ///< Writes neither depth nor velocity.
    dither,  ///< Keeps or discards each sample, against a threshold that changes every frame.
};

struct Material {
    glm::vec4 color{1};
    float roughness = 0.8F, metal = 0;
    bool unlit = false;
    Alpha alpha = Alpha::opaque;
    std::shared_ptr<Texture> colorMap, normalMap, roughMetalMap;
    Animated<glm::vec2> uvOffset;  ///< The velocity buffer does not see it.
    bool writesVelocity = true;    ///< If not, the buffer holds the camera's motion alone.
};

struct Mesh {
    std::vector<glm::vec3> positions, normals;
    std::vector<glm::vec2> uvs;
    std::vector<glm::uvec3> triangles;
};

struct Object {
    Mesh mesh;
    Material material;
    Animated<glm::mat4> toWorld = [](float) { return glm::mat4(1); };
};

/// Screen pixels per texel in each of the equal zones that divide the texture along x and along y.
struct Rates {
    std::vector<float> x, y;
};

struct Scene {
    std::vector<Object> objects;
    Animated<glm::mat4> view;
    Animated<glm::vec3> sunDirection = [](float) { return glm::normalize(glm::vec3(0.4F, 0.7F, 0.6F)); };
    Animated<glm::vec3> sunColor = [](float) { return glm::vec3(3.0F, 2.85F, 2.6F); };
    Animated<Rates> rates;  ///< When set, frames are drawn through a rate map.
    float skyBrightness = 1;
    float noise = 0;     ///< Each lit texel is scaled by up to 1 +- this, anew every frame.
    int noiseBlock = 1;  ///< Texels a side that share their noise, as from a pass at lower resolution.
    bool shadows = false;
    bool still = false;  ///< One reference serves every frame.

    /// A new object with an empty mesh. The reference lasts until the next is added.
    Object& add(Material material) { return objects.emplace_back(Object{.material = std::move(material)}); }
};

/// What a scene is built from: the same seed gives the same scene.
///
/// The peers' figures hold only while every draw keeps its place in the order. Compilers differ in the order of a
/// call's arguments and of an operator's operands, so draw at most once in those. Braces run from left to right.
struct Recipe {
    std::mt19937 random;
    std::filesystem::path model;  ///< The glTF file, if the scene has one.

    float between(float low, float high) { return low + (high - low) * float(random() >> 8) / float(1 << 24); }
};

}  // namespace yardstick
