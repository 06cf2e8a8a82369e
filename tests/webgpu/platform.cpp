#include "platform.hpp"

#include <thread>

namespace {

using api::detail::Owned;
using api::detail::text;

// Otherwise lavapipe filters 8-bit textures to a result of 8 bits, which no GPU does.
const int filteringInFloats = setenv("GALLIVM_PERF", "no_aos_sampling", 1);

std::string toString(WGPUStringView view) {
    return !view.data ? "" : view.length == WGPU_STRLEN ? std::string(view.data) : std::string(view.data, view.length);
}

WGPUInstance instance() {
    static WGPUInstance made = wgpuCreateInstance(nullptr);
    return made;
}

/// Calls `start` with a callback, waits for that, and returns its second argument if that is a handle.
template <class Info>
void* await(const auto& start) {
    struct Answer {
        std::atomic<bool> given = false;
        void* handle = nullptr;
    } answer;
    Info info{};
    info.mode = WGPUCallbackMode_AllowProcessEvents;
    info.userdata1 = &answer;
    info.callback = [](auto /*status*/, auto second, auto... rest) {
        const std::tuple arguments(second, rest...);
        auto* into = static_cast<Answer*>(std::get<sizeof...(rest) - 1>(arguments));
        if constexpr (std::is_pointer_v<decltype(second)>) into->handle = second;
        into->given = true;
    };
    start(info);
    for (; !answer.given; std::this_thread::yield()) wgpuInstanceProcessEvents(instance());
    return answer.handle;
}

WGPUDevice createDevice() {
    WGPURequestAdapterOptions options{};
    options.backendType = WGPUBackendType_Vulkan;
    auto* adapter = static_cast<WGPUAdapter>(await<WGPURequestAdapterCallbackInfo>(
        [&](const auto& then) { wgpuInstanceRequestAdapter(instance(), &options, then); }));
    if (!adapter) throw std::runtime_error("WebGPU has no Vulkan adapter");
    WGPUDeviceDescriptor descriptor{};
    descriptor.uncapturedErrorCallbackInfo.callback = [](const WGPUDevice*, WGPUErrorType, WGPUStringView message,
                                                         void*, void*) { Guest::complain(toString(message)); };
    // Dawn's ImplicitDeviceSynchronization, which makes it thread-safe as wgpu-native is.
    const auto synchronized = static_cast<WGPUFeatureName>(0x00050004);
    descriptor.requiredFeatures = &synchronized;
    descriptor.requiredFeatureCount = std::getenv("TAAKIT_TEST_DAWN") ? 1 : 0;
    return static_cast<WGPUDevice>(await<WGPURequestDeviceCallbackInfo>(
        [&](const auto& then) { wgpuAdapterRequestDevice(adapter, &descriptor, then); }));
}

WGPUQueue queue() {
    static WGPUQueue got = wgpuDeviceGetQueue(device());
    return got;
}

Owned<WGPURenderPipeline> samplesPipeline(WGPUTextureFormat depthFormat, std::uint32_t samples) {
    const auto vertex = api::detail::createModule(device(), {}, wgslVertex());
    const auto code = api::detail::createModule(device(), {}, R"(
        @group(0) @binding(0) var source: texture_2d<f32>;
        struct Sample { @location(0) velocity: vec4f, @builtin(frag_depth) depth: f32 }
        @fragment fn main(@builtin(position) position: vec4f) -> Sample {
            let texel = textureLoad(source, vec2i(position.xy), 0);
            return Sample(texel, texel.z);
        })");
    const WGPUColorTargetState target{nullptr, halfVelocity, nullptr, WGPUColorWriteMask_All};
    const WGPUFragmentState fragment{nullptr, code.get(), text("main"), 0, nullptr, 1, &target};
    WGPUDepthStencilState depth{nullptr, depthFormat, WGPUOptionalBool_True, WGPUCompareFunction_Always};
    WGPURenderPipelineDescriptor descriptor{};
    descriptor.vertex = {nullptr, vertex.get(), text("vertexMain")};
    descriptor.multisample = {nullptr, samples, 1U << (samples - 1), false};
    descriptor.depthStencil = &depth;
    descriptor.fragment = &fragment;
    return Owned<WGPURenderPipeline>(wgpuDeviceCreateRenderPipeline(device(), &descriptor));
}

/// The tests' own objects have no label.
template <class Object, class Descriptor>
Object allocate(Object (*create)(WGPUDevice, const Descriptor*), WGPUDevice on, const Descriptor* descriptor) {
    if (!descriptor->label.data) return create(on, descriptor);
    if (!Guest::mayAllocate()) return nullptr;
    Object made = create(on, descriptor);
    Guest::allocated(reinterpret_cast<std::uint64_t>(made));
    return made;
}

const auto* noted(const char* kind, const auto* descriptor) {
    if (descriptor->label.data) Guest::named(kind, toString(descriptor->label));
    if (descriptor->label.data && kind == std::string("pipeline")) ++Guest::compileCount;
    return descriptor;
}

}  // namespace

// The linker sends every call of these functions here. CMakeLists.txt lists them.
// NOLINTBEGIN
#define WRAP(Return, name)                   \
    extern "C" decltype(name) __real_##name; \
    extern "C" Return __wrap_##name
WRAP(WGPUTexture, wgpuDeviceCreateTexture)(WGPUDevice on, const WGPUTextureDescriptor* descriptor) {
    return allocate(__real_wgpuDeviceCreateTexture, on, noted("image", descriptor));
}
WRAP(WGPUBuffer, wgpuDeviceCreateBuffer)(WGPUDevice on, const WGPUBufferDescriptor* descriptor) {
    return allocate(__real_wgpuDeviceCreateBuffer, on, descriptor);
}
WRAP(void, wgpuTextureRelease)(WGPUTexture texture) {
    Guest::freed(reinterpret_cast<std::uint64_t>(texture));
    __real_wgpuTextureRelease(texture);
}
WRAP(void, wgpuBufferRelease)(WGPUBuffer buffer) {
    Guest::freed(reinterpret_cast<std::uint64_t>(buffer));
    __real_wgpuBufferRelease(buffer);
}
WRAP(WGPUComputePipeline, wgpuDeviceCreateComputePipeline)
(WGPUDevice on, const WGPUComputePipelineDescriptor* descriptor) {
    return __real_wgpuDeviceCreateComputePipeline(on, noted("pipeline", descriptor));
}
WRAP(WGPURenderPipeline, wgpuDeviceCreateRenderPipeline)
(WGPUDevice on, const WGPURenderPipelineDescriptor* descriptor) {
    return __real_wgpuDeviceCreateRenderPipeline(on, noted("pipeline", descriptor));
}
WRAP(WGPUComputePassEncoder, wgpuCommandEncoderBeginComputePass)
(WGPUCommandEncoder commands, const WGPUComputePassDescriptor* descriptor) {
    return __real_wgpuCommandEncoderBeginComputePass(commands, noted("pass", descriptor));
}
WRAP(WGPURenderPassEncoder, wgpuCommandEncoderBeginRenderPass)
(WGPUCommandEncoder commands, const WGPURenderPassDescriptor* descriptor) {
    return __real_wgpuCommandEncoderBeginRenderPass(commands, noted("pass", descriptor));
}
// NOLINTEND

WGPUDevice device() {
    static WGPUDevice made = createDevice();
    return made;
}

void waitForQueue() {
    await<WGPUQueueWorkDoneCallbackInfo>([](const auto& then) { wgpuQueueOnSubmittedWorkDone(queue(), then); });
    wgpuInstanceProcessEvents(instance());
}

void Commands::submit() const {
    WGPUCommandBuffer buffer = wgpuCommandEncoderFinish(handle, nullptr);
    for (const std::string& complaint : Guest::takeComplaints()) FAIL(complaint);  // wgpu-native would abort.
    wgpuQueueSubmit(queue(), 1, &buffer);
    wgpuCommandBufferRelease(buffer);
}

Texture::Texture(taakit::Size extent, WGPUTextureFormat texels, std::uint32_t samples, std::uint32_t layers,
                 WGPUTextureUsage usage)
    : size(extent), format(texels) {
    WGPUTextureDescriptor descriptor{};
    descriptor.usage = WGPUTextureUsage_TextureBinding | WGPUTextureUsage_RenderAttachment;
    if (samples == 1) descriptor.usage |= WGPUTextureUsage_CopySrc | WGPUTextureUsage_CopyDst;
    if (format == halfColor || format == byteColor || format == integerColor)
        descriptor.usage |= WGPUTextureUsage_StorageBinding;
    if (usage != 0) descriptor.usage = usage;
    descriptor.dimension = WGPUTextureDimension_2D;
    descriptor.size = {size.width, size.height, layers};
    descriptor.format = format;
    descriptor.mipLevelCount = 1;
    descriptor.sampleCount = samples;
    descriptor.viewFormatCount = format == byteColor ? 1 : 0;
    descriptor.viewFormats = &srgbColor;
    texture = wgpuDeviceCreateTexture(device(), &descriptor);
}

void Texture::write(const std::vector<char>& bytes, std::uint32_t layer) const {
    const WGPUTexelCopyTextureInfo to{texture, 0, {0, 0, layer}, WGPUTextureAspect_All};
    const WGPUTexelCopyBufferLayout layout{0, size.width * texelBytes(format), size.height};
    const WGPUExtent3D extent{size.width, size.height, 1};
    wgpuQueueWriteTexture(queue(), &to, bytes.data(), bytes.size(), &layout, &extent);
}

std::vector<char> Texture::read(std::uint32_t layer) const {
    const std::uint32_t row = size.width * texelBytes(format);
    const std::uint32_t padded = (row + 255) / 256 * 256;
    const std::size_t whole = std::size_t{padded} * size.height;
    const WGPUBufferDescriptor descriptor{nullptr, {}, WGPUBufferUsage_MapRead | WGPUBufferUsage_CopyDst, whole};
    const Owned<WGPUBuffer> buffer(wgpuDeviceCreateBuffer(device(), &descriptor));
    const WGPUTexelCopyTextureInfo from{texture, 0, {0, 0, layer}, WGPUTextureAspect_All};
    const WGPUTexelCopyBufferInfo to{{0, padded, size.height}, buffer.get()};
    const WGPUExtent3D extent{size.width, size.height, 1};
    const Commands commands;
    wgpuCommandEncoderCopyTextureToBuffer(commands.handle, &from, &to, &extent);
    commands.submit();
    await<WGPUBufferMapCallbackInfo>(
        [&](const auto& then) { wgpuBufferMapAsync(buffer.get(), WGPUMapMode_Read, 0, whole, then); });
    const auto* mapped = static_cast<const char*>(wgpuBufferGetConstMappedRange(buffer.get(), 0, whole));
    std::vector<char> bytes;
    for (std::size_t y = 0; y < size.height; ++y)
        bytes.insert(bytes.end(), mapped + y * padded, mapped + y * padded + row);
    return bytes;
}

void drawSamples(const Texture& velocity, const Texture& depth, const Texture& source, float clearDepth) {
    static auto& pipelines = *new std::map<std::pair<int, std::uint32_t>, Owned<WGPURenderPipeline>>;
    const std::uint32_t samples = wgpuTextureGetSampleCount(depth.texture);
    auto& pipeline = pipelines[{depth.format, samples}];
    if (!pipeline) pipeline = samplesPipeline(depth.format, samples);
    const auto viewOf = [](const Texture& image) {
        return Owned<WGPUTextureView>(wgpuTextureCreateView(image.texture, nullptr));
    };
    const std::array views{viewOf(velocity), viewOf(depth), viewOf(source)};
    const Owned<WGPUBindGroupLayout> layout(wgpuRenderPipelineGetBindGroupLayout(pipeline.get(), 0));
    const WGPUBindGroupEntry entry{.textureView = views[2].get()};
    const WGPUBindGroupDescriptor bindings{nullptr, {}, layout.get(), 1, &entry};
    const Owned<WGPUBindGroup> group(wgpuDeviceCreateBindGroup(device(), &bindings));

    const WGPURenderPassColorAttachment color{nullptr,     views[0].get(),   WGPU_DEPTH_SLICE_UNDEFINED,
                                              nullptr,     WGPULoadOp_Clear, WGPUStoreOp_Store,
                                              {9, 9, 9, 9}};
    WGPURenderPassDepthStencilAttachment attached{nullptr, views[1].get(), WGPULoadOp_Clear, WGPUStoreOp_Store,
                                                  clearDepth};
    if (depth.format == stencilDepth) {
        attached.stencilLoadOp = WGPULoadOp_Clear;
        attached.stencilStoreOp = WGPUStoreOp_Store;
    }
    const WGPURenderPassDescriptor descriptor{nullptr, {}, 1, &color, &attached};
    const Commands commands;
    Owned<WGPURenderPassEncoder> pass(wgpuCommandEncoderBeginRenderPass(commands.handle, &descriptor));
    wgpuRenderPassEncoderSetPipeline(pass.get(), pipeline.get());
    wgpuRenderPassEncoderSetBindGroup(pass.get(), 0, group.get(), 0, nullptr);
    wgpuRenderPassEncoderDraw(pass.get(), 3, 1, 0, 0);
    wgpuRenderPassEncoderEnd(pass.get());
    pass.reset();
    commands.submit();
}
