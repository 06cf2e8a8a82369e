// The shipped shaders as HLSL, for any Direct3D back end. They compute in floats. FXC compiles them for shader model
// 5.0, and DXC for 6.0 and later. `functionOf` names each entry point.
#pragma once

#include <string>

#include "core/pass.hpp"
#include "generated/hlsl.hpp"

namespace taakit {

/// The line to put before a pass's source. HLSL has no specialisation constants, so `PipelineKey::features` is a macro.
[[nodiscard]] inline std::string hlslPreamble(std::uint32_t features) {
    return "#define TAAKIT_FEATURES " + std::to_string(features) + "u\n";
}

/// The source of a pass; a string literal. Empty for the pairs that no pass asks for.
[[nodiscard]] inline const char* hlsl(Program program, EntryPoint entryPoint) {
    return generated::hlslModules[static_cast<std::size_t>(program)][static_cast<std::size_t>(entryPoint)];
}

/// The vertex shader of every fragment pass.
[[nodiscard]] inline const char* hlslVertex() { return generated::hlslVertex; }

}  // namespace taakit
