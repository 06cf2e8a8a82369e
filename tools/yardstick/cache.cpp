#include "cache.hpp"

#include <fmt/format.h>

#include <array>
#include <cmath>
#include <fstream>
#include <set>
#include <span>

#include "capture/format.hpp"
#include "locked_folder.hpp"
#include "scenes/catalog.hpp"

namespace yardstick {
namespace {

namespace fs = std::filesystem;

/// 64-bit FNV-1a.
class Digest {
public:
    template <class T>
    Digest& add(std::span<const T> values) {
        for (const std::byte byte : std::as_bytes(values)) state_ = (state_ ^ uint64_t(byte)) * 0x100000001b3U;
        return *this;
    }

    [[nodiscard]] std::string text() const { return fmt::format("{:016x}", state_); }

private:
    uint64_t state_ = 0xcbf29ce484222325U;
};

std::string digestOfFiles(const fs::path& folder) {
    std::set<fs::path> files;
    for (const auto& entry : fs::recursive_directory_iterator(folder, fs::directory_options::follow_directory_symlink))
        if (entry.is_regular_file()) files.insert(entry.path());
    Digest digest;
    std::array<char, 65536> block{};
    for (const fs::path& path : files)
        for (std::ifstream file(path, std::ios::binary); file.read(block.data(), block.size()).gcount() > 0;)
            digest.add<char>({block.data(), size_t(file.gcount())});
    return digest.text();
}

/// Calls `write` unless the folder is whole. The file `last` is written last, and appears whole or not at all.
void fill(const fs::path& folder, const std::string& last, const Shot& shot, const char* what,
          const std::function<void(const Scene&)>& write) {
    const LockedFolder locked(folder);
    if (fs::exists(folder / last)) return;
    locked.clear();
    fmt::print(stderr, "rendering the {} of {}\n", what, shot.scene);
    write(buildScene(shot.scene, shot.seed, shot.models));
}

}  // namespace

Cache::Cache(const fs::path& root) : root_(fs::absolute(root)) {}

fs::path Cache::capture(const Shot& shot, float upscale, const Jitter& jitter) const {
    const auto shrink = [=](uint32_t side) { return uint32_t(std::lround(float(side) / upscale)); };
    const taakit::Size input{shrink(shot.size.width), shrink(shot.size.height)};
    const fs::path folder = folderOf(shot) / fmt::format("capture-{}x{}-{}", input.width, input.height,
                                                         Digest().add<taakit::Vec2>(jitter).text());
    fill(folder, capture::manifestName, shot, "frames",
         [&](const Scene& scene) { writeCapture(scene, input, shot.size, jitter, folder); });
    return folder;
}

fs::path Cache::references(const Shot& shot) const {
    const fs::path folder = folderOf(shot) / "references";
    fill(folder, frameName(frameCount - 1), shot, "references",
         [&](const Scene& scene) { writeReferences(scene, shot.size, folder); });
    return folder;
}

fs::path Cache::folderOf(const Shot& shot) const {
    std::string name = fmt::format("{}-seed{}-{}x{}", shot.scene, shot.seed, shot.size.width, shot.size.height);
    if (const fs::path model = modelOf(shot.scene); !model.empty())
        name += "-" + digestOfFiles(shot.models / model.parent_path());
    return root_ / "rendered" / TAAKIT_SCENE_DIGEST / name;
}

}  // namespace yardstick
