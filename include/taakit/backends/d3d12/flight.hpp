// What one recorded frame needs on Direct3D 12: its constants, its rate maps and its descriptors.
#pragma once

#include <cstring>

#include "descriptors.hpp"

namespace taakit::d3d12::detail {

/// It holds its own copy of the rate maps, a few kilobytes as a rule, so that no upload has to outlive another frame.
class Flight {
public:
    Descriptors descriptors;

    Status reserve(ID3D12Device* device, const Passes<Texture>& passes) {
        const bool foveated = !passes.rateMap.empty();
        if (foveated && !tables_) {
            staging_.reset();
            tables_ = createBuffer(device, D3D12_HEAP_TYPE_DEFAULT, 2 * RateMap::maxTableBytes, "taakit rate map");
            if (!tables_) return outOfMemory;
        }
        if (!staging_)
            staging_ = createBuffer(device, D3D12_HEAP_TYPE_UPLOAD,
                                    constantBytes + (tables_ ? 2 * RateMap::maxTableBytes : 0), "taakit constants");
        return staging_ && fill(passes) ? Status{} : outOfMemory;
    }

    /// A buffer is in the common state at the start of every command list, so `end` leaves it there.
    void begin(ID3D12GraphicsCommandList* commands, Stage stage) const {
        if (tableBytes_ == 0) return;
        transition(commands, tables_.get(), D3D12_RESOURCE_STATE_COMMON, D3D12_RESOURCE_STATE_COPY_DEST);
        commands->CopyBufferRegion(tables_.get(), 0, staging_.get(), constantBytes, tableBytes_);
        transition(commands, tables_.get(), D3D12_RESOURCE_STATE_COPY_DEST, readStateOf(stage));
    }
    void end(ID3D12GraphicsCommandList* commands, Stage stage) const {
        if (tableBytes_ != 0) transition(commands, tables_.get(), readStateOf(stage), D3D12_RESOURCE_STATE_COMMON);
    }

    [[nodiscard]] D3D12_GPU_VIRTUAL_ADDRESS constants() const { return staging_->GetGPUVirtualAddress(); }
    /// The constants stand in for absent ones.
    [[nodiscard]] D3D12_GPU_VIRTUAL_ADDRESS table(bool previous) const {
        return tableBytes_ == 0 ? constants() : tables_->GetGPUVirtualAddress() + (previous ? previousTable_ : 0);
    }

private:
    static constexpr std::size_t constantBytes = (sizeof(Constants) + 255) / 256 * 256;

    bool fill(const Passes<Texture>& passes) {
        void* mapped = nullptr;
        const D3D12_RANGE nothingRead{0, 0};
        if (staging_->Map(0, &nothingRead, &mapped) < 0) return false;
        std::memcpy(mapped, &passes.constants, sizeof(Constants));
        tableBytes_ = 0;
        if (!passes.rateMap.empty()) {
            for (const RateMap* map : {&passes.rateMap, &passes.previousRateMap}) {
                const auto table = map->table();
                std::memcpy(static_cast<char*>(mapped) + constantBytes + tableBytes_, table.data(), table.size_bytes());
                previousTable_ = tableBytes_;
                tableBytes_ += table.size_bytes();
            }
        }
        staging_->Unmap(0, nullptr);
        return true;
    }

    Owned<ID3D12Resource> staging_;  ///< The constants, then the tables.
    Owned<ID3D12Resource> tables_;
    std::size_t tableBytes_ = 0;
    std::size_t previousTable_ = 0;  ///< Its offset.
};

}  // namespace taakit::d3d12::detail
