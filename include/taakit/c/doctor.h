// Finds mistakes of integration in a recording's images. docs/doctor.md explains each.
#pragma once

#include "capture.h"

TAAKIT_BEGIN

// clang-format off
TAAKIT_ENUM(TaakitMistake, TaakitMistakeMatrixTransposed, TaakitMistakeViewInverted, TaakitMistakeDepthDirection,
    TaakitMistakeDepthRange, TaakitMistakeNdcYFlipped, TaakitMistakeVelocityXFlipped, TaakitMistakeVelocityYFlipped,
    TaakitMistakeVelocityDirection, TaakitMistakeVelocityUnits, TaakitMistakeVelocityMismatch,
    TaakitMistakeJitterInVelocity, TaakitMistakeJitterNotInVelocity, TaakitMistakeSkyVelocityMissing,
    TaakitMistakeCameraMotionMissing, TaakitMistakeCameraMotionInVelocity, TaakitMistakeUndeclaredSentinel,
    TaakitMistakeJitterXFlipped, TaakitMistakeJitterYFlipped, TaakitMistakeJitterFlipped,
    TaakitMistakeJitterNotApplied, TaakitMistakeJitterUnits, TaakitMistakeProjectionAlreadyJittered,
    TaakitMistakeJitterLate, TaakitMistakeViewLate, TaakitMistakeViewEarly, TaakitMistakeVelocityLate,
    TaakitMistakePreviousMatrixStale, TaakitMistakeObjectVelocityMissing, TaakitMistakeObjectVelocityWrong,
    TaakitMistakeAmbiguous);
// clang-format on

typedef struct TaakitRegion {
    uint64_t frame;
    TaakitOffset origin;
    TaakitSize size;  ///< Empty if the finding has no region.
    float share;
} TaakitRegion;

typedef struct TaakitFinding {
    TaakitMistake mistake;
    const char* message;
    TaakitRegion region;
    const TaakitMistake* causes;
    size_t causeCount;
} TaakitFinding;

/// The library makes it, and owns all that it points to. Later versions may add members.
typedef struct TaakitReport {
    uint32_t structSize;
    const TaakitFinding* findings;
    size_t findingCount;
    const char* const* undecided;
    size_t undecidedCount;
    TaakitConventions conventions;  ///< The declared ones, with every fix that is a setting applied.
    TaakitSize pictureSize;         ///< Empty unless a finding has a region.
    const uint8_t* picture;         ///< RGBA in sRGB, in tight rows from row 0.
} TaakitReport;

/// Its name in the manual, with static storage.
TAAKIT_API const char* taakitMistakeName(TaakitMistake mistake);
/// It is slow, so keep it off the render thread.
TAAKIT_API TaakitStatus taakitDiagnose(const TaakitRecording* recording, const TaakitReport** report);
TAAKIT_API void taakitDestroyReport(const TaakitReport* report);

TAAKIT_END
