// The Direct3D 12 back end's root signature and pipelines.
#pragma once

#include "../../detail/compiler_log.hpp"
#include "../../hlsl.hpp"
#include "objects.hpp"

namespace taakit::d3d12::detail {

using Pipeline = Owned<ID3D12PipelineState>;

/// The root signature's parameters. A pass's descriptors are in the order of its slots.
enum Root : UINT { rootConstants, rootRateMap, rootPreviousRateMap, rootRead, rootWritten, rootCount };
inline constexpr UINT readSlots = static_cast<UINT>(Slot::output);
inline constexpr UINT writtenSlots = attachmentSlots.size() - 1;

/// After `open`, any thread may use it.
class Pipelines {
public:
    Status open(const DeviceInfo& info) {
        if (!info.serializeRootSignature || !info.compiler)
            return {Diagnostic::missingEntryPoint,
                    "serializeRootSignature or compiler is null: give D3D12SerializeRootSignature and fxc(D3DCompile)"};
        device_ = info.device;
        compiler_ = info.compiler;
        return createRootSignatures(info.serializeRootSignature) ? Status{} : outOfMemory;
    }

    Status compile(const PipelineKey& key, Pipeline& made) {
        const bool compute = key.entryPoint == EntryPoint::compute;
        const std::string source = hlslPreamble(key.features) + hlsl(key.program, key.entryPoint);
        Compiled code = compiler_({source.c_str(), functionOf(key.entryPoint), compute ? "cs" : "ps"});
        Compiled vertex = compute ? Compiled{} : compiler_({hlslVertex(), "vertexMain", "vs"});
        if (code.bytecode.empty() || (!compute && vertex.bytecode.empty())) {
            log_.set(std::move(code.bytecode.empty() ? code.log : vertex.log));
            return {Diagnostic::deviceFailure, "the compiler refused a shader: compilerLog() has its reason"};
        }
        made = compute ? createCompute(code) : createGraphics(key, vertex, code);
        if (!made)
            return {Diagnostic::deviceFailure,
                    "Direct3D 12 could not create a pipeline: its debug layer has the reason, such as unsigned DXIL"};
        made->SetName(WideName(labelOf(key)).text);
        return {};
    }

    [[nodiscard]] ID3D12RootSignature* rootSignature(Stage stage) const {
        return rootSignatures_[static_cast<std::size_t>(stage)].get();
    }
    [[nodiscard]] const char* log() const { return log_.last(); }

private:
    bool createRootSignatures(SerializeRootSignature serialize) {
        D3D12_ROOT_PARAMETER parameters[rootCount]{};
        parameters[rootConstants].ParameterType = D3D12_ROOT_PARAMETER_TYPE_CBV;
        parameters[rootConstants].Descriptor = {0, 0};
        parameters[rootRateMap].ParameterType = D3D12_ROOT_PARAMETER_TYPE_SRV;
        parameters[rootRateMap].Descriptor = {bindings::hlslRateMap, 0};
        parameters[rootPreviousRateMap].ParameterType = D3D12_ROOT_PARAMETER_TYPE_SRV;
        parameters[rootPreviousRateMap].Descriptor = {bindings::hlslPreviousRateMap, 0};
        const D3D12_DESCRIPTOR_RANGE read{D3D12_DESCRIPTOR_RANGE_TYPE_SRV, readSlots, bindings::hlslFirstImage, 0, 0};
        const D3D12_DESCRIPTOR_RANGE written{D3D12_DESCRIPTOR_RANGE_TYPE_UAV, writtenSlots, 0, 0, 0};
        parameters[rootRead].DescriptorTable = {1, &read};
        parameters[rootWritten].DescriptorTable = {1, &written};

        D3D12_STATIC_SAMPLER_DESC samplers[2]{};
        for (UINT i = 0; i < 2; ++i) {
            samplers[i].Filter = i == 0 ? D3D12_FILTER_MIN_MAG_LINEAR_MIP_POINT : D3D12_FILTER_MIN_MAG_MIP_POINT;
            samplers[i].AddressU = samplers[i].AddressV = samplers[i].AddressW = D3D12_TEXTURE_ADDRESS_MODE_CLAMP;
            samplers[i].ComparisonFunc = D3D12_COMPARISON_FUNC_NEVER;
            samplers[i].ShaderRegister = i;
        }
        // A pixel shader's unordered access views would share their registers with its render targets.
        for (const bool compute : {true, false}) {
            const D3D12_ROOT_SIGNATURE_DESC description{compute ? rootCount : rootWritten, parameters, 2, samplers,
                                                        D3D12_ROOT_SIGNATURE_FLAG_NONE};
            ID3DBlob* blob = nullptr;
            if (serialize(&description, D3D_ROOT_SIGNATURE_VERSION_1, &blob, nullptr) < 0) return false;
            const Owned<ID3DBlob> serialized(blob);
            rootSignatures_[compute ? 0 : 1] = make<ID3D12RootSignature>(
                device_, &ID3D12Device::CreateRootSignature, 0U, blob->GetBufferPointer(), blob->GetBufferSize());
        }
        return rootSignatures_[0] && rootSignatures_[1];
    }

    static D3D12_SHADER_BYTECODE bytecodeOf(const Compiled& code) {
        return {code.bytecode.data(), code.bytecode.size()};
    }

    [[nodiscard]] Pipeline createCompute(const Compiled& code) const {
        D3D12_COMPUTE_PIPELINE_STATE_DESC description{};
        description.pRootSignature = rootSignature(Stage::compute);
        description.CS = bytecodeOf(code);
        return make<ID3D12PipelineState>(device_, &ID3D12Device::CreateComputePipelineState, &description);
    }

    [[nodiscard]] Pipeline createGraphics(const PipelineKey& key, const Compiled& vertex, const Compiled& code) const {
        D3D12_GRAPHICS_PIPELINE_STATE_DESC description{};
        description.pRootSignature = rootSignature(Stage::fragment);
        description.VS = bytecodeOf(vertex);
        description.PS = bytecodeOf(code);
        description.BlendState.RenderTarget[0] = {0,
                                                  0,
                                                  D3D12_BLEND_ONE,
                                                  D3D12_BLEND_ZERO,
                                                  D3D12_BLEND_OP_ADD,
                                                  D3D12_BLEND_ONE,
                                                  D3D12_BLEND_ZERO,
                                                  D3D12_BLEND_OP_ADD,
                                                  D3D12_LOGIC_OP_NOOP,
                                                  D3D12_COLOR_WRITE_ENABLE_ALL};
        description.SampleMask = ~0U;
        description.RasterizerState.FillMode = D3D12_FILL_MODE_SOLID;
        description.RasterizerState.CullMode = D3D12_CULL_MODE_NONE;
        description.RasterizerState.DepthClipEnable = 1;
        description.DepthStencilState.DepthEnable = usesSlot(key, Slot::outputDepth) ? 1 : 0;
        description.DepthStencilState.DepthWriteMask = D3D12_DEPTH_WRITE_MASK_ALL;
        description.DepthStencilState.DepthFunc = D3D12_COMPARISON_FUNC_ALWAYS;
        description.PrimitiveTopologyType = D3D12_PRIMITIVE_TOPOLOGY_TYPE_TRIANGLE;
        UINT& count = description.NumRenderTargets;
        for (; count < writtenSlots && usesSlot(key, attachmentSlots[count]); ++count)
            description.RTVFormats[count] = attachmentFormat(key, attachmentSlots[count], toDxgiFormat);
        description.DSVFormat = attachmentFormat(key, Slot::outputDepth, toDxgiFormat);
        description.SampleDesc.Count = 1;
        return make<ID3D12PipelineState>(device_, &ID3D12Device::CreateGraphicsPipelineState, &description);
    }

    ID3D12Device* device_ = nullptr;
    Compiler compiler_;
    Owned<ID3D12RootSignature> rootSignatures_[2];  ///< By stage.
    taakit::detail::CompilerLog log_;
};

}  // namespace taakit::d3d12::detail
