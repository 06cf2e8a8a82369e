#pragma once

// For messages. The library does without fmt, so that an engine has one package less to find.

#include <locale>
#include <nlohmann/json.hpp>
#include <sstream>
#include <string>
#include <taakit/core/types.hpp>

namespace taakit::capture {

/// The parts, one after another.
template <class... Parts>
std::string text(const Parts&... parts) {
    std::ostringstream stream;
    stream.imbue(std::locale::classic());
    (stream << ... << parts);
    return stream.str();
}

inline std::string text(Size size) { return text(size.width, 'x', size.height); }

/// A name from a file, as capture.json would spell it. That also keeps control characters away from the terminal.
inline std::string quote(const std::string& name) {
    return nlohmann::json(name.substr(0, 255)).dump(-1, ' ', true, nlohmann::json::error_handler_t::replace);
}

}  // namespace taakit::capture
