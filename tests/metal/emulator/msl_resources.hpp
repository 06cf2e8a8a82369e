// The Metal Shading Language's textures and attributes, over the emulator. TranslateMsl.cmake turns an attribute on a
// parameter into a default argument from `argument`, and one on a member into a call of a `Writer` or a `Reader`.
#pragma once

#include "msl_math.hpp"
#include "shading.hpp"

// NOLINTBEGIN: these are Metal's names.
namespace metal {

using emulator::current;
using emulator::Texel;

template <class V>
V fromTexel(const Texel& texel) {
    using Stored = std::conditional_t<std::is_integral_v<Lane<V>>, uint4, float4>;
    const Stored stored = as_type<Stored>(texel);
    if constexpr (lanes<V> == 1) {
        return static_cast<V>(stored.x);
    } else {
        return each<V>([](auto x) { return x; }, stored);
    }
}

template <class V>
Texel toTexel(V value) {
    std::conditional_t<std::is_integral_v<Lane<V>>, uint4, float4> stored = 0;
    for (int i = 0; i < lanes<V>; ++i) stored[i] = lane(value, i);
    return as_type<Texel>(stored);
}

enum class access { sample, read, write, read_write };
enum class component { x, y, z, w };
enum class mem_flags { mem_none, mem_device, mem_threadgroup };
inline void threadgroup_barrier(mem_flags) { emulator::barrier(); }

struct level {
    explicit level(float) {}
};

struct sampler {
    bool linear;
};

template <class T, access Access = access::sample>
struct texture2d {
    static constexpr bool multisampled = false;
    static constexpr bool integer = std::is_integral_v<T>;
    static constexpr bool written = Access >= access::write;
    using Color = vec<T, 4>;
    emulator::Surface* surface;

    uint get_width(uint = 0) const { return surface->width; }
    uint get_height(uint = 0) const { return surface->height; }
    Color read(uint2 at, uint = 0) const requires(Access != access::write) {
        return fromTexel<Color>(surface->load(at.x, at.y));
    }
    void write(Color color, uint2 at, uint = 0) const requires(written) {
        surface->store(at.x, at.y, 0, toTexel(color));
    }
    Color sample(sampler with, float2 at, level = level(0), int2 offset = 0) const requires(Access == access::sample) {
        at = shifted(at, offset);
        return fromTexel<Color>(surface->filter(with.linear, at.x, at.y));
    }
    Color gather(sampler, float2 at, int2 offset = 0, component channel = component::x) const
        requires(Access == access::sample) {
        at = shifted(at, offset);
        return fromTexel<Color>(surface->gather(at.x, at.y, int(channel)));
    }

private:
    float2 shifted(float2 at, int2 by) const {
        return at + construct<float2>(by) / construct<float2>(get_width(), get_height());
    }
};

template <class T, access Access = access::read>
struct texture2d_ms {
    static constexpr bool multisampled = true;
    static constexpr bool integer = std::is_integral_v<T>;
    static constexpr bool written = false;
    emulator::Surface* surface;

    vec<T, 4> read(uint2 at, uint sample) const { return fromTexel<vec<T, 4>>(surface->load(at.x, at.y, sample)); }
};

/// Takes a stage's results.
struct Writer {
    int next = 0;

    void color(auto value, int index) { current.colors[index] = toTexel(value); }
    void sample_mask(uint value) { current.sampleMask = value; }
    void depth(float value) { current.depth = value; }
    void position(float4 value) { current.varyings.position = toTexel(value); }
    void center_perspective(auto value) { current.varyings.others[next++] = {toTexel(value), false}; }
    void centroid_perspective(auto value) { current.varyings.others[next++] = {toTexel(value), true}; }
};

/// Fills a fragment's `stage_in`.
struct Reader {
    int next = 0;

    void position(float4& value) { value = fromTexel<float4>(current.varyings.position); }
    template <class V>
    void center_perspective(V& value) {
        value = fromTexel<V>(current.varyings.others[next++].value);
    }
    void centroid_perspective(auto& value) { center_perspective(value); }
};

namespace argument {

struct texture {
    uint index;
    template <class T>
    requires requires { T::multisampled; }
    operator T() const { return {emulator::boundTexture(index, T::multisampled, T::integer, T::written)}; }
};

struct buffer {
    uint index;
    template <class T>
    operator T*() const {
        return static_cast<T*>(emulator::boundBuffer(index, !std::is_const_v<T>));
    }
};

struct stage_in {
    template <class T>
    operator T() const {
        T members;
        visitMembers(members, Reader());
        return members;
    }
};

inline metal::sampler sampler(uint index) { return {emulator::boundSamplerIsLinear(index)}; }
inline float4 position() { return fromTexel<float4>(current.varyings.position); }
inline uint vertex_id() { return current.vertex; }
inline uint instance_id() { return current.instance; }
inline uint3 thread_position_in_threadgroup() { return {current.inGroup[0], current.inGroup[1], 0}; }
inline uint3 threadgroup_position_in_grid() { return {current.group[0], current.group[1], 0}; }
inline uint thread_index_in_threadgroup() { return current.inGroup[1] * current.groupSize[0] + current.inGroup[0]; }
inline uint3 thread_position_in_grid() {
    return threadgroup_position_in_grid() * uint3{current.groupSize[0], current.groupSize[1], 1} +
           thread_position_in_threadgroup();
}

}  // namespace argument
}  // namespace metal
// NOLINTEND
