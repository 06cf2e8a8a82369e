#include "pool.hpp"

#include <algorithm>
#include <glm/gtc/packing.hpp>
#include <stdexcept>

#include "bank.hpp"
#include "renderMain.spv.hpp"

namespace train {
namespace {

using Entry = taakit::RateMap::Entry;

constexpr uint32_t framesARow = 4 * sequenceLength;
constexpr size_t entriesAMap = 512;

gpu::Image makeAtlas(const gpu::Device& device, uint32_t slots, VkFormat format) {
    return makeCanvas(device, framesARow * side, (slots + 3) / 4 * side, format);
}

gpu::Image seededBank(const gpu::Device& device, uint64_t seed) {
    Random random(seed);
    return makeBank(device, random);
}

std::vector<VkDescriptorType> renderBindings() {
    std::vector types(3, VK_DESCRIPTOR_TYPE_STORAGE_BUFFER);
    types.insert(types.end(), {VK_DESCRIPTOR_TYPE_SAMPLER, VK_DESCRIPTOR_TYPE_SAMPLED_IMAGE});
    types.insert(types.end(), 5, VK_DESCRIPTOR_TYPE_STORAGE_IMAGE);
    return types;
}

}  // namespace

gpu::Buffer makeStorage(const gpu::Device& device, size_t bytes) {
    return {device, bytes,
            VK_BUFFER_USAGE_STORAGE_BUFFER_BIT | VK_BUFFER_USAGE_UNIFORM_BUFFER_BIT | VK_BUFFER_USAGE_TRANSFER_DST_BIT,
            gpu::Memory::device};
}

gpu::Image makeCanvas(const gpu::Device& device, uint32_t width, uint32_t height, VkFormat format) {
    gpu::Image image(device, {width, height, format, VK_IMAGE_USAGE_SAMPLED_BIT | VK_IMAGE_USAGE_STORAGE_BIT});
    gpu::run(device, [&](VkCommandBuffer commands) {
        image.transition(commands, VK_IMAGE_LAYOUT_GENERAL);
        const VkClearColorValue zero{};
        const VkImageSubresourceRange all{VK_IMAGE_ASPECT_COLOR_BIT, 0, 1, 0, 1};
        vkCmdClearColorImage(commands, image.handle(), VK_IMAGE_LAYOUT_GENERAL, &zero, 1, &all);
    });
    return image;
}

std::vector<glm::vec4> readFrame(const gpu::Device& device, const gpu::Image& image, taakit::Offset origin) {
    const gpu::Buffer halves(device, sizeof(uint64_t) * texelCount, VK_BUFFER_USAGE_TRANSFER_DST_BIT);
    gpu::run(device, [&](VkCommandBuffer commands) {
        const VkBufferImageCopy region{
            .imageSubresource = {VK_IMAGE_ASPECT_COLOR_BIT, 0, 0, 1},
            .imageOffset = {static_cast<int32_t>(origin.x), static_cast<int32_t>(origin.y), 0},
            .imageExtent = {side, side, 1}};
        gpu::fullBarrier(commands);
        vkCmdCopyImageToBuffer(commands, image.handle(), VK_IMAGE_LAYOUT_GENERAL, halves.handle(), 1, &region);
        gpu::fullBarrier(commands);
    });
    std::vector<glm::vec4> texels;
    for (const uint64_t texel : std::span(reinterpret_cast<const uint64_t*>(halves.bytes().data()), texelCount))
        texels.push_back(glm::unpackHalf4x16(texel));
    return texels;
}

void update(VkCommandBuffer commands, const gpu::Buffer& buffer, size_t offset, std::span<const std::byte> bytes) {
    constexpr size_t most = 65536;  // Vulkan's limit for one command.
    for (size_t done = 0; done < bytes.size(); done += most)
        vkCmdUpdateBuffer(commands, buffer.handle(), offset + done, std::min(most, bytes.size() - done), &bytes[done]);
}

Pool::Pool(const gpu::Device& device, uint32_t slots, uint64_t seed)
    : frames(makeStorage(device, sizeof(PlannedFrame) * sequenceLength * slots)),
      tables(makeStorage(device, sizeof(Entry) * entriesAMap * 2 * slots)),
      color(makeAtlas(device, slots, VK_FORMAT_R16G16B16A16_SFLOAT)),
      depth(makeAtlas(device, slots, VK_FORMAT_R32_SFLOAT)),
      velocity(makeAtlas(device, slots, VK_FORMAT_R32G32_SFLOAT)),
      reactive(makeAtlas(device, slots, VK_FORMAT_R8G8B8A8_UNORM)),
      truth(makeAtlas(device, slots, VK_FORMAT_R16G16B16A16_SFLOAT)),
      slots_(slots),
      bank_(seededBank(device, seed)),
      sampler_(gpu::makeSampler(device)),
      scenes_(makeStorage(device, sizeof(Scene) * sequenceLength)),
      render_(device, {renderMain, renderBindings(), sizeof(uint32_t)}),
      set_(render_.makeSet({gpu::buffer(frames), gpu::buffer(tables), gpu::buffer(scenes_), gpu::sampler(sampler_),
                            gpu::sampled(bank_), gpu::storage(color), gpu::storage(depth), gpu::storage(velocity),
                            gpu::storage(reactive), gpu::storage(truth)})) {}

taakit::Offset Pool::originOf(uint32_t slot, uint32_t frame) {
    const uint32_t index = slot * sequenceLength + frame;
    return {index % framesARow * side, index / framesARow * side};
}

void Pool::fill(VkCommandBuffer commands, uint32_t slot, const Sequence& sequence) const {
    gpu::fullBarrier(commands);
    const auto& maps = sequence.engine.maps;
    const auto firstEntry = [&](const taakit::RateMap& map) {
        return (size_t{2} * slot + (map == maps[0] ? 0 : 1)) * entriesAMap;
    };
    for (size_t index = 0; index < maps.size(); ++index) {
        const std::span table = maps[index].table();
        if (table.size() > entriesAMap) throw std::logic_error("a rate map's table is too large for the pool");
        update(commands, tables, (size_t{2} * slot + index) * entriesAMap * sizeof(Entry), std::as_bytes(table));
    }

    std::vector<PlannedFrame> placed = sequence.frames;
    for (uint32_t frame = 0; frame < sequenceLength; ++frame) {
        taakit::Constants& c = placed[frame].constants;
        const taakit::Offset origin = originOf(slot, frame);
        c.colorOrigin = c.depthOrigin = c.velocityOrigin =
            c.reactiveOrigin = {static_cast<int>(origin.x), static_cast<int>(origin.y)};
        c.depthTexel = {1 / static_cast<float>(depth.extent().width), 1 / static_cast<float>(depth.extent().height)};
        if (maps.empty()) continue;
        // A head entry's third number is where its cells start.
        const auto& inputs = sequence.engine.inputs;
        const bool continues = c.previousSize[0] > 0;
        for (auto* head : {&c.toScreenX, &c.toScreenY, &c.toPhysicalX, &c.toPhysicalY})
            (*head)[2] += static_cast<float>(firstEntry(inputs[frame].rateMap));
        for (auto* head : {&c.toPreviousPhysicalX, &c.toPreviousPhysicalY})
            (*head)[2] += static_cast<float>(firstEntry(inputs[continues ? frame - 1 : frame].rateMap));
    }
    update(commands, frames, sizeof(PlannedFrame) * sequenceLength * slot, std::as_bytes(std::span(placed)));
    update(commands, scenes_, 0, std::as_bytes(std::span(sequence.scenes)));
    gpu::fullBarrier(commands);
    render_.push(commands, slot);
    render_.dispatch(commands, set_, texelCount / 64, sequenceLength);
    gpu::fullBarrier(commands);
}

}  // namespace train
