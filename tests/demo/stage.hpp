#pragma once

#include "demo/reference.hpp"
#include "demo/renderer.hpp"
#include "support/catch.hpp"

namespace demo::test {

/// The built-in scene on a validated device, small enough to supersample quickly.
struct Stage {
    static constexpr glm::uvec2 size{240, 180};
    static constexpr int frames = 48;
    static constexpr int referenceSamples = 89;

    gpu::Device device{{.validation = true}};
    Scene scene = makeScene();
    Reference supersampler{device, scene};

    Stage() = default;
    Stage(const Stage&) = delete;
    Stage& operator=(const Stage&) = delete;
    ~Stage() { CHECK(device.takeMessages().empty()); }

    /// The output of each of the frames.
    [[nodiscard]] std::vector<Picture> play(const RenderSettings& settings, Motion motion) const {
        Renderer renderer(device, scene);
        std::vector<Picture> outputs;
        for (int frame = 0; frame < frames; ++frame) {
            renderer.render(settings, size, poseAt(static_cast<float>(frame), motion));
            outputs.push_back(renderer.readOutput());
        }
        return outputs;
    }

    /// The last frame, with a disabled view.
    [[nodiscard]] Picture withoutTaa(RenderSettings settings, Motion motion) const {
        settings.taa.enabled = false;
        Renderer renderer(device, scene);
        renderer.render(settings, size, poseAt(frames - 1, motion));
        return renderer.readOutput();
    }

    /// The last frame, supersampled.
    [[nodiscard]] Picture truth(Motion motion, const Zones& zones = Zones::uniform(size)) const {
        return supersampler.render(poseAt(frames - 1, motion), zones, referenceSamples);
    }
};

struct Region {
    glm::ivec2 corner{0};
    glm::ivec2 size{Stage::size};
};

inline double psnr(const Picture& picture, const Picture& truth) {
    Score score;
    score.add(picture, truth);
    return score.psnr();
}

inline double psnr(const Picture& picture, const Picture& truth, const Region& region) {
    return psnr(crop(picture, region.corner, region.size), crop(truth, region.corner, region.size));
}

}  // namespace demo::test
