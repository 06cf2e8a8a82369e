#include <algorithm>
#include <taakit/projection.hpp>

#include "capture/capture.hpp"
#include "capture/conventions_json.hpp"
#include "capture/field.hpp"
#include "capture/parser.hpp"
#include "io/program.hpp"

namespace capture {
namespace {

namespace fs = std::filesystem;
using nlohmann::json;
using taakit::maxImageSide;
using taakit::Size;

constexpr size_t maxKnots = taakit::RateMap::maxCells + 1;

constexpr Spellings<bool> toneMappedNames = {{false, "linear"}, {true, "tone_mapped"}};
constexpr Spellings<bool> rowMajorNames = {{false, "column_major"}, {true, "row_major"}};

/// An error of a visitor's, which needs no file name put on it.
struct Interrupted {
    std::exception_ptr cause;
};

/// Runs `action`, and puts the manifest's name on any fault in it.
template <class Action>
void inManifest(const fs::path& manifest, const Action& action) {
    try {
        action();
    } catch (const Error& error) {
        throw Error(fmt::format("{}: {}", manifest.string(), error.what()));
    } catch (const std::bad_alloc&) {
        throw Error(fmt::format("{}: {}", manifest.string(), io::outOfMemory));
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
        const Outline outline = parseManifest(manifest_, [&](const json&) { ++frameCount_; });
        const Field root(outline.root, "");
        header_ = readHeader(root);
        if (const auto matrices = root.find("matrices")) rowMajor_ = matrices->choice(rowMajorNames);
        if (frameCount_ == 0) root.at("frames").expected("a list of at least one frame");
        unknownKeys_ = outline.unknownKeys;
    });
    forEachFrame([](size_t, const Frame&) {});
}

void Reader::forEachFrame(const std::function<void(size_t index, const Frame& frame)>& visit) const {
    size_t index = 0;
    Frame frame;
    inManifest(manifest_, [&] {
        parseManifest(manifest_, [&](const json& entry) {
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

}  // namespace capture
