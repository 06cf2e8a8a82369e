// Command buffers and their encoders. Work is checked when it is encoded, and runs when it is committed.
#include <glm/gtc/packing.hpp>
#include <list>

#include "execute.hpp"
#include "objects.hpp"

namespace emulator {
namespace {

struct CommandBuffer {
    std::vector<std::function<void()>> work;
    std::vector<Object*> used;
    std::list<std::vector<char>> inlined;
    bool encoding = false;
};

/// An encoder's state is a `Draw`; a kernel's arguments go where the fragment shader's would.
Draw& stateOf(Object& encoder) { return encoder.data<Draw>(); }
CommandBuffer& commandsOf(Object& encoder) { return encoder.get<Object*>("commands")->data<CommandBuffer>(); }

Object* use(Object& encoder, Object* object) {
    Object& commands = *encoder.get<Object*>("commands");
    if (commands.get<bool>("retainedReferences")) commands.own(object);
    return commandsOf(encoder).used.emplace_back(object);
}

Object* newCommandBuffer(bool retains) {
    Object* commands = autorelease(create("command buffer"));
    commands->properties = {
        {"retainedReferences", retains}, {"error", 0}, {"status", MTL::CommandBufferStatusNotEnqueued}};
    return commands;
}

Object* newEncoder(Object& commands, Arguments /*none*/) {
    if (std::exchange(commands.data<CommandBuffer>().encoding, true)) complain("two encoders are open at once");
    Object* encoder = autorelease(create("encoder"));
    encoder->properties["commands"] = &commands;
    return encoder;
}

Value commit(Object& self, Arguments /*none*/) {
    const CommandBuffer commands = std::move(self.data<CommandBuffer>());
    if (commands.encoding) complain("a command buffer is committed with an encoder open");
    const auto freed = std::ranges::find(commands.used, 0, &Object::references);
    if (freed != commands.used.end()) {
        complain("a " + (*freed)->kind + " is freed before the commands that use it have run");
    } else {
        for (const auto& work : commands.work) work();
    }
    self.properties["status"] = MTL::CommandBufferStatusCompleted;
    for (Object* owned : std::exchange(self.owned, {})) release(owned);
    return {};
}

/// A render pass's or a pipeline's: four of colour, then depth.
std::array<Object*, 5> attachmentsOf(Object& descriptor) {
    std::array<Object*, 5> all{};
    for (std::size_t i = 0; i < 4; ++i) all[i] = &descriptor.part("colorAttachments").part(elementName(i));
    all[4] = &descriptor.part("depthAttachment");
    return all;
}

Surface* attach(Object& encoder, const Object& attachment) {
    Object* texture = attachment.get<Object*>("texture");
    if (texture == nullptr) return nullptr;
    if ((texture->get("usage") & MTL::TextureUsageRenderTarget) == 0) complain("an attachment is no render target");
    Surface* surface = &surfaceOf(use(encoder, texture), attachment.get("slice"));
    const auto color =
        attachment.get<std::array<double, 4>>(attachment.kind == "depthAttachment" ? "clearDepth" : "clearColor");
    commandsOf(encoder).work.emplace_back([=, action = attachment.get("loadAction")] {
        if (action == MTL::LoadActionDontCare) surface->spoil();
        if (action != MTL::LoadActionClear) return;
        const glm::vec4 clear(color[0], color[1], color[2], color[3]);
        surface->store(0, 0, 0, {clear.r, clear.g, clear.b, clear.a});
        std::ranges::fill(surface->texels, surface->load(0, 0));
    });
    return surface;
}

Value newRenderEncoder(Object& commands, Arguments arguments) {
    Object& encoder = *newEncoder(commands, {});
    Object& pass = *objectOf(arguments[0]);
    encoder.properties["pass"] = &pass;
    encoder.own(&pass);
    Draw& draw = stateOf(encoder);
    const std::array<Object*, 5> attachments = attachmentsOf(pass);
    for (std::size_t i = 0; i < 4; ++i) draw.colors[i] = attach(encoder, *attachments[i]);
    draw.depth = attach(encoder, *attachments[4]);
    draw.scissor = {0, 0, draw.colors[0]->width, draw.colors[0]->height};
    if (Object* map = pass.get<Object*>("rasterizationRateMap"))
        draw.rateMap = map->data<std::vector<taakit::RateMap>>()[0];
    for (const Surface* surface : {draw.colors[0], draw.colors[1], draw.colors[2], draw.colors[3], draw.depth})
        if (surface != nullptr &&
            (pass.get("renderTargetWidth") > surface->width || pass.get("renderTargetHeight") > surface->height))
            complain("the render target's size exceeds an attachment's");
    return &encoder;
}

void resolveSamples(const Surface& source, Surface& target) {
    for (std::uint32_t i = 0; i < source.width * source.height; ++i) {
        Texel mean{};
        for (std::uint32_t sample = 0; sample < source.samples; ++sample)
            for (std::size_t lane = 0; lane < 4; ++lane)
                mean[lane] += source.texels[i * source.samples + sample][lane] / static_cast<float>(source.samples);
        target.store(i % source.width, i / source.width, 0, mean);
    }
}

Value endEncoding(Object& encoder, Arguments /*none*/) {
    commandsOf(encoder).encoding = false;
    Object* pass = encoder.get<Object*>("pass");
    if (pass == nullptr) return {};
    for (const Object* attachment : attachmentsOf(*pass)) {
        const Object* texture = attachment->get<Object*>("texture");
        if (texture == nullptr || attachment->get("storeAction") == MTL::StoreActionStore) continue;
        Object* resolved = attachment->get<Object*>("resolveTexture");
        Surface* target = resolved == nullptr ? nullptr : &surfaceOf(use(encoder, resolved));
        commandsOf(encoder).work.emplace_back([target, source = &surfaceOf(texture, attachment->get("slice"))] {
            if (target != nullptr) resolveSamples(*source, *target);
            source->spoil();
        });
    }
    return {};
}

void load(Shader& shader, const Object* function) {
    shader.run = function->get<void (*)()>("run");
    shader.functionConstant = function->get<std::uint32_t>("constant");
}

Value setRenderPipeline(Object& encoder, Arguments arguments) {
    Object& pipeline = *use(encoder, objectOf(arguments[0]));
    Draw& draw = stateOf(encoder);
    load(draw.vertex, pipeline.get<Object*>("vertexFunction"));
    load(draw.fragment, pipeline.get<Object*>("fragmentFunction"));
    Object& pass = *encoder.get<Object*>("pass");
    const auto matches = [](const Object* attachment, std::size_t format) {
        const Object* texture = attachment->get<Object*>("texture");
        return format == (texture == nullptr ? 0 : texture->get("pixelFormat"));
    };
    bool same = matches(&pass.part("depthAttachment"), pipeline.get("depthAttachmentPixelFormat")) &&
                matches(&pass.part("stencilAttachment"), pipeline.get("stencilAttachmentPixelFormat")) &&
                std::max<std::size_t>(pipeline.get("rasterSampleCount"), 1) == draw.colors[0]->samples;
    for (std::size_t i = 0; i < 4; ++i)
        same = same && matches(attachmentsOf(pass)[i], attachmentsOf(pipeline)[i]->get("pixelFormat"));
    if (!same) complain("a pipeline's formats or sample count differ from its render pass's");
    return {};
}

Value drawPrimitives(Object& encoder, Arguments arguments) {
    Draw draw = stateOf(encoder);
    draw.vertices = arguments[2].as<std::uint32_t>();
    if (arguments.size() > 3) draw.instances = arguments[3].as<std::uint32_t>();
    commandsOf(encoder).work.emplace_back([draw] { rasterize(draw); });
    return {};
}

Value dispatchThreadgroups(Object& encoder, Arguments arguments) {
    const auto sizeOf = [](const Value& value) {
        const glm::uvec2 size(value.as<MTL::Size>().width, value.as<MTL::Size>().height);
        return taakit::Size{size.x, size.y};
    };
    commandsOf(encoder).work.emplace_back([kernel = stateOf(encoder).fragment, groups = sizeOf(arguments[0]),
                                           threads = sizeOf(arguments[1])] { dispatch(kernel, groups, threads); });
    return {};
}

/// Calls `copy(channel, bytes)` for a whole slice and tightly packed rows.
Value blit(Object& encoder, const Value& texture, const Value& slice, const Value& buffer,
           void (*copy)(Precision, float& channel, char* bytes)) {
    Surface* surface = &surfaceOf(use(encoder, objectOf(texture)), slice.as<>());
    if (surface->samples != 1) complain("a multisampled texture is copied to or from a buffer");
    char* bytes = use(encoder, objectOf(buffer))->get<char*>("contents");
    commandsOf(encoder).work.emplace_back([=]() mutable {
        const Precision precision = surface->precision;
        const std::size_t size = precision == Precision::unorm8 ? 1 : (precision == Precision::half ? 2 : 4);
        for (Texel& texel : surface->texels)
            for (std::size_t i = 0; i < surface->channels; ++i, bytes += size) copy(precision, texel[i], bytes);
    });
    return {};
}

Value copyToBuffer(Object& encoder, Arguments arguments) {
    return blit(encoder, arguments[0], arguments[1], arguments[5],
                [](Precision precision, float& channel, char* bytes) {
                    const std::uint16_t half = glm::packHalf1x16(channel);
                    if (precision == Precision::unorm8) *bytes = static_cast<char>(std::lround(channel * 255));
                    if (precision == Precision::half) std::memcpy(bytes, &half, sizeof half);
                    if (precision == Precision::single) std::memcpy(bytes, &channel, sizeof channel);
                });
}

Value copyToTexture(Object& encoder, Arguments arguments) {
    return blit(encoder, arguments[5], arguments[6], arguments[0],
                [](Precision precision, float& channel, char* bytes) {
                    std::uint16_t half = 0;
                    if (precision == Precision::unorm8)
                        channel = static_cast<float>(static_cast<unsigned char>(*bytes)) / 255;
                    if (precision == Precision::half) std::memcpy(&half, bytes, sizeof half);
                    if (precision == Precision::half) channel = glm::unpackHalf1x16(half);
                    if (precision == Precision::single) std::memcpy(&channel, bytes, sizeof channel);
                });
}

/// The methods that fill an argument table, which have the index last.
Methods bindingMethods() {
    const auto bytesOf = [](Shader Draw::*stage) {
        return [=](Object& encoder, Arguments arguments) {
            const auto* bytes = arguments[0].as<const char*>();
            if (arguments[1].as<>() > 4096) complain("inline bytes are limited to 4096");
            auto& copy = commandsOf(encoder).inlined.emplace_back(bytes, bytes + arguments[1].as<>());
            return (stateOf(encoder).*stage).buffers.at(arguments.back().as<>()) = {copy.data(), true};
        };
    };
    const auto buffer = [](Object& encoder, Arguments arguments) {
        char* contents = use(encoder, objectOf(arguments[0]))->get<char*>("contents");
        return stateOf(encoder).fragment.buffers.at(arguments.back().as<>()) = {contents + arguments[1].as<>()};
    };
    const auto texture = [](Object& encoder, Arguments arguments) {
        const Object* bound = use(encoder, objectOf(arguments[0]));
        if (bound->get("textureType") != MTL::TextureType2D &&
            bound->get("textureType") != MTL::TextureType2DMultisample)
            complain("an array is bound to a 2D argument");
        return stateOf(encoder).fragment.textures.at(arguments.back().as<>()) = &surfaceOf(bound);
    };
    const auto sampler = [](Object& encoder, Arguments arguments) {
        const bool linear = use(encoder, objectOf(arguments[0]))->get("magFilter") == MTL::SamplerMinMagFilterLinear;
        return stateOf(encoder).fragment.samplerIsLinear.at(arguments.back().as<>()).emplace(linear);
    };
    return {{"setVertexBytes:length:atIndex:", bytesOf(&Draw::vertex)},
            {"setBytes:length:atIndex:", bytesOf(&Draw::fragment)},
            {"setFragmentBytes:length:atIndex:", bytesOf(&Draw::fragment)},
            {"setBuffer:offset:atIndex:", buffer},
            {"setFragmentBuffer:offset:atIndex:", buffer},
            {"setTexture:atIndex:", texture},
            {"setFragmentTexture:atIndex:", texture},
            {"setSamplerState:atIndex:", sampler},
            {"setFragmentSamplerState:atIndex:", sampler}};
}

}  // namespace

Methods commandMethods() {
    Methods methods{
        {"commandBuffer", [](Object&, Arguments) { return newCommandBuffer(true); }},
        {"commandBufferWithUnretainedReferences", [](Object&, Arguments) { return newCommandBuffer(false); }},
        {"commit", commit},
        {"waitUntilCompleted", [](Object&, Arguments) { return Value(); }},
        {"computeCommandEncoder", newEncoder},
        {"blitCommandEncoder", newEncoder},
        {"renderCommandEncoderWithDescriptor:", newRenderEncoder},
        {"endEncoding", endEncoding},
        {"setComputePipelineState:",
         [](Object& encoder, Arguments arguments) {
             load(stateOf(encoder).fragment, use(encoder, objectOf(arguments[0]))->get<Object*>("computeFunction"));
             return Value();
         }},
        {"setRenderPipelineState:", setRenderPipeline},
        {"setDepthStencilState:",
         [](Object& encoder, Arguments arguments) {
             const Object& state = *use(encoder, objectOf(arguments[0]));
             stateOf(encoder).keepsGreaterDepth = state.get("depthCompareFunction") == MTL::CompareFunctionGreater;
             return stateOf(encoder).writesDepth = state.get<bool>("depthWriteEnabled");
         }},
        {"setViewport:",
         [](Object& encoder, Arguments arguments) {
             return stateOf(encoder).viewport = arguments[0].as<std::array<double, 4>>();
         }},
        {"setScissorRect:",
         [](Object& encoder, Arguments arguments) {
             return stateOf(encoder).scissor = arguments[0].as<std::array<std::size_t, 4>>();
         }},
        {"dispatchThreadgroups:threadsPerThreadgroup:", dispatchThreadgroups},
        {"drawPrimitives:vertexStart:vertexCount:", drawPrimitives},
        {"drawPrimitives:vertexStart:vertexCount:instanceCount:", drawPrimitives},
        {"copyFromTexture:sourceSlice:sourceLevel:sourceOrigin:sourceSize:toBuffer:destinationOffset:"
         "destinationBytesPerRow:destinationBytesPerImage:",
         copyToBuffer},
        {"copyFromTexture:sourceSlice:sourceLevel:sourceOrigin:sourceSize:toBuffer:destinationOffset:"
         "destinationBytesPerRow:destinationBytesPerImage:options:",
         copyToBuffer},
        {"copyFromBuffer:sourceOffset:sourceBytesPerRow:sourceBytesPerImage:sourceSize:toTexture:destinationSlice:"
         "destinationLevel:destinationOrigin:",
         copyToTexture},
    };
    methods.merge(bindingMethods());
    return methods;
}

}  // namespace emulator
