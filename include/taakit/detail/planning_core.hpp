// From a frame to its passes, in image indices. This is the one owner of a view's history.
#pragma once

#include <utility>

#include "../core/frame.hpp"
#include "../core/pass.hpp"
#include "../history.hpp"
#include "history_frame.hpp"
#include "make_constants.hpp"
#include "select_pipelines.hpp"
#include "validate_images.hpp"

namespace taakit::detail {

/// `Planner` describes its functions. An owned binding of a plan holds an index of the pool, and any other holds the
/// index that the engine's image came with.
class PlanningCore {
public:
    using Plan = Passes<ImageIndex>;

    PlanningCore(ImageStore& store, AttachmentSizes attachments) : pool_(store), attachments_(attachments) {}

    /// Fills `plan`, which is new. After an error it is of no use.
    Status plan(const Frame& frame, const IndexedImages& images, Plan& plan) {
        if (const Status status = admit(frame, images); status.failed()) return status;
        const Settings& settings = frame.settings;
        const FrameUsage usage = usageOf(frame, images);
        Pass<ImageIndex> common = bindEngineImages(frame, images);
        plan.constants = frameConstants(frame, images);

        // A capture may have another size than its eye, and must not make the eye's images be reallocated.
        ImageSet& nearest = frame.readOnly ? readOnlyNearest_ : nearest_;
        if (!needsNearestSample(settings, usage)) {
            pool_.release(nearest);
        } else {
            // As large as the texture, so that dynamic resolution reallocates nothing.
            const HistoryLayout layout = layoutOf(Program::nearestSample, Slot::output, images.depth.size, settings);
            constexpr ImageNames names{"taakit nearest depth", "taakit nearest velocity"};
            if (const Status status = pool_.use(nearest, layout, names, frame.id.number); status.failed())
                return status;
            addNearestSample(plan, nearestSampleKey(settings, usage), common, nearest, frame.size);
        }

        Status status;
        const HistoryLayout needed = historyLayoutFor(frame, images.output);
        const HistoryLayout held = history_.next().layout;
        const bool fits = matchesOutput(frame) ? held.size == needed.size : held.size.holds(needed.size);
        const bool readable = history_.valid() && continues(frame) && fits;
        if (settings.enabled && (!frame.readOnly || readable)) {
            status = addResolve(plan, common, frame, usage, frame.readOnly ? held : needed);
            if (status.failed()) return status;
        } else {
            if (!settings.enabled) history_.release(pool_);
            addPresent(plan, copyKey(settings, usage), common, *common[Slot::color], *common[Slot::color]);
        }
        if (!view_) view_ = frame.id.view;
        planned_ = frame.id.number;
        return frame.status.ok() ? status : frame.status;
    }

    void discard(std::uint64_t frame) {
        if (frame < latest_.number) history_.invalidate();
        if (frame != latest_.number) return;
        history_.rollBack();
        latest_ = beforeLatest_;
    }

    void finished(std::uint64_t frame) { pool_.finished(frame); }

    /// The next frame starts a new history, in the same images.
    void restart() { history_.invalidate(); }

    /// Whether the last frame that was planned, read-only ones apart, had no history to read.
    [[nodiscard]] bool restarted() const { return !history_.valid() || latest_.age == 0; }

    /// Lets every image go, each as soon as its last frame has finished. The next frame starts a new history.
    void release() {
        history_.release(pool_);
        pool_.release(nearest_);
        pool_.release(readOnlyNearest_);
    }

    [[nodiscard]] bool serves(const ViewId& view) const { return view_ && view_ == view; }

    /// Whether the view can bring no more frames, or has never brought one.
    [[nodiscard]] bool viewIsGone() const {
        // With no other owner, not even a frame that the engine forgot to drop is left.
        return view_.use_count() <= 1 || view_->lastFrame.load() <= planned_;
    }

    [[nodiscard]] std::uint64_t bytes() const { return pool_.bytes(); }

private:
    [[nodiscard]] Status admit(const Frame& frame, const IndexedImages& images) const {
        if (frame.status.failed()) return frame.status;
        if (!frame.id.view || (view_ && !serves(frame.id.view)))
            return {Diagnostic::wrongView, "the frame is not from this planner's view: keep one planner for each view"};
        if (frame.id.number <= planned_)
            return {Diagnostic::frameOutOfOrder,
                    "this frame or a later one was already resolved: resolve each frame once, in the order begun"};
        if (matchesOutput(frame) && images.outputDepth.present() && images.output.present() &&
            images.outputDepth.size != images.output.size)
            return {Diagnostic::sizeMismatch, "outputDepth and output differ in size: this API needs them equal"};
        return validateImages(frame, images);
    }

    /// A restart may have been asked for by a frame that never arrived here.
    [[nodiscard]] bool continues(const Frame& frame) const {
        return frame.previousNumber != 0 && frame.previousNumber >= latest_.number &&
               frame.restartNumber <= latest_.number;
    }

    static FrameUsage usageOf(const Frame& frame, const IndexedImages& images) {
        return {.velocity = images.velocity.present(),
                .reactive = images.reactive.present(),
                .upscaled = frame.size != frame.outputSize,
                .rateMap = !frame.rateMap.empty(),
                .samples = images.depth.samples,
                .outputDepth = images.outputDepth.present(),
                .sharpened = sharpens(frame.settings),
                .outputFormat = images.output.format,
                .outputDepthFormat = images.outputDepth.format};
    }

    /// The images that `program` writes at `first` and the two slots after it.
    static HistoryLayout layoutOf(Program program, Slot first, Size size, const Settings& settings) {
        HistoryLayout layout{size, {}, settings.stage};
        for (std::size_t i = 0; i < layout.formats.size(); ++i)
            layout.formats[i] = ownedFormat(program, slotAfter(first, i));
        return layout;
    }

    static Slot slotAfter(Slot first, std::size_t steps) {
        return static_cast<Slot>(static_cast<std::size_t>(first) + steps);
    }

    /// Render targets share their coordinates, so in the fragment stage the history has the view where the output does.
    static Offset historyOrigin(const Frame& frame, Offset output) {
        return frame.settings.stage == Stage::fragment ? output : Offset{};
    }

    [[nodiscard]] bool matchesOutput(const Frame& frame) const {
        return attachments_ == AttachmentSizes::equal && frame.settings.stage == Stage::fragment;
    }

    [[nodiscard]] HistoryLayout historyLayoutFor(const Frame& frame, const Image<ImageIndex>& output) const {
        const Program program = resolveProgram(frame.settings, {});
        if (matchesOutput(frame)) return layoutOf(program, Slot::nextColor, output.size, frame.settings);
        const bool foveated = !frame.rateMap.empty();
        const Offset origin = historyOrigin(frame, output.origin);
        const Size reserved = foveated ? frame.allocationSize : Size{};
        const Size size{origin.x + (std::max)(frame.outputSize.width, reserved.width),
                        origin.y + (std::max)(frame.outputSize.height, reserved.height)};
        const Size held = history_.next().layout.size;
        const bool keep = foveated && continues(frame) && held.holds(size);
        return layoutOf(program, Slot::nextColor, keep ? held : size, frame.settings);
    }

    /// What the passes that write the output have in common.
    static Pass<ImageIndex> bindEngineImages(const Frame& frame, const IndexedImages& images) {
        Pass<ImageIndex> pass;
        bind(pass, Slot::color, {images.color.handle});
        bind(pass, Slot::depth, {images.depth.handle});
        bind(pass, Slot::velocity, {(images.velocity.present() ? images.velocity : images.depth).handle});
        bind(pass, Slot::reactive, {(images.reactive.present() ? images.reactive : images.color).handle});
        bind(pass, Slot::output, {images.output.handle});
        if (images.outputDepth.present()) bind(pass, Slot::outputDepth, {images.outputDepth.handle});
        pass.origin = images.output.origin;
        pass.size = frame.outputSize;
        return pass;
    }

    static void bind(Pass<ImageIndex>& pass, Slot slot, const Binding<ImageIndex>& image) { pass[slot] = image; }

    static Pass<ImageIndex>& addPass(Plan& plan, const PipelineKey& key, const Pass<ImageIndex>& bindings) {
        Pass<ImageIndex>& pass = plan.list[plan.count++] = bindings;
        static_cast<PipelineKey&>(pass) = key;
        pass.groups = groupsOf(key.program, pass.size);
        return pass;
    }

    /// Also points `common` at the pass's results.
    static void addNearestSample(Plan& plan, const PipelineKey& key, Pass<ImageIndex>& common, const ImageSet& results,
                                 Size size) {
        Pass<ImageIndex>& pass = addPass(plan, key, {});
        for (std::size_t i = 0; i < 2; ++i) {
            const Slot input = slotAfter(Slot::depth, i);
            bind(pass, input, *common[input]);
            bind(pass, slotAfter(Slot::output, i), {results.images[i], true});
            bind(common, input, {results.images[i], true});
        }
        pass.size = size;
    }

    /// Copies or sharpens `source` into the output. Only sharpening reads `moments`.
    static void addPresent(Plan& plan, const PipelineKey& key, const Pass<ImageIndex>& common,
                           const Binding<ImageIndex>& source, const Binding<ImageIndex>& moments) {
        Pass<ImageIndex>& pass = addPass(plan, key, common);
        bind(pass, Slot::color, source);
        bind(pass, Slot::historyMoments, moments);
        pass[Slot::velocity].reset();
        pass[Slot::reactive].reset();
        if (key.entryPoint != EntryPoint::fragmentWithDepth) pass[Slot::outputDepth].reset();
    }

    Status addResolve(Plan& plan, const Pass<ImageIndex>& common, const Frame& frame, FrameUsage usage,
                      const HistoryLayout& layout) {
        const Offset origin = historyOrigin(frame, common.origin);
        const HistoryUse advancing =
            continues(frame) && origin == latest_.origin ? HistoryUse::advance : HistoryUse::restart;
        const auto [valid, status] =
            history_.acquire(pool_, layout, frame.id.number, frame.readOnly ? HistoryUse::readOnly : advancing);
        if (status.failed()) return status;

        HistoryFrame current = historyFrameOf(frame, origin, valid ? &latest_ : nullptr);
        const HistoryFrame& previous = valid ? latest_ : current;
        fillHistory(plan.constants, frame, current, previous, layout.size, valid);
        plan.rateMap = current.rateMap;
        plan.previousRateMap = previous.rateMap;

        // After a gap the engine's velocity leads to a frame that the history never saw; its camera is still known.
        const bool gap = valid && frame.previousNumber != latest_.number;
        if (gap) usage.velocity = false;
        // Sharpening looks for its source where the history has the view, and a capture may have written elsewhere.
        if (frame.readOnly && origin != latest_.origin) usage.sharpened = false;
        Pass<ImageIndex>& pass = addPass(plan, resolveKey(frame.settings, usage), common);
        for (std::size_t i = 0; i < layout.formats.size() && layout.formats[i] != Format::none; ++i) {
            bind(pass, slotAfter(Slot::historyColor, i), {history_.previous().images[i], true, !valid});
            bind(pass, slotAfter(Slot::nextColor, i), {history_.next().images[i], true});
        }
        if (usage.sharpened)
            addPresent(plan, sharpenKey(frame.settings, usage), common, *pass[Slot::nextColor],
                       *pass[Slot::nextMoments]);

        if (!frame.readOnly) {
            beforeLatest_ = std::move(latest_);
            latest_ = std::move(current);
        }
        if (!gap) return {};
        return {Diagnostic::frameNotResolved,
                "the previous frame was begun but never resolved: resolve every frame, or tell the view to drop it"};
    }

    ImagePool pool_;
    AttachmentSizes attachments_;
    PingPong history_;
    ImageSet nearest_;  ///< Each texel's nearest sample of multisampled depth and velocity, in the fragment stage.
    ImageSet readOnlyNearest_;
    HistoryFrame latest_;
    HistoryFrame beforeLatest_;
    ViewId view_;
    std::uint64_t planned_ = 0;
};

}  // namespace taakit::detail
