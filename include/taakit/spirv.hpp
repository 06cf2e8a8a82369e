// The shipped shaders as SPIR-V 1.3, for any Vulkan back end. Every entry point is called "main".
#pragma once

#include <span>

#include "core/pass.hpp"
#include "generated/spirv.hpp"

namespace taakit {

/// The module of a pass; static storage. Empty for `nearestSample` with depth, which no pass asks for.
[[nodiscard]] inline std::span<const std::uint32_t> spirv(Program program, EntryPoint entryPoint) {
    return generated::spirvModules[static_cast<std::size_t>(program)][static_cast<std::size_t>(entryPoint)];
}

/// The vertex shader of every fragment pass.
[[nodiscard]] inline std::span<const std::uint32_t> spirvVertex() { return generated::spirvVertex; }

}  // namespace taakit
