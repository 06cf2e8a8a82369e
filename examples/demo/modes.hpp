/// The three things that taakit-demo can do.
#pragma once

#include "options.hpp"

namespace demo {

/// Writes the three-panel PNG and prints the scores.
void compare(const gpu::Device& device, const Options& options);
/// Writes the rasteriser's frames as a capture.
void dumpCapture(const gpu::Device& device, const Options& options);
/// Runs the viewer until it is closed, then saves its settings.
void view(const gpu::DeviceOptions& deviceOptions, const Options& options);

/// Throws if the validation layer has reported anything.
void requireSilence(const gpu::Device& device);

}  // namespace demo
