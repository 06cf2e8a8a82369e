#pragma once

#include <memory>
#include <optional>
#include <taakit/core/frame.hpp>

#include "picture.hpp"
#include "rasterizer.hpp"

namespace demo {

struct RenderSettings {
    taakit::Settings taa{.conventions = taakit::conventions::vulkanReversed};
    RasterSettings raster;
    /// Output pixels to a rendered pixel on each axis, 1 to 2.
    float upscale = 1;
    /// Sweeps the ratio between `upscale` and 2, a little every frame, within one allocation.
    bool dynamicResolution = false;
    /// Rasterises through a foveated map, in place of upscaling.
    bool rateMap = false;
    /// The middle of the map's dense zone, from 0 to 1 across the screen.
    glm::vec2 focus{0.3F, 0.42F};
};

/// One view of a scene: the rasteriser, then taakit. This is the whole integration.
class Renderer {
public:
    Renderer(const gpu::Device& device, const Scene& scene);
    ~Renderer();

    /// Draws and resolves a frame for a screen of `size`, and waits for it. Any argument may change between calls.
    void render(const RenderSettings& settings, glm::uvec2 size, const Pose& pose);

    // All of the latest frame.
    [[nodiscard]] const taakit::Frame& frame() const { return frame_; }
    [[nodiscard]] Targets& targets() { return targets_; }
    /// Linear HDR, ready to sample.
    [[nodiscard]] gpu::Image& output() { return output_; }
    /// From the output's texels to the screen.
    [[nodiscard]] const Zones& outputZones() const { return outputZones_; }
    [[nodiscard]] Picture readOutput() { return readPicture(*device_, output_, outputZones_.physicalSize()); }

private:
    struct Taa;

    void allocate(const RasterSettings& settings, glm::uvec2 inputSize, glm::uvec2 outputSize);

    const gpu::Device* device_;
    const Scene* scene_;
    std::optional<Rasterizer> rasterizer_;
    Targets targets_;
    gpu::Image output_;
    Zones outputZones_;
    std::unique_ptr<Taa> taa_;
    taakit::Frame frame_;
    std::optional<glm::mat4> previousBallToWorld_;
};

}  // namespace demo
