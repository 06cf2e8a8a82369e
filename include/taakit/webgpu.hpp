// Encodes a frame's passes in the engine's WebGPU command encoder, through the standard webgpu.h.
//
// The contract:
// - The engine links an implementation with the stable header: Dawn, or wgpu-native 29 or later. The core feature level
//   with its default limits is enough, and no optional feature is needed.
// - Call `record` while no pass is open. Each of its passes begins and ends its own.
// - Inputs have TextureBinding usage. In the compute stage `output` is RGBA16Float with StorageBinding usage. In the
//   fragment stage it has RenderAttachment usage, as has `outputDepth`, which is of the same size.
// - Submit a view's frames in the order recorded. Call `finished` as soon as a frame has been submitted: there is no
//   need to wait for the GPU.
// - WebGPU reports a lack of memory and an invalid call later, to the device's error scopes and callback, so `record`
//   cannot return them.
// - `prepare` may run on another thread if the device is thread-safe.
#pragma once

#include "backends/webgpu/backend.hpp"
#include "resolver.hpp"

namespace taakit::webgpu {

/// resolver.hpp has its functions. A capture's frames arrive only while the engine lets the instance process events.
class Resolver : public BasicResolver<detail::Backend> {
public:
    /// Adds a reference to the device.
    explicit Resolver(WGPUDevice device) : BasicResolver(device) {}
};

}  // namespace taakit::webgpu
