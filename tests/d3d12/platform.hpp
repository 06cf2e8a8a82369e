// Direct3D 12 on vkd3d, as the conformance suite sees it. TAAKIT_TEST_HLSL in the environment is the command that
// compiles a shader, to which compile.cpp's last four arguments are added, and TAAKIT_TEST_CACHE a folder for it.
#pragma once

#include <taakit/d3d12.hpp>

#include "cases.hpp"
#include "conformance/watching_guest.hpp"

namespace api = taakit::d3d12;

inline constexpr DXGI_FORMAT halfColor = DXGI_FORMAT_R16G16B16A16_FLOAT;
inline constexpr DXGI_FORMAT byteColor = DXGI_FORMAT_R8G8B8A8_UNORM;
inline constexpr DXGI_FORMAT srgbColor = DXGI_FORMAT_R8G8B8A8_UNORM_SRGB;
inline constexpr DXGI_FORMAT floatColor = DXGI_FORMAT_R32G32B32A32_FLOAT;
inline constexpr DXGI_FORMAT integerColor = DXGI_FORMAT_R32_UINT;
inline constexpr DXGI_FORMAT halfVelocity = DXGI_FORMAT_R16G16_FLOAT;
inline constexpr DXGI_FORMAT halfMask = DXGI_FORMAT_R16_FLOAT;
inline constexpr DXGI_FORMAT floatDepth = DXGI_FORMAT_D32_FLOAT;
inline constexpr DXGI_FORMAT stencilDepth = DXGI_FORMAT_D24_UNORM_S8_UINT;
inline constexpr Conventions ownConventions[]{conventions::d3d12, conventions::d3d12Reversed};
inline constexpr bool replacesTables = false;
inline constexpr bool hasCommandBuffers = true;
struct Loading {};

using api::detail::Owned;

/// Its device notes the calls that a `Guest` reports, and checks the state that each barrier claims.
api::DeviceInfo deviceInfo();

struct Commands {
    explicit Commands(D3D12_COMMAND_LIST_TYPE type = D3D12_COMMAND_LIST_TYPE_DIRECT);
    Commands(const Commands&) = delete;
    Commands& operator=(const Commands&) = delete;
    ~Commands();

    void barrier() const;
    void submit() const;

    Owned<ID3D12CommandAllocator> allocator;
    ID3D12GraphicsCommandList* handle = nullptr;
};

/// It puts the engine's outputs into the state that the frame's stage needs, and takes them out of it again.
struct Resolver : api::Resolver {
    using api::Resolver::Resolver;
    Status record(ID3D12GraphicsCommandList* commands, const Frame& frame, const api::Images& images);
};

void deliver(auto& /*resolver*/) {}

class Guest : public WatchingGuest {
public:
    explicit Guest(const api::DeviceInfo& info = deviceInfo()) : resolver(info) {}

    static Resolver withoutDevice() { return Resolver(api::DeviceInfo{}); }
    void deliver() {}

    std::optional<Resolver> resolver;
};

/// Between commands, it can be read by any shader. Depth is typeless, as engines make it.
class Texture {
public:
    Texture(
        taakit::Size extent, DXGI_FORMAT texels, std::uint32_t samples,
        const std::function<void(D3D12_RESOURCE_DESC&)>& change = [](auto&) {});

    [[nodiscard]] api::Image at(Offset origin) const { return {resource.get(), origin}; }
    void write(const std::vector<char>& bytes) const;
    [[nodiscard]] std::vector<char> read() const;

    Owned<ID3D12Resource> resource;
    taakit::Size size;
    DXGI_FORMAT format;
};

void drawSamples(const Texture& velocity, const Texture& depth, const Texture& source, float clearDepth);

#include "conformance/plain_shot.hpp"
