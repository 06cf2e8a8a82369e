// The shipped shaders as SPIR-V 1.3, for any Vulkan back end. Every entry point is called "main".
#pragma once

#include <bit>
#include <span>

#include "core/pass.hpp"
#include "generated/spirv.hpp"

namespace taakit {
namespace detail {

/// The modules are string literals, which compile several times as fast as lists of numbers.
inline std::span<const std::uint32_t> wordsOf(generated::SpirvModule module) {
    static_assert(std::endian::native == std::endian::little, "taakit's SPIR-V is stored little-endian");
    return {static_cast<const std::uint32_t*>(module.bytes), module.words};
}

}  // namespace detail

/// The module of a pass; static storage. Empty for the pairs that no pass asks for.
[[nodiscard]] inline std::span<const std::uint32_t> spirv(Program program, EntryPoint entryPoint,
                                                          Precision precision = Precision::floats) {
    const auto& modules = precision == Precision::halves ? generated::spirvHalvesModules : generated::spirvModules;
    return detail::wordsOf(modules[static_cast<std::size_t>(program)][static_cast<std::size_t>(entryPoint)]);
}

/// The vertex shader of every fragment pass.
[[nodiscard]] inline std::span<const std::uint32_t> spirvVertex() { return detail::wordsOf(generated::spirvVertex); }

}  // namespace taakit
