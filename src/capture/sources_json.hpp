#pragma once

// Private to taakit_capture: the keys of capture.json that say where a frame's inputs are.

#include "capture/channels.hpp"
#include "capture/field.hpp"

namespace taakit::capture {

inline std::string readFileName(const Field& field) {
    std::string name = field.string();
    std::ranges::replace(name, '\\', '/');
    const std::filesystem::path path = std::filesystem::path(name).lexically_normal();
    // A result takes its image's name inside the output folder, so it must not lead out of a folder.
    if (name.find('\0') != std::string::npos || !path.has_filename() || path.has_root_path() || *path.begin() == "..")
        field.expected("a file's path inside the capture's folder, relative to it");
    return path.generic_string();
}

/// `source`, with what `field` says.
inline Source readSource(const Field& field, Input input, Source source) {
    source.absent = field.isFalse();
    if (source.absent && input <= Input::depth) field.expected("a file or an object, as this input is required");
    if (source.absent) return source;
    if (field.isString()) {
        source.file = readFileName(field);
        return source;
    }
    if (const auto file = field.find("file")) source.file = readFileName(*file);
    if (const auto part = field.find("part")) source.part = part->string();
    if (const auto channels = field.find("channels")) {
        const size_t least = channelsOf(input);
        const bool color = input == Input::color;
        const std::string wanted = text("a list of ", least, color ? " or 4" : "", least == 1 ? " name" : " names");
        const bool single = least == 1 && channels->isString();
        source.channels.clear();
        for (const Field& name : single ? std::vector{*channels} : channels->items(least, color ? 4 : least, wanted))
            source.channels.push_back(name.string());
    }
    return source;
}

/// `sources`, with what the object `inputs` says, if there is one.
inline Sources readSources(const std::optional<Field>& object, Sources sources) {
    for (const Input input : inputs)
        if (const auto field = object ? object->find(keyOf(input)) : std::nullopt)
            sources[input] = readSource(*field, input, sources[input]);
    return sources;
}

/// The source's file in the frame whose `image` was read from `field`. A run of # stands for the last number in that.
inline std::string fileOf(const Source& source, const Field& field, const std::string& image) {
    if (source.file.empty()) return image;
    constexpr const char* digits = "0123456789";
    const size_t last = image.find_last_of(digits);
    std::string file = source.file;
    for (size_t at = 0; (at = file.find('#', at)) != std::string::npos;) {
        if (last == std::string::npos) field.expected(text("a name with a number, for the # in ", quote(source.file)));
        const size_t first = image.find_last_not_of(digits, last) + 1;
        file.replace(at, std::min(file.find_first_not_of('#', at), file.size()) - at, image, first, last + 1 - first);
    }
    return file;
}

}  // namespace taakit::capture
