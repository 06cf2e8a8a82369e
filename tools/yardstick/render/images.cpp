#include "render/images.hpp"

#include "render/sequence.hpp"

namespace yardstick {

using namespace glm;

namespace {

constexpr float footprintScale = 0.5F;  // A mip bias of -1, as engines set under TAA.

// White noise for the light, and interleaved gradient noise for the threshold, as engines use them.
Dice roll(ivec2 texel, int frame, int noiseBlock) {
    const uvec2 block(texel / noiseBlock);
    unsigned hash = block.x + (block.y << 12) + (unsigned(frame) << 24);
    for (int pass = 0; pass < 3; ++pass) hash = (hash ^ hash >> 16) * 0x45d9f3bU;
    const vec2 shifted = vec2(texel) + 5.588238F * float(frame);
    return {.threshold = fract(52.9829189F * fract(dot(shifted, vec2(0.06711056F, 0.00583715F)))),
            .light = float(hash >> 8) / float(1 << 24)};
}

}  // namespace

capture::Image renderFrame(const Tracer& tracer, const Grid& grid, const FrameSampling& sampling) {
    const int texels = grid.texelCount();
    capture::Image image{.size = grid.size()};
    image.color.resize(texels);
    image.depth.resize(texels);
    image.velocity.resize(texels);
#pragma omp parallel for schedule(dynamic, 256)
    for (int i = 0; i < texels; ++i) {
        const ivec2 texel = grid.texelAt(i);
        const vec2 position = grid.toScreen(vec2(texel) + 0.5F) - sampling.jitter * sampling.screenPerPixel;
        const vec2 footprint = grid.texelSize(texel) / sampling.screenPerPixel * footprintScale;
        const Sample sample = tracer.trace(position, footprint, roll(texel, sampling.frame, sampling.noiseBlock));
        image.color[i] = vec4(sample.color, 1);
        image.depth[i] = sample.depth;
        image.velocity[i] = sample.velocity / sampling.screenPerPixel;
    }
    return image;
}

capture::Image renderReference(const Tracer& tracer, const Grid& grid) {
    // A Fibonacci lattice, with a third axis for the dither's threshold.
    constexpr int samples = 89, rowStride = 55, thresholdStride = 23;
    const int texels = grid.texelCount();
    capture::Image image{.size = grid.size()};
    image.color.resize(texels);
    std::vector<vec3> compressed(texels);
#pragma omp parallel for schedule(dynamic, 64)
    for (int i = 0; i < texels; ++i) {
        const ivec2 texel = grid.texelAt(i);
        const vec2 corner = grid.toScreen(vec2(texel)), size = grid.texelSize(texel);
        vec3 sum(0), compressedSum(0);
        for (int s = 0; s < samples; ++s) {
            const vec3 point =
                (vec3(s, s * rowStride % samples, s * thresholdStride % samples) + 0.5F) / float(samples);
            const vec3 color = tracer.trace(corner + vec2(point) * size, size / 9.0F, {.threshold = point.z}).color;
            sum += color;
            compressedSum += color / (1.0F + color);
        }
        image.color[i] = vec4(sum / float(samples), 1);
        compressed[i] = compressedSum / float(samples);
    }
    for (int channel = 0; channel < 3; ++channel) {
        std::vector<float>& plane = image.others[compressedChannels[channel]];
        for (const vec3& texel : compressed) plane.push_back(texel[channel]);
    }
    return image;
}

}  // namespace yardstick
