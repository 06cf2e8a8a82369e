// The Metal adapter's device, samplers and pipelines, shared by all views.
#pragma once

#include <Metal/Metal.hpp>
#include <array>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "../../core/pass.hpp"
#include "../../msl.hpp"

namespace taakit::metal::detail {

template <class T>
NS::SharedPtr<T> make() {
    return NS::TransferPtr(T::alloc()->init());
}

inline Size toSize(NS::UInteger width, NS::UInteger height) {
    return {static_cast<std::uint32_t>(width), static_cast<std::uint32_t>(height)};
}

inline bool isArray(MTL::TextureType type) {
    return type == MTL::TextureType2DArray || type == MTL::TextureType2DMultisampleArray;
}

inline bool hasStencil(MTL::PixelFormat format) {
    return format == MTL::PixelFormatDepth32Float_Stencil8 || format == MTL::PixelFormatDepth24Unorm_Stencil8;
}

inline constexpr Status outOfMemory{Diagnostic::allocationFailed,
                                    "a Metal object could not be created: free memory, or lower the output size"};

/// The planner's handle: a slice of one of the engine's textures, or one of ours.
struct Texture {
    MTL::Texture* texture = nullptr;
    std::uint32_t slice = 0;

    /// The same texels, seen through no view.
    [[nodiscard]] std::pair<MTL::Texture*, NS::UInteger> source() const {
        std::pair<MTL::Texture*, NS::UInteger> found(texture, slice);
        while (found.first && found.first->parentTexture())
            found = {found.first->parentTexture(), found.second + found.first->parentRelativeSlice()};
        return found;
    }

    friend bool operator==(const Texture& a, const Texture& b) { return a.source() == b.source(); }
};

/// A rate map's table, once for each of its two arguments: Metal forbids a function's buffers to overlap.
struct TableBuffers {
    NS::SharedPtr<MTL::Buffer> asCurrent;
    NS::SharedPtr<MTL::Buffer> asPrevious;

    static TableBuffers of(MTL::Device& device, std::span<const RateMap::Entry> table) {
        const auto copy = [&] {
            return NS::TransferPtr(device.newBuffer(table.data(), table.size_bytes(), MTL::ResourceStorageModeShared));
        };
        return {copy(), copy()};
    }

    [[nodiscard]] bool made() const { return asCurrent && asPrevious; }
};

/// One of the two is set.
struct Pipeline {
    NS::SharedPtr<MTL::ComputePipelineState> compute;
    NS::SharedPtr<MTL::RenderPipelineState> render;
};

class Pipelines {
public:
    NS::SharedPtr<MTL::Device> device;
    NS::SharedPtr<MTL::SamplerState> linearSampler;
    NS::SharedPtr<MTL::SamplerState> nearestSampler;
    NS::SharedPtr<MTL::DepthStencilState> ignoreDepth;
    NS::SharedPtr<MTL::DepthStencilState> writeDepth;
    /// Stand in for absent rate maps. Their arguments are writable in the MSL, which rules out inline bytes.
    TableBuffers noTable;

    Status create(MTL::Device* host) {
        if (!host) return {Diagnostic::deviceFailure, "device is null: pass the engine's MTL::Device"};
        const auto pool = make<NS::AutoreleasePool>();
        device = NS::RetainPtr(host);
        // By default a sampler is nearest and clamps to the edge, and the depth test always passes.
        const auto sampler = make<MTL::SamplerDescriptor>();
        nearestSampler = NS::TransferPtr(device->newSamplerState(sampler.get()));
        sampler->setMinFilter(MTL::SamplerMinMagFilterLinear);
        sampler->setMagFilter(MTL::SamplerMinMagFilterLinear);
        linearSampler = NS::TransferPtr(device->newSamplerState(sampler.get()));
        const auto depth = make<MTL::DepthStencilDescriptor>();
        ignoreDepth = NS::TransferPtr(device->newDepthStencilState(depth.get()));
        depth->setDepthWriteEnabled(true);
        writeDepth = NS::TransferPtr(device->newDepthStencilState(depth.get()));
        noTable = TableBuffers::of(*host, std::array<RateMap::Entry, 1>{});
        return nearestSampler && linearSampler && ignoreDepth && writeDepth && noTable.made() ? Status{} : outOfMemory;
    }

    /// Compiles the pass's pipeline the first time that it is needed. Call it inside an autorelease pool.
    Result<Pipeline> get(const Pass<Texture>& pass) {
        Key key{pass.program, pass.entryPoint, pass.features, {}};
        for (std::size_t i = 0; i < attachmentSlots.size() && pass.entryPoint != EntryPoint::compute; ++i)
            if (const auto& image = pass[attachmentSlots[i]]) key.formats[i] = image->handle.texture->pixelFormat();
        for (const auto& [known, pipeline] : entries_)
            if (known == key) return pipeline;

        NS::Error* error = nullptr;
        const Pipeline made = compile(key, &error);
        if (!made.compute && !made.render) {
            log_ = error ? error->localizedDescription()->utf8String() : "";
            return Status{Diagnostic::deviceFailure, "Metal could not create a pipeline: compilerLog() has its reason"};
        }
        return entries_.emplace_back(key, made).second;
    }

    [[nodiscard]] const char* log() const { return log_.c_str(); }

private:
    struct Key {
        Program program;
        EntryPoint entryPoint;
        std::uint32_t features;
        std::array<MTL::PixelFormat, attachmentSlots.size()> formats;

        friend bool operator==(const Key&, const Key&) = default;
    };

    NS::SharedPtr<MTL::Function> load(const char* source, const char* name, std::uint32_t features,
                                      NS::Error** error) const {
        const auto text = [](const char* utf8) { return NS::String::string(utf8, NS::UTF8StringEncoding); };
        // The defaults follow the SDK that the engine is linked with. Slang compiles its own output as 3.1, and the
        // shaders are written and tested for fast math, which `mathMode` could select only from macOS 15.
        const auto options = make<MTL::CompileOptions>();
        options->setLanguageVersion(MTL::LanguageVersion3_1);
        options->setFastMathEnabled(true);
        const auto library = NS::TransferPtr(device->newLibrary(text(source), options.get(), error));
        if (!library) return {};
        const auto constants = make<MTL::FunctionConstantValues>();
        constants->setConstantValue(&features, MTL::DataTypeUInt, NS::UInteger{bindings::features});
        return NS::TransferPtr(library->newFunction(text(name), constants.get(), error));
    }

    Pipeline compile(const Key& key, NS::Error** error) {
        const auto function = load(msl(key.program, key.entryPoint), mslFunction(key.entryPoint), key.features, error);
        if (!function) return {};
        if (key.entryPoint == EntryPoint::compute) {
            const auto descriptor = make<MTL::ComputePipelineDescriptor>();
            descriptor->setComputeFunction(function.get());
            // Otherwise the compiler may spend so many registers that a whole group no longer fits.
            descriptor->setMaxTotalThreadsPerThreadgroup(NS::UInteger{groupThreads.width} * groupThreads.height);
            return {NS::TransferPtr(
                        device->newComputePipelineState(descriptor.get(), MTL::PipelineOptionNone, nullptr, error)),
                    {}};
        }
        if (!vertex_) vertex_ = load(mslVertex(), "vertexMain", 0, error);
        if (!vertex_) return {};
        const auto descriptor = make<MTL::RenderPipelineDescriptor>();
        descriptor->setVertexFunction(vertex_.get());
        descriptor->setFragmentFunction(function.get());
        for (std::size_t i = 0; i + 1 < key.formats.size(); ++i)
            descriptor->colorAttachments()->object(i)->setPixelFormat(key.formats[i]);
        descriptor->setDepthAttachmentPixelFormat(key.formats.back());
        if (hasStencil(key.formats.back())) descriptor->setStencilAttachmentPixelFormat(key.formats.back());
        return {{}, NS::TransferPtr(device->newRenderPipelineState(descriptor.get(), error))};
    }

    NS::SharedPtr<MTL::Function> vertex_;
    std::vector<std::pair<Key, Pipeline>> entries_;
    std::string log_;
};

}  // namespace taakit::metal::detail
