// The WebGPU back end's pipelines, each with a layout of its own.
#pragma once

#include "../../detail/backend.hpp"
#include "../../wgsl.hpp"
#include "objects.hpp"

namespace taakit::webgpu::detail {

/// One of `compute` and `render` is set.
struct Pipeline {
    Owned<WGPUBindGroupLayout> bindings;
    Owned<WGPUComputePipeline> compute;
    Owned<WGPURenderPipeline> render;
};

/// The buffers and samplers come first in every bind group.
inline constexpr std::uint32_t maxBindings = bindings::spirvFirstImage + slotCount;

/// Whether the slot is in the bind group, not an attachment.
inline bool isBound(const PipelineKey& key, Slot slot) {
    return usesSlot(key, slot) && (key.entryPoint == EntryPoint::compute || !isWritten(slot));
}

inline void describeSlot(const PipelineKey& key, Slot slot, WGPUBindGroupLayoutEntry& entry) {
    if (isWritten(slot)) {
        entry.storageTexture = {nullptr, WGPUStorageTextureAccess_WriteOnly,
                                toTextureFormat(taakit::detail::storageFormat(key.program, slot)),
                                WGPUTextureViewDimension_2D};
        return;
    }
    const bool filtered = taakit::detail::filtersSlot(key.program, slot);
    const bool multisampled = readsSamples(key.program) && (slot == Slot::depth || slot == Slot::velocity);
    entry.texture = {nullptr, filtered ? WGPUTextureSampleType_Float : WGPUTextureSampleType_UnfilterableFloat,
                     WGPUTextureViewDimension_2D, multisampled};
}

inline Owned<WGPUBindGroupLayout> createBindings(WGPUDevice device, const PipelineKey& key) {
    WGPUBindGroupLayoutEntry entries[maxBindings]{};
    std::size_t count = 0;
    const auto add = [&](std::uint32_t binding) -> WGPUBindGroupLayoutEntry& {
        entries[count].binding = binding;
        entries[count].visibility =
            key.entryPoint == EntryPoint::compute ? WGPUShaderStage_Compute : WGPUShaderStage_Fragment;
        return entries[count++];
    };
    add(bindings::spirvConstants).buffer.type = WGPUBufferBindingType_Uniform;
    add(bindings::spirvRateMap).buffer.type = WGPUBufferBindingType_ReadOnlyStorage;
    add(bindings::spirvPreviousRateMap).buffer.type = WGPUBufferBindingType_ReadOnlyStorage;
    add(bindings::spirvLinearSampler).sampler.type = WGPUSamplerBindingType_Filtering;
    add(bindings::spirvNearestSampler).sampler.type = WGPUSamplerBindingType_NonFiltering;
    for (std::uint32_t i = 0; i < slotCount; ++i)
        if (isBound(key, static_cast<Slot>(i)))
            describeSlot(key, static_cast<Slot>(i), add(bindings::spirvFirstImage + i));
    const WGPUBindGroupLayoutDescriptor descriptor{nullptr, text(labelOf(key)), count, entries};
    return Owned<WGPUBindGroupLayout>(wgpuDeviceCreateBindGroupLayout(device, &descriptor));
}

inline Owned<WGPUShaderModule> createModule(WGPUDevice device, const PipelineKey& key, const char* code) {
    WGPUShaderSourceWGSL source{{nullptr, WGPUSType_ShaderSourceWGSL}, text(code)};
    const WGPUShaderModuleDescriptor descriptor{&source.chain, text(labelOf(key))};
    return Owned<WGPUShaderModule>(wgpuDeviceCreateShaderModule(device, &descriptor));
}

inline Owned<WGPURenderPipeline> createRenderPipeline(WGPUDevice device, const PipelineKey& key,
                                                      WGPUPipelineLayout layout, const WGPUComputeState& shader) {
    WGPUColorTargetState targets[attachmentSlots.size() - 1]{};
    std::size_t count = 0;
    for (; count < std::size(targets) && usesSlot(key, attachmentSlots[count]); ++count) {
        targets[count].format = attachmentFormat(key, attachmentSlots[count], toTextureFormat);
        targets[count].writeMask = WGPUColorWriteMask_All;
    }
    const WGPUFragmentState fragment{nullptr, shader.module, shader.entryPoint, shader.constantCount, shader.constants,
                                     count,   targets};
    WGPUDepthStencilState depth{};
    depth.format = attachmentFormat(key, Slot::outputDepth, toTextureFormat);
    depth.depthWriteEnabled = WGPUOptionalBool_True;
    depth.depthCompare = WGPUCompareFunction_Always;
    depth.stencilFront = depth.stencilBack = {WGPUCompareFunction_Always, WGPUStencilOperation_Keep,
                                              WGPUStencilOperation_Keep, WGPUStencilOperation_Keep};
    const auto vertex = createModule(device, key, wgslVertex());
    WGPURenderPipelineDescriptor descriptor{};
    descriptor.label = text(labelOf(key));
    descriptor.layout = layout;
    descriptor.vertex.module = vertex.get();
    descriptor.vertex.entryPoint = text("vertexMain");
    descriptor.primitive.topology = WGPUPrimitiveTopology_TriangleList;
    descriptor.multisample = {nullptr, 1, ~0U, false};
    descriptor.depthStencil = usesSlot(key, Slot::outputDepth) ? &depth : nullptr;
    descriptor.fragment = &fragment;
    return Owned<WGPURenderPipeline>(wgpuDeviceCreateRenderPipeline(device, &descriptor));
}

inline Status compilePipeline(WGPUDevice device, const PipelineKey& key, Pipeline& made) {
    made.bindings = createBindings(device, key);
    WGPUBindGroupLayout group = made.bindings.get();
    WGPUPipelineLayoutDescriptor groups{};
    groups.bindGroupLayoutCount = 1;
    groups.bindGroupLayouts = &group;
    const Owned<WGPUPipelineLayout> layout(wgpuDeviceCreatePipelineLayout(device, &groups));
    const auto code = createModule(device, key, wgsl(key.program, key.entryPoint));
    const WGPUConstantEntry features{nullptr, text("0"), static_cast<double>(key.features)};
    const WGPUComputeState shader{nullptr, code.get(), text(functionOf(key.entryPoint)), 1, &features};
    if (key.entryPoint == EntryPoint::compute) {
        const WGPUComputePipelineDescriptor descriptor{nullptr, text(labelOf(key)), layout.get(), shader};
        made.compute.reset(wgpuDeviceCreateComputePipeline(device, &descriptor));
    } else {
        made.render = createRenderPipeline(device, key, layout.get(), shader);
    }
    return made.compute || made.render ? Status{} : outOfMemory;
}

}  // namespace taakit::webgpu::detail
