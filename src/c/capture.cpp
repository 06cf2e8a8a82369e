#ifdef TAAKIT_C_HAS_capture
#include <taakit/capture.hpp>
#endif

#include "handles.hpp"

using namespace taakit;
using namespace taakit::c;

namespace {

Readback readbackOf(const TaakitReadback& given) {
    Readback read{.frame = given.frame->frame,
                  .rowLength = given.rowLength,
                  .precision = given.halves ? Precision::halves : Precision::floats,
                  .restarted = given.restarted};
    const Size size = read.frame.size;
    const std::size_t texels = size.empty() ? 0 : read.indexOf(size.width, size.height - 1);
    const auto image = [](const float* first, std::size_t floats) { return std::span(first, first ? floats : 0); };
    read.color = image(given.color, 4 * texels);
    read.depth = image(given.depth, texels);
    read.velocity = image(given.velocity, 2 * texels);
    read.reactive = image(given.reactive, texels);
    read.output = image(given.output, std::size_t{4} * read.frame.outputSize.width * read.frame.outputSize.height);
    return read;
}

}  // namespace

void taakitInitReadback(TaakitReadback* readback, size_t size) {
    initialise(readback, size, {.halves = Readback().precision == Precision::halves});
}

TaakitStatus taakitCapture(TaakitResolver* resolver, const TaakitView* view, uint32_t frames,
                           TaakitRecording** recording) {
    TAAKIT_REQUIRE_RESULT(recording);
    TAAKIT_REQUIRE(resolver);
    TAAKIT_REQUIRE(view);
    return guarded([&] {
        const Recording begun = resolver->capture(view->view, frames);
        if (!begun.status().failed()) *recording = new TaakitRecording{begun};
        return begun.status();
    });
}

TaakitStatus taakitCreateRecording(const TaakitReadback* frames, size_t count, TaakitRecording** recording) {
    TAAKIT_REQUIRE_RESULT(recording);
    TAAKIT_REQUIRE(frames);
    if (count < 1 || count > maxCapturedFrames) return invalid("count is out of range: give 1 to 4096 frames");
    for (const TaakitReadback* readback = frames; readback != frames + count; ++readback) {
        TAAKIT_REQUIRE_STRUCT(readback);
        TAAKIT_REQUIRE(readback->frame);
        TAAKIT_REQUIRE(readback->color);
        TAAKIT_REQUIRE(readback->depth);
    }
    return guarded([&] {
        const auto recorded = std::make_shared<detail::RecordedFrames>();
        for (const TaakitReadback& given : std::span(frames, count))
            if (const Status status = validate(recorded->frames.emplace_back(readbackOf(given))); status.failed())
                return status;
        recorded->done = true;
        *recording = new TaakitRecording{Recording(recorded)};
        return Status{};
    });
}

void taakitDestroyRecording(TaakitRecording* recording) { delete recording; }
bool taakitRecordingDone(const TaakitRecording* recording) { return recording && recording->recording.done(); }

TaakitStatus taakitRecordingStatus(const TaakitRecording* recording) {
    TAAKIT_REQUIRE(recording);
    return toC(recording->recording.status());
}

size_t taakitRecordingFrameCount(const TaakitRecording* recording) {
    return recording ? recording->recording.frames().size() : 0;
}

TaakitStatus taakitGetRecordedFrame(TaakitRecording* recording, size_t index, TaakitReadback* readback) {
    TAAKIT_REQUIRE(recording);
    TAAKIT_REQUIRE_STRUCT(readback);
    const std::span<const Readback> frames = recording->recording.frames();
    if (index >= frames.size()) return invalid("index is not a frame's: give less than taakitRecordingFrameCount");
    return guarded([&] {
        recording->frames.reserve(frames.size());
        while (recording->frames.size() < frames.size())
            recording->frames.emplace_back(frames[recording->frames.size()].frame);
        const Readback& read = frames[index];
        *readback = {sizeof *readback,
                     &recording->frames[index],
                     read.color.data(),
                     read.depth.data(),
                     read.velocity.data(),
                     read.reactive.data(),
                     read.output.data(),
                     read.rowLength,
                     read.precision == Precision::halves,
                     read.restarted};
        return Status{};
    });
}

TaakitStatus taakitWriteCapture(TaakitRecording* recording, const char* folder) {
    TAAKIT_REQUIRE(recording);
    TAAKIT_REQUIRE(folder);
#ifdef TAAKIT_C_HAS_capture
    return guarded([&] {
        recording->error = capture::write(reinterpret_cast<const char8_t*>(folder), recording->recording).error;
        return recording->error.empty() ? Status{} : Status{Diagnostic::captureNotWritten, recording->error.c_str()};
    });
#else
    return {TaakitDiagnosticNotBuilt, "the library cannot write captures: build it with TAAKIT_BUILD_CAPTURE"};
#endif
}
