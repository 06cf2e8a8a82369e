// The formats that no graphics API could resolve, refused alike for all of them.
#pragma once

#include <initializer_list>

#include "../core/images.hpp"
#include "../core/status.hpp"

namespace taakit::detail {

/// What a shader finds in an image. `color` is any float, normalised or sRGB format.
enum class FormatKind : std::uint8_t { unknown, color, depth, integer };

template <class PixelFormat, std::size_t count>
constexpr bool isAmong(std::uint32_t format, const PixelFormat (&formats)[count]) {
    for (const PixelFormat one : formats)
        if (static_cast<std::uint32_t>(one) == format) return true;
    return false;
}

constexpr FormatKind classify(std::uint32_t format, const auto& depths, const auto& integers) {
    if (isAmong(format, depths)) return FormatKind::depth;
    return isAmong(format, integers) ? FormatKind::integer : FormatKind::color;
}

/// `formats` are in the API's numbers, and 0 where they are not known.
inline Status validateFormats(const FrameImages<std::uint32_t>& formats, FormatKind (*kindOf)(std::uint32_t)) {
    const auto is = [kindOf](std::uint32_t format, FormatKind kind) { return format != 0 && kindOf(format) == kind; };
    const auto refusal = [](const char* message) { return Status{Diagnostic::unsupportedFormat, message}; };
    for (const std::uint32_t format :
         {formats.color, formats.depth, formats.velocity, formats.reactive, formats.output, formats.outputDepth})
        if (is(format, FormatKind::integer))
            return refusal("an image has an integer or stencil format: use a float, normalised or depth format");
    if (is(formats.color, FormatKind::depth) || is(formats.velocity, FormatKind::depth))
        return refusal("color or velocity has a depth format: check the order of the images");
    if (is(formats.output, FormatKind::depth)) return refusal("output has a depth format: give a colour image");
    if (is(formats.outputDepth, FormatKind::color))
        return refusal("outputDepth has a colour format: give a depth image");
    return {};
}

}  // namespace taakit::detail
