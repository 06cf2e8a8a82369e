#include <algorithm>
#include <span>
#include <taakit/projection.hpp>

#include "capture/capture.hpp"
#include "capture/conventions_json.hpp"
#include "capture/field.hpp"

namespace capture {
namespace {

namespace fs = std::filesystem;
using nlohmann::json;
using taakit::maxImageSide;
using taakit::Size;

constexpr int formatVersion = 1;
constexpr size_t maxKnots = taakit::RateMap::maxCells + 1;
constexpr size_t maxUnknownKeys = 16;
constexpr const char* partialName = "capture.json.partial";

constexpr std::string_view headerKeys[] = {"version",
                                           "width",
                                           "height",
                                           "output",
                                           "frames",
                                           "color",
                                           "matrices",
                                           "depth",
                                           "depth_range",
                                           "ndc_y",
                                           "velocity_units",
                                           "velocity_direction",
                                           "velocity_y",
                                           "velocity_jitter",
                                           "velocity_coverage",
                                           "velocity_sentinel"};
constexpr std::string_view frameKeys[] = {"image",    "view",         "projection", "jitter",  "cut",
                                          "exposure", "pre_exposure", "size",       "rate_map"};
constexpr Spellings<bool> toneMappedNames = {{false, "linear"}, {true, "tone_mapped"}};
constexpr Spellings<bool> rowMajorNames = {{false, "column_major"}, {true, "row_major"}};

/// An error of a visitor's, which needs no file name put on it.
struct Interrupted {
    std::exception_ptr cause;
};

/// Parses the manifest, handing each frame to `visit` and then dropping it. Returns the rest.
json stream(const fs::path& manifest, const std::function<void(const json& frame)>& visit) {
    std::ifstream file(manifest, std::ios::binary);
    if (!file) throw Error("cannot open the file");
    std::vector<std::set<std::string>> keysSeen;
    bool inFrames = false;
    const auto keep = [&](int depth, json::parse_event_t event, const json& parsed) {
        using Event = json::parse_event_t;
        if (depth > 32) throw Error("values are nested more than 32 deep");
        if (event == Event::object_start) keysSeen.emplace_back();
        if (event == Event::object_end) keysSeen.pop_back();
        if (event == Event::key) {
            if (!keysSeen.back().insert(parsed.get<std::string>()).second)
                throw Error(fmt::format("the key {} is given twice in one object", parsed.dump(-1, ' ', true)));
            if (depth == 1) inFrames = parsed == "frames";
            if (depth == 2 && inFrames) throw Error("frames: expected a list, found an object");
        }
        const bool complete = event == Event::object_end || event == Event::array_end || event == Event::value;
        if (!complete || depth != 2 || !inFrames) return true;
        visit(parsed);
        return false;
    };
    try {
        return json::parse(file, keep, /*allow_exceptions=*/true, /*ignore_comments=*/true);
    } catch (const json::exception& error) {
        const std::string_view what = error.what();  // "[json.exception.parse_error.101] parse error at line 3..."
        throw Error(fmt::format("not valid UTF-8 JSON:{}", what.substr(what.find(']') + 1)));
    }
}

/// Runs `action`, and puts the manifest's name on any fault in it.
template <class Action>
void inManifest(const fs::path& manifest, const Action& action) {
    try {
        action();
    } catch (const Error& error) {
        throw Error(fmt::format("{}: {}", manifest.string(), error.what()));
    } catch (const Interrupted& interrupted) {
        std::rethrow_exception(interrupted.cause);
    }
}

taakit::Vec2 readPair(const Field& field, std::string_view what) {
    const std::vector<Field> items = field.items(2, 2, what);
    return {items[0].number(), items[1].number()};
}

Size readSize(const Field& field, Size most) {
    const std::vector<Field> items = field.items(2, 2, "[width, height]");
    return {items[0].count(most.width), items[1].count(most.height)};
}

taakit::Matrix readMatrix(const Field& field, bool rowMajor) {
    std::array<double, 16> numbers{};
    std::ranges::transform(field.items(16, 16, "one flat list of 16 numbers"), numbers.begin(), &Field::number);
    const auto matrix =
        (rowMajor ? taakit::Matrix::fromRowMajor<double> : taakit::Matrix::fromColumnMajor<double>)(numbers.data());
    if (!taakit::isInvertible(matrix)) field.fail("the matrix is singular");
    return matrix;
}

std::vector<taakit::Knot> readKnots(const Field& field) {
    std::vector<taakit::Knot> knots;
    for (const Field& knot : field.items(2, maxKnots, fmt::format("a list of 2 to {} knots", maxKnots))) {
        const taakit::Vec2 pair = readPair(knot, "[physical, screen]");
        knots.push_back({pair.x, pair.y});
    }
    return knots;
}

taakit::RateMap readRateMap(const Field& field, const taakit::RateMap& previous, Size image) {
    const auto map = taakit::RateMap::fromKnots(readKnots(field.at("x")), readKnots(field.at("y")), previous);
    if (map.status.failed()) field.fail(map.status.message);
    if (const Size size = map.value.physicalSize(); !image.holds(size))
        field.fail(fmt::format("the last knots cover {}x{} texels, but width and height say {}x{}", size.width,
                               size.height, image.width, image.height));
    return map.value;
}

float readScale(const std::optional<Field>& field) {
    if (field && !(float(field->number()) > 0)) field->expected("a number above 0");
    return field ? float(field->number()) : 1;
}

std::string readImageName(const Field& field) {
    std::string name = field.text();
    std::ranges::replace(name, '\\', '/');
    const fs::path path = fs::path(name).lexically_normal();
    // The result takes the same name inside the output folder, so it must not lead out of a folder.
    if (name.find('\0') != std::string::npos || !path.has_filename() || path.has_root_path() || *path.begin() == "..")
        field.expected("a file's path inside the capture's folder, relative to it");
    return path.generic_string();
}

Header readHeader(const Field& root) {
    if (const Field version = root.at("version"); version.number() != formatVersion)
        version.expected(fmt::format("{}, the only version that this program reads", formatVersion));
    Header header{.size = {root.at("width").count(maxImageSide), root.at("height").count(maxImageSide)}};
    if (const auto output = root.find("output")) header.output = readSize(*output, {maxImageSide, maxImageSide});
    header.conventions = readConventions(root);
    if (const auto color = root.find("color")) header.toneMapped = color->choice(toneMappedNames);
    return header;
}

Frame readFrame(const Field& field, const Header& header, bool rowMajor, const taakit::RateMap& previousMap) {
    Frame frame{.image = readImageName(field.at("image")),
                .view = readMatrix(field.at("view"), rowMajor),
                .projection = readMatrix(field.at("projection"), rowMajor),
                .jitter = readPair(field.at("jitter"), "[x, y]"),
                .exposure = readScale(field.find("exposure")),
                .preExposure = readScale(field.find("pre_exposure")),
                .size = header.size};
    if (const auto cut = field.find("cut")) frame.cut = cut->flag();
    if (const auto map = field.find("rate_map")) {
        frame.rateMap = readRateMap(*map, previousMap, header.size);
        frame.size = frame.rateMap.physicalSize();
    }
    if (const auto size = field.find("size")) frame.size = readSize(*size, header.size);
    return frame;
}

void noteUnknownKeys(const json& object, std::span<const std::string_view> known, std::string_view prefix,
                     std::set<std::string>& unknown) {
    if (!object.is_object()) return;
    for (const auto& member : object.items()) {
        if (unknown.size() == maxUnknownKeys || std::ranges::count(known, member.key()) != 0) continue;
        const std::string quoted = json(member.key()).dump(-1, ' ', true);
        unknown.insert(fmt::format("{}{}", prefix, quoted.substr(1, quoted.size() - 2)));
    }
}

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

}  // namespace

std::string keysThatChange(const taakit::Conventions& from, const taakit::Conventions& to) {
    const json keys = changedConventions(from, to);
    std::string text;
    for (const auto& member : keys.items())
        text += fmt::format("{}\"{}\": {}", text.empty() ? "" : ", ", member.key(), member.value().dump());
    return text;
}

Reader::Reader(const fs::path& path) : manifest_(fs::is_directory(path) ? path / manifestName : path) {
    inManifest(manifest_, [&] {
        if (!fs::is_regular_file(manifest_)) throw Error("no such file; a capture is a folder with a capture.json");
        // The frames may come before the keys that govern them, so they wait for a second pass.
        const json rest = stream(manifest_, [&](const json& frame) {
            noteUnknownKeys(frame, frameKeys, "frames[].", unknownKeys_);
            ++frameCount_;
        });
        const Field root(rest, "");
        header_ = readHeader(root);
        if (const auto matrices = root.find("matrices")) rowMajor_ = matrices->choice(rowMajorNames);
        if (frameCount_ == 0) root.at("frames").expected("a list of at least one frame");
        noteUnknownKeys(rest, headerKeys, "", unknownKeys_);
    });
    forEachFrame([](size_t, const Frame&) {});
}

void Reader::forEachFrame(const std::function<void(size_t index, const Frame& frame)>& visit) const {
    size_t index = 0;
    Frame frame;
    inManifest(manifest_, [&] {
        stream(manifest_, [&](const json& entry) {
            frame = readFrame({entry, fmt::format("frames[{}]", index)}, header_, rowMajor_, frame.rateMap);
            try {
                visit(index++, frame);
            } catch (...) {
                throw Interrupted{std::current_exception()};
            }
        });
    });
}

fs::path Reader::imagePath(const Frame& frame) const { return manifest_.parent_path() / frame.image; }

ImageInfo Reader::inspect(const Frame& frame) const {
    const ImageInfo info = inspectImage(imagePath(frame));
    checkImage(frame, info.size, info.hasDepth);
    return info;
}

Image Reader::read(const Frame& frame) const {
    Image image = readImage(imagePath(frame));
    checkImage(frame, image.size, !image.depth.empty());
    return image;
}

void Reader::checkImage(const Frame& frame, Size size, bool hasDepth) const {
    const std::string file = imagePath(frame).string();
    if (size != header_.size && size != frame.size)
        throw Error(fmt::format("{}: the image is {}x{}, but width and height in {} say {}x{}", file, size.width,
                                size.height, manifestName, header_.size.width, header_.size.height));
    if (!hasDepth) throw Error(fmt::format("{}: channel Z, the device depth, is missing", file));
}

Writer::Writer(const fs::path& folder, const Header& header) : folder_(folder) {
    std::error_code error;
    fs::create_directories(folder, error);
    if (!error) fs::remove(folder / manifestName, error);
    if (error) throw Error(fmt::format("{}: cannot write a capture here: {}", folder.string(), error.message()));

    json root = changedConventions(defaultConventions, header.conventions);
    root.emplace("depth", "reversed");  // Required, even where it is the default.
    root.update({{"version", formatVersion}, {"width", header.size.width}, {"height", header.size.height}});
    if (!header.output.empty()) root["output"] = toJson(header.output);
    if (header.toneMapped) root["color"] = spell(true, toneMappedNames);
    stream_.open(folder / partialName);
    stream_ << "{\n";
    for (const auto& member : root.items()) stream_ << "  " << json(member.key()) << ": " << member.value() << ",\n";
    stream_ << "  \"frames\": [";
}

void Writer::add(Frame frame, const Image& image) {
    if (frame.image.empty()) frame.image = fmt::format("{:04}.exr", frameCount_);
    writeImage(folder_ / frame.image, image);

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
    stream_ << (frameCount_++ == 0 ? "\n    " : ",\n    ") << entry;
}

void Writer::finish() {
    stream_ << "\n  ]\n}\n";
    stream_.close();
    if (!stream_) throw Error(fmt::format("{}: cannot write", (folder_ / manifestName).string()));
    fs::rename(folder_ / partialName, folder_ / manifestName);
}

}  // namespace capture
