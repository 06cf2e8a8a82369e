#pragma once

#include <filesystem>
#include <functional>
#include <memory>
#include <taakit/core/types.hpp>

#include "capture/channels.hpp"
#include "capture/image.hpp"

namespace taakit::capture {

/// A rectangle in OpenEXR's pixel space.
struct Window {
    int left = 0;
    int top = 0;
    Size size{};

    friend bool operator==(const Window&, const Window&) = default;
};

/// An OpenEXR file of any number of parts, open for reading. Throws Error.
class ExrFile {
public:
    explicit ExrFile(const std::filesystem::path& path);
    ~ExrFile();

    [[nodiscard]] const std::filesystem::path& path() const { return path_; }
    /// Of all parts. They live as long as the file.
    [[nodiscard]] std::span<const Channel> channels() const { return channels_; }
    /// The attribute of that name: what wrote the file. Empty if it does not say.
    [[nodiscard]] std::string software() const;
    /// Refuses one that is larger than any image may be.
    [[nodiscard]] Window dataWindow(int part) const;
    [[nodiscard]] Window displayWindow(int part) const;

    /// Checks that the channel's part is not cut short, at a small fraction of the cost of reading it.
    void requireWhole(const Channel& channel);

    /// Where a channel's texels within `window` go: in tight rows, `stride` floats apart.
    struct Target {
        const Channel* channel;
        Window window;
        float* first;
        size_t stride;
    };
    /// Leaves alone what lies outside a part's data window.
    void read(std::span<const Target> targets);

    /// Runs `action`, and puts the file's name on whatever goes wrong.
    void named(const std::function<void()>& action) const { withName(path_, action); }

private:
    struct Handle;

    void readPart(int index, std::span<const Target> targets);

    std::filesystem::path path_;
    std::unique_ptr<Handle> handle_;
    std::vector<Channel> channels_;
};

}  // namespace taakit::capture
