// The Slang files that hold the weights.
#include "train/weights.hpp"

#include <fstream>
#include <regex>
#include <sstream>

#include "support/catch.hpp"

using namespace train;
using taakit::Preset;

namespace {

std::string shippedText(Preset preset) {
    std::ostringstream text;
    text << std::ifstream(std::string(WEIGHTS_DIR "/") + nameOf(preset) + ".slang").rdbuf();
    return text.str();
}

Weights readText(const std::string& name, const std::string& text, Preset preset) {
    const std::string file = WORK_DIR "/" + name + ".slang";
    std::ofstream(file, std::ios::binary) << text;
    return readWeights(file, preset);
}

std::string replaceFirst(const std::string& text, const char* pattern, const char* replacement) {
    return std::regex_replace(text, std::regex(pattern), replacement, std::regex_constants::format_first_only);
}

}  // namespace

TEST_CASE("The shipped weights are as the trainer writes them, and say how they were made") {
    const Preset preset = GENERATE(Preset::quality, Preset::fast);
    const std::string text = shippedText(preset);
    std::smatch record;
    REQUIRE(std::regex_search(text, record,
                              std::regex(R"(// (\./dev train .*--seed \d+ .*)\n// (It ran on .*, for \d+ s, on .*))")));
    CHECK(toSlang(readText("shipped", text, preset), preset, record[1].str() + "\n" + record[2].str()) == text);
}

TEST_CASE("Weights that were saved with a byte order mark and CRLF read the same") {
    const std::string text = shippedText(Preset::fast);
    const std::string saved = "\xEF\xBB\xBF" + std::regex_replace(text, std::regex("\n"), "\r\n");
    CHECK(readText("windows", saved, Preset::fast).units == readText("clean", text, Preset::fast).units);
}

TEST_CASE("A file that is not a whole network of that preset is refused, with the cause") {
    const std::string text = shippedText(Preset::fast);
    const auto [bad, cause] = GENERATE_COPY(table<std::string, const char*>({
        {"", "no whole FastNetwork"},
        {text.substr(0, text.size() / 2), "no whole FastNetwork"},
        {shippedText(Preset::quality), "for the fast preset"},
        {replaceFirst(text, R"(add\([-\d.]+h)", "add(65.0h"), "65.0 is out of range"},
        {replaceFirst(text, R"(h, x\[\d+)", "h, x[22"), "reads what it cannot"},
        {replaceFirst(text, "Real y0", "Real y11"), "there is no unit y11"},
    }));
    CHECK_THROWS_WITH(readText("bad", bad, Preset::fast), ContainsSubstring(cause));
    CHECK_THROWS_WITH(readWeights(WORK_DIR "/missing.slang", Preset::fast), ContainsSubstring("no such file"));
}

TEST_CASE("The record of a run stays a comment, whatever a folder is called") {
    const std::string text = toSlang({}, Preset::fast, "--from a\\\nimport b;\r#error");
    CHECK_THAT(text, ContainsSubstring("// --from a?\n// import b;?#error\n"));
}
