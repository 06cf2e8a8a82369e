#include "capture/image.hpp"

#include <ImfChannelList.h>
#include <ImfFrameBuffer.h>
#include <ImfHeader.h>
#include <ImfOutputFile.h>
#include <ImfStdIO.h>
#include <ImfStringAttribute.h>
#include <ImfThreading.h>
#include <algorithm>
#include <cmath>
#include <initializer_list>
#include <thread>

#include "capture/exr_file.hpp"
#include "capture/text.hpp"

namespace taakit::capture {
namespace {

namespace fs = std::filesystem;
using Names = std::initializer_list<const char*>;

constexpr Names colorChannels = {"R", "G", "B", "A"};
constexpr Names depthChannels = {"Z"};
constexpr Names velocityChannels = {"velocity.X", "velocity.Y"};
constexpr Names reactiveChannels = {"reactive"};

size_t area(Size size) { return size_t(size.width) * size.height; }

/// Maps channels onto consecutive scalars of each texel.
template <class Scalar>
void addSlices(Imf::FrameBuffer& buffer, Names channels, const Scalar* first, const Imath::Box2i& window) {
    const Imf::PixelType type = std::is_same_v<Scalar, half> ? Imf::HALF : Imf::FLOAT;
    for (const char* channel : channels)
        buffer.insert(channel, Imf::Slice::Make(type, first++, window, sizeof(Scalar) * channels.size()));
}

void addDataSlices(Imf::FrameBuffer& buffer, const Image& image, const Imath::Box2i& window) {
    if (!image.depth.empty()) addSlices(buffer, depthChannels, image.depth.data(), window);
    if (!image.velocity.empty()) addSlices(buffer, velocityChannels, &image.velocity[0].x, window);
    if (!image.reactive.empty()) addSlices(buffer, reactiveChannels, image.reactive.data(), window);
    for (const auto& [name, plane] : image.others)
        if (!plane.empty()) addSlices(buffer, {name.c_str()}, plane.data(), window);
}

std::vector<half> toHalves(const std::vector<Rgba>& color) {
    std::vector<half> halves;
    halves.reserve(color.size() * 4);
    for (const Rgba& texel : color)
        for (const float value : {texel.x, texel.y, texel.z, texel.w})
            halves.emplace_back(std::isfinite(value) ? std::clamp<float>(value, -HALF_MAX, HALF_MAX) : value);
    return halves;
}

bool roundsAny(const std::vector<half>& halves, const std::vector<Rgba>& color) {
    for (size_t i = 0; i < halves.size(); ++i)
        if (halves[i] != color[i / 4][int(i % 4)] && !halves[i].isNan()) return true;
    return false;
}

/// In memory, because Imf::OutputFile does its last writing in a destructor that hides errors.
std::string encode(const Image& image, const std::string& software) {
    const size_t texels = area(image.size);
    std::vector planes{image.depth.size(), image.velocity.size(), image.reactive.size()};
    for (const auto& other : image.others) planes.push_back(other.second.size());
    for (const size_t plane : planes)
        if (texels == 0 || image.color.size() != texels || (plane != 0 && plane != texels))
            throw std::invalid_argument("a plane does not match the image's size");

    Imf::Header header(int(image.size.width), int(image.size.height));
    header.zipCompressionLevel() = 1;
    if (!software.empty()) header.insert("software", Imf::StringAttribute(software));
    const std::vector<half> color = toHalves(image.color);
    Imf::FrameBuffer buffer;
    if (image.exactColor && roundsAny(color, image.color)) {
        addSlices(buffer, colorChannels, &image.color[0].x, header.dataWindow());
    } else {
        addSlices(buffer, colorChannels, color.data(), header.dataWindow());
    }
    addDataSlices(buffer, image, header.dataWindow());
    for (auto slice = buffer.begin(); slice != buffer.end(); ++slice)
        header.channels().insert(slice.name(), Imf::Channel(slice.slice().type));

    Imf::StdOSStream stream;
    {
        Imf::OutputFile output(stream, header);
        output.setFrameBuffer(buffer);
        output.writePixels(int(image.size.height));
    }
    return stream.str();
}

}  // namespace

void withName(const std::filesystem::path& path, const std::function<void()>& action) {
    try {
        action();
    } catch (const Error&) {
        throw;
    } catch (const std::bad_alloc&) {
        throw Error(text(path.string(), ": ", io::outOfMemory));
    } catch (const std::exception& error) {
        throw Error(text(path.string(), ": ", error.what()));
    }
}

void useAllCores() { Imf::setGlobalThreadCount(int(std::thread::hardware_concurrency())); }

Image readImage(const fs::path& path, std::span<const char* const> others) {
    ExrFile file(path);
    Image image;
    file.named([&] {
        const std::vector<const Channel*> color = selectChannels(file.channels(), Input::color, {}, false).channels;
        const Window window = file.dataWindow(color[0]->part);
        image.size = window.size;
        image.color.resize(area(image.size), Rgba(1));
        std::vector<ExrFile::Target> targets;
        for (const Channel* channel : color)
            targets.push_back({channel, window, &image.color[0].x + targets.size(), 4});
        for (const char* name : others) {
            const auto channel = std::ranges::find(file.channels(), name, &Channel::name);
            if (channel == file.channels().end()) throw std::runtime_error(text("channel ", name, " is missing"));
            image.others[name].resize(area(image.size));
            targets.push_back({&*channel, window, image.others[name].data(), 1});
        }
        file.read(targets);
    });
    return image;
}

Written imageWrittenBy(const std::string& software, const fs::path& path) {
    if (fs::is_symlink(path)) return Written::notByIt;
    try {
        const ExrFile file(path);
        if (file.software() != software) return Written::notByIt;
        return std::ranges::count(file.channels(), "Z", &Channel::name) != 0 ? Written::withDepth
                                                                             : Written::withoutDepth;
    } catch (const Error&) {
        return Written::notByIt;
    }
}

void writeImage(const fs::path& file, const Image& image, const std::string& software) {
    std::string bytes;
    try {
        bytes = encode(image, software);
    } catch (const std::bad_alloc&) {
        throw Error(text(file.string(), ": cannot write: ", io::outOfMemory));
    } catch (const std::exception& error) {
        throw Error(text(file.string(), ": cannot write: ", error.what()));
    }
    io::NewFile whole(file);
    whole.write(bytes);
    whole.commit();
}

}  // namespace taakit::capture
