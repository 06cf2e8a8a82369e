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
        names.clear();
        compileCount = 0;
    }
    WatchingGuest(const WatchingGuest&) = delete;
    WatchingGuest& operator=(const WatchingGuest&) = delete;
    ~WatchingGuest() {
        allowAllocations(SIZE_MAX);
        CHECK(liveAllocations() == 0);
        for (const std::string& complaint : takeComplaints()) FAIL_CHECK(complaint);
    }

    static std::size_t liveAllocations() { return live.size(); }
    static void allowAllocations(std::size_t count) { allowed = count; }
    /// These drivers' new memory is not the test's to fill.
    void changeFreshMemory() {}
    static std::size_t compiles() { return compileCount; }
    static Names passLabels() { return names["pass"]; }
    static Names imageNames() { return names["image"]; }
    static Names pipelineNames() { return names["pipeline"]; }
    static std::vector<std::string> takeComplaints() { return std::exchange(complaints, {}); }

    // For the platform's interceptors. An object is any number that is unique among the living.
    static bool mayAllocate() { return allowed > 0 && allowed-- > 0; }
    static void allocated(std::uint64_t object) { live.insert(object); }
    static void freed(std::uint64_t object) { live.erase(object); }
    static void named(const char* kind, const std::string& name) {
        const std::lock_guard lock(mutex);
        names[kind].insert(name);
    }
    static void complain(std::string complaint) {
        const std::lock_guard lock(mutex);
        complaints.push_back(std::move(complaint));
    }
    static inline std::atomic<std::size_t> compileCount;

private:
    static inline std::mutex mutex;
    static inline std::map<std::string, Names> names;
    static inline std::vector<std::string> complaints;
    static inline std::set<std::uint64_t> live;
    static inline std::size_t allowed = SIZE_MAX;
};
