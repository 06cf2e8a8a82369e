// What tells one pipeline from another, and what an engine says of its frames so that they can be compiled early.
#pragma once

#include <cstdint>

namespace taakit {

enum class Program : std::uint8_t {
    resolveQuality,
    resolveFast,
    present,        ///< Sharpens the new history into the output, or copies the colour there.
    nearestSample,  ///< Reduces multisampled depth and velocity to each texel's nearest sample, in the fragment stage.
    /// The compute stage's resolves of upscaled or foveated frames, of multisampled depth and velocity, and of both.
    resolveQualityMapped,
    resolveFastMapped,
    resolveQualityMultisampled,
    resolveFastMultisampled,
    resolveQualityMappedMultisampled,
    resolveFastMappedMultisampled,
    /// They gather the inputs for a resolver's `capture`. A planner never asks for them.
    readBack,
    readBackMultisampled,
};

/// What the resolve computes colour in. Both give the same picture, but for rounding, and share their history.
enum class Precision : std::uint8_t {
    floats,  ///< For any device.
    halves,  ///< Faster. A Vulkan device must have `shaderFloat16` enabled.
};

/// A program's entry point. The fragment ones are drawn as one triangle: three vertices, without vertex buffers.
enum class EntryPoint : std::uint8_t { compute, fragment, fragmentWithDepth };

/// The name of its function in MSL, HLSL and WGSL; a string literal. The vertex shader's is `vertexMain`.
[[nodiscard]] constexpr const char* functionOf(EntryPoint entryPoint) {
    if (entryPoint == EntryPoint::compute) return "computeMain";
    return entryPoint == EntryPoint::fragment ? "fragmentMain" : "fragmentWithDepthMain";
}

/// Bits of the one specialisation constant.
struct Feature {
    static constexpr std::uint32_t upscale = 1;
    static constexpr std::uint32_t rateMap = 2;
    static constexpr std::uint32_t velocity = 4;
    static constexpr std::uint32_t partialVelocity = 8;
    static constexpr std::uint32_t reactive = 16;
    static constexpr std::uint32_t toneMapped = 32;
    static constexpr std::uint32_t debug = 64;
    static constexpr std::uint32_t sharpen = 128;
    static constexpr std::uint32_t opaque = 256;
    static constexpr std::uint32_t manySamples = 512;  ///< Over four.
};

/// All that a pipeline depends on: passes with equal keys can share one. Keys may change with taakit's version.
struct PipelineKey {
    Program program = Program::resolveQuality;
    EntryPoint entryPoint = EntryPoint::compute;
    std::uint32_t features = 0;  ///< `Feature` bits.
    /// The engine's own numbers for the formats of its attachments. Each is 0 unless the pass renders to that image.
    /// `attachmentFormat` gives the format of every attachment.
    std::uint32_t outputFormat = 0;
    std::uint32_t outputDepthFormat = 0;

    friend constexpr bool operator==(const PipelineKey&, const PipelineKey&) = default;
};

/// The name of a pass or its pipeline, for graphics debuggers. A string literal.
[[nodiscard]] constexpr const char* labelOf(const PipelineKey& key) {
    if (key.program == Program::nearestSample) return "taakit nearest sample";
    if (key.program >= Program::readBack) return "taakit capture";
    if (key.program != Program::present) return "taakit resolve";
    return (key.features & Feature::sharpen) != 0 ? "taakit sharpen" : "taakit copy";
}

/// The most that the frames to come may use. Frames that use any part of it, or none, are covered too.
/// `PixelFormat` is the graphics API's enumeration, in which 0 means "none".
template <class PixelFormat = std::uint32_t>
struct FrameDescription {
    PixelFormat outputFormat{};       ///< Needed in the fragment stage.
    PixelFormat outputDepthFormat{};  ///< Given if frames have an `outputDepth`.
    bool velocity = true;             ///< Whether they have that image.
    bool reactive = false;            ///< Likewise.
    std::uint32_t samples = 1;        ///< Of the depth and velocity images: 1, 2, 4, 8 or 16.
    bool upscaled = false;            ///< Whether `outputSize` may exceed `size`, as under dynamic resolution.
    bool rateMap = false;             ///< Whether they have one.
};

}  // namespace taakit
