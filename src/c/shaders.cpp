// Alone in this file, so that a program which links statically and never asks for a shader carries no other API's.
#include <taakit/glsl.hpp>
#include <taakit/hlsl.hpp>
#include <taakit/msl.hpp>
#include <taakit/spirv.hpp>
#include <taakit/wgsl.hpp>

#include "boundary.hpp"

using namespace taakit;
using namespace taakit::c;

namespace {

/// `key` is null for the vertex shader.
TaakitShader find(TaakitLanguage language, const PipelineKey* key) {
    TaakitShader shader{sizeof shader, nullptr, 0, key ? functionOf(key->entryPoint) : "vertexMain"};
    const auto take = [&](auto source, auto vertex, const std::string& preamble = "") {
        const char* text = key ? source(key->program, key->entryPoint) : vertex();
        shader.code = text;
        shader.bytes = std::strlen(text);
        preamble.copy(shader.preamble, sizeof shader.preamble - 1);
    };
    const std::uint32_t features = key ? key->features : 0;
    if (language == TaakitLanguageMsl) take(msl, mslVertex);
    if (language == TaakitLanguageWgsl) take(wgsl, wgslVertex);
    if (language == TaakitLanguageHlsl) take(hlsl, hlslVertex, hlslPreamble(features));
    if (language == TaakitLanguageGlsl || language == TaakitLanguageGlslEs) {
        take(glsl, glslVertex,
             glslPreamble(language == TaakitLanguageGlsl ? GlslDialect::desktop : GlslDialect::es, features));
        shader.entryPoint = "main";
    }
    if (language == TaakitLanguageSpirv || language == TaakitLanguageSpirvHalves) {
        const Precision precision = language == TaakitLanguageSpirv ? Precision::floats : Precision::halves;
        const auto words = key ? spirv(key->program, key->entryPoint, precision) : spirvVertex();
        shader = {sizeof shader, words.data(), words.size_bytes(), "main"};
    }
    return shader;
}

}  // namespace

void taakitInitShader(TaakitShader* shader, size_t size) { initialise(shader, size); }

TaakitStatus taakitGetShader(TaakitLanguage language, const TaakitPipelineKey* key, TaakitShader* shader) {
    TAAKIT_REQUIRE_STRUCT(shader);
    initialise(shader, sizeof *shader);
    constexpr Status unknown{
        Diagnostic::invalidArgument,
        "there is no such shader: give a TaakitLanguage, and a key from a pass or taakitPipelineKeys"};
    if (key && (key->program > TaakitProgramResolveFastMappedMultisampled ||
                key->entryPoint > TaakitEntryPointFragmentWithDepth))
        return toC(unknown);
    return guarded([&] {
        PipelineKey wanted;
        if (key) wanted = {twin(key->program), twin(key->entryPoint), key->features};
        *shader = find(language, key ? &wanted : nullptr);
        return shader->bytes > 0 ? Status{} : unknown;
    });
}
