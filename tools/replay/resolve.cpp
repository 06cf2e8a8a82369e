#include <fmt/format.h>

#include <cmath>
#include <future>
#include <glm/gtc/packing.hpp>
#include <taakit/vulkan.hpp>

#include "agreement.hpp"
#include "gpu/gpu.hpp"
#include "output_folder.hpp"
#include "session.hpp"

namespace replay {
namespace {

/// An image with the buffer that it is copied through.
class Plane {
public:
    Plane(const gpu::Device& device, VkFormat format, VkImageUsageFlags usage = VK_IMAGE_USAGE_SAMPLED_BIT)
        : device_(device), format_(format), usage_(usage) {}

    /// Records the upload of `texels`. An empty plane gives no image.
    template <class Texel>
    taakit::vulkan::Image upload(VkCommandBuffer commands, const std::vector<Texel>& texels, taakit::Size size) {
        if (texels.empty()) return {};
        resize(size);
        buffer_.write(std::as_bytes(std::span(texels)));
        image_.copyFrom(commands, buffer_);
        return describe();
    }

    taakit::vulkan::Image makeWritable(VkCommandBuffer commands, taakit::Size size, VkImageLayout layout) {
        resize(size);
        image_.transition(commands, layout);
        return describe();
    }

    void download(VkCommandBuffer commands) { image_.copyTo(commands, buffer_); }

    /// The downloaded halves, in the top left of an image of `size` that is otherwise zero.
    [[nodiscard]] capture::Image colors(taakit::Size size) const {
        capture::Image image{.size = size};
        image.color.resize(size_t(size.width) * size.height, capture::Rgba(0));
        const auto* halves = reinterpret_cast<const uint64_t*>(buffer_.bytes().data());
        for (size_t y = 0; y < size_.height; ++y)
            for (capture::Rgba& texel : std::span(image.color).subspan(y * size.width, size_.width))
                texel = glm::unpackHalf4x16(*halves++);
        return image;
    }

private:
    void resize(taakit::Size size) {
        if (size == size_) return;
        const uint32_t limit = device_.properties().limits.maxImageDimension2D;
        if (!taakit::Size{limit, limit}.holds(size))
            throw std::runtime_error(fmt::format("{} takes images of at most {} a side", device_.name(), limit));
        size_ = size;
        image_ = gpu::Image(device_, {.width = size.width, .height = size.height, .format = format_, .usage = usage_});
        buffer_ = gpu::Buffer(device_, image_.byteSize(),
                              VK_BUFFER_USAGE_TRANSFER_SRC_BIT | VK_BUFFER_USAGE_TRANSFER_DST_BIT);
    }

    [[nodiscard]] taakit::vulkan::Image describe() const {
        return {.view = image_.view(), .format = format_, .size = size_};
    }

    const gpu::Device& device_;
    VkFormat format_;
    VkImageUsageFlags usage_;
    taakit::Size size_;
    gpu::Image image_;
    gpu::Buffer buffer_;
};

/// Resolves one frame on the GPU while the next is read and the last is written.
class Player {
public:
    Player(const Session& session, const OutputFolder& folder, const gpu::Device& device)
        : session_(session),
          folder_(folder),
          resolver_({device.instance(),
                     device.physicalDevice(),
                     device,
                     vkGetInstanceProcAddr,
                     {},
                     {},
                     device.shaderFloat16()}),
          // 32-bit inputs, so that the resolve sees exactly what the files hold.
          color_(device, VK_FORMAT_R32G32B32A32_SFLOAT),
          depth_(device, VK_FORMAT_R32_SFLOAT),
          velocity_(device, VK_FORMAT_R32G32_SFLOAT),
          reactive_(device, VK_FORMAT_R32_SFLOAT),
          output_(device, VK_FORMAT_R16G16B16A16_SFLOAT,
                  VK_IMAGE_USAGE_STORAGE_BIT | VK_IMAGE_USAGE_COLOR_ATTACHMENT_BIT),
          commands_(device) {
        if (resolver_.status().failed()) throw std::runtime_error(resolver_.status().message);
    }

    void submit(size_t index, const capture::Frame& entry, const taakit::Frame& frame, const capture::Image& image) {
        collect();
        VkCommandBuffer commands = commands_.begin();
        const VkImageLayout writable = frame.settings.stage == taakit::Stage::compute
                                           ? VK_IMAGE_LAYOUT_GENERAL
                                           : VK_IMAGE_LAYOUT_COLOR_ATTACHMENT_OPTIMAL;
        const taakit::vulkan::Images images{.color = color_.upload(commands, image.color, image.size),
                                            .depth = depth_.upload(commands, image.depth, image.size),
                                            .velocity = velocity_.upload(commands, image.velocity, image.size),
                                            .reactive = reactive_.upload(commands, image.reactive, image.size),
                                            .output = output_.makeWritable(commands, frame.outputSize, writable)};
        session_.require(resolver_.record(commands, frame, images), index);
        const bool wanted = index >= session_.options().firstWritten;
        if (wanted) output_.download(commands);
        commands_.submit();
        // Under a rate map the result is laid out like the input, whose texture may be larger than the map.
        running_ = {frame, entry, wanted ? folder_.fileFor(index, entry) : "",
                    frame.rateMap.empty() ? frame.outputSize : image.size};
    }

    Agreement finish() {
        collect();
        if (writing_.valid()) writing_.get();
        return agreement_;
    }

private:
    struct Running {
        taakit::Frame frame;
        capture::Frame entry;
        std::filesystem::path file;  ///< Empty if the result is not wanted.
        taakit::Size fileSize;
    };

    void collect() {
        if (!running_) return;
        const Running done = *std::exchange(running_, std::nullopt);
        commands_.wait();
        resolver_.finished(done.frame.id);
        if (done.file.empty()) return;
        capture::Image result = output_.colors(done.fileSize);
        if (const std::optional<capture::Image> stored =
                session_.reader().readResolved(done.entry, done.frame.outputSize))
            agreement_.add(done.frame, result, *stored);
        if (writing_.valid()) writing_.get();
        writing_ = std::async(std::launch::async, OutputFolder::write, done.file, std::move(result));
    }

    const Session& session_;
    const OutputFolder& folder_;
    taakit::vulkan::Resolver resolver_;
    Plane color_, depth_, velocity_, reactive_, output_;
    gpu::Commands commands_;  ///< After all that it uses, since its destructor waits for the GPU.
    std::optional<Running> running_;
    std::future<void> writing_;
    Agreement agreement_;
};

}  // namespace

ExitCode resolve(const Session& session) {
    const Options& options = session.options();
    if (options.firstWritten >= session.reader().frameCount())
        throw std::invalid_argument(
            fmt::format("--write-from: the last frame's index is {}", session.reader().frameCount() - 1));
    session.inspectImages();
    const OutputFolder folder(session.reader(), options.out, options.firstWritten);
    for (const taakit::Status& warning : session.warnings())
        fmt::print(stderr, "warning: {} ({})\n", warning.message, warning.name());

    const bool floats = options.floats || session.reader().header().precision == taakit::Precision::floats;
    const gpu::Device device({.validation = options.validation, .name = options.device, .shaderFloat16 = !floats});
    if (!options.quiet) fmt::print(stderr, "resolving on {}\n", device.name());
    {
        Player player(session, folder, device);
        session.play("resolved", [&](size_t index, const capture::Frame& entry, const taakit::Frame& frame,
                                     const capture::Image& image) { player.submit(index, entry, frame, image); });
        if (const std::optional<double> worst = player.finish().worst())
            fmt::print("The results match the engine's own output {}.\n",
                       std::isinf(*worst) ? "exactly" : fmt::format("to {:.1f} dB in the worst frame", *worst));
    }
    if (const size_t count = device.takeMessages().size(); count != 0)
        throw std::runtime_error(fmt::format("the validation layer gave {} messages", count));
    return success;
}

}  // namespace replay
