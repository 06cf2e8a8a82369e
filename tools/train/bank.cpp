#include "bank.hpp"

#include <algorithm>
#include <functional>
#include <glm/common.hpp>
#include <glm/gtc/packing.hpp>

namespace train {
namespace {

using glm::vec3;
constexpr int textureSide = 256;
using Texture = std::vector<vec3>;

Texture paint(const std::function<vec3(int x, int y)>& texel) {
    Texture texture;
    for (int i = 0; i < textureSide * textureSide; ++i) texture.push_back(texel(i % textureSide, i / textureSide));
    return texture;
}

vec3 albedo(Random& random) { return random.color(std::pow(random.between(0.05F, 1), 1.5F)); }

/// Glyphs of bars and stems, in rows.
Texture print(Random& random) {
    const int stroke = 1 + static_cast<int>(random.below(3));
    const int pitch = stroke * (2 + static_cast<int>(random.below(3)));
    const vec3 paper = 0.5F + 0.5F * random.color(1);
    const vec3 ink = random.color(random.scale(0.01F, 0.2F));
    const bool inverted = random.chance(0.3F);
    std::vector<uint64_t> strokes(size_t{128} * 128);
    std::ranges::generate(strokes, [&] { return random.bits(); });
    return paint([&](int x, int y) {
        const int column = x / pitch;
        const int row = y / pitch;
        const uint64_t bits = strokes[row * 128 + column];
        const bool bar = y % pitch < stroke && (bits & 1U) != 0 && column % 2 == 0 && row % 4 < 3;
        const bool stem = x % pitch < stroke && (bits & 2U) != 0 && row % 4 < 2;
        return (bar || stem) != inverted ? ink : paper;
    });
}

/// Tiles, bricks or planks, with joints and grain.
Texture tiles(Random& random) {
    const int width = 16 << random.below(4);
    const int height = 8 << random.below(3);
    const int joint = 1 + static_cast<int>(random.below(3));
    const int stagger = random.chance(0.6F) ? width / 2 : 0;
    const float grain = random.between(0, 0.35F);
    const float variety = random.between(0.2F, 1);
    const vec3 mortar = albedo(random);
    const vec3 base = albedo(random);
    std::vector<vec3> colors(size_t{16} * 32);
    std::ranges::generate(colors, [&] { return glm::mix(base, albedo(random), variety); });
    return paint([&](int x, int y) {
        const int along = (x + y / height % 2 * stagger) % textureSide;
        const bool between = along % width < joint || y % height < joint;
        return (between ? mortar : colors[y / height * 16 + along / width]) * (1 + random.between(-grain, grain));
    });
}

/// Overlapping discs of every size, whose statistics are a photograph's.
Texture deadLeaves(Random& random) {
    const vec3 base = albedo(random);
    const float variety = random.between(0.3F, 1);
    Texture texture(size_t{textureSide} * textureSide, base);
    for (int disc = 1; disc < 900; ++disc) {
        const int radius = static_cast<int>(80 / std::sqrt(static_cast<float>(disc)));
        const glm::ivec2 centre{random.below(textureSide), random.below(textureSide)};
        const vec3 color = glm::mix(base, albedo(random), variety);
        const glm::vec2 slope = random.direction() * 0.3F / static_cast<float>(radius);
        for (int y = -radius; y <= radius; ++y)
            for (int x = -radius; x <= radius; ++x)
                if (x * x + y * y < radius * radius)
                    texture[((centre.y + y) & 255) * textureSide + ((centre.x + x) & 255)] =
                        color * (1 + slope.x * static_cast<float>(x) + slope.y * static_cast<float>(y));
    }
    return texture;
}

/// Octaves of value noise between two colours.
Texture clouds(Random& random) {
    std::vector<float> height(size_t{textureSide} * textureSide);
    const float roughness = random.between(0, 0.6F);
    float power = 0;
    for (int size = 1 << random.below(3); size <= 64; size *= 2) {
        const int cells = textureSide / size;
        const float amplitude = std::pow(static_cast<float>(size), roughness);
        std::vector<float> knots(static_cast<size_t>(cells) * cells);
        std::ranges::generate(knots, [&] { return random.between(-amplitude, amplitude); });
        power += amplitude * amplitude / 5;
        for (int i = 0; i < textureSide * textureSide; ++i) {
            const glm::ivec2 at(i % textureSide, i / textureSide);
            const glm::vec2 f = glm::vec2(at % size) / static_cast<float>(size);
            const auto knot = [&](int x, int y) {
                return knots[(at.y / size + y) % cells * cells + (at.x / size + x) % cells];
            };
            height[i] += glm::mix(glm::mix(knot(0, 0), knot(1, 0), f.x), glm::mix(knot(0, 1), knot(1, 1), f.x), f.y);
        }
    }
    const float steepness = random.between(0.7F, 4) / std::sqrt(power);
    const vec3 dark = 0.5F * albedo(random);
    const vec3 light = albedo(random);
    return paint([&](int x, int y) {
        return glm::mix(dark, light, 1 / (1 + std::exp(steepness * height[y * textureSide + x])));
    });
}

}  // namespace

gpu::Image makeBank(const gpu::Device& device, Random& random) {
    constexpr uint32_t bankSide = 8 * textureSide;
    constexpr uint32_t mips = 7;
    constexpr std::array kinds{print, tiles, deadLeaves, clouds};
    std::vector<vec3> level(size_t{bankSide} * bankSide);
    for (size_t index = 0; index < bankTextures; ++index) {
        const Texture texture = kinds.at(index % kinds.size())(random);
        for (size_t y = 0; y < textureSide; ++y)
            std::copy_n(&texture[y * textureSide], textureSide,
                        &level[(index / 8 * textureSide + y) * bankSide + index % 8 * textureSide]);
    }

    gpu::Image bank(device, {.width = bankSide, .height = bankSide, .mips = mips});
    for (uint32_t mip = 0; mip < mips; ++mip) {
        std::vector<uint64_t> halves;
        for (const vec3 texel : level) halves.push_back(glm::packHalf4x16(glm::vec4(texel, 1)));
        gpu::upload(device, bank, halves, {.mip = mip});
        const size_t width = bankSide >> mip;
        std::vector<vec3> next(level.size() / 4, vec3(0));
        for (size_t i = 0; i < level.size(); ++i) next[i / width / 2 * (width / 2) + i % width / 2] += level[i] / 4.0F;
        level = std::move(next);
    }
    return bank;
}

}  // namespace train
