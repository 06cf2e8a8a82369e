/// Reads and writes captures: a folder with capture.json and one OpenEXR file a frame. docs/capture.md has the format.
/// Both directions hold one frame at a time, and throw capture::Error.
#pragma once

#include <filesystem>
#include <functional>
#include <memory>
#include <set>
#include <string>
#include <taakit/core/frame.hpp>

#include "capture/image.hpp"

namespace capture {

inline constexpr const char* manifestName = "capture.json";

/// What capture.json means where it does not say otherwise.
inline constexpr taakit::Conventions defaultConventions = taakit::conventions::metalReversed;

/// What holds for the whole capture.
struct Header {
    taakit::Size size{};    ///< Of the input images.
    taakit::Size output{};  ///< Of the resolved images, when upscaling; otherwise empty.
    taakit::Conventions conventions = defaultConventions;
    bool toneMapped = false;  ///< Whether colour is already in a display's range.
};

/// One frame, less its texels. The fields mean what those of taakit::FrameInput do.
struct Frame {
    std::string image{};  ///< Relative to the capture's folder. Writer numbers the frames that have none.
    taakit::Matrix view{};
    taakit::Matrix projection{};
    taakit::Vec2 jitter{0};
    bool cut = false;
    float exposure = 1;
    float preExposure = 1;
    taakit::Size
        size{};  ///< The part of the image in use, from its top left. Reader always sets it; Writer needs none.
    taakit::RateMap rateMap{};
};

/// `settings`, with what the capture dictates.
inline taakit::Settings settingsFor(const Header& header, taakit::Settings settings = {}) {
    settings.conventions = header.conventions;
    settings.colorRange = header.toneMapped ? taakit::ColorRange::toneMapped : taakit::ColorRange::hdr;
    return settings;
}

/// What to begin a view with, to play `frame`.
inline taakit::FrameInput inputFor(const Header& header, const Frame& frame) {
    // A frame that is smaller than the images is scaled up to them, unless a rate map made it so.
    const taakit::Size fullSize = frame.rateMap.empty() ? header.size : frame.size;
    return {.size = frame.size,
            .view = frame.view,
            .projection = frame.projection,
            .outputSize = header.output.empty() || header.output == header.size ? fullSize : header.output,
            .rateMap = frame.rateMap,
            .allocationSize = header.size,
            .jitter = frame.jitter,
            .exposure = frame.exposure,
            .preExposure = frame.preExposure,
            .cut = frame.cut};
}

/// The keys of capture.json that turn `from` into `to`, as they would be typed. Empty if there are none.
std::string keysThatChange(const taakit::Conventions& from, const taakit::Conventions& to);

class Reader {
public:
    /// Checks all of capture.json, but opens no image. `path` is the folder or its capture.json.
    explicit Reader(const std::filesystem::path& path);

    [[nodiscard]] const std::filesystem::path& manifest() const { return manifest_; }
    [[nodiscard]] const Header& header() const { return header_; }
    [[nodiscard]] size_t frameCount() const { return frameCount_; }
    /// Keys that the format does not have, such as `frames[].exposre`. They are ignored.
    [[nodiscard]] const std::set<std::string>& unknownKeys() const { return unknownKeys_; }

    /// Calls `visit` for each frame, in order.
    void forEachFrame(const std::function<void(size_t index, const Frame& frame)>& visit) const;

    [[nodiscard]] std::filesystem::path imagePath(const Frame& frame) const;
    /// Checks that the frame's file is whole, has depth and is of the right size, without reading all of it.
    ImageInfo inspect(const Frame& frame) const;
    /// The frame's texels. Their size is the header's or the frame's.
    [[nodiscard]] Image read(const Frame& frame) const;

private:
    void checkImage(const Frame& frame, taakit::Size size, bool hasDepth) const;

    std::filesystem::path manifest_;
    Header header_;
    bool rowMajor_ = false;
    size_t frameCount_ = 0;
    std::set<std::string> unknownKeys_;
};

class Writer {
public:
    /// Creates the folder if need be. Every file is marked as written by `software`, and only files with that mark are
    /// replaced. Any other that is in the way of the first `plannedFrames` is refused now, before anything is written.
    Writer(const std::filesystem::path& folder, const Header& header, std::string software = "capture::Writer",
           size_t plannedFrames = 0);

    void add(Frame frame, const Image& image);
    /// Writes capture.json. From the first `add` until then, the folder is no capture.
    void finish();

private:
    void requireReplaceable(const std::string& name) const;

    std::filesystem::path folder_;
    std::string software_;
    std::unique_ptr<io::NewFile> manifest_;
    size_t frameCount_ = 0;
};

}  // namespace capture
