#include "inputs.hpp"

#include <algorithm>
#include <cmath>
#include <glm/ext/matrix_transform.hpp>
#include <glm/matrix.hpp>
#include <numbers>
#include <stdexcept>

#include "drawInputs.spv.hpp"
#include "gpu/graphics.hpp"
#include "samplesFragment.spv.hpp"
#include "samplesVertex.spv.hpp"

namespace bench {
namespace {

using taakit::DMat4;
using taakit::Size;
using taakit::Vec2;

constexpr double nearPlane = 0.1;
constexpr double focalLength = 1.7;

/// Matches `Camera` in shaders/inputs.slang.
struct Camera {
    taakit::Mat4 viewToWorld;
    taakit::Mat4 viewToPreviousClip;
    Vec2 pixels;
    Vec2 jitter;
    Vec2 ndcToView;
    float nearPlane;
    float distanceScale;
    uint32_t width;
    uint32_t height;
    uint32_t noiseSeed;
    uint32_t patternSeed;
    uint32_t seeThrough;
};

/// `first` and `last` are the pixels that a texel spans at each end.
std::vector<taakit::Knot> headsetAxis(uint32_t texels, float first, float last) {
    constexpr uint32_t tile = 32;
    std::vector<taakit::Knot> knots(1);
    for (uint32_t start = 0; start < texels; start += tile) {
        const auto width = static_cast<float>(std::min(tile, texels - start));
        const float fromCenter = (2 * static_cast<float>(start) + width) / static_cast<float>(texels) - 1;
        const float span = 1 + ((fromCenter < 0 ? first : last) - 1) * std::pow(std::abs(fromCenter), 5.0F);
        knots.push_back({knots.back().physical + width, knots.back().screen + std::round(width * span)});
    }
    return knots;
}

Size renderedSize(const Workload& workload) {
    const Size output = workload.outputSize;
    return workload.layout == Layout::upscaled ? Size{(2 * output.width + 2) / 3, (2 * output.height + 2) / 3} : output;
}

Vec2 screenSize(Size size, const taakit::RateMap& map) {
    return map.empty() ? Vec2(size.width, size.height) : map.screenSize();
}

/// The screen position of each column's centre, then of each row's.
std::vector<float> texelCenters(Size size, const taakit::RateMap& map) {
    std::vector<float> centers;
    for (const int axis : {0, 1}) {
        for (uint32_t i = 0; i < (axis == 0 ? size.width : size.height); ++i) {
            const Vec2 physical(static_cast<float>(i) + 0.5F);
            centers.push_back((map.empty() ? physical : map.toScreen(physical))[axis]);
        }
    }
    return centers;
}

Camera describeCamera(const taakit::FrameInput& input, const taakit::FrameInput& previous, const Workload& workload,
                      uint32_t index) {
    const DMat4 viewToWorld = glm::inverse(input.view.value());
    const DMat4& projection = input.projection.value();
    const uint32_t replacements = workload.motion == Motion::disoccluded ? index : 0;
    return {taakit::Mat4(viewToWorld),
            taakit::Mat4(projection * previous.view.value() * viewToWorld),
            screenSize(input.size, input.rateMap),
            input.jitter.value_or(Vec2(0)),
            Vec2(1 / projection[0][0], 1 / projection[1][1]),
            static_cast<float>(nearPlane),
            std::pow(1.5F, static_cast<float>(replacements)),
            input.size.width,
            input.size.height,
            index,
            replacements,
            workload.seeThrough ? 1U : 0U};
}

/// Replaces the frame's depth and velocity by images of four samples. Each sample is drawn apart, so that the GPU can
/// compress neither image as it would a mesh's.
void drawSamples(const gpu::Device& device, const gpu::Buffer& camera, const gpu::Buffer& centers, InputFrame& frame) {
    const auto multisampled = [&](const gpu::Image& image, VkImageUsageFlags attachment) {
        return gpu::Image(device, {image.info().width, image.info().height, image.format(),
                                   attachment | VK_IMAGE_USAGE_SAMPLED_BIT, VK_SAMPLE_COUNT_4_BIT});
    };
    frame.velocity = multisampled(frame.velocity, VK_IMAGE_USAGE_COLOR_ATTACHMENT_BIT);
    frame.depth = multisampled(frame.depth, VK_IMAGE_USAGE_DEPTH_STENCIL_ATTACHMENT_BIT);
    const gpu::Layout layout(device, {VK_DESCRIPTOR_TYPE_UNIFORM_BUFFER, VK_DESCRIPTOR_TYPE_STORAGE_BUFFER});
    const gpu::DescriptorSet set = layout.makeSet({gpu::buffer(camera), gpu::buffer(centers)});
    gpu::drawEachSample(device, frame.velocity, frame.depth, {layout.handle(), samplesVertex, samplesFragment},
                        [&](VkCommandBuffer commands) { layout.bind(commands, VK_PIPELINE_BIND_POINT_GRAPHICS, set); });
}

}  // namespace

taakit::RateMap headsetMap(Size physical) {
    const auto map =
        taakit::RateMap::fromKnots(headsetAxis(physical.width, 12.5F, 5), headsetAxis(physical.height, 6, 6));
    if (map.status.failed()) throw std::runtime_error(map.status.message);
    return map.value;
}

taakit::FrameInput loopedInput(const Workload& workload, const taakit::RateMap& map, uint32_t index, uint32_t count) {
    // A point on a circle that moves by 1 each frame.
    const double step = 2 * std::numbers::pi / count;
    const double angle = step * index + 0.3;
    const glm::dvec2 around = glm::dvec2(std::cos(angle), std::sin(angle)) / (2 * std::sin(step / 2));
    const double turn = workload.motion == Motion::fast ? 0.06 : 0.0004;
    DMat4 view = glm::rotate(DMat4(1), turn * around.x, {0, 1, 0});
    view = glm::rotate(view, turn * around.y, {1, 0, 0});
    view = glm::translate(view, {0.006 * around.y, 0.006 * around.x, 0});

    const Size size = renderedSize(workload);
    const Vec2 pixels = screenSize(size, map);
    DMat4 projection(0);
    projection[0][0] = focalLength * static_cast<double>(pixels.y / pixels.x);
    projection[1][1] = -focalLength;
    projection[2][3] = -1;
    projection[3][2] = nearPlane;

    const taakit::Sampling sampling{Vec2(1), map.empty() ? Vec2(1) : map.coarsestTexel(), 1};
    taakit::JitterSequence sequence;
    Vec2 jitter = sequence.next({}, sampling);
    for (uint32_t i = 0; i <= index; ++i) jitter = sequence.next({}, sampling);
    return {.size = size,
            .view = view,
            .projection = projection,
            .outputSize = workload.outputSize,
            .rateMap = map,
            .jitter = jitter};
}

Inputs::Inputs(const gpu::Device& device, const Workload& workload) : workload_(workload) {
    const Size size = renderedSize(workload);
    const size_t texels = size_t{size.width} * size.height;
    constexpr size_t bytesATexel = 16;
    const auto count = static_cast<uint32_t>(std::clamp<size_t>(200'000'000 / (texels * bytesATexel) + 1, 4, 16));
    const taakit::RateMap map = workload.layout == Layout::foveated ? headsetMap(size) : taakit::RateMap{};

    const gpu::ComputePipeline pipeline(
        device, {.spirv = drawInputs,
                 .bindings = {VK_DESCRIPTOR_TYPE_UNIFORM_BUFFER, VK_DESCRIPTOR_TYPE_STORAGE_BUFFER,
                              VK_DESCRIPTOR_TYPE_STORAGE_IMAGE, VK_DESCRIPTOR_TYPE_STORAGE_BUFFER,
                              VK_DESCRIPTOR_TYPE_STORAGE_IMAGE}});
    const std::vector<float> centers = texelCenters(size, map);
    const gpu::Buffer centerBuffer(device, centers.size() * sizeof(float), VK_BUFFER_USAGE_STORAGE_BUFFER_BIT);
    centerBuffer.write(std::as_bytes(std::span(centers)));
    const gpu::Buffer cameraBuffer(device, sizeof(Camera), VK_BUFFER_USAGE_UNIFORM_BUFFER_BIT);
    // A shader cannot store to a depth image.
    const gpu::Buffer depths(device, texels * sizeof(float),
                             VK_BUFFER_USAGE_STORAGE_BUFFER_BIT | VK_BUFFER_USAGE_TRANSFER_SRC_BIT);
    const auto makeImage = [&](VkFormat format, VkImageUsageFlags usage) {
        return gpu::Image(device, {size.width, size.height, format, usage | VK_IMAGE_USAGE_SAMPLED_BIT});
    };

    for (uint32_t index = 0; index < count; ++index) {
        InputFrame frame{loopedInput(workload, map, index, count),
                         makeImage(VK_FORMAT_R16G16B16A16_SFLOAT, VK_IMAGE_USAGE_STORAGE_BIT),
                         makeImage(VK_FORMAT_D32_SFLOAT, VK_IMAGE_USAGE_DEPTH_STENCIL_ATTACHMENT_BIT),
                         makeImage(VK_FORMAT_R16G16_SFLOAT, VK_IMAGE_USAGE_STORAGE_BIT)};
        const taakit::FrameInput previous = loopedInput(workload, map, (index + count - 1) % count, count);
        const Camera camera = describeCamera(frame.input, previous, workload, index);
        cameraBuffer.write(std::as_bytes(std::span(&camera, 1)));
        const gpu::DescriptorSet set =
            pipeline.makeSet({gpu::buffer(cameraBuffer), gpu::buffer(centerBuffer), gpu::storage(frame.color),
                              gpu::buffer(depths), gpu::storage(frame.velocity)});
        gpu::run(device, [&](VkCommandBuffer commands) {
            for (gpu::Image* image : {&frame.color, &frame.velocity})
                image->transition(commands, VK_IMAGE_LAYOUT_GENERAL);
            pipeline.dispatch(commands, set, (size.width + 31) / 32, (size.height + 3) / 4);
            gpu::fullBarrier(commands);
            frame.depth.copyFrom(commands, depths);
            for (gpu::Image* image : {&frame.color, &frame.velocity})
                image->transition(commands, VK_IMAGE_LAYOUT_SHADER_READ_ONLY_OPTIMAL);
        });
        if (workload.samples > 1) drawSamples(device, cameraBuffer, centerBuffer, frame);
        frame.input.samples = workload.samples;
        frames_.push_back(std::move(frame));
    }
}

gpu::Image makeTarget(const gpu::Device& device, Size size, taakit::Stage stage) {
    const bool compute = stage == taakit::Stage::compute;
    const VkImageUsageFlags usage = compute ? VK_IMAGE_USAGE_STORAGE_BIT : VK_IMAGE_USAGE_COLOR_ATTACHMENT_BIT;
    gpu::Image image(device, {.width = size.width, .height = size.height, .usage = usage | VK_IMAGE_USAGE_SAMPLED_BIT});
    gpu::run(device, [&](VkCommandBuffer commands) {
        image.transition(commands, compute ? VK_IMAGE_LAYOUT_GENERAL : VK_IMAGE_LAYOUT_COLOR_ATTACHMENT_OPTIMAL);
    });
    return image;
}

}  // namespace bench
