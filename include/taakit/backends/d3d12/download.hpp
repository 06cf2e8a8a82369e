// A texture of the resolver's, and its way to memory that the CPU can read.
#pragma once

#include "../../detail/backend.hpp"
#include "objects.hpp"

namespace taakit::d3d12::detail {

struct Download {
    ImageDescription description;
    Texture texture;
    Owned<ID3D12Resource> buffer;

    /// Whatever it has made is to be destroyed, even on failure.
    Status create(ID3D12Device* device, const ImageDescription& wanted) {
        description = wanted;
        texture = createTexture(device, wanted).value_or(Texture{});
        buffer = createBuffer(device, D3D12_HEAP_TYPE_READBACK,
                              std::uint64_t{taakit::detail::paddedRowBytes(wanted)} * wanted.size.height, wanted.name);
        return texture.resource && buffer ? Status{} : outOfMemory;
    }

    void copy(ID3D12GraphicsCommandList* commands) const {
        D3D12_TEXTURE_COPY_LOCATION from{};
        from.pResource = texture.resource;
        from.Type = D3D12_TEXTURE_COPY_TYPE_SUBRESOURCE_INDEX;
        D3D12_TEXTURE_COPY_LOCATION to{};
        to.pResource = buffer.get();
        to.Type = D3D12_TEXTURE_COPY_TYPE_PLACED_FOOTPRINT;
        to.PlacedFootprint.Footprint = {texture.format, description.size.width, description.size.height, 1,
                                        taakit::detail::paddedRowBytes(description)};
        transition(commands, texture.resource, readStateOf(description.writtenBy), D3D12_RESOURCE_STATE_COPY_SOURCE);
        commands->CopyTextureRegion(&to, 0, 0, 0, &from, nullptr);
    }

    /// It stays mapped until it is released.
    [[nodiscard]] Result<taakit::detail::Texels> texels() const {
        void* mapped = nullptr;
        if (buffer->Map(0, nullptr, &mapped) < 0) return outOfMemory;
        return taakit::detail::Texels{mapped, taakit::detail::paddedRowBytes(description)};
    }
};

}  // namespace taakit::d3d12::detail
