#include "capture/depth.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

#include "capture/text.hpp"

namespace taakit::capture {
namespace {

constexpr const char* kinds =
    R"(in capture.json (version 2), set "depth_kind" to "linear" for distance along the camera's axis, as from Blender )"
    R"(and Unreal; "radial" for distance from the camera; "inverse_linear" for 1 / distance, as from Nuke; or "device")";

float clearDepthOf(const Header& header) {
    return header.conventions.depthDirection == DepthDirection::reversed ? 0 : 1;
}

/// Returns a warning, or nothing. The texels beside `used` may hold anything.
std::string requireDeviceRange(const Image& image, Size used, const Channel& channel) {
    size_t inside = 0;
    size_t outside = 0;
    float least = std::numeric_limits<float>::max();
    float most = -least;
    for (size_t y = 0; y < used.height; ++y) {
        for (const float depth : std::span(image.depth).subspan(y * image.size.width, used.width)) {
            inside += depth > 0 && depth < 1 ? 1 : 0;
            if (!std::isfinite(depth) || std::abs(depth - 0.5F) <= 0.501F) continue;
            ++outside;
            least = std::min(least, depth);
            most = std::max(most, depth);
        }
    }
    const std::string name = describe(std::array{&channel});
    // A few strays, or one clear value beside device depths, count as the background, as they do in the resolve.
    const bool scene = outside > inside / 100 && (least != most || inside == 0 || isNamedAsDistance(channel));
    if (scene)
        throw std::runtime_error(
            text(name, " holds values from ", least, " to ", most, ", but device depth is 0 to 1: ", kinds));
    if (outside > 0) return text(name, " has values outside 0 to 1, which count as the background. If not, ", kinds);
    return isNamedAsDistance(channel) ? text(name, " is named like a distance, but is read as device depth: ", kinds)
                                      : "";
}

/// Finds the device depth at which a pixel's ray reaches a distance. That holds for oblique projections too.
class Rays {
public:
    Rays(const Header& header, const Frame& frame) {
        Conventions stored = header.conventions;
        stored.depthDirection = DepthDirection::reversed;  // Under which nearness is the depth as it is stored.
        const Vec2 pixels = frame.rateMap.empty() ? detail::toVec2(frame.size) : frame.rateMap.screenSize();
        const DMat4& projection = frame.projection.value();
        toView_ = glm::inverse(projection) * screenToClip(stored, pixels);
        perspective_ = projection[2].w != 0;
        const double towardsClear = toView_[2].z / toView_[3].w * (clearDepthOf(header) - 0.5);
        forward_ = (perspective_ ? projection[2].w : towardsClear) > 0 ? 1 : -1;
    }

    [[nodiscard]] double depthAt(Vec2 pixel, double distance, bool radial) const {
        const DVec4 start = toView_ * DVec4(pixel.x, pixel.y, 0, 1);
        const DVec4& step = toView_[2];
        const DVec3 onRay(start + 0.5 * step);
        if (radial && perspective_) distance *= std::abs(onRay.z) / glm::length(onRay);
        return (distance * start.w - forward_ * start.z) / (forward_ * step.z - distance * step.w);
    }

private:
    DMat4 toView_;
    bool perspective_;
    double forward_;  ///< The sign of view-space z in front of the camera.
};

void convertDistances(Image& image, const Header& header, const Frame& frame) {
    const DepthKind kind = *header.encoding.depthKind;
    const Rays rays(header, frame);
    for (size_t i = 0; i < image.depth.size(); ++i) {
        // A view-space z is negative where the camera looks along -z.
        const double stored = std::abs(image.depth[i]);
        const double value = stored / header.encoding.depthUnit.value_or(1);
        // Blender clears to 1e10, and a half to its largest value.
        const bool nothing = !(stored > 0 && stored < 1e9) || stored == 65504;
        const Vec2 texel = Vec2(i % image.size.width, i / image.size.width) + 0.5F;
        const Vec2 pixel = (frame.rateMap.empty() ? texel : frame.rateMap.toScreen(texel)) - frame.jitter;
        const double depth =
            rays.depthAt(pixel, kind == DepthKind::inverseLinear ? 1 / value : value, kind == DepthKind::radial);
        image.depth[i] = nothing || std::isnan(depth) ? clearDepthOf(header) : float(std::clamp(depth, 0.0, 1.0));
    }
}

}  // namespace

float storedBackground(const Header& header) {
    const Encoding& encoding = header.encoding;
    if (encoding.depthKind.value_or(DepthKind::device) != DepthKind::device) return 0;
    return clearDepthOf(header) * float(encoding.depthUnit.value_or(1));
}

std::string toDeviceDepth(Image& image, const Channel& channel, const Header& header, const Frame& frame) {
    const Encoding& encoding = header.encoding;
    if (encoding.depthKind.value_or(DepthKind::device) != DepthKind::device) {
        convertDistances(image, header, frame);
        return {};
    }
    if (encoding.depthUnit)
        for (float& depth : image.depth) depth = float(depth / *encoding.depthUnit);
    return encoding.depthKind ? "" : requireDeviceRange(image, frame.size, channel);
}

}  // namespace taakit::capture
