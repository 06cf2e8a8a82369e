// Statuses, settings, views and frames.
#include "handles.hpp"

using namespace taakit;
using namespace taakit::c;

namespace taakit::c {

TaakitConventions toC(const Conventions& c) {
    return {twin(c.depthDirection), twin(c.depthRange),        twin(c.ndcY),
            twin(c.velocityUnits),  twin(c.velocityDirection), twin(c.velocityY),
            twin(c.velocityJitter), twin(c.velocityCoverage),  c.velocitySentinel};
}

Settings fromC(const TaakitSettings& settings) {
    const TaakitConventions& c = settings.conventions;
    return {.conventions = {twin(c.depthDirection), twin(c.depthRange), twin(c.ndcY), twin(c.velocityUnits),
                            twin(c.velocityDirection), twin(c.velocityY), twin(c.velocityJitter),
                            twin(c.velocityCoverage), c.velocitySentinel},
            .preset = twin(settings.preset),
            .stage = twin(settings.stage),
            .colorRange = twin(settings.colorRange),
            .jitter = {twin(settings.jitter.pattern), settings.jitter.amount, settings.jitter.cycleLength,
                       settings.jitter.seed},
            .historyLength = settings.historyLength,
            .clipWidth = settings.clipWidth,
            .sharpness = settings.sharpness,
            .debugView = twin(settings.debugView),
            .enabled = settings.enabled,
            .opaque = settings.opaque};
}

FrameDescription<> fromC(const TaakitFrameDescription* frames) {
    if (!frames) return {};
    return {frames->outputFormat, frames->outputDepthFormat, frames->velocity, frames->reactive,
            frames->samples,      frames->upscaled,          frames->rateMap};
}

}  // namespace taakit::c

namespace {

Matrix matrixOf(const TaakitMatrix& matrix) {
    if (matrix.doubles) return Matrix::fromColumnMajor(matrix.doubles);
    return matrix.floats ? Matrix::fromColumnMajor(matrix.floats) : Matrix();
}

template <class T>
void store(const glm::mat<4, 4, T, glm::packed_highp>& matrix, T (&into)[16]) {
    std::memcpy(into, &matrix, sizeof into);
}

Frame refused(const TaakitStatus& status) {
    Frame frame;
    frame.status = {twin(status.diagnostic), status.message};
    return frame;
}

TaakitStatus check(const TaakitView* view, const TaakitFrameInput* input) {
    TAAKIT_REQUIRE(view);
    TAAKIT_REQUIRE_STRUCT(input);
    if ((input->view.floats && input->view.doubles) || (input->projection.floats && input->projection.doubles))
        return invalid("view or projection has both floats and doubles: give one of them");
    return toC(Status{});
}

}  // namespace

TaakitFrame::TaakitFrame()
    : TaakitFrame(refused({TaakitDiagnosticWrongView, "the frame has not been begun: call taakitBeginFrame first"})) {}

TaakitFrame::TaakitFrame(Frame begun)
    : frame(std::move(begun)),
      info{.structSize = sizeof info,
           .number = frame.id.number,
           .size = toC(frame.size),
           .outputSize = toC(frame.outputSize),
           .jitter = toC(frame.jitter),
           .mipBias = frame.mipBias,
           .ndcToVelocity = toC(frame.ndcToVelocity)} {
    store(frame.jitteredProjection, info.jitteredProjection);
    store(frame.viewProjection, info.viewProjection);
    store(frame.previousViewProjection, info.previousViewProjection);
    store(frame.previousView, info.previousView);
    store(frame.previousProjection, info.previousProjection);
}

bool taakitFailed(TaakitStatus status) { return Status{twin(status.diagnostic)}.failed(); }
const char* taakitDiagnosticName(TaakitDiagnostic diagnostic) { return Status{twin(diagnostic)}.name(); }

void taakitInitSettings(TaakitSettings* settings, size_t size, TaakitClipSpace clipSpace) {
    using namespace conventions;
    constexpr Conventions presets[]{vulkan,         vulkanReversed, metal,         metalReversed, openGl,
                                    openGlReversed, d3d12,          d3d12Reversed, webGpu,        webGpuReversed};
    const Settings s;
    TaakitSettings defaults{0,
                            toC(s.conventions),
                            twin(s.preset),
                            twin(s.stage),
                            twin(s.colorRange),
                            {twin(s.jitter.pattern), s.jitter.amount, s.jitter.cycleLength, s.jitter.seed},
                            s.historyLength,
                            s.clipWidth,
                            s.sharpness,
                            twin(s.debugView),
                            s.enabled,
                            s.opaque};
    // An unknown one leaves conventions that are refused.
    defaults.conventions.ndcY = twin(255U);
    if (clipSpace < std::size(presets)) defaults.conventions = toC(presets[clipSpace]);
    initialise(settings, size, defaults);
}

void taakitInitFrameDescription(TaakitFrameDescription* frames, size_t size) {
    const FrameDescription<> usual;
    initialise(frames, size, {.samples = usual.samples, .velocity = usual.velocity});
}

void taakitInitFrameInput(TaakitFrameInput* input, size_t size) {
    const FrameInput usual;
    initialise(input, size, {.samples = usual.samples, .exposure = usual.exposure, .preExposure = usual.preExposure});
}

TaakitStatus taakitCreateView(const TaakitSettings* settings, TaakitView** view) {
    TAAKIT_REQUIRE_RESULT(view);
    TAAKIT_REQUIRE_STRUCT(settings);
    return guarded([&] {
        const Status status = validate(fromC(*settings));
        if (!status.failed()) *view = new TaakitView{View(fromC(*settings))};
        return status;
    });
}

TaakitStatus taakitSetSettings(TaakitView* view, const TaakitSettings* settings) {
    TAAKIT_REQUIRE(view);
    TAAKIT_REQUIRE_STRUCT(settings);
    const Status status = validate(fromC(*settings));
    if (!status.failed()) view->view.setSettings(fromC(*settings));
    return toC(status);
}

void taakitDestroyView(TaakitView* view) { delete view; }
uint32_t taakitFramesUntilSettled(const TaakitView* view) { return view ? view->view.framesUntilSettled() : 0; }

void taakitSceneChanged(TaakitView* view) {
    if (view) view->view.sceneChanged();
}

TaakitStatus taakitCreateFrame(TaakitFrame** frame) {
    TAAKIT_REQUIRE_RESULT(frame);
    return guarded([&] {
        *frame = new TaakitFrame;
        return Status{};
    });
}

void taakitDestroyFrame(TaakitFrame* frame) { delete frame; }

TaakitStatus taakitBeginFrame(TaakitView* view, const TaakitFrameInput* input, TaakitFrame* frame) {
    TAAKIT_REQUIRE(frame);
    if (const TaakitStatus status = check(view, input); taakitFailed(status)) {
        *frame = TaakitFrame(refused(status));
        return status;
    }
    *frame = TaakitFrame(view->view.begin({
        .size = fromC(input->size),
        .view = matrixOf(input->view),
        .projection = matrixOf(input->projection),
        .outputSize = fromC(input->outputSize),
        .rateMap = mapOrNone(input->rateMap),
        .allocationSize = fromC(input->allocationSize),
        .jitter = input->jitter ? std::optional(fromC(*input->jitter)) : std::nullopt,
        .samples = input->samples,
        .exposure = input->exposure,
        .preExposure = input->preExposure,
        .worldOrigin = {input->worldOrigin[0], input->worldOrigin[1], input->worldOrigin[2]},
        .cut = input->cut,
        .readOnly = input->readOnly,
    }));
    return toC(frame->frame.status);
}

void taakitDropFrame(TaakitView* view, const TaakitFrame* frame) {
    if (view && frame) view->view.drop(frame->frame);
}

const TaakitFrameInfo* taakitFrameInfo(const TaakitFrame* frame) { return frame ? &frame->info : nullptr; }
