// The shipped shaders as Metal Shading Language source, for any Metal back end.
#pragma once

#include "core/pass.hpp"
#include "generated/msl.hpp"

namespace taakit {

/// The source of a pass; a string literal. Empty for the pairs that no pass asks for.
[[nodiscard]] inline const char* msl(Program program, EntryPoint entryPoint) {
    return generated::mslModules[static_cast<std::size_t>(program)][static_cast<std::size_t>(entryPoint)];
}

/// The name of the function in that source.
[[nodiscard]] constexpr const char* mslFunction(EntryPoint entryPoint) { return functionOf(entryPoint); }

/// The vertex shader of every fragment pass. Its function is `vertexMain`.
[[nodiscard]] inline const char* mslVertex() { return generated::mslVertex; }

/// The name of a pass's function in a library that was built from what cmake/MetalSources.cmake writes. A string
/// literal. It holds a hash of all the shaders, so it changes whenever such a library has to be built again.
[[nodiscard]] inline const char* mslLibraryFunction(Program program, EntryPoint entryPoint) {
    return generated::libraryModules[static_cast<std::size_t>(program)][static_cast<std::size_t>(entryPoint)];
}

/// Likewise, of the vertex shader.
[[nodiscard]] inline const char* mslLibraryVertexFunction() { return generated::libraryVertex; }

}  // namespace taakit
