// What a shader compiler said last, for the back ends that compile from source.
#pragma once

#include <mutex>
#include <set>
#include <string>

namespace taakit::detail {

/// Any thread may use it.
class CompilerLog {
public:
    void set(std::string text) {
        const std::lock_guard lock(mutex_);
        last_ = texts_.insert(std::move(text)).first->c_str();
    }

    /// It lives as long as the log.
    [[nodiscard]] const char* last() const {
        const std::lock_guard lock(mutex_);
        return last_;
    }

private:
    mutable std::mutex mutex_;
    std::set<std::string> texts_;  ///< All are kept, because another thread may still be reading an earlier one.
    const char* last_ = "";
};

}  // namespace taakit::detail
