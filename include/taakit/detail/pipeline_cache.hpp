// A back end's pipelines by their keys, shared by all views and threads.
#pragma once

#include <atomic>

#include "../core/pipeline_key.hpp"
#include "../core/status.hpp"

namespace taakit::detail {

/// A list that only grows, so a thread that records never waits for one that compiles. Two threads that miss the same
/// key both compile it, which is harmless.
template <class Backend>
class PipelineCache {
public:
    using Pipeline = typename Backend::Pipeline;

    explicit PipelineCache(Backend& backend) : backend_(backend) {}
    PipelineCache(const PipelineCache&) = delete;
    PipelineCache& operator=(const PipelineCache&) = delete;
    ~PipelineCache() {
        for (Entry* entry = newest_.load(); entry != nullptr;) entry = destroy(entry);
    }

    /// Null if it has not been compiled. It lives as long as the cache.
    [[nodiscard]] const Pipeline* find(const PipelineKey& key) const {
        for (const Entry* entry = newest_.load(); entry != nullptr; entry = entry->older)
            if (entry->key == key) return &entry->pipeline;
        return nullptr;
    }

    /// After success, `find` has the pipeline.
    Status compile(const PipelineKey& key) {
        auto* entry = new Entry{key, {}, newest_.load()};
        const Status status = backend_.compile(key, entry->pipeline);
        if (status.failed()) {
            destroy(entry);
            return status;
        }
        while (!newest_.compare_exchange_weak(entry->older, entry)) continue;
        return status;
    }

private:
    struct Entry {
        PipelineKey key;
        Pipeline pipeline;
        Entry* older;
    };

    /// Returns the next older one.
    Entry* destroy(Entry* entry) {
        Entry* older = entry->older;
        backend_.destroy(entry->pipeline);
        delete entry;
        return older;
    }

    Backend& backend_;
    std::atomic<Entry*> newest_{nullptr};
};

}  // namespace taakit::detail
