// Records one view's passes, and keeps what they use until their frames have finished.
#pragma once

#include <algorithm>
#include <cstring>
#include <vector>

#include "../../planner.hpp"
#include "pipelines.hpp"

namespace taakit::vulkan::detail {

class Recorder {
public:
    /// Far beyond any swapchain; it only catches a host that never calls `finished`.
    static constexpr std::size_t maxFramesInFlight = 1024;

    Recorder(const Device& vk, Pipelines& pipelines)
        : vk_(vk),
          pipelines_(pipelines),
          planner_({[&vk](const ImageDescription& description) { return vk.createTexture(description); },
                    [&vk](const Texture& texture) { vk.destroy(texture); }}) {}
    Recorder(const Recorder&) = delete;
    Recorder& operator=(const Recorder&) = delete;
    ~Recorder() {
        for (Flight& flight : flights_) destroy(flight);
        for (const Table& table : tables_) vk_.destroy(table.buffer);
    }

    /// All that can fail comes before the first command, so a failure leaves the command buffer untouched.
    Status record(VkCommandBuffer commands, const Frame& frame, const Planner<Texture>::Images& images) {
        const Result<Flight*> idle = idleFlight();
        if (idle.status.failed()) return idle.status;
        Flight& flight = *idle.value;
        const Result<Passes<Texture>> planned = planner_.plan(frame, images);
        if (planned.status.failed()) return planned.status;
        const Passes<Texture>& passes = planned.value;
        if (const Status status = prepare(flight, passes); status.failed()) {
            land(flight);
            planner_.discard(frame.id);
            return status;
        }
        flight.frame = frame.id.number;
        std::memcpy(flight.constants.allocation.mapped, &passes.constants, sizeof passes.constants);

        const VkPipelineStageFlags shader = frame.settings.stage == Stage::compute
                                                ? VK_PIPELINE_STAGE_COMPUTE_SHADER_BIT
                                                : VK_PIPELINE_STAGE_FRAGMENT_SHADER_BIT;
        std::array<VkBuffer, 3> buffers{flight.constants.buffer, flight.constants.buffer, flight.constants.buffer};
        if (!passes.rateMap.empty()) {
            buffers[bindings::spirvRateMap] = upload(commands, passes.rateMap, passes.previousRateMap);
            buffers[bindings::spirvPreviousRateMap] = upload(commands, passes.previousRateMap, passes.rateMap);
        }
        for (std::size_t i = 0; i < passes.count; ++i) {
            describe(flight.sets[i], passes.list[i], buffers);
            transition(commands, passes.list[i], shader, true);
            run(commands, passes.list[i], flight, i);
            transition(commands, passes.list[i], shader, false);
        }
        return planned.status;
    }

    void finished(const FrameId& frame) {
        for (Flight& flight : flights_)
            if (flight.frame <= frame.number) land(flight);
        planner_.finished(frame);
    }

    void discard(const FrameId& frame) {
        for (Flight& flight : flights_)
            if (flight.frame == frame.number) land(flight);
        for (Table& table : tables_) table.holds = {};
        planner_.discard(frame);
    }

    [[nodiscard]] bool idle() const {
        return std::ranges::all_of(flights_, [](const Flight& flight) { return flight.frame == 0; });
    }
    [[nodiscard]] const Planner<Texture>& planner() const { return planner_; }

private:
    /// What one recorded frame needs until it has finished.
    struct Flight {
        std::uint64_t frame = 0;  ///< 0 while idle.
        Buffer constants;
        VkDescriptorPool pool = VK_NULL_HANDLE;
        std::array<VkDescriptorSet, maxPasses> sets{};
        std::array<VkFramebuffer, maxPasses> framebuffers{};
        std::array<Pipeline, maxPasses> pipelines{};
    };
    struct Table {
        Buffer buffer;
        RateMap holds;
    };

    void land(Flight& flight) const {
        for (VkFramebuffer& framebuffer : flight.framebuffers)
            if (framebuffer) vk_.vkDestroyFramebuffer(vk_.info.device, std::exchange(framebuffer, {}), nullptr);
        flight.frame = 0;
    }

    void destroy(Flight& flight) const {
        land(flight);
        vk_.vkDestroyDescriptorPool(vk_.info.device, flight.pool, nullptr);
        vk_.destroy(flight.constants);
    }

    Result<Flight*> idleFlight() {
        for (Flight& flight : flights_)
            if (flight.frame == 0) return &flight;
        if (flights_.size() == maxFramesInFlight)
            return Status{
                Diagnostic::tooManyFramesInFlight,
                "1024 frames of one view are in flight: call finished(frame.id) once a frame's fence signals"};
        // The constants also stand in for absent rate maps, which are storage buffers.
        const std::optional<Buffer> constants =
            vk_.createBuffer(sizeof(Constants), VK_BUFFER_USAGE_UNIFORM_BUFFER_BIT | VK_BUFFER_USAGE_STORAGE_BUFFER_BIT,
                             VK_MEMORY_PROPERTY_HOST_VISIBLE_BIT | VK_MEMORY_PROPERTY_HOST_COHERENT_BIT);
        if (!constants) return outOfMemory;
        Flight flight;
        flight.constants = *constants;

        auto sizes = Pipelines::setContents;
        for (VkDescriptorPoolSize& size : sizes) size.descriptorCount *= maxPasses;
        auto pool = structure<VkDescriptorPoolCreateInfo>(VK_STRUCTURE_TYPE_DESCRIPTOR_POOL_CREATE_INFO);
        pool.maxSets = maxPasses;
        pool.poolSizeCount = static_cast<std::uint32_t>(sizes.size());
        pool.pPoolSizes = sizes.data();
        if (vk_.vkCreateDescriptorPool(vk_.info.device, &pool, nullptr, &flight.pool) == VK_SUCCESS)
            return &flights_.emplace_back(flight);
        flight.pool = VK_NULL_HANDLE;
        destroy(flight);
        return outOfMemory;
    }

    /// A pass writes only the slots that it uses. An old set would keep destroyed views in the others, and some drivers
    /// read every slot of a set that is bound.
    bool renewSets(Flight& flight, std::size_t count) const {
        vk_.vkResetDescriptorPool(vk_.info.device, flight.pool, 0);
        const std::array layouts{pipelines_.setLayout, pipelines_.setLayout, pipelines_.setLayout};
        const VkDescriptorSetAllocateInfo sets{VK_STRUCTURE_TYPE_DESCRIPTOR_SET_ALLOCATE_INFO, nullptr, flight.pool,
                                               static_cast<std::uint32_t>(count), layouts.data()};
        return vk_.vkAllocateDescriptorSets(vk_.info.device, &sets, flight.sets.data()) == VK_SUCCESS;
    }

    Status prepare(Flight& flight, const Passes<Texture>& passes) {
        if (!renewSets(flight, passes.count)) return outOfMemory;
        for (Table& table : tables_) {
            if (passes.rateMap.empty() || table.buffer.buffer) continue;
            const std::optional<Buffer> buffer = vk_.createBuffer(
                RateMap::maxTableBytes, VK_BUFFER_USAGE_STORAGE_BUFFER_BIT | VK_BUFFER_USAGE_TRANSFER_DST_BIT,
                VK_MEMORY_PROPERTY_DEVICE_LOCAL_BIT);
            if (!buffer) return outOfMemory;
            table.buffer = *buffer;
        }
        for (std::size_t i = 0; i < passes.count; ++i) {
            const Pass<Texture>& pass = passes.list[i];
            const Result<Pipeline> pipeline = pipelines_.get(pass);
            if (pipeline.status.failed()) return pipeline.status;
            flight.pipelines[i] = pipeline.value;
            if (pass.entryPoint == EntryPoint::compute) continue;

            std::array<VkImageView, attachmentSlots.size()> views{};
            auto create = structure<VkFramebufferCreateInfo>(VK_STRUCTURE_TYPE_FRAMEBUFFER_CREATE_INFO);
            for (const Slot slot : attachmentSlots)
                if (const auto& image = pass[slot]) views[create.attachmentCount++] = image->handle.view;
            create.renderPass = pipeline.value.renderPass;
            create.pAttachments = views.data();
            create.width = pass.origin.x + pass.size.width;
            create.height = pass.origin.y + pass.size.height;
            create.layers = 1;
            if (vk_.vkCreateFramebuffer(vk_.info.device, &create, nullptr, &flight.framebuffers[i]) != VK_SUCCESS)
                return outOfMemory;
        }
        return {};
    }

    /// The buffer that holds `map`. If none does, it replaces the one that does not hold `spared`.
    VkBuffer upload(VkCommandBuffer commands, const RateMap& map, const RateMap& spared) {
        for (const Table& table : tables_)
            if (table.holds == map) return table.buffer.buffer;
        Table& table = tables_[tables_[0].holds == spared ? 1 : 0];
        table.holds = map;
        const auto barrier = [&](VkPipelineStageFlags from, VkPipelineStageFlags to, VkAccessFlags access) {
            const VkMemoryBarrier memory{VK_STRUCTURE_TYPE_MEMORY_BARRIER, nullptr, VK_ACCESS_TRANSFER_WRITE_BIT,
                                         access};
            vk_.vkCmdPipelineBarrier(commands, from, to, 0, 1, &memory, 0, nullptr, 0, nullptr);
        };
        // The tables outlive a change of stage, so no narrower mask covers all of their readers.
        barrier(VK_PIPELINE_STAGE_ALL_COMMANDS_BIT, VK_PIPELINE_STAGE_TRANSFER_BIT, VK_ACCESS_TRANSFER_WRITE_BIT);
        constexpr std::size_t updateLimit = 65536;
        const std::span<const std::byte> bytes = std::as_bytes(map.table());
        for (std::size_t offset = 0; offset < bytes.size(); offset += updateLimit)
            vk_.vkCmdUpdateBuffer(commands, table.buffer.buffer, offset, (std::min)(updateLimit, bytes.size() - offset),
                                  &bytes[offset]);
        barrier(VK_PIPELINE_STAGE_TRANSFER_BIT, VK_PIPELINE_STAGE_ALL_COMMANDS_BIT, VK_ACCESS_SHADER_READ_BIT);
        return table.buffer.buffer;
    }

    void describe(VkDescriptorSet set, const Pass<Texture>& pass, const std::array<VkBuffer, 3>& buffers) const {
        std::array<VkDescriptorBufferInfo, 3> bufferInfos{};
        std::array<VkDescriptorImageInfo, slotCount> imageInfos{};
        std::array<VkWriteDescriptorSet, 3 + slotCount> writes{};
        std::uint32_t count = 0;
        const auto add = [&](std::uint32_t binding, VkDescriptorType type, const VkDescriptorImageInfo* image,
                             const VkDescriptorBufferInfo* buffer) {
            writes[count++] = {
                VK_STRUCTURE_TYPE_WRITE_DESCRIPTOR_SET, nullptr, set, binding, 0, 1, type, image, buffer, nullptr};
        };
        for (std::uint32_t i = 0; i < buffers.size(); ++i) {
            bufferInfos[i] = {buffers[i], 0, VK_WHOLE_SIZE};
            add(i,
                i == bindings::spirvConstants ? VK_DESCRIPTOR_TYPE_UNIFORM_BUFFER : VK_DESCRIPTOR_TYPE_STORAGE_BUFFER,
                nullptr, &bufferInfos[i]);
        }
        for (std::uint32_t i = 0; i < slotCount; ++i) {
            const bool written = isWritten(static_cast<Slot>(i));
            const auto& image = pass.images[i];
            if (!image || (written && pass.entryPoint != EntryPoint::compute)) continue;
            imageInfos[i] = {VK_NULL_HANDLE, image->handle.view,
                             written ? VK_IMAGE_LAYOUT_GENERAL : image->handle.layout};
            add(bindings::spirvFirstImage + i,
                written ? VK_DESCRIPTOR_TYPE_STORAGE_IMAGE : VK_DESCRIPTOR_TYPE_SAMPLED_IMAGE, &imageInfos[i], nullptr);
        }
        vk_.vkUpdateDescriptorSets(vk_.info.device, count, writes.data(), 0, nullptr);
    }

    /// Our own images rest in the read-only layout, and leave it only for the pass that overwrites them.
    void transition(VkCommandBuffer commands, const Pass<Texture>& pass, VkPipelineStageFlags shader,
                    bool before) const {
        const bool compute = pass.entryPoint == EntryPoint::compute;
        const VkImageLayout writable = compute ? VK_IMAGE_LAYOUT_GENERAL : VK_IMAGE_LAYOUT_COLOR_ATTACHMENT_OPTIMAL;
        const VkAccessFlags write = compute ? VK_ACCESS_SHADER_WRITE_BIT : VK_ACCESS_COLOR_ATTACHMENT_WRITE_BIT;
        std::array<VkImageMemoryBarrier, slotCount> barriers{};
        std::uint32_t count = 0;
        for (std::size_t i = 0; i < slotCount; ++i) {
            const auto& image = pass.images[i];
            const bool written = isWritten(static_cast<Slot>(i));
            if (!image || !image->owned || !(written || (before && image->undefined))) continue;
            VkImageMemoryBarrier& barrier = barriers[count++];
            barrier.sType = VK_STRUCTURE_TYPE_IMAGE_MEMORY_BARRIER;
            barrier.srcAccessMask = write;
            barrier.dstAccessMask = before && written ? write : VkAccessFlags{VK_ACCESS_SHADER_READ_BIT};
            barrier.oldLayout = before ? VK_IMAGE_LAYOUT_UNDEFINED : writable;
            barrier.newLayout = before && written ? writable : VK_IMAGE_LAYOUT_SHADER_READ_ONLY_OPTIMAL;
            barrier.srcQueueFamilyIndex = barrier.dstQueueFamilyIndex = VK_QUEUE_FAMILY_IGNORED;
            barrier.image = image->handle.image;
            barrier.subresourceRange = {VK_IMAGE_ASPECT_COLOR_BIT, 0, 1, 0, 1};
        }
        if (count == 0) return;
        // Sharpening overwrites the output that the fragment resolve has just written.
        const VkMemoryBarrier overwrite{VK_STRUCTURE_TYPE_MEMORY_BARRIER, nullptr, write, write};
        const bool overwritten = !before && (pass.features & Feature::sharpen) != 0;
        const VkPipelineStageFlags stages = compute ? shader : shader | VK_PIPELINE_STAGE_COLOR_ATTACHMENT_OUTPUT_BIT;
        vk_.vkCmdPipelineBarrier(commands, stages, stages, 0, overwritten ? 1 : 0, &overwrite, 0, nullptr, count,
                                 barriers.data());
    }

    void run(VkCommandBuffer commands, const Pass<Texture>& pass, const Flight& flight, std::size_t index) const {
        const bool compute = pass.entryPoint == EntryPoint::compute;
        const VkPipelineBindPoint point = compute ? VK_PIPELINE_BIND_POINT_COMPUTE : VK_PIPELINE_BIND_POINT_GRAPHICS;
        vk_.vkCmdBindPipeline(commands, point, flight.pipelines[index].pipeline);
        vk_.vkCmdBindDescriptorSets(commands, point, pipelines_.layout, 0, 1, &flight.sets[index], 0, nullptr);
        if (compute) {
            vk_.vkCmdDispatch(commands, pass.groups.width, pass.groups.height, 1);
            return;
        }
        auto begin = structure<VkRenderPassBeginInfo>(VK_STRUCTURE_TYPE_RENDER_PASS_BEGIN_INFO);
        begin.renderPass = flight.pipelines[index].renderPass;
        begin.framebuffer = flight.framebuffers[index];
        begin.renderArea = {{static_cast<std::int32_t>(pass.origin.x), static_cast<std::int32_t>(pass.origin.y)},
                            {pass.size.width, pass.size.height}};
        const Vec2 size = taakit::detail::toVec2(pass.size);
        const VkViewport viewport{
            static_cast<float>(pass.origin.x), static_cast<float>(pass.origin.y), size.x, size.y, 0, 1};
        vk_.vkCmdBeginRenderPass(commands, &begin, VK_SUBPASS_CONTENTS_INLINE);
        vk_.vkCmdSetViewport(commands, 0, 1, &viewport);
        vk_.vkCmdSetScissor(commands, 0, 1, &begin.renderArea);
        vk_.vkCmdDraw(commands, 3, 1, 0, 0);
        vk_.vkCmdEndRenderPass(commands);
    }

    const Device& vk_;
    Pipelines& pipelines_;
    Planner<Texture> planner_;
    std::vector<Flight> flights_;
    std::array<Table, 2> tables_{};
};

}  // namespace taakit::vulkan::detail
