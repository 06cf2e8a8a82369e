#include "direct.hpp"

#include <glm/gtc/packing.hpp>

#include "gpu/graphics.hpp"
#include "samplesFragment.spv.hpp"
#include "samplesVertex.spv.hpp"

namespace harness {
namespace {

constexpr VkDescriptorType storageBuffer = VK_DESCRIPTOR_TYPE_STORAGE_BUFFER;

gpu::Buffer bufferOf(std::span<const std::byte> bytes) {
    gpu::Buffer buffer(Host::shared().device, bytes.size(), VK_BUFFER_USAGE_STORAGE_BUFFER_BIT);
    buffer.write(bytes);
    return buffer;
}

gpu::Image fourSamples(Size size, VkFormat format, VkImageUsageFlags attachment) {
    return {Host::shared().device,
            {size.width, size.height, format, attachment | VK_IMAGE_USAGE_SAMPLED_BIT, VK_SAMPLE_COUNT_4_BIT}};
}

}  // namespace

std::vector<Color> probe(std::span<const std::uint32_t> spirv, std::span<const std::byte> given,
                         std::vector<Color> values) {
    const Host& host = Host::shared();
    const gpu::Buffer input = bufferOf(given);
    const gpu::Buffer results = bufferOf(std::as_bytes(std::span(values)));
    const gpu::ComputePipeline pipeline(host.device, {spirv, {storageBuffer, storageBuffer}});
    const gpu::DescriptorSet set = pipeline.makeSet({gpu::buffer(input), gpu::buffer(results)});
    gpu::run(host.device, [&](VkCommandBuffer commands) {
        pipeline.dispatch(commands, set, static_cast<std::uint32_t>(values.size()));
        gpu::fullBarrier(commands);
    });
    host.requireSilence();
    std::ranges::copy(results.bytes(), std::as_writable_bytes(std::span(values)).begin());
    return values;
}

Multisampled::Multisampled(Size view, Offset origin)
    : size_{origin.x + view.width, origin.y + view.height},
      origin_(origin),
      velocity_(fourSamples(size_, VK_FORMAT_R16G16_SFLOAT, VK_IMAGE_USAGE_COLOR_ATTACHMENT_BIT)),
      depth_(fourSamples(size_, VK_FORMAT_D32_SFLOAT, VK_IMAGE_USAGE_DEPTH_STENCIL_ATTACHMENT_BIT)) {}

void Multisampled::draw(const std::array<Rendered, 4>& samples) {
    Picture bands({size_.width, 4 * size_.height}, Color(9, 9, 0.5F, 0));
    for (std::uint32_t i = 0; i < 4; ++i) {
        Picture band = samples.at(i).velocity;
        for (std::size_t at = 0; at < band.texels.size(); ++at) {
            // Rounded as an upload would be: an attachment may round otherwise.
            band.texels[at] = glm::unpackHalf4x16(glm::packHalf4x16(band.texels[at]));
            band.texels[at].z = samples[i].depth.texels[at].x;
        }
        paste(bands, {origin_.x, origin_.y + i * size_.height}, band);
    }
    const gpu::Device& device = Host::shared().device;
    const gpu::Buffer source = bufferOf(std::as_bytes(std::span(bands.texels)));
    const gpu::Layout layout(device, {storageBuffer}, sizeof size_);
    const gpu::DescriptorSet set = layout.makeSet({gpu::buffer(source)});
    gpu::drawEachSample(device, velocity_, depth_, {layout.handle(), samplesVertex, samplesFragment},
                        [&](VkCommandBuffer commands) {
                            layout.bind(commands, VK_PIPELINE_BIND_POINT_GRAPHICS, set);
                            layout.push(commands, size_);
                        });
}

void Multisampled::substitute(taakit::vulkan::Images& images) const {
    images.depth = {.view = depth_.view(), .size = size_, .origin = origin_, .samples = 4};
    if (images.velocity.view)
        images.velocity = {.view = velocity_.view(), .size = size_, .origin = origin_, .samples = 4};
}

}  // namespace harness
