// The shipped shaders as Metal Shading Language source, for any Metal back end.
#pragma once

// The sources are longer than the 65536 characters that the standard asks a compiler to take in a literal.
#ifdef __clang__
#pragma clang diagnostic push
#pragma clang diagnostic ignored "-Woverlength-strings"
#endif
#include "generated/msl.hpp"
#ifdef __clang__
#pragma clang diagnostic pop
#endif
#include "core/pass.hpp"

namespace taakit {

/// The source of a pass; a string literal. Empty for `nearestSample` with depth, which no pass asks for.
[[nodiscard]] inline const char* msl(Program program, EntryPoint entryPoint) {
    return generated::mslModules[static_cast<std::size_t>(program)][static_cast<std::size_t>(entryPoint)];
}

/// The name of the function in that source.
[[nodiscard]] constexpr const char* mslFunction(EntryPoint entryPoint) {
    constexpr std::array names{"computeMain", "fragmentMain", "fragmentWithDepthMain"};
    return names[static_cast<std::size_t>(entryPoint)];
}

/// The vertex shader of every fragment pass. Its function is `vertexMain`.
[[nodiscard]] inline const char* mslVertex() { return generated::mslVertex; }

}  // namespace taakit
