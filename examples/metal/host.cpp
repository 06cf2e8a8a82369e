// A minimal Metal engine. It draws a moving scene in each stage, with and without MSAA and a rate map, and fails unless
// TAA is closer to a supersampled frame than one frame is. The PNG has a row for each: one frame, TAA, supersampled.
#define NS_PRIVATE_IMPLEMENTATION
#define MTL_PRIVATE_IMPLEMENTATION
#include <cstdio>
#include <glm/ext/matrix_clip_space.hpp>
#include <glm/ext/matrix_transform.hpp>
#include <stdexcept>
#include <taakit/metal.hpp>

#include "io/program.hpp"
#include "png.hpp"
#include "scene.metal.hpp"

namespace {

constexpr taakit::Size screen{192, 128};
constexpr std::uint32_t supersampling = 6;
constexpr std::uint32_t frames = 20;

using Texture = NS::SharedPtr<MTL::Texture>;
using Pixels = std::vector<std::array<std::uint8_t, 4>>;

void insist(bool condition, const std::string& otherwise) {
    if (!condition) throw std::runtime_error(otherwise);
}

NS::String* text(const char* utf8) { return NS::String::string(utf8, NS::UTF8StringEncoding); }

taakit::FrameInput cameraAt(std::uint32_t frame) {
    return {.view = glm::translate(glm::mat4(1), {0.004F * static_cast<float>(frame), 0, -4}),
            .projection = glm::perspectiveRH_ZO(0.9F, 1.5F, 100.0F, 0.1F)};  // Far before near reverses the depth.
}

/// The scene's pipeline and targets, for one size and sample count.
class Renderer {
public:
    Renderer(MTL::Device* device, taakit::Size size, std::uint32_t samples, MTL::RasterizationRateMap* map = nullptr)
        : device_(device), size_(size), map_(map) {
        color = texture(MTL::PixelFormatRGBA8Unorm, 1);
        depth = texture(MTL::PixelFormatDepth32Float, samples);
        velocity = texture(MTL::PixelFormatRG16Float, samples);
        samples_ = samples > 1 ? texture(MTL::PixelFormatRGBA8Unorm, samples) : color;
        NS::Error* error = nullptr;
        const auto library = NS::TransferPtr(device->newLibrary(text(sceneSource), nullptr, &error));
        if (!library) throw std::runtime_error(error->localizedDescription()->utf8String());
        const auto pipeline = NS::TransferPtr(MTL::RenderPipelineDescriptor::alloc()->init());
        pipeline->setVertexFunction(NS::TransferPtr(library->newFunction(text("sceneVertex"))).get());
        pipeline->setFragmentFunction(NS::TransferPtr(library->newFunction(text("sceneFragment"))).get());
        pipeline->colorAttachments()->object(0)->setPixelFormat(color->pixelFormat());
        pipeline->colorAttachments()->object(1)->setPixelFormat(velocity->pixelFormat());
        pipeline->setDepthAttachmentPixelFormat(depth->pixelFormat());
        pipeline->setRasterSampleCount(samples);
        pipeline_ = NS::TransferPtr(device->newRenderPipelineState(pipeline.get(), &error));
        if (!pipeline_) throw std::runtime_error(error->localizedDescription()->utf8String());
        const auto test = NS::TransferPtr(MTL::DepthStencilDescriptor::alloc()->init());
        test->setDepthCompareFunction(MTL::CompareFunctionGreater);
        test->setDepthWriteEnabled(true);
        depthTest_ = NS::TransferPtr(device->newDepthStencilState(test.get()));
    }

    [[nodiscard]] Texture texture(MTL::PixelFormat format, std::uint32_t samples,
                                  MTL::TextureUsage usage = MTL::TextureUsageRenderTarget) const {
        auto* wanted = MTL::TextureDescriptor::texture2DDescriptor(format, size_.width, size_.height, false);
        wanted->setTextureType(samples > 1 ? MTL::TextureType2DMultisample : MTL::TextureType2D);
        wanted->setSampleCount(samples);
        wanted->setStorageMode(MTL::StorageModePrivate);
        wanted->setUsage(usage | MTL::TextureUsageShaderRead);
        return NS::TransferPtr(device_->newTexture(wanted));
    }

    void draw(MTL::CommandBuffer* commands, const taakit::Frame& frame, std::uint32_t time) const {
        auto* pass = MTL::RenderPassDescriptor::renderPassDescriptor();
        const auto attach = [](MTL::RenderPassAttachmentDescriptor* attachment, const Texture& target) {
            attachment->setTexture(target.get());
            attachment->setLoadAction(MTL::LoadActionClear);
            attachment->setStoreAction(MTL::StoreActionStore);
        };
        auto* light = pass->colorAttachments()->object(0);
        attach(light, samples_);
        attach(pass->colorAttachments()->object(1), velocity);
        attach(pass->depthAttachment(), depth);
        light->setClearColor({0.05, 0.1, 0.2, 1});
        pass->depthAttachment()->setClearDepth(0);
        if (samples_.get() != color.get()) {
            light->setResolveTexture(color.get());
            light->setStoreAction(MTL::StoreActionMultisampleResolve);
        }
        if (map_) pass->setRasterizationRateMap(map_);

        const struct {
            taakit::Mat4 jitteredViewProjection, viewProjection, previousViewProjection;
            taakit::Vec2 ndcToVelocity;
            float time;
            std::uint32_t segments;
        } uniforms{frame.jitteredProjection * taakit::Mat4(frame.camera.view.value()),
                   frame.viewProjection,
                   frame.previousViewProjection,
                   frame.ndcToVelocity,
                   static_cast<float>(time),
                   12};
        auto* encoder = commands->renderCommandEncoder(pass);
        encoder->setRenderPipelineState(pipeline_.get());
        encoder->setDepthStencilState(depthTest_.get());
        encoder->setViewport({0, 0, frame.pixels().x, frame.pixels().y, 0, 1});  // Under a rate map, the screen.
        encoder->setVertexBytes(&uniforms, sizeof uniforms, 0);
        encoder->setFragmentBytes(&uniforms, sizeof uniforms, 0);
        encoder->drawPrimitives(MTL::PrimitiveTypeTriangle, 0, NS::UInteger{6} * uniforms.segments * uniforms.segments,
                                14);
        encoder->endEncoding();
    }

    /// Commits `commands` and returns the texture's contents after them.
    [[nodiscard]] Pixels finish(MTL::CommandBuffer* commands, const Texture& source) const {
        const NS::UInteger row = NS::UInteger{4} * size_.width;
        const auto buffer = NS::TransferPtr(device_->newBuffer(row * size_.height, MTL::ResourceStorageModeShared));
        auto* blit = commands->blitCommandEncoder();
        blit->copyFromTexture(source.get(), 0, 0, {0, 0, 0}, {size_.width, size_.height, 1}, buffer.get(), 0, row, 0);
        blit->endEncoding();
        commands->commit();
        commands->waitUntilCompleted();
        if (const NS::Error* error = commands->error())
            throw std::runtime_error(error->localizedDescription()->utf8String());
        const auto* first = static_cast<const Pixels::value_type*>(buffer->contents());
        return {first, first + std::size_t{size_.width} * size_.height};
    }

    /// The last frame, without jitter.
    [[nodiscard]] Pixels still(MTL::CommandQueue* queue, const taakit::RateMap& map = {}) const {
        taakit::FrameInput input = cameraAt(frames - 1);
        input.size = size_;
        input.rateMap = map;
        auto* commands = queue->commandBuffer();
        draw(commands, taakit::View({.enabled = false}).begin(input), frames - 1);
        return finish(commands, color);
    }

    Texture color, depth, velocity;

private:
    MTL::Device* device_;
    taakit::Size size_;
    MTL::RasterizationRateMap* map_;
    Texture samples_;  ///< The colour before MSAA is resolved.
    NS::SharedPtr<MTL::RenderPipelineState> pipeline_;
    NS::SharedPtr<MTL::DepthStencilState> depthTest_;
};

/// The integration: every line that names taakit here is one that an engine needs.
Pixels antialias(MTL::CommandQueue* queue, const Renderer& renderer, const taakit::RateMap& map, taakit::Stage stage) {
    taakit::Conventions conventions = taakit::conventions::metalReversed;
    conventions.velocityCoverage = taakit::VelocityCoverage::geometry;  // Nothing draws the background's velocity.
    taakit::View view({.conventions = conventions, .stage = stage, .colorRange = taakit::ColorRange::toneMapped});
    taakit::metal::Resolver resolver(queue->device());
    const auto samples = static_cast<std::uint32_t>(renderer.depth->sampleCount());
    const taakit::Status prepared = resolver.prepare(
        view.settings(), {.outputFormat = MTL::PixelFormatRGBA8Unorm, .samples = samples, .rateMap = !map.empty()});
    insist(prepared.ok(), std::string(prepared.message) + "\n" + resolver.compilerLog());
    const Texture output = renderer.texture(
        MTL::PixelFormatRGBA8Unorm, 1,
        stage == taakit::Stage::compute ? MTL::TextureUsageShaderWrite : MTL::TextureUsageRenderTarget);
    for (std::uint32_t time = 0; time < frames; ++time) {
        taakit::FrameInput input = cameraAt(time);
        input.size = map.empty() ? screen : map.physicalSize();
        input.rateMap = map;
        input.samples = samples;
        const taakit::Frame frame = view.begin(input);
        auto* commands = queue->commandBuffer();
        renderer.draw(commands, frame, time);
        const taakit::Status status = resolver.record(commands, frame,
                                                      {.color = {renderer.color.get()},
                                                       .depth = {renderer.depth.get()},
                                                       .velocity = {renderer.velocity.get()},
                                                       .output = {output.get()}});
        insist(status.ok(), std::string(status.message) + "\n" + resolver.compilerLog());
        commands->commit();
    }
    return renderer.finish(queue->commandBuffer(), output);
}

/// Each texel's mean of the supersampled pixels that it covers.
Pixels shrink(const Pixels& large, const taakit::RateMap& map, taakit::Size size) {
    const auto corner = [&](std::uint32_t x, std::uint32_t y) {
        const taakit::Vec2 at = map.empty() ? taakit::Vec2(x, y) : map.toScreen(taakit::Vec2(x, y));
        return glm::min(glm::uvec2(at * float{supersampling} + 0.5F),
                        glm::uvec2(screen.width, screen.height) * supersampling);
    };
    Pixels small;
    for (std::uint32_t i = 0; i < size.width * size.height; ++i) {
        const glm::uvec2 from = corner(i % size.width, i / size.width);
        const glm::uvec2 to = corner(i % size.width + 1, i / size.width + 1);
        std::array<std::uint8_t, 4>& texel = small.emplace_back();
        const std::uint32_t count = std::max((to.x - from.x) * (to.y - from.y), 1U);
        for (std::size_t channel = 0; channel < 4; ++channel) {
            std::uint32_t sum = count / 2;
            for (std::uint32_t y = from.y; y < to.y; ++y)
                for (std::uint32_t x = from.x; x < to.x; ++x)
                    sum += large[y * screen.width * supersampling + x][channel];
            texel[channel] = static_cast<std::uint8_t>(sum / count);
        }
    }
    return small;
}

double psnr(const Pixels& image, const Pixels& truth) {
    double squares = 0;
    for (std::size_t i = 0; i < 3 * image.size(); ++i)
        squares += std::pow(image[i / 3][i % 3] - truth[i / 3][i % 3], 2);
    return 10 * std::log10(255.0 * 255 * 3 * static_cast<double>(image.size()) / squares);
}

bool run(const char* path) {
    const auto device = NS::TransferPtr(MTL::CreateSystemDefaultDevice());
    insist(static_cast<bool>(device), "this machine has no Metal device");
    const auto queue = NS::TransferPtr(device->newCommandQueue());
    NS::SharedPtr<MTL::RasterizationRateMap> foveation;
    if (device->supportsRasterizationRateMap(1)) {
        constexpr std::array rates{0.5F, 1.0F, 0.5F};
        const auto layer = NS::TransferPtr(
            MTL::RasterizationRateLayerDescriptor::alloc()->init({3, 3, 0}, rates.data(), rates.data()));
        foveation = NS::TransferPtr(
            device->newRasterizationRateMap(MTL::RasterizationRateMapDescriptor::rasterizationRateMapDescriptor(
                {screen.width, screen.height, 0}, layer.get())));
    }
    if (!foveation) std::puts("this device has no rate maps, so the foveated rows are left out");

    const Pixels large =
        Renderer(device.get(), {screen.width * supersampling, screen.height * supersampling}, 1).still(queue.get());
    Pixels sheet;
    bool passed = true;
    for (std::uint32_t row = 0; row < (foveation ? 4U : 2U); ++row) {
        const taakit::Stage stage = row == 0 || row == 3 ? taakit::Stage::compute : taakit::Stage::fragment;
        const std::uint32_t samples = row % 2 == 0 ? 1 : 4;
        MTL::RasterizationRateMap* driverMap = row < 2 ? nullptr : foveation.get();
        const auto [map, status] = taakit::metal::decode(driverMap);
        insist(status.ok(), status.message);
        const taakit::Size size = map.empty() ? screen : map.physicalSize();
        const std::array images{Renderer(device.get(), size, 1, driverMap).still(queue.get(), map),
                                antialias(queue.get(), Renderer(device.get(), size, samples, driverMap), map, stage),
                                shrink(large, map, size)};
        const double before = psnr(images[0], images[2]);
        const double after = psnr(images[1], images[2]);
        std::printf("%-8s %ux %-8s  one sample %.1f dB, TAA %.1f dB\n",
                    stage == taakit::Stage::compute ? "compute" : "fragment", samples, driverMap ? "foveated" : "plain",
                    before, after);
        passed = passed && after > before;
        for (std::size_t line = 0; line < 3 * std::size_t{size.height}; ++line) {
            const auto* first = &images.at(line % 3)[line / 3 * size.width];
            sheet.insert(sheet.end(), first, first + size.width);
            sheet.resize(sheet.size() + screen.width - size.width);
        }
    }
    constexpr int width = 3 * screen.width;
    io::writePng(path, width, static_cast<int>(sheet.size() / width), 4, sheet.data());
    std::printf("wrote %s\n", path);
    return passed;
}

}  // namespace

int main(int argc, char** argv) {
    const auto pool = NS::TransferPtr(NS::AutoreleasePool::alloc()->init());
    return io::runProgram<1>("taakit-metal-host", [=] {
        insist(argc == 1 || (argc == 2 && argv[1][0] != '-'), "usage: taakit-metal-host [OUTPUT.png]");
        insist(run(argc == 2 ? argv[1] : "taakit-metal.png"), "TAA was no closer to the supersampled frame");
        return 0;
    });
}
