// One view of a small engine: it renders a scene, resolves it through the public API, and reads the output back.
#pragma once

#include <vulkan/vulkan_core.h>

#include <memory>
#include <taakit/view.hpp>

#include "scene.hpp"

namespace taakit::vulkan {
struct Image;
}

namespace harness {

struct Textures;

/// Every texel outside the view's rectangle, in inputs and output.
inline const Color magenta(1, 0, 1, 1);

struct Setup {
    taakit::Settings settings{};
    Size size{64, 64};  ///< Under a rate map, the largest physical size.
    Size outputSize{};
    taakit::RateMap rateMap{};
    bool velocity = true;
    bool reactive = false;
    bool outputDepth = false;

    Size margin{};     ///< By which the textures are larger than the view.
    Offset origin{};   ///< Of the view in the colour texture.
    Offset stagger{};  ///< Added to it once more for each of depth, velocity, reactive and output.
    std::uint32_t layers = 1;
    std::uint32_t layer = 0;
    VkFormat colorFormat = VK_FORMAT_R16G16B16A16_SFLOAT;
    VkFormat depthFormat = VK_FORMAT_D32_SFLOAT;
    VkImageLayout depthLayout = VK_IMAGE_LAYOUT_SHADER_READ_ONLY_OPTIMAL;
    VkFormat velocityFormat = VK_FORMAT_R16G16_SFLOAT;
    VkFormat outputFormat = VK_FORMAT_R16G16B16A16_SFLOAT;
};

/// Each frame throws unless it is recorded without a warning, validation is silent and the output is finite.
class Rig {
public:
    /// With `neighbour`, the two views draw into the same textures.
    explicit Rig(const Setup& setup, const Rig* neighbour = nullptr);

    /// Draws `frames` frames, and returns the last one's output.
    Picture draw(const Scene& scene, int frames = 1);
    Picture settle(const Scene& scene) { return draw(scene, 64); }
    /// Draws one frame with a debug view. Motion is returned in pixels.
    Picture inspect(taakit::DebugView debugView, const Scene& scene);

    /// The halves of `draw`, between which a test may tamper with `rendered`.
    void begin(const Scene& scene);
    Picture resolve();

    /// The last frame, supersampled.
    [[nodiscard]] Picture truth(const Scene& scene) const { return truthOf(scene, frame, time - 1); }
    /// The last frame's layer of the output textures, margins included.
    [[nodiscard]] Picture wholeOutput() const;
    [[nodiscard]] Picture outputDepth() const;

    taakit::View view;
    taakit::FrameInput input;  ///< Of the next frame. Its `cut` is cleared by each one.
    float time = 0;            ///< Of the next frame.
    taakit::Frame frame;       ///< The last one begun,
    Rendered rendered;         ///< and its images.
    /// May replace images before they are recorded.
    std::function<void(taakit::FrameImages<taakit::vulkan::Image>&)> substitute;

private:
    [[nodiscard]] Offset originOf(std::uint32_t image) const;

    Setup setup_;
    std::shared_ptr<Textures> textures_;
};

/// Overwrites the history of every live view, and sets what later ones will hold when they are made.
void overwriteHistories(std::uint32_t bits);
void fillNewHistoriesWith(std::uint32_t bits);

}  // namespace harness
