// The integration layer. A `View` turns each frame's camera into a `Frame`; a `Planner` turns that and the frame's
// images into passes, as data. An engine's own RHI can run those, or a `Resolver` does both.
#pragma once

#include <algorithm>
#include <cmath>

#include "core/frame.hpp"
#include "detail/frame_counter.hpp"
#include "detail/validate_input.hpp"
#include "planner.hpp"
#include "projection.hpp"

namespace taakit {
namespace detail {

inline bool sameInWorld(const Camera& before, const Camera& now) {
    // A view matrix that follows a move of the origin is rounded anew, perhaps to floats.
    const DVec3 shift = now.worldOrigin - before.worldOrigin;
    const double rounding = (std::min)(1e-6 * (std::abs(shift.x) + std::abs(shift.y) + std::abs(shift.z)), 1e-3);
    const DMat4 change = before.viewFrom(now.worldOrigin) - now.view.value();
    for (glm::length_t i = 0; i < 16; ++i)
        if (std::abs(change[i / 4][i % 4]) > (i < 12 ? 0 : rounding)) return false;
    return before.projection.value() == now.projection.value();
}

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

    /// The same as each of its frames has. Any thread may ask, unless the view is being moved or assigned to.
    [[nodiscard]] const ViewId& id() const { return counter_.view(); }

    [[nodiscard]] const Settings& settings() const { return settings_; }

    /// Takes effect at the next `begin`, which reports a value that is out of range.
    void setSettings(const Settings& settings) {
        if (settings != settings_) sceneChanged();
        settings_ = settings;
    }

    /// Starts a frame. Resolve each frame once, in order, or `drop` it. Allocates nothing.
    [[nodiscard]] Frame begin(const FrameInput& input) { return (this->*begin_)(input); }

    /// `frame` will not be resolved. If it is the latest, the next frame takes its jitter and follows the frame before
    /// it. If its passes were recorded but will not be submitted, tell the resolver too.
    void drop(const Frame& frame) {
        if (frame.id.view != id()) return;
        counter_.drop(frame.id.number);
        if (frame.readOnly || !frame.settings.enabled) return;
        const bool latest = frame.id.number == memory_.number;
        if (latest && memory_.stillness.since == frame.id.number) changeDropped_ = true;
        if (latest) memory_ = beforeLatest_;
        if (latest && frame.previousNumber == 0) memory_.number = 0;  // Its cut falls to the next frame.
        for (Stillness* stillness : {&memory_.stillness, &beforeLatest_.stillness}) stillness->forget(frame.id.number);
    }

    /// For a renderer that draws on demand: how many more frames the picture needs to settle. It starts over when the
    /// camera moves in the world, when a size, the sample count, the rate map, the exposure or a setting changes, and
    /// at `sceneChanged`. Dropped frames do not count.
    [[nodiscard]] std::uint32_t framesUntilSettled() const {
        if (!settings_.enabled || validate(settings_).failed()) return 0;
        const Vec2 ratio =
            memory_.size.empty() ? Vec2(1.0F) : detail::toVec2(memory_.outputSize) / detail::toVec2(memory_.size);
        const float length = settings_.historyLength * std::sqrt(ratio.x * ratio.y);
        const auto needed = static_cast<std::uint64_t>(8 * length) + memory_.cycleLength;
        return static_cast<std::uint32_t>(needed - (std::min)(needed, changeDropped_ ? 0 : memory_.stillness.frames));
    }

    /// Something other than the camera has changed. Affects `framesUntilSettled` alone.
    void sceneChanged() { memory_.stillness = beforeLatest_.stillness = {counter_.begun() + 1, counter_.begun()}; }

private:
    /// The frames that have shown the same picture.
    struct Stillness {
        std::uint64_t since = 0;  ///< The numbers of the first and the last.
        std::uint64_t last = 0;
        std::uint64_t frames = 0;

        void forget(std::uint64_t number) {
            if (number >= since && number <= last && frames > 0) --frames;
        }
    };

    /// The last frame that was neither read-only nor dropped.
    struct Memory {
        std::uint64_t number = 0;
        std::uint64_t restartNumber = 0;
        Settings settings;
        Camera camera;
        Size outputSize;
        Size size;
        RateMap rateMap;
        std::uint32_t samples = 1;
        float exposure = 1;
        Vec2 jitterInUv = Vec2(0.0F);
        JitterSequence sequence;
        std::uint32_t cycleLength = 0;
        Stillness stillness;
        detail::TrembleDetector tremble;
    };

    Frame makeFrame(const FrameInput& input) {
        Frame frame = describe(input);
        if (!frame.status.failed()) counter_.accept();
        if (frame.status.failed() || !settings_.enabled) {
            frame.settings.enabled = false;
            if (!frame.status.failed()) memory_ = {};
            fillMatrices(frame, frame.camera);
            return frame;
        }
        const Sampling sampling{detail::toVec2(frame.outputSize) / detail::toVec2(frame.size),
                                frame.rateMap.empty() ? Vec2(1.0F) : frame.rateMap.coarsestTexel(), frame.samples};
        frame.cycleLength = jitterCycleLength(settings_.jitter, sampling);
        const bool continues = !input.cut && followsLastFrame(frame);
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

    Frame describe(const FrameInput& input) {
        Frame frame;
        frame.id = counter_.begin();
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
        if (frame.status.ok()) frame.status = detail::validateSizes(input, frame.size, frame.outputSize);
        if (frame.status.ok()) frame.status = detail::validateInput(input);
        return frame;
    }

    [[nodiscard]] bool followsLastFrame(const Frame& frame) const {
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

        const bool still = frame.sinceCut != 0 && detail::sameInWorld(memory_.camera, frame.camera) &&
                           memory_.size == frame.size && memory_.rateMap == frame.rateMap &&
                           memory_.samples == frame.samples && memory_.exposure == frame.exposure;
        memory_.stillness = still ? Stillness{memory_.stillness.since, frame.id.number, memory_.stillness.frames + 1}
                                  : Stillness{frame.id.number, frame.id.number, 0};
        changeDropped_ = false;
        memory_.number = frame.id.number;
        memory_.restartNumber = frame.restartNumber;
        memory_.settings = settings_;
        memory_.camera = frame.camera;
        memory_.outputSize = frame.outputSize;
        memory_.size = frame.size;
        memory_.rateMap = frame.rateMap;
        memory_.samples = frame.samples;
        memory_.exposure = frame.exposure;
        memory_.jitterInUv = frame.jitter / frame.pixels();
        memory_.cycleLength = frame.cycleLength;
        if (memory_.tremble.trembles(frame.camera.projection.value(), frame.pixels()))
            frame.status = {Diagnostic::projectionAlreadyJittered,
                            "projection already holds a jitter: pass the unjittered matrix, and the offset as jitter"};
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

    /// Called through a pointer, so that only a file that constructs a view compiles it.
    Frame (View::*begin_)(const FrameInput&) = &View::makeFrame;
    Settings settings_;
    detail::FrameCounter counter_;
    bool changeDropped_ = false;  ///< The engine has something new to show, which `memory_` has not seen.
    Memory memory_;
    Memory beforeLatest_;
};

}  // namespace taakit
