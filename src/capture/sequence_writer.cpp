#include "capture/sequence_writer.hpp"

#include <span>

#include "capture/parser.hpp"
#include "capture/settings_json.hpp"

namespace taakit::capture {
namespace {

namespace fs = std::filesystem;
using nlohmann::json;

json toJson(Size size) { return {size.width, size.height}; }

json toJson(const Matrix& matrix) {
    const double* first = &matrix.value()[0].x;
    return std::vector(first, first + 16);
}

json toJson(std::span<const Knot> knots) {
    json list = json::array();
    for (const Knot& knot : knots) list.push_back({knot.physical, knot.screen});
    return list;
}

/// The keys that version 1 has.
json plainEntryOf(const Frame& frame, const Header& header) {
    json entry{{"image", frame.image},
               {"view", toJson(frame.view)},
               {"projection", toJson(frame.projection)},
               {"jitter", {frame.jitter.x, frame.jitter.y}},
               {"cut", frame.cut}};
    if (frame.exposure != 1) entry["exposure"] = frame.exposure;
    if (frame.preExposure != 1) entry["pre_exposure"] = frame.preExposure;
    if (!frame.size.empty() && (frame.size != header.size || !frame.rateMap.empty()))
        entry["size"] = toJson(frame.size);
    if (!frame.rateMap.empty())
        entry["rate_map"] = {{"x", toJson(frame.rateMap.knotsX())}, {"y", toJson(frame.rateMap.knotsY())}};
    return entry;
}

/// The keys that it lacks. A reader that ignored them would give another picture.
json laterKeysOf(Frame frame, const Header& header) {
    json entry = json::object();
    const Size output = std::exchange(frame.output, {});
    if (!output.empty() && output != inputFor(header, frame).outputSize) entry["output"] = toJson(output);
    if (frame.samples != 1) entry["samples"] = frame.samples;
    if (const DVec3 at = frame.worldOrigin; at != DVec3(0.0)) entry["world_origin"] = {at.x, at.y, at.z};
    if (frame.afterGap) entry["after_gap"] = true;
    if (settingsFor(header, frame) != settingsFor(header)) entry["settings"] = capture::toJson(*frame.settings);
    if (!frame.resolved.empty()) entry["resolved"] = frame.resolved;
    return entry;
}

json rootOf(const Header& header) {
    json root = changedConventions(defaultConventions, header.conventions);
    root.emplace("depth", "reversed");  // Required, even where it is the default.
    root.update({{"width", header.size.width}, {"height", header.size.height}});
    if (!header.output.empty() && header.output != header.size) root["output"] = toJson(header.output);
    if (header.toneMapped) root["color"] = "tone_mapped";
    if (header.settings) root["settings"] = capture::toJson(*header.settings);
    if (header.precision) root["precision"] = spell(*header.precision, precisionNames);
    // An engine's own depth needs no guessing at, whatever it holds.
    if (header.settings) root["depth_kind"] = "device";
    return root;
}

std::string numberedImage(size_t index) {
    const std::string digits = std::to_string(index);
    return std::string(4 - std::min<size_t>(digits.size(), 4), '0') + digits + ".exr";
}

std::string resolvedImage(size_t index) { return "resolved/" + numberedImage(index); }

void createFolder(const fs::path& folder) {
    std::error_code error;
    fs::create_directories(folder, error);
    if (error) throw Error(text(folder.string(), ": cannot write a capture here: ", error.message()));
}

bool isManifestWrittenBy(const std::string& software, const fs::path& file) {
    if (!fs::is_regular_file(fs::symlink_status(file))) return false;
    try {
        const json root = parseManifest(file, 1, [](const json&) {}).root;
        return root.contains("software") && root["software"] == software;
    } catch (const Error&) {
        return false;
    }
}

}  // namespace

SequenceWriter::SequenceWriter(const fs::path& folder, Header described, std::string software, size_t plannedFrames)
    : header(std::move(described)),
      folder_(fs::weakly_canonical(fs::absolute(folder))),
      software_(std::move(software)) {
    requireReplaceable(manifestName);
    for (size_t index = 0; index < plannedFrames; ++index) {
        requireReplaceable(numberedImage(index));
        requireReplaceable(resolvedImage(index));
    }
    createFolder(folder_);
}

void SequenceWriter::add(Frame frame, const Image& image, const Image& resolved) {
    if (frame.image.empty()) frame.image = numberedImage(frames_.size());
    requireReplaceable(frame.image);
    if (!resolved.color.empty()) {
        frame.resolved = resolvedImage(frames_.size());
        requireReplaceable(frame.resolved);
        createFolder((folder_ / frame.resolved).parent_path());
    }
    writeImage(folder_ / frame.image, image, software_);
    if (frames_.empty()) fs::remove(folder_ / manifestName);  // An earlier capture's no longer describes the images.
    if (!resolved.color.empty()) writeImage(folder_ / frame.resolved, resolved, software_);
    frames_.push_back(std::move(frame));
}

void SequenceWriter::finish() {
    const auto needsLater = [&](const Frame& frame) { return !laterKeysOf(frame, header).empty(); };
    json root = rootOf(header);
    root["version"] = header.settings || header.precision || std::ranges::any_of(frames_, needsLater) ? 2 : 1;
    root["software"] = software_;
    requireReplaceable(manifestName);
    io::NewFile manifest(folder_ / manifestName);
    manifest.write("{\n");
    for (const auto& member : root.items())
        manifest.write(text("  \"", member.key(), "\": ", member.value().dump(), ",\n"));
    manifest.write("  \"frames\": [");
    for (const Frame& frame : frames_) {
        json entry = plainEntryOf(frame, header);
        entry.update(laterKeysOf(frame, header));
        manifest.write((&frame == frames_.data() ? "\n    " : ",\n    ") + entry.dump());
    }
    manifest.write("\n  ]\n}\n");
    manifest.commit();
}

void SequenceWriter::requireReplaceable(const std::string& name) const {
    const fs::path file = folder_ / name;
    if (!fs::exists(fs::symlink_status(file))) return;
    if (name == manifestName ? isManifestWrittenBy(software_, file)
                             : imageWrittenBy(software_, file) != Written::notByIt)
        return;
    throw Error(text(file.string(), ": this is not marked as written by ", software_,
                     ", so it is kept: move it, or choose another folder"));
}

}  // namespace taakit::capture
