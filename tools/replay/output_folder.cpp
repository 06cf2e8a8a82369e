#include "output_folder.hpp"

#include <fmt/format.h>

namespace replay {
namespace {

namespace fs = std::filesystem;

constexpr const char* software = "taakit-replay";

[[noreturn]] void refuse(const fs::path& path, std::string_view reason) {
    throw std::invalid_argument(
        fmt::format("{}: {}: move it, or choose another folder for OUT", path.string(), reason));
}

void requireReplaceable(const fs::path& file) {
    if (!fs::exists(fs::symlink_status(file))) return;
    // A result has no depth. One that was given some has become a capture's frame.
    if (capture::imageWrittenBy(software, file) != capture::Written::withoutDepth)
        refuse(file, "this is not marked as a result of taakit-replay, so it is kept");
}

}  // namespace

OutputFolder::OutputFolder(const capture::Reader& reader, const fs::path& out, size_t firstWritten)
    : out_(fs::weakly_canonical(fs::absolute(out))) {
    if (fs::exists(out_) && !fs::is_directory(out_)) refuse(out, "this is a file");
    if (fs::exists(out_ / capture::manifestName)) refuse(out, "this holds a capture");

    reader.forEachFrame(
        [&](size_t index, const capture::Frame& frame) { lastFrameOf_[namesakeOf(frame).string()] = index; });
    std::set<fs::path> folders;
    reader.forEachFrame([&](size_t index, const capture::Frame& frame) {
        if (index < firstWritten) return;
        const fs::path file = fileFor(index, frame);
        requireReplaceable(file);
        folders.insert(file.parent_path());
    });
    for (const fs::path& folder : folders) {
        std::error_code error;
        if (fs::create_directories(folder, error); error)
            throw std::invalid_argument(fmt::format("{}: cannot create it ({}): choose another folder for OUT",
                                                    folder.string(), error.message()));
    }
    if (lastFrameOf_.size() != reader.frameCount())
        fmt::print(
            stderr,
            "note: some frames name the same image, so all but the last have their index in their result's name\n");
}

fs::path OutputFolder::fileFor(size_t index, const capture::Frame& frame) const {
    fs::path file = namesakeOf(frame);
    if (lastFrameOf_.at(file.string()) == index) return file;
    do {
        file.replace_filename(fmt::format("{}.{:04}{}", file.stem().string(), index, file.extension().string()));
    } while (lastFrameOf_.contains(file.string()));
    return file;
}

void OutputFolder::write(const fs::path& file, const capture::Image& result) {
    requireReplaceable(file);  // It may have appeared during a long run.
    capture::writeImage(file, result, software);
}

fs::path OutputFolder::namesakeOf(const capture::Frame& frame) const {
    const fs::path file = out_ / frame.image;
    return fs::weakly_canonical(file.parent_path()) / file.filename();  // Two subfolders may be links to one.
}

}  // namespace replay
