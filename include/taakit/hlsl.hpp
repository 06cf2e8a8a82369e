// The shipped shaders as HLSL, for any Direct3D back end. They compute in floats. FXC compiles them for shader model
// 5.0, and DXC for 6.0 and later. `functionOf` names each entry point.
#pragma once

#include "core/pass.hpp"
#include "generated/hlsl.hpp"

namespace taakit {

/// HLSL has no specialisation constants. Define this macro as `PipelineKey::features`, such as `4`.
inline constexpr const char* hlslFeaturesMacro = "TAAKIT_FEATURES";

/// The source of a pass; a string literal. Empty for the pairs that no pass asks for.
[[nodiscard]] inline const char* hlsl(Program program, EntryPoint entryPoint) {
    return generated::hlslModules[static_cast<std::size_t>(program)][static_cast<std::size_t>(entryPoint)];
}

/// The vertex shader of every fragment pass.
[[nodiscard]] inline const char* hlslVertex() { return generated::hlslVertex; }

}  // namespace taakit
