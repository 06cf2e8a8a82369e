// What a shader that runs on the CPU sees of the GPU: its resources, its thread, and its inputs and outputs.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

namespace emulator {

/// An integer format's texels are kept as the bits of these floats.
using Texel = std::array<float, 4>;
enum class Precision : std::uint8_t { unorm8, half, single, integer };

/// The bits of a position that filtering keeps between two texels. With 0, it keeps all.
inline int subTexelBits = 0;

/// One slice of a texture. It starts as NaN.
struct Surface {
    std::uint32_t width = 0;
    std::uint32_t height = 0;
    std::uint32_t samples = 1;
    std::uint32_t channels = 4;
    Precision precision = Precision::single;
    bool readable = true;
    bool writable = false;
    std::vector<Texel> texels;

    /// Sets every texel to whatever would do most harm.
    void spoil();
    /// Going out of bounds is a complaint.
    [[nodiscard]] Texel load(std::uint32_t x, std::uint32_t y, std::uint32_t sample = 0) const;
    void store(std::uint32_t x, std::uint32_t y, std::uint32_t sample, Texel texel);
    /// These clamp to the edge. `u` and `v` are normalised.
    [[nodiscard]] Texel filter(bool linear, float u, float v) const;
    [[nodiscard]] Texel gather(float u, float v, int channel) const;
};

struct BufferBinding {
    void* bytes = nullptr;
    bool inlined = false;
};

/// One stage's function and argument table.
struct Shader {
    void (*run)() = nullptr;
    std::uint32_t functionConstant = 0;
    std::array<Surface*, 16> textures{};
    std::array<BufferBinding, 4> buffers{};
    std::array<std::optional<bool>, 4> samplerIsLinear{};
};

struct Varying {
    Texel value{};
    bool centroid = false;
};

/// What passes between the stages.
struct Varyings {
    Texel position{};
    std::array<Varying, 6> others{};
};

struct Invocation {
    const Shader* shader = nullptr;
    std::uint32_t functionConstant = 0;
    std::array<std::uint32_t, 2> group{};
    std::array<std::uint32_t, 2> inGroup{};
    std::array<std::uint32_t, 2> groupSize{};
    std::uint32_t vertex = 0;
    std::uint32_t instance = 0;
    Varyings varyings;
    std::array<Texel, 4> colors{};
    std::optional<float> depth;
    std::uint32_t sampleMask = UINT32_MAX;
};
/// The one that is running.
extern Invocation current;

// The running shader's arguments. One that is unbound, or of the wrong kind, ends the program.
Surface* boundTexture(std::uint32_t index, bool multisampled, bool integer, bool written);
void* boundBuffer(std::uint32_t index, bool writable);
bool boundSamplerIsLinear(std::uint32_t index);

/// Lets the group's other threads catch up.
void barrier();

/// An entry point that was compiled as C++.
struct Function {
    const char* module;
    const char* source;
    const char* name;
    void (*run)();
};
std::span<const Function> compiledFunctions();

}  // namespace emulator
