// The engine that the manual's code blocks speak of. It is only declared, since they are compiled and not run.
#pragma once

#include <vulkan/vulkan.h>

#include <glm/ext/matrix_transform.hpp>
#include <taakit/doctor.hpp>
#include <taakit/vulkan.hpp>
#include <vector>

extern VkInstance instance;
extern VkPhysicalDevice physicalDevice;
extern VkDevice device;
extern VkCommandBuffer commandBuffer;
extern VkImageView colorView, depthView, velocityView, reactiveView, outputView;

extern taakit::Size size;
extern glm::mat4 worldToView, projection;
extern float viewFloats[16], projectionFloats[16];
extern float exposure, previousExposure;
extern bool cameraCut;
extern taakit::Size renderedSize, allocatedSize, displaySize;
extern std::vector<std::uint8_t> rgba;
extern std::vector<float> colorTexels, depthTexels, velocityTexels;

// What earlier blocks have made. A block may declare its own.
extern taakit::View view;
extern taakit::Frame frame;
extern taakit::vulkan::Resolver resolver;
extern taakit::vulkan::Images images;
extern taakit::Readback previous;
extern taakit::Recording recording;

void drawScene(const glm::mat4& jitteredProjection, float mipBias);
void logError(const char* name, const char* message);
void requestRedraw();
void uploadLevel(std::size_t level, std::uint32_t width, std::uint32_t height, std::span<const std::uint8_t> texels);

void (*glfwGetProcAddress(const char* name))();
extern unsigned colorName, depthName, velocityName, outputName;

#if __has_include(<vkd3d_utils.h>)
#include <taakit/d3d12.hpp>
#include <taakit/webgpu.hpp>

extern WGPUDevice wgpuDevice;
extern WGPUCommandEncoder encoder;
extern WGPUTexture colorTexture, depthTexture, velocityTexture, outputTexture;
void submit(WGPUCommandEncoder commands);

extern ID3D12Device* d3dDevice;
extern ID3D12GraphicsCommandList* commandList;
extern ID3D12DescriptorHeap* engineHeap;
extern ID3D12Resource *colorResource, *depthResource, *velocityResource, *outputResource;
std::vector<char> compileOrLoad(const char* source, const char* entryPoint, const std::string& target);
// NOLINTBEGIN(readability-identifier-naming): Windows' names.
std::remove_pointer_t<taakit::d3d12::SerializeRootSignature> D3D12SerializeRootSignature;
HRESULT WINAPI D3DCompile(const void*, SIZE_T, const char*, const void*, void*, const char*, const char*, UINT, UINT,
                          ID3DBlob**, ID3DBlob**);
// NOLINTEND(readability-identifier-naming)
#endif

/// A rendering hardware interface of the engine's own.
namespace rhi {

using Texture = std::uint32_t;

std::optional<Texture> createTexture(taakit::Size size, taakit::Format format, taakit::Stage writtenBy);
void destroyTexture(Texture texture);
void bindComputePipeline(std::span<const std::uint32_t> spirv, std::uint32_t constantId, std::uint32_t value);
void compilePipeline(const taakit::PipelineKey& key);
void bindUniforms(std::uint32_t binding, const void* bytes, std::size_t count);
void bindStorageBuffer(std::uint32_t binding, std::span<const std::byte> bytes);
void bindSampler(std::uint32_t binding, bool linear);
void bindSampledImage(std::uint32_t binding, Texture texture);
void bindStorageImage(std::uint32_t binding, Texture texture);
void dispatch(std::uint32_t x, std::uint32_t y);

}  // namespace rhi

extern rhi::Texture color, depth, velocity, output;
