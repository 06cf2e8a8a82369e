// Draws a disc with one sample a pixel, resolves 32 frames of it, and measures the edge against its true coverage.

#include <cmath>
#include <glm/glm.hpp>
#include <glm/gtc/packing.hpp>
#include <taakit/vulkan.hpp>

#include "engine.hpp"

namespace {

constexpr uint32_t side = 64;

/// The scene: 1 inside the disc. `ndc` is a position in normalised device coordinates.
float shade(const glm::mat4& clipToWorld, glm::vec2 ndc) {
    return glm::length(glm::vec2(clipToWorld * glm::vec4(ndc, 0.5F, 1))) < 0.7F ? 1.0F : 0.0F;
}

/// The mean of `samples` x `samples` points in a pixel.
float drawPixel(const glm::mat4& clipToWorld, uint32_t pixel, int samples) {
    float sum = 0;
    for (int i = 0; i < samples * samples; ++i) {
        const glm::vec2 offset = (glm::vec2(glm::ivec2(i % samples, i / samples)) + 0.5F) / float(samples);
        sum += shade(clipToWorld,
                     (glm::vec2(glm::uvec2(pixel % side, pixel / side)) + offset) * 2.0F / float(side) - 1.0F);
    }
    return sum / float(samples * samples);
}

void drawScene(const Engine& engine, const glm::mat4& projection, const Texture& color, const Texture& depth) {
    const glm::mat4 clipToWorld = glm::inverse(projection);
    for (uint32_t pixel = 0; pixel < side * side; ++pixel) {
        const float value = drawPixel(clipToWorld, pixel, 1);
        static_cast<uint64_t*>(color.texels)[pixel] = glm::packHalf4x16({value, value, value, 1});
        static_cast<float*>(depth.texels)[pixel] = value > 0 ? 0.5F : 1.0F;
    }
    engine.upload(color);
    engine.upload(depth);
}

}  // namespace

int main() {
    Engine engine;
    constexpr VkFormat halves = VK_FORMAT_R16G16B16A16_SFLOAT;
    const Texture& color = engine.makeTexture(side, halves, 8, VK_IMAGE_USAGE_SAMPLED_BIT);
    const Texture& depth = engine.makeTexture(side, VK_FORMAT_R32_SFLOAT, 4, VK_IMAGE_USAGE_SAMPLED_BIT);
    const Texture& output = engine.makeTexture(side, halves, 8, VK_IMAGE_USAGE_STORAGE_BIT);
    const taakit::Size size{side, side};
    const glm::mat4 camera(1);  // Both the view and an orthographic projection.

    taakit::vulkan::Resolver resolver({engine.instance, engine.physicalDevice, engine.device, vkGetInstanceProcAddr});
    taakit::View view({.conventions = taakit::conventions::vulkan, .colorRange = taakit::ColorRange::toneMapped});

    for (int i = 0; i < 32; ++i) {
        engine.beginFrame();
        const taakit::Frame frame = view.begin({.size = size, .view = camera, .projection = camera});
        drawScene(engine, frame.jitteredProjection, color, depth);

        engine.barrier(output, VK_IMAGE_LAYOUT_UNDEFINED, VK_IMAGE_LAYOUT_GENERAL);
        const taakit::Status status =
            resolver.record(engine.commands, frame,
                            {.color = {.view = color.view, .size = size},
                             .depth = {.view = depth.view, .size = size},
                             .output = {.view = output.view, .format = halves, .size = size}});
        if (!status.ok()) std::fprintf(stderr, "%s: %s\n", status.name(), status.message);
        if (status.failed()) return EXIT_FAILURE;

        engine.download(output);
        engine.submitAndWait();
        resolver.finished(frame.id);
    }

    float aliased = 0;
    float resolved = 0;
    for (uint32_t pixel = 0; pixel < side * side; ++pixel) {
        const float truth = drawPixel(camera, pixel, 16);
        aliased += std::pow(drawPixel(camera, pixel, 1) - truth, 2.0F);
        resolved += std::pow(glm::unpackHalf4x16(static_cast<const uint64_t*>(output.texels)[pixel]).x - truth, 2.0F);
    }
    std::printf("squared error: %.2f with one sample a pixel, %.2f resolved\n", aliased, resolved);
    return resolved < aliased / 2 ? EXIT_SUCCESS : EXIT_FAILURE;
}
