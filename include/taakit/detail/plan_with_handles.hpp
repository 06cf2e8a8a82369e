// The step between an API's handles and the planning core's indices.
#pragma once

#include <utility>

#include "planning_core.hpp"

namespace taakit::detail {

/// Has `core` plan the frame, and fills `passes`, which are new, unless that fails.
template <class Handle, class Store>
Status planWithHandles(PlanningCore& core, const Store& store, const Frame& frame,
                       const FrameImages<Image<Handle>>& images, Passes<Handle>& passes) {
    constexpr ImageIndex inputCount = 4;
    const Image<Handle>* const given[]{&images.color,    &images.depth,  &images.velocity,
                                       &images.reactive, &images.output, &images.outputDepth};
    const auto indexed = [&given](ImageIndex index) {
        const Image<Handle>& image = *given[index];
        // An output that is also an input takes that input's index, which the core refuses.
        for (ImageIndex input = 0; input < inputCount && index >= inputCount; ++input)
            if (image.present() && given[input]->present() && given[input]->handle == image.handle) index = input;
        return Image<ImageIndex>{index, image.size, image.origin, image.samples, image.format};
    };
    PlanningCore::Plan plan;
    const Status status =
        core.plan(frame, {indexed(0), indexed(1), indexed(2), indexed(3), indexed(4), indexed(5)}, plan);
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
