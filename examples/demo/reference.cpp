#include "reference.hpp"

#include <numbers>

#include "gpu/commands.hpp"

namespace demo {

Reference::Reference(const gpu::Device& device, const Scene& scene)
    : device_(&device), rasterizer_(device, scene, {.mips = Mips::none, .anisotropy = Anisotropy::off}) {}

Picture Reference::render(const Pose& pose, const Zones& zones, int samples) const {
    Targets targets = rasterizer_.makeTargets(zones.physicalSize());
    DrawInfo info{.pose = pose, .jitteredProjection = Camera::projection(zones.screenSize()), .zones = zones};
    Picture mean(zones.physicalSize());
    for (int sample = 0; sample < samples; ++sample) {
        // A golden-ratio lattice, which is most even when the count is a Fibonacci number.
        const double index = sample + 0.5;
        info.sampleOffset = glm::dvec2(index / samples, std::fmod(index * std::numbers::phi, 1.0)) - 0.5;
        gpu::run(*device_, [&](VkCommandBuffer commands) { rasterizer_.draw(commands, targets, info); });
        const Picture picture = readPicture(*device_, targets.color, mean.size);
        for (size_t i = 0; i < mean.pixels.size(); ++i) {
            mean.pixels[i] += picture.pixels[i] / static_cast<float>(samples);
        }
    }
    return mean;
}

}  // namespace demo
