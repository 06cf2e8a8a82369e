#pragma once

#include <functional>
#include <set>

#include "capture/format.hpp"

namespace taakit::capture {

/// A capture.json, of which only one frame is in memory at a time. Throws Error.
class Manifest {
public:
    /// Checks all of it, but opens no image. `path` is the folder or its capture.json.
    explicit Manifest(const std::filesystem::path& path);

    [[nodiscard]] const std::filesystem::path& file() const { return file_; }
    [[nodiscard]] const Header& header() const { return header_; }
    [[nodiscard]] size_t frameCount() const { return frameCount_; }
    /// A sentence for each of the first few keys that its version does not have. They are ignored.
    [[nodiscard]] const std::set<std::string>& unknownKeys() const { return unknownKeys_; }

    /// Calls `visit` for each frame, in order.
    void forEachFrame(const std::function<void(size_t index, const Frame& frame)>& visit) const;

private:
    std::filesystem::path file_;
    Header header_;
    bool rowMajor_ = false;
    size_t frameCount_ = 0;
    std::set<std::string> unknownKeys_;
};

/// The keys of capture.json that turn `from` into `to`, as they would be typed. Empty if there are none.
std::string keysThatChange(const Conventions& from, const Conventions& to);

}  // namespace taakit::capture
