// All of the C API that needs no device: its refusals, views, rate maps, the passes as data and the shaders.
#include "expect.h"

static const float projection[16] = {1, 0, 0, 0, 0, 1, 0, 0, 0, 0, -1, -1, 0, 0, -0.1F, 0};

static TaakitSettings defaults(void) {
    TaakitSettings settings;
    taakitInitSettings(&settings, sizeof settings, TaakitClipSpaceVulkan);
    return settings;
}

static TaakitFrameInput sized(uint32_t width, uint32_t height) {
    TaakitFrameInput input;
    taakitInitFrameInput(&input, sizeof input);
    input.size = (TaakitSize){width, height};
    input.projection.floats = projection;
    return input;
}

static void mistakesAreNamed(void) {
    TaakitSettings settings = defaults();
    TaakitView* view = (TaakitView*)&settings;
    EXPECT_ERROR(taakitCreateView(NULL, &view), "invalidArgument", "settings is null");
    EXPECT(view == NULL);
    EXPECT_ERROR(taakitCreateView(&settings, NULL), "invalidArgument", "view is null");
    settings.structSize = 0;
    EXPECT_ERROR(taakitCreateView(&settings, &view), "invalidArgument", "settings->structSize");
    settings = defaults();
    settings.preset = (TaakitPreset)256;  // Cut to a byte, it would pass for the first.
    EXPECT_ERROR(taakitCreateView(&settings, &view), "invalidSetting", "preset");
    taakitInitSettings(&settings, sizeof settings, (TaakitClipSpace)99);
    EXPECT_ERROR(taakitCreateView(&settings, &view), "invalidSetting", "conventions");

    settings.sharpness = 7;
    taakitInitSettings(&settings, offsetof(TaakitSettings, sharpness), TaakitClipSpaceVulkan);
    EXPECT(settings.sharpness == 7 && settings.historyLength == 64);
    EXPECT_ERROR(taakitCreateView(&settings, &view), "invalidArgument", "structSize");

    TaakitResolver* resolver = NULL;
    TaakitVulkanDevice device;
    taakitInitVulkanDevice(&device, sizeof device);
    EXPECT(taakitFailed(taakitCreateVulkanResolver(&device, &resolver)) && resolver == NULL);
    EXPECT_ERROR(taakitCreateOpenGlResolver(NULL, &resolver), "missingEntryPoint", "loader");
    EXPECT_ERROR(taakitCreateMetalResolver(NULL, NULL, &resolver), "notBuilt", "TAAKIT_C_BACKENDS");
    EXPECT_ERROR(taakitRecordOpenGl(NULL, NULL, NULL), "invalidArgument", "resolver is null");
    EXPECT_ERROR(taakitPrepare(NULL, &settings, NULL), "invalidArgument", "resolver is null");
    EXPECT(!taakitFailed((TaakitStatus){TaakitDiagnosticFrameNotResolved, ""}));
}

static void nullHandlesAreHarmless(void) {
    taakitDestroyView(NULL);
    taakitDestroyFrame(NULL);
    taakitDestroyRateMap(NULL);
    taakitDestroyResolver(NULL);
    taakitDestroyPlanner(NULL);
    taakitDestroyRecording(NULL);
    taakitDestroyReport(NULL);
    taakitInitSettings(NULL, 0, TaakitClipSpaceMetal);
    taakitSceneChanged(NULL);
    taakitDropFrame(NULL, NULL);
    taakitFinished(NULL, NULL);
    taakitDiscard(NULL, NULL);
    taakitReleaseView(NULL, NULL);
    taakitPlannerFinished(NULL, NULL);
    taakitPlannerDiscard(NULL, NULL);
    EXPECT(taakitFrameInfo(NULL) == NULL && taakitFramesUntilSettled(NULL) == 0 && taakitResolverBytes(NULL) == 0);
    EXPECT(!taakitRecordingDone(NULL) && taakitRecordingFrameCount(NULL) == 0 && taakitPlannerBytes(NULL) == 0);
    EXPECT(taakitRateMapPhysicalSize(NULL).width == 0 && *taakitCompilerLog(NULL) == 0);
}

static void aDroppedFrameGivesItsJitterToTheNext(void) {
    TaakitSettings settings = defaults();
    TaakitFrameInput input = sized(100, 50);
    TaakitView* view;
    TaakitFrame* frame;
    EXPECT_OK(taakitCreateView(&settings, &view));
    EXPECT_OK(taakitCreateFrame(&frame));
    const TaakitFrameInfo* info = taakitFrameInfo(frame);
    EXPECT_OK(taakitBeginFrame(view, &input, frame));
    EXPECT_OK(taakitBeginFrame(view, &input, frame));
    const TaakitVec2 second = info->jitter;
    const float shift = info->jitteredProjection[9] + 2 * second.y / 50;
    EXPECT(second.y != 0 && shift * shift < 1e-12F && info->mipBias == -1 && info->number == 2);
    taakitDropFrame(view, frame);
    EXPECT_OK(taakitBeginFrame(view, &input, frame));
    EXPECT(info->jitter.x == second.x && info->jitter.y == second.y);

    const uint32_t needed = taakitFramesUntilSettled(view);
    taakitSceneChanged(view);
    EXPECT(taakitFramesUntilSettled(view) > needed);
    settings.sharpness = 2;
    EXPECT_ERROR(taakitSetSettings(view, &settings), "invalidSetting", "sharpness");
    input.jitter = &(TaakitVec2){0.25F, -0.5F};
    EXPECT_OK(taakitBeginFrame(view, &input, frame));
    EXPECT(info->jitter.x == 0.25F && info->jitter.y == -0.5F);
    input.projection.doubles = info->previousProjection;
    EXPECT_ERROR(taakitBeginFrame(view, &input, frame), "invalidArgument", "both floats and doubles");
    taakitDestroyView(view);
    taakitDestroyFrame(frame);
}

static TaakitVec2 doubled(void* user, TaakitVec2 point) {
    ++*(int*)user;
    return (TaakitVec2){2 * point.x, 2 * point.y};
}

static TaakitVec2 halved(void* user, TaakitVec2 point) {
    ++*(int*)user;
    return (TaakitVec2){point.x / 2, point.y / 2};
}

static void everyWayGivesTheSameRateMap(void) {
    const TaakitKnot knots[] = {{0, 0}, {64, 128}};
    const float rates[] = {0.5F};
    int calls = 0;
    TaakitRateMapping mapping;
    taakitInitRateMapping(&mapping, sizeof mapping);
    mapping.screen = (TaakitSize){128, 128};
    mapping.physical = (TaakitSize){64, 64};
    mapping.user = &calls;
    TaakitRateMap* maps[3];
    EXPECT_ERROR(taakitCreateRateMapFromMapping(&mapping, NULL, &maps[0]), "invalidArgument", "toScreen is null");
    EXPECT_ERROR(taakitCreateRateMapFromKnots(knots, 1, knots, 2, NULL, &maps[0]), "knotsEmpty", "");
    EXPECT_ERROR(taakitCreateRateMapFromKnots(knots, SIZE_MAX, knots, 2, NULL, &maps[0]), "knotsTooDense", "countX");
    mapping.toScreen = doubled;
    mapping.toPhysical = halved;
    EXPECT_OK(taakitCreateRateMapFromMapping(&mapping, NULL, &maps[0]));
    EXPECT_OK(taakitCreateRateMapFromKnots(knots, 2, knots, 2, maps[0], &maps[1]));
    EXPECT_OK(taakitCreateRateMapFromZoneRates(mapping.screen, rates, 1, rates, 1, &maps[2]));
    for (int i = 0; i < 3; ++i) {
        EXPECT(calls > 0 && taakitRateMapPhysicalSize(maps[i]).height == 64);
        EXPECT(taakitRateMapToScreen(maps[i], (TaakitVec2){3, 5}).y == 10);
        EXPECT(taakitRateMapToPhysical(maps[i], (TaakitVec2){3, 5}).x == 1.5F);
        taakitDestroyRateMap(maps[i]);
    }
}

typedef struct Textures {
    int live, allowed;
    TaakitSize lastSize;
} Textures;

static bool createTexture(void* user, const TaakitImageDescription* image, uint64_t* handle) {
    Textures* textures = user;
    if (textures->live == textures->allowed) return false;
    textures->lastSize = image->size;
    *handle = 100 + (uint64_t)++textures->live;
    return true;
}

static void destroyTexture(void* user, uint64_t handle) {
    EXPECT(handle > 100);
    --((Textures*)user)->live;
}

static void aFrameBecomesPassesWhoseKeysWereForeseen(void) {
    TaakitSettings settings = defaults();
    settings.stage = TaakitStageFragment;
    settings.sharpness = 0.5F;
    TaakitFrameDescription frames;
    taakitInitFrameDescription(&frames, sizeof frames);
    frames.outputFormat = 7;
    frames.rateMap = true;
    TaakitPipelineKey keys[32];
    size_t count = 0;
    EXPECT_OK(taakitPipelineKeys(&settings, &frames, NULL, 0, &count));
    EXPECT(count > 2 && count <= 32);
    EXPECT_OK(taakitPipelineKeys(&settings, &frames, keys, 32, &count));

    Textures textures = {0, 2, {0, 0}};
    const TaakitPlannerInfo info = {sizeof info, createTexture, destroyTexture, &textures, TaakitAttachmentSizesEqual};
    TaakitImages images;
    TaakitPasses passes;
    taakitInitImages(&images, sizeof images);
    taakitInitPasses(&passes, sizeof passes);
    images.color = (TaakitImage){.handle = 1, .size = {64, 64}};
    images.depth = (TaakitImage){.handle = 2, .size = {64, 64}};
    images.output = (TaakitImage){.handle = 3, .size = {90, 80}, .origin = {5, 6}, .format = 7};
    TaakitPlanner* planner;
    TaakitView* view;
    TaakitFrame* frame;
    TaakitRateMap* map;
    const float half = 0.5F;
    EXPECT_OK(taakitCreatePlanner(&info, &planner));
    EXPECT_OK(taakitCreateView(&settings, &view));
    EXPECT_OK(taakitCreateFrame(&frame));
    EXPECT_OK(taakitCreateRateMapFromZoneRates((TaakitSize){128, 128}, &half, 1, &half, 1, &map));
    EXPECT_ERROR(taakitPlan(planner, frame, &images, &passes), "wrongView", "taakitBeginFrame");
    TaakitFrameInput input = sized(0, 0);
    input.rateMap = map;
    EXPECT_OK(taakitBeginFrame(view, &input, frame));
    taakitDestroyRateMap(map);
    EXPECT_ERROR(taakitPlan(planner, frame, &images, &passes), "allocationFailed", "");
    textures.allowed = 6;
    EXPECT_OK(taakitPlan(planner, frame, &images, &passes));

    EXPECT(passes.count == 2 && passes.constants.count > 400 && passes.rateMap.count > 64);
    EXPECT(textures.lastSize.width == 90 && taakitPlannerBytes(planner) == 32 * 90 * 80);
    EXPECT(passes.list[0].images[TaakitSlotDepth].handle == 2 && passes.list[0].images[TaakitSlotNextColor].owned);
    for (const TaakitPass* pass = passes.list; pass != passes.list + passes.count; ++pass) {
        size_t known = 0;
        while (known < count && memcmp(&keys[known], &pass->key, sizeof pass->key) != 0) ++known;
        EXPECT(known < count && pass->origin.y == 6 && pass->size.width == 64);
        for (int slot = 0; slot < TAAKIT_SLOT_COUNT; ++slot)
            EXPECT(pass->images[slot].present || !taakitUsesSlot(pass->key, (TaakitSlot)slot));
    }
    EXPECT(taakitOwnedFormat(passes.list[0].key.program, TaakitSlotNextColor) == TaakitFormatRgba16Float);
    EXPECT(!taakitReadsSamples(passes.list[0].key.program) && taakitReadsSamples(TaakitProgramNearestSample));
    EXPECT_ERROR(taakitPlan(planner, frame, &images, &passes), "frameOutOfOrder", "");
    EXPECT(passes.count == 0);
    taakitDestroyView(view);
    taakitPlannerFinished(planner, frame);
    taakitDestroyPlanner(planner);
    taakitDestroyFrame(frame);
    EXPECT(textures.live == 0);
}

static void everyLanguageHasTheShaders(void) {
    TaakitPipelineKey key = {TaakitProgramResolveFast, TaakitEntryPointCompute, 260, 0, 0};
    TaakitShader shader;
    taakitInitShader(&shader, sizeof shader);
    const char* marks[] = {"", "", "[[kernel]]", "[numthreads", "local_size_x", "local_size_x", "@compute"};
    for (int language = 0; language <= TaakitLanguageWgsl; ++language) {
        EXPECT_OK(taakitGetShader((TaakitLanguage)language, &key, &shader));
        if (language <= TaakitLanguageSpirvHalves) {
            EXPECT(*(const uint32_t*)shader.code == 0x07230203 && shader.bytes % 4 == 0);
        } else {
            EXPECT(strlen(shader.code) == shader.bytes && strstr(shader.code, marks[language]) != NULL);
            EXPECT(strstr(shader.code, shader.entryPoint) != NULL);
            EXPECT((strstr(shader.code, "TAAKIT_FEATURES") != NULL) == (strstr(shader.preamble, " 260u\n") != NULL));
        }
        EXPECT_OK(taakitGetShader((TaakitLanguage)language, NULL, &shader));
        EXPECT(shader.bytes < 5000);
    }
    EXPECT_ERROR(taakitGetShader((TaakitLanguage)7, &key, &shader), "invalidArgument", "no such shader");
    key.program = TaakitProgramNearestSample;
    EXPECT_ERROR(taakitGetShader(TaakitLanguageWgsl, &key, &shader), "invalidArgument", "no such shader");
    key.program = (TaakitProgram)40;
    EXPECT_ERROR(taakitGetShader(TaakitLanguageSpirv, &key, &shader), "invalidArgument", "no such shader");
}

int main(void) {
    mistakesAreNamed();
    nullHandlesAreHarmless();
    aDroppedFrameGivesItsJitterToTheNext();
    everyWayGivesTheSameRateMap();
    aFrameBecomesPassesWhoseKeysWereForeseen();
    everyLanguageHasTheShaders();
    return EXIT_SUCCESS;
}
