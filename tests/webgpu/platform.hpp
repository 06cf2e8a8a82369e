// WebGPU, as the conformance suite sees it: a device with the default limits, through the standard header alone.
#pragma once

#include <taakit/webgpu.hpp>

#include "cases.hpp"
#include "conformance/watching_guest.hpp"

namespace api = taakit::webgpu;

inline constexpr WGPUTextureFormat halfColor = WGPUTextureFormat_RGBA16Float;
inline constexpr WGPUTextureFormat byteColor = WGPUTextureFormat_RGBA8Unorm;
inline constexpr WGPUTextureFormat srgbColor = WGPUTextureFormat_RGBA8UnormSrgb;
inline constexpr WGPUTextureFormat floatColor = WGPUTextureFormat_RGBA32Float;
inline constexpr WGPUTextureFormat integerColor = WGPUTextureFormat_R32Uint;
inline constexpr WGPUTextureFormat halfVelocity = WGPUTextureFormat_RG16Float;
inline constexpr WGPUTextureFormat halfMask = WGPUTextureFormat_R16Float;
inline constexpr WGPUTextureFormat floatDepth = WGPUTextureFormat_Depth32Float;
inline constexpr WGPUTextureFormat stencilDepth = WGPUTextureFormat_Depth24PlusStencil8;
inline constexpr Conventions ownConventions[]{conventions::webGpu, conventions::webGpuReversed};
inline constexpr bool replacesTables = true;
inline constexpr bool hasCommandBuffers = true;
struct Loading {};

WGPUDevice device();
/// Until the GPU is idle, and every callback has run.
void waitForQueue();

struct Commands {
    Commands() = default;
    Commands(const Commands&) = delete;
    Commands& operator=(const Commands&) = delete;
    ~Commands() { wgpuCommandEncoderRelease(handle); }

    void barrier() const {}
    void submit() const;

    WGPUCommandEncoder handle = wgpuDeviceCreateCommandEncoder(device(), nullptr);
};

void deliver(auto& resolver) {
    waitForQueue();
    resolver.finished({});
}

class Guest : public WatchingGuest {
public:
    static api::Resolver withoutDevice() { return api::Resolver(nullptr); }
    void deliver() { ::deliver(*resolver); }

    std::optional<api::Resolver> resolver{device()};
};

class Texture {
public:
    /// With every usage that its format allows, unless `usage` is given. Byte colour may be viewed as sRGB.
    Texture(taakit::Size extent, WGPUTextureFormat texels, std::uint32_t samples, std::uint32_t layers = 1,
            WGPUTextureUsage usage = 0);
    Texture(const Texture&) = delete;
    Texture& operator=(const Texture&) = delete;
    ~Texture() { wgpuTextureRelease(texture); }

    [[nodiscard]] api::Image at(Offset origin) const { return {texture, origin}; }
    void write(const std::vector<char>& bytes, std::uint32_t layer = 0) const;
    [[nodiscard]] std::vector<char> read(std::uint32_t layer = 0) const;

    WGPUTexture texture;
    taakit::Size size;
    WGPUTextureFormat format;
};

void drawSamples(const Texture& velocity, const Texture& depth, const Texture& source, float clearDepth);

#include "conformance/plain_shot.hpp"
