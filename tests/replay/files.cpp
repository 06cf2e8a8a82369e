// What the programs do to files that are already there, and when a write fails.

#include "capture/sequence_writer.hpp"
#include "run_replay.hpp"
#include "support/catch.hpp"

namespace fs = std::filesystem;

namespace {

capture::Image flat(float level) {
    capture::Image image{.size = {8, 8}};
    image.color.assign(64, capture::Rgba(level, level, level, 1));
    image.depth.assign(64, 0.5F);
    return image;
}

/// As an engine would write it: a cut to each of `levels`.
void writeCapture(const fs::path& folder, std::initializer_list<float> levels = {0.25F, 0.5F, 0.75F}) {
    capture::SequenceWriter writer(folder, {.size = {8, 8}});
    for (const float level : levels) writer.add({.cut = true}, flat(level));
    writer.finish();
}

Outcome runDemo(std::vector<std::string> arguments, const Shortage& shortage = {}) {
    arguments.insert(arguments.begin(), {TAAKIT_DEMO, "--size", "16x16", "--frames", "3", "--reference-samples", "1"});
    return runProgram(arguments, shortage);
}

void expectFailure(const Outcome& outcome, const std::string& words) {
    CHECK(outcome.exitCode > 0);
    CHECK_THAT(outcome.errors, ContainsSubstring(words));
}

}  // namespace

TEST_CASE("a file that a program did not write is refused before anything is written") {
    const bool demo = GENERATE(false, true);
    CAPTURE(demo);
    const Scratch scratch;
    const fs::path out = scratch / "all" / "out";
    writeCapture(scratch / "in");
    fs::create_directories(out);
    std::string named = "0002.exr";
    SECTION("the user's image") { capture::writeImage(out / named, {.size = {1, 1}, .color = {capture::Rgba(1)}}); }
    SECTION("something that is no image") { writeFile(out / named, "notes"); }
    SECTION("an empty file") { writeFile(out / named, ""); }
    SECTION("a folder") { fs::create_directory(out / named); }
    SECTION("a link to nothing") { fs::create_symlink(scratch / "absent", out / named); }
    SECTION("a link to the input") { fs::create_symlink(scratch / "in" / named, out / named); }
    SECTION("the frames of a capture whose manifest is elsewhere") {
        writeCapture(out);
        fs::rename(out / "capture.json", scratch / "all" / "capture.json");
        named = "0000.exr";
    }
    SECTION("an engine's capture") {
        writeCapture(out);
        named = "capture";
    }
    SECTION("the other program's files") {
        REQUIRE((demo ? runReplay({scratch / "in", out}) : runDemo({"--capture", out})).exitCode == 0);
        fs::remove(out / "capture.json");
        named = "0000.exr";
    }
    const auto before = contentsOf(scratch / "all");
    const Outcome outcome = demo ? runDemo({"--capture", out}) : runReplay({scratch / "in", out});
    expectFailure(outcome, named);
    CHECK_THAT(outcome.errors, ContainsSubstring("choose another folder"));
    CHECK((contentsOf(scratch / "all") == before));
}

TEST_CASE("a program replaces its own files, and leaves those beside them") {
    const Scratch scratch;
    fs::create_directory(scratch / "in");
    fs::create_directory(scratch / "out");
    const std::array others{"0003.exr", "0000.exr.partial", "0000.exr.partial0", "capture.json.partial0"};
    for (const char* name : others)
        for (const char* folder : {"in", "out"}) writeFile(scratch / folder / name, "mine");
    for (const std::uint32_t width : {20U, 24U}) {
        const std::string size = std::to_string(width) + "x16";
        REQUIRE(runProgram({TAAKIT_DEMO, "--size", size, "--frames", "3", "--capture", scratch / "in"}).exitCode == 0);
        const Outcome outcome = runReplay({scratch / "in", scratch / "out", "--quiet"});
        REQUIRE(outcome.exitCode == 0);
        CHECK(outcome.errors.empty());
        CHECK(capture::readImage(scratch / "out" / "0002.exr").size.width == width);
    }
    CHECK(contentsOf(scratch / "out").size() == others.size() + 3);
    for (const char* name : others)
        for (const char* folder : {"in", "out"}) CHECK(readFile(scratch / folder / name) == "mine");
}

TEST_CASE("only the results that are wanted need their names") {
    const Scratch scratch;
    writeCapture(scratch / "in");
    fs::create_directory(scratch / "out");
    writeFile(scratch / "out" / "0000.exr", "mine");
    CHECK(runReplay({scratch / "in", scratch / "out", "--write-from", "2"}).exitCode == 0);
    CHECK(contentsOf(scratch / "out").size() == 2);
    CHECK(readFile(scratch / "out" / "0000.exr") == "mine");
}

TEST_CASE("frames that name one image each get a result, and the last keeps the name") {
    const Scratch scratch;
    {
        capture::SequenceWriter writer(scratch / "in", {.size = {8, 8}});
        writer.add({.image = "a.0001.exr"}, flat(0.25F));
        for (const char* name : {"a.exr", "./a.exr", "a.exr"}) writer.add({.image = name}, flat(0.25F));
        writer.finish();
    }
    REQUIRE(runReplay({scratch / "in", scratch / "out", "--debug-view", "history-weight"}).exitCode == 0);
    CHECK(contentsOf(scratch / "out").size() == 4);
    float frames = 0;
    for (const char* name : {"a.0001.exr", "a.0001.0001.exr", "a.0002.exr", "a.exr"}) {
        INFO(name);
        CHECK(capture::readImage(scratch / "out" / name).color[27].x == Approx(frames / (frames + 1)).margin(0.02));
        ++frames;
    }
}

TEST_CASE("a full disk is an error that names the file, and leaves what was there") {
    const Scratch scratch;
    writeCapture(scratch / "in");
    const fs::path out = scratch / "out";
    fs::create_directory(out);
    std::function<Outcome(const Shortage&)> run;
    std::string named = "0000.exr";
    SECTION("a result") {
        run = [&](const Shortage& shortage) { return runReplay({scratch / "in", out}, shortage); };
    }
    SECTION("a capture") {
        run = [&](const Shortage& shortage) { return runDemo({"--capture", out}, shortage); };
    }
    SECTION("a picture") {
        named = "demo.png";
        run = [&](const Shortage& shortage) { return runDemo({"--png", out / named}, shortage); };
    }
    REQUIRE(run({}).exitCode == 0);
    const auto before = contentsOf(out);
    for (const std::size_t room : {before.at(named).size() - 1, std::size_t{200}}) {
        CAPTURE(room);
        expectFailure(run({.fileBytes = room}), named + ": cannot write");
        CHECK((contentsOf(out) == before));
    }
}

TEST_CASE("a manifest that does not fit on the disk is an error, and makes no capture") {
    const Scratch scratch;
    const Outcome outcome = runProgram({TAAKIT_DEMO, "--size", "16x16", "--frames", "40", "--capture", scratch / "out"},
                                       {.fileBytes = 8000});
    expectFailure(outcome, "capture.json: cannot write");
    for (const auto& [name, contents] : contentsOf(scratch / "out")) CHECK(name.extension() == ".exr");
}

TEST_CASE("a file that the user names is replaced, through a link too") {
    const Scratch scratch;
    writeFile(scratch / "demo.png", "mine");
    fs::create_symlink(scratch / "demo.png", scratch / "link.png");
    const char* name = GENERATE("demo.png", "link.png");
    REQUIRE(runDemo({"--png", scratch / name}).exitCode == 0);
    CHECK(readFile(scratch / "demo.png").starts_with("\x89PNG"));
    CHECK(fs::is_symlink(scratch / "link.png"));
}

TEST_CASE("standard output that takes nothing is an error") {
    const Scratch scratch;
    writeCapture(scratch / "in");
    std::vector<std::vector<std::string>> commands{
        {TAAKIT_REPLAY, "--print-jitter", scratch / "in"},
        {TAAKIT_REPLAY, "--print-jitter", scratch / "in", "--jitter-cycle", "256"},  // More than a buffer holds.
        {TAAKIT_REPLAY, "--check", scratch / "in"},
        {TAAKIT_REPLAY, "--help"},
        {TAAKIT_DEMO, "--version"},
        {TAAKIT_DEMO, "--size", "16x16", "--frames", "1", "--capture", scratch / "out"}};
#ifdef TAAKIT_BENCH
    commands.push_back({TAAKIT_BENCH, "--benchmark_list_tests"});
    commands.push_back({TAAKIT_BENCH, "--help"});
#endif
    for (const auto& command : commands) {
        CAPTURE(command);
        expectFailure(runProgram(command, {.outputFull = true}), "standard output: cannot write");
    }
}

#ifdef TAAKIT_BENCH
TEST_CASE("benchmark results that do not fit on the disk are an error") {
    const Scratch scratch;
    const std::vector<std::string> command{TAAKIT_BENCH, "--benchmark_filter=view-frame/foveated",
                                           "--benchmark_out=" + (scratch / "times.json").string()};
    REQUIRE(runProgram(command).exitCode == 0);
    CHECK_THAT(readFile(scratch / "times.json"), ContainsSubstring("view-frame/foveated"));
    expectFailure(runProgram(command, {.fileBytes = 600}), "times.json: cannot write");
}
#endif
