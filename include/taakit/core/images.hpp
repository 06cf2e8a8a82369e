// The engine's images, and those that taakit asks it to make.
#pragma once

#include <cstdint>

#include "types.hpp"

namespace taakit {

/// Every back end can sample these and render to them. Compute stores only to those with four channels.
enum class Format : std::uint8_t { none, rgba16Float, rgba8Unorm, r32Uint, r32Float, rg32Float, rgba32Float };

[[nodiscard]] constexpr std::uint32_t bytesPerTexel(Format format) {
    if (format == Format::none) return 0;
    if (format == Format::rgba32Float) return 16;
    return format == Format::rgba16Float || format == Format::rg32Float ? 8 : 4;
}

/// How an image is written: from a compute shader, or as a fragment shader's render target.
enum class Stage : std::uint8_t { compute, fragment };

/// Whether the images that one draw renders to may differ in size. In WebGPU and Direct3D 12 they may not, so there the
/// fragment stage's history is as large as the output's whole texture.
enum class AttachmentSizes : std::uint8_t { any, equal };

/// A 2D image with one level, one layer and one sample, which is sampled and written. It needs no initial contents.
struct ImageDescription {
    Size size;
    Format format = Format::none;
    Stage writtenBy = Stage::compute;
    const char* name = "";  ///< For graphics debuggers, such as "taakit history". A string literal.
};

/// One of the engine's images: a 2D texture, or a 2D view of one slice.
template <class Handle>
struct Image {
    Handle handle{};
    Size size{};      ///< Of the whole texture, which may be larger than the view. Empty means "no image".
    Offset origin{};  ///< Of the view's rectangle in it. Inputs may be read outside that, to no effect.
    std::uint32_t samples = 1;
    /// Optional, for the outputs: the engine's own number for the format, which is passed on in each `PipelineKey`.
    std::uint32_t format = 0;

    [[nodiscard]] bool present() const { return !size.empty(); }
};

/// A frame's images. `I` is `Image<Handle>`, or a back end's image type.
template <class I>
struct FrameImages {
    I color{};     ///< Jittered, with premultiplied alpha; under MSAA, already resolved.
    I depth{};     ///< Device depth, in the first channel. May be multisampled.
    I velocity{};  ///< Optional: without it, pixels are reprojected through depth. Has as many samples as `depth`.
    I reactive{};  ///< Optional, in the first channel: the history's weight is at most 1 minus its square.
    I output{};    ///< Written inside the view's rectangle only.
    /// Optional, fragment stage only, at the same origin as `output`: depth for a compositor. It is free of the
    /// jitter's whole-pixel shift, and never the clear depth where the output has colour or alpha.
    I outputDepth{};
};

}  // namespace taakit
