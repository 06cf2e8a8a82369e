#include "exr_parts.hpp"

#include <ImfChannelList.h>
#include <ImfFrameBuffer.h>
#include <ImfHeader.h>
#include <ImfMultiPartOutputFile.h>
#include <ImfOutputPart.h>
#include <ImfPartType.h>
#include <ImfTiledOutputPart.h>

#include <bit>
#include <list>

namespace {

std::uint32_t bitsOf(float value, Imf::PixelType type) {
    if (type == Imf::HALF) return half(value).bits();
    return type == Imf::UINT ? std::uint32_t(value) : std::bit_cast<std::uint32_t>(value);
}

}  // namespace

void writeExr(const std::filesystem::path& file, const Imath::Box2i& display, const std::vector<ExrPart>& parts) {
    std::vector<Imf::Header> headers;
    for (const ExrPart& part : parts) {
        Imf::Header& header = headers.emplace_back(display, part.data.value_or(display));
        header.compression() = part.compression;
        header.setType(part.tiled ? Imf::TILEDIMAGE : Imf::SCANLINEIMAGE);
        if (part.tiled) header.setTileDescription(Imf::TileDescription(8, 8));
        if (!part.name.empty()) header.setName(part.name);
        for (const ExrChannel& channel : part.channels)
            header.channels().insert(channel.name, Imf::Channel(channel.type));
    }
    std::filesystem::create_directories(file.parent_path());
    Imf::MultiPartOutputFile output(file.c_str(), headers.data(), int(headers.size()));
    for (int index = 0; index < int(parts.size()); ++index) {
        const Imath::Box2i data = headers[index].dataWindow();
        std::list<std::vector<std::uint32_t>> planes;
        Imf::FrameBuffer buffer;
        for (const ExrChannel& channel : parts[index].channels) {
            std::vector<std::uint32_t>& plane = planes.emplace_back();
            for (int y = data.min.y; y <= data.max.y; ++y)
                for (int x = data.min.x; x <= data.max.x; ++x)
                    plane.push_back(bitsOf(channel.value(x - display.min.x, y - display.min.y), channel.type));
            buffer.insert(channel.name, Imf::Slice::Make(channel.type, plane.data(), data, sizeof(std::uint32_t)));
        }
        if (parts[index].tiled) {
            Imf::TiledOutputPart part(output, index);
            part.setFrameBuffer(buffer);
            part.writeTiles(0, part.numXTiles() - 1, 0, part.numYTiles() - 1);
        } else {
            Imf::OutputPart part(output, index);
            part.setFrameBuffer(buffer);
            part.writePixels(data.size().y + 1);
        }
    }
}
