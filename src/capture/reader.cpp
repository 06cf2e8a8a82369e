#include "capture/reader.hpp"

#include <algorithm>
#include <map>

#include "capture/depth.hpp"
#include "capture/exr_file.hpp"
#include "capture/text.hpp"

namespace taakit::capture {
namespace {

namespace fs = std::filesystem;

constexpr size_t maxWarnings = 64;

/// The format's defaults would misread these tools' own files, but a channel may merely have been given their name.
void requireStatedVelocity(const Channel& channel, const Encoding& encoding) {
    const auto fail = [&](const char* tool, const char* theirs, const char* otherwise) {
        throw std::runtime_error(text(describe(std::array{&channel}), " is named like ", tool,
                                      ". If it is theirs, set ", theirs, " in capture.json; if not, ", otherwise,
                                      ". If it is no velocity at all, set inputs.velocity to false (version 2)"));
    };
    const Dialect dialect = dialectOf(channel);
    if (dialect == Dialect::blender && !encoding.statesVelocityY)
        fail("Blender's vectors, which have +y up and leave the sky out",
             R"("velocity_y": "flipped", "velocity_coverage": "geometry")", R"("velocity_y": "standard")");
    if (dialect == Dialect::nukeBackward && !encoding.statesVelocityY)
        fail("Nuke's vectors, which have +y up", R"("velocity_y": "flipped")", R"("velocity_y": "standard")");
    if (dialect == Dialect::nukeForward && !(encoding.statesVelocityY && encoding.statesVelocityDirection))
        fail("Nuke's vectors to the next frame, which have +y up",
             R"("velocity_direction": "to_current", "velocity_y": "flipped")",
             R"("velocity_direction": "to_previous", "velocity_y": "standard")");
    if (dialect == Dialect::unreal && !encoding.velocityZero)
        fail("Unreal's vectors, in which 0.5 is still", R"("version": 2, "velocity_zero": 0.5, "velocity_units": "uv")",
             R"("version": 2, "velocity_zero": 0)");
}

void requireStatedDepth(const Channel& channel, const Encoding& encoding) {
    if (channel.type != Channel::Type::integer || encoding.depthUnit) return;
    throw std::runtime_error(text(describe(std::array{&channel}), " holds integers: in capture.json (version 2), set ",
                                  R"("depth_unit" to the one that stands for 1, such as 65535 or 16777215)"));
}

}  // namespace

/// One frame's files, with the channels that hold its inputs.
class Reader::Files {
public:
    Files(const Reader& reader, const Frame& frame) : reader_(reader), header_(reader.header()), frame_(frame) {
        for (const Input input : inputs)
            if (!isAbsent(input)) select(input);
        for (const auto& entry : open_) warnOfLookalikes(entry.second);
    }

    [[nodiscard]] bool has(Input input) const { return !channels_[input].empty(); }

    [[nodiscard]] bool isAbsent(Input input) const {
        return frame_.sources[input].absent || (input == Input::velocity && reader_.ignoresVelocity_);
    }

    void inspect() {
        std::set<std::pair<const ExrFile*, int>> checked;
        for (const Input input : inputs) {
            for (const Channel* channel : channels_[input]) {
                if (!checked.emplace(files_[input], channel->part).second) continue;
                std::ignore = windowOf(*files_[input], channel->part);
                files_[input]->requireWhole(*channel);
            }
        }
    }

    Image read() {
        Image image{.size = windowOf(*files_[Input::color], channels_[Input::color][0]->part).size};
        const size_t texels = size_t{image.size.width} * image.size.height;
        const float still = header_.encoding.velocityZero.value_or(0);
        // What a cropped file leaves out is empty background.
        files_[Input::color]->named([&] {
            image.color.resize(texels, Rgba(0, 0, 0, channels_[Input::color].size() == 4 ? 0 : 1));
            image.depth.resize(texels, storedBackground(header_));
            image.velocity.resize(has(Input::velocity) ? texels : 0, Vec2(still));
            image.reactive.resize(has(Input::reactive) ? texels : 0);
        });
        std::map<ExrFile*, std::vector<ExrFile::Target>> targets;
        const auto aim = [&](Input input, void* plane, size_t stride) {
            auto* first = static_cast<float*>(plane);
            for (const Channel* channel : channels_[input]) {
                const Window window = windowOf(*files_[input], channel->part);
                targets[files_[input]].push_back({channel, {window.left, window.top, image.size}, first++, stride});
            }
        };
        aim(Input::color, image.color.data(), 4);
        aim(Input::depth, image.depth.data(), 1);
        aim(Input::velocity, image.velocity.data(), 2);
        aim(Input::reactive, image.reactive.data(), 1);
        for (const auto& entry : targets) entry.first->read(entry.second);

        if (still != 0)
            for (Vec2& velocity : image.velocity) velocity -= still;
        const ExrFile& depth = *files_[Input::depth];
        depth.named(
            [&] { reader_.warn(depth.path(), toDeviceDepth(image, *channels_[Input::depth][0], header_, frame_)); });
        return image;
    }

private:
    void select(Input input) {
        const Source& source = frame_.sources[input];
        ExrFile& file = open_.try_emplace(source.file, reader_.pathOf(source.file)).first->second;
        files_[input] = &file;
        const bool alone =
            std::ranges::count_if(
                frame_.sources, [&](const Source& other) { return !other.absent && other.file == source.file; }) == 1 &&
            source.file != frame_.image;
        file.named([&] {
            const Selection selection = selectChannels(file.channels(), input, source, alone);
            channels_[input] = selection.channels;
            for (const std::string& sentence : selection.warnings) reader_.warn(file.path(), sentence);
            if (input == Input::depth) requireStatedDepth(*channels_[input][0], header_.encoding);
            if (input == Input::velocity && has(input)) requireStatedVelocity(*channels_[input][0], header_.encoding);
        });
    }

    /// For a file from which some input is not read.
    void warnOfLookalikes(const ExrFile& file) const {
        for (const Input input : {Input::depth, Input::velocity, Input::reactive}) {
            if (isAbsent(input) || files_[input] == &file || !frame_.sources[input].channels.empty()) continue;
            for (const std::string& sentence : lookalikesOf(file.channels(), input))
                reader_.warn(file.path(), sentence);
        }
    }

    /// The part's texels that are the frame.
    [[nodiscard]] Window windowOf(const ExrFile& file, int part) const {
        const auto fits = [&](const Window& window) {
            return window.size == header_.size || window.size == frame_.size;
        };
        const Window data = file.dataWindow(part);
        const Window display = file.displayWindow(part);
        // Version 1 knew only the data window.
        if (fits(display) && (header_.version > 1 || !fits(data))) return display;
        if (!fits(data))
            throw Error(text(file.path().string(), ": the image is ", text(display.size), ", but width and height in ",
                             manifestName, " say ", text(header_.size)));
        if (fits(display) && (data.left != display.left || data.top != display.top))
            reader_.warn(file.path(), R"(the data window is read as the frame, though it is shifted against the )"
                                      R"(display window: to read that, set "version": 2 in capture.json)");
        return data;
    }

    const Reader& reader_;
    const Header& header_;
    const Frame& frame_;
    std::map<std::string, ExrFile> open_;
    ByInput<ExrFile*> files_{};
    ByInput<std::vector<const Channel*>> channels_{};
};

Reader::Reader(const fs::path& path, std::function<void(const std::string&)> warn)
    : Manifest(path), warn_(std::move(warn)) {
    for (const std::string& sentence : unknownKeys()) this->warn(file(), sentence);
}

void Reader::inspect(const Frame& frame) const { Files(*this, frame).inspect(); }

Image Reader::read(const Frame& frame) const { return Files(*this, frame).read(); }

std::optional<Image> Reader::readResolved(const Frame& frame, Size size) const {
    if (frame.resolved.empty()) return std::nullopt;
    const fs::path file = pathOf(frame.resolved);
    std::optional<Image> image = fs::exists(file) ? std::optional(readImage(file)) : std::nullopt;
    if (image && image->size == size) return image;
    warn(file, "the engine's own output is missing or of another size, so the result is not compared with it");
    return std::nullopt;
}

void Reader::inspectNeighbours(const Frame& frame) const {
    const Files files(*this, frame);
    std::set<fs::path> names;
    std::error_code ignored;
    for (const auto& entry : fs::directory_iterator(fs::absolute(pathOf(frame.image)).parent_path(), ignored))
        if (entry.path().extension() == ".exr") names.insert(entry.path().filename());
    for (const Input input : {Input::velocity, Input::reactive}) {
        if (files.has(input) || files.isAbsent(input) || suggests(fs::path(frame.image).stem().string(), input))
            continue;
        for (const fs::path& name : names)
            if (suggests(name.stem().string(), input))
                warn(pathOf(frame.image).replace_filename(name),
                     text("this may hold ", keyOf(input), ", and is not read: in capture.json (version 2), name it in ",
                          "inputs.", keyOf(input), ".file, or set inputs.", keyOf(input), " to false"));
    }
}

void Reader::warn(const fs::path& file, const std::string& sentence) const {
    if (!warn_ || sentence.empty() || warned_.size() > maxWarnings || !warned_.insert(sentence).second) return;
    warn_(warned_.size() > maxWarnings ? "there are more warnings, which are left out"
                                       : text(file.string(), ": ", sentence));
}

}  // namespace taakit::capture
