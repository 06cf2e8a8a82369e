#include "capture/parser.hpp"

#include <algorithm>
#include <fstream>

#include "capture/image.hpp"
#include "capture/text.hpp"

namespace taakit::capture {
namespace {

using nlohmann::json;

constexpr std::uintmax_t maxBytes = std::uintmax_t{1} << 30U;
constexpr size_t maxDepth = 32;
constexpr size_t maxValues = 65536;  // In the header or a frame. The largest rate map has 24,585.
constexpr size_t maxUnknownKeys = 16;

/// The version that brought the key `name` to the object at `path`, or 0 if none did.
int versionOf(std::string_view path, const std::string& name) {
    const auto among = [&](std::string_view keys) {
        return name.find(' ') == std::string::npos && text(' ', keys, ' ').find(' ' + name + ' ') != std::string::npos;
    };
    if (path.empty()) {
        if (among("version width height output frames color matrices depth depth_range ndc_y software velocity_units "
                  "velocity_direction velocity_y velocity_jitter velocity_coverage velocity_sentinel"))
            return 1;
        return among("settings precision inputs depth_kind depth_unit velocity_zero") ? 2 : 0;
    }
    if (path == "frames[]") {
        if (among("image view projection jitter cut exposure pre_exposure size rate_map")) return 1;
        return among("settings inputs output samples world_origin after_gap resolved") ? 2 : 0;
    }
    if (path == "frames[].rate_map") return among("x y") ? 1 : 0;
    if (path.starts_with("frames[].")) path.remove_prefix(path.find('.') + 1);
    if (path == "settings")
        return among(
                   "preset stage history_length clip_width sharpness debug_view enabled opaque jitter_pattern "
                   "jitter_amount jitter_cycle jitter_seed")
                   ? 2
                   : 0;
    if (path == "inputs") return among("color depth velocity reactive") ? 2 : 0;
    return path.starts_with("inputs.") && among("file part channels") ? 2 : 0;
}

/// Builds what the format knows, and keeps nothing of the rest. The library's own filter would search a list for every
/// object that ends in it.
class Builder {
public:
    Builder(int version, const std::function<void(const json&)>& visit) : version_(version), visit_(visit) {}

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
        throw Error(text("not valid UTF-8 JSON:", what.substr(what.find(']') + 1, 300)));
    }
    // NOLINTEND(readability-identifier-naming)

    bool key(std::string& name) {
        const Level& level = levels_.back();
        if (level.value == nullptr) return true;
        const int needed = versionOf(level.path, name);
        known_ = needed != 0 && needed <= version_;
        if (known_ && level.value->contains(name))
            throw Error(text("the key \"", name, "\" is given twice in one object"));
        if (!known_ && outline.unknownKeys.size() < maxUnknownKeys) {
            const std::string quoted = quote(name);
            outline.unknownKeys.insert(
                memberPath(quoted.substr(1, std::min<size_t>(quoted.size() - 2, 100))) +
                (needed == 0 ? ": unknown key, ignored" : text(": ignored, as it needs \"version\": ", needed)));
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
            throw Error(text(levels_.back().path.empty() ? "the file" : levels_.back().path, ": expected at most ",
                             maxValues, " values in the header or a frame"));
        return parent->is_object() ? &(*parent)[key_] : &parent->emplace_back();
    }

    template <class Value>
    bool add(Value&& value) {
        if (json* place = nextPlace()) *place = std::forward<Value>(value);
        return endValue();
    }

    bool open(json::value_t type) {
        if (levels_.size() > maxDepth) throw Error(text("values are nested more than ", maxDepth, " deep"));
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

    int version_;
    const std::function<void(const json&)>& visit_;
    std::vector<Level> levels_;
    json frame_;
    std::string key_;
    bool known_ = false;
    size_t headerValues_ = 0;
    size_t frameValues_ = 0;
};

}  // namespace

Outline parseManifest(const std::filesystem::path& manifest, int version,
                      const std::function<void(const json&)>& visit) {
    std::ifstream file(manifest, std::ios::binary);
    if (!file) throw Error("cannot open the file");
    if (std::filesystem::file_size(manifest) > maxBytes) throw Error("the file is over 1 GiB: split the capture");
    Builder builder(version, visit);
    json::sax_parse(file, &builder, json::input_format_t::json, /*strict=*/true, /*ignore_comments=*/true);
    return std::move(builder.outline);
}

}  // namespace taakit::capture
