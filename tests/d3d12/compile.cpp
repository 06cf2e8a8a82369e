// A Windows program, run under Wine, that compiles HLSL with Microsoft's own libraries in its folder.
//   compile.exe fxc|dxc SOURCE ENTRY STAGE OUTPUT
#include <d3dcompiler.h>

#include <fstream>
#include <iostream>
#include <sstream>
#include <taakit/backends/d3d12/types.hpp>

namespace {

using namespace taakit::d3d12;

template <class Function>
Function load(const char* library, const char* name) {
    return reinterpret_cast<Function>(reinterpret_cast<void (*)()>(GetProcAddress(LoadLibraryA(library), name)));
}

// The little that is needed of dxcapi.h, which MinGW lacks.
struct DxcText {
    const void* first;
    SIZE_T bytes;
    UINT codePage;
};
struct DxcResult : IUnknown {
    virtual HRESULT getStatus(HRESULT*) = 0;
    virtual HRESULT getResult(ID3DBlob**) = 0;
    virtual HRESULT getErrors(ID3DBlob**) = 0;
};
struct DxcCompiler : IUnknown {
    virtual HRESULT compile(const DxcText*, const wchar_t**, UINT32, void*, REFIID, void**) = 0;
};

Compiled dxc(const Shader& shader) {
    constexpr GUID compilerClass{0x73E22D93, 0xE6CE, 0x47F3, {0xB5, 0xBF, 0xF0, 0x66, 0x4F, 0x39, 0xC1, 0xB0}};
    constexpr GUID compilerId{0x228B4687, 0x5A6A, 0x4730, {0x90, 0x0C, 0x97, 0x02, 0xB2, 0x20, 0x3F, 0x54}};
    constexpr GUID resultId{0xCEDB484A, 0xD4E9, 0x445A, {0xB9, 0x91, 0xCA, 0x21, 0xCA, 0x15, 0x7D, 0xC2}};
    void* compiler = nullptr;
    load<HRESULT (*)(REFCLSID, REFIID, void**)>("dxcompiler.dll", "DxcCreateInstance")(compilerClass, compilerId,
                                                                                       &compiler);
    const auto widen = [](const std::string& text) { return std::wstring(text.begin(), text.end()); };
    const std::wstring entry = widen(shader.entryPoint);
    const std::wstring target = widen(std::string(shader.stage) + "_6_0");
    const wchar_t* arguments[]{L"-E", entry.c_str(), L"-T", target.c_str(), L"-WX"};
    const DxcText source{shader.source, std::string(shader.source).size(), CP_UTF8};
    void* result = nullptr;
    static_cast<DxcCompiler*>(compiler)->compile(&source, arguments, 5, nullptr, resultId, &result);
    const auto contents = [&](auto get) {
        ID3DBlob* blob = nullptr;
        (static_cast<DxcResult*>(result)->*get)(&blob);
        return blob ? std::string(static_cast<char*>(blob->GetBufferPointer()), blob->GetBufferSize()) : "";
    };
    const std::string bytecode = contents(&DxcResult::getResult);
    return {{bytecode.begin(), bytecode.end()}, contents(&DxcResult::getErrors)};
}

}  // namespace

int main(int count, char** arguments) {
    if (count != 6) return 2;
    std::stringstream source;
    source << std::ifstream(arguments[2], std::ios::binary).rdbuf();
    const Compiler compiler =
        arguments[1] == std::string("dxc") ? dxc : fxc(load<pD3DCompile>("d3dcompiler_47.dll", "D3DCompile"));
    const auto [bytecode, log] = compiler({source.str().c_str(), arguments[3], arguments[4]});
    std::cerr << log;
    if (bytecode.empty()) return 1;
    std::ofstream(arguments[5], std::ios::binary).write(bytecode.data(), static_cast<std::streamsize>(bytecode.size()));
}
