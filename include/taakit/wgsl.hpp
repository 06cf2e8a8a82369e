// The shipped shaders as WGSL, for any WebGPU back end. They compute in floats, and need no optional feature.
// `functionOf` names each entry point, and the override "0" takes `PipelineKey::features`.
#pragma once

#include "core/pass.hpp"
#include "generated/wgsl.hpp"

namespace taakit {

/// The source of a pass; a string literal. Empty for the pairs that no pass asks for.
[[nodiscard]] inline const char* wgsl(Program program, EntryPoint entryPoint) {
    return generated::wgslModules[static_cast<std::size_t>(program)][static_cast<std::size_t>(entryPoint)];
}

/// The vertex shader of every fragment pass. It has no override.
[[nodiscard]] inline const char* wgslVertex() { return generated::wgslVertex; }

}  // namespace taakit
