#include "scenes/shapes.hpp"

#include <glm/gtc/constants.hpp>

namespace yardstick {

using namespace glm;

namespace {

struct Vertex {
    vec3 position, normal;
    vec2 uv;
};

void addGrid(Mesh& mesh, uvec2 cells, const std::function<Vertex(vec2)>& vertexAt) {
    const auto first = unsigned(mesh.positions.size());
    for (unsigned y = 0; y <= cells.y; ++y)
        for (unsigned x = 0; x <= cells.x; ++x) {
            const Vertex vertex = vertexAt(vec2(x, y) / vec2(cells));
            mesh.positions.push_back(vertex.position);
            mesh.normals.push_back(vertex.normal);
            mesh.uvs.push_back(vertex.uv);
            if (x == cells.x || y == cells.y) continue;
            const unsigned a = first + y * (cells.x + 1) + x, b = a + cells.x + 1;
            mesh.triangles.emplace_back(a, a + 1, b);
            mesh.triangles.emplace_back(a + 1, b + 1, b);
        }
}

}  // namespace

void addQuad(Mesh& mesh, vec3 center, vec3 halfU, vec3 halfV, float uvRepeats) {
    addGrid(mesh, {1, 1}, [&](vec2 t) {
        return Vertex{center + halfU * (2 * t.x - 1) + halfV * (2 * t.y - 1), normalize(cross(halfU, halfV)),
                      t * uvRepeats};
    });
}

void addBox(Mesh& mesh, vec3 center, vec3 half) {
    const mat3 axes(half.x, 0, 0, 0, half.y, 0, 0, 0, half.z);
    for (int axis = 0; axis < 3; ++axis)
        for (const float side : {-1.0F, 1.0F})
            addQuad(mesh, center + side * axes[axis], side * axes[(axis + 1) % 3], axes[(axis + 2) % 3], 0.3F);
}

void addRod(Mesh& mesh, vec3 from, vec3 to, float radius) {
    const vec3 along = normalize(to - from);
    const vec3 u = normalize(cross(along, abs(along.z) < 0.9F ? vec3(0, 0, 1) : vec3(1, 0, 0))), v = cross(along, u);
    addGrid(mesh, {8, 1}, [&](vec2 t) {
        const vec3 normal = u * cos(t.x * two_pi<float>()) + v * sin(t.x * two_pi<float>());
        return Vertex{mix(from, to, t.y) + normal * radius, normal, t};
    });
}

void addSphere(Mesh& mesh, vec3 center, float radius) {
    addGrid(mesh, {64, 32}, [&](vec2 t) {
        const float around = -t.x * two_pi<float>(), up = (t.y - 0.5F) * pi<float>();
        const vec3 normal(cos(up) * cos(around), sin(up), cos(up) * sin(around));
        return Vertex{center + normal * radius, normal, t * vec2(2, 1)};
    });
}

}  // namespace yardstick
