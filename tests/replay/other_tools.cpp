// Files as RenderDoc, Blender, Nuke and Unreal save them: each reads as a clean capture, or names the key that it
// needs.

#include <cmath>
#include <glm/ext/matrix_clip_space.hpp>
#include <nlohmann/json.hpp>

#include "capture/reader.hpp"
#include "exr_parts.hpp"
#include "run_replay.hpp"
#include "support/catch.hpp"

namespace fs = std::filesystem;
using nlohmann::json;

namespace {

constexpr int width = 20;
constexpr int height = 300;  // More rows than are read at once.
const Imath::Box2i whole({0, 0}, {width - 1, height - 1});

// The clean capture's values, which a half holds.
float red(int x, int y) { return float(x + y) / 8; }
float green(int x, int /*y*/) { return float(x) / 4; }
float blue(int /*x*/, int y) { return float(y) / 2; }
float alpha(int x, int /*y*/) { return float(x & 3) / 4; }
float depth(int x, int y) { return float(1 + (x & 31) + (y & 63)) / 128; }
float right(int x, int /*y*/) { return float(x - 9) / 8; }
float down(int /*x*/, int y) { return float(y - 50) / 16; }
float mask(int x, int y) { return float((x ^ y) & 1); }
float junk(int /*x*/, int /*y*/) { return 0.625F; }

using Names = std::array<std::string, 8>;
const Names standard{"R", "G", "B", "A", "Z", "velocity.X", "velocity.Y", "reactive"};

/// Those of the clean capture's channels from `first` up to `end`, under other names.
std::vector<ExrChannel> named(const Names& names, size_t first = 0, size_t end = 8) {
    const std::array values{red, green, blue, alpha, depth, right, down, mask};
    std::vector<ExrChannel> channels;
    for (size_t i = first; i < end; ++i) channels.push_back({names[i], values[i]});
    return channels;
}

std::vector<ExrChannel> operator+(std::vector<ExrChannel> a, const std::vector<ExrChannel>& b) {
    a.insert(a.end(), b.begin(), b.end());
    return a;
}

/// A capture of one frame.
struct Folder {
    explicit Folder(const std::vector<ExrPart>& parts, int version = 1, const Imath::Box2i& display = whole) {
        writeExr(scratch / "shot.0012.exr", display, parts);
        manifest["version"] = version;
    }

    capture::Image read() {
        writeFile(scratch / "capture.json", manifest.dump());
        warnings.clear();
        const capture::Reader reader(scratch / "", [&](const std::string& warning) { warnings += warning + "\n"; });
        capture::Image image;
        reader.forEachFrame([&](size_t, const capture::Frame& frame) {
            reader.inspect(frame);
            reader.inspectNeighbours(frame);
            image = reader.read(frame);
        });
        return image;
    }

    void set(const std::string& keys) { manifest.update(json::parse("{" + keys + "}")); }

    /// Outside `inside`, the frame must be empty background.
    void requireClean(const Imath::Box2i& inside = whole) {
        const capture::Image image = read();
        REQUIRE(image.size == taakit::Size{width, height});
        REQUIRE((image.velocity.size() == width * height && image.reactive.size() == width * height));
        int wrong = 0;
        for (int i = 0, x = 0, y = 0; i < width * height; ++i, x = i % width, y = i / width) {
            const float shown = inside.intersects(Imath::V2i(x, y)) ? 1 : 0;
            wrong += image.color[i] != shown * capture::Rgba(red(x, y), green(x, y), blue(x, y), alpha(x, y)) ||
                     image.depth[i] != shown * depth(x, y) || image.reactive[i] != shown * mask(x, y) ||
                     image.velocity[i] != shown * taakit::Vec2(right(x, y), down(x, y));
        }
        CHECK(wrong == 0);
    }

    void requireRefusal(std::initializer_list<const char*> words) {
        for (const char* word : words) CHECK_THROWS_WITH(read(), ContainsSubstring(word));
    }

    Scratch scratch;
    json manifest = json::parse(R"({"width": 20, "height": 300, "depth": "reversed", "frames": [
        {"image": "shot.0012.exr", "jitter": [0.25, -0.5], "view": [1,0,0,0, 0,1,0,0, 0,0,1,0, 0,0,0,1],
         "projection": [2,0,0,0, 0,1,0,0, 0,0,0,-1, 0,0,0.5,0]}]})");
    std::string warnings;
};

}  // namespace

TEST_CASE("channels are found under the names that tools give them") {
    const Names names = GENERATE(values<Names>({
        standard,
        {"r", "g", "b", "a", "z", "velocity.x", "velocity.y", "Reactive"},
        {"R", "G", "B", "A", "Z", "Velocity.X", "Velocity.Y", "reactive.R"},
        {"FinalImage.R", "FinalImage.G", "FinalImage.B", "FinalImage.A", "SceneDepth.R", "Velocity.R", "Velocity.G",
         "reactive.A"},
        {"rgba.red", "rgba.green", "rgba.blue", "rgba.alpha", "depth", "motion.u", "motion.v", "reactive_mask"},
        {"View Layer.Combined.R", "View Layer.Combined.G", "View Layer.Combined.B", "View Layer.Combined.A",
         "View Layer.Combined.Z", "velocity_x", "velocity_y", "View Layer.reactive.X"},
    }));
    CAPTURE(names);
    Folder folder(
        {{named(names) + std::vector<ExrChannel>{{"Normal.X", junk}, {"Normal.Y", junk}, {"Normal.Z", junk}}}});
    folder.requireClean();
    CHECK(folder.warnings.empty());
}

TEST_CASE("inputs are found in any part") {
    std::vector<ExrPart> parts{{named(standard, 0, 5), "rgba"}, {named(standard, 5, 8), "extra"}};
    SECTION("by their channels' names") {}
    SECTION("tiled or not") { parts[1].tiled = true; }
    SECTION("by their parts' names") {
        const Names bare{"R", "G", "B", "A", "R", "X", "Y", "Y"};
        parts = {{named(bare, 4, 5), "depth"},
                 {named(bare, 5, 7) + std::vector<ExrChannel>{{"Z", junk}}, "velocity.main"},
                 {named(bare, 0, 4), "rgba_left"},
                 {named(bare, 7, 8), "reactive"}};
    }
    Folder folder(parts);
    folder.requireClean();
    CHECK(folder.warnings.empty());

    fs::resize_file(folder.scratch / "shot.0012.exr", fs::file_size(folder.scratch / "shot.0012.exr") - 5);
    folder.requireRefusal({"shot.0012.exr", "truncated"});
}

TEST_CASE("the display window is the frame") {
    const int version = GENERATE(1, 2);
    const Imath::V2i corner = GENERATE(Imath::V2i(0, 0), Imath::V2i(-7, 40));
    const Imath::Box2i data = GENERATE(Imath::Box2i({-3, -5}, {24, 310}), Imath::Box2i({4, 30}, {11, 280}),
                                       Imath::Box2i({-3, 290}, {7, 320}), Imath::Box2i({50, 0}, {60, 5}));
    Folder folder({{named(standard), "", Imath::Box2i(data.min + corner, data.max + corner)}}, version,
                  {corner, whole.max + corner});
    folder.requireClean(data);
    CHECK(folder.warnings.empty());
}

TEST_CASE("a shifted data window reads in version 1 as it always has") {
    const Imath::Box2i data({2, 3}, {width + 1, height + 2});
    Folder folder({{named(standard), "", data}});
    CHECK(folder.read().color[0].x == red(2, 3));
    CHECK_THAT(folder.warnings, ContainsSubstring(R"(set "version": 2)"));
    folder.set(R"("version": 2)");
    folder.requireClean(data);
}

TEST_CASE("one file for each buffer is read as RenderDoc saves them") {
    Folder folder({{named(standard, 0, 4)}}, 2);
    const auto save = [&](const char* name, float (*r)(int, int), float (*g)(int, int)) {
        writeExr(folder.scratch / name, whole, {{{{"R", r}, {"G", g}, {"B", junk}, {"A", junk}}}});
    };
    save("buffers/depth_0012.exr", depth, junk);
    save("velocity_0012.exr", right, down);
    save("mask.exr", junk, mask);
    folder.requireRefusal({"channel Z", "inputs.depth.file"});

    folder.set(R"("inputs": {"depth": "buffers\\depth_#.exr"})");
    CHECK(folder.read().velocity.empty());
    CHECK_THAT(folder.warnings, ContainsSubstring("velocity_0012.exr") && ContainsSubstring("inputs.velocity.file"));

    folder.manifest["inputs"]["velocity"] = {{"file", "velocity_####.exr"}};
    folder.manifest["inputs"]["reactive"] = {{"channels", "G"}};
    folder.manifest["frames"][0]["inputs"] = {{"reactive", "mask.exr"}};
    folder.requireClean();
    CHECK(folder.warnings.empty());

    writeExr(folder.scratch / "mask.exr", {{0, 0}, {9, 9}}, {{{{"G", mask}}}});
    folder.requireRefusal({"mask.exr: the image is 10x10"});
}

TEST_CASE("a tool's own velocity needs its convention stated") {
    const auto [x, y, key, keys] = GENERATE(table<const char*, const char*, const char*, const char*>({
        {"ViewLayer.Vector.X", "ViewLayer.Vector.Y", R"("velocity_y": "flipped")", R"("velocity_y": "standard")"},
        {"backward.u", "backward.v", R"("velocity_y": "flipped")", R"("velocity_y": "standard")"},
        {"forward.u", "forward.v", R"("velocity_direction": "to_current")",
         R"("velocity_direction": "to_previous", "velocity_y": "standard")"},
        {"FinalImageMovieRenderQueue_MotionVectors.R", "FinalImageMovieRenderQueue_MotionVectors.G",
         R"("velocity_zero": 0.5)", R"("version": 2, "velocity_zero": 0)"},
    }));
    Folder folder({{named({"R", "G", "B", "A", "Z", x, y, "reactive"})}});
    folder.requireRefusal({x, key, keys});
    folder.set(keys);
    folder.requireClean();
    folder.set(R"("version": 2, "velocity_zero": 0.5)");
    CHECK(folder.read().velocity[0].x == right(0, 0) - 0.5F);
}

TEST_CASE("no channel that looks like an input is ignored in silence") {
    const auto [extra, key] = GENERATE(table<std::vector<std::string>, const char*>({
        {{"motion.u", "motion.v"}, "velocity"},
        {{"ObjectVelocity.X", "ObjectVelocity.Y"}, "velocity"},
        {{"motionblur"}, "velocity"},
        {{"ViewLayer.Depth.Z"}, "depth"},
        {{"z"}, "depth"},
        {{"reactive2.R"}, "reactive"},
        {{"Combined.R", "Combined.G", "Combined.B"}, "color"},
    }));
    ExrPart part{named(standard)};
    for (const std::string& name : extra) part.channels.push_back({name, junk});
    Folder folder({part});
    folder.requireClean();
    CHECK_THAT(folder.warnings,
               ContainsSubstring('"' + extra[0] + '"') && ContainsSubstring(std::string("inputs.") + key));

    folder.set(R"("version": 2, "inputs": {"color": {"channels": ["R", "G", "B", "A"]}, "depth": {"channels": "Z"},
                  "velocity": {"channels": ["velocity.X", "velocity.Y"]}, "reactive": {"channels": ["reactive"]}})");
    folder.requireClean();
    CHECK(folder.warnings.empty());
}

TEST_CASE("a choice between equals is the manifest's") {
    SECTION("of layers") {
        const Names names{"A.Combined.R", "A.Combined.G", "A.Combined.B", "A.Combined.A", "Z",
                          "velocity.X",   "velocity.Y",   "reactive"};
        Folder folder(
            {{named(names) +
              std::vector<ExrChannel>{{"B.Combined.R", junk}, {"B.Combined.G", junk}, {"B.Combined.B", junk}}}},
            2);
        const char* key =
            R"("inputs": {"color": {"channels": ["A.Combined.R", "A.Combined.G", "A.Combined.B", "A.Combined.A"]}})";
        folder.requireRefusal({"B.Combined.R", key});
        folder.set(key);
        folder.requireClean();
    }
    SECTION("of parts") {
        Folder folder({{named(standard, 0, 4) + named(standard, 5, 8), "rgba"},
                       {{{"Z", junk}}, "depth_left"},
                       {{{"Z", depth}}, "depth_right"}},
                      2);
        folder.requireRefusal({R"("part": "depth_left")", "depth_right"});
        folder.set(R"("inputs": {"depth": {"channels": "Z"}})");
        folder.requireRefusal({"inputs.depth.part"});
        folder.set(R"("inputs": {"depth": {"part": "depth_right"}})");
        folder.requireClean();
    }
}

TEST_CASE("a map of inputs that cannot hold is refused by its key") {
    const auto [keys, words] = GENERATE(table<const char*, const char*>({
        {R"("inputs": {"depth": false})", "inputs.depth: expected a file or an object"},
        {R"("inputs": {"depth": "../z.exr"})", "inputs.depth: expected a file's path inside"},
        {R"("inputs": {"velocity": {"channels": ["R"]}})", "inputs.velocity.channels: expected a list of 2 names"},
        {R"("inputs": {"velocity": {"channels": ["R", "\u001b"]}})",
         R"(channel "\u001b" of inputs.velocity is missing)"},
        {R"("inputs": {"reactive": {"part": "masks"}})", R"(part "masks" of inputs.reactive is missing)"},
        {R"("inputs": {"reactive": "absent.exr"})", "absent.exr: no such file"},
        {R"("depth_kind": "metres")", R"(depth_kind: expected "device" or "linear")"},
        {R"("depth_unit": 0)", "depth_unit: expected a number above 0"},
        {R"("settings": {"sharpness": 2})", "settings.sharpness: sharpness is out of range"},
    }));
    Folder folder({{named(standard)}}, 2);
    folder.set(keys);
    folder.requireRefusal({words});
    // In version 1 these were a user's own notes.
    folder.set(R"("version": 1)");
    folder.requireClean();
    CHECK_THAT(folder.warnings, ContainsSubstring(R"(ignored, as it needs "version": 2)"));
}

TEST_CASE("a distance becomes the depth that the projection gives it") {
    const auto [lens, conventions] = GENERATE(table<glm::dmat4, const char*>({
        {glm::frustumRH_ZO(-0.3, 0.2, -0.1, 0.4, 0.5, 90.0), R"("depth": "standard")"},
        {glm::perspectiveLH_ZO(1.0, 1.5, 90.0, 0.5), R"("depth": "reversed", "ndc_y": "down")"},
        {glm::perspectiveRH_NO(1.0, 1.5, 0.5, 90.0), R"("depth": "standard", "depth_range": "minus_one_to_one")"},
        {glm::orthoRH_ZO(-2.0, 2.0, -1.0, 1.0, 0.5, 90.0), R"("depth": "standard")"},
        {glm::orthoLH_ZO(-2.0, 2.0, -1.0, 1.0, 90.0, 0.5), R"("depth": "reversed")"},
    }));
    const std::string kind = GENERATE("linear", "radial", "inverse_linear");
    CAPTURE(conventions, kind);
    const json stated = json::parse(std::string("{") + conventions + "}");
    const glm::dmat4 toView = glm::inverse(lens);
    const bool perspective = lens[3].w == 0;
    const auto stored = [&](int x, int y) {
        if (x == 0) return std::array{0.0F, 1e10F, INFINITY}[y % 3];
        const double ndcY = (y + 1.0) / height * 2 - 1;
        const double z = stated.contains("depth_range") ? 2 * depth(x, y) - 1 : depth(x, y);
        const glm::dvec4 point =
            toView * glm::dvec4((x + 0.25) / width * 2 - 1, stated.contains("ndc_y") ? ndcY : -ndcY, z, 1);
        const double centimetres = 100 * (kind == "radial" && perspective ? glm::length(glm::dvec3(point) / point.w)
                                                                          : std::abs(point.z / point.w));
        return float(kind == "inverse_linear" ? 1e4 / centimetres : centimetres);
    };
    Folder folder({{named(standard, 0, 4) + std::vector<ExrChannel>{{"Z", stored}}}}, 2);
    folder.set(conventions);
    folder.manifest["frames"][0]["projection"] = std::vector(&lens[0].x, &lens[0].x + 16);
    folder.requireRefusal({"but device depth is 0 to 1", R"("depth_kind")"});

    folder.set(R"("depth_unit": 100, "depth_kind": ")" + kind + '"');
    const capture::Image image = folder.read();
    const float clear = stated["depth"] == "reversed" ? 0 : 1;
    float worst = 0;
    for (int i = 0; i < width * height; ++i)
        worst = std::max(worst, std::abs(image.depth[i] - (i % width == 0 ? clear : depth(i % width, i / width))));
    CHECK(worst < 1e-6F);
}

TEST_CASE("depth that may not be the device's is refused or pointed out") {
    const auto with = [](ExrChannel z) {
        return std::vector<ExrPart>{{named(standard, 0, 4) + named(standard, 5, 8) + std::vector{std::move(z)}}};
    };
    SECTION("integers") {
        Folder folder(with({"Z", [](int x, int y) { return 128 * depth(x, y); }, Imf::UINT}), 2);
        folder.requireRefusal({"holds integers", R"("depth_unit")"});
        folder.set(R"("depth_unit": 128)");
        folder.requireClean();
    }
    SECTION("a wall at one distance") {
        Folder(with({"Z", [](int, int) { return 5.0F; }})).requireRefusal({"depth_kind"});
    }
    SECTION("Blender's, of a small scene") {
        Folder(with({"ViewLayer.Depth.Z", [](int x, int) { return x < 5 ? 1e10F : 0.5F; }}))
            .requireRefusal({"depth_kind"});
    }
    SECTION("named like Blender's") {
        Folder folder(with({"ViewLayer.Depth.Z", depth}));
        folder.requireClean();
        CHECK_THAT(folder.warnings, ContainsSubstring("named like a distance") && ContainsSubstring("depth_kind"));
    }
    SECTION("cleared to a value of its own, as version 1 allowed") {
        Folder folder(with({"Z", [](int x, int y) { return x < 5 ? 2 : depth(x, y); }}));
        CHECK(folder.read().depth[0] == 2);
        CHECK_THAT(folder.warnings, ContainsSubstring("count as the background"));
    }
    SECTION("half") {
        Folder folder(with({"Z", depth, Imf::HALF}));
        folder.requireClean();
        CHECK_THAT(folder.warnings, ContainsSubstring("stored as half"));
    }
}

TEST_CASE("lossy compression is read, with a warning") {
    const auto [compression, name] = GENERATE(table<Imf::Compression, const char*>(
        {{Imf::DWAA_COMPRESSION, "DWAA"}, {Imf::DWAB_COMPRESSION, "DWAB"}, {Imf::PXR24_COMPRESSION, "PXR24"}}));
    Folder folder({{.channels = named(standard), .compression = compression}});
    CHECK(folder.read().velocity[3].x == Approx(right(3, 0)).margin(0.05));
    CHECK_THAT(folder.warnings, ContainsSubstring(std::string("depth, is under the lossy ") + name) &&
                                    ContainsSubstring(std::string("velocity, is under the lossy ") + name));
}

TEST_CASE("taakit-replay refuses a distance before it writes, and can do without an unclear velocity") {
    const auto far = [](int x, int y) { return 50 * depth(x, y); };
    Folder folder(
        {{named(standard, 0, 4) + std::vector<ExrChannel>{{"Z", far}, {"forward.u", right}, {"forward.v", down}}}}, 2);
    folder.requireRefusal({"forward.u"});
    const Scratch out;
    const Outcome refused = runReplay({folder.scratch / "", out / "results", "--ignore-velocity"});
    CHECK((refused.exitCode == 2 && !fs::exists(out / "results")));
    CHECK_THAT(refused.errors, ContainsSubstring("depth_kind"));

    folder.set(R"("depth_kind": "linear", "inputs": {"velocity": false})");
    CHECK(folder.read().velocity.empty());
    const Outcome checked = runReplay({"--check", folder.scratch / "", "--quiet"});
    CHECK((checked.exitCode == 0 && checked.errors.empty()));
}
