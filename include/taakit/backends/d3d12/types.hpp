// What an engine gives the Direct3D 12 back end.
#pragma once

#include <d3d12.h>

#include <functional>
#include <string>
#include <vector>

#include "../../core/images.hpp"
#include "../../core/pipeline_key.hpp"

namespace taakit::d3d12 {

/// One shader to compile. Its strings live until the compiler returns.
struct Shader {
    const char* source = "";  ///< HLSL that needs no macro, include or option. Equal texts give equal shaders.
    const char* entryPoint = "";
    const char* stage = "";  ///< "cs", "vs" or "ps". Add "_5_0" for FXC's target, or "_6_0" for DXC's.
};

struct Compiled {
    std::vector<char> bytecode{};  ///< DXBC or signed DXIL; empty on failure.
    std::string log{};             ///< The compiler's reason for that.
};

/// It is called on any thread that prepares or records. It may keep a cache on disk.
using Compiler = std::function<Compiled(const Shader&)>;

/// A compiler from `D3DCompile`, which is part of Windows, in d3dcompiler_47.dll.
template <class Function>
Compiler fxc(Function* d3dCompile) {
    if (!d3dCompile) return {};
    return [d3dCompile](const Shader& shader) {
        const std::string target = std::string(shader.stage) + "_5_0";
        ID3DBlob* blobs[2]{};
        d3dCompile(shader.source, std::char_traits<char>::length(shader.source), "taakit", nullptr, nullptr,
                   shader.entryPoint, target.c_str(), 0, 0, &blobs[0], &blobs[1]);
        const auto take = [](ID3DBlob* blob, auto& into) {
            if (!blob) return;
            const auto* first = static_cast<const char*>(blob->GetBufferPointer());
            into.assign(first, first + blob->GetBufferSize());
            blob->Release();
        };
        Compiled compiled;
        take(blobs[0], compiled.bytecode);
        take(blobs[1], compiled.log);
        return compiled;
    };
}

using SerializeRootSignature = HRESULT(WINAPI*)(const D3D12_ROOT_SIGNATURE_DESC*, D3D_ROOT_SIGNATURE_VERSION,
                                                ID3DBlob**, ID3DBlob**);

struct DeviceInfo {
    ID3D12Device* device = nullptr;  ///< Of feature level 11_0 or later. The resolver adds a reference.
    SerializeRootSignature serializeRootSignature = nullptr;  ///< `D3D12SerializeRootSignature`.
    Compiler compiler{};                                      ///< `fxc(D3DCompile)`, or the engine's own.
};

/// One of the engine's textures, which tells its own size and samples. It must live until the frame has finished.
/// Leave an optional image as `{}`.
struct Image {
    ID3D12Resource* resource = nullptr;  ///< 2D, and no array. Level 0 is used.
    Offset origin{};                     ///< Of the view's rectangle.
    /// Of the view to make of it. Needed only for typeless colour, or to write a swap chain as sRGB.
    DXGI_FORMAT format = DXGI_FORMAT_UNKNOWN;
};

using Images = FrameImages<Image>;
using FrameDescription = taakit::FrameDescription<DXGI_FORMAT>;

}  // namespace taakit::d3d12
