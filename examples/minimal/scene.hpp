// A disc that drifts over a dark wall. It is drawn on the CPU, so that the example needs no shader compiler.
#pragma once

#include <glm/glm.hpp>
#include <glm/gtc/packing.hpp>

#include "engine.hpp"

class Scene {
public:
    static constexpr uint32_t side = 64;

    explicit Scene(Engine& engine)
        : color(engine.makeTexture(side, VK_FORMAT_R16G16B16A16_SFLOAT, 8, VK_IMAGE_USAGE_SAMPLED_BIT)),
          depth(engine.makeTexture(side, VK_FORMAT_R32_SFLOAT, 4, VK_IMAGE_USAGE_SAMPLED_BIT)),
          velocity(engine.makeTexture(side, VK_FORMAT_R16G16_SFLOAT, 4, VK_IMAGE_USAGE_SAMPLED_BIT)),
          output(engine.makeTexture(side, VK_FORMAT_R16G16B16A16_SFLOAT, 8, VK_IMAGE_USAGE_STORAGE_BIT)),
          engine_(engine) {}

    /// What a rasteriser and a fragment shader would do, with one sample a pixel.
    void draw(int time, const glm::mat4& jitteredViewProjection, const glm::mat4& viewProjection,
              const glm::mat4& previousViewProjection, glm::vec2 ndcToVelocity) {
        const glm::vec4 step(0.004F, 0.001F, 0, 0);
        centre_ = glm::vec2(step) * float(time);
        const glm::mat4 clipToWorld = glm::inverse(jitteredViewProjection);
        for (uint32_t pixel = 0; pixel < side * side; ++pixel) {
            const glm::vec4 world = clipToWorld * clipOf(pixel, glm::vec2(0.5F));
            const bool onDisc = covers(world);
            const glm::vec4 clip = viewProjection * world;
            const glm::vec4 previousClip = previousViewProjection * (onDisc ? world - step : world);
            const glm::vec2 motion =
                (glm::vec2(previousClip) / previousClip.w - glm::vec2(clip) / clip.w) * ndcToVelocity;
            static_cast<uint64_t*>(color.texels)[pixel] = glm::packHalf4x16({glm::vec3(onDisc ? 1 : 0), 1});
            static_cast<float*>(depth.texels)[pixel] = onDisc ? 0.5F : 0.9F;
            static_cast<uint32_t*>(velocity.texels)[pixel] = glm::packHalf2x16(motion);
        }
        for (const Texture* texture : {&color, &depth, &velocity}) engine_.upload(*texture);
    }

    /// The summed squared difference between an image of the last frame and the disc's true coverage.
    [[nodiscard]] float errorOf(const Texture& image) const {
        const glm::mat4 clipToWorld = glm::inverse(projection * worldToView);
        float sum = 0;
        for (uint32_t pixel = 0; pixel < side * side; ++pixel) {
            float error = glm::unpackHalf4x16(static_cast<const uint64_t*>(image.texels)[pixel]).x;
            for (int i = 0; i < 256; ++i)
                if (covers(clipToWorld * clipOf(pixel, (glm::vec2(glm::ivec2(i % 16, i / 16)) + 0.5F) / 16.0F)))
                    error -= 1.0F / 256;
            sum += error * error;
        }
        return sum;
    }

    const glm::mat4 worldToView{1};
    const glm::mat4 projection{1};  ///< Orthographic.
    const Texture& color;
    const Texture& depth;
    const Texture& velocity;
    const Texture& output;

private:
    static glm::vec4 clipOf(uint32_t pixel, glm::vec2 offset) {
        return {(glm::vec2(glm::uvec2(pixel % side, pixel / side)) + offset) * 2.0F / float(side) - 1.0F, 0.5F, 1};
    }

    [[nodiscard]] bool covers(glm::vec4 world) const { return glm::distance(glm::vec2(world), centre_) < 0.7F; }

    const Engine& engine_;
    glm::vec2 centre_{0};
};
