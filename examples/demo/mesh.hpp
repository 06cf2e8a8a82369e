#pragma once

#include <cstdint>
#include <glm/vec2.hpp>
#include <glm/vec3.hpp>
#include <string>
#include <vector>

namespace demo {

struct Paint {
    glm::vec3 albedo{1};
    float roughness = 0.6F;
};

struct Vertex {
    glm::vec3 position;
    glm::vec3 normal;
    glm::vec2 uv;
    Paint paint;
};

/// Indexed triangles, drawn from both sides.
struct Mesh {
    std::vector<Vertex> vertices;
    std::vector<uint32_t> indices;

    /// A flat face; its corners go counter-clockwise seen from the front, and uv runs from 0 to `repeats`.
    void addQuad(glm::vec3 a, glm::vec3 b, glm::vec3 c, glm::vec3 d, Paint paint, glm::vec2 repeats = {1, 1});
    /// An open cylinder.
    void addTube(glm::vec3 from, glm::vec3 to, float radius, Paint paint, int sides = 4);
    /// A sphere of `bands` rings, with one stripe from pole to pole for each paint. Their number must divide 2 * bands.
    void addSphere(glm::vec3 center, float radius, int bands, const std::vector<Paint>& stripes);
    /// One line of text that faces +z, with capitals `height` tall.
    void addText(const std::string& text, glm::vec3 center, float height, Paint paint);
};

}  // namespace demo
