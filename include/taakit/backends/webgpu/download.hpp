// A texture of the resolver's, and its way to memory that the CPU can read.
#pragma once

#include <atomic>

#include "../../detail/backend.hpp"
#include "objects.hpp"

namespace taakit::webgpu::detail {

struct Download {
    enum class Mapping : std::uint8_t { waiting, done, failed };

    ImageDescription description;
    Texture texture;
    Owned<WGPUBuffer> buffer;
    std::shared_ptr<std::atomic<Mapping>> mapping;  ///< Shared with a callback that may outlive the resolver.

    /// Whatever it has made is to be destroyed, even on failure.
    Status create(WGPUDevice device, const WGPULimits& limits, const ImageDescription& wanted) {
        description = wanted;
        if (bytes() > limits.maxBufferSize)
            return {Diagnostic::captureTooLarge, "a captured image exceeds the device's maxBufferSize: request more"};
        texture = createTexture(device, wanted, WGPUTextureUsage_CopySrc).value_or(Texture{});
        buffer = createBuffer(device, bytes(), WGPUBufferUsage_MapRead, wanted.name);
        return texture.texture && buffer ? Status{} : outOfMemory;
    }

    void copy(WGPUCommandEncoder commands) const {
        const WGPUTexelCopyTextureInfo from{texture.texture, 0, {0, 0, 0}, WGPUTextureAspect_All};
        const WGPUTexelCopyBufferInfo to{{0, taakit::detail::paddedRowBytes(description), description.size.height},
                                         buffer.get()};
        const WGPUExtent3D extent{description.size.width, description.size.height, 1};
        wgpuCommandEncoderCopyTextureToBuffer(commands, &from, &to, &extent);
    }

    /// A buffer may be mapped only after its commands have been submitted, so the first call asks for that.
    void map() {
        if (mapping) return;
        mapping = std::make_shared<std::atomic<Mapping>>(Mapping::waiting);
        WGPUBufferMapCallbackInfo then{};
        then.mode = WGPUCallbackMode_AllowSpontaneous;
        then.userdata1 = new auto(mapping);
        then.callback = [](WGPUMapAsyncStatus status, WGPUStringView /*message*/, void* shared, void* /*unused*/) {
            const std::unique_ptr<decltype(mapping)> state(static_cast<decltype(mapping)*>(shared));
            **state = status == WGPUMapAsyncStatus_Success ? Mapping::done : Mapping::failed;
        };
        wgpuBufferMapAsync(buffer.get(), WGPUMapMode_Read, 0, static_cast<std::size_t>(bytes()), then);
    }

    Result<taakit::detail::Texels> texels() {
        map();
        const Mapping state = *mapping;
        if (state == Mapping::waiting) return Status{};
        const void* mapped = state == Mapping::done
                                 ? wgpuBufferGetConstMappedRange(buffer.get(), 0, static_cast<std::size_t>(bytes()))
                                 : nullptr;
        if (!mapped)
            return Status{Diagnostic::deviceFailure, "a captured frame could not be mapped: see the device's errors"};
        return taakit::detail::Texels{mapped, taakit::detail::paddedRowBytes(description)};
    }

private:
    [[nodiscard]] std::uint64_t bytes() const {
        return std::uint64_t{taakit::detail::paddedRowBytes(description)} * description.size.height;
    }
};

}  // namespace taakit::webgpu::detail
