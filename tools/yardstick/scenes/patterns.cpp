#include "scenes/patterns.hpp"

#include <glm/gtc/constants.hpp>

namespace yardstick {

using namespace glm;

std::shared_ptr<Texture> brickTexture(Recipe& recipe) {
    std::vector<vec3> bricks(8 * 16);
    for (vec3& brick : bricks) {
        const float shade = recipe.between(0.15F, 0.8F), green = recipe.between(0.4F, 0.9F);
        brick = shade * vec3(1, green, green * recipe.between(0.4F, 1.2F));
    }
    return std::make_shared<Texture>(ivec2(512), [&](ivec2 p) {
        const int row = p.y / 32, x = (p.x + row % 2 * 32) % 512;
        const vec3 base = x % 64 < 3 || p.y % 32 < 3 ? vec3(0.75F) : bricks[row * 8 + x / 64];
        return vec4(base * recipe.between(0.7F, 1.2F), 1);
    });
}

std::shared_ptr<Texture> printTexture(Recipe& recipe) {
    std::vector<unsigned> glyphs(32 * 16);
    for (unsigned& glyph : glyphs) glyph = recipe.random() % 6 ? unsigned(recipe.random()) : 0;
    return std::make_shared<Texture>(ivec2(512), [&](ivec2 p) {
        const unsigned glyph = glyphs[p.y / 32 * 32 + p.x / 16];
        const int x = p.x % 16, y = p.y % 32;
        const bool bar = y % 9 < 3 && glyph >> (y / 9) & 1;
        const bool stem = x % 9 < 3 && glyph >> (3 + x / 9 * 2 + y / 11) & 1;
        return vec4(vec3(x < 12 && y < 21 && (bar || stem) ? 0.02F : 0.85F), 1);
    });
}

std::shared_ptr<Texture> dimpleTexture() {
    return std::make_shared<Texture>(ivec2(256), [](ivec2 p) {
        const vec2 slope = 0.3F * sin(vec2(p) * two_pi<float>() / 16.0F);
        return vec4(normalize(vec3(slope, 1)) * 0.5F + 0.5F, 1);
    });
}

std::shared_ptr<Texture> frondTexture() {
    return std::make_shared<Texture>(ivec2(256), [](ivec2 p) {
        const float across = abs(float(p.x) - 127.5F), along = float(p.y);
        const bool blade = fract((along - across * 0.7F) / 22) < 0.5F && across < 125 * sin(along * pi<float>() / 256);
        return vec4(0.08F + across / 600, 0.3F + along / 900, 0.04F, blade || across < 3);
    });
}

std::shared_ptr<Texture> puffTexture() {
    return std::make_shared<Texture>(
        ivec2(64), [](ivec2 p) { return vec4(1, 1, 1, 1 - smoothstep(8.0F, 31.0F, length(vec2(p) - 31.5F))); });
}

}  // namespace yardstick
