// Records a frame's passes in the engine's Vulkan command buffer.
//
// The contract:
// - Vulkan 1.1, with no extension or optional feature. Nothing is linked; every entry point comes from the engine.
// - Call `record` outside any render pass. The fragment stage begins and ends its own, and needs a graphics queue.
// - On entry, inputs have SAMPLED usage, are in the layout that their `Image` names, and are visible to the stage's
//   shader reads. Views are 2D, of one level and one layer, and depth's has the depth aspect alone.
// - The compute stage writes `output` as an RGBA16F storage image in GENERAL. The fragment stage writes it as a colour
//   attachment in COLOR_ATTACHMENT_OPTIMAL, and `outputDepth` in DEPTH_STENCIL_ATTACHMENT_OPTIMAL.
// - The engine's images stay in those layouts, and it places the barriers before and after. The resolver
//   synchronises its own images, provided that a view's frames are submitted in the order recorded, to one queue.
// - The bound pipeline, descriptor set 0 and, in the fragment stage, the viewport and scissor are changed.
//   After an error, nothing has been recorded.
// - If the instance has VK_EXT_debug_utils enabled, passes get labels and objects get names.
#pragma once

#include "backends/vulkan/backend.hpp"
#include "resolver.hpp"

namespace taakit::vulkan {

/// resolver.hpp has its functions, and backends/vulkan/types.hpp has `DeviceInfo` and `Image`.
class Resolver : public BasicResolver<detail::Backend> {
public:
    using BasicResolver::BasicResolver;
};

}  // namespace taakit::vulkan
