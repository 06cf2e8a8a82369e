// The objects that a Metal device makes, as far as the adapter and the example host use them.
#include <fstream>
#include <sstream>

#include "objects.hpp"

namespace emulator {
namespace {

using Slices = std::vector<std::shared_ptr<Surface>>;
using Layers = std::vector<taakit::RateMap>;

Object* copyOf(const Object& descriptor, const std::string& kind) {
    Object* made = create(kind);
    made->properties = descriptor.properties;
    for (Object* part : descriptor.owned) made->own(part);
    if (Object* label = made->get<Object*>("label")) labels[kind].insert(label->data<std::string>());
    return made;
}

Surface describeSurface(const Object& texture) {
    static const std::map<MTL::PixelFormat, std::pair<std::uint32_t, Precision>> formats{
        {MTL::PixelFormatRGBA8Unorm, {4, Precision::unorm8}},
        {MTL::PixelFormatR16Float, {1, Precision::half}},
        {MTL::PixelFormatRG16Float, {2, Precision::half}},
        {MTL::PixelFormatRGBA16Float, {4, Precision::half}},
        {MTL::PixelFormatR32Float, {1, Precision::single}},
        {MTL::PixelFormatRG32Float, {2, Precision::single}},
        {MTL::PixelFormatRGBA32Float, {4, Precision::single}},
        {MTL::PixelFormatDepth32Float, {1, Precision::single}},
        {MTL::PixelFormatR32Uint, {1, Precision::integer}},
        {MTL::PixelFormatDepth32Float_Stencil8, {1, Precision::single}}};
    const auto [channels, precision] = formats.at(texture.get<MTL::PixelFormat>("pixelFormat"));
    const auto usage = texture.get("usage");
    Surface surface{texture.get<std::uint32_t>("width"),
                    texture.get<std::uint32_t>("height"),
                    texture.get<std::uint32_t>("sampleCount"),
                    channels,
                    precision,
                    (usage & MTL::TextureUsageShaderRead) != 0,
                    (usage & MTL::TextureUsageShaderWrite) != 0};
    surface.spoil();
    return surface;
}

Value newTexture(Object& /*device*/, Arguments arguments) {
    Object* texture = copyOf(*objectOf(arguments[0]), "texture");
    texture->properties.insert({{"textureType", MTL::TextureType2D},
                                {"sampleCount", 1},
                                {"arrayLength", 1},
                                {"usage", MTL::TextureUsageShaderRead},
                                {"storageMode", 0},
                                {"parentTexture", 0}});
    for (std::size_t slice = 0; slice < texture->get("arrayLength"); ++slice)
        texture->data<Slices>().push_back(std::make_shared<Surface>(describeSurface(*texture)));
    return texture;
}

Value newTextureView(Object& parent, Arguments arguments) {
    const std::size_t slice = arguments[3].as<>();  // The start of the range.
    Object* view = copyOf(parent, "texture");
    view->own(&parent);
    view->properties["textureType"] = arguments[1];
    view->properties["arrayLength"] = 1;
    view->properties["parentTexture"] = &parent;
    view->properties["parentRelativeSlice"] = slice;
    view->data<Slices>() = {parent.data<Slices>().at(slice)};
    return view;
}

Object* newBuffer(const char* bytes, std::size_t length) {
    Object* buffer = create("buffer");
    auto& contents = buffer->data<std::vector<char>>();
    contents.resize(length);
    if (bytes != nullptr) std::copy_n(bytes, length, contents.begin());
    buffer->properties["contents"] = contents.data();
    return buffer;
}

/// A library file stands for its sources, which it holds end to end. The file of module M defines `taakitM_<hash>`.
Value newLibraryFromFile(Object& /*device*/, Arguments arguments) {
    std::ostringstream text;
    text << std::ifstream(objectOf(arguments[0])->data<std::string>()).rdbuf();
    Object* library = create("library file");
    library->data<std::string>() = text.str();
    return library;
}

bool offers(Object& library, const std::string& name, const Function& compiled) {
    const std::string& text = library.data<std::string>();
    if (library.kind != "library file") return text == compiled.source && name == compiled.name;
    const std::string_view module = compiled.module;
    return module.starts_with("msl") && name.starts_with("taakit" + std::string(module.substr(3)) + "_") &&
           text.find(" " + name + "(") != std::string::npos;
}

/// Finds the function among those that were compiled as C++.
Value newFunction(Object& library, Arguments arguments) {
    for (const Function& compiled : compiledFunctions()) {
        if (!offers(library, objectOf(arguments[0])->data<std::string>(), compiled)) continue;
        Object* function = create("function");
        function->properties["run"] = compiled.run;
        if (arguments.size() > 1) function->properties["constant"] = objectOf(arguments[1])->get("constant");
        return function;
    }
    if (library.kind != "library file")
        complain("a library has no function called " + objectOf(arguments[0])->data<std::string>());
    return {};
}

/// Like the hardware, gives each tile of 32 texels a whole number of pixels, and cuts the last one short.
std::vector<taakit::Knot> tile(const std::vector<float>& qualities, float screen) {
    std::vector<taakit::Knot> knots(1);
    while (knots.back().screen < screen) {
        const taakit::Knot last = knots.back();
        const float at = last.screen / screen * static_cast<float>(qualities.size() - 1);
        const auto sample = static_cast<std::size_t>(at);
        const float pixels = std::floor(32 / std::lerp(qualities[sample], qualities[sample + 1], at - std::floor(at)));
        const float texels = std::min(std::ceil((screen - last.screen) * 32 / pixels), 32.0F);
        knots.push_back({last.physical + texels, last.screen + texels * pixels / 32});
    }
    return knots;
}

Object* newRateMap(const Layers& layers, MTL::Size screen) {
    Object* map = create("rate map");
    map->data<Layers>() = layers;
    map->properties = {
        {"layerCount", layers.size()}, {"screenSize", screen}, {"physicalGranularity", MTL::Size(32, 32, 0)}};
    return map;
}

Methods rateMapMethods() {
    using Qualities = std::array<std::vector<float>, 2>;
    const auto layerOf = [](Object& map, const Value& index) { return map.data<Layers>().at(index.as<>()); };
    return {
        {"supportsRasterizationRateMapWithLayerCount:", [](Object&, Arguments) { return true; }},
        {"initWithSampleCount:horizontal:vertical:",
         [](Object& layer, Arguments arguments) {
             const auto count = arguments[0].as<MTL::Size>();
             const auto* x = arguments[1].as<const float*>();
             const auto* y = arguments[2].as<const float*>();
             layer.data<Qualities>() = {{{x, x + count.width}, {y, y + count.height}}};
             return &layer;
         }},
        {"rasterizationRateMapDescriptorWithScreenSize:layer:",
         [](Object&, Arguments arguments) {
             Object* descriptor = autorelease(create("rate map descriptor"));
             descriptor->properties["screenSize"] = arguments[0];
             descriptor->payload = objectOf(arguments[1])->payload;
             return descriptor;
         }},
        {"newRasterizationRateMapWithDescriptor:",
         [](Object&, Arguments arguments) {
             const auto screen = objectOf(arguments[0])->get<MTL::Size>("screenSize");
             const auto& [x, y] = objectOf(arguments[0])->data<Qualities>();
             return newRateMap({taakit::RateMap::fromKnots(tile(x, static_cast<float>(screen.width)),
                                                           tile(y, static_cast<float>(screen.height)))
                                    .value},
                               screen);
         }},
        {"physicalSizeForLayer:",
         [=](Object& map, Arguments arguments) {
             const taakit::Size size = layerOf(map, arguments[0]).physicalSize();
             return MTL::Size(size.width, size.height, 0);
         }},
        {"mapPhysicalToScreenCoordinates:forLayer:",
         [=](Object& map, Arguments arguments) {
             return layerOf(map, arguments[1]).toScreen(arguments[0].as<taakit::Vec2>());
         }},
        {"mapScreenToPhysicalCoordinates:forLayer:",
         [=](Object& map, Arguments arguments) {
             return layerOf(map, arguments[1]).toPhysical(arguments[0].as<taakit::Vec2>());
         }},
    };
}

Methods deviceMethods() {
    const auto fromDescriptor = [](const char* kind) {
        return [=](Object&, Arguments arguments) { return copyOf(*objectOf(arguments[0]), kind); };
    };
    const auto part = [](const char* name) { return [=](Object& self, Arguments) { return &self.part(name); }; };
    return {
        {"newCommandQueue",
         [](Object& device, Arguments) {
             Object* queue = create("queue");
             queue->properties["device"] = &device;
             return queue;
         }},
        {"texture2DDescriptorWithPixelFormat:width:height:mipmapped:",
         [](Object&, Arguments arguments) {
             Object* descriptor = autorelease(create("texture descriptor"));
             descriptor->properties = {
                 {"pixelFormat", arguments[0]}, {"width", arguments[1]}, {"height", arguments[2]}};
             return descriptor;
         }},
        {"newTextureWithDescriptor:", newTexture},
        {"newTextureViewWithPixelFormat:textureType:levels:slices:", newTextureView},
        {"newBufferWithLength:options:",
         [](Object&, Arguments arguments) { return newBuffer(nullptr, arguments[0].as<>()); }},
        {"newBufferWithBytes:length:options:",
         [](Object&, Arguments arguments) { return newBuffer(arguments[0].as<const char*>(), arguments[1].as<>()); }},
        {"newLibraryWithSource:options:error:",
         [](Object&, Arguments arguments) {
             const Object* options = objectOf(arguments[1]);
             if (options == nullptr || options->get("languageVersion") == 0 || !options->get<bool>("fastMathEnabled"))
                 ++librariesWithDefaults;
             ++sourceCompiles;
             Object* library = create("library");
             library->payload = objectOf(arguments[0])->payload;
             return library;
         }},
        {"fileURLWithPath:", [](Object&, Arguments arguments) { return arguments[0]; }},
        {"newLibraryWithURL:error:", newLibraryFromFile},
        {"setConstantValue:type:atIndex:",
         [](Object& values, Arguments arguments) {
             if (arguments[1].as<>() != MTL::DataTypeUInt || arguments[2].as<>() != 0)
                 complain("the only function constant is a uint at index 0");
             return values.properties["constant"] = *arguments[0].as<const std::uint32_t*>();
         }},
        {"newFunctionWithName:", newFunction},
        {"newFunctionWithName:constantValues:error:", newFunction},
        {"newSamplerStateWithDescriptor:", fromDescriptor("sampler")},
        {"newDepthStencilStateWithDescriptor:", fromDescriptor("depth state")},
        {"newComputePipelineStateWithDescriptor:options:reflection:error:", fromDescriptor("pipeline")},
        {"newRenderPipelineStateWithDescriptor:error:", fromDescriptor("pipeline")},
        {"renderPassDescriptor", [](Object&, Arguments) { return autorelease(create("render pass")); }},
        {"colorAttachments", part("colorAttachments")},
        {"depthAttachment", part("depthAttachment")},
        {"stencilAttachment", part("stencilAttachment")},
        {"localizedDescription", part("localizedDescription")},
        {"objectAtIndexedSubscript:",
         [](Object& array, Arguments arguments) { return &array.part(elementName(arguments[0].as<>())); }},
    };
}

}  // namespace

bool receiveMetal(Object& self, std::string_view selector, Arguments arguments, Value& result) {
    for (const char* compile : {"newLibrary", "newFunction", "newComputePipeline", "newRenderPipeline"})
        compiles += selector.starts_with(compile) ? 1 : 0;
    if (selector == "setLabel:") labels[self.kind].insert(objectOf(arguments[0])->data<std::string>());
    const bool allocates = selector.starts_with("newTextureWith") || selector.starts_with("newBuffer");
    const bool exhausted = allocates && allocationsLeft == 0;
    if (allocates && !exhausted) --allocationsLeft;
    if (exhausted || (!refusedMessages.empty() && selector.starts_with(refusedMessages))) {
        if (selector.ends_with("error:")) {
            Object* error = *arguments.back().as<Object**>() = autorelease(create("error"));
            error->part("localizedDescription").data<std::string>() = "refused " + std::string(selector);
        }
        result = {};
        return true;
    }
    static const std::array all{deviceMethods(), rateMapMethods(), commandMethods()};
    for (const Methods& methods : all) {
        if (const auto found = methods.find(selector); found != methods.end()) {
            result = found->second(self, arguments);
            return true;
        }
    }
    return false;
}

Surface& surfaceOf(const MTL::Texture* texture, std::size_t slice) {
    return *reinterpret_cast<Object*>(const_cast<MTL::Texture*>(texture))->data<Slices>().at(slice);
}

void overwriteHalves(float value) {
    for (Object* texture : living("texture"))
        for (const std::shared_ptr<Surface>& surface : texture->data<Slices>())
            if (surface->precision == Precision::half && surface->channels == 4)
                std::ranges::fill(surface->texels, Texel{value, value, value, value});
}

NS::SharedPtr<MTL::RasterizationRateMap> makeRateMap(const Layers& layers) {
    const glm::uvec2 screen(layers.at(0).screenSize());
    return NS::TransferPtr(reinterpret_cast<MTL::RasterizationRateMap*>(newRateMap(layers, {screen.x, screen.y, 0})));
}

}  // namespace emulator

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" MTL::Device* MTLCreateSystemDefaultDevice() {
    return reinterpret_cast<MTL::Device*>(emulator::create("device"));
}
