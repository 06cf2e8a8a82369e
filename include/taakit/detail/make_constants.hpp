// Turns a frame, and the frame that its history was drawn in, into the shaders' constants.
#pragma once

#include <algorithm>
#include <cmath>
#include <glm/packing.hpp>

#include "../core/frame.hpp"
#include "../core/pass.hpp"
#include "../projection.hpp"
#include "history_frame.hpp"
#include "validate_images.hpp"

namespace taakit::detail {

inline Constants::Float2 toFloat2(Vec2 value) { return {value.x, value.y}; }
inline Constants::Int2 toInt2(std::uint32_t x, std::uint32_t y) {
    return {static_cast<std::int32_t>(x), static_cast<std::int32_t>(y)};
}
inline Constants::Int2 toInt2(Offset offset) { return toInt2(offset.x, offset.y); }
inline Constants::Uniform toUniform(float value) { return glm::packHalf2x16(Vec2(value)); }
inline Constants::Float4 rowOf(const DMat4& matrix, glm::length_t row) {
    return {static_cast<float>(matrix[0][row]), static_cast<float>(matrix[1][row]), static_cast<float>(matrix[2][row]),
            static_cast<float>(matrix[3][row])};
}

/// The shaders' screen: the rate map's, or else the output.
inline Vec2 screenOf(const RateMap& map, Size outputSize) {
    return map.empty() ? toVec2(outputSize) : map.screenSize();
}

/// From -0.5 to 0.5. Multiples of the root of 2 cover that more evenly than random numbers, so rounding errors cancel
/// sooner. Those of the golden ratio would nearly repeat with a jitter cycle of 8.
inline float ditherAt(std::uint64_t index) {
    const auto fraction = static_cast<std::uint32_t>((index * 0x6A09E667ULL + 0x80000000ULL) & 0xFFFFFFFFULL);
    return static_cast<float>(fraction >> 19U) / 8192.0F - 0.5F;
}

inline void fillReprojection(Constants& constants, const Frame& frame, const Camera& previous) {
    const DMat4 toClip = screenToClip(frame.settings.conventions, screenOf(frame.rateMap, frame.outputSize));
    const DMat4 toPreviousClip = clipToPreviousClip(frame.camera.view, frame.camera.projection,
                                                    previous.viewFrom(frame.camera.worldOrigin), previous.projection);
    const DMat4 toPrevious = glm::inverse(toClip) * toPreviousClip * toClip;
    // Only the difference from the identity is rounded to floats, so slow motion keeps its precision in large images.
    const DMat4 change = toPrevious - DMat4(1.0);
    constants.motionX = rowOf(change, 0);
    constants.motionY = rowOf(change, 1);
    constants.motionW = rowOf(change, 3);

    // The background is the plane on which a view-space point's w is 0, even if the far plane is finite.
    const DMat4& projection = frame.camera.projection.value();
    const bool perspective = projection[0][3] != 0 || projection[1][3] != 0 || projection[2][3] != 0;
    const DMat4 toView = glm::inverse(projection) * toClip;
    if (perspective && toView[2][3] != 0) constants.nearnessOfInfinity = rowOf(toView / -toView[2][3], 3);
    constants.nearnessOfInfinity[2] = 0;
    // The history's levels span 24 octaves of perspective distance, or all of an orthographic range.
    constants.nearnessToLevel = perspective ? Constants::Float2{1.0F / 24, 0} : Constants::Float2{0, 1};
}

inline void fillVelocity(Constants& constants, const Frame& frame) {
    const Conventions& conventions = frame.settings.conventions;
    const Vec2 screenPerPixel = screenOf(frame.rateMap, frame.outputSize) / frame.pixels();
    constants.velocityScale = toFloat2(velocityToPixels(conventions, frame.pixels()) * screenPerPixel);
    if (conventions.velocityJitter == VelocityJitter::included)
        constants.velocityBias = toFloat2((frame.jitter - frame.previousJitter) * screenPerPixel);
    constants.velocitySentinel = conventions.velocitySentinel;
    constants.velocityCoverage = static_cast<std::uint32_t>(conventions.velocityCoverage);
}

inline void fillExposure(Constants& constants, const Frame& frame) {
    const auto [factor, white, scale] = exposureOf(frame);
    constants.white = white;
    constants.perWhite = 1 / white;
    constants.workingScale = scale;
    constants.workingUnscale = 1 / scale;
    constants.inputToWorking = scale / white;
    constants.workingToInput = white / scale;
    constants.scale = toUniform(scale);
    constants.toLightness = toUniform((std::min)(1 / scale, 1.0F));
    constexpr float knee = 8;  // As in color.slang.
    const bool toneMapped = frame.settings.colorRange == ColorRange::toneMapped;
    constants.plainInput = (std::min)(toneMapped ? white : knee * white, 65504.0F);
    // Under such a white, the output needs limiting to what a half holds.
    constants.plainWorking = white > 65504 / (2 * knee) ? 0 : scale * (toneMapped ? knee : knee / (1 + knee));
}

/// The constants that do not depend on a history.
inline Constants frameConstants(const Frame& frame, const IndexedImages& images) {
    const Settings& settings = frame.settings;
    Constants constants{};
    constants.lastInput = toInt2(frame.size.width - 1, frame.size.height - 1);
    constants.outputSize = toInt2(frame.outputSize.width, frame.outputSize.height);
    constants.colorOrigin = toInt2(images.color.origin);
    constants.reactiveOrigin = toInt2(images.reactive.origin);
    constants.outputOrigin = toInt2(images.output.origin);
    // The fragment stage's scratch images, which stand in for multisampled ones, have the view at their origin.
    constants.samples = images.depth.samples;
    (constants.samples > 1 ? constants.sampledDepthOrigin : constants.depthOrigin) = toInt2(images.depth.origin);
    (constants.samples > 1 ? constants.sampledVelocityOrigin : constants.velocityOrigin) =
        toInt2(images.velocity.origin);
    constants.depthTexel = toFloat2(1.0F / toVec2(images.depth.size));
    constants.depthToNearness = settings.conventions.depthDirection == DepthDirection::reversed
                                    ? Constants::Float2{1, 0}
                                    : Constants::Float2{-1, 1};
    // So coarse that adding it to a position rounds nothing.
    const Vec2 jitter = glm::round(frame.jitter * 4096.0F) / 4096.0F;
    constants.jitter = toFloat2(jitter);
    constants.inputPerOutput = toFloat2(toVec2(frame.size) / toVec2(frame.outputSize));
    // Rounded as footprint.slang rounds a mapped position, so that an identity map changes nothing.
    const Vec2 whole = glm::floor(jitter + (0.5F + 1.0F / 256));
    constants.jitterWhole = {static_cast<std::int32_t>(whole.x), static_cast<std::int32_t>(whole.y)};
    constants.jitterRest = toFloat2(jitter - whole);
    const Vec2 ratio = toVec2(frame.outputSize) / toVec2(frame.size);
    constants.outputPerInput = toFloat2(ratio);
    constants.upscale = toUniform(std::log2(ratio.x * ratio.y) / 2);
    fillExposure(constants, frame);
    constants.mostWeight = toUniform(settings.historyLength - 1);
    // When upscaling, few frames have a sample inside a given pixel. This share keeps their flicker what it is
    // natively.
    constants.leastShare = toUniform((std::min)(std::sqrt(ratio.x * ratio.y) / settings.historyLength, 1.0F));
    constants.leastClip = toUniform((std::max)(1 - settings.clipWidth, 0.0F));
    constants.strictness = toUniform(1 / settings.clipWidth);
    constants.perCycle = toUniform(1 / static_cast<float>(frame.cycleLength));
    constants.multisampled = toUniform(frame.samples > 1 ? 1 : 0);
    constants.sharpness = settings.sharpness;
    constants.debugView = static_cast<std::uint32_t>(settings.debugView);
    if (!frame.rateMap.empty()) {
        const std::span<const RateMap::Entry> table = frame.rateMap.table();
        constants.toScreenX = table[0];
        constants.toScreenY = table[1];
        constants.toPhysicalX = table[2];
        constants.toPhysicalY = table[3];
    }
    fillVelocity(constants, frame);
    return constants;
}

inline void fillDither(Constants& constants, const Frame& frame, std::uint64_t age) {
    constants.dither = toUniform(ditherAt(age));
    // Without jitter there is no cycle to repeat with.
    const std::uint64_t phase = age % (std::max)(frame.cycleLength, 8U);
    constants.cycleDither = frame.settings.jitter.amount > 0 ? toUniform(ditherAt(phase)) : constants.dither;
    // Each diagonal in turn. Half a texel off the grid, one bilinear tap averages four texels.
    constants.beside = {age % 2 == 0 ? 1.5F : -1.5F, (age + 1) % 4 < 2 ? 1.5F : -1.5F};
}

/// `previous` wrote the history, or is `current` if there is no `valid` one.
inline void fillHistory(Constants& constants, const Frame& frame, const HistoryFrame& current,
                        const HistoryFrame& previous, Size allocation, bool valid) {
    fillReprojection(constants, frame, previous.camera);
    fillDither(constants, frame, current.age);
    if (!valid) constants.velocityBias = {};  // As at a cut, where the view forgets the previous jitter.
    constants.cycleCheck = current.cycleCheck;
    constants.historyOrigin = toInt2(previous.origin);
    constants.historyTexel = toFloat2(1.0F / toVec2(allocation));
    const Vec2 before(previous.origin.x, previous.origin.y);
    constants.historyCorner = toFloat2((before + 0.5F) / toVec2(allocation));
    // A filter's footprint must not touch the unwritten texels around the view, even with no weight: they may be NaN.
    // The margin, in texels, exceeds the rounding of a texture coordinate, which grows with the image.
    const Vec2 margin = glm::max(toVec2(allocation) / 2048.0F, 1.0F) / 1024.0F;
    const Vec2 after = toVec2(allocation) - before - toVec2(previous.outputSize);
    const Vec2 first = margin * glm::min(before, 1.0F);
    constants.firstHistory = toFloat2(first);
    constants.lastHistory =
        toFloat2(glm::max(toVec2(previous.outputSize) - 1.0F - margin * glm::min(after, 1.0F), first));
    // No position lies inside an empty history, so the shaders need no flag for it.
    constants.previousSize = toFloat2(valid ? toVec2(previous.outputSize) : Vec2(0.0F));
    constants.screenToPreviousScreen =
        toFloat2(screenOf(previous.rateMap, previous.outputSize) / screenOf(frame.rateMap, frame.outputSize));
    // Where a new rate map has shortened a neighbour's history, that says nothing of the scene.
    if (previous.rateMap != frame.rateMap) constants.beside = {};
    constants.historyExposure = current.exposure.factor / previous.exposure.factor;
    constants.historyUnscale = 1 / previous.exposure.workingScale;
    const bool sameScale = current.exposure.workingScale == previous.exposure.workingScale;
    constants.exposureChanged = constants.historyExposure == 1 && sameScale ? 0 : 1;
    if (!previous.rateMap.empty()) {
        constants.toPreviousPhysicalX = previous.rateMap.table()[2];
        constants.toPreviousPhysicalY = previous.rateMap.table()[3];
    }
}

}  // namespace taakit::detail
