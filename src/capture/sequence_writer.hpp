#pragma once

#include "capture/format.hpp"

namespace taakit::capture {

/// Writes a capture from a header, frames and images, in the oldest version that holds them. Throws Error.
class SequenceWriter {
public:
    /// Creates the folder if need be. Every file is marked as written by `software`, and only files with that mark are
    /// replaced. Any other that is in the way of the first `plannedFrames` is refused now, before anything is written.
    SequenceWriter(const std::filesystem::path& folder, Header described, std::string software = "taakit::capture",
                   size_t plannedFrames = 0);

    /// `resolved` is the engine's own output, if it has texels.
    void add(Frame frame, const Image& image, const Image& resolved = {});
    /// Writes capture.json. From the first `add` until then, the folder is no capture.
    void finish();

    Header header;  ///< It may change until `finish`.

private:
    void requireReplaceable(const std::string& name) const;

    std::filesystem::path folder_;
    std::string software_;
    std::vector<Frame> frames_;
};

}  // namespace taakit::capture
