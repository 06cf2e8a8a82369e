// A frame's passes as data, and their shaders, for an engine's own RHI. docs/custom-rhi.md says how to run them.
#pragma once

#include "view.h"

TAAKIT_BEGIN

// clang-format off
TAAKIT_ENUM(TaakitFormat, TaakitFormatNone, TaakitFormatRgba16Float, TaakitFormatRgba8Unorm, TaakitFormatR32Uint,
    TaakitFormatR32Float, TaakitFormatRg32Float, TaakitFormatRgba32Float);
TAAKIT_ENUM(TaakitAttachmentSizes, TaakitAttachmentSizesAny, TaakitAttachmentSizesEqual);
TAAKIT_ENUM(TaakitProgram, TaakitProgramResolveQuality, TaakitProgramResolveFast, TaakitProgramPresent,
    TaakitProgramNearestSample, TaakitProgramResolveQualityMapped, TaakitProgramResolveFastMapped,
    TaakitProgramResolveQualityMultisampled, TaakitProgramResolveFastMultisampled,
    TaakitProgramResolveQualityMappedMultisampled, TaakitProgramResolveFastMappedMultisampled);
TAAKIT_ENUM(TaakitEntryPoint, TaakitEntryPointCompute, TaakitEntryPointFragment, TaakitEntryPointFragmentWithDepth);
TAAKIT_ENUM(TaakitSlot, TaakitSlotColor, TaakitSlotDepth, TaakitSlotVelocity, TaakitSlotReactive,
    TaakitSlotHistoryColor, TaakitSlotHistoryMoments, TaakitSlotHistorySurface, TaakitSlotOutput, TaakitSlotNextColor,
    TaakitSlotNextMoments, TaakitSlotNextSurface, TaakitSlotOutputDepth);
TAAKIT_ENUM(TaakitLanguage, TaakitLanguageSpirv, TaakitLanguageSpirvHalves, TaakitLanguageMsl, TaakitLanguageHlsl,
    TaakitLanguageGlsl, TaakitLanguageGlslEs, TaakitLanguageWgsl);
// clang-format on

#define TAAKIT_SLOT_COUNT 12

typedef struct TaakitPipelineKey {
    TaakitProgram program;
    TaakitEntryPoint entryPoint;
    uint32_t features;
    uint32_t outputFormat;
    uint32_t outputDepthFormat;
} TaakitPipelineKey;

/// Writes up to `capacity` keys, and sets `count` to how many there are. `frames` may be null, and with no capacity so
/// may `keys`.
TAAKIT_API TaakitStatus taakitPipelineKeys(const TaakitSettings* settings, const TaakitFrameDescription* frames,
                                           TaakitPipelineKey* keys, size_t capacity, size_t* count);
TAAKIT_API bool taakitUsesSlot(TaakitPipelineKey key, TaakitSlot slot);
TAAKIT_API bool taakitReadsSamples(TaakitProgram program);
TAAKIT_API TaakitFormat taakitOwnedFormat(TaakitProgram program, TaakitSlot slot);

/// Its pointers have static storage.
typedef struct TaakitShader {
    uint32_t structSize;
    const void* code;  ///< Words of SPIR-V, or else text that ends in a 0.
    size_t bytes;      ///< Without that 0.
    const char* entryPoint;
    /// The lines to put before HLSL and GLSL, which have no specialisation constant; otherwise "".
    char preamble[64];
} TaakitShader;

TAAKIT_API void taakitInitShader(TaakitShader* shader, size_t size);
/// The shader of `key`, or if that is null the vertex shader of every fragment pass.
TAAKIT_API TaakitStatus taakitGetShader(TaakitLanguage language, const TaakitPipelineKey* key, TaakitShader* shader);

typedef struct TaakitImageDescription {
    TaakitSize size;
    TaakitFormat format;
    TaakitStage writtenBy;
    const char* name;
} TaakitImageDescription;

/// A handle is any number or address by which the engine knows an image. The functions and `user` are kept.
typedef struct TaakitPlannerInfo {
    uint32_t structSize;
    bool (*create)(void* user, const TaakitImageDescription* image, uint64_t* handle);  ///< Whether it succeeded.
    void (*destroy)(void* user, uint64_t handle);
    void* user;
    TaakitAttachmentSizes attachmentSizes;
} TaakitPlannerInfo;

typedef struct TaakitImage {
    uint64_t handle;
    TaakitSize size;  ///< Empty means "no image".
    TaakitOffset origin;
    uint32_t samples;  ///< 0 means 1.
    uint32_t format;
} TaakitImage;

typedef struct TaakitImages {
    uint32_t structSize;
    TaakitImage color, depth, velocity, reactive, output, outputDepth;
} TaakitImages;

TAAKIT_API void taakitInitImages(TaakitImages* images, size_t size);

typedef struct TaakitBinding {
    uint64_t handle;
    bool present;
    bool owned;
    bool undefined;
} TaakitBinding;

typedef struct TaakitPass {
    TaakitPipelineKey key;
    TaakitBinding images[TAAKIT_SLOT_COUNT];  ///< By `TaakitSlot`.
    TaakitOffset origin;
    TaakitSize size;
    TaakitSize groups;
} TaakitPass;

typedef struct TaakitBytes {
    const void* first;
    size_t count;
} TaakitBytes;

/// What it points to lives until the planner plans again or is destroyed.
typedef struct TaakitPasses {
    uint32_t structSize;
    TaakitBytes constants;
    TaakitBytes rateMap;  ///< Its table. Both are empty if the frame has no map.
    TaakitBytes previousRateMap;
    const TaakitPass* list;
    size_t count;
} TaakitPasses;

/// One view's history. Destroying it destroys its images, so the GPU must have finished with them.
typedef struct TaakitPlanner TaakitPlanner;

TAAKIT_API void taakitInitPlannerInfo(TaakitPlannerInfo* info, size_t size);
TAAKIT_API void taakitInitPasses(TaakitPasses* passes, size_t size);
TAAKIT_API TaakitStatus taakitCreatePlanner(const TaakitPlannerInfo* info, TaakitPlanner** planner);
TAAKIT_API void taakitDestroyPlanner(TaakitPlanner* planner);
TAAKIT_API TaakitStatus taakitPlan(TaakitPlanner* planner, const TaakitFrame* frame, const TaakitImages* images,
                                   TaakitPasses* passes);
TAAKIT_API void taakitPlannerFinished(TaakitPlanner* planner, const TaakitFrame* frame);
TAAKIT_API void taakitPlannerDiscard(TaakitPlanner* planner, const TaakitFrame* frame);
TAAKIT_API uint64_t taakitPlannerBytes(const TaakitPlanner* planner);

TAAKIT_END
