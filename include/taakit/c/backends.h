// A resolver for each graphics API. The API's own C++ header, such as vulkan.hpp, has its contract. The handles are the
// APIs' own types, but none of their headers is needed. A back end that the library was built without is refused with
// TaakitDiagnosticNotBuilt. Leave an optional image as its initialiser left it.
#pragma once

#include "resolver.h"

TAAKIT_BEGIN

// Vulkan

struct VkInstance_T;
struct VkPhysicalDevice_T;
struct VkDevice_T;
struct VkCommandBuffer_T;

#if UINTPTR_MAX > UINT32_MAX
#define TAAKIT_VULKAN_HANDLE(name) struct name##_T*
#else
#define TAAKIT_VULKAN_HANDLE(name) uint64_t
#endif

typedef struct TaakitVulkanAllocation {
    TAAKIT_VULKAN_HANDLE(VkDeviceMemory) memory;
    uint64_t offset;
    void* mapped;
    void* user;
} TaakitVulkanAllocation;

typedef struct TaakitVulkanDevice {
    uint32_t structSize;
    struct VkInstance_T* instance;
    struct VkPhysicalDevice_T* physicalDevice;
    struct VkDevice_T* device;
    void (*getInstanceProcAddr)(void);  ///< `vkGetInstanceProcAddr`, cast to `PFN_vkVoidFunction`.
    TAAKIT_VULKAN_HANDLE(VkPipelineCache) pipelineCache;
    bool shaderFloat16;
    /// Optional; give both or neither. They and `user` are kept. The first takes a `VkMemoryRequirements`' members and
    /// `VkMemoryPropertyFlags`, and returns whether it succeeded.
    bool (*allocate)(void* user, uint64_t size, uint64_t alignment, uint32_t memoryTypeBits, uint32_t properties,
                     TaakitVulkanAllocation* allocation);
    void (*deallocate)(void* user, const TaakitVulkanAllocation* allocation);
    void* user;
} TaakitVulkanDevice;

typedef struct TaakitVulkanImage {
    TAAKIT_VULKAN_HANDLE(VkImageView) view;
    TaakitSize size;
    uint32_t format;  ///< A `VkFormat`.
    TaakitOffset origin;
    uint32_t samples;  ///< 0 means 1.
    uint32_t layout;   ///< A `VkImageLayout`. 0 means SHADER_READ_ONLY_OPTIMAL.
    TAAKIT_VULKAN_HANDLE(VkImage) image;
    uint32_t layer;
} TaakitVulkanImage;

typedef struct TaakitVulkanImages {
    uint32_t structSize;
    TaakitVulkanImage color, depth, velocity, reactive, output, outputDepth;
} TaakitVulkanImages;

TAAKIT_API void taakitInitVulkanImages(TaakitVulkanImages* images, size_t size);
TAAKIT_API void taakitInitVulkanDevice(TaakitVulkanDevice* device, size_t size);
TAAKIT_API TaakitStatus taakitCreateVulkanResolver(const TaakitVulkanDevice* device, TaakitResolver** resolver);
TAAKIT_API TaakitStatus taakitRecordVulkan(TaakitResolver* resolver, struct VkCommandBuffer_T* commands,
                                           const TaakitFrame* frame, const TaakitVulkanImages* images);

// Metal. Each `void*` is an Objective-C object, whose ownership does not change.

typedef struct TaakitMetalImage {
    void* texture;
    TaakitOffset origin;
    uint32_t slice;
} TaakitMetalImage;

typedef struct TaakitMetalImages {
    uint32_t structSize;
    TaakitMetalImage color, depth, velocity, reactive, output, outputDepth;
} TaakitMetalImages;

TAAKIT_API void taakitInitMetalImages(TaakitMetalImages* images, size_t size);
/// `library` may be null.
TAAKIT_API TaakitStatus taakitCreateMetalResolver(void* device, void* library, TaakitResolver** resolver);
TAAKIT_API TaakitStatus taakitRecordMetal(TaakitResolver* resolver, void* commands, const TaakitFrame* frame,
                                          const TaakitMetalImages* images);
/// From one layer of an `MTLRasterizationRateMap`. `previous` may be null. If `rateMap` is null, so is the result.
TAAKIT_API TaakitStatus taakitCreateRateMapFromMetal(void* rateMap, uint32_t layer, const TaakitRateMap* previous,
                                                     TaakitRateMap** map);

// Direct3D 12

struct ID3D12Device;
struct ID3D12GraphicsCommandList;
struct ID3D12Resource;

typedef struct TaakitD3d12Device {
    uint32_t structSize;
    struct ID3D12Device* device;
    void (*serializeRootSignature)(void);  ///< `D3D12SerializeRootSignature`, cast.
    /// `D3DCompile`, cast, or a function of its type that uses another compiler or a cache. It is kept.
    void (*compile)(void);
} TaakitD3d12Device;

typedef struct TaakitD3d12Image {
    struct ID3D12Resource* resource;
    TaakitOffset origin;
    uint32_t format;  ///< A `DXGI_FORMAT`. 0 means the resource's.
} TaakitD3d12Image;

typedef struct TaakitD3d12Images {
    uint32_t structSize;
    TaakitD3d12Image color, depth, velocity, reactive, output, outputDepth;
} TaakitD3d12Images;

TAAKIT_API void taakitInitD3d12Images(TaakitD3d12Images* images, size_t size);
TAAKIT_API void taakitInitD3d12Device(TaakitD3d12Device* device, size_t size);
TAAKIT_API TaakitStatus taakitCreateD3d12Resolver(const TaakitD3d12Device* device, TaakitResolver** resolver);
TAAKIT_API TaakitStatus taakitRecordD3d12(TaakitResolver* resolver, struct ID3D12GraphicsCommandList* commands,
                                          const TaakitFrame* frame, const TaakitD3d12Images* images);

// OpenGL and OpenGL ES

/// As glfwGetProcAddress and eglGetProcAddress are. Cast one that returns `void*`.
typedef void (*(*TaakitOpenGlLoader)(const char* name))(void);

typedef struct TaakitOpenGlImage {
    uint32_t texture;
    TaakitOffset origin;
    uint32_t target;  ///< 0 means GL_TEXTURE_2D.
} TaakitOpenGlImage;

typedef struct TaakitOpenGlImages {
    uint32_t structSize;
    TaakitOpenGlImage color, depth, velocity, reactive, output, outputDepth;
} TaakitOpenGlImages;

TAAKIT_API void taakitInitOpenGlImages(TaakitOpenGlImages* images, size_t size);
TAAKIT_API TaakitStatus taakitCreateOpenGlResolver(TaakitOpenGlLoader loader, TaakitResolver** resolver);
TAAKIT_API TaakitStatus taakitRecordOpenGl(TaakitResolver* resolver, const TaakitFrame* frame,
                                           const TaakitOpenGlImages* images);

// WebGPU

struct WGPUDeviceImpl;
struct WGPUCommandEncoderImpl;
struct WGPUTextureImpl;

typedef struct TaakitWebGpuImage {
    struct WGPUTextureImpl* texture;
    TaakitOffset origin;
    uint32_t layer;
    uint32_t format;  ///< A `WGPUTextureFormat`. 0 means the texture's.
} TaakitWebGpuImage;

typedef struct TaakitWebGpuImages {
    uint32_t structSize;
    TaakitWebGpuImage color, depth, velocity, reactive, output, outputDepth;
} TaakitWebGpuImages;

TAAKIT_API void taakitInitWebGpuImages(TaakitWebGpuImages* images, size_t size);
TAAKIT_API TaakitStatus taakitCreateWebGpuResolver(struct WGPUDeviceImpl* device, TaakitResolver** resolver);
TAAKIT_API TaakitStatus taakitRecordWebGpu(TaakitResolver* resolver, struct WGPUCommandEncoderImpl* commands,
                                           const TaakitFrame* frame, const TaakitWebGpuImages* images);

TAAKIT_END
