// What taakit-replay makes of good and bad input. None of this reaches the GPU.

#include <algorithm>
#include <sstream>

#include "capture/reader.hpp"
#include "capture/sequence_writer.hpp"
#include "run_replay.hpp"
#include "support/catch.hpp"

namespace fs = std::filesystem;

namespace {

const std::string manifest = R"({
  "version": 1, "width": 8, "height": 40, "depth": "reversed",
  "frames": [
    {"image": "a.exr", "view": [1,0,0,0, 0,1,0,0, 0,0,1,0, 3,4,5,1],
     "projection": [2,0,0,0, 0,2,0,0, 0,0,0,-1, 0,0,0.1,0], "jitter": [0, 0], "cut": true},
    {"image": "b.exr", "view": [1,0,0,0, 0,1,0,0, 0,0,1,0, 6,7,8,1],
     "projection": [2,0,0,0, 0,2,0,0, 0,0,0,-1, 0,0,0.2,0], "jitter": [0.25, -0.5], "cut": false}
  ]
})";

std::string edited(const std::string& from, const std::string& to, std::string text = manifest) {
    const size_t at = text.find(from);
    REQUIRE(at != std::string::npos);
    return text.replace(at, from.size(), to);
}

capture::Image patternOf(taakit::Size size) {
    capture::Image image{.size = size};
    for (uint32_t i = 0; i < size.width * size.height; ++i) {
        image.color.emplace_back(float(i % 512), 0.5F, 2048, 0.25F);
        image.depth.push_back(1 / float(i + 3));
        image.velocity.emplace_back(float(i) / 7, -0.1F);
        image.reactive.push_back(float(i % 3) / 2);
    }
    return image;
}

/// A sound capture of two frames, for a test to damage.
struct Sample {
    Scratch scratch;
    fs::path folder = scratch / "capture";
    fs::path out = scratch / "out";

    explicit Sample(const std::string& text = manifest) {
        fs::create_directory(folder);
        writeFile(folder / "capture.json", text);
        for (const char* name : {"a.exr", "b.exr"}) capture::writeImage(folder / name, patternOf({8, 40}));
    }

    void expectRefusal(const std::string& file, const std::string& words) const {
        const Outcome outcome = runReplay({folder, out});
        CHECK(outcome.exitCode == 2);
        CHECK_THAT(outcome.errors, ContainsSubstring((folder / file).string()) && ContainsSubstring(words));
        CHECK_FALSE(fs::exists(out));
    }

    [[nodiscard]] capture::Frame lastFrame() const {
        capture::Frame last;
        capture::Reader(folder).forEachFrame([&](size_t, const capture::Frame& frame) { last = frame; });
        return last;
    }
};

std::vector<taakit::Vec2> printedJitter(const Sample& sample) {
    const Outcome outcome = runReplay({"--print-jitter", sample.folder});
    REQUIRE(outcome.exitCode == 0);
    std::istringstream lines(outcome.output);
    std::vector<taakit::Vec2> offsets;
    for (taakit::Vec2 offset(0); lines >> offset.x >> offset.y;) offsets.push_back(offset);
    return offsets;
}

}  // namespace

TEST_CASE("a faulty manifest is refused by file and field") {
    const char* const cut = R"("cut": false)";
    const std::string faults[][3] = {
        {R"("version": 1)", R"("version": 3)", "version: expected 1 or 2"},
        {R"("version": 1,)", "", "version: is missing"},
        {R"("width": 8)", R"("width": 16385)", "width: expected a whole number from 1 to 16384, found 16385"},
        {R"("width": 8)", R"("width": 4294967304)", "width: expected"},
        {R"("width": 8)", R"("width": "8")", "width: expected"},
        {R"("width": 8)", R"("width": 8, "width": 9)", R"("width" is given twice)"},
        {R"("height": 40)", R"("height": 0)", "height: expected"},
        {R"("height": 40)", R"("height": 40, "output": [8, 20000])", "output[1]: expected"},
        {R"("height": 40)", R"("height": 40, "output": [32, 160])", "outputSize is out of range"},
        {R"("reversed")", R"("inverted")", R"(depth: expected "reversed" or "standard")"},
        {R"("frames": [)", R"("frames": [], "rest": [)", "frames: expected a list of at least one frame"},
        {R"("reversed")", R"("reversed", "velocity_coverage": "object_motion", "velocity_jitter": "included")",
         R"(velocity_jitter: expected "excluded")"},
        {R"("frames": [)", R"("frames": {"a": 1}, "rest": [)", "frames: expected a list"},
        {R"("width": 8)", R"("width": {"width": 8})",
         "width: expected a whole number from 1 to 16384, found an object"},
        {R"("width": 8)", R"("width": 8, "deep": )" + std::string(40, '['), "nested more than 32 deep"},
        {cut, R"("rate_map": {"x": [[0,0],[1e-40,4],[8,16]], "y": [[0,0],[40,80]]})", "rate_map: two knots"},
        {R"("frames": [)", R"("frames": [7,)", "frames[0]: expected an object"},
        {"6,7,8,1]", "6,7,8]", "frames[1].view: expected one flat list of 16 numbers, found a list of 15"},
        {"6,7,8,1]", "6,7,null,1]", "frames[1].view[14]: expected a number"},
        {"0,0,0.2,0]", "0,0,0,0]", "frames[1].projection: the matrix is singular"},
        {"[0.25, -0.5]", "[0.25, 1e30]", "frames[1]: jitter is out of range"},
        {"[0.25, -0.5]", "[0.25, nan]", "line 7"},
        {cut, R"("cut": "no")", "frames[1].cut: expected true or false"},
        {cut, R"("exposure": 0)", "frames[1].exposure: expected a number above 0"},
        {cut, R"("size": [9, 40])", "frames[1].size[0]: expected a whole number from 1 to 8"},
        {cut, R"("rate_map": {"x": [[0,0],[8,16]], "y": []})", "frames[1].rate_map.y: expected"},
        {cut, R"("rate_map": {"x": [[0,0],[9,9],[8,16]], "y": [[0,0],[40,80]]})",
         "rate_map: the rate map's knots are unordered"},
        {cut, R"("rate_map": {"x": [[0,0],[9,16]], "y": [[0,0],[40,80]]})", "rate_map: the last knots cover 9x40"},
        {"b.exr", "../b.exr", "frames[1].image: expected a file's path inside"},
        {"b.exr", "/b.exr", "frames[1].image: expected a file's path inside"},
        {"  ]\n}", "", "not valid UTF-8 JSON"},
    };
    for (const auto& [from, to, words] : faults) {
        INFO(to);
        Sample(edited(from, to)).expectRefusal("capture.json", words);
    }
}

TEST_CASE("a faulty image is refused by name before any frame is resolved") {
    const Sample sample;
    const fs::path last = sample.folder / "b.exr";
    SECTION("missing") {
        fs::remove(last);
        sample.expectRefusal("b.exr", "no such file");
    }
    SECTION("short of its last bytes") {
        fs::resize_file(last, fs::file_size(last) - 5);
        sample.expectRefusal("b.exr", "truncated");
    }
    SECTION("empty") {
        fs::resize_file(last, 0);
        sample.expectRefusal("b.exr", "b.exr");
    }
    SECTION("of another size") {
        capture::writeImage(last, patternOf({9, 40}));
        sample.expectRefusal("b.exr", "the image is 9x40, but width and height");
    }
    SECTION("too large") {
        const bool wide = GENERATE(true, false);
        capture::writeImage(last, patternOf(wide ? taakit::Size{16385, 2} : taakit::Size{2, 16385}));
        sample.expectRefusal("b.exr", "at most 16384 a side");
    }
    SECTION("without depth") {
        capture::Image image = patternOf({8, 40});
        image.depth.clear();
        capture::writeImage(last, image);
        sample.expectRefusal("b.exr", "channel Z");
    }
    SECTION("with half of a velocity") {
        writeFile(last, edited("velocity.Y", "velocity.Z", readFile(last)));
        sample.expectRefusal("b.exr", "velocity.X and velocity.Y");
    }
    SECTION("without a manifest") {
        fs::remove(sample.folder / "capture.json");
        sample.expectRefusal("capture.json", "no such file");
    }
}

TEST_CASE("the input is never overwritten") {
    const Sample sample;
    const std::string before = readFile(sample.folder / "a.exr");
    fs::path out = sample.out;
    SECTION("by the same folder") { out = sample.folder; }
    SECTION("by another spelling of it") { out = sample.folder / "absent" / ".." / "."; }
    SECTION("by a link to it") { fs::create_directory_symlink(sample.folder, out); }
    SECTION("where an input is a link into the output") {
        fs::create_directory(out);
        fs::rename(sample.folder / "a.exr", out / "b.exr");
        fs::create_symlink(out / "b.exr", sample.folder / "a.exr");
    }
    SECTION("nor another capture") { fs::copy(sample.folder, out); }
    const Outcome outcome = runReplay({sample.folder, out});
    CHECK(outcome.exitCode == 2);
    CHECK_THAT(outcome.errors, ContainsSubstring("choose another folder"));
    CHECK(readFile(sample.folder / "a.exr") == before);
}

TEST_CASE("a manifest reads the same however it was saved") {
    std::string windows = "\xEF\xBB\xBF";
    for (const char c : manifest) windows += c == '\n' ? std::string("\r\n") : std::string(1, c);
    const capture::Frame clean = Sample().lastFrame();
    for (const std::string& text :
         {windows, "// From build 412\n" + manifest, edited(R"("width": 8)", R"("width": 8.0)"), edited("false", "0"),
          edited("false", "null"), edited("b.exr", R"(.\\b.exr)")}) {
        INFO(text);
        const capture::Frame frame = Sample(text).lastFrame();
        CHECK(frame.image == "b.exr");
        CHECK(frame.size == clean.size);
        CHECK(frame.view.value() == clean.view.value());
        CHECK_FALSE(frame.cut);
    }
    CHECK(clean.view.value()[3].x == 6);
    const Sample rows(edited(R"("version": 1)", R"("version": 1, "matrices": "row_major")"));
    CHECK(rows.lastFrame().view.value()[0].w == 6);
}

TEST_CASE("a misspelt key is pointed out") {
    const Sample sample(edited(R"("cut": false)", R"("exposre": 2)"));
    const Outcome outcome = runReplay({"--check", sample.folder});
    CHECK(outcome.exitCode == 0);
    CHECK_THAT(outcome.errors, ContainsSubstring("frames[].exposre: unknown key"));
}

TEST_CASE("unknown values of any size are skipped, and known ones are limited") {
    const auto many = [](const std::string& item) {
        std::string list = "[" + item;
        for (int i = 0; i < 500000; ++i) list += "," + item;
        return list + "]";
    };
    // Searching the list for each object, or keeping them, would take an hour or 150 MB.
    const std::string notes = R"("notes": )" + many(R"({"a":[1]})");
    const Sample sample(edited(R"("cut": false)", notes, edited(R"("version")", notes + R"(, "version")")));
    const Outcome outcome = runReplay({"--print-jitter", sample.folder}, {.memoryBytes = 100U << 20U});
    CHECK(outcome.exitCode == 0);
    CHECK(outcome.output == runReplay({"--print-jitter", Sample().folder}).output);
    CHECK_THAT(outcome.errors,
               ContainsSubstring(" notes: unknown key") && ContainsSubstring("frames[].notes: unknown"));

    Sample(edited("[0.25, -0.5]", many("0"))).expectRefusal("capture.json", "frames[].jitter: expected at most 65536");
    fs::resize_file(sample.folder / "capture.json", (1U << 30U) + 1);
    sample.expectRefusal("capture.json", "over 1 GiB");
}

#ifdef __linux__  // macOS does not enforce a limit on memory.
TEST_CASE("running out of memory is an error that names the file") {
    const Sample sample(edited(R"("width": 8, "height": 40)", R"("width": 2048, "height": 2048)"));
    const Shortage shortage{.memoryBytes = 100U << 20U};
    const char* file = GENERATE("a.exr", "capture.json");
    for (const char* name : {"a.exr", "b.exr"}) {
        capture::Image image{.size = {2048, 2048}};
        image.color.resize(size_t{2048} * 2048, capture::Rgba(0));
        image.depth.resize(image.color.size());
        capture::writeImage(sample.folder / name, image);
    }
    if (file == std::string("capture.json"))
        writeFile(sample.folder / file, R"({"notes": ")" + std::string(shortage.memoryBytes, 'x') + "\"}");
    const Outcome outcome = runReplay({"--check", sample.folder}, shortage);
    CHECK(outcome.exitCode == 2);
    CHECK_THAT(outcome.errors, ContainsSubstring(file + std::string(": out of memory")));
}
#endif

TEST_CASE("what is written is read back") {
    using namespace taakit;
    const Scratch scratch;
    const capture::Header header{.size = {8, 6},
                                 .output = {12, 9},
                                 .conventions = {DepthDirection::standard, DepthRange::minusOneToOne, NdcY::down,
                                                 VelocityUnits::ndc, VelocityDirection::toCurrent, VelocityY::flipped,
                                                 VelocityJitter::included, VelocityCoverage::sentinel, -99},
                                 .toneMapped = true};
    DMat4 view(1.0);
    view[3].x = 1e7 + 0.001;
    const std::array rates{0.5F, 1.0F};
    const capture::Frame written{.view = view,
                                 .jitter = {0.1F, -0.3F},
                                 .cut = true,
                                 .exposure = 3,
                                 .preExposure = 0.7F,
                                 .size = {6, 6},
                                 .rateMap = RateMap::fromZoneRates({8, 8}, rates, rates).value};
    const capture::Image image = patternOf(header.size);
    capture::SequenceWriter writer(scratch / "new", header);
    writer.add(written, image);
    writer.finish();

    const capture::Reader reader(scratch / "new");
    CHECK(reader.unknownKeys().empty());
    CHECK(reader.header().output == header.output);
    CHECK(reader.header().conventions == header.conventions);
    CHECK(reader.header().toneMapped);
    REQUIRE(reader.frameCount() == 1);
    reader.forEachFrame([&](size_t, const capture::Frame& frame) {
        CHECK(frame.view.value() == view);
        CHECK(frame.jitter == written.jitter);
        CHECK((frame.cut && frame.exposure == 3 && frame.preExposure == 0.7F));
        CHECK(frame.size == written.size);
        CHECK(frame.rateMap == written.rateMap);
        const capture::Image read = reader.read(frame);
        CHECK((read.color == image.color && read.depth == image.depth));
        CHECK((read.velocity == image.velocity && read.reactive == image.reactive));
    });
}

TEST_CASE("the printed jitter suits the capture") {
    const std::vector<taakit::Vec2> native = printedJitter(Sample());
    REQUIRE(native.size() == 8);
    CHECK(native[1].x == Approx(-0.25));
    CHECK(native[1].y == Approx(1.0 / 6));
    CHECK(printedJitter(Sample(edited(R"("height": 40)", R"("height": 40, "output": [12, 60])"))).size() == 18);

    const Sample foveated(
        edited(R"("cut": true)", R"("rate_map": {"x": [[0,0],[4,4],[8,40]], "y": [[0,0],[40,200]]})"));
    CHECK(std::ranges::any_of(printedJitter(foveated), [](taakit::Vec2 offset) { return offset.x > 1; }));
}

TEST_CASE("a bad option is refused with the choices or the range") {
    const Sample sample;
    const std::string options[][3] = {{"--preset", "best", "{quality,fast}"},
                                      {"--history-length", "0", "1 to 128"},
                                      {"--sharpness", "nan", "0 to 1"},
                                      {"--write-from", "2", "the last frame's index is 1"}};
    for (const auto& [option, value, words] : options) {
        const Outcome outcome = runReplay({sample.folder, sample.out, option, value});
        CHECK(outcome.exitCode == 2);
        CHECK_THAT(outcome.errors, ContainsSubstring(words));
    }
    CHECK_THAT(runReplay({sample.folder}).errors, ContainsSubstring("OUT"));
}
