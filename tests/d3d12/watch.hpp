// Intercepts a device's calls, by changing vkd3d's tables of functions. vkd3d has no debug layer, so this also checks
// what that would: that each barrier starts from the state that the resource is in when its list runs.
#pragma once

#include <sys/mman.h>

#include "platform.hpp"

namespace watch {

/// Replaces `member` for all objects of one class. `hook` gets the real function, the object and the arguments.
template <auto member, class Interface, class Return, class... Parameters>
void intercept(void* object, auto hook, Return (STDMETHODCALLTYPE Interface::*)(Parameters...)) {
    using Function = Return(STDMETHODCALLTYPE*)(Interface*, Parameters...);
    struct Replacement {
        static Function& real() {
            static Function function = nullptr;
            return function;
        }
        static Return STDMETHODCALLTYPE call(Interface* self, Parameters... arguments) {
            return decltype(hook){}(real(), self, arguments...);
        }
    };
    if (Replacement::real()) return;
    // A pointer to a virtual function holds its offset in the table, plus 1.
    Function& entry = (*static_cast<Function**>(object))[std::bit_cast<std::array<std::size_t, 2>>(member)[0] / 8];
    mprotect(reinterpret_cast<void*>(reinterpret_cast<std::uintptr_t>(&entry) / 4096 * 4096), 4096,
             PROT_READ | PROT_WRITE);
    Replacement::real() = std::exchange(entry, Replacement::call);
}
template <auto member>
void intercept(void* object, auto hook) {
    intercept<member>(object, hook, member);
}

inline bool inTestsOwnCode = false;
inline std::map<ID3D12Resource*, D3D12_RESOURCE_STATES> states;
inline std::map<ID3D12GraphicsCommandList*, std::vector<D3D12_RESOURCE_TRANSITION_BARRIER>> transitions;

inline std::string narrow(const WCHAR* name) {
    std::string text;
    for (; *name != 0; ++name) text += static_cast<char>(*name);
    return text;
}

inline void watchResources(ID3D12Resource* any) {
    intercept<&ID3D12Resource::SetName>(any, [](auto real, ID3D12Object* self, const WCHAR* name) {
        if (api::detail::descriptionOf(static_cast<ID3D12Resource*>(self)).Dimension != D3D12_RESOURCE_DIMENSION_BUFFER)
            Guest::named("image", narrow(name));
        return real(self, name);
    });
    intercept<&ID3D12Resource::Release>(any, [](auto real, IUnknown* self) {
        const ULONG left = real(self);
        if (left == 0) Guest::freed(reinterpret_cast<std::uint64_t>(self));
        if (left == 0) states.erase(static_cast<ID3D12Resource*>(self));
        return left;
    });
}

inline void watchDevice(ID3D12Device* device) {
    intercept<&ID3D12Device::CreateCommittedResource>(
        device,
        [](auto real, ID3D12Device* self, auto heap, auto flags, auto description, D3D12_RESOURCE_STATES state,
           auto clear, REFIID id, void** made) -> HRESULT {
            if (!inTestsOwnCode && !Guest::mayAllocate()) return E_OUTOFMEMORY;
            const HRESULT result = real(self, heap, flags, description, state, clear, id, made);
            if (result < 0) return result;
            watchResources(static_cast<ID3D12Resource*>(*made));
            states[static_cast<ID3D12Resource*>(*made)] = state;
            if (!inTestsOwnCode) Guest::allocated(reinterpret_cast<std::uint64_t>(*made));
            return result;
        });
}

inline void watchPipelines(ID3D12PipelineState* any) {
    intercept<&ID3D12PipelineState::SetName>(any, [](auto real, ID3D12Object* self, const WCHAR* name) {
        ++Guest::compileCount;
        Guest::named("pipeline", narrow(name));
        return real(self, name);
    });
}

inline void watchLists(ID3D12GraphicsCommandList* any) {
    intercept<&ID3D12GraphicsCommandList::BeginEvent>(any, [](auto, auto, UINT, const void* label, UINT bytes) {
        const std::string text = narrow(static_cast<const WCHAR*>(label));
        Guest::named("pass", bytes == (text.size() + 1) * sizeof(WCHAR) ? text : "of the wrong size");
    });
    intercept<&ID3D12GraphicsCommandList::EndEvent>(any, [](auto, auto) {});
    intercept<&ID3D12GraphicsCommandList::ResourceBarrier>(
        any, [](auto real, ID3D12GraphicsCommandList* self, UINT count, const D3D12_RESOURCE_BARRIER* barriers) {
            for (const D3D12_RESOURCE_BARRIER& barrier : std::span(barriers, count))
                if (barrier.Type == D3D12_RESOURCE_BARRIER_TYPE_TRANSITION)
                    transitions[self].push_back(barrier.Transition);
            real(self, count, barriers);
        });
}

inline void execute(ID3D12GraphicsCommandList* list) {
    for (const auto& barrier : transitions[list]) {
        const auto state = states.find(barrier.pResource);
        if (state == states.end()) FAIL("a list uses a resource that has been released");
        if (std::exchange(state->second, barrier.StateAfter) != barrier.StateBefore)
            Guest::complain("a barrier starts from another state than the resource's");
    }
}

}  // namespace watch
