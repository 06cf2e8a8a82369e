// The integration layer. A `View` turns each frame's camera into a `Frame`; a `Planner` turns that and the frame's
// images into passes, as data. vulkan.hpp and metal.hpp record those passes; an engine's own RHI can too.
#pragma once

#include <algorithm>
#include <bit>
#include <cmath>
#include <memory>

#include "frame.hpp"
#include "planner.hpp"
#include "projection.hpp"

namespace taakit {
namespace detail {

inline Status validateSizes(const FrameInput& input, Size size, Size output) {
    constexpr Size largest{maxImageSide, maxImageSide};
    if (size.empty())
        return {Diagnostic::invalidSize, "size is empty: give the rendered size, or skip the frame while minimised"};
    if (!largest.holds(size) || !largest.holds(output) || !largest.holds(input.allocationSize))
        return {Diagnostic::invalidSize, "size, outputSize or allocationSize is too large: give at most 16384 a side"};
    if (!input.rateMap.empty() && (size != input.rateMap.physicalSize() || output != size))
        return {Diagnostic::sizeMismatch,
                "size or outputSize is not rateMap's physical size: leave them empty under a rate map"};
    // One more than twice, so that half of an odd size may be rounded down.
    if (!output.holds(size) || !Size{2 * size.width + 1, 2 * size.height + 1}.holds(output))
        return {Diagnostic::sizeMismatch, "outputSize is out of range: give 1 to 2 times size on each axis"};
    return {};
}

inline Status validateConventions(const Conventions& conventions) {
    if (conventions.velocityCoverage == VelocityCoverage::objectMotion &&
        conventions.velocityJitter == VelocityJitter::included)
        return {Diagnostic::invalidSetting,
                "velocityCoverage is objectMotion, where 0 is still, so velocity cannot hold jitter: "
                "set velocityJitter to excluded"};
    return {};
}

inline Status validateInput(const FrameInput& input) {
    if (!isInvertible(input.view))
        return {Diagnostic::singularMatrix, "view is singular or not finite: pass the world-to-view matrix"};
    if (!isInvertible(input.projection))
        return {Diagnostic::singularMatrix,
                "projection is singular or not finite: check its near and far planes and its aspect ratio"};
    if (!isFinite(input.worldOrigin.x + input.worldOrigin.y + input.worldOrigin.z))
        return {Diagnostic::singularMatrix, "worldOrigin is not finite: give the origin's position, or leave it 0"};
    if (!within(input.exposure, 1e-9, 1e9))
        return {Diagnostic::invalidExposure, "exposure is out of range: give a positive factor, 1e-9 to 1e9"};
    if (!within(input.preExposure, 1e-9, 1e9))
        return {Diagnostic::invalidExposure, "preExposure is out of range: give a positive factor, 1e-9 to 1e9"};
    if (input.jitter && !(within(input.jitter->x, -64, 64) && within(input.jitter->y, -64, 64)))
        return {Diagnostic::invalidJitter, "jitter is out of range: give an offset in pixels, at most 64"};
    if (!std::has_single_bit(input.samples) || input.samples > 16)
        return {Diagnostic::invalidSampleCount, "samples is not an MSAA sample count: give 1, 2, 4, 8 or 16"};
    return {};
}

/// Spots a projection whose optical axis trembles by less than two pixels, as no real lens shift does.
class TrembleDetector {
public:
    bool trembles(const DMat4& projection, Vec2 pixels) {
        const DVec4 axis = projection[2].w != 0 ? projection[2] : projection[3];
        const Vec2 centre(static_cast<float>(axis.x / axis.w), static_cast<float>(axis.y / axis.w));
        const Vec2 step = (centre - centre_) * pixels * 0.5F;
        const float distance = std::abs(step.x) + std::abs(step.y);
        const bool subpixel = distance > 0.05F && distance < 4;
        const bool turned = subpixel && step.x * step_.x + step.y * step_.y < 0;
        turns_ = subpixel ? turns_ + (turned ? 1U : 0U) : 0U;
        centre_ = centre;
        step_ = step;
        return turned && turns_ >= 3;
    }

private:
    Vec2 centre_ = Vec2(0.0F);
    Vec2 step_ = Vec2(0.0F);
    std::uint32_t turns_ = 0;
};

}  // namespace detail

/// One eye, minimap or capture. It remembers the previous frame, so the engine never passes one.
/// Use it from one thread at a time; its frames may be recorded on another.
class View {
public:
    explicit View(const Settings& settings = {}) : settings_(settings) {}
    View(const View&) = delete;
    View& operator=(const View&) = delete;
    View(View&&) noexcept = default;
    View& operator=(View&&) noexcept = default;
    ~View() = default;

    [[nodiscard]] const Settings& settings() const { return settings_; }

    /// Takes effect at the next `begin`, which reports a value that is out of range.
    void setSettings(const Settings& settings) {
        if (settings != settings_) sceneChanged();
        settings_ = settings;
    }

    /// Starts a frame. Resolve each frame once, in order, or `drop` it. Allocates nothing.
    [[nodiscard]] Frame begin(const FrameInput& input) {
        Frame frame = describe(input);
        if (frame.status.failed() || !settings_.enabled) {
            frame.settings.enabled = false;
            if (!frame.status.failed()) memory_ = {};
            fillMatrices(frame, frame.camera);
            return frame;
        }
        const Sampling sampling{detail::toVec2(frame.outputSize) / detail::toVec2(frame.size),
                                frame.rateMap.empty() ? Vec2(1.0F) : frame.rateMap.coarsestTexel(), frame.samples};
        frame.cycleLength = jitterCycleLength(settings_.jitter, sampling);
        const bool continues = !input.cut && continuesHistory(frame);
        // Nothing will average the extra detail of a capture that is passed through.
        if (continues || !frame.readOnly) frame.mipBias = mipBias(settings_.jitter, sampling);
        frame.previousNumber = continues ? memory_.number : 0;
        frame.restartNumber = continues ? memory_.restartNumber : frame.id.number;
        frame.sinceCut = continues ? memory_.sequence.frames() : 0;
        const Camera previous = continues ? memory_.camera : frame.camera;
        const Vec2 previousJitter = memory_.jitterInUv * frame.pixels();
        frame.jitter = input.jitter.value_or(Vec2(0.0F));
        if (!frame.readOnly) advance(frame, input, sampling);
        frame.previousJitter = continues ? previousJitter : frame.jitter;
        fillMatrices(frame, previous);
        return frame;
    }

    /// `frame` will not be resolved. If it is the latest, the next frame takes its jitter and follows the frame before
    /// it. If its passes were recorded but will not be submitted, tell the resolver too.
    void drop(const Frame& frame) {
        if (frame.id.view != timeline_ || frame.id.number != memory_.number) return;
        memory_ = beforeLatest_;
        if (frame.previousNumber == 0) memory_.number = 0;  // Its cut falls to the next frame.
    }

    /// For a renderer that draws on demand: how many more frames the picture needs to settle. It starts over when the
    /// camera, a size, the rate map, the exposure or a setting changes, and at `sceneChanged`.
    [[nodiscard]] std::uint32_t framesUntilSettled() const {
        if (!settings_.enabled || validate(settings_).failed()) return 0;
        const auto needed = static_cast<std::uint64_t>(3 * settings_.historyLength) + memory_.cycleLength;
        return static_cast<std::uint32_t>(needed - (std::min)(needed, memory_.stillFrames));
    }

    /// Something other than the camera has changed. Affects `framesUntilSettled` alone.
    void sceneChanged() { memory_.stillFrames = 0; }

private:
    /// The last frame that advanced the history.
    struct Memory {
        std::uint64_t number = 0;
        std::uint64_t restartNumber = 0;
        Settings settings;
        Camera camera;
        Size outputSize;
        Size size;
        RateMap rateMap;
        float exposure = 1;
        Vec2 jitterInUv = Vec2(0.0F);
        JitterSequence sequence;
        std::uint32_t cycleLength = 0;
        std::uint64_t stillFrames = 0;
        std::uint64_t lastPlanned = 0;
        std::uint32_t begunSincePlanned = 0;
        detail::TrembleDetector tremble;
    };

    Frame describe(const FrameInput& input) {
        Frame frame;
        frame.id = {timeline_, ++begun_};
        frame.settings = settings_;
        frame.camera = {input.view, input.projection, input.worldOrigin};
        frame.size = input.size == Size{} && !input.rateMap.empty() ? input.rateMap.physicalSize() : input.size;
        frame.outputSize = input.outputSize == Size{} ? frame.size : input.outputSize;
        frame.allocationSize = input.allocationSize;
        frame.rateMap = input.rateMap;
        frame.samples = input.samples;
        frame.exposure = input.exposure;
        frame.preExposure = input.preExposure;
        frame.readOnly = input.readOnly;
        frame.status = validate(settings_);
        if (frame.status.ok()) frame.status = detail::validateConventions(settings_.conventions);
        if (frame.status.ok()) frame.status = detail::validateSizes(input, frame.size, frame.outputSize);
        if (frame.status.ok()) frame.status = detail::validateInput(input);
        return frame;
    }

    [[nodiscard]] bool continuesHistory(const Frame& frame) const {
        const Settings& before = memory_.settings;
        const bool foveated = !frame.rateMap.empty();
        // A map's physical size follows the render quality; a capture of another size is another picture.
        const bool mayResize = foveated && !frame.readOnly;
        return memory_.number != 0 && before.preset == settings_.preset && before.stage == settings_.stage &&
               before.colorRange == settings_.colorRange && before.conventions == settings_.conventions &&
               memory_.rateMap.empty() != foveated && (mayResize || memory_.outputSize == frame.outputSize);
    }

    void advance(Frame& frame, const FrameInput& input, const Sampling& sampling) {
        beforeLatest_ = memory_;
        if (frame.sinceCut == 0) memory_.sequence.restart();
        frame.jitter = input.jitter.value_or(memory_.sequence.next(settings_.jitter, sampling));

        const bool still = frame.sinceCut != 0 && memory_.camera.view.value() == input.view.value() &&
                           memory_.camera.projection.value() == input.projection.value() &&
                           memory_.size == frame.size && memory_.rateMap == frame.rateMap &&
                           memory_.exposure == frame.exposure;
        memory_.stillFrames = still ? memory_.stillFrames + 1 : 0;
        memory_.number = frame.id.number;
        memory_.restartNumber = frame.restartNumber;
        memory_.settings = settings_;
        memory_.camera = frame.camera;
        memory_.outputSize = frame.outputSize;
        memory_.size = frame.size;
        memory_.rateMap = frame.rateMap;
        memory_.exposure = frame.exposure;
        memory_.jitterInUv = frame.jitter / frame.pixels();
        memory_.cycleLength = frame.cycleLength;
        frame.status = warningFor(frame);
    }

    Status warningFor(const Frame& frame) {
        // Far more than a game thread runs ahead of its render thread. A single gap is reported when planning.
        constexpr std::uint32_t patience = 16;
        const std::uint64_t planned = timeline_->lastPlanned.load(std::memory_order_relaxed);
        memory_.begunSincePlanned = planned == memory_.lastPlanned ? memory_.begunSincePlanned + 1 : 1;
        memory_.lastPlanned = planned;
        if (memory_.tremble.trembles(frame.camera.projection.value(), frame.pixels()))
            return {Diagnostic::projectionAlreadyJittered,
                    "projection already holds a jitter: pass the unjittered matrix, and the offset as jitter"};
        if (memory_.begunSincePlanned > patience)
            return {Diagnostic::frameNotResolved,
                    "frames are jittered but never resolved: record each one, drop it, or disable the view"};
        return {};
    }

    static void fillMatrices(Frame& frame, const Camera& previous) {
        const Conventions& conventions = frame.settings.conventions;
        const DMat4& projection = frame.camera.projection.value();
        const Vec2 pixels = frame.size.empty() ? Vec2(1.0F) : frame.pixels();
        frame.jitteredProjection = Mat4(jitteredProjection(projection, frame.jitter, pixels, conventions.ndcY));
        frame.viewProjection = Mat4(projection * frame.camera.view.value());
        frame.previousView = previous.viewFrom(frame.camera.worldOrigin);
        frame.previousProjection = previous.projection.value();
        frame.previousViewProjection = Mat4(frame.previousProjection * frame.previousView);
        frame.ndcToVelocity = 1.0F / jitterToNdc(velocityToPixels(conventions, pixels), pixels, conventions.ndcY);
    }

    Settings settings_;
    std::shared_ptr<detail::Timeline> timeline_ = std::make_shared<detail::Timeline>();
    std::uint64_t begun_ = 0;
    Memory memory_;
    Memory beforeLatest_;
};

}  // namespace taakit
