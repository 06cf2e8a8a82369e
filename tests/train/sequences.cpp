#include <cstring>
#include <map>
#include <set>
#include <taakit/core/pipeline_key.hpp>

#include "support/catch.hpp"
#include "train/sequence.hpp"

using namespace train;
using namespace taakit;

TEST_CASE("The training data covers everything that the resolve accepts") {
    std::map<std::string, int> counts;
    for (uint64_t seed = 0; seed < 1500; ++seed) {
        const Sequence sequence = drawSequence(seed);
        const Engine& engine = sequence.engine;
        const auto ever = [&](const auto& holds) { return std::ranges::any_of(sequence.frames, holds); };
        const JitterSettings jitter = engine.settings.jitter;
        const std::map<std::string, bool> cases{
            {"disk", jitter.pattern == JitterPattern::disk},
            {"grid", jitter.pattern == JitterPattern::grid},
            {"no jitter", jitter.amount == 0},
            {"a long cycle", jitter.cycleLength > 16},
            {"the engine's jitter", engine.inputs[0].jitter.has_value()},
            {"depth only", !engine.velocity},
            {"reactive", engine.reactive},
            {"tone-mapped", engine.settings.colorRange == ColorRange::toneMapped},
            {"alpha", sequence.scenes[0].layers[0].kind == Shape::none},
            {"an exposure jump", ever([](const PlannedFrame& f) { return f.constants.historyExposure > 1.5F; })},
            {"MSAA", engine.inputs[0].samples == 4},
            {"a map that moves", engine.inputs[0].rateMap != engine.inputs.back().rateMap},
            {"dynamic resolution", engine.inputs[0].size != engine.inputs.back().size},
            {"nearly 3x", ever([](const PlannedFrame& f) { return f.constants.outputPerInput[0] > 2.8F; })},
            {eventNames.at(static_cast<size_t>(sequence.kinds.event)), true},
        };
        for (const auto& [name, holds] : cases) counts[name] += holds ? 1 : 0;

        bool finite = true;
        for (const Scene& scene : sequence.scenes)
            for (const Layer& layer : scene.layers)
                finite = finite && std::isfinite(layer.lod + layer.toPlane[0].z + layer.motion[0].z);
        REQUIRE(finite);
    }
    CHECK(counts.size() == 14 + eventNames.size());
    for (const auto& [name, count] : counts) {
        INFO(name);
        CHECK(count >= 3);
    }
}

TEST_CASE("A sequence follows from its seed alone") {
    const auto same = [](const Sequence& a, const Sequence& b) {
        return std::memcmp(a.scenes.data(), b.scenes.data(), sizeof(Scene) * sequenceLength) == 0;
    };
    CHECK(same(drawSequence(7), drawSequence(7)));
    CHECK_FALSE(same(drawSequence(7), drawSequence(8)));
}
