#include "capture/image.hpp"

#include <ImfChannelList.h>
#include <ImfFrameBuffer.h>
#include <ImfHeader.h>
#include <ImfInputFile.h>
#include <ImfOutputFile.h>
#include <ImfStdIO.h>
#include <ImfStringAttribute.h>
#include <ImfThreading.h>
#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <initializer_list>
#include <thread>

#include "io/program.hpp"

namespace capture {
namespace {

namespace fs = std::filesystem;
using Names = std::initializer_list<const char*>;

constexpr Names colorChannels = {"R", "G", "B", "A"};
constexpr Names depthChannels = {"Z"};
constexpr Names velocityChannels = {"velocity.X", "velocity.Y"};
constexpr Names reactiveChannels = {"reactive"};

size_t area(taakit::Size size) { return size_t(size.width) * size.height; }

bool has(const Imf::Header& header, const char* channel) { return header.channels().findChannel(channel) != nullptr; }

void requireChannel(const Imf::Header& header, const char* channel) {
    if (!has(header, channel)) throw std::runtime_error(fmt::format("channel {} is missing", channel));
}

ImageInfo describe(const Imf::Header& header) {
    const Imath::V2i last = header.dataWindow().size();
    if (std::max(last.x, last.y) >= int(taakit::maxImageSide))
        throw std::runtime_error(fmt::format("dataWindow is {}x{}: crop or scale it to at most {} a side", last.x + 1,
                                             last.y + 1, taakit::maxImageSide));
    for (const char* channel : {"R", "G", "B"}) requireChannel(header, channel);
    if (has(header, "velocity.X") != has(header, "velocity.Y"))
        throw std::runtime_error("channels velocity.X and velocity.Y come as a pair, and one is missing");
    for (auto channel = header.channels().begin(); channel != header.channels().end(); ++channel) {
        const std::string_view name = channel.name();
        if (name.starts_with("velocity.") && !has(header, "velocity.X"))
            throw std::runtime_error(fmt::format("channel {}: name the pair velocity.X and velocity.Y", name));
    }
    const auto* software = header.findTypedAttribute<Imf::StringAttribute>("software");
    return {{uint32_t(last.x + 1), uint32_t(last.y + 1)},
            has(header, "Z"),
            has(header, "velocity.X"),
            has(header, "reactive"),
            software != nullptr ? software->value() : ""};
}

/// Runs `action` on the open file, and puts the file's name on whatever goes wrong.
template <class Action>
auto withFile(const fs::path& path, Action action) {
    try {
        if (!fs::is_regular_file(path)) throw std::runtime_error("no such file");
        // This only bounds what opening allocates. Its refusal gives no reason in OpenEXR 3.4, so ours comes first.
        constexpr int largestOpened = 8 * taakit::maxImageSide;
        Imf::Header::setMaxImageSize(largestOpened, largestOpened);
        Imf::InputFile file(path.string().c_str());
        return action(file, describe(file.header()));
    } catch (const std::bad_alloc&) {
        throw Error(fmt::format("{}: {}", path.string(), io::outOfMemory));
    } catch (const std::exception& error) {
        throw Error(fmt::format("{}: {}", path.string(), error.what()));
    }
}

/// Maps channels onto consecutive scalars of each texel. A missing channel, which can only be A, reads as 1.
template <class Scalar>
void addSlices(Imf::FrameBuffer& buffer, Names channels, const Scalar* first, const Imath::Box2i& window) {
    const Imf::PixelType type = std::is_same_v<Scalar, half> ? Imf::HALF : Imf::FLOAT;
    for (const char* channel : channels)
        buffer.insert(channel, Imf::Slice::Make(type, first++, window, sizeof(Scalar) * channels.size(), 0, 1, 1, 1.0));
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
    addSlices(buffer, colorChannels, color.data(), header.dataWindow());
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

void useAllCores() { Imf::setGlobalThreadCount(int(std::thread::hardware_concurrency())); }

ImageInfo inspectImage(const fs::path& file) {
    return withFile(file, [](Imf::InputFile& input, const ImageInfo& info) {
        // A file that was cut short lacks the row that is stored last.
        const Imath::Box2i window = input.header().dataWindow();
        const int row = input.header().lineOrder() == Imf::DECREASING_Y ? window.min.y : window.max.y;
        std::vector<float> red(info.size.width);
        Imf::FrameBuffer buffer;
        addSlices(buffer, {"R"}, red.data(), Imath::Box2i({window.min.x, row}, {window.max.x, row}));
        input.setFrameBuffer(buffer);
        try {
            input.readPixels(row);
        } catch (const std::exception& error) {
            throw std::runtime_error(fmt::format("the file is truncated or damaged ({})", error.what()));
        }
        return info;
    });
}

Image readImage(const fs::path& file, std::span<const char* const> others) {
    return withFile(file, [others](Imf::InputFile& input, const ImageInfo& info) {
        Image image{.size = info.size};
        image.color.resize(area(info.size));
        if (info.hasDepth) image.depth.resize(area(info.size));
        if (info.hasVelocity) image.velocity.resize(area(info.size));
        if (info.hasReactive) image.reactive.resize(area(info.size));
        for (const char* channel : others) {
            requireChannel(input.header(), channel);
            image.others[channel].resize(area(info.size));
        }

        const Imath::Box2i window = input.header().dataWindow();
        Imf::FrameBuffer buffer;
        addSlices(buffer, colorChannels, &image.color[0].x, window);
        addDataSlices(buffer, image, window);
        input.setFrameBuffer(buffer);
        input.readPixels(window.min.y, window.max.y);
        return image;
    });
}

std::optional<ImageInfo> imageWrittenBy(const std::string& software, const fs::path& file) {
    if (fs::is_symlink(file)) return std::nullopt;
    try {
        const ImageInfo info = withFile(file, [](Imf::InputFile&, const ImageInfo& described) { return described; });
        return info.software == software ? std::optional(info) : std::nullopt;
    } catch (const Error&) {
        return std::nullopt;
    }
}

void writeImage(const fs::path& file, const Image& image, const std::string& software) {
    std::string bytes;
    try {
        bytes = encode(image, software);
    } catch (const std::bad_alloc&) {
        throw Error(fmt::format("{}: cannot write: {}", file.string(), io::outOfMemory));
    } catch (const std::exception& error) {
        throw Error(fmt::format("{}: cannot write: {}", file.string(), error.what()));
    }
    io::NewFile whole(file);
    whole.write(bytes);
    whole.commit();
}

}  // namespace capture
