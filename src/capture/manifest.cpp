#include "capture/manifest.hpp"

#include <algorithm>
#include <taakit/projection.hpp>

#include "capture/parser.hpp"
#include "capture/settings_json.hpp"
#include "capture/sources_json.hpp"

namespace taakit::capture {
namespace {

namespace fs = std::filesystem;
using nlohmann::json;

constexpr size_t maxKnots = RateMap::maxCells + 1;

constexpr Spellings<bool> toneMappedNames = {{false, "linear"}, {true, "tone_mapped"}};
constexpr Spellings<bool> rowMajorNames = {{false, "column_major"}, {true, "row_major"}};
constexpr Spellings<DepthKind> depthKindNames = {{DepthKind::device, "device"},
                                                 {DepthKind::linear, "linear"},
                                                 {DepthKind::radial, "radial"},
                                                 {DepthKind::inverseLinear, "inverse_linear"}};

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
        throw Error(text(manifest.string(), ": ", error.what()));
    } catch (const std::bad_alloc&) {
        throw Error(text(manifest.string(), ": ", io::outOfMemory));
    } catch (const Interrupted& interrupted) {
        std::rethrow_exception(interrupted.cause);
    }
}

Vec2 readPair(const Field& field, std::string_view what) {
    const std::vector<Field> items = field.items(2, 2, what);
    return {items[0].number(), items[1].number()};
}

Size readSize(const Field& field, Size most) {
    const std::vector<Field> items = field.items(2, 2, "[width, height]");
    return {items[0].count(most.width), items[1].count(most.height)};
}

Matrix readMatrix(const Field& field, bool rowMajor) {
    std::array<double, 16> numbers{};
    std::ranges::transform(field.items(16, 16, "one flat list of 16 numbers"), numbers.begin(), &Field::number);
    const auto matrix = (rowMajor ? Matrix::fromRowMajor<double> : Matrix::fromColumnMajor<double>)(numbers.data());
    if (!isInvertible(matrix)) field.fail("the matrix is singular");
    return matrix;
}

std::vector<Knot> readKnots(const Field& field) {
    std::vector<Knot> knots;
    for (const Field& knot : field.items(2, maxKnots, text("a list of 2 to ", maxKnots, " knots"))) {
        const Vec2 pair = readPair(knot, "[physical, screen]");
        knots.push_back({pair.x, pair.y});
    }
    return knots;
}

RateMap readRateMap(const Field& field, const RateMap& previous, Size image) {
    const auto map = RateMap::fromKnots(readKnots(field.at("x")), readKnots(field.at("y")), previous);
    if (map.status.failed()) field.fail(map.status.message);
    if (const Size size = map.value.physicalSize(); !image.holds(size))
        field.fail(text("the last knots cover ", size.width, "x", size.height, " texels, but width and height say ",
                        image.width, "x", image.height));
    return map.value;
}

float readScale(const std::optional<Field>& field) {
    if (field && !(float(field->number()) > 0)) field->expected("a number above 0");
    return field ? float(field->number()) : 1;
}

Encoding readEncoding(const Field& root) {
    Encoding encoding{.sources = readSources(root.find("inputs"), {}),
                      .statesVelocityY = root.find("velocity_y").has_value(),
                      .statesVelocityDirection = root.find("velocity_direction").has_value()};
    if (const auto kind = root.find("depth_kind")) encoding.depthKind = kind->choice(depthKindNames);
    if (const auto unit = root.find("depth_unit")) encoding.depthUnit = readScale(unit);
    if (const auto zero = root.find("velocity_zero")) encoding.velocityZero = float(zero->number());
    return encoding;
}

int readVersion(const Field& root) {
    const Field version = root.at("version");
    if (version.number() != 1 && version.number() != latestVersion)
        version.expected("1 or 2, the versions that this program reads");
    return int(version.number());
}

Header readHeader(const Field& root) {
    Header header{.size = {root.at("width").count(maxImageSide), root.at("height").count(maxImageSide)}};
    if (const auto output = root.find("output")) header.output = readSize(*output, {maxImageSide, maxImageSide});
    header.conventions = readConventions(root);
    if (const auto color = root.find("color")) header.toneMapped = color->choice(toneMappedNames);
    if (const auto settings = root.find("settings")) header.settings = readSettings(*settings, {});
    if (const auto precision = root.find("precision")) header.precision = precision->choice(precisionNames);
    header.version = readVersion(root);
    header.encoding = readEncoding(root);
    return header;
}

Frame readFrame(const Field& field, const Header& header, bool rowMajor, const RateMap& previousMap) {
    Frame frame{.image = readFileName(field.at("image")),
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
    if (const auto output = field.find("output")) frame.output = readSize(*output, {maxImageSide, maxImageSide});
    if (const auto samples = field.find("samples")) frame.samples = samples->count(16);
    if (const auto origin = field.find("world_origin")) {
        const std::vector<Field> items = origin->items(3, 3, "[x, y, z]");
        frame.worldOrigin = {items[0].number(), items[1].number(), items[2].number()};
    }
    if (const auto gap = field.find("after_gap")) frame.afterGap = gap->flag();
    if (const auto settings = field.find("settings")) frame.settings = readSettings(*settings, settingsFor(header));
    if (const auto resolved = field.find("resolved")) frame.resolved = readFileName(*resolved);
    frame.sources = readSources(field.find("inputs"), header.encoding.sources);
    for (Source& source : frame.sources) source.file = fileOf(source, field.at("image"), frame.image);
    return frame;
}

}  // namespace

std::string keysThatChange(const Conventions& from, const Conventions& to) {
    const json keys = changedConventions(from, to);
    std::string typed;
    for (const auto& member : keys.items())
        typed += text(typed.empty() ? "" : ", ", "\"", member.key(), "\": ", member.value().dump());
    return typed;
}

Manifest::Manifest(const fs::path& path) : file_(fs::is_directory(path) ? path / manifestName : path) {
    inManifest(file_, [&] {
        if (!fs::is_regular_file(file_)) throw Error("no such file; a capture is a folder with a capture.json");
        // The frames may come before the keys that govern them, so they wait for a second pass.
        Outline outline = parseManifest(file_, 1, [&](const json&) { ++frameCount_; });
        // What a later version has made a key, an earlier capture may hold as a note of its own.
        if (const int version = readVersion({outline.root, ""}); version != 1)
            outline = parseManifest(file_, version, [](const json&) {});
        const Field root(outline.root, "");
        header_ = readHeader(root);
        if (const auto matrices = root.find("matrices")) rowMajor_ = matrices->choice(rowMajorNames);
        if (frameCount_ == 0) root.at("frames").expected("a list of at least one frame");
        unknownKeys_ = outline.unknownKeys;
    });
    forEachFrame([](size_t, const Frame&) {});
}

void Manifest::forEachFrame(const std::function<void(size_t index, const Frame& frame)>& visit) const {
    size_t index = 0;
    Frame frame;
    inManifest(file_, [&] {
        parseManifest(file_, header_.version, [&](const json& entry) {
            frame = readFrame({entry, text("frames[", index, "]")}, header_, rowMajor_, frame.rateMap);
            try {
                visit(index++, frame);
            } catch (...) {
                throw Interrupted{std::current_exception()};
            }
        });
    });
}

}  // namespace taakit::capture
