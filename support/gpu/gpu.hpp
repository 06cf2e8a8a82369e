/// A small RAII Vulkan 1.1 host for the examples, benchmarks and tests. It plays the engine's part, so it knows nothing
/// of taakit. Failures throw std::runtime_error. Every object must be destroyed before its Device.
#pragma once

#include "gpu/commands.hpp"   // IWYU pragma: export
#include "gpu/compute.hpp"    // IWYU pragma: export
#include "gpu/device.hpp"     // IWYU pragma: export
#include "gpu/graphics.hpp"   // IWYU pragma: export
#include "gpu/loader.hpp"     // IWYU pragma: export
#include "gpu/owned.hpp"      // IWYU pragma: export
#include "gpu/resources.hpp"  // IWYU pragma: export
