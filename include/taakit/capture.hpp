// Writes frames as a capture: one folder, which taakit-replay resolves again or examines. Unlike the other headers,
// this needs a library: link taakit::capture. Nothing here throws. Writing is slow, so keep it off the render thread.
#pragma once

#include <filesystem>
#include <memory>
#include <string>

#include "core/readback.hpp"

namespace taakit::capture {

struct [[nodiscard]] Outcome {
    std::string error;  ///< For people: names the file or the frame, and the fix. Empty after success.

    [[nodiscard]] bool ok() const { return error.empty(); }
};

/// Writes a recording that is `done`, creating `folder` if need be. It replaces an earlier capture that this library
/// wrote, and writes nothing if any other file is in the way. If the recording ended with an error, its frames are
/// still written, and that error is returned.
Outcome write(const std::filesystem::path& folder, const Recording& recording);

/// For an engine that reads its images back itself. It keeps no texels. Use it from one thread at a time.
class Writer {
public:
    /// Nothing is touched before the first `add`. Files are replaced as `write` replaces them.
    explicit Writer(std::filesystem::path folder);
    Writer(Writer&&) noexcept;
    Writer& operator=(Writer&&) noexcept;
    ~Writer();

    /// Writes the images of one view's next frame, and skips a read-only one. The frames share their conventions and
    /// colour range. For a replay to match the `output`, the first must be a cut. After an error the frame is left out.
    Outcome add(const Readback& frame);

    /// Writes capture.json. From the first `add` until then, the folder is no capture.
    Outcome finish();

private:
    struct State;
    std::unique_ptr<State> state_;
};

}  // namespace taakit::capture
