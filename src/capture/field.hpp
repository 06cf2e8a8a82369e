#pragma once

// Private to taakit_capture: typed access to JSON, with errors that name the field.

#include <algorithm>
#include <cmath>
#include <limits>
#include <nlohmann/json.hpp>
#include <optional>
#include <string>
#include <vector>

#include "capture/image.hpp"
#include "capture/text.hpp"

namespace taakit::capture {

/// An enumerator and its spelling in capture.json.
template <class Enum>
struct Spelling {
    Enum value;
    const char* word;
};

template <class Enum>
using Spellings = std::initializer_list<Spelling<Enum>>;

template <class Enum>
const char* spell(Enum value, Spellings<Enum> spellings) {
    return std::ranges::find(spellings, value, &Spelling<Enum>::value)->word;
}

/// A JSON value and its path from the root, such as `frames[3].view`. It borrows the value.
class Field {
public:
    Field(const nlohmann::json& value, std::string path) : value_(value), path_(std::move(path)) {}

    [[noreturn]] void fail(std::string_view problem) const {
        throw Error(path_.empty() ? std::string(problem) : text(path_, ": ", problem));
    }

    [[noreturn]] void expected(std::string_view what) const {
        // Quoting through dump() keeps control characters away from the terminal.
        const std::string found = value_.is_array()    ? text("a list of ", value_.size())
                                  : value_.is_object() ? "an object"
                                                       : value_.dump(-1, ' ', true).substr(0, 60);
        fail(text("expected ", what, ", found ", found));
    }

    [[nodiscard]] bool isFalse() const { return value_ == false; }
    [[nodiscard]] bool isString() const { return value_.is_string(); }

    /// A member that may be absent or null.
    std::optional<Field> find(const char* key) const {
        if (!value_.is_object()) expected("an object");
        const auto member = value_.find(key);
        if (member == value_.end() || member->is_null()) return std::nullopt;
        return Field(*member, memberPath(key));
    }

    Field at(const char* key) const {
        if (const std::optional<Field> member = find(key)) return *member;
        throw Error(memberPath(key) + ": is missing");
    }

    /// The items of a list that must hold between `least` and `most` of them.
    std::vector<Field> items(size_t least, size_t most, std::string_view what) const {
        if (!value_.is_array() || value_.size() < least || value_.size() > most) expected(what);
        std::vector<Field> fields;
        for (const nlohmann::json& item : value_) fields.emplace_back(item, text(path_, "[", fields.size(), "]"));
        return fields;
    }

    double number() const {
        if (!value_.is_number()) expected("a number");
        const double number = value_.get<double>();
        if (std::abs(number) > std::numeric_limits<float>::max()) expected("a number that fits a 32-bit float");
        return number;
    }

    /// A whole number from `least` to `most`. Accepts 480.0 as well as 480.
    uint32_t count(uint32_t most, uint32_t least = 1) const {
        const double number = value_.is_number() ? value_.get<double>() : -1;
        if (number < least || number > most || number != std::floor(number))
            expected(text("a whole number from ", least, " to ", most));
        return uint32_t(number);
    }

    /// Accepts 0 and 1, which is how printf writes a bool.
    bool flag() const {
        if (value_.is_boolean()) return value_.get<bool>();
        if (value_ != 0 && value_ != 1) expected("true or false");
        return value_ == 1;
    }

    std::string string() const {
        if (!value_.is_string()) expected("a string");
        return value_.get<std::string>();
    }

    template <class Enum>
    Enum choice(Spellings<Enum> spellings) const {
        std::string choices;
        for (const auto& [value, spelling] : spellings) {
            if (value_ == spelling) return value;
            choices += text(choices.empty() ? "" : " or ", "\"", spelling, "\"");
        }
        expected(choices);
    }

private:
    std::string memberPath(const char* key) const { return path_.empty() ? key : path_ + "." + key; }

    const nlohmann::json& value_;
    std::string path_;
};

}  // namespace taakit::capture
