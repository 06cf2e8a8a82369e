// What a user can choose about a view.
#pragma once

#include "../jitter.hpp"
#include "conventions.hpp"
#include "images.hpp"
#include "status.hpp"

namespace taakit {

enum class Preset : std::uint8_t {
    quality,  ///< 32 bytes of history a pixel.
    fast,     ///< 24 bytes; no depth test, and slower to follow changes that lack velocity.
};

enum class ColorRange : std::uint8_t {
    hdr,         ///< Linear light, 0 to 65504. Highlights are averaged as they will look after tone mapping.
    toneMapped,  ///< Values of about 0 to 1, averaged as they are, so that energy is true.
};

/// Replaces the output, and leaves the history as it would be otherwise. Alpha is 1.
enum class DebugView : std::uint8_t {
    none,
    historyWeight,  ///< Grey: the history's share of the output, 0 to 1.
    rejection,      ///< Each 0 to 1. Red: lost to disocclusion or reactivity. Green: clipped. Blue: lost to change.
    motion,         ///< Red and green: previous minus current position, in output (or screen) pixels / 8. Blue: length.
};

/// May change between any two frames. A new preset, stage, colour range or convention restarts the history.
struct Settings {
    Conventions conventions{};
    Preset preset = Preset::quality;
    /// Compute shares each input texel among its neighbours, and on Vulkan writes only RGBA16F. Fragment is meant for
    /// tile-based GPUs, and writes any float, normalised or sRGB format that can be rendered to, drawables included.
    Stage stage = Stage::compute;
    ColorRange colorRange = ColorRange::hdr;
    JitterSettings jitter{};
    /// The most frames that a still pixel averages, 1 to 128. Shorter follows slow changes sooner and flickers more.
    float historyLength = 64;
    /// Scales how far the history may stray from this frame, 0.25 to 4. Narrower ghosts less and flickers more.
    float clipWidth = 1;
    /// Contrast-adaptive sharpening of the output, 0 to 1. Above 0 it adds a pass.
    float sharpness = 0;
    DebugView debugView = DebugView::none;
    /// If not, frames have no jitter and no mip bias, hold no history, and copy the colour to the output.
    bool enabled = true;
    /// Declares that the colour's alpha means nothing. It is then not resolved, which is faster, and the output's is 1.
    bool opaque = false;

    friend constexpr bool operator==(const Settings&, const Settings&) = default;
};

namespace detail {

inline Status validateConventions(const Conventions& c) {
    if (c.depthDirection > DepthDirection::reversed || c.depthRange > DepthRange::minusOneToOne || c.ndcY > NdcY::up ||
        c.velocityUnits > VelocityUnits::ndc || c.velocityDirection > VelocityDirection::toCurrent ||
        c.velocityY > VelocityY::flipped || c.velocityJitter > VelocityJitter::included ||
        c.velocityCoverage > VelocityCoverage::objectMotion)
        return {Diagnostic::invalidSetting, "conventions has a member that is no enumerator: use those of its type"};
    if (!isFinite(c.velocitySentinel) || c.velocitySentinel == 0)
        return {Diagnostic::invalidSetting,
                "conventions.velocitySentinel could be a real velocity: give a large, finite value such as 65504"};
    if (c.velocityCoverage == VelocityCoverage::objectMotion && c.velocityJitter == VelocityJitter::included)
        return {Diagnostic::invalidSetting,
                "velocityCoverage is objectMotion, where 0 is still, so velocity cannot hold jitter: "
                "set velocityJitter to excluded"};
    return {};
}

}  // namespace detail

/// A frame refuses exactly the settings that this does.
[[nodiscard]] inline Status validate(const Settings& settings) {
    if (settings.preset > Preset::fast)
        return {Diagnostic::invalidSetting, "preset is not a Preset: use quality or fast"};
    if (settings.stage > Stage::fragment)
        return {Diagnostic::invalidSetting, "stage is not a Stage: use compute or fragment"};
    if (settings.colorRange > ColorRange::toneMapped)
        return {Diagnostic::invalidSetting, "colorRange is not a ColorRange: use hdr or toneMapped"};
    if (settings.debugView > DebugView::motion)
        return {Diagnostic::invalidSetting,
                "debugView is not a DebugView: use none, historyWeight, rejection or motion"};
    if (!detail::within(settings.historyLength, 1, 128))
        return {Diagnostic::invalidSetting, "historyLength is out of range: give 1 to 128 frames"};
    if (!detail::within(settings.clipWidth, 0.25, 4))
        return {Diagnostic::invalidSetting, "clipWidth is out of range: give 0.25 to 4"};
    if (!detail::within(settings.sharpness, 0, 1))
        return {Diagnostic::invalidSetting, "sharpness is out of range: give 0 to 1"};
    if (const Status status = detail::validateConventions(settings.conventions); status.failed()) return status;
    return validate(settings.jitter);
}

}  // namespace taakit
