// A frame's GPU work, as data.
#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include "../rate_map.hpp"
#include "constants.hpp"
#include "images.hpp"
#include "pipeline_key.hpp"

namespace taakit {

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

/// The format of the planner's own image that `program` writes at `slot`; `none` if it writes the engine's or nothing.
[[nodiscard]] constexpr Format ownedFormat(Program program, Slot slot) {
    if (program == Program::present) return Format::none;
    if (program >= Program::readBack)
        return slot == Slot::output || slot == Slot::nextColor ? Format::rgba32Float : Format::none;
    if (program == Program::nearestSample && slot == Slot::output) return Format::r32Float;
    if (program == Program::nearestSample) return slot == Slot::nextColor ? Format::rg32Float : Format::none;
    if (slot == Slot::nextColor) return Format::rgba16Float;
    if (slot == Slot::nextMoments) return Format::rgba8Unorm;
    const bool quality = program == Program::resolveQuality || program == Program::resolveQualityMapped ||
                         program == Program::resolveQualityMultisampled ||
                         program == Program::resolveQualityMappedMultisampled;
    return quality && slot == Slot::nextSurface ? Format::rgba8Unorm : Format::none;
}

/// The format of a fragment pass's attachment, in the engine's numbers, or 0 if the pass has none at `slot`.
/// `convert` gives that number for a `Format`.
template <class Convert>
[[nodiscard]] constexpr auto attachmentFormat(const PipelineKey& key, Slot slot, const Convert& convert) {
    using PixelFormat = decltype(convert(Format::none));
    if (const Format owned = ownedFormat(key.program, slot); owned != Format::none) return convert(owned);
    if (slot == Slot::output) return static_cast<PixelFormat>(key.outputFormat);
    return static_cast<PixelFormat>(slot == Slot::outputDepth ? key.outputDepthFormat : 0);
}

/// Whether the key's shader may read or write `slot`, for an API that wants a pipeline's layout before its passes.
[[nodiscard]] constexpr bool usesSlot(const PipelineKey& key, Slot slot) {
    const bool withDepth = key.entryPoint == EntryPoint::fragmentWithDepth;
    if (slot == Slot::outputDepth) return withDepth;
    if (isWritten(slot)) return slot == Slot::output || ownedFormat(key.program, slot) != Format::none;
    if (key.program == Program::present)
        return slot == Slot::color || slot == Slot::historyMoments || (slot == Slot::depth && withDepth);
    if (key.program == Program::nearestSample) return slot == Slot::depth || slot == Slot::velocity;
    if (key.program >= Program::readBack) return slot < Slot::historyColor;
    return slot != Slot::historySurface || ownedFormat(key.program, Slot::nextSurface) != Format::none;
}

/// Whether `program` declares `Slot::depth` and `Slot::velocity` as multisampled.
[[nodiscard]] constexpr bool readsSamples(Program program) {
    return program == Program::nearestSample ||
           (program >= Program::resolveQualityMultisampled && program != Program::readBack);
}

/// Where the shaders expect their resources. Both samplers clamp to the edge and have no mip levels.
namespace bindings {
// SPIR-V and WGSL, all in set or group 0. A slot's binding is `spirvFirstImage` plus its number.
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
// GLSL has SPIR-V's numbers for its buffers and texture units, and no samplers: the resolve's history units filter, and
// no others do. `Slot::output` is image unit 0, and the slots after it follow.
// HLSL has the constants at b0 and the samplers at s0 (linear) and s1. `Slot::output` is u0, and so on.
inline constexpr std::uint32_t hlslRateMap = 0;
inline constexpr std::uint32_t hlslPreviousRateMap = 1;
inline constexpr std::uint32_t hlslFirstImage = 2;  ///< A slot that is read has the t register of this plus its number.
/// The specialisation constant (Metal: function constant; WGSL: override) that takes `PipelineKey::features`.
inline constexpr std::uint32_t features = 0;
}  // namespace bindings

/// Threads in a compute group.
inline constexpr Size groupThreads{16, 8};

/// The texels that a compute group of `program` covers.
[[nodiscard]] constexpr Size groupTexelsOf(Program program) {
    const bool plain = program == Program::resolveQuality || program == Program::resolveFast ||
                       program == Program::resolveQualityMultisampled || program == Program::resolveFastMultisampled;
    return {16, plain ? 32U : 16U};
}

/// The compute groups of `program` that cover `size`.
[[nodiscard]] constexpr Size groupsOf(Program program, Size size) {
    const Size group = groupTexelsOf(program);
    return {(size.width + group.width - 1) / group.width, (size.height + group.height - 1) / group.height};
}

template <class Handle>
struct Binding {
    Handle handle{};
    /// Made by the planner's callbacks, not one of the engine's images. Written ones need not keep their old contents.
    bool owned = false;
    /// An owned image that is bound for reading but may never have been written. Its contents are ignored.
    bool undefined = false;
};

/// One dispatch or draw. It is its own `PipelineKey`.
template <class Handle>
struct Pass : PipelineKey {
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
