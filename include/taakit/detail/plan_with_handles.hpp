// The step between an API's handles and the planning core's indices.
#pragma once

#include <utility>

#include "planning_core.hpp"

namespace taakit::detail {

template <class Handle>
bool inputIsOutput(const FrameImages<Image<Handle>>& images) {
    for (const Image<Handle>* input : {&images.color, &images.depth, &images.velocity, &images.reactive})
        for (const Image<Handle>* output : {&images.output, &images.outputDepth})
            if (input->present() && output->present() && input->handle == output->handle) return true;
    return false;
}

/// Has `core` plan the frame, and fills `passes`, which are new, unless that fails.
template <class Handle, class Store>
Status planWithHandles(PlanningCore& core, const Store& store, const Frame& frame,
                       const FrameImages<Image<Handle>>& images, Passes<Handle>& passes) {
    const Image<Handle>* const given[]{&images.color,    &images.depth,  &images.velocity,
                                       &images.reactive, &images.output, &images.outputDepth};
    const auto indexed = [&given](ImageIndex index) {
        const Image<Handle>& image = *given[index];
        return Image<ImageIndex>{index, image.size, image.origin, image.samples, image.format};
    };
    const IndexedImages numbered{{indexed(0), indexed(1), indexed(2), indexed(3), indexed(4), indexed(5)},
                                 inputIsOutput(images)};
    PlanningCore::Plan plan;
    const Status status = core.plan(frame, numbered, plan);
    if (status.failed()) return status;

    passes.constants = plan.constants;
    passes.rateMap = std::move(plan.rateMap);
    passes.previousRateMap = std::move(plan.previousRateMap);
    for (const Pass<ImageIndex>& planned : plan) {
        Pass<Handle>& pass = passes.list[passes.count++];
        static_cast<PipelineKey&>(pass) = planned;
        pass.origin = planned.origin;
        pass.size = planned.size;
        pass.groups = planned.groups;
        for (std::size_t slot = 0; slot < slotCount; ++slot) {
            if (!planned.images[slot]) continue;
            const auto [index, owned, undefined] = *planned.images[slot];
            pass.images[slot] = Binding<Handle>{owned ? store[index] : given[index]->handle, owned, undefined};
        }
    }
    return status;
}

}  // namespace taakit::detail
