#include "mesh.hpp"

#include <glm/geometric.hpp>
#include <numbers>

#include "font.hpp"

namespace demo {
namespace {

constexpr float pi = std::numbers::pi_v<float>;

/// Adds `columns` by `rows` cells, whose corners are `vertexAt(column, row)`.
template <class VertexAt>
void addGrid(Mesh& mesh, int columns, int rows, VertexAt vertexAt) {
    const auto stride = static_cast<uint32_t>(columns + 1);
    for (int row = 0; row <= rows; ++row) {
        for (int column = 0; column <= columns; ++column) {
            const auto i = static_cast<uint32_t>(mesh.vertices.size());
            mesh.vertices.push_back(vertexAt(static_cast<float>(column), static_cast<float>(row)));
            if (row < rows && column < columns) {
                mesh.indices.insert(mesh.indices.end(), {i, i + 1, i + stride, i + 1, i + stride + 1, i + stride});
            }
        }
    }
}

}  // namespace

void Mesh::addQuad(glm::vec3 a, glm::vec3 b, glm::vec3 c, glm::vec3 d, Paint paint, glm::vec2 repeats) {
    const glm::vec3 normal = glm::normalize(glm::cross(c - a, d - b));
    addGrid(*this, 1, 1, [&](float u, float v) {
        return Vertex{glm::mix(glm::mix(a, b, u), glm::mix(d, c, u), v), normal, glm::vec2(u, v) * repeats, paint};
    });
}

void Mesh::addTube(glm::vec3 from, glm::vec3 to, float radius, Paint paint, int sides) {
    const glm::vec3 axis = glm::normalize(to - from);
    const glm::vec3 across =
        glm::normalize(glm::cross(axis, std::abs(axis.z) < 0.9F ? glm::vec3(0, 0, 1) : glm::vec3(1, 0, 0)));
    addGrid(*this, sides, 1, [&](float side, float end) {
        const float angle = 2 * pi * side / static_cast<float>(sides);
        const glm::vec3 normal = across * std::cos(angle) + glm::cross(axis, across) * std::sin(angle);
        return Vertex{glm::mix(from, to, end) + normal * radius, normal, {0, 0}, paint};
    });
}

void Mesh::addSphere(glm::vec3 center, float radius, int bands, const std::vector<Paint>& stripes) {
    const int columns = 2 * bands / static_cast<int>(stripes.size());
    const float step = pi / static_cast<float>(bands);
    float firstColumn = 0;
    for (const Paint& paint : stripes) {
        addGrid(*this, columns, bands, [&](float column, float band) {
            const float longitude = (firstColumn + column) * step;
            const float ring = std::sin(band * step);
            const glm::vec3 normal(ring * std::cos(longitude), std::cos(band * step), ring * std::sin(longitude));
            return Vertex{center + normal * radius, normal, {0, 0}, paint};
        });
        firstColumn += static_cast<float>(columns);
    }
}

void Mesh::addText(const std::string& text, glm::vec3 center, float height, Paint paint) {
    const auto place = [&](float x, float y) {
        return center + glm::vec3(x, capitalHeight / 2 - y, 0) * (height / capitalHeight);
    };
    for (const auto& [from, to] : strokesOf(text)) {
        addQuad(place(from.x, to.y), place(to.x, to.y), place(to.x, from.y), place(from.x, from.y), paint);
    }
}

}  // namespace demo
