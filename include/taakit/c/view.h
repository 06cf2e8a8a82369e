// Views and their frames. view.hpp and core/frame.hpp explain each function and member.
#pragma once

#include "rate_map.h"
#include "settings.h"

TAAKIT_BEGIN

typedef struct TaakitView TaakitView;
/// Holds one frame, from `taakitBeginFrame` until it is begun again, so that beginning allocates nothing. Keep one for
/// each frame in flight. Until it has been begun, finishing, discarding and dropping it do nothing.
typedef struct TaakitFrame TaakitFrame;

/// Sixteen numbers with the translation at 12, 13 and 14. Give one of the two pointers; neither is the identity.
typedef struct TaakitMatrix {
    const float* floats;
    const double* doubles;
} TaakitMatrix;

typedef struct TaakitFrameInput {
    uint32_t structSize;
    TaakitSize size;
    TaakitMatrix view;
    TaakitMatrix projection;
    TaakitSize outputSize;
    const TaakitRateMap* rateMap;  ///< May be null.
    TaakitSize allocationSize;
    const TaakitVec2* jitter;  ///< The engine's own, or null.
    uint32_t samples;
    float exposure;
    float preExposure;
    double worldOrigin[3];
    bool cut;
    bool readOnly;
} TaakitFrameInput;

TAAKIT_API void taakitInitFrameInput(TaakitFrameInput* input, size_t size);

/// What a frame is drawn with. Matrices have the translation at 12, 13 and 14. Later versions may add members.
typedef struct TaakitFrameInfo {
    uint32_t structSize;
    uint64_t number;
    TaakitSize size;
    TaakitSize outputSize;
    float jitteredProjection[16];
    TaakitVec2 jitter;
    float mipBias;
    float viewProjection[16];
    float previousViewProjection[16];
    double previousView[16];
    double previousProjection[16];
    TaakitVec2 ndcToVelocity;
} TaakitFrameInfo;

/// Unlike C++'s, these two refuse settings that are out of range at once. The view then keeps those that it had.
TAAKIT_API TaakitStatus taakitCreateView(const TaakitSettings* settings, TaakitView** view);
TAAKIT_API TaakitStatus taakitSetSettings(TaakitView* view, const TaakitSettings* settings);
TAAKIT_API void taakitDestroyView(TaakitView* view);
TAAKIT_API uint32_t taakitFramesUntilSettled(const TaakitView* view);
TAAKIT_API void taakitSceneChanged(TaakitView* view);

TAAKIT_API TaakitStatus taakitCreateFrame(TaakitFrame** frame);
TAAKIT_API void taakitDestroyFrame(TaakitFrame* frame);
/// After an error, drawing with the frame is harmless, and resolving it returns the same error.
TAAKIT_API TaakitStatus taakitBeginFrame(TaakitView* view, const TaakitFrameInput* input, TaakitFrame* frame);
TAAKIT_API void taakitDropFrame(TaakitView* view, const TaakitFrame* frame);
/// It lives as long as the handle, and changes when that is begun again.
TAAKIT_API const TaakitFrameInfo* taakitFrameInfo(const TaakitFrame* frame);

TAAKIT_END
