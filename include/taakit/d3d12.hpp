// Records a frame's passes in the engine's Direct3D 12 command list.
//
// The contract:
// - Feature level 11_0, with no optional feature. Nothing is linked: the engine passes the two functions in
//   `DeviceInfo`, one of which compiles HLSL. That takes seconds, so call `prepare` on a loading thread.
// - Call `record` outside any render pass, on a direct list or, in the compute stage, a compute list.
// - On entry, inputs are in NON_PIXEL_SHADER_RESOURCE for the compute stage, and PIXEL_SHADER_RESOURCE for the other.
// - The compute stage writes `output` as R16G16B16A16_FLOAT in UNORDERED_ACCESS. The fragment stage writes it in
//   RENDER_TARGET, and `outputDepth`, which is of the same size, in DEPTH_WRITE.
// - The engine's resources stay in those states, and it places the barriers before and after. The resolver
//   synchronises its own, provided that a view's frames are executed in the order recorded, on one queue.
// - The descriptor heaps, the pipeline and the stage's root signature are changed. The fragment stage also changes the
//   render targets, viewport, scissor and topology. After an error, nothing has been recorded.
#pragma once

#include "backends/d3d12/backend.hpp"
#include "resolver.hpp"

namespace taakit::d3d12 {

/// resolver.hpp has its functions, and backends/d3d12/types.hpp has `DeviceInfo` and `Image`.
class Resolver : public BasicResolver<detail::Backend> {
public:
    using BasicResolver::BasicResolver;

    /// What the compiler said of the last shader that it refused, or "". Any thread may ask. It lives as long as the
    /// resolver.
    [[nodiscard]] const char* compilerLog() const { return backend().compilerLog(); }
};

}  // namespace taakit::d3d12
