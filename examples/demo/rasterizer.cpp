#include "rasterizer.hpp"

#include "gpu/commands.hpp"
#include "msaaResolve.spv.hpp"
#include "sceneFragment.spv.hpp"
#include "sceneFragmentAtCenter.spv.hpp"
#include "sceneVertex.spv.hpp"

namespace demo {
namespace {

constexpr VkFormat colorFormat = VK_FORMAT_R16G16B16A16_SFLOAT;
constexpr VkFormat velocityFormat = VK_FORMAT_R16G16_SFLOAT;
constexpr VkFormat depthFormat = VK_FORMAT_D32_SFLOAT;

// These two mirror scene.slang.
struct Uniforms {
    glm::mat4 worldToJitteredClip;
    glm::mat4 worldToClip;
    glm::mat4 worldToPreviousClip;
    glm::mat4 ballToWorld;
    glm::mat4 previousBallToWorld;
    std::array<glm::vec4, 2> shadowCasters;
    glm::vec3 eye;
    float mipBias;
    glm::vec3 toSun;
    float skyBrightness;
    glm::vec2 ndcToVelocity;
    uint32_t filterRoughness;
    uint32_t padding;
};

struct DrawConstants {
    glm::vec2 zoneScale;
    glm::vec2 zoneCenter;
    uint32_t isBall;
};

VkSampleCountFlagBits samplesOf(const RasterSettings& settings) {
    return settings.msaa ? VK_SAMPLE_COUNT_4_BIT : VK_SAMPLE_COUNT_1_BIT;
}

}  // namespace

Rasterizer::Rasterizer(const gpu::Device& device, const Scene& scene, const RasterSettings& settings)
    : device_(&device),
      scene_(&scene),
      settings_(settings),
      textures_(device, settings.mips, settings.anisotropy),
      uniforms_(device, sizeof(Uniforms), VK_BUFFER_USAGE_UNIFORM_BUFFER_BIT | VK_BUFFER_USAGE_TRANSFER_DST_BIT),
      layout_(device,
              {VK_DESCRIPTOR_TYPE_UNIFORM_BUFFER, VK_DESCRIPTOR_TYPE_SAMPLER, VK_DESCRIPTOR_TYPE_SAMPLED_IMAGE,
               VK_DESCRIPTOR_TYPE_SAMPLED_IMAGE, VK_DESCRIPTOR_TYPE_SAMPLED_IMAGE, VK_DESCRIPTOR_TYPE_SAMPLED_IMAGE},
              sizeof(DrawConstants)),
      set_(layout_.makeSet({gpu::buffer(uniforms_), gpu::sampler(textures_.sampler),
                            gpu::sampled(textures_.pavingColor), gpu::sampled(textures_.pavingNormal),
                            gpu::sampled(textures_.pavingRoughness), gpu::sampled(textures_.fence)})),
      pass_(device, {colorFormat, velocityFormat}, depthFormat, samplesOf(settings)),
      msaaResolve_(device, {.spirv = msaaResolve,
                            .bindings = {VK_DESCRIPTOR_TYPE_SAMPLED_IMAGE, VK_DESCRIPTOR_TYPE_STORAGE_IMAGE},
                            .pushConstantBytes = sizeof(glm::uvec2)}) {
    uploadMeshes();
    using Code = std::span<const uint32_t>;
    for (uint32_t material = 0; material < materialCount; ++material) {
        pipelines_.push_back(
            pass_.makePipeline({.layout = layout_.handle(),
                                .vertexShader = sceneVertex,
                                .fragmentShader = settings.centroid ? Code(sceneFragment) : Code(sceneFragmentAtCenter),
                                .vertexSize = sizeof(Vertex),
                                .attributes = {{0, 0, VK_FORMAT_R32G32B32_SFLOAT, offsetof(Vertex, position)},
                                               {1, 0, VK_FORMAT_R32G32B32_SFLOAT, offsetof(Vertex, normal)},
                                               {2, 0, VK_FORMAT_R32G32_SFLOAT, offsetof(Vertex, uv)},
                                               {3, 0, VK_FORMAT_R32G32B32A32_SFLOAT, offsetof(Vertex, paint)}},
                                .specialization = material}));
    }
}

void Rasterizer::uploadMeshes() {
    Mesh all;
    const auto add = [&](const Mesh& mesh, Material material, bool isBall) {
        batches_.push_back({material, isBall, static_cast<uint32_t>(all.indices.size()),
                            static_cast<uint32_t>(mesh.indices.size()), static_cast<int32_t>(all.vertices.size())});
        all.vertices.insert(all.vertices.end(), mesh.vertices.begin(), mesh.vertices.end());
        all.indices.insert(all.indices.end(), mesh.indices.begin(), mesh.indices.end());
    };
    add(scene_->ball, Material::painted, true);
    for (uint32_t material = 0; material < materialCount; ++material) {
        add(scene_->meshes[material], static_cast<Material>(material), false);
    }
    const auto makeBuffer = [&](std::span<const std::byte> bytes, VkBufferUsageFlags usage) {
        gpu::Buffer buffer(*device_, bytes.size(), usage);
        buffer.write(bytes);
        return buffer;
    };
    vertices_ = makeBuffer(std::as_bytes(std::span(all.vertices)), VK_BUFFER_USAGE_VERTEX_BUFFER_BIT);
    indices_ = makeBuffer(std::as_bytes(std::span(all.indices)), VK_BUFFER_USAGE_INDEX_BUFFER_BIT);
}

Targets Rasterizer::makeTargets(glm::uvec2 size) const {
    const auto image = [&](VkFormat format, VkImageUsageFlags usage, VkSampleCountFlagBits samples) {
        return gpu::Image(*device_, {size.x, size.y, format, usage | VK_IMAGE_USAGE_SAMPLED_BIT, samples});
    };
    const VkSampleCountFlagBits samples = samplesOf(settings_);
    Targets targets;
    targets.color =
        image(colorFormat, settings_.msaa ? VK_IMAGE_USAGE_STORAGE_BIT : VK_IMAGE_USAGE_COLOR_ATTACHMENT_BIT,
              VK_SAMPLE_COUNT_1_BIT);
    targets.velocity = image(velocityFormat, VK_IMAGE_USAGE_COLOR_ATTACHMENT_BIT, samples);
    targets.depth = image(depthFormat, VK_IMAGE_USAGE_DEPTH_STENCIL_ATTACHMENT_BIT, samples);
    if (settings_.msaa) {
        targets.colorSamples = image(colorFormat, VK_IMAGE_USAGE_COLOR_ATTACHMENT_BIT, samples);
        targets.msaaResolveSet =
            msaaResolve_.makeSet({gpu::sampled(targets.colorSamples), gpu::storage(targets.color)});
    }
    const gpu::Image& color = settings_.msaa ? targets.colorSamples : targets.color;
    targets.framebuffer =
        pass_.makeFramebuffer({color.view(), targets.velocity.view(), targets.depth.view()}, color.extent());
    return targets;
}

void Rasterizer::draw(VkCommandBuffer commands, Targets& targets, const DrawInfo& info) const {
    updateUniforms(commands, info);
    gpu::Image& color = settings_.msaa ? targets.colorSamples : targets.color;
    color.transition(commands, VK_IMAGE_LAYOUT_COLOR_ATTACHMENT_OPTIMAL);
    targets.velocity.transition(commands, VK_IMAGE_LAYOUT_COLOR_ATTACHMENT_OPTIMAL);
    targets.depth.transition(commands, VK_IMAGE_LAYOUT_DEPTH_STENCIL_ATTACHMENT_OPTIMAL);

    pass_.begin(commands, targets.framebuffer, color.extent());
    VkBuffer vertices = vertices_.handle();
    const VkDeviceSize start = 0;
    vkCmdBindVertexBuffers(commands, 0, 1, &vertices, &start);
    vkCmdBindIndexBuffer(commands, indices_.handle(), 0, VK_INDEX_TYPE_UINT32);
    layout_.bind(commands, VK_PIPELINE_BIND_POINT_GRAPHICS, set_);
    for (const Zones::Zone& zone : info.zones.list()) {
        drawZone(commands, zone, info);
    }
    vkCmdEndRenderPass(commands);

    for (gpu::Image* image : {&color, &targets.velocity, &targets.depth}) {
        image->transition(commands, VK_IMAGE_LAYOUT_SHADER_READ_ONLY_OPTIMAL);
    }
    if (settings_.msaa) {
        resolveSamples(commands, targets, info.zones.physicalSize());
    }
}

void Rasterizer::updateUniforms(VkCommandBuffer commands, const DrawInfo& info) const {
    const Uniforms uniforms{
        .worldToJitteredClip = info.jitteredProjection * info.pose.camera.view(),
        .worldToClip = info.worldToClip,
        .worldToPreviousClip = info.worldToPreviousClip,
        .ballToWorld = info.pose.ballToWorld,
        .previousBallToWorld = info.previousBallToWorld,
        .shadowCasters = {scene_->shadowCaster, glm::vec4(glm::vec3(info.pose.ballToWorld[3]), scene_->ballRadius)},
        .eye = info.pose.camera.eye(),
        .mipBias = info.mipBias,
        .toSun = scene_->toSun,
        .skyBrightness = scene_->skyBrightness,
        .ndcToVelocity = info.ndcToVelocity,
        .filterRoughness = settings_.mips == Mips::prefiltered ? 1U : 0U};
    gpu::fullBarrier(commands);
    vkCmdUpdateBuffer(commands, uniforms_.handle(), 0, sizeof(uniforms), &uniforms);
    gpu::fullBarrier(commands);
}

void Rasterizer::drawZone(VkCommandBuffer commands, const Zones::Zone& zone, const DrawInfo& info) const {
    const glm::ivec2 corner(zone.physicalFrom);
    const glm::uvec2 size(zone.physicalTo - zone.physicalFrom);
    gpu::setViewport(commands, {{corner.x, corner.y}, {size.x, size.y}});
    const glm::vec2 screenSize = info.zones.screenSize();
    const glm::vec2 pixels = zone.screenTo - zone.screenFrom;
    const glm::vec2 center = zone.screenFrom + pixels * (0.5F + info.sampleOffset / glm::vec2(size));
    for (const Batch& batch : batches_) {
        vkCmdBindPipeline(commands, VK_PIPELINE_BIND_POINT_GRAPHICS, pipelines_[static_cast<size_t>(batch.material)]);
        layout_.push(commands, DrawConstants{.zoneScale = screenSize / pixels,
                                             .zoneCenter = 2.0F * center / screenSize - 1.0F,
                                             .isBall = batch.isBall ? 1U : 0U});
        vkCmdDrawIndexed(commands, batch.indexCount, 1, batch.firstIndex, batch.firstVertex, 0);
    }
}

void Rasterizer::resolveSamples(VkCommandBuffer commands, Targets& targets, glm::uvec2 size) const {
    targets.color.transition(commands, VK_IMAGE_LAYOUT_GENERAL);
    msaaResolve_.push(commands, size);
    msaaResolve_.dispatch(commands, targets.msaaResolveSet, (size.x + 15) / 16, (size.y + 7) / 8);
    targets.color.transition(commands, VK_IMAGE_LAYOUT_SHADER_READ_ONLY_OPTIMAL);
}

}  // namespace demo
