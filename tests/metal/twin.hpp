// An engine on Metal that resolves the same frames as a `Rig`. It uses only what a real device offers.
#pragma once

#include <taakit/metal.hpp>

#include "cases.hpp"
#ifndef __APPLE__
#include "emulator/device.hpp"
#endif

/// A case's autorelease pool. On the emulator it also checks, when it ends, that there was no complaint and that every
/// object made meanwhile has been freed. On a Mac, Metal's validation layer aborts instead.
struct Audit {
#ifndef __APPLE__
    ~Audit() {
        emulator::refusedMessages = {};
        emulator::subTexelBits = 0;
        emulator::allocationsLeft = SIZE_MAX;
        pool.reset();
        CHECK(emulator::living().size() == before);
        CHECK(emulator::takeComplaints().empty());
    }

    std::size_t before = emulator::living().size();
#endif
    NS::SharedPtr<NS::AutoreleasePool> pool = metal::detail::make<NS::AutoreleasePool>();
};

/// The engine's textures for one view.
class Targets {
public:
    explicit Targets(const harness::Setup& setup, std::uint32_t samples = 1);

    metal::Image make(taakit::Size size, MTL::PixelFormat format,
                      MTL::TextureUsage usage = MTL::TextureUsageShaderRead | MTL::TextureUsageRenderTarget,
                      std::uint32_t samples = 1);

    /// Of multisampled images, one sample of each texel gets the values, and the rest the clear depth.
    void upload(const Rendered& rendered) const;
    /// The whole slice, margins included.
    [[nodiscard]] Picture read(const metal::Image& image) const;

    /// Commits, and waits.
    static void run(MTL::CommandBuffer* commands);

    NS::SharedPtr<MTL::Device> device = NS::TransferPtr(MTL::CreateSystemDefaultDevice());
    NS::SharedPtr<MTL::CommandQueue> queue = NS::TransferPtr(device->newCommandQueue());
    metal::Images images;

private:
    /// Outside the view, texels become magenta.
    void write(const metal::Image& image, const Picture& picture) const;
    void drawSamples(const Rendered& rendered) const;

    harness::Setup setup_;
    std::vector<NS::SharedPtr<MTL::Texture>> textures_;
};

class Twin : public Targets {
public:
    using Targets::Targets;

    /// Returns the diagnostic's name.
    std::string resolve(const Frame& frame, const metal::Images& given);
    /// Resolves the rig's frame, and returns the whole output texture.
    Picture follow(const Rig& rig);

    metal::Resolver resolver{device.get()};
};

/// Fast-math's last bit tips one of the resolve's decisions in a few texels, so the tight bound is on the mean.
inline void checkSame(const Picture& ours, const Picture& theirs) {
    REQUIRE(meanDifference(compressed(ours), compressed(theirs)) < 0.0005F);
    REQUIRE(errorOf(ours, theirs) < 0.01F);
    REQUIRE(mean(ours).a == Approx(mean(theirs).a).margin(0.0005));
}
