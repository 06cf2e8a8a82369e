// What the platforms that intercept their API's calls have seen of the resolver, and how they make allocations fail.
#pragma once

#include <atomic>
#include <map>
#include <mutex>
#include <set>
#include <string>
#include <vector>

#include "support/catch.hpp"

/// One guest lives at a time. When it ends, it checks that the device has not complained.
class WatchingGuest {
public:
    using Names = std::set<std::string>;

    WatchingGuest() {
        names_.clear();
        compileCount = 0;
    }
    WatchingGuest(const WatchingGuest&) = delete;
    WatchingGuest& operator=(const WatchingGuest&) = delete;
    ~WatchingGuest() {
        allowAllocations(SIZE_MAX);
        CHECK(liveAllocations() == 0);
        for (const std::string& complaint : takeComplaints()) FAIL_CHECK(complaint);
    }

    static std::size_t liveAllocations() { return live_.size(); }
    static void allowAllocations(std::size_t count) { allowed_ = count; }
    /// These drivers' new memory is not the test's to fill.
    void changeFreshMemory() {}
    static std::size_t compiles() { return compileCount; }
    static Names passLabels() { return names_["pass"]; }
    static Names imageNames() { return names_["image"]; }
    static Names pipelineNames() { return names_["pipeline"]; }
    static std::vector<std::string> takeComplaints() { return std::exchange(complaints_, {}); }

    // For the platform's interceptors. An object is any number that is unique among the living.
    static bool mayAllocate() { return allowed_ > 0 && allowed_-- > 0; }
    static void allocated(std::uint64_t object) { live_.insert(object); }
    static void freed(std::uint64_t object) { live_.erase(object); }
    static void named(const char* kind, const std::string& name) {
        const std::lock_guard lock(mutex_);
        names_[kind].insert(name);
    }
    static void complain(std::string complaint) {
        const std::lock_guard lock(mutex_);
        complaints_.push_back(std::move(complaint));
    }
    static inline std::atomic<std::size_t> compileCount;

private:
    static inline std::mutex mutex_;
    static inline std::map<std::string, Names> names_;
    static inline std::vector<std::string> complaints_;
    static inline std::set<std::uint64_t> live_;
    static inline std::size_t allowed_ = SIZE_MAX;
};
