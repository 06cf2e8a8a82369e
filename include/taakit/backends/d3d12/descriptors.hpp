// The back end's descriptor heaps.
#pragma once

#include <list>

#include "../../core/pass.hpp"
#include "objects.hpp"

namespace taakit::d3d12::detail {

struct Heap {
    Owned<ID3D12DescriptorHeap> heap;
    UINT stride = 0;

    bool create(ID3D12Device* device, D3D12_DESCRIPTOR_HEAP_TYPE type, UINT count) {
        const bool visible = type == D3D12_DESCRIPTOR_HEAP_TYPE_CBV_SRV_UAV;
        const D3D12_DESCRIPTOR_HEAP_DESC description{
            type, count, visible ? D3D12_DESCRIPTOR_HEAP_FLAG_SHADER_VISIBLE : D3D12_DESCRIPTOR_HEAP_FLAG_NONE, 0};
        heap = make<ID3D12DescriptorHeap>(device, &ID3D12Device::CreateDescriptorHeap, &description);
        stride = device->GetDescriptorHandleIncrementSize(type);
        return heap != nullptr;
    }

    [[nodiscard]] D3D12_CPU_DESCRIPTOR_HANDLE cpu(std::size_t index) const {
        return {cpuStartOf(heap.get()).ptr + index * stride};
    }
    [[nodiscard]] D3D12_GPU_DESCRIPTOR_HANDLE gpu(std::size_t index) const {
        return {gpuStartOf(heap.get()).ptr + index * stride};
    }
};

/// One frame's descriptors for its shaders: `slotCount` for each pass.
struct Descriptors {
    const Heap* heap = nullptr;
    std::size_t first = 0;

    [[nodiscard]] D3D12_CPU_DESCRIPTOR_HANDLE cpu(std::size_t pass, std::size_t slot) const {
        return heap->cpu(first + pass * slotCount + slot);
    }
    [[nodiscard]] D3D12_GPU_DESCRIPTOR_HANDLE gpu(std::size_t pass, std::size_t slot) const {
        return heap->gpu(first + pass * slotCount + slot);
    }
};

/// Many frames share a heap, because a change of heap can stall the GPU.
class DescriptorPool {
public:
    /// Its heap is null on failure.
    Descriptors take(ID3D12Device* device) {
        if (free_.empty()) {
            Heap heap;
            if (!heap.create(device, D3D12_DESCRIPTOR_HEAP_TYPE_CBV_SRV_UAV, framesInHeap * perFrame)) return {};
            heaps_.push_back(std::move(heap));
            free_.reserve(heaps_.size() * framesInHeap);
            for (std::size_t i = 0; i < framesInHeap; ++i) free_.push_back({&heaps_.back(), i * perFrame});
        }
        const Descriptors taken = free_.back();
        free_.pop_back();
        return taken;
    }

    void giveBack(const Descriptors& descriptors) {
        if (descriptors.heap) free_.push_back(descriptors);
    }

private:
    static constexpr UINT framesInHeap = 128;
    static constexpr UINT perFrame = maxPasses * slotCount;

    std::list<Heap> heaps_;
    std::vector<Descriptors> free_;
};

}  // namespace taakit::d3d12::detail
