#pragma once

#include <stb_image_write.h>

#include "io/file.hpp"

namespace taakit::io {

/// Writes tightly packed rows of 8-bit channels to a file that the user has named.
inline void writePng(const std::filesystem::path& file, int width, int height, int channels, const void* texels) {
    std::string png;  // stb's own file writer ignores errors.
    const auto append = [](void* text, void* bytes, int size) {
        static_cast<std::string*>(text)->append(static_cast<const char*>(bytes), static_cast<std::size_t>(size));
    };
    if (stbi_write_png_to_func(append, &png, width, height, channels, texels, 0) == 0) failToWrite(file, ENOMEM);
    writeNamedFile(file, png);
}

}  // namespace taakit::io
