#include "output_folder.hpp"

#include <fmt/format.h>

namespace replay {

namespace fs = std::filesystem;

void prepareOutputFolder(const capture::Reader& reader, const fs::path& out) {
    const auto refuse = [&](const std::string& reason) {
        throw std::invalid_argument(fmt::format("{}: {}: choose another folder for OUT", out.string(), reason));
    };
    if (fs::exists(out) && !fs::is_directory(out)) refuse("this is a file");

    // Results replace names, not what those names link to. So the input is safe if no folder is both read and written,
    // counting where each input is listed and where it really is.
    std::set<fs::path> read{fs::canonical(reader.manifest()).parent_path()};
    std::set<fs::path> written;
    reader.forEachFrame([&](size_t, const capture::Frame& frame) {
        const fs::path input = fs::absolute(reader.imagePath(frame));
        read.insert({fs::canonical(input.parent_path()), fs::canonical(input).parent_path()});
        written.insert(fs::weakly_canonical(fs::absolute(out / frame.image).parent_path()));
    });
    for (const fs::path& target : written)
        for (const fs::path& source : read)
            if (fs::exists(target) && fs::equivalent(source, target)) refuse("the results would overwrite the input");
    if (fs::exists(out / capture::manifestName)) refuse("this holds a capture, whose images would be overwritten");

    for (const fs::path& folder : written) {
        std::error_code error;
        if (fs::create_directories(folder, error); error) refuse("cannot create it (" + error.message() + ")");
    }
}

}  // namespace replay
