#include <span>

#include "capture/capture.hpp"
#include "capture/conventions_json.hpp"
#include "capture/parser.hpp"

namespace capture {
namespace {

namespace fs = std::filesystem;
using nlohmann::json;
using taakit::Size;

json toJson(Size size) { return {size.width, size.height}; }

json toJson(const taakit::Matrix& matrix) {
    const double* first = &matrix.value()[0].x;
    return std::vector(first, first + 16);
}

json toJson(std::span<const taakit::Knot> knots) {
    json list = json::array();
    for (const taakit::Knot& knot : knots) list.push_back({knot.physical, knot.screen});
    return list;
}

std::string numberedImage(size_t index) { return fmt::format("{:04}.exr", index); }

bool isManifestWrittenBy(const std::string& software, const fs::path& file) {
    if (!fs::is_regular_file(fs::symlink_status(file))) return false;
    try {
        const json root = parseManifest(file, [](const json&) {}).root;
        return root.contains("software") && root["software"] == software;
    } catch (const Error&) {
        return false;
    }
}

}  // namespace

Writer::Writer(const fs::path& folder, const Header& header, std::string software, size_t plannedFrames)
    : folder_(fs::weakly_canonical(fs::absolute(folder))), software_(std::move(software)) {
    requireReplaceable(manifestName);
    for (size_t index = 0; index < plannedFrames; ++index) requireReplaceable(numberedImage(index));
    std::error_code error;
    fs::create_directories(folder_, error);
    if (error) throw Error(fmt::format("{}: cannot write a capture here: {}", folder.string(), error.message()));

    json root = changedConventions(defaultConventions, header.conventions);
    root.emplace("depth", "reversed");  // Required, even where it is the default.
    root.update({{"version", formatVersion}, {"width", header.size.width}, {"height", header.size.height}});
    root["software"] = software_;
    if (!header.output.empty()) root["output"] = toJson(header.output);
    if (header.toneMapped) root["color"] = "tone_mapped";
    manifest_ = std::make_unique<io::NewFile>(folder_ / manifestName);
    manifest_->write("{\n");
    for (const auto& member : root.items())
        manifest_->write(fmt::format("  \"{}\": {},\n", member.key(), member.value().dump()));
    manifest_->write("  \"frames\": [");
}

void Writer::add(Frame frame, const Image& image) {
    if (frame.image.empty()) frame.image = numberedImage(frameCount_);
    requireReplaceable(frame.image);
    writeImage(folder_ / frame.image, image, software_);
    if (frameCount_ == 0) fs::remove(folder_ / manifestName);  // An earlier capture's no longer describes the images.

    json entry{{"image", frame.image},
               {"view", toJson(frame.view)},
               {"projection", toJson(frame.projection)},
               {"jitter", {frame.jitter.x, frame.jitter.y}},
               {"cut", frame.cut}};
    if (frame.exposure != 1) entry["exposure"] = frame.exposure;
    if (frame.preExposure != 1) entry["pre_exposure"] = frame.preExposure;
    if (!frame.size.empty()) entry["size"] = toJson(frame.size);
    if (!frame.rateMap.empty())
        entry["rate_map"] = {{"x", toJson(frame.rateMap.knotsX())}, {"y", toJson(frame.rateMap.knotsY())}};
    manifest_->write((frameCount_++ == 0 ? "\n    " : ",\n    ") + entry.dump());
}

void Writer::finish() {
    manifest_->write("\n  ]\n}\n");
    manifest_->commit();
}

void Writer::requireReplaceable(const std::string& name) const {
    const fs::path file = folder_ / name;
    if (!fs::exists(fs::symlink_status(file))) return;
    if (name == manifestName ? isManifestWrittenBy(software_, file) : imageWrittenBy(software_, file).has_value())
        return;
    throw Error(fmt::format("{}: this is not marked as written by {}, so it is kept: move it, or choose another folder",
                            file.string(), software_));
}

}  // namespace capture
