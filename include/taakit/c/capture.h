// Frames in the CPU's memory, and writing them as a capture. docs/capture.md explains both.
#pragma once

#include "resolver.h"

TAAKIT_BEGIN

/// It may go to any thread, and outlive its resolver. Destroying it ends its capture.
typedef struct TaakitRecording TaakitRecording;

/// Each image has all of its texels as floats, row by row from row 0. An optional one is null.
typedef struct TaakitReadback {
    uint32_t structSize;
    const TaakitFrame* frame;
    const float* color;     ///< Four floats a texel.
    const float* depth;     ///< One.
    const float* velocity;  ///< Two; optional.
    const float* reactive;  ///< One; optional.
    const float* output;    ///< Four, in tight rows of the frame's `outputSize`; optional.
    uint32_t rowLength;     ///< Texels from one row of an input to the next; 0 means the frame's width.
    bool halves;            ///< Whether the resolve computed in them.
    bool restarted;
} TaakitReadback;

TAAKIT_API void taakitInitReadback(TaakitReadback* readback, size_t size);

/// Restarts the view's history, and reads back its next `frames` frames, 1 to 4096, without waiting for the GPU.
TAAKIT_API TaakitStatus taakitCapture(TaakitResolver* resolver, const TaakitView* view, uint32_t frames,
                                      TaakitRecording** recording);
/// From 1 to 4096 frames that the engine has read back itself. It is done at once. Their texels are not copied, so they
/// must live as long as the recording.
TAAKIT_API TaakitStatus taakitCreateRecording(const TaakitReadback* frames, size_t count, TaakitRecording** recording);
TAAKIT_API void taakitDestroyRecording(TaakitRecording* recording);

TAAKIT_API bool taakitRecordingDone(const TaakitRecording* recording);
/// Once it is done, the error that ended it early, if any.
TAAKIT_API TaakitStatus taakitRecordingStatus(const TaakitRecording* recording);
/// 0 until it is done.
TAAKIT_API size_t taakitRecordingFrameCount(const TaakitRecording* recording);
/// What `readback` then points to lives as long as the recording.
TAAKIT_API TaakitStatus taakitGetRecordedFrame(TaakitRecording* recording, size_t index, TaakitReadback* readback);

/// Writes a recording that is done into `folder`, a path in UTF-8. It is slow. It needs a library that was built with
/// TAAKIT_BUILD_CAPTURE. The message of CaptureNotWritten lives until the recording is written again or destroyed.
TAAKIT_API TaakitStatus taakitWriteCapture(TaakitRecording* recording, const char* folder);

TAAKIT_END
