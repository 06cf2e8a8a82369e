// OpenGL's internal formats.
#pragma once

#include "../../detail/validate_formats.hpp"
#include "constants.hpp"

namespace taakit::opengl::detail {

inline unsigned toInternalFormat(Format format) {
    constexpr unsigned formats[]{0, gl::rgba16f, gl::rgba8, gl::r32ui, gl::r32f, gl::rg32f, gl::rgba32f};
    return formats[static_cast<std::size_t>(format)];
}

inline taakit::detail::FormatKind kindOf(std::uint32_t format) {
    constexpr unsigned depths[]{gl::depthComponent,   gl::depthStencil,     gl::depthComponent16,
                                gl::depthComponent24, gl::depthComponent32, gl::depthComponent32f,
                                gl::depth24Stencil8,  gl::depth32fStencil8};
    constexpr unsigned integers[]{gl::r8ui,    gl::r8i,      gl::r16ui,   gl::r16i,      gl::r32ui,
                                  gl::r32i,    gl::rg8ui,    gl::rg8i,    gl::rg16ui,    gl::rg16i,
                                  gl::rg32ui,  gl::rg32i,    gl::rgba8ui, gl::rgba8i,    gl::rgba16ui,
                                  gl::rgba16i, gl::rgba32ui, gl::rgba32i, gl::rgb10A2ui, gl::stencilIndex8};
    return taakit::detail::classify(format, depths, integers);
}

}  // namespace taakit::opengl::detail
