// The planner, and its pipelines' keys.
#include "handles.hpp"

using namespace taakit;
using namespace taakit::c;

static_assert(TAAKIT_SLOT_COUNT == slotCount);

struct TaakitPlanner {
    Planner<std::uint64_t> planner;
    Passes<std::uint64_t> passes{};  ///< The last that were planned, which own the constants and the tables.
    TaakitPass list[maxPasses]{};
};

namespace {

TaakitPipelineKey keyOf(const PipelineKey& key) {
    return {twin(key.program), twin(key.entryPoint), key.features, key.outputFormat, key.outputDepthFormat};
}

TaakitPass passOf(const Pass<std::uint64_t>& pass) {
    TaakitPass made{keyOf(pass), {}, toC(pass.origin), toC(pass.size), toC(pass.groups)};
    for (std::size_t slot = 0; slot < slotCount; ++slot)
        if (const auto& image = pass.images[slot])
            made.images[slot] = {image->handle, true, image->owned, image->undefined};
    return made;
}

TaakitBytes tableOf(const RateMap& map) {
    return map.empty() ? TaakitBytes{} : TaakitBytes{map.table().data(), map.table().size_bytes()};
}

Image<std::uint64_t> imageOf(const TaakitImage& image) {
    return {image.handle, fromC(image.size), fromC(image.origin), std::max(image.samples, 1U), image.format};
}

ImageCallbacks<std::uint64_t> callbacksOf(const TaakitPlannerInfo& info) {
    return {[info](const ImageDescription& wanted) {
                const TaakitImageDescription image{toC(wanted.size), twin(wanted.format), twin(wanted.writtenBy),
                                                   wanted.name};
                std::uint64_t handle = 0;
                return info.create(info.user, &image, &handle) ? std::optional(handle) : std::nullopt;
            },
            [info](std::uint64_t handle) { info.destroy(info.user, handle); }};
}

}  // namespace

TaakitStatus taakitPipelineKeys(const TaakitSettings* settings, const TaakitFrameDescription* frames,
                                TaakitPipelineKey* keys, size_t capacity, size_t* count) {
    TAAKIT_REQUIRE(count);
    *count = 0;
    TAAKIT_REQUIRE_STRUCT(settings);
    if (frames) {
        TAAKIT_REQUIRE_STRUCT(frames);
    }
    if (capacity > 0) TAAKIT_REQUIRE(keys);
    return guarded([&] {
        const auto all = pipelineKeys(fromC(*settings), fromC(frames));
        *count = all.value.size();
        for (std::size_t i = 0; i < std::min(capacity, *count); ++i) keys[i] = keyOf(all.value[i]);
        return all.status;
    });
}

bool taakitUsesSlot(TaakitPipelineKey key, TaakitSlot slot) {
    return slot < slotCount && usesSlot({twin(key.program), twin(key.entryPoint)}, twin(slot));
}
bool taakitReadsSamples(TaakitProgram program) { return readsSamples(twin(program)); }
TaakitFormat taakitOwnedFormat(TaakitProgram program, TaakitSlot slot) {
    return twin(ownedFormat(twin(program), twin(slot)));
}

void taakitInitPlannerInfo(TaakitPlannerInfo* info, size_t size) { initialise(info, size); }
void taakitInitImages(TaakitImages* images, size_t size) { initialise(images, size); }
void taakitInitPasses(TaakitPasses* passes, size_t size) { initialise(passes, size); }

TaakitStatus taakitCreatePlanner(const TaakitPlannerInfo* info, TaakitPlanner** planner) {
    TAAKIT_REQUIRE_RESULT(planner);
    TAAKIT_REQUIRE_STRUCT(info);
    TAAKIT_REQUIRE(info->create);
    TAAKIT_REQUIRE(info->destroy);
    if (info->attachmentSizes > TaakitAttachmentSizesEqual)
        return invalid("attachmentSizes is no enumerator: use Any or Equal");
    return guarded([&] {
        *planner = new TaakitPlanner{Planner<std::uint64_t>(callbacksOf(*info), twin(info->attachmentSizes))};
        return Status{};
    });
}

void taakitDestroyPlanner(TaakitPlanner* planner) { delete planner; }

TaakitStatus taakitPlan(TaakitPlanner* planner, const TaakitFrame* frame, const TaakitImages* images,
                        TaakitPasses* passes) {
    TAAKIT_REQUIRE_STRUCT(passes);
    initialise(passes, sizeof *passes);
    TAAKIT_REQUIRE(planner);
    TAAKIT_REQUIRE(frame);
    TAAKIT_REQUIRE_STRUCT(images);
    return guarded([&] {
        auto planned = planner->planner.plan(frame->frame, detail::convertEach(*images, imageOf));
        if (planned.status.failed()) return planned.status;
        const Passes<std::uint64_t>& kept = planner->passes = std::move(planned.value);
        std::transform(kept.begin(), kept.end(), planner->list, passOf);
        *passes = {sizeof *passes,        {&kept.constants, sizeof kept.constants},
                   tableOf(kept.rateMap), tableOf(kept.previousRateMap),
                   planner->list,         kept.count};
        return planned.status;
    });
}

void taakitPlannerFinished(TaakitPlanner* planner, const TaakitFrame* frame) {
    if (planner && frame) quietly([&] { planner->planner.finished(frame->frame.id); });
}

void taakitPlannerDiscard(TaakitPlanner* planner, const TaakitFrame* frame) {
    if (planner && frame) planner->planner.discard(frame->frame.id);
}

uint64_t taakitPlannerBytes(const TaakitPlanner* planner) { return planner ? planner->planner.bytes() : 0; }
