// What a resolver keeps for one view: its planning core, its rate-map tables and its frames in flight.
#pragma once

#include <vector>

#include "backend.hpp"
#include "plan_with_handles.hpp"

namespace taakit::detail {

template <class Backend>
class ViewResources {
public:
    using Texture = typename Backend::Texture;

    explicit ViewResources(Backend& backend) : backend_(backend), textures_(backend) {}
    ViewResources(const ViewResources&) = delete;
    ViewResources& operator=(const ViewResources&) = delete;
    ~ViewResources() {
        for (Flight& flight : flights_) backend_.destroy(flight.objects);
        for (Table& table : tables_) backend_.destroy(table.buffer);
    }

    /// After success, `encode` or `discard` must follow.
    Status plan(const Frame& frame, const FrameImages<Image<Texture>>& images, Passes<Texture>& passes) {
        if (inFlight_ == maxFramesInFlight)
            return {Diagnostic::tooManyFramesInFlight,
                    "1024 frames of one view are in flight: call finished(frame.id) once the GPU has finished each"};
        const Status status = planWithHandles(core_, textures_, frame, images, passes);
        if (!status.failed()) released_ = false;
        return status;
    }

    /// `work` has its passes and pipelines. A failure leaves the history as it was before the frame was planned.
    Status encode(typename Backend::Commands commands, std::uint64_t frame, Work<Backend>& work) {
        Flight& flight = takeFlight(frame);
        Status status = backend_.reserve(flight.objects, work);
        if (status.ok() && !work.passes.rateMap.empty()) status = supplyTables(commands, work);
        if (status.failed()) {
            discard(frame);
            return status;
        }
        // If this fails, some passes may have been encoded, so the frame stays in flight.
        status = backend_.encode(commands, flight.objects, work);
        if (status.failed()) core_.discard(frame);
        if (backend_.retains(commands)) finished(frame);
        return status;
    }

    void finished(std::uint64_t frame) {
        for (Flight& flight : flights_)
            if (flight.frame <= frame) land(flight);
        core_.finished(frame);
    }

    void discard(std::uint64_t frame) {
        for (Flight& flight : flights_)
            if (flight.frame == frame) land(flight);
        for (Table& table : tables_) table.holds = {};  // Its uploads will not run either.
        core_.discard(frame);
    }

    void release() {
        core_.release();
        released_ = true;
    }

    void restart() { core_.restart(); }
    [[nodiscard]] bool restarted() const { return core_.restarted(); }

    [[nodiscard]] bool serves(const ViewId& view) const { return core_.serves(view); }
    /// Whether it may be destroyed.
    [[nodiscard]] bool unused() const { return inFlight_ == 0 && (released_ || core_.viewIsGone()); }
    [[nodiscard]] std::uint64_t bytes() const { return core_.bytes(); }

private:
    struct Flight {
        std::uint64_t frame = 0;  ///< 0 while it is free.
        typename Backend::Flight objects;
    };
    struct Table {
        RateMap holds;
        typename Backend::Table buffer;
    };

    Flight& takeFlight(std::uint64_t frame) {
        std::size_t index = 0;
        while (index < flights_.size() && flights_[index].frame != 0) ++index;
        if (index == flights_.size()) flights_.emplace_back();
        flights_[index].frame = frame;
        ++inFlight_;
        return flights_[index];
    }

    void land(Flight& flight) {
        if (flight.frame == 0) return;
        backend_.recycle(flight.objects);
        flight.frame = 0;
        --inFlight_;
    }

    Status supplyTables(typename Backend::Commands commands, Work<Backend>& work) {
        for (Table& table : tables_)
            if (const Status status = backend_.reserve(table.buffer); status.failed()) return status;
        const RateMap& map = work.passes.rateMap;
        const RateMap& previous = work.passes.previousRateMap;
        if (const Status status = upload(commands, map, previous, work.table); status.failed()) return status;
        return upload(commands, previous, map, work.previousTable);
    }

    /// Points `found` at a table that holds `map`. If none does, the one that does not hold `spared` is overwritten.
    Status upload(typename Backend::Commands commands, const RateMap& map, const RateMap& spared,
                  const typename Backend::Table*& found) {
        for (const Table& table : tables_) {
            found = &table.buffer;
            if (table.holds == map) return {};
        }
        Table& table = tables_[tables_[0].holds == spared ? 1 : 0];
        table.holds = map;
        found = &table.buffer;
        return backend_.upload(commands, table.buffer, map.table());
    }

    Backend& backend_;
    HandleStore<Texture, Backend&> textures_;
    PlanningCore core_{textures_, Backend::attachmentSizes};
    std::vector<Flight> flights_;
    std::size_t inFlight_ = 0;
    Table tables_[2];
    bool released_ = false;
};

}  // namespace taakit::detail
