// GLM's types, and the two ways in which an engine's GLM can be unfit.
#pragma once

#include <glm/detail/setup.hpp>

#if GLM_VERSION < 994
#error "taakit needs GLM 0.9.9.4 or later: update the GLM that your project includes"
// After any other error, a compiler goes on to pages of them.
#include "stopping here, because GLM is too old"
#endif

#include <glm/mat4x4.hpp>
#include <glm/matrix.hpp>
#include <glm/vec2.hpp>
#include <glm/vec3.hpp>
#include <glm/vec4.hpp>

// Before GLM 1.0, GLM_FORCE_CTOR_INIT changes how a vector is passed, but no function's symbol. Files that differ in it
// would call each other's inline functions, GLM's own included, and get garbage. So they are made not to link.
#if defined(_MSC_VER) && GLM_CONFIG_DEFAULTED_FUNCTIONS
#pragma detect_mismatch("taakit_needs_GLM_FORCE_CTOR_INIT_in_every_file_or_in_none", "off")
#elif defined(_MSC_VER)
#pragma detect_mismatch("taakit_needs_GLM_FORCE_CTOR_INIT_in_every_file_or_in_none", "on")
#elif defined(__ELF__)
// A linker refuses a symbol that is thread-local in only some files, and prints its name. There are two because LLD
// notices only if it meets the thread-local one first. Neither is ever used.
// NOLINTBEGIN
extern "C" {
#if GLM_CONFIG_DEFAULTED_FUNCTIONS
[[gnu::weak]] char taakit_needs_GLM_FORCE_CTOR_INIT_in_every_file_or_in_none;
[[gnu::weak]] thread_local char taakit_needs_GLM_FORCE_CTOR_INIT_in_every_file_or_in_none_2;
#else
[[gnu::weak]] thread_local char taakit_needs_GLM_FORCE_CTOR_INIT_in_every_file_or_in_none;
[[gnu::weak]] char taakit_needs_GLM_FORCE_CTOR_INIT_in_every_file_or_in_none_2;
#endif
}
// NOLINTEND
#endif
