// References to WebGPU's objects, and the textures and buffers that the back end makes.
#pragma once

#include <memory>
#include <optional>
#include <type_traits>

#include "formats.hpp"

namespace taakit::webgpu::detail {

inline constexpr Status outOfMemory{Diagnostic::allocationFailed,
                                    "a WebGPU object could not be created: free memory, or lower the output size"};

struct Release {
    void operator()(WGPUBindGroup object) const { wgpuBindGroupRelease(object); }
    void operator()(WGPUBindGroupLayout object) const { wgpuBindGroupLayoutRelease(object); }
    void operator()(WGPUBuffer object) const { wgpuBufferRelease(object); }
    void operator()(WGPUComputePassEncoder object) const { wgpuComputePassEncoderRelease(object); }
    void operator()(WGPUComputePipeline object) const { wgpuComputePipelineRelease(object); }
    void operator()(WGPUDevice object) const { wgpuDeviceRelease(object); }
    void operator()(WGPUPipelineLayout object) const { wgpuPipelineLayoutRelease(object); }
    void operator()(WGPUQueue object) const { wgpuQueueRelease(object); }
    void operator()(WGPURenderPassEncoder object) const { wgpuRenderPassEncoderRelease(object); }
    void operator()(WGPURenderPipeline object) const { wgpuRenderPipelineRelease(object); }
    void operator()(WGPUSampler object) const { wgpuSamplerRelease(object); }
    void operator()(WGPUShaderModule object) const { wgpuShaderModuleRelease(object); }
    void operator()(WGPUTextureView object) const { wgpuTextureViewRelease(object); }
};

template <class Handle>
using Owned = std::unique_ptr<std::remove_pointer_t<Handle>, Release>;

inline WGPUStringView text(const char* utf8) { return {utf8, WGPU_STRLEN}; }

struct Texture {
    WGPUTexture texture = nullptr;
    std::uint32_t layer = 0;
    WGPUTextureFormat format = WGPUTextureFormat_Undefined;

    bool operator==(const Texture& other) const { return texture == other.texture && layer == other.layer; }
};

inline std::optional<Texture> createTexture(WGPUDevice device, const ImageDescription& wanted,
                                            WGPUTextureUsage usage = WGPUTextureUsage_TextureBinding) {
    WGPUTextureDescriptor descriptor{};
    descriptor.label = text(wanted.name);
    descriptor.usage = usage | (wanted.writtenBy == Stage::compute ? WGPUTextureUsage_StorageBinding
                                                                   : WGPUTextureUsage_RenderAttachment);
    descriptor.dimension = WGPUTextureDimension_2D;
    descriptor.size = {wanted.size.width, wanted.size.height, 1};
    descriptor.format = toTextureFormat(wanted.format);
    descriptor.mipLevelCount = descriptor.sampleCount = 1;
    WGPUTexture texture = wgpuDeviceCreateTexture(device, &descriptor);
    if (!texture) return std::nullopt;
    return Texture{texture, 0, descriptor.format};
}

/// Once its commands have been submitted. Releasing alone would leave the memory to a browser's garbage collector.
inline void destroyTexture(const Texture& owned) {
    if (!owned.texture) return;
    wgpuTextureDestroy(owned.texture);
    wgpuTextureRelease(owned.texture);
}

inline Owned<WGPUBuffer> createBuffer(WGPUDevice device, std::uint64_t bytes, WGPUBufferUsage usage, const char* name) {
    WGPUBufferDescriptor descriptor{};
    descriptor.label = text(name);
    descriptor.usage = usage | WGPUBufferUsage_CopyDst;
    descriptor.size = bytes;
    return Owned<WGPUBuffer>(wgpuDeviceCreateBuffer(device, &descriptor));
}

/// A shader reads the depth aspect alone, and an attachment has to have all.
inline Owned<WGPUTextureView> createView(const Texture& image, WGPUTextureUsage usage) {
    const bool depthAlone = usage == WGPUTextureUsage_TextureBinding && hasStencil(image.format);
    WGPUTextureViewDescriptor descriptor{};
    descriptor.format = depthAlone ? WGPUTextureFormat_Undefined : image.format;
    descriptor.dimension = WGPUTextureViewDimension_2D;
    descriptor.mipLevelCount = descriptor.arrayLayerCount = 1;
    descriptor.baseArrayLayer = image.layer;
    descriptor.aspect = depthAlone ? WGPUTextureAspect_DepthOnly : WGPUTextureAspect_All;
    descriptor.usage = usage;  // An sRGB view may not inherit a storage usage.
    return Owned<WGPUTextureView>(wgpuTextureCreateView(image.texture, &descriptor));
}

}  // namespace taakit::webgpu::detail
