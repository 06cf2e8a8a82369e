// The engine's side of Vulkan: one device and one resolver for the whole program, since each pipeline costs a compile.
#pragma once

#include <cstdlib>
#include <list>
#include <optional>
#include <taakit/vulkan.hpp>

#include "gpu/gpu.hpp"
#include "picture.hpp"

namespace harness {

/// As halves or as floats, these bits are NaN.
inline constexpr std::uint32_t nanBits = 0xFFFFFFFF;

/// A host allocator that can reach the contents of the resolver's private images.
class Memory {
public:
    explicit Memory(const gpu::Device& device) : device_(device) {}

    [[nodiscard]] taakit::vulkan::Allocator allocator();
    /// Overwrites every live history.
    void overwrite(std::uint32_t bits) const;
    [[nodiscard]] std::size_t live() const { return blocks_.size(); }

    std::uint32_t freshBits = nanBits;  ///< What new device memory holds.
    std::size_t allocations = 0;
    std::size_t limit = SIZE_MAX;  ///< Of `allocations`, beyond which they fail.

private:
    struct Block {
        gpu::Owned<VkDeviceMemory> memory;
        VkDeviceSize size = 0;
        bool mapped = false;
    };
    void fill(const Block& block, std::uint32_t bits) const;

    const gpu::Device& device_;
    std::list<Block> blocks_;
};

/// A device under validation, and a resolver on it. Its one optional feature is halves, and if the environment has
/// TAAKIT_TEST_FLOATS it has none.
struct Host {
    Host();
    static Host& shared();

    /// With the loader's own entry points and no allocator.
    [[nodiscard]] taakit::vulkan::DeviceInfo deviceInfo() const;
    /// Throws if the validation layer has said anything.
    void requireSilence() const;

    gpu::Device device{
        {.validation = true, .features = {}, .shaderFloat16 = std::getenv("TAAKIT_TEST_FLOATS") == nullptr}};
    Memory memory{device};
    std::optional<taakit::vulkan::Resolver> resolver;
    gpu::Commands commands{device};
    static inline std::size_t bufferUpdates = 0;  ///< The resolver's calls of vkCmdUpdateBuffer.
};

/// An image with a copy of each layer in host memory.
class Texture {
public:
    /// Every texel starts as `fill`.
    Texture(const gpu::Device& device, const gpu::ImageInfo& info, Color fill);

    /// `write` and `read` reach the host's copy; `upload` and `download` record copies of a whole layer.
    void write(const Picture& picture, Offset origin = {}, std::uint32_t layer = 0);
    [[nodiscard]] Picture read(std::uint32_t layer = 0) const;
    void upload(VkCommandBuffer commands, std::uint32_t layer = 0);
    void download(VkCommandBuffer commands, std::uint32_t layer = 0);

    [[nodiscard]] taakit::vulkan::Image describe(Offset origin = {}, std::uint32_t layer = 0) const;
    [[nodiscard]] Size size() const { return {image.info().width, image.info().height}; }

    gpu::Image image;

private:
    std::vector<gpu::Buffer> copies_;
};

}  // namespace harness
