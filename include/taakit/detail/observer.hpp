// How a capture joins a resolver. Both sides are abstract, so only a file that asks for a capture compiles its code.
#pragma once

#include <memory>

#include "../core/frame.hpp"
#include "backend.hpp"

namespace taakit::detail {

/// It hears of every view's frames.
template <class Backend>
class Observer {
public:
    virtual ~Observer() = default;
    /// Whether the history has to restart at `frame`.
    [[nodiscard]] virtual bool startsAt(const Frame& frame) const = 0;
    /// `work` has just been encoded for `frame`.
    virtual void add(typename Backend::Commands commands, const Frame& frame,
                     const FrameImages<Image<typename Backend::Texture>>& images, const Work<Backend>& work,
                     bool restarted) = 0;
    virtual void finished(const FrameId& frame) = 0;
    virtual void discard(const FrameId& frame) = 0;
    /// Does what has become possible. Returns whether it is over, and may be destroyed.
    virtual bool collect() = 0;
};

template <class Backend>
class Observed {
public:
    virtual ~Observed() = default;
    virtual Backend& backend() = 0;
    /// Compiles it if need be. It lives as long as the resolver.
    virtual Result<const typename Backend::Pipeline*> pipelineFor(const PipelineKey& key) = 0;
    virtual void attach(std::unique_ptr<Observer<Backend>> observer) = 0;
};

}  // namespace taakit::detail
