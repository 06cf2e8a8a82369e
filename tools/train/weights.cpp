#include "weights.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <fstream>
#include <glm/gtc/packing.hpp>
#include <regex>
#include <sstream>
#include <stdexcept>

namespace train {
namespace {

/// The first features, which are the same all over most frames. See `Bias` in decide.slang.
constexpr uint32_t modeCount = 5;

const char* typeOf(taakit::Preset preset) {
    return preset == taakit::Preset::quality ? "QualityNetwork" : "FastNetwork";
}

std::string inputName(uint32_t input) {
    return input < firstHidden ? fmt::format("x[{}]", input - 1) : fmt::format("h{}", input - firstHidden);
}

std::string unitName(uint32_t unit) {
    return unit < hiddenCount ? fmt::format("h{}", unit) : fmt::format("y{}", unit - hiddenCount);
}

/// Five digits name a half exactly.
std::string literal(float value) { return fmt::format("{:#.5g}h", glm::unpackHalf1x16(glm::packHalf1x16(value))); }

std::string unitLine(const Weights& weights, uint32_t unit) {
    const auto& row = weights.units.at(unit);
    std::string text = fmt::format("        const Real {} = Bias({})", unitName(unit), literal(row[0]));
    for (uint32_t input = 1, terms = 0; input < inputCount; ++input) {
        if (row.at(input) == 0) continue;
        text += fmt::format("{}.{}({}, {})", ++terms % 4 == 3 ? "\n            " : "",
                            input <= modeCount ? "shift" : "add", literal(row.at(input)), inputName(input));
    }
    return text + ".limited();\n";
}

/// Calls `visit(match)` for each match in `text`, and returns how many there were.
template <class Visit>
uint32_t forEachMatch(const std::string& text, const char* pattern, const Visit& visit) {
    const std::regex expression(pattern);
    uint32_t count = 0;
    for (std::sregex_iterator match(text.begin(), text.end(), expression); match != std::sregex_iterator();
         ++match, ++count)
        visit(*match);
    return count;
}

}  // namespace

uint32_t Weights::connections() const {
    uint32_t count = 0;
    for (const auto& row : units)
        count += static_cast<uint32_t>(inputCount - 1 - std::count(row.begin() + 1, row.end(), 0.0F));
    return count;
}

const char* nameOf(taakit::Preset preset) { return preset == taakit::Preset::quality ? "quality" : "fast"; }

std::string toSlang(const Weights& weights, taakit::Preset preset, const std::string& record) {
    std::string text = fmt::format("// The {} preset's network, of {} connections. Do not edit: run ./dev train.\n//\n",
                                   nameOf(preset), weights.connections());
    std::istringstream lines(std::regex_replace(record, std::regex(R"([^ -\[\]-~\n])"), "?"));
    for (std::string line; std::getline(lines, line);) text += "// " + line + "\n";
    text += fmt::format(
        "import taakit.decide;\nimport taakit.describe;\nimport taakit.kernel;\nimport taakit.real;\n\n"
        "namespace taakit {{\n\nstruct {} : INetwork {{\n    Filters filters() {{\n        return {{",
        typeOf(preset));
    for (uint32_t i = 0; i < filterCount; ++i)
        text += fmt::format("{} Real({}),", i == 4 ? "\n                " : "", literal(weights.filters.at(i)));
    text +=
        " };\n    }\n\n    Decision decide(Features features) {\n        const Real x[featureCount] = "
        "features.values;\n";
    for (uint32_t unit = 0; unit < unitCount; ++unit) {
        const auto reads = [&](const auto& row) { return row.at(firstHidden + unit) != 0; };
        if (unit >= hiddenCount || std::ranges::any_of(weights.units, reads)) text += unitLine(weights, unit);
    }
    text += "        return {";
    for (uint32_t unit = hiddenCount; unit < unitCount; ++unit) text += " " + unitName(unit) + ",";
    return text + " };\n    }\n};\n\n}\n";
}

Weights readWeights(const std::filesystem::path& file, taakit::Preset preset) {
    const auto require = [&](bool condition, const std::string& fault) {
        if (!condition)
            throw std::runtime_error(fmt::format("{}: {}: give a file that ./dev train wrote for the {} preset",
                                                 file.string(), fault, nameOf(preset)));
    };
    std::error_code error;
    require(std::filesystem::is_regular_file(file, error), "there is no such file");
    require(std::filesystem::file_size(file) < 1'000'000, "it is too large");
    std::ifstream stream(file);
    Weights weights;
    bool named = false;
    uint32_t filters = 0;
    uint32_t outputs = 0;
    for (std::string statement; std::getline(stream, statement, ';');) {
        require(statement.size() < 10'000, "a statement is too long");
        const auto number = [&](const std::string& digits) {
            const float value = std::strtof(digits.c_str(), nullptr);
            require(std::abs(value) <= largestWeight, "the weight " + digits + " is out of range");
            return glm::unpackHalf1x16(glm::packHalf1x16(value));
        };
        constexpr const char* constant = R"((?:Real|Bias)\(([-+.e\d]+)h\))";
        std::smatch head;
        if (statement.find(fmt::format("struct {} ", typeOf(preset))) != std::string::npos) {
            named = true;
            forEachMatch(statement, constant, [&](const std::smatch& match) {
                weights.filters.at(filters++ % filterCount) = number(match[1]);
            });
        } else if (std::regex_search(statement, head, std::regex(R"(const Real ([hy])(\d\d?) = )"))) {
            const auto unit = static_cast<uint32_t>(std::stoi(head[2])) + (head[1] == "y" ? hiddenCount : 0);
            require(unit < (head[1] == "y" ? unitCount : hiddenCount),
                    "there is no unit " + head[1].str() + head[2].str());
            outputs += unit >= hiddenCount ? 1 : 0;
            auto& row = weights.units.at(unit);
            forEachMatch(statement, constant, [&](const std::smatch& match) { row[0] = number(match[1]); });
            forEachMatch(statement, R"(\.(?:add|shift)\(([-+.e\d]+)h, (x\[|h)(\d\d?))", [&](const std::smatch& match) {
                const auto input = static_cast<uint32_t>(std::stoi(match[3])) + (match[2] == "h" ? firstHidden : 1);
                require(input < (match[2] == "h" ? inputCount : firstHidden) && mayConnect(preset, unit, input),
                        unitName(unit) + " reads what it cannot");
                row.at(input) = number(match[1]);
            });
        }
    }
    require(named && filters == filterCount && outputs == outputCount,
            fmt::format("it holds no whole {}", typeOf(preset)));
    return weights;
}

}  // namespace train
