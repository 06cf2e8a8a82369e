// Which pipelines a frame runs. Planning and `prepare` both ask here, so they cannot disagree.
#pragma once

#include <algorithm>
#include <vector>

#include "../core/pipeline_key.hpp"
#include "../core/settings.hpp"
#include "validate_input.hpp"

namespace taakit::detail {

/// What one frame uses. With the settings, it decides the keys.
struct FrameUsage {
    bool velocity = false;
    bool reactive = false;
    bool upscaled = false;
    bool rateMap = false;
    std::uint32_t samples = 1;  ///< Of depth and velocity.
    bool outputDepth = false;
    bool sharpened = false;
    std::uint32_t outputFormat = 0;
    std::uint32_t outputDepthFormat = 0;
};

inline bool sharpens(const Settings& settings) {
    return settings.sharpness > 0 && settings.debugView == DebugView::none;
}

/// The compute stage picks each texel's nearest sample as it loads its tile. The fragment stage would do so nine times.
inline bool needsNearestSample(const Settings& settings, const FrameUsage& usage) {
    return usage.samples > 1 && settings.stage == Stage::fragment;
}

inline Program resolveProgram(const Settings& settings, const FrameUsage& usage) {
    using enum Program;
    const bool quality = settings.preset == Preset::quality;
    const bool mapped = usage.upscaled || usage.rateMap;
    const bool multisampled = usage.samples > 1;
    if (settings.stage == Stage::fragment || !(mapped || multisampled)) return quality ? resolveQuality : resolveFast;
    if (!multisampled) return quality ? resolveQualityMapped : resolveFastMapped;
    if (!mapped) return quality ? resolveQualityMultisampled : resolveFastMultisampled;
    return quality ? resolveQualityMappedMultisampled : resolveFastMappedMultisampled;
}

/// The key of a pass that writes the engine's outputs.
inline PipelineKey outputKey(Program program, std::uint32_t features, Stage stage, const FrameUsage& usage) {
    if (stage == Stage::compute) return {program, EntryPoint::compute, features};
    if (!usage.outputDepth) return {program, EntryPoint::fragment, features, usage.outputFormat};
    return {program, EntryPoint::fragmentWithDepth, features, usage.outputFormat, usage.outputDepthFormat};
}

/// What the passes that read the working colour must know of it.
inline std::uint32_t colorFeatures(const Settings& settings) {
    return (settings.colorRange == ColorRange::toneMapped ? Feature::toneMapped : 0U) |
           (settings.opaque ? Feature::opaque : 0U);
}

inline std::uint32_t sampleFeatures(const FrameUsage& usage) { return usage.samples > 4 ? Feature::manySamples : 0U; }

inline PipelineKey nearestSampleKey(const Settings& settings, const FrameUsage& usage) {
    return outputKey(Program::nearestSample, (usage.velocity ? Feature::velocity : 0U) | sampleFeatures(usage),
                     settings.stage, {});
}

/// Of the pass that gathers a captured frame's inputs.
inline PipelineKey readBackKey(const Settings& settings, const FrameUsage& usage) {
    const std::uint32_t images = (usage.velocity ? Feature::velocity : 0U) | (usage.reactive ? Feature::reactive : 0U);
    return outputKey(usage.samples > 1 ? Program::readBackMultisampled : Program::readBack,
                     images | sampleFeatures(usage), settings.stage, {});
}

inline PipelineKey resolveKey(const Settings& settings, const FrameUsage& usage) {
    const bool partial = settings.conventions.velocityCoverage != VelocityCoverage::everywhere;
    std::uint32_t features = colorFeatures(settings);
    if (settings.stage == Stage::compute) features |= sampleFeatures(usage);
    if (usage.velocity) features |= Feature::velocity | (partial ? Feature::partialVelocity : 0U);
    if (usage.reactive) features |= Feature::reactive;
    if (usage.upscaled) features |= Feature::upscale;
    if (usage.rateMap) features |= Feature::rateMap;
    if (usage.sharpened) features |= Feature::sharpen;
    if (settings.debugView != DebugView::none) features |= Feature::debug;
    return outputKey(resolveProgram(settings, usage), features, settings.stage, usage);
}

/// It has no depth attachment, because the resolve has written the depth.
inline PipelineKey sharpenKey(const Settings& settings, const FrameUsage& usage) {
    return outputKey(Program::present, Feature::sharpen | colorFeatures(settings), settings.stage,
                     {.outputFormat = usage.outputFormat});
}

inline PipelineKey copyKey(const Settings& settings, const FrameUsage& usage) {
    return outputKey(Program::present, settings.opaque ? Feature::opaque : 0U, settings.stage, usage);
}

inline Result<std::vector<PipelineKey>> selectPipelines(const Settings& settings, const FrameDescription<>& frames) {
    if (const Status status = validate(settings); status.failed()) return status;
    if (const Status status = validateSamples(frames.samples); status.failed()) return status;
    if (const Status status = validateOutputDepth(frames.outputDepthFormat != 0, settings.stage); status.failed())
        return status;

    std::vector<PipelineKey> keys;
    const auto add = [&keys](const PipelineKey& key) {
        for (const PipelineKey& known : keys)
            if (known == key) return;
        keys.push_back(key);
    };
    // Each bit leaves one thing out. Besides the engine, a skipped frame leaves out the next one's velocity, and in the
    // fragment stage a read-only frame at another origin leaves out sharpening.
    for (std::uint32_t without = 0; without < 256; ++without) {
        const FrameUsage usage{
            .velocity = frames.velocity && (without & 1U) == 0,
            .reactive = frames.reactive && (without & 2U) == 0,
            .upscaled = frames.upscaled && (without & 4U) == 0,
            .rateMap = frames.rateMap && (without & 8U) == 0,
            .samples = (without & 64U) != 0 ? 1 : (std::min)(frames.samples, (without & 128U) != 0 ? 4U : 16U),
            .outputDepth = frames.outputDepthFormat != 0 && (without & 16U) == 0,
            .sharpened = sharpens(settings) && (settings.stage == Stage::compute || (without & 32U) == 0),
            .outputFormat = frames.outputFormat,
            .outputDepthFormat = frames.outputDepthFormat};
        if (usage.upscaled && usage.rateMap) continue;
        if (needsNearestSample(settings, usage)) add(nearestSampleKey(settings, usage));
        if (settings.enabled) add(resolveKey(settings, usage));
        if (settings.enabled && usage.sharpened) add(sharpenKey(settings, usage));
        add(copyKey(settings, usage));
    }
    return keys;
}

}  // namespace taakit::detail
