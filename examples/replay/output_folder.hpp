#pragma once

#include "capture/capture.hpp"

namespace replay {

/// Creates `out` and the folders that the results need. Throws first if a result could replace a file of any capture.
void prepareOutputFolder(const capture::Reader& reader, const std::filesystem::path& out);

}  // namespace replay
