#pragma once

#include <functional>
#include <glm/glm.hpp>
#include <vector>

namespace yardstick {

/// A repeating, mip-mapped texture of linear values, filtered as a GPU would.
class Texture {
public:
    /// Calls `texel` once for each, row by row.
    Texture(glm::ivec2 size, const std::function<glm::vec4(glm::ivec2)>& texel);

    /// Trilinear with up to 4 anisotropic taps; dx and dy span the footprint in uv.
    glm::vec4 sample(glm::vec2 uv, glm::vec2 dx, glm::vec2 dy) const;

private:
    struct Level {
        glm::ivec2 size;
        std::vector<glm::vec4> texels;
        glm::vec4 bilinear(glm::vec2 uv) const;
    };
    std::vector<Level> levels_;
};

}  // namespace yardstick
