#pragma once

#include "gpu/compute.hpp"
#include "window.hpp"

namespace demo {

/// Dear ImGui's context, mouse input and drawing. Its own back ends are not used because distributions ship their
/// sources as documentation, which slim systems leave out, and their interfaces differ from version to version.
class Gui {
public:
    explicit Gui(const Window& window);
    Gui(const Gui&) = delete;
    Gui& operator=(const Gui&) = delete;
    ~Gui();

    /// The GPU must have finished the previous frame.
    void beginFrame();
    /// An ImTextureID for this frame. The image must be ready to sample when the frame is drawn.
    [[nodiscard]] uintptr_t texture(const gpu::Image& image, VkFilter filter, bool toneMap);
    void endFrame();
    /// Call inside the window's pass.
    void record(VkCommandBuffer commands, glm::uvec2 framebufferSize) const;

private:
    struct Texture {
        gpu::DescriptorSet set;
        bool toneMap;
    };

    const Window* window_;
    gpu::Layout layout_;
    gpu::Owned<VkPipeline> pipeline_;
    gpu::Owned<VkSampler> linear_;
    gpu::Owned<VkSampler> nearest_;
    gpu::Image font_;
    std::vector<Texture> textures_;
    gpu::Buffer vertices_;
    gpu::Buffer indices_;
    double lastTime_ = 0;
};

}  // namespace demo
