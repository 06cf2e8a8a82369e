#pragma once

#include "gpu/compute.hpp"
#include "gpu/graphics.hpp"
#include "scene.hpp"
#include "textures.hpp"
#include "zones.hpp"

namespace demo {

struct RasterSettings {
    /// Four samples a texel.
    bool msaa = false;
    /// Off, surface attributes are interpolated at the texel's centre, which shows the fault that this avoids.
    bool centroid = true;
    Mips mips = Mips::prefiltered;
    Anisotropy anisotropy = Anisotropy::automatic;

    bool operator==(const RasterSettings&) const = default;
};

/// What the rasteriser draws into. After a draw, all are ready to sample.
struct Targets {
    /// Linear HDR with one sample a texel.
    gpu::Image color;
    /// Reversed; the sky is at 0. Multisampled under MSAA, like the velocity.
    gpu::Image depth;
    /// The previous position minus the current one, in screen pixels, without jitter.
    gpu::Image velocity;

    gpu::Image colorSamples;
    gpu::DescriptorSet msaaResolveSet;
    gpu::Owned<VkFramebuffer> framebuffer;
};

struct DrawInfo {
    Pose pose;
    glm::mat4 previousBallToWorld{1};
    glm::mat4 jitteredProjection{1};
    /// These two are free of jitter.
    glm::mat4 worldToClip{1};
    glm::mat4 worldToPreviousClip{1};
    glm::vec2 ndcToVelocity{1};
    float mipBias = 0;
    /// Moves every sample by this fraction of its own texel, whatever the zone's rate.
    glm::vec2 sampleOffset{0};
    /// Its physical size is drawn, in the top-left corner of the targets.
    Zones zones;
};

/// The engine's part: a forward renderer that writes colour, depth and velocity.
class Rasterizer {
public:
    Rasterizer(const gpu::Device& device, const Scene& scene, const RasterSettings& settings);

    [[nodiscard]] const RasterSettings& settings() const { return settings_; }
    [[nodiscard]] Targets makeTargets(glm::uvec2 size) const;
    void draw(VkCommandBuffer commands, Targets& targets, const DrawInfo& info) const;

private:
    struct Batch {
        Material material;
        bool isBall;
        uint32_t firstIndex;
        uint32_t indexCount;
        int32_t firstVertex;
    };

    void uploadMeshes();
    void updateUniforms(VkCommandBuffer commands, const DrawInfo& info) const;
    void drawZone(VkCommandBuffer commands, const Zones::Zone& zone, const DrawInfo& info) const;
    void resolveSamples(VkCommandBuffer commands, Targets& targets, glm::uvec2 size) const;

    const gpu::Device* device_;
    const Scene* scene_;
    RasterSettings settings_;
    Textures textures_;
    gpu::Buffer uniforms_;
    gpu::Buffer vertices_;
    gpu::Buffer indices_;
    std::vector<Batch> batches_;
    gpu::Layout layout_;
    gpu::DescriptorSet set_;
    gpu::RenderPass pass_;
    std::vector<gpu::Owned<VkPipeline>> pipelines_;
    gpu::ComputePipeline msaaResolve_;
};

}  // namespace demo
