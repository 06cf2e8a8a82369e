#include <d3d12.h>
// That one comes first.
#include <vkd3d_utils.h>

#include <filesystem>
#include <fstream>
#include <thread>

#include "watch.hpp"

namespace {

using api::detail::createBuffer, api::detail::depthFormatsOf, api::detail::descriptionOf, api::detail::Heap,
    api::detail::make, api::detail::transition;

// Otherwise lavapipe filters 8-bit textures to a result of 8 bits, which no GPU does.
const int filteringInFloats = setenv("GALLIVM_PERF", "no_aos_sampling", 1);

const D3D12_RESOURCE_STATES resting =
    D3D12_RESOURCE_STATE_PIXEL_SHADER_RESOURCE | D3D12_RESOURCE_STATE_NON_PIXEL_SHADER_RESOURCE;

/// The tests' own resources are neither counted nor refused.
struct OwnCode {
    OwnCode() { watch::inTestsOwnCode = true; }
    ~OwnCode() { watch::inTestsOwnCode = false; }
};

api::Compiled compile(const api::Shader& shader) {
    static std::mutex mutex;
    const std::lock_guard lock(mutex);
    const char* command = std::getenv("TAAKIT_TEST_HLSL");
    const char* cache = std::getenv("TAAKIT_TEST_CACHE");
    if (!command || !cache) throw std::runtime_error("run this through tests/systems/unstable.sh");
    const std::string name =
        std::string(cache) + "/" + std::to_string(std::hash<std::string>{}(std::string(command) + shader.source));
    if (!std::filesystem::exists(name)) {
        std::ofstream(name + ".hlsl") << shader.source;
        const std::string line =
            std::string(command) + " '" + name + ".hlsl' " + shader.entryPoint + " " + shader.stage + " '" + name + "'";
        if (std::system(line.c_str()) != 0) return {.log = "it failed: " + line};
    }
    std::ifstream file(name, std::ios::binary);
    return {{std::istreambuf_iterator<char>(file), {}}};
}

ID3D12Device* device() {
    static ID3D12Device* made = [] {
        void* created = nullptr;
        if (D3D12CreateDevice(nullptr, D3D_FEATURE_LEVEL_11_0, __uuidof(ID3D12Device), &created) < 0)
            throw std::runtime_error("vkd3d could not create a device");
        watch::watchDevice(static_cast<ID3D12Device*>(created));
        return static_cast<ID3D12Device*>(created);
    }();
    return made;
}

ID3D12CommandQueue* queueOf(D3D12_COMMAND_LIST_TYPE type) {
    static std::map<int, ID3D12CommandQueue*> queues;
    const D3D12_COMMAND_QUEUE_DESC description{type};
    if (!queues[type])
        queues[type] = make<ID3D12CommandQueue>(device(), &ID3D12Device::CreateCommandQueue, &description).release();
    return queues[type];
}

ID3D12RootSignature* samplesSignature() {
    static ID3D12RootSignature* made = [] {
        const D3D12_DESCRIPTOR_RANGE source{D3D12_DESCRIPTOR_RANGE_TYPE_SRV, 1};
        D3D12_ROOT_PARAMETER table{};
        table.DescriptorTable = {1, &source};
        const D3D12_ROOT_SIGNATURE_DESC description{1, &table};
        ID3DBlob* blob = nullptr;
        D3D12SerializeRootSignature(&description, D3D_ROOT_SIGNATURE_VERSION_1, &blob, nullptr);
        return make<ID3D12RootSignature>(device(), &ID3D12Device::CreateRootSignature, 0U, blob->GetBufferPointer(),
                                         blob->GetBufferSize())
            .release();
    }();
    return made;
}

ID3D12PipelineState* samplesPipeline(DXGI_FORMAT depthFormat, UINT samples) {
    static std::map<std::pair<int, UINT>, ID3D12PipelineState*> pipelines;
    ID3D12PipelineState*& pipeline = pipelines[{depthFormat, samples}];
    if (pipeline) return pipeline;
    const auto vertex = compile({hlslVertex(), "vertexMain", "vs"}).bytecode;
    const auto code = compile({R"(
        Texture2D<float4> source : register(t0);
        float4 main(float4 position : SV_Position, out float depth : SV_Depth) : SV_Target0 {
            depth = source[position.xy].z;
            return source[position.xy];
        })",
                               "main", "ps"})
                          .bytecode;
    D3D12_GRAPHICS_PIPELINE_STATE_DESC description{
        samplesSignature(), {vertex.data(), vertex.size()}, {code.data(), code.size()}};
    description.BlendState.RenderTarget[0].RenderTargetWriteMask = D3D12_COLOR_WRITE_ENABLE_ALL;
    description.SampleMask = 1U << (samples - 1);
    description.RasterizerState = {D3D12_FILL_MODE_SOLID, D3D12_CULL_MODE_NONE};
    description.DepthStencilState = {1, D3D12_DEPTH_WRITE_MASK_ALL, D3D12_COMPARISON_FUNC_ALWAYS};
    description.PrimitiveTopologyType = D3D12_PRIMITIVE_TOPOLOGY_TYPE_TRIANGLE;
    description.NumRenderTargets = 1;
    description.RTVFormats[0] = halfVelocity;
    description.DSVFormat = depthFormat;
    description.SampleDesc.Count = samples;
    pipeline = make<ID3D12PipelineState>(device(), &ID3D12Device::CreateGraphicsPipelineState, &description).release();
    if (!pipeline) throw std::runtime_error("the pipeline that fills the samples was refused");
    watch::watchPipelines(pipeline);
    return pipeline;
}

/// Between the texture and `bytes`, in tight rows.
void copy(const Texture& texture, std::vector<char>& bytes, bool upload) {
    const OwnCode own;
    const UINT row = texture.size.width * texelBytes(texture.format);
    const UINT padded = (row + 255) / 256 * 256;
    const auto buffer = createBuffer(device(), upload ? D3D12_HEAP_TYPE_UPLOAD : D3D12_HEAP_TYPE_READBACK,
                                     std::uint64_t{padded} * texture.size.height, "");
    const auto transfer = [&] {
        void* mapped = nullptr;
        buffer->Map(0, nullptr, &mapped);
        for (std::size_t y = 0; y < texture.size.height; ++y) {
            char* there = static_cast<char*>(mapped) + y * padded;
            std::memcpy(upload ? there : &bytes[y * row], upload ? &bytes[y * row] : there, row);
        }
        buffer->Unmap(0, nullptr);
    };
    if (upload) transfer();
    const D3D12_TEXTURE_COPY_LOCATION image{texture.resource.get(), D3D12_TEXTURE_COPY_TYPE_SUBRESOURCE_INDEX};
    D3D12_TEXTURE_COPY_LOCATION rows{buffer.get(), D3D12_TEXTURE_COPY_TYPE_PLACED_FOOTPRINT};
    rows.PlacedFootprint = {
        0, {depthFormatsOf(texture.format).typeless, texture.size.width, texture.size.height, 1, padded}};
    const D3D12_RESOURCE_STATES state = upload ? D3D12_RESOURCE_STATE_COPY_DEST : D3D12_RESOURCE_STATE_COPY_SOURCE;
    const Commands commands;
    transition(commands.handle, image.pResource, resting, state);
    commands.handle->CopyTextureRegion(upload ? &image : &rows, 0, 0, 0, upload ? &rows : &image, nullptr);
    transition(commands.handle, image.pResource, state, resting);
    commands.submit();
    if (!upload) transfer();
}

}  // namespace

api::DeviceInfo deviceInfo() {
    samplesPipeline(floatDepth, 1);  // From which the resolver's pipelines are watched.
    return {device(), D3D12SerializeRootSignature, compile};
}

Commands::Commands(D3D12_COMMAND_LIST_TYPE type)
    : allocator(make<ID3D12CommandAllocator>(device(), &ID3D12Device::CreateCommandAllocator, type)),
      handle(make<ID3D12GraphicsCommandList>(device(), &ID3D12Device::CreateCommandList, 0U, type, allocator.get(),
                                             nullptr)
                 .release()) {
    watch::watchLists(handle);
}

Commands::~Commands() {
    watch::transitions.erase(handle);
    handle->Release();
}

void Commands::barrier() const {
    const D3D12_RESOURCE_BARRIER all{D3D12_RESOURCE_BARRIER_TYPE_UAV};
    handle->ResourceBarrier(1, &all);
}

void Commands::submit() const {
    REQUIRE(handle->Close() >= 0);
    watch::execute(handle);
    ID3D12CommandList* list = handle;
    const auto fence = make<ID3D12Fence>(device(), &ID3D12Device::CreateFence, 0U, D3D12_FENCE_FLAG_NONE);
    queueOf(handle->GetType())->ExecuteCommandLists(1, &list);
    queueOf(handle->GetType())->Signal(fence.get(), 1);
    fence->SetEventOnCompletion(1, nullptr);  // Without an event, it waits.
}

Status Resolver::record(ID3D12GraphicsCommandList* commands, const Frame& frame, const api::Images& images) {
    const bool compute = frame.settings.stage == Stage::compute;
    const auto move = [&](const api::Image& image, D3D12_RESOURCE_FLAGS flag, D3D12_RESOURCE_STATES state, bool in) {
        if (commands && image.resource && (descriptionOf(image.resource).Flags & flag) != 0)
            transition(commands, image.resource, in ? resting : state, in ? state : resting);
    };
    const auto moveBoth = [&](bool in) {
        move(images.output,
             compute ? D3D12_RESOURCE_FLAG_ALLOW_UNORDERED_ACCESS : D3D12_RESOURCE_FLAG_ALLOW_RENDER_TARGET,
             compute ? D3D12_RESOURCE_STATE_UNORDERED_ACCESS : D3D12_RESOURCE_STATE_RENDER_TARGET, in);
        move(images.outputDepth, D3D12_RESOURCE_FLAG_ALLOW_DEPTH_STENCIL, D3D12_RESOURCE_STATE_DEPTH_WRITE, in);
    };
    moveBoth(true);
    const Status status = api::Resolver::record(commands, frame, images);
    moveBoth(false);
    return status;
}

Texture::Texture(taakit::Size extent, DXGI_FORMAT texels, std::uint32_t samples,
                 const std::function<void(D3D12_RESOURCE_DESC&)>& change)
    : size(extent), format(texels) {
    const OwnCode own;
    D3D12_RESOURCE_DESC description{D3D12_RESOURCE_DIMENSION_TEXTURE2D, 0,           size.width, size.height, 1, 1,
                                    depthFormatsOf(format).typeless,    {samples, 0}};
    description.Flags = description.Format == format ? D3D12_RESOURCE_FLAG_ALLOW_RENDER_TARGET
                                                     : D3D12_RESOURCE_FLAG_ALLOW_DEPTH_STENCIL;
    if (format == halfColor || format == integerColor)
        description.Flags = description.Flags | D3D12_RESOURCE_FLAG_ALLOW_UNORDERED_ACCESS;
    change(description);
    const D3D12_HEAP_PROPERTIES heap{D3D12_HEAP_TYPE_DEFAULT};
    resource = make<ID3D12Resource>(device(), &ID3D12Device::CreateCommittedResource, &heap, D3D12_HEAP_FLAG_NONE,
                                    &description, resting, nullptr);
    REQUIRE(resource);
}

void Texture::write(const std::vector<char>& bytes) const {
    std::vector<char> given = bytes;
    copy(*this, given, true);
}

std::vector<char> Texture::read() const {
    std::vector<char> bytes(std::size_t{size.width} * size.height * texelBytes(format));
    copy(*this, bytes, false);
    return bytes;
}

void drawSamples(const Texture& velocity, const Texture& depth, const Texture& source, float clearDepth) {
    const UINT samples = descriptionOf(depth.resource.get()).SampleDesc.Count;
    Heap sources, colors, depths;
    sources.create(device(), D3D12_DESCRIPTOR_HEAP_TYPE_CBV_SRV_UAV, 1);
    colors.create(device(), D3D12_DESCRIPTOR_HEAP_TYPE_RTV, 1);
    depths.create(device(), D3D12_DESCRIPTOR_HEAP_TYPE_DSV, 1);
    const D3D12_CPU_DESCRIPTOR_HANDLE color = colors.cpu(0);
    const D3D12_CPU_DESCRIPTOR_HANDLE attached = depths.cpu(0);
    const D3D12_DEPTH_STENCIL_VIEW_DESC view{
        depth.format, samples > 1 ? D3D12_DSV_DIMENSION_TEXTURE2DMS : D3D12_DSV_DIMENSION_TEXTURE2D};
    device()->CreateShaderResourceView(source.resource.get(), nullptr, sources.cpu(0));
    device()->CreateRenderTargetView(velocity.resource.get(), nullptr, color);
    device()->CreateDepthStencilView(depth.resource.get(), &view, attached);

    const Commands commands;
    ID3D12GraphicsCommandList* list = commands.handle;
    ID3D12DescriptorHeap* heap = sources.heap.get();
    const D3D12_VIEWPORT viewport{0, 0, static_cast<float>(source.size.width), static_cast<float>(source.size.height),
                                  0, 1};
    const D3D12_RECT scissor{0, 0, static_cast<LONG>(source.size.width), static_cast<LONG>(source.size.height)};
    const float fast[]{9, 9, 9, 9};
    transition(list, velocity.resource.get(), resting, D3D12_RESOURCE_STATE_RENDER_TARGET);
    transition(list, depth.resource.get(), resting, D3D12_RESOURCE_STATE_DEPTH_WRITE);
    list->ClearRenderTargetView(color, fast, 0, nullptr);
    list->ClearDepthStencilView(attached, D3D12_CLEAR_FLAG_DEPTH, clearDepth, 0, 0, nullptr);
    list->SetDescriptorHeaps(1, &heap);
    list->SetPipelineState(samplesPipeline(depth.format, samples));
    list->SetGraphicsRootSignature(samplesSignature());
    list->SetGraphicsRootDescriptorTable(0, sources.gpu(0));
    list->OMSetRenderTargets(1, &color, 0, &attached);
    list->RSSetViewports(1, &viewport);
    list->RSSetScissorRects(1, &scissor);
    list->IASetPrimitiveTopology(D3D_PRIMITIVE_TOPOLOGY_TRIANGLELIST);
    list->DrawInstanced(3, 1, 0, 0);
    transition(list, velocity.resource.get(), D3D12_RESOURCE_STATE_RENDER_TARGET, resting);
    transition(list, depth.resource.get(), D3D12_RESOURCE_STATE_DEPTH_WRITE, resting);
    commands.submit();
}
