// What the resolver asks of a graphics API. A back end knows nothing of views, frames or the history.
#pragma once

#include <concepts>
#include <optional>
#include <span>

#include "../core/pass.hpp"
#include "../core/settings.hpp"
#include "validate_formats.hpp"

namespace taakit::detail {

/// Far beyond any swapchain; it only catches an engine that never calls `finished`.
inline constexpr std::size_t maxFramesInFlight = 1024;

/// One frame's passes, with the objects that they use.
template <class Backend>
struct Work {
    Passes<typename Backend::Texture> passes;
    const typename Backend::Pipeline* pipelines[maxPasses]{};  ///< One for each pass.
    /// The rate map's and the previous one's, which may be the same table. Both are null if there is no map.
    const typename Backend::Table* table = nullptr;
    const typename Backend::Table* previousTable = nullptr;
};

/// A download's contents, in the CPU's memory.
struct Texels {
    const void* first = nullptr;  ///< Null while the GPU is still at work.
    std::size_t rowBytes = 0;

    template <class T>
    [[nodiscard]] const T* row(std::size_t y) const {
        return static_cast<const T*>(first) + y * (rowBytes / sizeof(T));
    }
};

/// Direct3D 12 and WebGPU copy a texture into rows that start every 256 bytes.
constexpr std::uint32_t paddedRowBytes(const ImageDescription& image) {
    return (image.size.width * bytesPerTexel(image.format) + 255) / 256 * 256;
}

/// Whether `program` filters the image that it reads at `slot`. OpenGL ES and WebGPU must know, because they cannot
/// filter depth or 32-bit floats. The copy has the engine's colour in a history's slot.
constexpr bool filtersSlot(Program program, Slot slot) {
    return program != Program::present && slot >= Slot::historyColor;
}

/// The format that a compute pass of `program` declares for a `slot` that it writes.
constexpr Format storageFormat(Program program, Slot slot) {
    const Format owned = ownedFormat(program, slot);
    return owned == Format::none ? Format::rgba16Float : owned;
}

/// Each of `images`, passed through `convert`.
template <class Images, class Convert>
auto convertEach(const Images& images, const Convert& convert) -> FrameImages<decltype(convert(images.color))> {
    return {convert(images.color),    convert(images.depth),  convert(images.velocity),
            convert(images.reactive), convert(images.output), convert(images.outputDepth)};
}

/// `DeviceInfo`, `Commands`, `Image` and `PixelFormat` are what the engine passes. The other types are the back end's
/// objects: each starts empty, and the resolver hands it to `destroy` once the GPU has finished with it.
///
///     Texture   an image of the engine or of the resolver; `==` says whether two have the same texels
///     Pipeline  all that is compiled for one `PipelineKey`
///     Table     a buffer for a rate map's table
///     Flight    what one recorded frame needs until it has finished; it is reused for later frames
///     Download  a `texture` of the resolver, and memory in which the CPU can read it
///
/// `check`, `compile` and the `destroy` of a pipeline may run on any thread, beside any other function.
// clang-format off
template <class B>
concept BackendOfResolver = requires(B backend, typename B::DeviceInfo device, typename B::Commands commands,
                                     FrameImages<typename B::Image> images, typename B::Texture texture,
                                     typename B::Pipeline pipeline, typename B::Table table, typename B::Flight flight,
                                     typename B::Download download, Settings settings, PipelineKey key,
                                     const Work<B> work) {
    { B::attachmentSizes } -> std::convertible_to<AttachmentSizes>;
    // Of a format that is not 0.
    { B::kindOf(key.outputFormat) } -> std::same_as<FormatKind>;

    // Comes first. A warning that it returns is given to the engine once, by `record`.
    { backend.open(device) } -> std::same_as<Status>;
    // Refuses the settings, or a format of the output, if the device cannot run them. 0 is an unknown format.
    { backend.check(settings, key.outputFormat) } -> std::same_as<Status>;
    // Refuses what only this API can tell about the engine's images, and describes them.
    { backend.adopt(images, settings.stage) } -> std::same_as<Result<FrameImages<Image<typename B::Texture>>>>;

    { backend.create(ImageDescription{}) } -> std::same_as<std::optional<typename B::Texture>>;
    { backend.compile(key, pipeline) } -> std::same_as<Status>;
    // Makes room for `RateMap::maxTableBytes`, unless the table has it.
    { backend.reserve(table) } -> std::same_as<Status>;
    // Does all that can fail before a command is recorded.
    { backend.reserve(flight, work) } -> std::same_as<Status>;

    // Earlier frames that are in flight must still read the table's old contents.
    { backend.upload(commands, table, std::span<const RateMap::Entry>{}) } -> std::same_as<Status>;
    { backend.encode(commands, flight, work) } -> std::same_as<Status>;
    // Whether the command buffer keeps what it uses alive, so that the frame counts as finished at once.
    { backend.retains(commands) } -> std::same_as<bool>;

    // For captures: the API's number for a format, and what its resolves compute in.
    { backend.numberOf(Format::none) } -> std::same_as<std::uint32_t>;
    { backend.precision() } -> std::same_as<Precision>;
    { backend.reserve(download, ImageDescription{}) } -> std::same_as<Status>;
    // Records the copy of the whole texture, which a pass has just written.
    { backend.fetch(commands, download) } -> std::same_as<Status>;
    // Asked once the frame counts as finished, and again until they have arrived.
    { backend.texels(download) } -> std::same_as<Result<Texels>>;

    backend.recycle(flight);
    backend.destroy(texture);
    backend.destroy(pipeline);
    backend.destroy(table);
    backend.destroy(flight);
    backend.destroy(download);
};
// clang-format on

}  // namespace taakit::detail
