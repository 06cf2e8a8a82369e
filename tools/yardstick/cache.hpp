#pragma once

#include <filesystem>
#include <string>

#include "render/sequence.hpp"
#include "shot.hpp"

namespace yardstick {

/// Folders of frames. Each is rendered when it is first asked for, and is named by all that it depends on.
class Cache {
public:
    explicit Cache(const std::filesystem::path& root);

    /// `upscale` is the shot's size over the capture's.
    [[nodiscard]] std::filesystem::path capture(const Shot& shot, float upscale, const Jitter& jitter) const;
    [[nodiscard]] std::filesystem::path references(const Shot& shot) const;
    /// Where the latest results are kept, in a folder for each set and scene.
    [[nodiscard]] std::filesystem::path resolved() const { return root_ / "resolved"; }

private:
    [[nodiscard]] std::filesystem::path folderOf(const Shot& shot) const;

    std::filesystem::path root_;
};

}  // namespace yardstick
