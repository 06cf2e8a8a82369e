// Writes OpenEXR files as other tools do.
#pragma once

#include <ImathBox.h>
#include <ImfCompression.h>
#include <ImfPixelType.h>

#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <vector>

struct ExrChannel {
    std::string name;
    std::function<float(int x, int y)> value;  ///< Counted from the display window's corner.
    Imf::PixelType type = Imf::FLOAT;
};

struct ExrPart {
    std::vector<ExrChannel> channels;
    std::string name{};
    std::optional<Imath::Box2i> data{};  ///< By default, the display window.
    Imf::Compression compression = Imf::ZIP_COMPRESSION;
    bool tiled = false;
};

void writeExr(const std::filesystem::path& file, const Imath::Box2i& display, const std::vector<ExrPart>& parts);
