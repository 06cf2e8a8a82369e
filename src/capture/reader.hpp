#pragma once

#include "capture/manifest.hpp"

namespace taakit::capture {

/// A manifest, and its frames' images as a clean capture would hold them. Throws Error.
class Reader : public Manifest {
public:
    /// `warn` hears once of each thing that is legal but may not be meant, with the first file that has it.
    explicit Reader(const std::filesystem::path& path, std::function<void(const std::string&)> warn = {});

    /// From now on, reads no frame's velocity.
    void ignoreVelocity() { ignoresVelocity_ = true; }

    /// Checks that the frame's files are whole, have its inputs and are of the right size, without reading all of them.
    void inspect(const Frame& frame) const;
    /// The frame's texels. Their size is the header's or the frame's.
    [[nodiscard]] Image read(const Frame& frame) const;
    /// The engine's own output, if the capture has it. It must be of `size`.
    [[nodiscard]] std::optional<Image> readResolved(const Frame& frame, Size size) const;

    /// Warns of files beside the frame's that are named like inputs which it lacks.
    void inspectNeighbours(const Frame& frame) const;

private:
    class Files;

    [[nodiscard]] std::filesystem::path pathOf(const std::string& name) const { return file().parent_path() / name; }
    void warn(const std::filesystem::path& file, const std::string& sentence) const;

    std::function<void(const std::string&)> warn_;
    mutable std::set<std::string> warned_;
    bool ignoresVelocity_ = false;
};

}  // namespace taakit::capture
