#include "textures.hpp"

#include <glm/geometric.hpp>
#include <glm/vec2.hpp>
#include <glm/vec3.hpp>
#include <glm/vec4.hpp>
#include <numbers>
#include <stdexcept>
#include <taakit/prefilter.hpp>

namespace demo {
namespace {

using taakit::MipContent;

constexpr uint32_t side = 256;
constexpr float tilesASide = 8;

/// From 0 on the centre of a joint between tiles to 0.5 in the middle of a tile.
float distanceToJoint(glm::vec2 tiles) {
    const glm::vec2 distance = 0.5F - glm::abs(glm::fract(tiles) - 0.5F);
    return std::min(distance.x, distance.y);
}

bool isJoint(glm::vec2 uv) { return distanceToJoint(uv * tilesASide) < 0.035F; }

glm::vec4 pavingColorAt(glm::vec2 uv) {
    const glm::ivec2 tile(uv * tilesASide);
    const glm::vec3 glaze =
        (tile.x + tile.y) % 2 == 0 ? glm::vec3(0.36F, 0.33F, 0.27F) : glm::vec3(0.15F, 0.15F, 0.15F);
    return {isJoint(uv) ? glm::vec3(0.72F, 0.68F, 0.6F) : glaze, 1};
}

/// A hammered glaze.
glm::vec4 pavingNormalAt(glm::vec2 uv) {
    const glm::vec2 angle = 2 * std::numbers::pi_v<float> * uv;
    const glm::vec2 slope(std::sin(37 * angle.x + 2 * std::sin(11 * angle.y)),
                          std::sin(41 * angle.y + 2 * std::sin(13 * angle.x)));
    return {glm::normalize(glm::vec3(0.2F * slope, 1)) * 0.5F + 0.5F, 1};
}

glm::vec4 pavingRoughnessAt(glm::vec2 uv) { return glm::vec4(isJoint(uv) ? 0.9F : 0.25F); }

/// A diagonal mesh, black where it is empty, as exporters often leave it.
glm::vec4 fenceAt(glm::vec2 uv) {
    const float distance = distanceToJoint(glm::vec2(uv.x + uv.y, uv.x - uv.y) * 5.0F);
    const float alpha = glm::clamp(0.5F + (0.05F - distance) * 30, 0.0F, 1.0F);
    return alpha > 0 ? glm::vec4(0.2F, 0.42F, 0.25F, alpha) : glm::vec4(0);
}

gpu::Image makeTexture(const gpu::Device& device, Mips mips, glm::vec4 (*texelAt)(glm::vec2),
                       taakit::MipSettings settings) {
    std::vector<uint8_t> texels;
    for (uint32_t y = 0; y < side; ++y) {
        for (uint32_t x = 0; x < side; ++x) {
            const glm::vec4 texel = glm::round(texelAt((glm::vec2(x, y) + 0.5F) / float{side}) * 255.0F);
            for (int channel = 0; channel < 4; ++channel) {
                texels.push_back(static_cast<uint8_t>(texel[channel]));
            }
        }
    }
    const VkFormat format = settings.content == MipContent::color ? VK_FORMAT_R8G8B8A8_SRGB : VK_FORMAT_R8G8B8A8_UNORM;
    if (mips != Mips::prefiltered) {
        settings = {.content = MipContent::data};
    }
    settings.width = side;
    settings.height = side;
    const auto [chain, status] = taakit::buildMipChain(texels, settings);
    if (status.failed()) {
        throw std::runtime_error(status.message);
    }

    const auto levels = mips == Mips::none ? 1 : static_cast<uint32_t>(chain.levels.size());
    gpu::Image image(device, {.width = side, .height = side, .format = format, .mips = levels});
    for (uint32_t level = 0; level < levels; ++level) {
        gpu::upload(device, image, chain.texels(level), {.mip = level});
    }
    return image;
}

float mostTaps(const gpu::Device& device, Anisotropy anisotropy) {
    const bool isGpu = device.properties().deviceType != VK_PHYSICAL_DEVICE_TYPE_CPU;
    return anisotropy == Anisotropy::on || (anisotropy == Anisotropy::automatic && isGpu) ? 8 : 1;
}

}  // namespace

Textures::Textures(const gpu::Device& device, Mips mips, Anisotropy anisotropy)
    : pavingColor(makeTexture(device, mips, pavingColorAt, {.content = MipContent::color})),
      pavingNormal(makeTexture(device, mips, pavingNormalAt, {.content = MipContent::normal})),
      pavingRoughness(makeTexture(device, mips, pavingRoughnessAt, {.content = MipContent::roughness})),
      fence(makeTexture(device, mips, fenceAt, {.content = MipContent::color, .alphaCutoff = 0.5F})),
      sampler(
          gpu::makeSampler(device, VK_FILTER_LINEAR, VK_SAMPLER_ADDRESS_MODE_REPEAT, mostTaps(device, anisotropy))) {}

}  // namespace demo
