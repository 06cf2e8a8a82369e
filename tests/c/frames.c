// An OpenGL engine in C. It rasterises slanted tiles under a moving camera, with OpenGL's own origin and depth range
// and without velocity, and resolves them. It then captures, examines and writes them into the folder that it is given.
#define EGL_NO_X11
#define GL_GLEXT_PROTOTYPES
#include <EGL/egl.h>
#include <EGL/eglext.h>
#include <GL/glcorearb.h>
#include <math.h>

#include "expect.h"

#define SIDE 128

/// As glFrustum gives it, for 90 degrees from 1 to 100.
static const float projection[16] = {1, 0, 0, 0, 0, 1, 0, 0, 0, 0, -101.0F / 99, -1, 0, 0, -200.0F / 99, 0};

typedef struct Engine {
    GLuint color, depth, output;
    TaakitResolver* resolver;
    TaakitView* view;
    TaakitFrame* frame;
    float worldToView[16];
} Engine;

static GLuint createTexture(GLenum format) {
    GLuint texture;
    glGenTextures(1, &texture);
    glBindTexture(GL_TEXTURE_2D, texture);
    glTexStorage2D(GL_TEXTURE_2D, 1, format, SIDE, SIDE);
    return texture;
}

static void attachShader(GLuint program, GLenum stage, const char* source) {
    const GLuint shader = glCreateShader(stage);
    glShaderSource(shader, 1, &source, NULL);
    glCompileShader(shader);
    glAttachShader(program, shader);
}

/// The state that it sets here is never set again, so the frames also show that the resolver restores it.
static void start(Engine* engine) {
    EGLDisplay display = eglGetPlatformDisplay(EGL_PLATFORM_SURFACELESS_MESA, EGL_DEFAULT_DISPLAY, NULL);
    EXPECT(eglInitialize(display, NULL, NULL) && eglBindAPI(EGL_OPENGL_API));
    const EGLint version[] = {EGL_CONTEXT_MAJOR_VERSION, 4, EGL_CONTEXT_MINOR_VERSION, 3, EGL_NONE};
    EXPECT(eglMakeCurrent(display, NULL, NULL, eglCreateContext(display, EGL_NO_CONFIG_KHR, NULL, version)));
    engine->color = createTexture(GL_RGBA16F);
    engine->depth = createTexture(GL_DEPTH_COMPONENT24);
    engine->output = createTexture(GL_RGBA16F);
    GLuint name;
    glGenFramebuffers(1, &name);
    glBindFramebuffer(GL_FRAMEBUFFER, name);
    glFramebufferTexture(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, engine->color, 0);
    glFramebufferTexture(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, engine->depth, 0);
    glGenVertexArrays(1, &name);
    glBindVertexArray(name);
    name = glCreateProgram();
    attachShader(name, GL_VERTEX_SHADER,
                 "#version 430\n layout(location = 0) uniform mat4 view; layout(location = 1) uniform mat4 projection;"
                 "out vec2 place; void main() {"
                 "  place = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 24.0 - 12.0;"
                 "  gl_Position = projection * view * vec4(place, -4.0 - 0.2 * place.y, 1.0); }");
    attachShader(name, GL_FRAGMENT_SHADER,
                 "#version 430\n in vec2 place; out vec4 color; void main() {"
                 "  vec2 tile = floor(mat2(1.9, 0.5, -0.5, 1.9) * place);"
                 "  color = vec4(fract(tile.x * vec3(0.37, 0.61, 0.83) + tile.y * vec3(0.71, 0.29, 0.53)), 1.0); }");
    glLinkProgram(name);
    glUseProgram(name);
    glEnable(GL_DEPTH_TEST);
    glViewport(0, 0, SIDE, SIDE);
}

static void draw(const Engine* engine, const float* drawnProjection) {
    glUniformMatrix4fv(0, 1, GL_FALSE, engine->worldToView);
    glUniformMatrix4fv(1, 1, GL_FALSE, drawnProjection);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    glDrawArrays(GL_TRIANGLE_STRIP, 0, 4);
}

static void resolveFrames(Engine* engine, int count) {
    for (int time = 0; time < count; ++time) {
        const float t = (float)time;
        const float moved[16] = {1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0.5F * sinf(0.2F * t), 0.4F * cosf(0.27F * t),
                                 0, 1};
        memcpy(engine->worldToView, moved, sizeof moved);
        TaakitFrameInput input;
        taakitInitFrameInput(&input, sizeof input);
        input.size = (TaakitSize){SIDE, SIDE};
        input.view.floats = engine->worldToView;
        input.projection.floats = projection;
        input.cut = time == 0;
        EXPECT_OK(taakitBeginFrame(engine->view, &input, engine->frame));
        draw(engine, taakitFrameInfo(engine->frame)->jitteredProjection);

        TaakitOpenGlImages images;
        taakitInitOpenGlImages(&images, sizeof images);
        images.color.texture = engine->color;
        images.depth.texture = engine->depth;
        images.output.texture = engine->output;
        EXPECT_OK(taakitRecordOpenGl(engine->resolver, engine->frame, &images));
    }
}

typedef float Picture[SIDE * SIDE * 4];

static void readTexture(GLuint texture, Picture into) {
    glBindTexture(GL_TEXTURE_2D, texture);
    glGetTexImage(GL_TEXTURE_2D, 0, GL_RGBA, GL_FLOAT, into);
}

/// Of the last frame's output and of its colour, against the mean of 64 samples a pixel.
static void measure(const Engine* engine, float* resolvedDecibels, float* aliasedDecibels) {
    static Picture resolved, aliased, sample, truth;
    readTexture(engine->output, resolved);
    readTexture(engine->color, aliased);
    memset(truth, 0, sizeof truth);
    for (int row = 0; row < 8; ++row)
        for (int column = 0; column < 8; ++column) {
            float shifted[16];
            memcpy(shifted, projection, sizeof shifted);
            shifted[8] = ((float)column - 3.5F) / (4 * SIDE);
            shifted[9] = ((float)row - 3.5F) / (4 * SIDE);
            draw(engine, shifted);
            readTexture(engine->color, sample);
            for (int i = 0; i < SIDE * SIDE * 4; ++i) truth[i] += sample[i] / 64;
        }
    float errors[2] = {0, 0};
    for (int i = 0; i < SIDE * SIDE * 4; ++i) {
        errors[0] += powf(resolved[i] - truth[i], 2);
        errors[1] += powf(aliased[i] - truth[i], 2);
    }
    *resolvedDecibels = -10 * log10f(errors[0] / (SIDE * SIDE * 3));
    *aliasedDecibels = -10 * log10f(errors[1] / (SIDE * SIDE * 3));
}

static float gainWith(Engine* engine, const TaakitSettings* settings) {
    float resolved, aliased;
    EXPECT_OK(taakitSetSettings(engine->view, settings));
    EXPECT_OK(
        taakitPrepare(engine->resolver, settings,
                      &(TaakitFrameDescription){
                          .structSize = sizeof(TaakitFrameDescription), .outputFormat = GL_RGBA16F, .samples = 1}));
    resolveFrames(engine, 40);
    measure(engine, &resolved, &aliased);
    printf("%.1f dB with one sample a pixel, %.1f dB resolved\n", (double)aliased, (double)resolved);
    return resolved - aliased;
}

static TaakitRecording* captureWith(Engine* engine, const TaakitSettings* settings) {
    TaakitRecording* recording;
    EXPECT_OK(taakitSetSettings(engine->view, settings));
    EXPECT_OK(taakitCapture(engine->resolver, engine->view, 12, &recording));
    EXPECT(!taakitRecordingDone(recording));
    resolveFrames(engine, 12);
    glFinish();
    taakitFinished(engine->resolver, engine->frame);
    EXPECT(taakitRecordingDone(recording) && taakitRecordingFrameCount(recording) == 12);
    EXPECT_OK(taakitRecordingStatus(recording));
    return recording;
}

/// The frames go out of one recording and into another, as an engine's own would.
static const TaakitReport* examineCopyOf(TaakitRecording* recording) {
    TaakitReadback frames[12];
    for (size_t i = 0; i < 12; ++i) {
        taakitInitReadback(&frames[i], sizeof frames[i]);
        EXPECT_OK(taakitGetRecordedFrame(recording, i, &frames[i]));
        EXPECT(frames[i].velocity == NULL && frames[i].restarted == (i == 0) && !frames[i].halves);
    }
    EXPECT_ERROR(taakitGetRecordedFrame(recording, 12, frames), "invalidArgument", "index");
    TaakitRecording* copy;
    const TaakitReport* report;
    EXPECT_OK(taakitCreateRecording(frames, 12, &copy));
    EXPECT_OK(taakitDiagnose(copy, &report));
    taakitDestroyRecording(copy);
    for (size_t i = 0; i < report->findingCount; ++i)
        printf("%s: %s\n", taakitMistakeName(report->findings[i].mistake), report->findings[i].message);
    return report;
}

int main(int count, char** arguments) {
    EXPECT(count == 2);
    Engine engine;
    start(&engine);
    TaakitSettings settings;
    taakitInitSettings(&settings, sizeof settings, TaakitClipSpaceOpenGl);
    settings.colorRange = TaakitColorRangeToneMapped;
    EXPECT_OK(taakitCreateOpenGlResolver(eglGetProcAddress, &engine.resolver));
    EXPECT_OK(taakitCreateView(&settings, &engine.view));
    EXPECT_OK(taakitCreateFrame(&engine.frame));

    TaakitSettings fragment = settings;
    fragment.stage = TaakitStageFragment;
    TaakitSettings upsideDown = settings;
    upsideDown.conventions.ndcY = TaakitNdcYUp;
    TaakitSettings halfTheRange = settings;
    halfTheRange.conventions.depthRange = TaakitDepthRangeZeroToOne;
    const float gain = gainWith(&engine, &settings);
    EXPECT(gain > 5 && gainWith(&engine, &fragment) > 5);
    EXPECT(gainWith(&engine, &upsideDown) < gain - 3 && gainWith(&engine, &halfTheRange) < gain - 3);

    TaakitRecording* wrong = captureWith(&engine, &upsideDown);
    const TaakitReport* report = examineCopyOf(wrong);
    EXPECT(report->findingCount > 0 && report->conventions.ndcY == TaakitNdcYDown);
    taakitDestroyReport(report);
    TaakitRecording* sound = captureWith(&engine, &settings);
    report = examineCopyOf(sound);
    EXPECT(report->findingCount == 0);
    taakitDestroyReport(report);
    EXPECT_OK(taakitWriteCapture(sound, arguments[1]));
    EXPECT_ERROR(taakitWriteCapture(wrong, arguments[0]), "captureNotWritten", "test-c-frames");

    TaakitVulkanImages others;
    taakitInitVulkanImages(&others, sizeof others);
    EXPECT_ERROR(taakitRecordVulkan(engine.resolver, NULL, engine.frame, &others), "invalidArgument",
                 "another back end");
    EXPECT(taakitResolverBytes(engine.resolver) == 32 * SIDE * SIDE && glGetError() == GL_NO_ERROR);
    taakitReleaseView(engine.resolver, engine.view);
    EXPECT(taakitResolverBytes(engine.resolver) == 0);
    taakitDestroyResolver(engine.resolver);
    taakitDestroyRecording(sound);
    taakitDestroyRecording(wrong);
    taakitDestroyView(engine.view);
    taakitDestroyFrame(engine.frame);
    return EXIT_SUCCESS;
}
