// What is particular to Direct3D 12: its resources' flags and formats, its lists, and the engine's compiler.
#include "conformance/suite.hpp"

TEST_CASE("A resource that Direct3D cannot use so is refused by name", "[d3d12]") {
    FOR_BOTH_STAGES;
    const bool compute = stage == Stage::compute;
    Guest guest;
    View view({.stage = stage});
    const Shot shot(view, sized({8, 8}), flatGrey);
    const auto with = [&](api::Image api::Images::*which, const api::Image& image) {
        api::Images images = shot.images();
        images.*which = image;
        return shot.resolve(*guest.resolver, images);
    };
    const Texture array({8, 8}, halfColor, 1, [](auto& resource) { resource.DepthOrArraySize = 2; });
    const Texture readOnly({8, 8}, halfColor, 1, [](auto& resource) { resource.Flags = D3D12_RESOURCE_FLAG_NONE; });
    const Texture hidden({8, 8}, floatDepth, 1, [](auto& resource) {
        resource.Flags = D3D12_RESOURCE_FLAG_ALLOW_DEPTH_STENCIL | D3D12_RESOURCE_FLAG_DENY_SHADER_RESOURCE;
    });
    const Texture typeless({8, 8}, halfColor, 1,
                           [](auto& resource) { resource.Format = DXGI_FORMAT_R16G16B16A16_TYPELESS; });
    CHECK(with(&api::Images::color, array.at({})) == "unsupportedFormat");
    CHECK(with(&api::Images::depth, hidden.at({})) == "unsupportedFormat");
    CHECK(with(&api::Images::output, readOnly.at({})) == (compute ? "needsFragmentStage" : "unsupportedFormat"));
    CHECK(with(&api::Images::outputDepth, Texture({9, 8}, floatDepth, 1).at({})) ==
          (compute ? "needsFragmentStage" : "sizeMismatch"));
    CHECK(with(&api::Images::output, typeless.at({})) == "unsupportedFormat");
    REQUIRE(with(&api::Images::output, {.resource = typeless.resource.get(), .format = halfColor}) == "none");
    CHECK(maxDifference(unpack(typeless.read(), {8, 8}, halfColor), Picture({8, 8}, grey(0.5F))) < 0.002F);
}

TEST_CASE("A compute list takes the compute stage alone, and a copy list nothing", "[d3d12]") {
    FOR_BOTH_STAGES;
    Guest guest;
    View view({.stage = stage});
    for (const auto type : {D3D12_COMMAND_LIST_TYPE_COMPUTE, D3D12_COMMAND_LIST_TYPE_COPY}) {
        const Shot shot(view, sized({8, 8}), flatGrey);
        const Commands commands(type);
        const Status status = guest.resolver->api::Resolver::record(commands.handle, shot.frame, shot.images());
        const bool fits = stage == Stage::compute && type == D3D12_COMMAND_LIST_TYPE_COMPUTE;
        CHECK(status.diagnostic == (fits ? Diagnostic::none : Diagnostic::unsupportedDevice));
        guest.resolver->discard(shot.frame.id);
        view.drop(shot.frame);
    }
}

TEST_CASE("A missing function is named, and a compiler's refusal is passed on", "[d3d12]") {
    api::DeviceInfo info = deviceInfo();
    info.compiler = {};
    CHECK(api::Resolver(info).status().diagnostic == Diagnostic::missingEntryPoint);
    info.compiler = [](const api::Shader& shader) { return api::Compiled{.log = std::string("no ") + shader.stage}; };
    api::Resolver refused(info);
    CHECK(refused.prepare({}).diagnostic == Diagnostic::deviceFailure);
    CHECK(refused.compilerLog() == std::string("no cs"));
    info.compiler = [](const api::Shader&) { return api::Compiled{std::vector<char>(64, 'x')}; };
    CHECK(api::Resolver(info).prepare({}).diagnostic == Diagnostic::deviceFailure);
    info.serializeRootSignature = nullptr;
    CHECK(api::Resolver(info).status().diagnostic == Diagnostic::missingEntryPoint);
}
