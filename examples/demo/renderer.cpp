#include "renderer.hpp"

#include <cstdio>
#include <stdexcept>
#include <taakit/vulkan.hpp>

#include "gpu/commands.hpp"

namespace demo {
namespace {

void report(taakit::Status status) {
    if (status.failed()) {
        throw std::runtime_error(status.message);
    }
    if (!status.ok()) {
        std::fprintf(stderr, "taakit: %s\n", status.message);
    }
}

taakit::Size toSize(glm::uvec2 size) { return {size.x, size.y}; }

bool hasSize(const gpu::Image& image, glm::uvec2 size) {
    return image.info().width == size.x && image.info().height == size.y;
}

taakit::vulkan::Image describe(const gpu::Image& image) {
    return {.view = image.view(),
            .format = image.format(),
            .size = {image.info().width, image.info().height},
            .samples = image.info().samples};
}

taakit::RateMap toRateMap(const Zones& zones, const taakit::RateMap& previous) {
    const auto toKnots = [](const std::vector<glm::uvec2>& edges) {
        std::vector<taakit::Knot> knots;
        for (const glm::vec2 edge : edges) {
            knots.push_back({.physical = edge.x, .screen = edge.y});
        }
        return knots;
    };
    auto map = taakit::RateMap::fromKnots(toKnots(zones.x), toKnots(zones.y), previous);
    report(map.status);
    return map.value;
}

glm::uvec2 shrink(glm::uvec2 size, float ratio) { return glm::ceil(glm::vec2(size) / ratio); }

float upscaleAt(const RenderSettings& settings, uint64_t frame) {
    const float sweep = 0.5F - 0.5F * std::cos(0.1F * static_cast<float>(frame));
    return glm::mix(settings.upscale, 2.0F, settings.dynamicResolution ? sweep : 0.0F);
}

}  // namespace

struct Renderer::Taa {
    taakit::vulkan::Resolver resolver;
    taakit::View view;
};

Renderer::Renderer(const gpu::Device& device, const Scene& scene)
    : device_(&device),
      scene_(&scene),
      taa_(new Taa{taakit::vulkan::Resolver({.instance = device.instance(),
                                             .physicalDevice = device.physicalDevice(),
                                             .device = device,
                                             .getInstanceProcAddr = vkGetInstanceProcAddr,
                                             .shaderFloat16 = device.shaderFloat16()}),
                   taakit::View()}) {}

Renderer::~Renderer() = default;

void Renderer::render(const RenderSettings& settings, glm::uvec2 size, const Pose& pose) {
    outputZones_ = settings.rateMap ? Zones::foveated(size, settings.focus) : Zones::uniform(size);
    const glm::uvec2 outputSize = outputZones_.physicalSize();
    const Zones zones =
        settings.rateMap ? outputZones_ : Zones::uniform(shrink(size, upscaleAt(settings, frame_.id.number)));
    allocate(settings.raster, settings.rateMap ? outputSize : shrink(size, settings.upscale), outputSize);

    taa_->view.setSettings(settings.taa);
    frame_ = taa_->view.begin({.size = toSize(zones.physicalSize()),
                               .view = pose.camera.view(),
                               .projection = Camera::projection(size),
                               .outputSize = toSize(outputSize),
                               .rateMap = settings.rateMap ? toRateMap(zones, frame_.rateMap) : taakit::RateMap(),
                               .samples = targets_.depth.info().samples});
    report(frame_.status);

    gpu::run(*device_, [&](VkCommandBuffer commands) {
        rasterizer_->draw(commands, targets_,
                          {.pose = pose,
                           .previousBallToWorld = previousBallToWorld_.value_or(pose.ballToWorld),
                           .jitteredProjection = frame_.jitteredProjection,
                           .worldToClip = frame_.viewProjection,
                           .worldToPreviousClip = frame_.previousViewProjection,
                           .ndcToVelocity = frame_.ndcToVelocity,
                           .mipBias = frame_.mipBias,
                           .zones = zones});
        const bool compute = settings.taa.stage == taakit::Stage::compute;
        output_.transition(commands, compute ? VK_IMAGE_LAYOUT_GENERAL : VK_IMAGE_LAYOUT_COLOR_ATTACHMENT_OPTIMAL);
        report(taa_->resolver.record(commands, frame_,
                                     {.color = describe(targets_.color),
                                      .depth = describe(targets_.depth),
                                      .velocity = describe(targets_.velocity),
                                      .output = describe(output_)}));
        output_.transition(commands, VK_IMAGE_LAYOUT_SHADER_READ_ONLY_OPTIMAL);
    });
    taa_->resolver.finished(frame_.id);
    previousBallToWorld_ = pose.ballToWorld;
}

void Renderer::allocate(const RasterSettings& settings, glm::uvec2 inputSize, glm::uvec2 outputSize) {
    if (!rasterizer_ || rasterizer_->settings() != settings) {
        targets_ = {};
        rasterizer_.emplace(*device_, *scene_, settings);
    }
    if (!hasSize(targets_.color, inputSize)) {
        targets_ = rasterizer_->makeTargets(inputSize);
    }
    if (!hasSize(output_, outputSize)) {
        output_ = gpu::Image(*device_, {.width = outputSize.x,
                                        .height = outputSize.y,
                                        .usage = VK_IMAGE_USAGE_SAMPLED_BIT | VK_IMAGE_USAGE_STORAGE_BIT |
                                                 VK_IMAGE_USAGE_COLOR_ATTACHMENT_BIT});
    }
}

}  // namespace demo
