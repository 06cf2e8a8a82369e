#pragma once

#include "scenes/scene.hpp"

namespace yardstick {

void addQuad(Mesh& mesh, glm::vec3 center, glm::vec3 halfU, glm::vec3 halfV, float uvRepeats = 1);
void addBox(Mesh& mesh, glm::vec3 center, glm::vec3 half);
void addRod(Mesh& mesh, glm::vec3 from, glm::vec3 to, float radius);
void addSphere(Mesh& mesh, glm::vec3 center, float radius);

}  // namespace yardstick
