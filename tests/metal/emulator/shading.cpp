#include "shading.hpp"

#include <ucontext.h>

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <glm/gtc/packing.hpp>

#include "execute.hpp"
#include "runtime.hpp"

namespace emulator {

Invocation current;

namespace {

void insist(bool condition, const char* fault, std::uint32_t index) {
    if (condition) return;
    complain(fault + std::to_string(index));
    std::abort();
}

/// The 2x2 texels around a position, top row first, and the weights of the right column and the bottom row.
std::array<Texel, 4> quadAt(const Surface& surface, float u, float v, std::array<float, 2>& weights) {
    const auto axis = [](float at, std::uint32_t size, float& weight) {
        const auto last = static_cast<float>(size - 1);
        float position = std::fmin(std::fmax(at * (last + 1) - 0.5F, -1.0F), last + 1);
        if (subTexelBits != 0) position = std::ldexp(std::round(std::ldexp(position, subTexelBits)), -subTexelBits);
        const float first = std::floor(position);
        weight = position - first;
        return std::array{static_cast<std::uint32_t>(std::clamp(first, 0.0F, last)),
                          static_cast<std::uint32_t>(std::min(first + 1, last))};
    };
    const auto x = axis(u, surface.width, weights[0]);
    const auto y = axis(v, surface.height, weights[1]);
    return {surface.load(x[0], y[0]), surface.load(x[1], y[0]), surface.load(x[0], y[1]), surface.load(x[1], y[1])};
}

/// Each thread of a group has a stack of its own, so that it can wait at a barrier.
struct Thread {
    ucontext_t context{};
    std::vector<char> stack = std::vector<char>(65536);
    bool waiting = false;
};
ucontext_t scheduler;
Thread* running = nullptr;

}  // namespace

void Surface::spoil() {
    texels.assign(std::size_t{width} * height * samples,
                  precision == Precision::unorm8 ? Texel{1, 0, 1, 1} : Texel{NAN, NAN, NAN, NAN});
}

Texel Surface::load(std::uint32_t x, std::uint32_t y, std::uint32_t sample) const {
    if (x < width && y < height && sample < samples) return texels[(std::size_t{y} * width + x) * samples + sample];
    complain("a texture is read out of bounds");
    return {};
}

void Surface::store(std::uint32_t x, std::uint32_t y, std::uint32_t sample, Texel texel) {
    if (x >= width || y >= height || sample >= samples) return complain("a texture is written out of bounds");
    for (std::uint32_t i = 0; i < 4; ++i) {
        float& value = texel[i];
        if (precision == Precision::half) value = glm::unpackHalf1x16(glm::packHalf1x16(value));
        if (precision == Precision::unorm8) value = std::rint(std::fmin(std::fmax(value, 0.0F), 1.0F) * 255) / 255;
        if (i >= channels) value = i == 3 ? 1 : 0;
    }
    texels[(std::size_t{y} * width + x) * samples + sample] = texel;
}

Texel Surface::filter(bool linear, float u, float v) const {
    std::array<float, 2> weights{};
    const std::array<Texel, 4> quad = quadAt(*this, u, v, weights);
    if (!linear) return quad[(weights[0] < 0.5F ? 0 : 1) + (weights[1] < 0.5F ? 0 : 2)];
    const auto mix = [](float a, float b, float weight) { return a + (b - a) * weight; };
    Texel mixed{};
    for (std::size_t i = 0; i < 4; ++i)
        mixed[i] = mix(mix(quad[0][i], quad[1][i], weights[0]), mix(quad[2][i], quad[3][i], weights[0]), weights[1]);
    return mixed;
}

Texel Surface::gather(float u, float v, int channel) const {
    std::array<float, 2> weights{};
    const std::array<Texel, 4> quad = quadAt(*this, u, v, weights);
    return {quad[2][channel], quad[3][channel], quad[1][channel], quad[0][channel]};
}

Surface* boundTexture(std::uint32_t index, bool multisampled, bool integer, bool written) {
    Surface* surface = current.shader->textures.at(index);
    insist(surface != nullptr, "nothing is bound to texture ", index);
    insist((surface->samples > 1) == multisampled && (surface->precision == Precision::integer) == integer,
           "the wrong type is bound to texture ", index);
    insist(written ? surface->writable : surface->readable, "the wrong usage is bound to texture ", index);
    return surface;
}

void* boundBuffer(std::uint32_t index, bool writable) {
    const BufferBinding& buffer = current.shader->buffers.at(index);
    insist(buffer.bytes != nullptr, "nothing is bound to buffer ", index);
    insist(!writable || !buffer.inlined, "inline bytes are bound to the writable buffer ", index);
    if (std::ranges::count(current.shader->buffers, buffer.bytes, &BufferBinding::bytes) > 1)
        complain("one buffer is bound at two indices");
    return buffer.bytes;
}

bool boundSamplerIsLinear(std::uint32_t index) {
    insist(current.shader->samplerIsLinear.at(index).has_value(), "nothing is bound to sampler ", index);
    return *current.shader->samplerIsLinear[index];
}

void barrier() {
    running->waiting = true;
    swapcontext(&running->context, &scheduler);
}

void dispatch(const Shader& kernel, taakit::Size groups, taakit::Size threads) {
    static std::vector<Thread> group;
    group.resize(std::size_t{threads.width} * threads.height);
    current = {&kernel, kernel.functionConstant, {}, {}, {threads.width, threads.height}};
    const auto resume = [](Thread& thread) {
        running = &thread;
        thread.waiting = false;
        swapcontext(&scheduler, &thread.context);
    };
    for (std::uint32_t index = 0; index < groups.width * groups.height; ++index) {
        current.group = {index % groups.width, index / groups.width};
        for (std::uint32_t i = 0; i < group.size(); ++i) {
            Thread& thread = group[i];
            getcontext(&thread.context);
            thread.context.uc_stack = {.ss_sp = thread.stack.data(), .ss_size = thread.stack.size()};
            thread.context.uc_link = &scheduler;
            makecontext(&thread.context, kernel.run, 0);
            current.inGroup = {i % threads.width, i / threads.width};
            resume(thread);
        }
        while (const auto waiting = std::ranges::count_if(group, &Thread::waiting)) {
            if (waiting != std::ssize(group)) complain("only some of a group's threads reach a barrier");
            for (Thread& thread : group)
                if (thread.waiting) resume(thread);
        }
    }
}

}  // namespace emulator
