// One frame of a capture on its way from the GPU: the passes that fetch it, and the unpacking of what they leave.
#pragma once

#include <cstring>
#include <glm/packing.hpp>
#include <new>

#include "../core/readback.hpp"
#include "observer.hpp"
#include "select_pipelines.hpp"

namespace taakit::detail {

/// Destroy it only once the GPU has finished its frame, or if its commands will never run or retain what they use.
template <class Backend>
class CapturedFrame {
public:
    using Texture = typename Backend::Texture;
    using Images = FrameImages<Image<Texture>>;

    CapturedFrame(Backend& backend, const Frame& frame, const Images& images, bool restarted)
        : backend_(backend),
          readback_{.frame = frame, .precision = backend.precision(), .restarted = restarted},
          outputOrigin_(images.output.origin),
          outputImageSize_(outputImageSizeFor(frame, images.output)),
          velocity_(images.velocity.present()),
          reactive_(images.reactive.present()) {}
    CapturedFrame(const CapturedFrame&) = delete;
    CapturedFrame& operator=(const CapturedFrame&) = delete;
    ~CapturedFrame() {
        backend_.destroy(flight_);
        for (const auto& download : downloads_) backend_.destroy(download);
    }

    [[nodiscard]] std::uint64_t number() const { return readback_.frame.id.number; }

    /// What its texels will take on the CPU.
    [[nodiscard]] std::uint64_t floats() const {
        return areaOf(readback_.frame.size) * (5U + (velocity_ ? 2U : 0U) + (reactive_ ? 1U : 0U)) +
               areaOf(readback_.frame.outputSize) * 4;
    }

    /// Follows `resolve`, the frame's own work, in `commands`.
    Status encode(typename Backend::Commands commands, Observed<Backend>& resolver, const Images& images,
                  const Work<Backend>& resolve) {
        const Frame& frame = readback_.frame;
        const Size sizes[]{frame.size, frame.size, outputImageSize_};
        for (std::size_t i = 0; i < std::size(downloads_); ++i) {
            const Format format = i == output ? Format::rgba16Float : Format::rgba32Float;
            const ImageDescription wanted{sizes[i], format, frame.settings.stage, "taakit capture"};
            if (const Status status = backend_.reserve(downloads_[i], wanted); status.failed()) return status;
        }
        Work<Backend> work = resolve;
        work.passes.count = 0;
        for (const Pass<Texture>& pass : resolve.passes)
            if (pass.program != Program::nearestSample) work.passes.list[work.passes.count++] = repeated(pass);
        work.passes.list[work.passes.count++] = inputPass(images);
        for (std::size_t i = 0; i < work.passes.count; ++i) {
            const auto [pipeline, status] = resolver.pipelineFor(work.passes.list[i]);
            if (status.failed()) return status;
            work.pipelines[i] = pipeline;
        }
        Status status = backend_.reserve(flight_, work);
        if (status.ok()) status = backend_.encode(commands, flight_, work);
        for (auto& download : downloads_)
            if (status.ok()) status = backend_.fetch(commands, download);
        return status;
    }

    /// For a frame that was encoded and counts as finished. Asking may be what starts the texels on their way.
    Result<bool> arrived() {
        bool all = true;
        for (std::size_t i = 0; i < std::size(downloads_); ++i) {
            if (texels_[i].first) continue;
            const auto [texels, status] = backend_.texels(downloads_[i]);
            if (status.failed()) return status;
            texels_[i] = texels;
            all = all && texels.first != nullptr;
        }
        return all;
    }

    /// Once it has arrived.
    Status moveInto(RecordedFrames& recorded) {
        std::unique_ptr<float[]> memory(new (std::nothrow) float[static_cast<std::size_t>(floats())]);
        if (!memory) return {Diagnostic::allocationFailed, "the CPU's memory is full: capture fewer or smaller frames"};
        float* next = memory.get();
        readback_.color = takeChannels(texels_[color], 0, 4, next);
        readback_.depth = takeChannels(texels_[surface], 0, 1, next);
        if (velocity_) readback_.velocity = takeChannels(texels_[surface], 1, 2, next);
        if (reactive_) readback_.reactive = takeChannels(texels_[surface], 3, 1, next);
        readback_.output = takeOutput(texels_[output], next);
        recorded.texels.push_back(std::move(memory));
        recorded.frames.push_back(readback_);
        return {};
    }

private:
    /// Indices of `downloads_`.
    static constexpr std::size_t color = 0;
    static constexpr std::size_t surface = 1;
    static constexpr std::size_t output = 2;

    static std::uint64_t areaOf(Size size) { return std::uint64_t{size.width} * size.height; }

    /// The passes share their constants, so it has the view where the engine's output does.
    static Size outputImageSizeFor(const Frame& frame, const Image<Texture>& engines) {
        if (Backend::attachmentSizes == AttachmentSizes::equal && frame.settings.stage == Stage::fragment)
            return engines.size;
        return {engines.origin.x + frame.outputSize.width, engines.origin.y + frame.outputSize.height};
    }

    /// The engine's output may not be readable, as a drawable is not. So each pass that writes it runs once more, into
    /// an image of our own, and writes the same history again.
    [[nodiscard]] Pass<Texture> repeated(Pass<Texture> pass) const {
        pass[Slot::output] = Binding<Texture>{downloads_[output].texture, true};
        if (pass.entryPoint == EntryPoint::compute) return pass;
        pass[Slot::outputDepth].reset();
        pass.entryPoint = EntryPoint::fragment;
        pass.outputFormat = backend_.numberOf(Format::rgba16Float);
        pass.outputDepthFormat = 0;
        return pass;
    }

    [[nodiscard]] Pass<Texture> inputPass(const Images& images) const {
        const Frame& frame = readback_.frame;
        Pass<Texture> pass{readBackKey(
            frame.settings, {.velocity = velocity_, .reactive = reactive_, .samples = images.depth.samples})};
        pass[Slot::color] = Binding<Texture>{images.color.handle};
        pass[Slot::depth] = Binding<Texture>{images.depth.handle};
        pass[Slot::velocity] = Binding<Texture>{(velocity_ ? images.velocity : images.depth).handle};
        pass[Slot::reactive] = Binding<Texture>{(reactive_ ? images.reactive : images.color).handle};
        pass[Slot::output] = Binding<Texture>{downloads_[color].texture, true};
        pass[Slot::nextColor] = Binding<Texture>{downloads_[surface].texture, true};
        pass.size = frame.size;
        pass.groups = groupsOf(pass.program, pass.size);
        return pass;
    }

    /// Copies `count` of each texel's four floats to `next`, and moves that on.
    std::span<const float> takeChannels(Texels texels, std::size_t first, std::size_t count, float*& next) const {
        const float* start = next;
        const Size size = readback_.frame.size;
        for (std::size_t y = 0; y < size.height; ++y) {
            const float* from = texels.row<float>(y) + first;
            for (std::size_t x = 0; x < size.width; ++x, next += count)
                std::memcpy(next, from + 4 * x, count * sizeof(float));
        }
        return {start, next};
    }

    std::span<const float> takeOutput(Texels texels, float* next) const {
        const float* start = next;
        const Size view = readback_.frame.outputSize;
        for (std::size_t y = outputOrigin_.y; y < outputOrigin_.y + view.height; ++y) {
            const auto* row = texels.row<std::uint32_t>(y) + std::size_t{2} * outputOrigin_.x;
            for (std::size_t i = 0; i < std::size_t{2} * view.width; ++i) {
                const auto pair = glm::unpackHalf2x16(row[i]);
                *next++ = pair.x;
                *next++ = pair.y;
            }
        }
        return {start, next};
    }

    Backend& backend_;
    Readback readback_;
    Offset outputOrigin_;
    Size outputImageSize_;
    bool velocity_;
    bool reactive_;
    typename Backend::Flight flight_{};
    typename Backend::Download downloads_[3]{};
    Texels texels_[3]{};
};

}  // namespace taakit::detail
