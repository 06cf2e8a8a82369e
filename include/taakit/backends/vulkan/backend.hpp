// The Vulkan back end: it checks the engine's images, and records passes with their descriptors and barriers.
#pragma once

#include <cstring>

#include "../../detail/backend.hpp"
#include "download.hpp"
#include "formats.hpp"
#include "pipelines.hpp"

namespace taakit::vulkan::detail {

/// detail/backend.hpp describes its functions.
class Backend {
public:
    using DeviceInfo = vulkan::DeviceInfo;
    using Commands = VkCommandBuffer;
    using Image = vulkan::Image;
    using PixelFormat = VkFormat;
    using Texture = detail::Texture;
    using Pipeline = detail::Pipeline;
    using Table = Buffer;
    struct Flight {
        Buffer constants;
        VkDescriptorPool pool = VK_NULL_HANDLE;
        VkDescriptorSet sets[maxPasses]{};
        VkFramebuffer framebuffers[maxPasses]{};
    };
    using Download = detail::Download;
    using Work = taakit::detail::Work<Backend>;

    static constexpr AttachmentSizes attachmentSizes = AttachmentSizes::any;
    static constexpr auto kindOf = detail::kindOf;

    Status open(const DeviceInfo& info) {
        if (const Status status = vk_.load(info); status.failed()) return status;
        if (!pipelines_.create()) return outOfMemory;
        // Older MoltenVK reports 4 for want of a figure from Metal, so this cannot be an error.
        if (vk_.limits.subTexelPrecisionBits >= 8) return {};
        return {Diagnostic::coarseFiltering,
                "the device's subTexelPrecisionBits is under 8: if very slow motion smears, lower historyLength"};
    }

    [[nodiscard]] Status check(const Settings& settings, std::uint32_t outputFormat) const {
        if (settings.stage == Stage::compute && outputFormat != 0 && outputFormat != VK_FORMAT_R16G16B16A16_SFLOAT)
            return {Diagnostic::needsFragmentStage,
                    "output's format is not R16G16B16A16_SFLOAT, which compute writes: set stage to Stage::fragment"};
        // The output, the history's images, and the two rate maps. Vulkan guarantees 4, which the other passes keep to.
        const std::uint32_t used = settings.preset == Preset::quality ? 6 : 5;
        if (settings.enabled && settings.stage == Stage::fragment &&
            vk_.limits.maxFragmentCombinedOutputResources < used)
            return {Diagnostic::unsupportedDevice,
                    "the device's maxFragmentCombinedOutputResources is under 6 (5 for the fast preset): "
                    "set stage to Stage::compute"};
        return {};
    }

    static Result<FrameImages<taakit::Image<Texture>>> adopt(const Images& images, Stage /*stage*/) {
        for (const Image* optional : {&images.velocity, &images.reactive, &images.outputDepth})
            if (optional->view && optional->size.empty())
                return Status{Diagnostic::sizeMismatch,
                              "velocity, reactive or outputDepth has a view but an empty size: give the image's size"};
        for (const Image* written : {&images.output, &images.outputDepth})
            if (written->view && written->format == VK_FORMAT_UNDEFINED)
                return Status{Diagnostic::unsupportedFormat,
                              "output or outputDepth has no format: give its view's VkFormat"};
        return taakit::detail::convertEach(images, describe);
    }

    [[nodiscard]] std::optional<Texture> create(const ImageDescription& wanted) const { return vk_.create(wanted); }
    Status compile(const PipelineKey& key, Pipeline& made) const { return pipelines_.compile(key, made); }

    Status reserve(Table& table) const {
        constexpr VkBufferUsageFlags usage = VK_BUFFER_USAGE_STORAGE_BUFFER_BIT | VK_BUFFER_USAGE_TRANSFER_DST_BIT;
        const bool made = table.buffer || vk_.create(table, RateMap::maxTableBytes, usage,
                                                     VK_MEMORY_PROPERTY_DEVICE_LOCAL_BIT, "taakit rate map");
        return made ? Status{} : outOfMemory;
    }

    Status reserve(Flight& flight, const Work& work) const {
        // The constants also stand in for absent rate maps, which are storage buffers.
        constexpr VkBufferUsageFlags usage = VK_BUFFER_USAGE_UNIFORM_BUFFER_BIT | VK_BUFFER_USAGE_STORAGE_BUFFER_BIT;
        constexpr VkMemoryPropertyFlags mapped =
            VK_MEMORY_PROPERTY_HOST_VISIBLE_BIT | VK_MEMORY_PROPERTY_HOST_COHERENT_BIT;
        bool made = flight.constants.buffer ||
                    vk_.create(flight.constants, sizeof(Constants), usage, mapped, "taakit constants");
        made = made && pipelines_.renewSets(flight.pool, work.passes.count, flight.sets);
        for (std::size_t i = 0; made && i < work.passes.count; ++i)
            if (VkRenderPass renderPass = work.pipelines[i]->renderPass)
                made = createFramebuffer(work.passes.list[i], renderPass, flight.framebuffers[i]);
        return made ? Status{} : outOfMemory;
    }

    Status upload(VkCommandBuffer commands, const Table& table, std::span<const RateMap::Entry> entries) const {
        const auto barrier = [&](VkPipelineStageFlags from, VkPipelineStageFlags to, VkAccessFlags access) {
            const VkMemoryBarrier memory{VK_STRUCTURE_TYPE_MEMORY_BARRIER, nullptr, VK_ACCESS_TRANSFER_WRITE_BIT,
                                         access};
            vk_.vkCmdPipelineBarrier(commands, from, to, 0, 1, &memory, 0, nullptr, 0, nullptr);
        };
        vk_.beginLabel(commands, "taakit rate map");
        // The tables outlive a change of stage, so no narrower mask covers all of their readers.
        barrier(VK_PIPELINE_STAGE_ALL_COMMANDS_BIT, VK_PIPELINE_STAGE_TRANSFER_BIT, VK_ACCESS_TRANSFER_WRITE_BIT);
        constexpr std::size_t entryBytes = sizeof(RateMap::Entry);
        constexpr std::size_t updateLimit = 65536 / entryBytes;
        for (std::size_t first = 0; first < entries.size(); first += updateLimit)
            vk_.vkCmdUpdateBuffer(commands, table.buffer, first * entryBytes,
                                  (std::min)(updateLimit, entries.size() - first) * entryBytes, &entries[first]);
        barrier(VK_PIPELINE_STAGE_TRANSFER_BIT, VK_PIPELINE_STAGE_ALL_COMMANDS_BIT, VK_ACCESS_SHADER_READ_BIT);
        vk_.endLabel(commands);
        return {};
    }

    Status encode(VkCommandBuffer commands, const Flight& flight, const Work& work) const {
        std::memcpy(flight.constants.allocation.mapped, &work.passes.constants, sizeof(Constants));
        const VkBuffer buffers[bufferCount]{flight.constants.buffer,
                                            (work.table ? *work.table : flight.constants).buffer,
                                            (work.table ? *work.previousTable : flight.constants).buffer};
        for (std::size_t i = 0; i < work.passes.count; ++i) {
            const Pass<Texture>& pass = work.passes.list[i];
            writeSet(flight.sets[i], pass, buffers);
            vk_.beginLabel(commands, labelOf(pass));
            transition(commands, pass, true);
            run(commands, pass, *work.pipelines[i], flight.sets[i], flight.framebuffers[i]);
            transition(commands, pass, false);
            vk_.endLabel(commands);
        }
        return {};
    }

    static bool retains(VkCommandBuffer /*commands*/) { return false; }

    static std::uint32_t numberOf(Format format) { return static_cast<std::uint32_t>(toVkFormat(format)); }
    [[nodiscard]] Precision precision() const { return pipelines_.precision(); }
    Status reserve(Download& download, const ImageDescription& wanted) const {
        return download.create(vk_, wanted) ? Status{} : outOfMemory;
    }
    Status fetch(VkCommandBuffer commands, const Download& download) const {
        download.copy(vk_, commands);
        return {};
    }
    static Result<taakit::detail::Texels> texels(const Download& download) { return download.texels(); }

    void recycle(Flight& flight) const {
        for (VkFramebuffer& framebuffer : flight.framebuffers) {
            if (framebuffer) vk_.vkDestroyFramebuffer(vk_.info.device, framebuffer, nullptr);
            framebuffer = VK_NULL_HANDLE;
        }
    }

    void destroy(const Texture& texture) const { vk_.destroy(texture); }
    void destroy(const Pipeline& pipeline) const { pipelines_.destroy(pipeline); }
    void destroy(const Table& table) const { vk_.destroy(table); }
    void destroy(const Download& download) const {
        vk_.destroy(download.texture);
        vk_.destroy(download.buffer);
    }
    void destroy(Flight& flight) const {
        recycle(flight);
        vk_.vkDestroyDescriptorPool(vk_.info.device, flight.pool, nullptr);
        vk_.destroy(flight.constants);
    }

private:
    /// The constants, the rate map and the previous one, which are the first bindings.
    static constexpr std::uint32_t bufferCount = 3;

    static taakit::Image<Texture> describe(const Image& image) {
        if (!image.view) return {};
        return {{image.view, image.image, image.layer, image.layout, {}},
                image.size,
                image.origin,
                image.samples,
                static_cast<std::uint32_t>(image.format)};
    }

    bool createFramebuffer(const Pass<Texture>& pass, VkRenderPass renderPass, VkFramebuffer& made) const {
        VkImageView views[attachmentSlots.size()]{};
        auto create = structure<VkFramebufferCreateInfo>(VK_STRUCTURE_TYPE_FRAMEBUFFER_CREATE_INFO);
        for (const Slot slot : attachmentSlots)
            if (const auto& image = pass[slot]) views[create.attachmentCount++] = image->handle.view;
        create.renderPass = renderPass;
        create.pAttachments = views;
        create.width = pass.origin.x + pass.size.width;
        create.height = pass.origin.y + pass.size.height;
        create.layers = 1;
        return succeeded(vk_.vkCreateFramebuffer(vk_.info.device, &create, nullptr, &made), made);
    }

    void writeSet(VkDescriptorSet set, const Pass<Texture>& pass, const VkBuffer (&buffers)[bufferCount]) const {
        VkDescriptorBufferInfo bufferInfos[bufferCount];
        VkDescriptorImageInfo imageInfos[slotCount];
        VkWriteDescriptorSet writes[bufferCount + slotCount];
        std::uint32_t count = 0;
        const auto add = [&](std::uint32_t binding, VkDescriptorType type, const VkDescriptorImageInfo* image,
                             const VkDescriptorBufferInfo* buffer) {
            writes[count++] = {
                VK_STRUCTURE_TYPE_WRITE_DESCRIPTOR_SET, nullptr, set, binding, 0, 1, type, image, buffer, nullptr};
        };
        for (std::uint32_t i = 0; i < bufferCount; ++i) {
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
        vk_.vkUpdateDescriptorSets(vk_.info.device, count, writes, 0, nullptr);
    }

    /// Our own images rest in the read-only layout, and leave it only for the pass that overwrites them.
    void transition(VkCommandBuffer commands, const Pass<Texture>& pass, bool before) const {
        const bool compute = pass.entryPoint == EntryPoint::compute;
        const VkImageLayout writable = compute ? VK_IMAGE_LAYOUT_GENERAL : VK_IMAGE_LAYOUT_COLOR_ATTACHMENT_OPTIMAL;
        const VkAccessFlags write = compute ? VK_ACCESS_SHADER_WRITE_BIT : VK_ACCESS_COLOR_ATTACHMENT_WRITE_BIT;
        VkImageMemoryBarrier barriers[slotCount]{};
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
        const VkPipelineStageFlags stages = stagesOf(compute ? Stage::compute : Stage::fragment);
        vk_.vkCmdPipelineBarrier(commands, stages, stages, 0, overwritten ? 1 : 0, &overwrite, 0, nullptr, count,
                                 barriers);
    }

    void run(VkCommandBuffer commands, const Pass<Texture>& pass, const Pipeline& pipeline, VkDescriptorSet set,
             VkFramebuffer framebuffer) const {
        const bool compute = pass.entryPoint == EntryPoint::compute;
        const VkPipelineBindPoint point = compute ? VK_PIPELINE_BIND_POINT_COMPUTE : VK_PIPELINE_BIND_POINT_GRAPHICS;
        vk_.vkCmdBindPipeline(commands, point, pipeline.pipeline);
        vk_.vkCmdBindDescriptorSets(commands, point, pipelines_.layout(), 0, 1, &set, 0, nullptr);
        if (compute) {
            vk_.vkCmdDispatch(commands, pass.groups.width, pass.groups.height, 1);
            return;
        }
        auto begin = structure<VkRenderPassBeginInfo>(VK_STRUCTURE_TYPE_RENDER_PASS_BEGIN_INFO);
        begin.renderPass = pipeline.renderPass;
        begin.framebuffer = framebuffer;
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

    Device vk_;
    Pipelines pipelines_{vk_};
};

}  // namespace taakit::vulkan::detail
