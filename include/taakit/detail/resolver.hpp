// The life cycle that every back end shares. `BasicResolver` describes its functions.
#pragma once

#include <atomic>
#include <list>
#include <utility>

#include "backend.hpp"
#include "observer.hpp"
#include "pipeline_cache.hpp"
#include "view_resources.hpp"

namespace taakit::detail {

/// Calls go through this, so that only a file that constructs a resolver compiles its code and embeds its shaders.
template <class Backend>
class ResolverInterface : public Observed<Backend> {
public:
    using Images = FrameImages<typename Backend::Image>;

    [[nodiscard]] virtual Status status() const = 0;
    virtual Status prepare(const Settings& settings, const FrameDescription<>& frames) = 0;
    virtual Status record(typename Backend::Commands commands, const Frame& frame, const Images& images) = 0;
    virtual void finished(const FrameId& frame) = 0;
    virtual void discard(const FrameId& frame) = 0;
    virtual void release(const ViewId& view) = 0;
    [[nodiscard]] virtual std::uint64_t bytes() const = 0;
};

template <BackendOfResolver Backend>
class Resolver final : public ResolverInterface<Backend> {
public:
    using Images = FrameImages<typename Backend::Image>;

    explicit Resolver(const typename Backend::DeviceInfo& device) {
        const Status opened = backend_.open(device);
        (opened.failed() ? failure_ : warning_) = opened;
    }

    Backend& backend() override { return backend_; }
    [[nodiscard]] Status status() const override { return failure_; }

    Status prepare(const Settings& settings, const FrameDescription<>& frames) override {
        if (failure_.failed()) return failure_;
        const auto [keys, selected] = selectPipelines(settings, frames);
        if (selected.failed()) return selected;
        if (settings.stage == Stage::fragment && frames.outputFormat == 0)
            return {Diagnostic::unsupportedFormat, "outputFormat is missing: the fragment stage needs the output's"};
        const FrameImages<std::uint32_t> formats{.output = frames.outputFormat,
                                                 .outputDepth = frames.outputDepthFormat};
        if (const Status status = check(settings, formats); status.failed()) return status;
        for (const PipelineKey& key : keys)
            if (const Status status = pipelineFor(key).status; status.failed()) return status;
        prepared_ = true;
        return {};
    }

    Status record(typename Backend::Commands commands, const Frame& frame, const Images& images) override {
        if (failure_.failed()) return failure_;
        if (frame.status.failed()) return frame.status;
        if (!commands) return {Diagnostic::deviceFailure, "commands is null: pass the frame's command buffer"};
        const auto [adopted, status] = backend_.adopt(images, frame.settings.stage);
        if (status.failed()) return status;
        const auto formats = convertEach(adopted, [](const auto& image) { return image.format; });
        if (const Status able = check(frame.settings, formats); able.failed()) return able;

        tidy();  // First, so that their memory can serve this frame.
        Resources* view = find(frame.id.view);
        const Status recorded = recordView(view ? *view : views_.emplace_back(backend_), commands, frame, adopted);
        tidy();
        return recorded.ok() ? std::exchange(warning_, Status{}) : recorded;
    }

    Result<const typename Backend::Pipeline*> pipelineFor(const PipelineKey& key) override {
        if (const Status status = pipelines_.find(key) ? Status{} : pipelines_.compile(key); status.failed())
            return status;
        return pipelines_.find(key);
    }

    void attach(std::unique_ptr<Observer<Backend>> observer) override { observers_.push_back(std::move(observer)); }

    void finished(const FrameId& frame) override {
        for (const auto& observer : observers_) observer->finished(frame);
        if (Resources* view = find(frame.view)) view->finished(frame.number);
        tidy();
    }

    void discard(const FrameId& frame) override {
        for (const auto& observer : observers_) observer->discard(frame);
        if (Resources* view = find(frame.view)) view->discard(frame.number);
        tidy();
    }

    void release(const ViewId& id) override {
        if (Resources* view = find(id)) view->release();
        tidy();
    }

    [[nodiscard]] std::uint64_t bytes() const override {
        std::uint64_t total = 0;
        for (const Resources& view : views_) total += view.bytes();
        return total;
    }

private:
    using Resources = ViewResources<Backend>;

    Status check(const Settings& settings, const FrameImages<std::uint32_t>& formats) const {
        const Status status = validateFormats(formats, Backend::kindOf);
        return status.failed() ? status : backend_.check(settings, formats.output);
    }

    Status recordView(Resources& view, typename Backend::Commands commands, const Frame& frame,
                      const FrameImages<Image<typename Backend::Texture>>& images) {
        for (const auto& observer : observers_)
            if (observer->startsAt(frame)) view.restart();
        Work<Backend> work;
        Status warning = view.plan(frame, images, work.passes);
        if (warning.failed()) return warning;
        for (std::size_t i = 0; i < work.passes.count; ++i) {
            const PipelineKey& key = work.passes.list[i];
            work.pipelines[i] = pipelines_.find(key);
            if (work.pipelines[i]) continue;
            if (warning.ok() && prepared_)
                warning = {Diagnostic::pipelineNotPrepared,
                           "record had to compile a pipeline: call prepare with this frame's settings and images"};
            if (const Status status = pipelines_.compile(key); status.failed()) {
                view.discard(frame.id.number);
                return status;
            }
            work.pipelines[i] = pipelines_.find(key);
        }
        const Status status = view.encode(commands, frame.id.number, work);
        if (status.failed()) return status;
        for (const auto& observer : observers_) observer->add(commands, frame, images, work, view.restarted());
        return warning;
    }

    Resources* find(const ViewId& id) {
        for (Resources& view : views_)
            if (view.serves(id)) return &view;
        return nullptr;
    }

    /// Takes in the captured frames that have arrived, and frees the captures and views that are done with.
    void tidy() {
        for (auto one = observers_.begin(); one != observers_.end();)
            one = (*one)->collect() ? observers_.erase(one) : ++one;
        for (auto view = views_.begin(); view != views_.end();) view = view->unused() ? views_.erase(view) : ++view;
    }

    Backend backend_;
    Status failure_;
    Status warning_;  ///< About the device, until it has been given.
    PipelineCache<Backend> pipelines_{backend_};
    std::atomic<bool> prepared_{false};
    std::list<Resources> views_;
    std::list<std::unique_ptr<Observer<Backend>>> observers_;
};

}  // namespace taakit::detail
