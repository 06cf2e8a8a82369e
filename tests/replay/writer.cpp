// The public writer, as an engine with its own RHI uses it.

#include <cmath>
#include <taakit/capture.hpp>
#include <taakit/view.hpp>

#include "capture/reader.hpp"
#include "run_replay.hpp"
#include "support/catch.hpp"

namespace fs = std::filesystem;

namespace {

/// Images of 3x2 texels, in rows of 4.
struct Texels {
    std::vector<float> floats = [] {
        std::vector<float> values(32);
        for (size_t i = 0; i < values.size(); ++i) values[i] = float(i + 1) / 37;
        return values;
    }();
    taakit::View view{{.conventions = taakit::conventions::metal, .sharpness = 0.3F}};

    taakit::Readback next(bool readOnly = false) {
        return {view.begin({.size = {3, 2}, .readOnly = readOnly}), floats, floats, floats, 4, floats};
    }
};

}  // namespace

TEST_CASE("an engine's own texels are written without loss") {
    const Scratch scratch;
    Texels texels;
    texels.floats[5] = NAN;
    texels.floats[6] = 1e6F;
    capture::Writer writer(scratch / "new" / "report");
    for (const bool readOnly : {false, true, false}) REQUIRE(writer.add(texels.next(readOnly)).error.empty());
    REQUIRE(writer.finish().ok());

    const capture::Reader reader(scratch / "new" / "report", [](const std::string& warning) { FAIL(warning); });
    CHECK(reader.header().version == 2);
    CHECK(capture::settingsFor(reader.header()) == texels.view.settings());
    REQUIRE(reader.frameCount() == 2);
    reader.forEachFrame([&](size_t index, const capture::Frame& frame) {
        CHECK((frame.cut == (index == 0) && !frame.afterGap));
        const capture::Image image = reader.read(frame);
        CHECK((std::isnan(image.color[1].y) && image.color[1].z == 1e6F && image.color[3].x == texels.floats[16]));
        CHECK((image.depth[3] == texels.floats[4] && image.reactive[3] == texels.floats[4]));
        CHECK(image.velocity[5].y == texels.floats[13]);
    });
}

TEST_CASE("a frame that cannot be written is refused by name, and the others are kept") {
    const Scratch scratch;
    Texels texels;
    capture::Writer writer(scratch / "report");
    CHECK_THAT(writer.finish().error, ContainsSubstring("no frame to write"));
    CHECK_FALSE(fs::exists(scratch / "report"));

    const taakit::Readback first = texels.next();
    REQUIRE(writer.add(first).ok());
    CHECK_THAT(writer.add(first).error, ContainsSubstring("frame 1: it is out of order"));
    CHECK_THAT(writer.add(Texels().next()).error, ContainsSubstring("one writer for each view"));
    taakit::Readback cutShort = texels.next();
    cutShort.output = std::span(texels.floats).first(23);
    CHECK_THAT(writer.add(cutShort).error, ContainsSubstring("frame 2: a read-back image is smaller"));
    writeFile(scratch / "report" / "0001.exr", "mine");
    CHECK_THAT(writer.add(texels.next()).error, ContainsSubstring("0001.exr: this is not marked"));
    texels.view.setSettings({});
    CHECK_THAT(writer.add(texels.next()).error, ContainsSubstring("conventions or colorRange differ"));

    REQUIRE(writer.finish().ok());
    CHECK(capture::Reader(scratch / "report").frameCount() == 1);
    CHECK(readFile(scratch / "report" / "0001.exr") == "mine");
}

TEST_CASE("a recording that is not done, or was refused, writes nothing and says why") {
    const Scratch scratch;
    CHECK_THAT(capture::write(scratch / "report", {}).error, ContainsSubstring("wait until it is done"));
    const taakit::Recording refused({taakit::Diagnostic::wrongView, "view is null"});
    CHECK_THAT(capture::write(scratch / "report", refused).error, ContainsSubstring("view is null"));
    CHECK_FALSE(fs::exists(scratch / "report"));
}
