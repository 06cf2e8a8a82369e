// A frame's GPU work, as data.
#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include "../history.hpp"
#include "../rate_map.hpp"
#include "constants.hpp"

namespace taakit {

/// One of the engine's images: a 2D texture, or a 2D view of one slice.
template <class Handle>
struct Image {
    Handle handle{};
    Size size{};      ///< Of the whole texture, which may be larger than the view. Empty means "no image".
    Offset origin{};  ///< Of the view's rectangle in it.
    std::uint32_t samples = 1;

    [[nodiscard]] bool present() const { return !size.empty(); }
};

/// A frame's images. `I` is `Image<Handle>`, or an adapter's image type.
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

namespace detail {
/// Each of `images`, passed through `convert`.
template <class From, class To>
FrameImages<To> convertEach(const FrameImages<From>& images, To (*convert)(const From&)) {
    return {convert(images.color),    convert(images.depth),  convert(images.velocity),
            convert(images.reactive), convert(images.output), convert(images.outputDepth)};
}
}  // namespace detail

enum class Program : std::uint8_t {
    resolveQuality,
    resolveFast,
    present,        ///< Sharpens the new history into the output, or copies the colour there.
    nearestSample,  ///< Reduces multisampled depth and velocity to each texel's nearest sample.
    /// The compute resolves under a rate map, which need more shared memory than other frames should pay for.
    resolveQualityFoveated,
    resolveFastFoveated,
};

/// A program's entry point. The fragment ones are drawn as one triangle: three vertices, without vertex buffers.
enum class EntryPoint : std::uint8_t { compute, fragment, fragmentWithDepth };

/// The images of a pass, in binding order. In the fragment stage, `output` to `nextSurface` are colour attachments 0 to
/// 3, and `outputDepth` is the depth attachment, with the test "always".
enum class Slot : std::uint8_t {
    color,
    depth,
    velocity,
    reactive,
    historyColor,
    historyMoments,
    historySurface,
    output,
    nextColor,
    nextMoments,
    nextSurface,
    outputDepth,
};
inline constexpr std::size_t slotCount = 12;

[[nodiscard]] constexpr bool isWritten(Slot slot) { return slot >= Slot::output; }

/// The slots that are attachments in the fragment stage, in order.
inline constexpr std::array attachmentSlots{Slot::output, Slot::nextColor, Slot::nextMoments, Slot::nextSurface,
                                            Slot::outputDepth};

/// Where the shaders expect their resources. Both samplers clamp to the edge and have no mip levels.
namespace bindings {
// Vulkan, all in set 0. A slot's binding is `spirvFirstImage` plus its number.
inline constexpr std::uint32_t spirvConstants = 0;
inline constexpr std::uint32_t spirvRateMap = 1;
inline constexpr std::uint32_t spirvPreviousRateMap = 2;
inline constexpr std::uint32_t spirvLinearSampler = 3;
inline constexpr std::uint32_t spirvNearestSampler = 4;
inline constexpr std::uint32_t spirvFirstImage = 5;
// Metal. A slot's texture index is its number.
inline constexpr std::uint32_t metalConstants = 0;
inline constexpr std::uint32_t metalRateMap = 1;
inline constexpr std::uint32_t metalPreviousRateMap = 2;
inline constexpr std::uint32_t metalLinearSampler = 0;
inline constexpr std::uint32_t metalNearestSampler = 1;
/// The specialisation constant (Metal: function constant) that takes `Pass::features`.
inline constexpr std::uint32_t features = 0;
}  // namespace bindings

/// Threads in a compute group, and the texels that a group covers.
inline constexpr Size groupThreads{16, 8};
inline constexpr Size groupTexels{16, 16};

template <class Handle>
struct Binding {
    Handle handle{};
    /// Made by the planner's callbacks, not one of the engine's images. Written ones need not keep their old contents.
    bool owned = false;
    /// An owned image that is bound for reading but may never have been written. Its contents are ignored.
    bool undefined = false;
};

template <class Handle>
struct Pass {
    Program program = Program::resolveQuality;
    EntryPoint entryPoint = EntryPoint::compute;
    std::uint32_t features = 0;  ///< `Feature` bits. With the two above, they identify the pipeline.
    /// Every slot that the shader declares is filled: an absent input repeats another one.
    std::array<std::optional<Binding<Handle>>, slotCount> images{};
    Offset origin{};  ///< The fragment stage's viewport and scissor. Keep what lies outside.
    Size size{};
    Size groups{};  ///< The compute stage's grid.

    [[nodiscard]] const std::optional<Binding<Handle>>& operator[](Slot slot) const {
        return images[static_cast<std::size_t>(slot)];
    }
    [[nodiscard]] std::optional<Binding<Handle>>& operator[](Slot slot) {
        return images[static_cast<std::size_t>(slot)];
    }
};

/// The most passes that a frame has.
inline constexpr std::uint32_t maxPasses = 3;

/// Run the passes in order; each may read or overwrite what the one before wrote.
template <class Handle>
struct Passes {
    Constants constants{};  ///< For all of them.
    /// Bind each one's `table()`. If they are empty the shaders read neither, and any buffer will do.
    RateMap rateMap;
    RateMap previousRateMap;
    std::array<Pass<Handle>, maxPasses> list{};
    std::size_t count = 0;

    [[nodiscard]] const Pass<Handle>* begin() const { return list.data(); }
    [[nodiscard]] const Pass<Handle>* end() const { return list.data() + count; }
};

}  // namespace taakit
