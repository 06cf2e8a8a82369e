// What every part of the C API shares. Include <taakit/taakit.h>, which states the rules.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#if defined(_WIN32) && defined(TAAKIT_C_EXPORTS)
#define TAAKIT_API __declspec(dllexport)
#elif defined(__GNUC__) && !defined(_WIN32)
#define TAAKIT_API __attribute__((visibility("default")))
#else
#define TAAKIT_API
#endif

// Each enumeration has 32 bits and counts from 0. Swift sees it as one of its own.
// clang-format off
#if defined(__cplusplus)
#define TAAKIT_BEGIN extern "C" {
#define TAAKIT_END }
#define TAAKIT_ENUM(name, ...) enum name : uint32_t { __VA_ARGS__ }
#else
#define TAAKIT_BEGIN
#define TAAKIT_END
#ifdef __swift__
#define TAAKIT_ENUM(name, ...) typedef enum __attribute__((enum_extensibility(open))) name { __VA_ARGS__ } name
#else
#define TAAKIT_ENUM(name, ...) typedef enum name { __VA_ARGS__ } name
#endif
#endif

TAAKIT_BEGIN

/// Up to FrameNotResolved they are warnings, after which the work was done. docs/troubleshooting.md explains each.
TAAKIT_ENUM(TaakitDiagnostic, TaakitDiagnosticNone, TaakitDiagnosticProjectionAlreadyJittered,
    TaakitDiagnosticCoarseFiltering, TaakitDiagnosticPipelineNotPrepared, TaakitDiagnosticFrameNotResolved,
    TaakitDiagnosticInvalidSetting, TaakitDiagnosticInvalidSize, TaakitDiagnosticInvalidJitter,
    TaakitDiagnosticInvalidExposure, TaakitDiagnosticInvalidSampleCount, TaakitDiagnosticSingularMatrix,
    TaakitDiagnosticKnotsEmpty, TaakitDiagnosticKnotsNotFinite, TaakitDiagnosticKnotsUnordered,
    TaakitDiagnosticKnotsTooDense, TaakitDiagnosticInvalidRate, TaakitDiagnosticMappingInconsistent,
    TaakitDiagnosticSizeMismatch, TaakitDiagnosticMissingImage, TaakitDiagnosticInputIsOutput,
    TaakitDiagnosticUnsupportedFormat, TaakitDiagnosticNeedsFragmentStage, TaakitDiagnosticWrongView,
    TaakitDiagnosticFrameOutOfOrder, TaakitDiagnosticTooManyFramesInFlight, TaakitDiagnosticAllocationFailed,
    TaakitDiagnosticMissingEntryPoint, TaakitDiagnosticDeviceFailure, TaakitDiagnosticUnsupportedDevice,
    TaakitDiagnosticCaptureTooLarge, TaakitDiagnosticInvalidArgument, TaakitDiagnosticNotBuilt,
    TaakitDiagnosticCaptureNotWritten);
// clang-format on

typedef struct TaakitStatus {
    TaakitDiagnostic diagnostic;
    const char* message;  ///< For people: names the field and the fix. It is never null, and has static storage.
} TaakitStatus;

/// Whether it is an error, not success or a warning.
TAAKIT_API bool taakitFailed(TaakitStatus status);
/// Its name in the manual, such as "sizeMismatch", with static storage.
TAAKIT_API const char* taakitDiagnosticName(TaakitDiagnostic diagnostic);

typedef struct TaakitSize {
    uint32_t width, height;
} TaakitSize;

typedef struct TaakitOffset {
    uint32_t x, y;
} TaakitOffset;

typedef struct TaakitVec2 {
    float x, y;
} TaakitVec2;

TAAKIT_END
