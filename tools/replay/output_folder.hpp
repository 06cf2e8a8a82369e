#pragma once

#include <map>

#include "capture/reader.hpp"

namespace replay {

/// Where each frame's result goes. Only earlier results are ever replaced.
class OutputFolder {
public:
    /// Creates the folders that the results from `firstWritten` on need. Throws first if any other file is in the way.
    OutputFolder(const capture::Reader& reader, const std::filesystem::path& out, size_t firstWritten);

    /// The input's name; with the frame's index put in, if a later frame names the same image.
    [[nodiscard]] std::filesystem::path fileFor(size_t index, const capture::Frame& frame) const;

    /// Writes a result, with the mark by which it is known later.
    static void write(const std::filesystem::path& file, const capture::Image& result);

private:
    [[nodiscard]] std::filesystem::path namesakeOf(const capture::Frame& frame) const;

    std::filesystem::path out_;
    std::map<std::string, size_t> lastFrameOf_;
};

}  // namespace replay
