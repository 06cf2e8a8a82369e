// Writing files so that every failure is reported by name, and costs nothing that was there before.
#pragma once

#include <cerrno>
#include <cstdio>
#include <filesystem>
#include <stdexcept>
#include <string>
#include <string_view>
#include <system_error>
#include <utility>

namespace taakit::io {

inline constexpr const char* outOfMemory = "out of memory: free some, or use smaller images";

/// Its message names the file.
struct Error : std::runtime_error {
    using std::runtime_error::runtime_error;
};

[[noreturn]] inline void failToWrite(const std::filesystem::path& file, int code = errno) {
    throw Error(file.string() + ": cannot write: " + std::generic_category().message(code));
}

/// A file that appears whole, at `commit`, or not at all. A link of that name is replaced, and not followed.
class NewFile {
public:
    explicit NewFile(std::filesystem::path file) : file_(std::move(file)) {
        // "x" opens only a name that is free, so that no other file is lost, whatever it is called.
        for (int attempt = 0; stream_ == nullptr; ++attempt) {
            partial_ = std::filesystem::path(file_) += ".partial" + std::to_string(attempt);
            stream_ = std::fopen(partial_.string().c_str(), "wbx");
            if (stream_ == nullptr && errno != EEXIST) failToWrite(file_);
        }
    }
    NewFile(const NewFile&) = delete;
    NewFile& operator=(const NewFile&) = delete;
    ~NewFile() {
        if (stream_ != nullptr) std::fclose(stream_);
        std::error_code ignored;
        if (!partial_.empty()) std::filesystem::remove(partial_, ignored);
    }

    void write(std::string_view bytes) {
        if (stream_ == nullptr) failToWrite(file_, EBADF);
        if (std::fwrite(bytes.data(), 1, bytes.size(), stream_) != bytes.size()) failToWrite(file_);
    }

    void commit() {
        if (stream_ == nullptr || std::ferror(stream_) != 0) failToWrite(file_, EIO);
        if (std::fclose(std::exchange(stream_, nullptr)) != 0) failToWrite(file_);
        std::error_code error;
        if (const auto old = std::filesystem::symlink_status(file_, error); std::filesystem::is_regular_file(old))
            std::filesystem::permissions(partial_, old.permissions(), error);
        std::filesystem::rename(partial_, file_, error);
        if (error) failToWrite(file_, error.default_error_condition().value());
        partial_.clear();
    }

private:
    std::filesystem::path file_;
    std::filesystem::path partial_;
    std::FILE* stream_ = nullptr;
};

/// Writes a file that the user has named, which may also be a link to follow, a device or a pipe.
inline void writeNamedFile(const std::filesystem::path& file, std::string_view bytes) {
    namespace fs = std::filesystem;
    std::error_code ignored;
    if (!fs::is_symlink(file, ignored) && !fs::is_other(file, ignored)) {
        NewFile whole(file);
        whole.write(bytes);
        return whole.commit();
    }
    if (fs::is_regular_file(file, ignored)) return writeNamedFile(fs::canonical(file), bytes);
    std::FILE* stream = std::fopen(file.string().c_str(), "wb");
    if (stream == nullptr) failToWrite(file);
    const bool written = std::fwrite(bytes.data(), 1, bytes.size(), stream) == bytes.size();
    if (std::fclose(stream) != 0 || !written) failToWrite(file);
}

}  // namespace taakit::io

namespace io = taakit::io;  // For taakit's own programs. No engine sees this header.
