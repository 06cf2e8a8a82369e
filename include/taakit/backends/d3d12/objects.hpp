// References to Direct3D's objects, and the resources that the back end makes.
#pragma once

#include <memory>
#include <optional>

#include "formats.hpp"

namespace taakit::d3d12::detail {

inline constexpr Status outOfMemory{
    Diagnostic::allocationFailed,
    "a Direct3D 12 object could not be created: free memory, lower the output size, or see if the device was removed"};

struct Release {
    void operator()(IUnknown* object) const { object->Release(); }
};

template <class Interface>
using Owned = std::unique_ptr<Interface, Release>;

/// Calls a function that ends in an interface's id and its address. Null on failure.
template <class Interface, class Function, class... Arguments>
Owned<Interface> make(ID3D12Device* device, Function function, Arguments... arguments) {
    void* made = nullptr;
    const HRESULT result = (device->*function)(arguments..., __uuidof(Interface), &made);
    return Owned<Interface>(result >= 0 ? static_cast<Interface*>(made) : nullptr);
}

#if !defined(_WIN32) && !defined(__VKD3D_WINDOWS_H)
#error "taakit calls Direct3D 12 as Windows and vkd3d do: WSL's own library returns structures in another way"
#endif

/// COM returns a structure through a pointer that follows `this`, which only Microsoft's compiler does by itself. For
/// the others, some headers declare that pointer and some do not, so these go by the function's place in the table.
template <class Structure, class Interface>
Structure returned(Interface* object, std::size_t place) {
    Structure result{};
    using Function = Structure*(STDMETHODCALLTYPE*)(Interface*, Structure*);
    (*reinterpret_cast<Function* const*>(object))[place](object, &result);
    return result;
}
inline D3D12_RESOURCE_DESC descriptionOf(ID3D12Resource* resource) {
    return returned<D3D12_RESOURCE_DESC>(resource, 10);
}
inline D3D12_CPU_DESCRIPTOR_HANDLE cpuStartOf(ID3D12DescriptorHeap* heap) {
    return returned<D3D12_CPU_DESCRIPTOR_HANDLE>(heap, 9);
}
inline D3D12_GPU_DESCRIPTOR_HANDLE gpuStartOf(ID3D12DescriptorHeap* heap) {
    return returned<D3D12_GPU_DESCRIPTOR_HANDLE>(heap, 10);
}

/// One of taakit's names, which are short and in ASCII.
struct WideName {
    explicit WideName(const char* name) {
        for (; name[length] != 0 && length + 1 < std::size(text); ++length)
            text[length] = static_cast<WCHAR>(name[length]);
    }

    WCHAR text[32]{};
    UINT length = 0;
};

struct Texture {
    ID3D12Resource* resource = nullptr;
    DXGI_FORMAT format = DXGI_FORMAT_UNKNOWN;  ///< Of the view. For depth, that of an attachment.
    bool multisampled = false;

    bool operator==(const Texture& other) const { return resource == other.resource; }
};

/// The state of our own textures, except while a pass writes them. A compute queue knows only the second.
inline D3D12_RESOURCE_STATES readStateOf(Stage stage) {
    return stage == Stage::fragment ? D3D12_RESOURCE_STATE_PIXEL_SHADER_RESOURCE
                                    : D3D12_RESOURCE_STATE_NON_PIXEL_SHADER_RESOURCE;
}

inline D3D12_RESOURCE_BARRIER transition(ID3D12Resource* resource, D3D12_RESOURCE_STATES from,
                                         D3D12_RESOURCE_STATES to) {
    D3D12_RESOURCE_BARRIER barrier{};
    barrier.Type = D3D12_RESOURCE_BARRIER_TYPE_TRANSITION;
    barrier.Transition = {resource, D3D12_RESOURCE_BARRIER_ALL_SUBRESOURCES, from, to};
    return barrier;
}

inline void transition(ID3D12GraphicsCommandList* commands, ID3D12Resource* resource, D3D12_RESOURCE_STATES from,
                       D3D12_RESOURCE_STATES to) {
    const D3D12_RESOURCE_BARRIER barrier = transition(resource, from, to);
    commands->ResourceBarrier(1, &barrier);
}

inline Owned<ID3D12Resource> createResource(ID3D12Device* device, D3D12_HEAP_TYPE type,
                                            const D3D12_RESOURCE_DESC& description, D3D12_RESOURCE_STATES state,
                                            const char* name) {
    D3D12_HEAP_PROPERTIES heap{};
    heap.Type = type;
    auto made = make<ID3D12Resource>(device, &ID3D12Device::CreateCommittedResource, &heap, D3D12_HEAP_FLAG_NONE,
                                     &description, state, nullptr);
    if (made) made->SetName(WideName(name).text);
    return made;
}

inline std::optional<Texture> createTexture(ID3D12Device* device, const ImageDescription& wanted) {
    const D3D12_RESOURCE_DESC description{D3D12_RESOURCE_DIMENSION_TEXTURE2D,
                                          0,
                                          wanted.size.width,
                                          wanted.size.height,
                                          1,
                                          1,
                                          toDxgiFormat(wanted.format),
                                          {1, 0},
                                          D3D12_TEXTURE_LAYOUT_UNKNOWN,
                                          wanted.writtenBy == Stage::compute
                                              ? D3D12_RESOURCE_FLAG_ALLOW_UNORDERED_ACCESS
                                              : D3D12_RESOURCE_FLAG_ALLOW_RENDER_TARGET};
    auto made =
        createResource(device, D3D12_HEAP_TYPE_DEFAULT, description, readStateOf(wanted.writtenBy), wanted.name);
    if (!made) return std::nullopt;
    return Texture{made.release(), description.Format};
}

inline Owned<ID3D12Resource> createBuffer(ID3D12Device* device, D3D12_HEAP_TYPE type, std::uint64_t bytes,
                                          const char* name) {
    const D3D12_RESOURCE_DESC description{
        D3D12_RESOURCE_DIMENSION_BUFFER, 0, bytes, 1, 1, 1, DXGI_FORMAT_UNKNOWN, {1, 0}, D3D12_TEXTURE_LAYOUT_ROW_MAJOR,
        D3D12_RESOURCE_FLAG_NONE};
    const D3D12_RESOURCE_STATES state = type == D3D12_HEAP_TYPE_UPLOAD     ? D3D12_RESOURCE_STATE_GENERIC_READ
                                        : type == D3D12_HEAP_TYPE_READBACK ? D3D12_RESOURCE_STATE_COPY_DEST
                                                                           : D3D12_RESOURCE_STATE_COMMON;
    return createResource(device, type, description, state, name);
}

}  // namespace taakit::d3d12::detail
