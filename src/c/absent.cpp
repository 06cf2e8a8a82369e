// The functions of the back ends that the library is built without, so that every build exports the same names.
#include <taakit/taakit.h>

namespace {

constexpr TaakitStatus notBuilt{TaakitDiagnosticNotBuilt,
                                "the library was built without this back end: add it to TAAKIT_C_BACKENDS"};

template <class Handle>
TaakitStatus refuse(Handle** made) {
    if (made) *made = nullptr;
    return notBuilt;
}

}  // namespace

#ifndef TAAKIT_C_HAS_vulkan
TaakitStatus taakitCreateVulkanResolver(const TaakitVulkanDevice*, TaakitResolver** resolver) {
    return refuse(resolver);
}
TaakitStatus taakitRecordVulkan(TaakitResolver*, VkCommandBuffer_T*, const TaakitFrame*, const TaakitVulkanImages*) {
    return notBuilt;
}
#endif

#ifndef TAAKIT_C_HAS_metal
TaakitStatus taakitCreateMetalResolver(void*, void*, TaakitResolver** resolver) { return refuse(resolver); }
TaakitStatus taakitRecordMetal(TaakitResolver*, void*, const TaakitFrame*, const TaakitMetalImages*) {
    return notBuilt;
}
TaakitStatus taakitCreateRateMapFromMetal(void*, uint32_t, const TaakitRateMap*, TaakitRateMap** map) {
    return refuse(map);
}
#endif

#ifndef TAAKIT_C_HAS_d3d12
TaakitStatus taakitCreateD3d12Resolver(const TaakitD3d12Device*, TaakitResolver** resolver) { return refuse(resolver); }
TaakitStatus taakitRecordD3d12(TaakitResolver*, ID3D12GraphicsCommandList*, const TaakitFrame*,
                               const TaakitD3d12Images*) {
    return notBuilt;
}
#endif

#ifndef TAAKIT_C_HAS_opengl
TaakitStatus taakitCreateOpenGlResolver(TaakitOpenGlLoader, TaakitResolver** resolver) { return refuse(resolver); }
TaakitStatus taakitRecordOpenGl(TaakitResolver*, const TaakitFrame*, const TaakitOpenGlImages*) { return notBuilt; }
#endif

#ifndef TAAKIT_C_HAS_webgpu
TaakitStatus taakitCreateWebGpuResolver(WGPUDeviceImpl*, TaakitResolver** resolver) { return refuse(resolver); }
TaakitStatus taakitRecordWebGpu(TaakitResolver*, WGPUCommandEncoderImpl*, const TaakitFrame*,
                                const TaakitWebGpuImages*) {
    return notBuilt;
}
#endif
