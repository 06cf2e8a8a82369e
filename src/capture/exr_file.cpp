#include "capture/exr_file.hpp"

#include <ImfChannelList.h>
#include <ImfFrameBuffer.h>
#include <ImfHeader.h>
#include <ImfInputPart.h>
#include <ImfMultiPartInputFile.h>
#include <ImfPartType.h>
#include <ImfStringAttribute.h>

#include <algorithm>
#include <map>
#include <set>

#include "capture/text.hpp"

namespace taakit::capture {
namespace {

constexpr size_t maxChannels = 16384;

const char* lossOf(Imf::Compression compression, Imf::PixelType type) {
    if (type == Imf::UINT) return nullptr;
    if (compression == Imf::DWAA_COMPRESSION) return "DWAA";
    if (compression == Imf::DWAB_COMPRESSION) return "DWAB";
    if (compression == Imf::B44_COMPRESSION && type == Imf::HALF) return "B44";
    if (compression == Imf::B44A_COMPRESSION && type == Imf::HALF) return "B44A";
    return compression == Imf::PXR24_COMPRESSION && type == Imf::FLOAT ? "PXR24" : nullptr;
}

Window windowOf(const Imath::Box2i& box) {
    return {box.min.x, box.min.y, {uint32_t(box.max.x - box.min.x) + 1, uint32_t(box.max.y - box.min.y) + 1}};
}

/// Some rows of a part's data window, for each channel by its name.
class Rows {
public:
    Rows(Imf::InputPart& part, const std::set<std::string>& names, int first, int last)
        : box_({part.header().dataWindow().min.x, first}, {part.header().dataWindow().max.x, last}) {
        const Size size = windowOf(box_).size;
        Imf::FrameBuffer buffer;
        for (const std::string& name : names) {
            std::vector<float>& plane = planes_[name] = std::vector<float>(size_t{size.width} * size.height);
            buffer.insert(name, Imf::Slice::Make(Imf::FLOAT, plane.data(), box_));
        }
        part.setFrameBuffer(buffer);
        part.readPixels(first, last);
    }

    void copyTo(const ExrFile::Target& target) const {
        const std::vector<float>& plane = planes_.at(target.channel->name);
        const Window& to = target.window;
        const int left = std::max(box_.min.x, to.left);
        const int right = std::min(box_.max.x, to.left + int(to.size.width) - 1);
        for (int y = std::max(box_.min.y, to.top); y <= std::min(box_.max.y, to.top + int(to.size.height) - 1); ++y) {
            const float* from = &plane[size_t(y - box_.min.y) * windowOf(box_).size.width];
            float* row = target.first + size_t(y - to.top) * to.size.width * target.stride;
            for (int x = left; x <= right; ++x) row[size_t(x - to.left) * target.stride] = from[x - box_.min.x];
        }
    }

private:
    Imath::Box2i box_;
    std::map<std::string, std::vector<float>> planes_;
};

}  // namespace

struct ExrFile::Handle : Imf::MultiPartInputFile {
    using Imf::MultiPartInputFile::MultiPartInputFile;
};

ExrFile::ExrFile(const std::filesystem::path& path) : path_(path) {
    named([&] {
        if (!std::filesystem::is_regular_file(path)) throw std::runtime_error("no such file");
        handle_ = std::make_unique<Handle>(path.string().c_str());
        for (int part = 0; part < handle_->parts(); ++part) {
            const Imf::Header& header = handle_->header(part);
            const bool deep = header.hasType() && Imf::isDeepData(header.type());
            for (auto entry = header.channels().begin(); entry != header.channels().end(); ++entry) {
                const Imf::Channel& channel = entry.channel();
                channels_.push_back({entry.name(), part, handle_->parts() > 1 ? header.name() : "",
                                     channel.type == Imf::UINT   ? Channel::Type::integer
                                     : channel.type == Imf::HALF ? Channel::Type::half
                                                                 : Channel::Type::single,
                                     !deep && channel.xSampling == 1 && channel.ySampling == 1,
                                     lossOf(header.compression(), channel.type)});
            }
        }
        if (channels_.size() > maxChannels)
            throw std::runtime_error(text("the file has over ", maxChannels, " channels: save fewer passes"));
    });
}

ExrFile::~ExrFile() = default;

std::string ExrFile::software() const {
    const auto* software = handle_->header(0).findTypedAttribute<Imf::StringAttribute>("software");
    return software != nullptr ? software->value() : "";
}

Window ExrFile::dataWindow(int part) const {
    const Window window = windowOf(handle_->header(part).dataWindow());
    if (!Size{maxImageSide, maxImageSide}.holds(window.size))
        throw Error(text(path_.string(), ": dataWindow is ", text(window.size), ": crop or scale it to at most ",
                         maxImageSide, " a side"));
    return window;
}

Window ExrFile::displayWindow(int part) const { return windowOf(handle_->header(part).displayWindow()); }

void ExrFile::requireWhole(const Channel& channel) {
    const Window data = dataWindow(channel.part);
    named([&] {
        Imf::InputPart part(*handle_, channel.part);
        // A file that was cut short lacks the row that is stored last.
        const int row = data.top + (part.header().lineOrder() == Imf::DECREASING_Y ? 0 : int(data.size.height) - 1);
        try {
            const Rows last(part, {channel.name}, row, row);
        } catch (const std::exception& error) {
            throw std::runtime_error(text("the file is truncated or damaged (", error.what(), ")"));
        }
    });
}

void ExrFile::read(std::span<const Target> targets) {
    std::map<int, std::vector<Target>> byPart;
    for (const Target& target : targets) byPart[target.channel->part].push_back(target);
    for (const auto& entry : byPart) readPart(entry.first, entry.second);
}

void ExrFile::readPart(int index, std::span<const Target> targets) {
    const Window data = dataWindow(index);
    named([&] {
        Imf::InputPart part(*handle_, index);
        std::set<std::string> names;
        for (const Target& target : targets) names.insert(target.channel->name);
        constexpr uint32_t band = 256;  // The most rows that any compression keeps together.
        for (uint32_t first = 0; first < data.size.height; first += band) {
            const Rows rows(part, names, data.top + int(first),
                            data.top + int(std::min(first + band, data.size.height)) - 1);
            for (const Target& target : targets) rows.copyTo(target);
        }
    });
}

}  // namespace taakit::capture
