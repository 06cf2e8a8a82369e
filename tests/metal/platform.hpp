// Metal, as the conformance suite sees it. Command buffers retain nothing, so that lifetimes are the resolver's to
// keep.
#pragma once

#include <set>

#include "twin.hpp"

namespace api = taakit::metal;

inline constexpr MTL::PixelFormat halfColor = MTL::PixelFormatRGBA16Float;
inline constexpr MTL::PixelFormat byteColor = MTL::PixelFormatRGBA8Unorm;
inline constexpr MTL::PixelFormat floatDepth = MTL::PixelFormatDepth32Float_Stencil8;
inline constexpr bool replacesTables = true;
inline constexpr bool hasCommandBuffers = true;
struct Loading {};
#ifdef __APPLE__
#define DEVICE_IS_UNWATCHED
#endif

/// One lives at a time, and outlives its shots and commands.
class Guest {
public:
    Guest();

    static api::Resolver withoutDevice() { return api::Resolver(nullptr); }
    /// A captured frame has arrived once its command buffer has completed.
    void deliver() {}

    /// A real device is not watched, so there it gives the resolver's own count of bytes.
    [[nodiscard]] std::size_t liveAllocations() const;
    /// The emulator's textures always start as NaN.
    void changeFreshMemory() {}

#ifndef __APPLE__
    static void allowAllocations(std::size_t count) { emulator::allocationsLeft = count; }
    /// Libraries, functions and pipelines that have been created, other than for drawing shots.
    static std::size_t compiles();
    static std::set<std::string> passLabels() { return emulator::labels["encoder"]; }
    static std::set<std::string> imageNames() { return emulator::labels["texture"]; }
    static std::set<std::string> pipelineNames() { return emulator::labels["pipeline"]; }
#endif

    const Audit audit;
    const NS::SharedPtr<MTL::Device> device = NS::TransferPtr(MTL::CreateSystemDefaultDevice());
    const NS::SharedPtr<MTL::CommandQueue> queue = NS::TransferPtr(device->newCommandQueue());
    std::optional<api::Resolver> resolver;
};

struct Commands {
    Commands();
    void barrier() const {}
    void submit() const { Targets::run(handle); }

    MTL::CommandBuffer* handle;
};

class Shot {
public:
    Shot(View& view, const FrameInput& input, const Scene& scene, float time = 0, const ImageChoices& choices = {});

    [[nodiscard]] api::Images images() const { return targets_.images; }
    api::Image integers() {
        return targets_.make(
            frame.size, MTL::PixelFormatR32Uint,
            MTL::TextureUsageShaderRead | MTL::TextureUsageShaderWrite | MTL::TextureUsageRenderTarget);
    }

    /// Records, submits and finishes the frame, and returns its diagnostic's name.
    std::string resolve(api::Resolver& resolver, const api::Images& given) const;
    std::string resolve(api::Resolver& resolver) const { return resolve(resolver, images()); }

    /// The view's rectangle of the output.
    [[nodiscard]] Picture read() const;

    Frame frame;

private:
    Targets targets_;
};
