// What all resolvers offer.
#include "handles.hpp"

using namespace taakit;
using namespace taakit::c;

void taakitDestroyResolver(TaakitResolver* resolver) { delete resolver; }

TaakitStatus taakitPrepare(TaakitResolver* resolver, const TaakitSettings* settings,
                           const TaakitFrameDescription* frames) {
    TAAKIT_REQUIRE(resolver);
    TAAKIT_REQUIRE_STRUCT(settings);
    if (frames) {
        TAAKIT_REQUIRE_STRUCT(frames);
    }
    return guarded([&] { return resolver->prepare(fromC(*settings), fromC(frames)); });
}

void taakitFinished(TaakitResolver* resolver, const TaakitFrame* frame) {
    if (resolver && frame) quietly([&] { resolver->finished(frame->frame.id); });
}

void taakitDiscard(TaakitResolver* resolver, const TaakitFrame* frame) {
    if (resolver && frame) quietly([&] { resolver->discard(frame->frame.id); });
}

void taakitReleaseView(TaakitResolver* resolver, const TaakitView* view) {
    if (resolver && view) quietly([&] { resolver->release(view->view); });
}

uint64_t taakitResolverBytes(const TaakitResolver* resolver) { return resolver ? resolver->bytes() : 0; }
const char* taakitCompilerLog(const TaakitResolver* resolver) { return resolver ? resolver->compilerLog() : ""; }

void taakitInitVulkanDevice(TaakitVulkanDevice* device, size_t size) { initialise(device, size); }
void taakitInitVulkanImages(TaakitVulkanImages* images, size_t size) { initialise(images, size); }
void taakitInitMetalImages(TaakitMetalImages* images, size_t size) { initialise(images, size); }
void taakitInitD3d12Device(TaakitD3d12Device* device, size_t size) { initialise(device, size); }
void taakitInitD3d12Images(TaakitD3d12Images* images, size_t size) { initialise(images, size); }
void taakitInitOpenGlImages(TaakitOpenGlImages* images, size_t size) { initialise(images, size); }
void taakitInitWebGpuImages(TaakitWebGpuImages* images, size_t size) { initialise(images, size); }
