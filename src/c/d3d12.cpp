#include <taakit/d3d12.hpp>

#include "adapter.hpp"

using namespace taakit;
using namespace taakit::c;

namespace {

using D3d12 = Adapter<d3d12::Resolver, DXGI_FORMAT>;
/// `D3DCompile`, whose macros and include handler are always null here.
using Compile = HRESULT(WINAPI*)(const void*, SIZE_T, const char*, const void*, void*, const char*, const char*, UINT,
                                 UINT, ID3DBlob**, ID3DBlob**);

d3d12::Image imageOf(const TaakitD3d12Image& image) {
    return {image.resource, fromC(image.origin), static_cast<DXGI_FORMAT>(image.format)};
}

}  // namespace

TaakitStatus taakitCreateD3d12Resolver(const TaakitD3d12Device* device, TaakitResolver** resolver) {
    TAAKIT_REQUIRE_RESULT(resolver);
    TAAKIT_REQUIRE_STRUCT(device);
    return D3d12::create(resolver, [&] {
        return d3d12::Resolver({device->device,
                                reinterpret_cast<d3d12::SerializeRootSignature>(device->serializeRootSignature),
                                d3d12::fxc(reinterpret_cast<Compile>(device->compile))});
    });
}

TaakitStatus taakitRecordD3d12(TaakitResolver* resolver, ID3D12GraphicsCommandList* commands, const TaakitFrame* frame,
                               const TaakitD3d12Images* images) {
    return D3d12::record(resolver, frame, images, [&](d3d12::Resolver& with) {
        return with.record(commands, frame->frame, convertEach(*images, imageOf));
    });
}
