// Any bytes as a capture.json: it is refused by name, or its frames can be played.

#include <unistd.h>

#include <cstdlib>
#include <fstream>
#include <taakit/view.hpp>

#include "capture/manifest.hpp"

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const char* bytes, size_t count) {
    static const std::filesystem::path file = "capture-" + std::to_string(getpid()) + ".json";
    std::filesystem::remove(file);  // Some file systems flush a file that is truncated.
    std::ofstream(file, std::ios::binary).write(bytes, std::streamsize(count));
    try {
        const capture::Manifest manifest(file);
        taakit::View view;
        size_t frames = 0;
        manifest.forEachFrame([&](size_t, const capture::Frame& frame) {
            ++frames;
            for (const capture::Source& source : frame.sources) {
                const std::filesystem::path path = std::filesystem::path(source.file).lexically_normal();
                if (path.empty() || path.has_root_path() || *path.begin() == "..") std::abort();
            }
            view.setSettings(capture::settingsFor(manifest.header(), frame));
            if (taakit::validate(view.settings()).failed() || !manifest.header().size.holds(frame.size)) std::abort();
            std::ignore = view.begin(capture::inputFor(manifest.header(), frame));
        });
        if (frames == 0 || frames != manifest.frameCount()) std::abort();
    } catch (const capture::Error& error) {
        if (!std::string_view(error.what()).starts_with(file.string())) std::abort();
    }
    return 0;
}
