#include "scenes/texture.hpp"

#include <algorithm>
#include <cmath>

namespace yardstick {

using namespace glm;

Texture::Texture(ivec2 size, const std::function<vec4(ivec2)>& texel) {
    const auto addLevel = [this](ivec2 levelSize, const auto& value) {
        Level level{levelSize, {}};
        for (int y = 0; y < levelSize.y; ++y)
            for (int x = 0; x < levelSize.x; ++x) level.texels.push_back(value(ivec2(x, y)));
        levels_.push_back(std::move(level));
    };
    addLevel(size, texel);
    while (size.x > 1 || size.y > 1) {
        size = max(size / 2, 1);
        addLevel(size, [&](ivec2 p) { return levels_.back().bilinear((vec2(p) + 0.5F) / vec2(size)); });
    }
}

vec4 Texture::Level::bilinear(vec2 uv) const {
    const vec2 p = fract(uv) * vec2(size) + 0.5F;
    const ivec2 cell(p);
    const vec2 f = p - vec2(cell);
    const int x0 = cell.x ? cell.x - 1 : size.x - 1, x1 = cell.x < size.x ? cell.x : 0;
    const int y0 = cell.y ? cell.y - 1 : size.y - 1, y1 = cell.y < size.y ? cell.y : 0;
    const vec4 *top = &texels[size_t(y0) * size.x], *bottom = &texels[size_t(y1) * size.x];
    return mix(mix(top[x0], top[x1], f.x), mix(bottom[x0], bottom[x1], f.x), f.y);
}

vec4 Texture::sample(vec2 uv, vec2 dx, vec2 dy) const {
    const vec2 size(levels_[0].size);
    const float lengthX = length(dx * size), lengthY = length(dy * size);
    const float major = std::max(lengthX, lengthY);
    if (!std::isfinite(lengthX + lengthY)) return levels_.back().texels[0];
    if (major <= 1) return levels_[0].bilinear(uv);

    const float minor = std::max(std::min(lengthX, lengthY), 1.0F);
    const int taps = int(std::min(std::ceil(major / minor - 0.25F), 4.0F));
    const float lod = std::clamp(std::log2(major / float(taps)), 0.0F, float(levels_.size() - 1));
    const Level& fine = levels_[size_t(lod)];
    const Level& coarse = levels_[std::min(size_t(lod) + 1, levels_.size() - 1)];
    vec4 sum(0);
    for (int i = 0; i < taps; ++i) {
        const vec2 at = uv + (lengthX > lengthY ? dx : dy) * ((float(i) + 0.5F) / float(taps) - 0.5F);
        sum += mix(fine.bilinear(at), coarse.bilinear(at), fract(lod));
    }
    return sum / float(taps);
}

}  // namespace yardstick
