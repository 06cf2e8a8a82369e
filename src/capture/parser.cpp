#include "capture/parser.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <fstream>
#include <span>

#include "capture/image.hpp"

namespace capture {
namespace {

using nlohmann::json;

constexpr std::uintmax_t maxBytes = std::uintmax_t{1} << 30U;
constexpr size_t maxDepth = 32;
constexpr size_t maxValues = 65536;  // In the header or a frame. The largest rate map has 24,585.
constexpr size_t maxUnknownKeys = 16;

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
                                           "velocity_sentinel",
                                           "software"};
constexpr std::string_view frameKeys[] = {"image",    "view",         "projection", "jitter",  "cut",
                                          "exposure", "pre_exposure", "size",       "rate_map"};
constexpr std::string_view rateMapKeys[] = {"x", "y"};

/// Builds what the format knows, and keeps nothing of the rest. The library's own filter would search a list for every
/// object that ends in it.
class Builder {
public:
    explicit Builder(const std::function<void(const json&)>& visit) : visit_(visit) {}

    Outline outline;

    // NOLINTBEGIN(readability-identifier-naming): the library's SAX interface.
    bool null() { return add(nullptr); }
    bool boolean(bool value) { return add(value); }
    bool number_integer(json::number_integer_t value) { return add(value); }
    bool number_unsigned(json::number_unsigned_t value) { return add(value); }
    bool number_float(json::number_float_t value, const std::string& /*text*/) { return add(value); }
    bool string(std::string& value) { return add(std::move(value)); }
    bool binary(json::binary_t& /*value*/) { return false; }
    bool start_object(size_t /*size*/) { return open(json::value_t::object); }
    bool start_array(size_t /*size*/) { return open(json::value_t::array); }
    bool end_object() { return close(); }
    bool end_array() { return close(); }

    bool parse_error(size_t /*position*/, const std::string& /*token*/, const std::exception& error) {
        const std::string_view what = error.what();  // "[json.exception.parse_error.101] parse error at line 3..."
        throw Error(fmt::format("not valid UTF-8 JSON:{}", what.substr(what.find(']') + 1, 300)));
    }
    // NOLINTEND(readability-identifier-naming)

    bool key(std::string& name) {
        const Level& level = levels_.back();
        if (level.value == nullptr) return true;
        known_ = std::ranges::count(keysAt(level.path), name) != 0;
        if (known_ && level.value->contains(name))
            throw Error(fmt::format("the key \"{}\" is given twice in one object", name));
        if (!known_ && outline.unknownKeys.size() < maxUnknownKeys) {
            // Quoting through dump() keeps control characters away from the terminal.
            const std::string quoted = json(name).dump(-1, ' ', true);
            outline.unknownKeys.insert(memberPath(quoted.substr(1, std::min<size_t>(quoted.size() - 2, 100))));
        }
        key_ = std::move(name);
        return true;
    }

private:
    /// A list or an object that is open.
    struct Level {
        json* value = nullptr;  ///< Null if it is being skipped.
        std::string path;
    };

    static std::span<const std::string_view> keysAt(std::string_view path) {
        if (path.empty()) return headerKeys;
        if (path == "frames[]") return frameKeys;
        if (path == "frames[].rate_map") return rateMapKeys;
        return {};
    }

    [[nodiscard]] std::string memberPath(const std::string& name) const {
        return levels_.back().path.empty() ? name : levels_.back().path + "." + name;
    }

    [[nodiscard]] bool inListOfFrames() const {
        return levels_.size() == 2 && levels_[1].path == "frames" && levels_[1].value->is_array();
    }

    /// Where the next value goes; null if it is to be skipped.
    json* nextPlace() {
        if (levels_.empty()) return &outline.root;
        if (inListOfFrames()) return &frame_;
        json* parent = levels_.back().value;
        if (parent == nullptr || (parent->is_object() && !known_)) return nullptr;
        const bool inFrame = levels_.size() > 2 && levels_[2].value == &frame_;
        if (++(inFrame ? frameValues_ : headerValues_) > maxValues)
            throw Error(fmt::format("{}: expected at most {} values in the header or a frame",
                                    levels_.back().path.empty() ? "the file" : levels_.back().path, maxValues));
        return parent->is_object() ? &(*parent)[key_] : &parent->emplace_back();
    }

    template <class Value>
    bool add(Value&& value) {
        if (json* place = nextPlace()) *place = std::forward<Value>(value);
        return endValue();
    }

    bool open(json::value_t type) {
        if (levels_.size() > maxDepth) throw Error(fmt::format("values are nested more than {} deep", maxDepth));
        Level level{nextPlace()};
        if (level.value != nullptr) *level.value = json(type);
        if (level.value != nullptr && !levels_.empty())
            level.path = levels_.back().value->is_object() ? memberPath(key_) : levels_.back().path + "[]";
        levels_.push_back(std::move(level));
        return true;
    }

    bool close() {
        levels_.pop_back();
        return endValue();
    }

    bool endValue() {
        if (!inListOfFrames()) return true;
        visit_(frame_);
        frameValues_ = 0;
        return true;
    }

    const std::function<void(const json&)>& visit_;
    std::vector<Level> levels_;
    json frame_;
    std::string key_;
    bool known_ = false;
    size_t headerValues_ = 0;
    size_t frameValues_ = 0;
};

}  // namespace

Outline parseManifest(const std::filesystem::path& manifest, const std::function<void(const json&)>& visit) {
    std::ifstream file(manifest, std::ios::binary);
    if (!file) throw Error("cannot open the file");
    if (std::filesystem::file_size(manifest) > maxBytes) throw Error("the file is over 1 GiB: split the capture");
    Builder builder(visit);
    json::sax_parse(file, &builder, json::input_format_t::json, /*strict=*/true, /*ignore_comments=*/true);
    return std::move(builder.outline);
}

}  // namespace capture
