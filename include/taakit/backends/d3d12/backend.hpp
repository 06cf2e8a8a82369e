// The Direct3D 12 back end: it checks the engine's textures, and records passes with their descriptors and barriers.
#pragma once

#include "download.hpp"
#include "flight.hpp"
#include "pipelines.hpp"

namespace taakit::d3d12::detail {

/// detail/backend.hpp describes its functions.
class Backend {
public:
    using DeviceInfo = d3d12::DeviceInfo;
    using Commands = ID3D12GraphicsCommandList*;
    using Image = d3d12::Image;
    using PixelFormat = DXGI_FORMAT;
    using Texture = detail::Texture;
    using Pipeline = detail::Pipeline;
    struct Table {};  ///< Each flight has its own.
    using Flight = detail::Flight;
    using Download = detail::Download;
    using Work = taakit::detail::Work<Backend>;

    static constexpr AttachmentSizes attachmentSizes = AttachmentSizes::equal;
    static constexpr auto kindOf = detail::kindOf;

    [[nodiscard]] const char* compilerLog() const { return pipelines_.log(); }

    Status open(const DeviceInfo& info) {
        if (!info.device) return {Diagnostic::deviceFailure, "device is null: pass the engine's ID3D12Device"};
        info.device->AddRef();
        device_.reset(info.device);
        if (!colorTargets_.create(info.device, D3D12_DESCRIPTOR_HEAP_TYPE_RTV, writtenSlots) ||
            !depthTarget_.create(info.device, D3D12_DESCRIPTOR_HEAP_TYPE_DSV, 1))
            return outOfMemory;
        return pipelines_.open(info);
    }

    static Status check(const Settings& settings, std::uint32_t outputFormat) {
        if (settings.stage == Stage::fragment || outputFormat == 0 || outputFormat == DXGI_FORMAT_R16G16B16A16_FLOAT)
            return {};
        return {Diagnostic::needsFragmentStage,
                "output's format is not R16G16B16A16_FLOAT, which compute writes: set stage to Stage::fragment"};
    }

    static Result<FrameImages<taakit::Image<Texture>>> adopt(const Images& images, Stage stage) {
        if (const Status status = validate(images, stage); status.failed()) return status;
        return taakit::detail::convertEach(images, describe);
    }

    [[nodiscard]] std::optional<Texture> create(const ImageDescription& wanted) const {
        return createTexture(device_.get(), wanted);
    }
    Status compile(const PipelineKey& key, Pipeline& made) { return pipelines_.compile(key, made); }
    static Status reserve(Table& /*table*/) { return {}; }
    Status reserve(Flight& flight, const Work& work) {
        if (!flight.descriptors.heap) flight.descriptors = pool_.take(device_.get());
        return flight.descriptors.heap ? flight.reserve(device_.get(), work.passes) : outOfMemory;
    }
    static Status upload(Commands /*commands*/, Table& /*table*/, std::span<const RateMap::Entry> /*entries*/) {
        return {};
    }

    Status encode(Commands commands, const Flight& flight, const Work& work) const {
        const Stage stage = work.passes.list[0].entryPoint == EntryPoint::compute ? Stage::compute : Stage::fragment;
        const D3D12_COMMAND_LIST_TYPE type = commands->GetType();
        if (type != D3D12_COMMAND_LIST_TYPE_DIRECT &&
            (stage != Stage::compute || type != D3D12_COMMAND_LIST_TYPE_COMPUTE))
            return {Diagnostic::unsupportedDevice,
                    "commands is of the wrong type: pass a direct list, or in the compute stage a compute list"};
        ID3D12DescriptorHeap* heap = flight.descriptors.heap->heap.get();
        commands->SetDescriptorHeaps(1, &heap);
        flight.begin(commands, stage);
        for (std::size_t i = 0; i < work.passes.count; ++i) {
            const Pass<Texture>& pass = work.passes.list[i];
            const WideName label(labelOf(pass));
            commands->BeginEvent(0, label.text, static_cast<UINT>((label.length + 1) * sizeof(WCHAR)));
            describeRead(pass, flight.descriptors, i);
            transitionOwned(commands, pass, stage, true);
            commands->SetPipelineState(work.pipelines[i]->get());
            stage == Stage::compute ? dispatch(commands, pass, flight, i) : draw(commands, pass, flight, i);
            transitionOwned(commands, pass, stage, false);
            commands->EndEvent();
        }
        flight.end(commands, stage);
        return {};
    }

    static bool retains(Commands /*commands*/) { return false; }

    static std::uint32_t numberOf(Format format) { return static_cast<std::uint32_t>(toDxgiFormat(format)); }
    static Precision precision() { return Precision::floats; }
    Status reserve(Download& download, const ImageDescription& wanted) const {
        return download.create(device_.get(), wanted);
    }
    static Status fetch(Commands commands, const Download& download) {
        download.copy(commands);
        return {};
    }
    static Result<taakit::detail::Texels> texels(const Download& download) { return download.texels(); }

    static void recycle(Flight& /*flight*/) {}
    static void destroy(const Texture& texture) { texture.resource->Release(); }
    static void destroy(const Download& download) {
        if (download.texture.resource) destroy(download.texture);
    }
    void destroy(const Flight& flight) { pool_.giveBack(flight.descriptors); }
    /// The other objects release themselves.
    static void destroy(const auto& /*object*/) {}

private:
    /// The format of a depth resource's attachment, or else of the image's view.
    static DXGI_FORMAT formatOf(const Image& image, const D3D12_RESOURCE_DESC& resource) {
        if ((resource.Flags & D3D12_RESOURCE_FLAG_ALLOW_DEPTH_STENCIL) != 0)
            return depthFormatsOf(resource.Format).attached;
        return image.format == DXGI_FORMAT_UNKNOWN ? resource.Format : image.format;
    }

    static bool has(const Image& image, D3D12_RESOURCE_FLAGS flag) {
        return image.resource && (descriptionOf(image.resource).Flags & flag) != 0;
    }
    static bool lacks(const Image& image, D3D12_RESOURCE_FLAGS flag) { return image.resource && !has(image, flag); }

    static Status validate(const Images& images, Stage stage) {
        for (const Image* image :
             {&images.color, &images.depth, &images.velocity, &images.reactive, &images.output, &images.outputDepth}) {
            if (!image->resource) continue;
            const D3D12_RESOURCE_DESC resource = descriptionOf(image->resource);
            if (resource.Dimension != D3D12_RESOURCE_DIMENSION_TEXTURE2D || resource.DepthOrArraySize != 1)
                return {Diagnostic::unsupportedFormat,
                        "an image's resource is an array or not a 2D texture: give each view a texture or a rectangle"};
            if (isTypeless(formatOf(*image, resource)))
                return {Diagnostic::unsupportedFormat, "an image's resource is typeless: give its view's format"};
        }
        for (const Image* input : {&images.color, &images.depth, &images.velocity, &images.reactive})
            if (has(*input, D3D12_RESOURCE_FLAG_DENY_SHADER_RESOURCE))
                return {Diagnostic::unsupportedFormat,
                        "color, depth, velocity or reactive cannot be read: create it without DENY_SHADER_RESOURCE"};
        if (stage == Stage::compute && lacks(images.output, D3D12_RESOURCE_FLAG_ALLOW_UNORDERED_ACCESS))
            return {Diagnostic::needsFragmentStage,
                    "output lacks ALLOW_UNORDERED_ACCESS, as swap chains do: set stage to Stage::fragment"};
        if (stage == Stage::fragment && (lacks(images.output, D3D12_RESOURCE_FLAG_ALLOW_RENDER_TARGET) ||
                                         lacks(images.outputDepth, D3D12_RESOURCE_FLAG_ALLOW_DEPTH_STENCIL)))
            return {Diagnostic::unsupportedFormat,
                    "output or outputDepth cannot be rendered to: give it ALLOW_RENDER_TARGET or ALLOW_DEPTH_STENCIL"};
        return {};
    }

    static taakit::Image<Texture> describe(const Image& image) {
        if (!image.resource) return {};
        const D3D12_RESOURCE_DESC resource = descriptionOf(image.resource);
        const DXGI_FORMAT format = formatOf(image, resource);
        return {{image.resource, format, resource.SampleDesc.Count > 1},
                {static_cast<std::uint32_t>(resource.Width), resource.Height},
                image.origin,
                resource.SampleDesc.Count,
                static_cast<std::uint32_t>(format)};
    }

    /// A slot that the pass does not use gets a null descriptor, which the lowest binding tier asks for.
    void describeRead(const Pass<Texture>& pass, const Descriptors& descriptors, std::size_t index) const {
        for (UINT i = 0; i < readSlots; ++i) {
            const Texture texture = textureAt(pass, static_cast<Slot>(i));
            D3D12_SHADER_RESOURCE_VIEW_DESC view{};
            view.Format = depthFormatsOf(texture.format).read;
            view.ViewDimension = texture.multisampled ? D3D12_SRV_DIMENSION_TEXTURE2DMS : D3D12_SRV_DIMENSION_TEXTURE2D;
            view.Shader4ComponentMapping = D3D12_DEFAULT_SHADER_4_COMPONENT_MAPPING;
            view.Texture2D = {0, 1, 0, 0};
            device_->CreateShaderResourceView(texture.resource, &view, descriptors.cpu(index, i));
        }
    }

    static Texture textureAt(const Pass<Texture>& pass, Slot slot) {
        return usesSlot(pass, slot) ? pass[slot]->handle : Texture{nullptr, DXGI_FORMAT_R8G8B8A8_UNORM};
    }

    static void transitionOwned(Commands commands, const Pass<Texture>& pass, Stage stage, bool before) {
        const D3D12_RESOURCE_STATES read = readStateOf(stage);
        const D3D12_RESOURCE_STATES written =
            stage == Stage::compute ? D3D12_RESOURCE_STATE_UNORDERED_ACCESS : D3D12_RESOURCE_STATE_RENDER_TARGET;
        D3D12_RESOURCE_BARRIER barriers[attachmentSlots.size()]{};
        UINT count = 0;
        for (const Slot slot : attachmentSlots)
            if (const auto& image = pass[slot]; image && image->owned)
                barriers[count++] =
                    transition(image->handle.resource, before ? read : written, before ? written : read);
        if (count > 0) commands->ResourceBarrier(count, barriers);
    }

    void dispatch(Commands commands, const Pass<Texture>& pass, const Flight& flight, std::size_t index) const {
        for (UINT i = 0; i < writtenSlots; ++i) {
            const Texture texture = textureAt(pass, attachmentSlots[i]);
            D3D12_UNORDERED_ACCESS_VIEW_DESC view{};
            view.Format = texture.format;
            view.ViewDimension = D3D12_UAV_DIMENSION_TEXTURE2D;
            device_->CreateUnorderedAccessView(texture.resource, nullptr, &view,
                                               flight.descriptors.cpu(index, readSlots + i));
        }
        commands->SetComputeRootSignature(pipelines_.rootSignature(Stage::compute));
        commands->SetComputeRootConstantBufferView(rootConstants, flight.constants());
        commands->SetComputeRootShaderResourceView(rootRateMap, flight.table(false));
        commands->SetComputeRootShaderResourceView(rootPreviousRateMap, flight.table(true));
        commands->SetComputeRootDescriptorTable(rootRead, flight.descriptors.gpu(index, 0));
        commands->SetComputeRootDescriptorTable(rootWritten, flight.descriptors.gpu(index, readSlots));
        commands->Dispatch(pass.groups.width, pass.groups.height, 1);
    }

    void attach(Commands commands, const Pass<Texture>& pass) const {
        D3D12_CPU_DESCRIPTOR_HANDLE colors[writtenSlots]{};
        UINT count = 0;
        for (; count < writtenSlots && pass[attachmentSlots[count]]; ++count) {
            const Texture& texture = pass[attachmentSlots[count]]->handle;
            D3D12_RENDER_TARGET_VIEW_DESC view{};
            view.Format = texture.format;
            view.ViewDimension = D3D12_RTV_DIMENSION_TEXTURE2D;
            colors[count] = colorTargets_.cpu(count);
            device_->CreateRenderTargetView(texture.resource, &view, colors[count]);
        }
        const auto& image = pass[Slot::outputDepth];
        const D3D12_CPU_DESCRIPTOR_HANDLE depth = depthTarget_.cpu(0);
        if (image) {
            D3D12_DEPTH_STENCIL_VIEW_DESC view{};
            view.Format = image->handle.format;
            view.ViewDimension = D3D12_DSV_DIMENSION_TEXTURE2D;
            device_->CreateDepthStencilView(image->handle.resource, &view, depth);
        }
        commands->OMSetRenderTargets(count, colors, 0, image ? &depth : nullptr);
    }

    void draw(Commands commands, const Pass<Texture>& pass, const Flight& flight, std::size_t index) const {
        attach(commands, pass);
        const Vec2 size = taakit::detail::toVec2(pass.size);
        const D3D12_VIEWPORT viewport{
            static_cast<float>(pass.origin.x), static_cast<float>(pass.origin.y), size.x, size.y, 0, 1};
        const D3D12_RECT scissor{static_cast<LONG>(pass.origin.x), static_cast<LONG>(pass.origin.y),
                                 static_cast<LONG>(pass.origin.x + pass.size.width),
                                 static_cast<LONG>(pass.origin.y + pass.size.height)};
        commands->RSSetViewports(1, &viewport);
        commands->RSSetScissorRects(1, &scissor);
        commands->IASetPrimitiveTopology(D3D_PRIMITIVE_TOPOLOGY_TRIANGLELIST);
        commands->SetGraphicsRootSignature(pipelines_.rootSignature(Stage::fragment));
        commands->SetGraphicsRootConstantBufferView(rootConstants, flight.constants());
        commands->SetGraphicsRootShaderResourceView(rootRateMap, flight.table(false));
        commands->SetGraphicsRootShaderResourceView(rootPreviousRateMap, flight.table(true));
        commands->SetGraphicsRootDescriptorTable(rootRead, flight.descriptors.gpu(index, 0));
        commands->DrawInstanced(3, 1, 0, 0);
    }

    Owned<ID3D12Device> device_;
    Pipelines pipelines_;
    DescriptorPool pool_;
    Heap colorTargets_;  ///< A list copies these two when they are set, so every pass can use them again.
    Heap depthTarget_;
};

}  // namespace taakit::d3d12::detail
