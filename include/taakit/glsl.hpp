// The shipped shaders as GLSL, for any OpenGL or OpenGL ES back end. They compute in floats.
// Give glShaderSource two strings: the preamble, then the source.
#pragma once

#include <string>

#include "core/pass.hpp"
#include "generated/glsl.hpp"

namespace taakit {

enum class GlslDialect : std::uint8_t {
    desktop,  ///< GLSL 4.30
    es,       ///< GLSL ES 3.10
};

/// The version, and `PipelineKey::features` as a macro.
[[nodiscard]] inline std::string glslPreamble(GlslDialect dialect, std::uint32_t features) {
    return std::string(dialect == GlslDialect::es ? "#version 310 es" : "#version 430") + "\n#define TAAKIT_FEATURES " +
           std::to_string(features) + "u\n";
}

/// The source of a pass, in both dialects; a string literal. Empty for the pairs that no pass asks for.
[[nodiscard]] inline const char* glsl(Program program, EntryPoint entryPoint) {
    return generated::glslModules[static_cast<std::size_t>(program)][static_cast<std::size_t>(entryPoint)];
}

/// The vertex shader of every fragment pass.
[[nodiscard]] inline const char* glslVertex() { return generated::glslVertex; }

}  // namespace taakit
