// From a frame and its images to passes. It makes no graphics calls.
#pragma once

#include <algorithm>
#include <utility>

#include "core/frame.hpp"
#include "core/pass.hpp"
#include "detail/make_constants.hpp"
#include "detail/validate_images.hpp"
#include "history.hpp"

namespace taakit {

/// One view's history, on the thread that records its frames. `Handle` is the engine's name for an image: copyable,
/// default-constructible and comparable with `==`. Destroying the planner destroys its images, so the GPU must have
/// finished with them.
template <class Handle>
class Planner {
public:
    using Images = FrameImages<Image<Handle>>;

    explicit Planner(const ImageCallbacks<Handle>& callbacks)
        : history_(callbacks), scratch_(callbacks), readOnlyScratch_(callbacks) {}

    /// The passes that resolve `frame`. The history advances, on the promise that they run before the next frame's.
    /// Allocates only when the history's size or mode changes.
    Result<Passes<Handle>> plan(const Frame& frame, const Images& images) {
        if (const Status status = admit(frame, images); status.failed()) return status;
        Result<Passes<Handle>> result(Passes<Handle>{}, frame.status);
        Passes<Handle>& passes = result.value;
        passes.constants = detail::frameConstants(frame, images);

        Pass<Handle> inputs = bindInputs(frame, images);
        if (images.depth.samples == 1) {
            scratchFor(frame).release();
        } else if (const Status status = addNearestSample(passes, inputs, frame, images); status.failed()) {
            return status;
        }
        const HistoryLayout needed = layoutFor(frame, images.output.origin);
        const bool readable = history_.valid() && continues(frame) && layout_.size.holds(needed.size);
        if (frame.settings.enabled && (!frame.readOnly || readable)) {
            const HistoryLayout layout = frame.readOnly ? layout_ : needed;
            const Status status = addResolve(passes, inputs, frame, layout);
            if (status.failed()) return status;
            if (result.status.ok()) result.status = status;
        } else {
            if (!frame.settings.enabled) history_.release();
            addPresent(passes, inputs, 0, *inputs[Slot::color]);
        }
        view_ = frame.id.view;
        planned_ = frame.id.number;
        frame.id.view->lastPlanned.store(planned_, std::memory_order_relaxed);
        return result;
    }

    /// The passes of `frame` will never run. If it was the last one planned, the history is as before it;
    /// otherwise the history restarts.
    void discard(const FrameId& frame) {
        if (!serves(frame) || frame.number > drawn_.number) return;
        if (frame.number < drawn_.number) {
            history_.invalidate();
            return;
        }
        history_.rollBack();
        drawn_ = drawnBefore_;
    }

    /// The GPU has finished `frame` and all of this view's before it: images that only they used are destroyed.
    void finished(const FrameId& frame) {
        if (!serves(frame)) return;
        history_.finished(frame.number);
        scratch_.finished(frame.number);
        readOnlyScratch_.finished(frame.number);
    }

    /// Whether `frame` is from the view whose frames this planner has been given.
    [[nodiscard]] bool serves(const FrameId& frame) const {
        return !view_.owner_before(frame.view) && !frame.view.owner_before(view_);
    }

    /// Whether that view has been destroyed and has no frame left to plan, or no frame has been planned yet.
    /// The last ones may still be in flight.
    [[nodiscard]] bool orphaned() const {
        const std::shared_ptr<detail::Timeline> view = view_.lock();
        return !view || (view->closed && view->lastAwaited <= planned_);
    }

    /// Texel bytes held, counting images that wait for their last frame.
    [[nodiscard]] std::uint64_t bytes() const { return history_.bytes() + scratch_.bytes() + readOnlyScratch_.bytes(); }

private:
    [[nodiscard]] Status admit(const Frame& frame, const Images& images) const {
        if (frame.status.failed()) return frame.status;
        if (!frame.id.view || (planned_ != 0 && !serves(frame.id)))
            return {Diagnostic::wrongView, "the frame is not from this planner's view: keep one planner for each view"};
        if (frame.id.number <= planned_)
            return {Diagnostic::frameOutOfOrder,
                    "this frame or a later one was already resolved: resolve each frame once, in the order begun"};
        return detail::validateImages(frame, images);
    }

    /// A restart may have been asked for by a frame that never arrived here.
    [[nodiscard]] bool continues(const Frame& frame) const {
        return frame.previousNumber != 0 && frame.previousNumber >= drawn_.number &&
               frame.restartNumber <= drawn_.number;
    }

    /// Render targets share their coordinates, so in the fragment stage the history has the view where the output does.
    static Offset historyOrigin(const Frame& frame, Offset output) {
        return frame.settings.stage == Stage::fragment ? output : Offset{};
    }

    [[nodiscard]] HistoryLayout layoutFor(const Frame& frame, Offset outputOrigin) const {
        const Offset origin = historyOrigin(frame, outputOrigin);
        const Size reserved = frame.rateMap.empty() ? Size{} : frame.allocationSize;
        const Size size{origin.x + (std::max)(frame.outputSize.width, reserved.width),
                        origin.y + (std::max)(frame.outputSize.height, reserved.height)};
        const bool keep = !frame.rateMap.empty() && continues(frame) && layout_.size.holds(size);
        const Format surface = frame.settings.preset == Preset::quality ? Format::r32Uint : Format::none;
        return {keep ? layout_.size : size, {Format::rgba16Float, Format::rgba8Unorm, surface}, frame.settings.stage};
    }

    static Program resolveProgram(const Frame& frame) {
        const bool quality = frame.settings.preset == Preset::quality;
        if (frame.settings.stage == Stage::compute && !frame.rateMap.empty())
            return quality ? Program::resolveQualityFoveated : Program::resolveFastFoveated;
        return quality ? Program::resolveQuality : Program::resolveFast;
    }

    static void cover(Pass<Handle>& pass, Offset origin, Size size) {
        pass.origin = origin;
        pass.size = size;
        pass.groups = {(size.width + groupTexels.width - 1) / groupTexels.width,
                       (size.height + groupTexels.height - 1) / groupTexels.height};
    }

    /// What the passes that write the output have in common.
    static Pass<Handle> bindInputs(const Frame& frame, const Images& images) {
        Pass<Handle> pass;
        pass[Slot::color] = Binding<Handle>{images.color.handle};
        pass[Slot::depth] = Binding<Handle>{images.depth.handle};
        pass[Slot::velocity] = Binding<Handle>{(images.velocity.present() ? images.velocity : images.depth).handle};
        pass[Slot::reactive] = Binding<Handle>{(images.reactive.present() ? images.reactive : images.color).handle};
        pass[Slot::output] = Binding<Handle>{images.output.handle};
        if (frame.settings.stage == Stage::fragment) pass.entryPoint = EntryPoint::fragment;
        if (images.outputDepth.present()) {
            pass.entryPoint = EntryPoint::fragmentWithDepth;
            pass[Slot::outputDepth] = Binding<Handle>{images.outputDepth.handle};
        }
        cover(pass, images.output.origin, frame.outputSize);

        const Settings& settings = frame.settings;
        const bool partial = settings.conventions.velocityCoverage != VelocityCoverage::everywhere;
        if (images.velocity.present()) pass.features |= Feature::velocity | (partial ? Feature::partialVelocity : 0U);
        if (images.reactive.present()) pass.features |= Feature::reactive;
        if (frame.size != frame.outputSize) pass.features |= Feature::upscale;
        if (!frame.rateMap.empty()) pass.features |= Feature::rateMap;
        if (settings.colorRange == ColorRange::toneMapped) pass.features |= Feature::toneMapped;
        if (settings.debugView != DebugView::none) {
            pass.features |= Feature::debug;
        } else if (settings.sharpness > 0) {
            pass.features |= Feature::sharpen;
        }
        return pass;
    }

    /// A capture may have another size than its eye, and must not make the eye's images be reallocated.
    ImageSet<Handle>& scratchFor(const Frame& frame) { return frame.readOnly ? readOnlyScratch_ : scratch_; }

    /// Also points `inputs` at the pass's results.
    Status addNearestSample(Passes<Handle>& passes, Pass<Handle>& inputs, const Frame& frame, const Images& images) {
        // As large as the texture, so that dynamic resolution reallocates nothing.
        const HistoryLayout layout{images.depth.size, {Format::r32Float, Format::rg32Float}, frame.settings.stage};
        ImageSet<Handle>& scratch = scratchFor(frame);
        if (const Status status = scratch.use(layout, frame.id.number); status.failed()) return status;
        Pass<Handle>& pass = passes.list[passes.count++];
        pass.program = Program::nearestSample;
        pass.entryPoint = frame.settings.stage == Stage::fragment ? EntryPoint::fragment : EntryPoint::compute;
        pass.features = inputs.features & Feature::velocity;
        pass[Slot::depth] = inputs[Slot::depth];
        pass[Slot::velocity] = inputs[Slot::velocity];
        pass[Slot::output] = inputs[Slot::depth] = Binding<Handle>{scratch.handles()[0], true};
        pass[Slot::nextColor] = inputs[Slot::velocity] = Binding<Handle>{scratch.handles()[1], true};
        cover(pass, {}, frame.size);
        return {};
    }

    Status addResolve(Passes<Handle>& passes, const Pass<Handle>& inputs, const Frame& frame,
                      const HistoryLayout& layout) {
        const Offset origin = historyOrigin(frame, inputs.origin);
        const HistoryUse advancing =
            continues(frame) && origin == drawn_.origin ? HistoryUse::advance : HistoryUse::restart;
        const auto access =
            history_.acquire(layout, frame.id.number, frame.readOnly ? HistoryUse::readOnly : advancing);
        if (access.status.failed()) return access.status;
        const bool valid = access.value.previousValid;
        detail::Drawn drawing{frame.id.number, frame.camera,  frame.outputSize,
                              origin,          frame.rateMap, detail::exposureOf(frame)};
        const detail::Drawn& previous = valid ? drawn_ : drawing;
        detail::fillHistory(passes.constants, frame, previous, layout.size, valid);
        drawing.checkpoint = previous.checkpoint;
        passes.constants.cycleCheck = detail::passCheckpoint(drawing.checkpoint, frame);
        passes.rateMap = frame.rateMap;
        passes.previousRateMap = previous.rateMap;

        Pass<Handle>& pass = passes.list[passes.count++] = inputs;
        pass.program = resolveProgram(frame);
        for (std::size_t i = 0; i < layout.formats.size() && layout.formats[i] != Format::none; ++i) {
            pass.images[static_cast<std::size_t>(Slot::historyColor) + i] = {access.value.previous[i], true, !valid};
            pass.images[static_cast<std::size_t>(Slot::nextColor) + i] = {access.value.next[i], true, false};
        }
        // After a gap the engine's velocity leads to a frame that the history never saw; its camera is still known.
        const bool gap = valid && frame.previousNumber != drawn_.number;
        if (gap) pass.features &= ~(Feature::velocity | Feature::partialVelocity);
        // Sharpening looks for its source where the history has the view, and a capture may have written elsewhere.
        if (frame.readOnly && origin != drawn_.origin) pass.features &= ~Feature::sharpen;
        if ((pass.features & Feature::sharpen) != 0)
            addPresent(passes, inputs, Feature::sharpen | Feature::toneMapped, *pass[Slot::nextColor]);

        if (!frame.readOnly) {
            drawnBefore_ = std::exchange(drawn_, std::move(drawing));
            layout_ = layout;
        }
        if (!gap) return {};
        return {Diagnostic::frameNotResolved,
                "the previous frame was begun but never resolved: resolve every frame, or tell the view to drop it"};
    }

    /// Writes `source` to the output, with those of the frame's features that are in `mask`.
    static void addPresent(Passes<Handle>& passes, const Pass<Handle>& inputs, std::uint32_t mask,
                           const Binding<Handle>& source) {
        Pass<Handle>& pass = passes.list[passes.count++] = inputs;
        pass.program = Program::present;
        pass.features &= mask;
        pass[Slot::color] = source;
        pass[Slot::velocity] = pass[Slot::reactive] = std::nullopt;
        if (mask != 0 && pass[Slot::outputDepth]) {  // The resolve has written the depth.
            pass.entryPoint = EntryPoint::fragment;
            pass[Slot::outputDepth] = std::nullopt;
        }
    }

    History<Handle> history_;
    ImageSet<Handle> scratch_;
    ImageSet<Handle> readOnlyScratch_;
    HistoryLayout layout_;
    detail::Drawn drawn_;
    detail::Drawn drawnBefore_;
    std::weak_ptr<detail::Timeline> view_;
    std::uint64_t planned_ = 0;
};

}  // namespace taakit
