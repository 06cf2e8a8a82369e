// What every file of image tests starts from.
#pragma once

#include <algorithm>
#include <cmath>

#include "harness/rig.hpp"
#include "support/catch.hpp"

using namespace harness;
using namespace taakit;

/// Runs the rest of the case once for each preset, as `preset`, and names it in failures.
#define FOR_BOTH_PRESETS                                           \
    const Preset preset = GENERATE(Preset::quality, Preset::fast); \
    INFO((preset == Preset::quality ? "quality" : "fast"))

/// Likewise, as `stage`.
#define FOR_BOTH_STAGES                                            \
    const Stage stage = GENERATE(Stage::compute, Stage::fragment); \
    INFO((stage == Stage::compute ? "compute" : "fragment"))

/// How far apart two HDR pictures look.
inline float errorOf(const Picture& picture, const Picture& truth) {
    return rmsDifference(compressed(picture), compressed(truth));
}

/// The rig's last frame resolved by a view that has no history.
inline Picture withoutHistory(const harness::Setup& setup, const Rig& rig) {
    Rig fresh(setup);
    fresh.input = rig.input;
    fresh.input.jitter = rig.frame.jitter;
    fresh.frame = fresh.view.begin(fresh.input);
    fresh.rendered = rig.rendered;
    return fresh.resolve();
}

/// A 96x96 screen in 4x4 zones, at full rate in one column and one row of them and at `rate` in the others.
inline RateMap gazeAt(std::size_t column, std::size_t row, Vec2 rate = Vec2(0.25F)) {
    std::array x{rate.x, rate.x, rate.x, rate.x};
    std::array y{rate.y, rate.y, rate.y, rate.y};
    x.at(column) = y.at(row) = 1;
    return RateMap::fromZoneRates({96, 96}, x, y).value;
}
