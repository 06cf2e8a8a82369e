// What a capture's manifest says. docs/capture-format.md has the format.
#pragma once

#include <optional>
#include <string>
#include <taakit/core/frame.hpp>
#include <taakit/core/pipeline_key.hpp>

#include "capture/channels.hpp"
#include "capture/image.hpp"

namespace taakit::capture {

inline constexpr const char* manifestName = "capture.json";
inline constexpr int latestVersion = 2;

/// What capture.json means where it does not say otherwise.
inline constexpr Conventions defaultConventions = conventions::metalReversed;

enum class DepthKind : std::uint8_t { device, linear, radial, inverseLinear };

/// How another tool's files hold the inputs. What is empty or false, the manifest has not stated.
struct Encoding {
    Sources sources{};
    std::optional<DepthKind> depthKind{};
    std::optional<double> depthUnit{};
    std::optional<float> velocityZero{};
    bool statesVelocityY = false;
    bool statesVelocityDirection = false;
};

/// What holds for the whole capture.
struct Header {
    Size size{};    ///< Of the input images.
    Size output{};  ///< Of the resolved images, when upscaling; otherwise empty.
    Conventions conventions = defaultConventions;
    bool toneMapped = false;  ///< Whether colour is already in a display's range.
    /// The view's and the resolver's, if they were stored. The two members above override theirs.
    std::optional<Settings> settings{};
    std::optional<Precision> precision{};

    // Only a reader fills these in.
    int version = 1;
    Encoding encoding{};
};

/// One frame, less its texels. Most fields mean what those of taakit::FrameInput do.
struct Frame {
    std::string image{};  ///< Relative to the capture's folder. A writer numbers the frames that have none.
    Matrix view{};
    Matrix projection{};
    Vec2 jitter{0};
    bool cut = false;
    float exposure = 1;
    float preExposure = 1;
    Size size{};  ///< The part of the image in use, from its top left. A reader always sets it; a writer needs none.
    RateMap rateMap{};
    Size output{};  ///< Empty unless it overrides the header's.
    std::uint32_t samples = 1;
    DVec3 worldOrigin = DVec3(0.0);
    bool afterGap = false;               ///< The frame before it was begun, but never resolved.
    std::optional<Settings> settings{};  ///< In place of the header's.
    std::string resolved{};              ///< The file of the engine's own output, if there is one.
    Sources sources{};                   ///< From a reader: the header's with this frame's, each with its file.
};

/// The settings of `frame`, or of the capture as a whole.
inline Settings settingsFor(const Header& header, const Frame& frame = {}) {
    Settings settings = frame.settings.value_or(header.settings.value_or(Settings{}));
    settings.conventions = header.conventions;
    settings.colorRange = header.toneMapped ? ColorRange::toneMapped : ColorRange::hdr;
    return settings;
}

/// What to begin a view with, to play `frame`.
inline FrameInput inputFor(const Header& header, const Frame& frame) {
    // A frame that is smaller than the images is scaled up to them, unless a rate map made it so.
    const Size fullSize = frame.rateMap.empty() ? header.size : frame.size;
    const Size usual = header.output.empty() || header.output == header.size ? fullSize : header.output;
    return {.size = frame.size,
            .view = frame.view,
            .projection = frame.projection,
            .outputSize = frame.output.empty() ? usual : frame.output,
            .rateMap = frame.rateMap,
            .allocationSize = header.size,
            .jitter = frame.jitter,
            .samples = frame.samples,
            .exposure = frame.exposure,
            .preExposure = frame.preExposure,
            .worldOrigin = frame.worldOrigin,
            .cut = frame.cut};
}

}  // namespace taakit::capture
