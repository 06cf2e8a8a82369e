// The Metal back end's pipelines, from source or from a precompiled library.
#pragma once

#include <map>
#include <mutex>

#include "../../detail/compiler_log.hpp"
#include "../../msl.hpp"
#include "formats.hpp"

namespace taakit::metal::detail {

template <class T>
NS::SharedPtr<T> make() {
    return NS::TransferPtr(T::alloc()->init());
}

/// Autoreleased.
inline NS::String* text(const char* utf8) { return NS::String::string(utf8, NS::UTF8StringEncoding); }

/// One of the two is set.
struct Pipeline {
    NS::SharedPtr<MTL::ComputePipelineState> compute;
    NS::SharedPtr<MTL::RenderPipelineState> render;
};

/// After `open`, any thread may use it. Call it inside an autorelease pool.
class Compiler {
public:
    Status open(MTL::Device* device, MTL::Library* library) {
        device_ = NS::RetainPtr(device);
        if (!library) return {};
        library_ = NS::RetainPtr(library);
        // The names hold a hash of all the shaders, so that an old library cannot run with new constants.
        if (NS::TransferPtr(library->newFunction(text(mslLibraryVertexFunction())))) return {};
        return {Diagnostic::missingEntryPoint,
                "library lacks this taakit's shaders: build it again from what cmake/MetalSources.cmake writes"};
    }

    Status compile(const PipelineKey& key, Pipeline& made) {
        NS::Error* error = nullptr;
        const char* name = library_ ? mslLibraryFunction(key.program, key.entryPoint) : mslFunction(key.entryPoint);
        const auto function = load(msl(key.program, key.entryPoint), name, key.features, &error);
        if (function && key.entryPoint == EntryPoint::compute) {
            const auto descriptor = make<MTL::ComputePipelineDescriptor>();
            descriptor->setLabel(text(labelOf(key)));
            descriptor->setComputeFunction(function.get());
            // Otherwise the compiler may spend so many registers that a whole group no longer fits.
            descriptor->setMaxTotalThreadsPerThreadgroup(NS::UInteger{groupThreads.width} * groupThreads.height);
            made.compute = NS::TransferPtr(
                device_->newComputePipelineState(descriptor.get(), MTL::PipelineOptionNone, nullptr, &error));
        } else if (function) {
            made.render = compileRender(key, function.get(), &error);
        }
        if (made.compute || made.render) return {};
        log_.set(error ? error->localizedDescription()->utf8String() : "");
        return {Diagnostic::deviceFailure, "Metal could not create a pipeline: compilerLog() has its reason"};
    }

    [[nodiscard]] const char* log() const { return log_.last(); }

private:
    /// A source is compiled once for all of its pipelines, and outside the lock, so that no other thread waits for it.
    NS::SharedPtr<MTL::Library> libraryOf(const char* source, NS::Error** error) {
        if (library_) return library_;
        {
            const std::lock_guard lock(mutex_);
            if (const auto found = compiled_.find(source); found != compiled_.end()) return found->second;
        }
        // The defaults follow the SDK that the engine is linked with. Slang compiles its own output as 3.1, and the
        // shaders are written and tested for fast math, which `mathMode` could select only from macOS 15.
        const auto options = make<MTL::CompileOptions>();
        options->setLanguageVersion(MTL::LanguageVersion3_1);
        options->setFastMathEnabled(true);
        auto library = NS::TransferPtr(device_->newLibrary(text(source), options.get(), error));
        const std::lock_guard lock(mutex_);
        if (library) compiled_.emplace(source, library);
        return library;
    }

    NS::SharedPtr<MTL::Function> load(const char* source, const char* name, std::uint32_t features, NS::Error** error) {
        const auto library = libraryOf(source, error);
        if (!library) return {};
        const auto constants = make<MTL::FunctionConstantValues>();
        constants->setConstantValue(&features, MTL::DataTypeUInt, NS::UInteger{bindings::features});
        return NS::TransferPtr(library->newFunction(text(name), constants.get(), error));
    }

    NS::SharedPtr<MTL::RenderPipelineState> compileRender(const PipelineKey& key, MTL::Function* fragment,
                                                          NS::Error** error) {
        const auto vertex = load(mslVertex(), library_ ? mslLibraryVertexFunction() : "vertexMain", 0, error);
        if (!vertex) return {};
        const auto descriptor = make<MTL::RenderPipelineDescriptor>();
        descriptor->setLabel(text(labelOf(key)));
        descriptor->setVertexFunction(vertex.get());
        descriptor->setFragmentFunction(fragment);
        for (std::size_t i = 0; i + 1 < attachmentSlots.size(); ++i)
            descriptor->colorAttachments()->object(i)->setPixelFormat(
                attachmentFormat(key, attachmentSlots[i], toPixelFormat));
        const MTL::PixelFormat depth = attachmentFormat(key, Slot::outputDepth, toPixelFormat);
        descriptor->setDepthAttachmentPixelFormat(depth);
        if (hasStencil(depth)) descriptor->setStencilAttachmentPixelFormat(depth);
        return NS::TransferPtr(device_->newRenderPipelineState(descriptor.get(), error));
    }

    NS::SharedPtr<MTL::Device> device_;
    NS::SharedPtr<MTL::Library> library_;
    taakit::detail::CompilerLog log_;
    std::mutex mutex_;                                             ///< Guards the member below.
    std::map<const char*, NS::SharedPtr<MTL::Library>> compiled_;  ///< By the address of their source.
};

}  // namespace taakit::metal::detail
