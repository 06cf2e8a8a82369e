#pragma once

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include <filesystem>

#include "io/file.hpp"

namespace yardstick {

/// A folder that one run at a time may use. The constructor creates it, and waits for any other run to let it go.
class LockedFolder {
public:
    explicit LockedFolder(std::filesystem::path path) : path_(std::move(path)) {
        std::error_code error;
        if (std::filesystem::create_directories(path_, error); error)
            throw io::Error("--cache: " + path_.string() + ": cannot create it (" + error.message() +
                            "): choose another folder");
        descriptor_ = open(path_.c_str(), O_RDONLY | O_CLOEXEC);
        if (descriptor_ < 0) io::failToWrite(path_);
        flock(descriptor_, LOCK_EX);  // A file system without locks still serves one run.
    }
    LockedFolder(const LockedFolder&) = delete;
    LockedFolder& operator=(const LockedFolder&) = delete;
    ~LockedFolder() { close(descriptor_); }

    [[nodiscard]] const std::filesystem::path& path() const { return path_; }

    void clear() const {
        for (const auto& entry : std::filesystem::directory_iterator(path_)) std::filesystem::remove_all(entry.path());
    }

private:
    std::filesystem::path path_;
    int descriptor_ = -1;
};

}  // namespace yardstick
