// What a user can choose about a view. core/settings.hpp and core/conventions.hpp explain each member.
#pragma once

#include "status.h"

TAAKIT_BEGIN

// clang-format off
TAAKIT_ENUM(TaakitDepthDirection, TaakitDepthDirectionStandard, TaakitDepthDirectionReversed);
TAAKIT_ENUM(TaakitDepthRange, TaakitDepthRangeZeroToOne, TaakitDepthRangeMinusOneToOne);
TAAKIT_ENUM(TaakitNdcY, TaakitNdcYDown, TaakitNdcYUp);
TAAKIT_ENUM(TaakitVelocityUnits, TaakitVelocityUnitsPixels, TaakitVelocityUnitsUv, TaakitVelocityUnitsNdc);
TAAKIT_ENUM(TaakitVelocityDirection, TaakitVelocityDirectionToPrevious, TaakitVelocityDirectionToCurrent);
TAAKIT_ENUM(TaakitVelocityY, TaakitVelocityYStandard, TaakitVelocityYFlipped);
TAAKIT_ENUM(TaakitVelocityJitter, TaakitVelocityJitterExcluded, TaakitVelocityJitterIncluded);
TAAKIT_ENUM(TaakitVelocityCoverage, TaakitVelocityCoverageEverywhere, TaakitVelocityCoverageGeometry,
    TaakitVelocityCoverageSentinel, TaakitVelocityCoverageObjectMotion);
TAAKIT_ENUM(TaakitPreset, TaakitPresetQuality, TaakitPresetFast);
TAAKIT_ENUM(TaakitStage, TaakitStageCompute, TaakitStageFragment);
TAAKIT_ENUM(TaakitColorRange, TaakitColorRangeHdr, TaakitColorRangeToneMapped);
TAAKIT_ENUM(TaakitJitterPattern, TaakitJitterPatternHalton, TaakitJitterPatternDisk, TaakitJitterPatternGrid);
TAAKIT_ENUM(TaakitDebugView, TaakitDebugViewNone, TaakitDebugViewHistoryWeight, TaakitDebugViewRejection,
    TaakitDebugViewMotion);
/// The presets of `taakit::conventions`.
TAAKIT_ENUM(TaakitClipSpace, TaakitClipSpaceVulkan, TaakitClipSpaceVulkanReversed, TaakitClipSpaceMetal,
    TaakitClipSpaceMetalReversed, TaakitClipSpaceOpenGl, TaakitClipSpaceOpenGlReversed, TaakitClipSpaceD3d12,
    TaakitClipSpaceD3d12Reversed, TaakitClipSpaceWebGpu, TaakitClipSpaceWebGpuReversed);
// clang-format on

typedef struct TaakitConventions {
    TaakitDepthDirection depthDirection;
    TaakitDepthRange depthRange;
    TaakitNdcY ndcY;
    TaakitVelocityUnits velocityUnits;
    TaakitVelocityDirection velocityDirection;
    TaakitVelocityY velocityY;
    TaakitVelocityJitter velocityJitter;
    TaakitVelocityCoverage velocityCoverage;
    float velocitySentinel;
} TaakitConventions;

typedef struct TaakitJitterSettings {
    TaakitJitterPattern pattern;
    float amount;
    uint32_t cycleLength;
    uint32_t seed;
} TaakitJitterSettings;

typedef struct TaakitSettings {
    uint32_t structSize;
    TaakitConventions conventions;
    TaakitPreset preset;
    TaakitStage stage;
    TaakitColorRange colorRange;
    TaakitJitterSettings jitter;
    float historyLength;
    float clipWidth;
    float sharpness;
    TaakitDebugView debugView;
    bool enabled;
    bool opaque;
} TaakitSettings;

/// The defaults, with the conventions of `clipSpace`.
TAAKIT_API void taakitInitSettings(TaakitSettings* settings, size_t size, TaakitClipSpace clipSpace);

/// The most that the frames to come may use, so that their pipelines can be compiled early.
typedef struct TaakitFrameDescription {
    uint32_t structSize;
    uint32_t outputFormat;  ///< In the graphics API's numbers. Needed in the fragment stage.
    uint32_t outputDepthFormat;
    uint32_t samples;
    bool velocity;
    bool reactive;
    bool upscaled;
    bool rateMap;
} TaakitFrameDescription;

TAAKIT_API void taakitInitFrameDescription(TaakitFrameDescription* frames, size_t size);

TAAKIT_END
