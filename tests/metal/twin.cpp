#define NS_PRIVATE_IMPLEMENTATION
#define MTL_PRIVATE_IMPLEMENTATION
#include "twin.hpp"

#include <glm/gtc/packing.hpp>
#include <glm/packing.hpp>

#include "samples.metal.hpp"

namespace {

// Otherwise lavapipe filters 8-bit textures to a result of 8 bits, which alone moves the picture by 0.002.
const int filteringInFloats = setenv("GALLIVM_PERF", "no_aos_sampling", 1);

/// How a slice lies in a buffer: a float of depth, four bytes of colour, or else some halves, for each texel.
struct Layout {
    explicit Layout(const MTL::Texture* texture) : size(metal::detail::toSize(texture->width(), texture->height())) {
        if (texture->pixelFormat() == MTL::PixelFormatRGBA16Float) halves = 4;
        if (texture->pixelFormat() == MTL::PixelFormatRG16Float) halves = 2;
        if (texture->pixelFormat() == MTL::PixelFormatR16Float) halves = 1;
        bytes = texture->pixelFormat() == MTL::PixelFormatRGBA8Unorm;
    }

    [[nodiscard]] NS::UInteger row() const { return NS::UInteger{size.width} * (halves == 0 ? 4 : 2 * halves); }
    [[nodiscard]] NS::SharedPtr<MTL::Buffer> makeBuffer(MTL::Device* device) const {
        return NS::TransferPtr(device->newBuffer(row() * size.height, MTL::ResourceStorageModeShared));
    }

    taakit::Size size;
    int halves = 0;
    bool bytes = false;
};

}  // namespace

Targets::Targets(const harness::Setup& setup, std::uint32_t samples) : setup_(setup) {
    constexpr MTL::TextureUsage drawn = MTL::TextureUsageShaderRead | MTL::TextureUsageRenderTarget;
    const taakit::Size written = setup.outputSize.empty() ? setup.size : setup.outputSize;
    images.color = make(setup.size, MTL::PixelFormatRGBA16Float, drawn | MTL::TextureUsageShaderWrite);
    images.depth = make(setup.size, MTL::PixelFormatDepth32Float, drawn, samples);
    const bool bytes = setup.outputFormat == VK_FORMAT_R8G8B8A8_UNORM;
    images.output = make(written, bytes ? MTL::PixelFormatRGBA8Unorm : MTL::PixelFormatRGBA16Float,
                         drawn | MTL::TextureUsageShaderWrite);
    if (setup.velocity) images.velocity = make(setup.size, MTL::PixelFormatRG16Float, drawn, samples);
    if (setup.reactive) images.reactive = make(setup.size, MTL::PixelFormatR16Float);
    if (setup.outputDepth) images.outputDepth = make(written, MTL::PixelFormatDepth32Float_Stencil8);
    write(images.output, Picture());
}

metal::Image Targets::make(taakit::Size size, MTL::PixelFormat format, MTL::TextureUsage usage, std::uint32_t samples) {
    auto* wanted = MTL::TextureDescriptor::texture2DDescriptor(format, size.width + setup_.margin.width,
                                                               size.height + setup_.margin.height, false);
    if (samples > 1) wanted->setTextureType(MTL::TextureType2DMultisample);
    if (setup_.layers > 1)
        wanted->setTextureType(samples > 1 ? MTL::TextureType2DMultisampleArray : MTL::TextureType2DArray);
    wanted->setSampleCount(samples);
    wanted->setArrayLength(setup_.layers);
    wanted->setStorageMode(MTL::StorageModePrivate);
    wanted->setUsage(usage);
    return {textures_.emplace_back(NS::TransferPtr(device->newTexture(wanted))).get(), setup_.origin, setup_.layer};
}

void Targets::upload(const Rendered& rendered) const {
    write(images.color, rendered.color);
    write(images.reactive, rendered.reactive);
    if (images.depth.texture->sampleCount() > 1) return drawSamples(rendered);
    write(images.depth, rendered.depth);
    write(images.velocity, rendered.velocity);
}

void Targets::write(const metal::Image& image, const Picture& picture) const {
    if (image.texture == nullptr) return;
    const Layout layout(image.texture);
    Picture whole(layout.size, magenta);
    paste(whole, image.origin, picture);
    const auto buffer = layout.makeBuffer(device.get());
    auto* halves = static_cast<std::uint16_t*>(buffer->contents());
    auto* words = static_cast<std::uint32_t*>(buffer->contents());
    for (const Color& texel : whole.texels) {
        if (layout.halves == 0)
            *words++ = layout.bytes ? glm::packUnorm4x8(texel) : std::bit_cast<std::uint32_t>(texel.x);
        for (int i = 0; i < layout.halves; ++i) *halves++ = glm::packHalf1x16(texel[i]);
    }
    MTL::CommandBuffer* commands = queue->commandBuffer();
    MTL::BlitCommandEncoder* blit = commands->blitCommandEncoder();
    blit->copyFromBuffer(buffer.get(), 0, layout.row(), 0, {layout.size.width, layout.size.height, 1}, image.texture,
                         image.slice, 0, {0, 0, 0});
    blit->endEncoding();
    run(commands);
}

Picture Targets::read(const metal::Image& image) const {
    const Layout layout(image.texture);
    const auto buffer = layout.makeBuffer(device.get());
    const bool stencil = metal::detail::hasStencil(image.texture->pixelFormat());
    MTL::CommandBuffer* commands = queue->commandBuffer();
    MTL::BlitCommandEncoder* blit = commands->blitCommandEncoder();
    blit->copyFromTexture(image.texture, image.slice, 0, {0, 0, 0}, {layout.size.width, layout.size.height, 1},
                          buffer.get(), 0, layout.row(), 0,
                          stencil ? MTL::BlitOptionDepthFromDepthStencil : MTL::BlitOptionNone);
    blit->endEncoding();
    run(commands);
    Picture picture(layout.size);
    const auto* halves = static_cast<const std::uint16_t*>(buffer->contents());
    const auto* words = static_cast<const std::uint32_t*>(buffer->contents());
    for (Color& texel : picture.texels) {
        if (layout.halves == 0)
            texel = layout.bytes ? glm::unpackUnorm4x8(*words++) : Color(std::bit_cast<float>(*words++), 0, 0, 0);
        for (int i = 0; i < layout.halves; ++i) texel[i] = glm::unpackHalf1x16(*halves++);
    }
    return picture;
}

void Targets::drawSamples(const Rendered& rendered) const {
    using metal::detail::text;
    NS::Error* error = nullptr;
    const auto library = NS::TransferPtr(device->newLibrary(text(samplesSource), nullptr, &error));
    if (!library) FAIL(error->localizedDescription()->utf8String());
    const auto wanted = metal::detail::make<MTL::RenderPipelineDescriptor>();
    wanted->setVertexFunction(NS::TransferPtr(library->newFunction(text("samplesVertex"))).get());
    wanted->setFragmentFunction(NS::TransferPtr(library->newFunction(text("samplesFragment"))).get());
    wanted->colorAttachments()->object(0)->setPixelFormat(images.velocity.texture->pixelFormat());
    wanted->setDepthAttachmentPixelFormat(images.depth.texture->pixelFormat());
    wanted->setRasterSampleCount(images.depth.texture->sampleCount());
    const auto pipeline = NS::TransferPtr(device->newRenderPipelineState(wanted.get(), &error));
    if (!pipeline) FAIL(error->localizedDescription()->utf8String());
    const auto test = metal::detail::make<MTL::DepthStencilDescriptor>();
    test->setDepthWriteEnabled(true);
    const auto writeDepth = NS::TransferPtr(device->newDepthStencilState(test.get()));

    auto* pass = MTL::RenderPassDescriptor::renderPassDescriptor();
    const auto attach = [](MTL::RenderPassAttachmentDescriptor* attachment, const metal::Image& image) {
        attachment->setTexture(image.texture);
        attachment->setSlice(image.slice);
        attachment->setLoadAction(MTL::LoadActionClear);
        attachment->setStoreAction(MTL::StoreActionStore);
    };
    attach(pass->colorAttachments()->object(0), images.velocity);
    attach(pass->depthAttachment(), images.depth);
    pass->colorAttachments()->object(0)->setClearColor({1, 1, 1, 1});
    pass->depthAttachment()->setClearDepth(setup_.settings.conventions.depthDirection == DepthDirection::reversed ? 0
                                                                                                                  : 1);

    Picture view = rendered.velocity;
    for (std::size_t i = 0; i < view.texels.size(); ++i) view.texels[i].z = rendered.depth.texels[i].x;
    const taakit::Size size = Layout(images.depth.texture).size;
    Picture whole(size, magenta);
    paste(whole, images.depth.origin, view);
    const std::vector<Color>& texels = whole.texels;
    const auto buffer = NS::TransferPtr(
        device->newBuffer(texels.data(), texels.size() * sizeof(Color), MTL::ResourceStorageModeShared));
    MTL::CommandBuffer* commands = queue->commandBuffer();
    MTL::RenderCommandEncoder* encoder = commands->renderCommandEncoder(pass);
    encoder->setRenderPipelineState(pipeline.get());
    encoder->setDepthStencilState(writeDepth.get());
    encoder->setViewport({0, 0, static_cast<double>(size.width), static_cast<double>(size.height), 0, 1});
    encoder->setFragmentBuffer(buffer.get(), 0, 0);
    const std::array widthAndSamples{size.width, static_cast<std::uint32_t>(images.depth.texture->sampleCount())};
    encoder->setFragmentBytes(widthAndSamples.data(), sizeof widthAndSamples, 1);
    encoder->drawPrimitives(MTL::PrimitiveTypeTriangle, NS::UInteger{0}, NS::UInteger{3});
    encoder->endEncoding();
    run(commands);
}

void Targets::run(MTL::CommandBuffer* commands) {
    commands->commit();
    commands->waitUntilCompleted();
    if (const NS::Error* error = commands->error()) FAIL(error->localizedDescription()->utf8String());
}

std::string Twin::resolve(const Frame& frame, const metal::Images& given) {
    MTL::CommandBuffer* commands = queue->commandBuffer();
    const Status status = resolver.record(commands, frame, given);
    run(commands);
    UNSCOPED_INFO(resolver.compilerLog());
    return status.name();
}

Picture Twin::follow(const Rig& rig) {
    upload(rig.rendered);
    REQUIRE(resolve(rig.frame, images) == "none");
    return read(images.output);
}
