// What is remembered of the frame that wrote a history.
#pragma once

#include <algorithm>
#include <cmath>

#include "../core/constants.hpp"
#include "../core/frame.hpp"

namespace taakit::detail {

/// The exposure that the resolve works at.
struct Exposure {
    float factor = 1;        ///< From radiance to exposed light.
    float white = 1;         ///< The input value that is exposed to 1.
    float workingScale = 1;  ///< A power of two that keeps the working colour well inside a half's range.
};

inline Exposure exposureOf(const Frame& frame) {
    // Beyond these, every colour that a half holds is under white, or over it, and the rest would only cost precision.
    const float asked = frame.preExposure / frame.exposure;
    const float white = std::clamp(asked, 1 / 65504.0F, 65504.0F);
    float scale = std::clamp(white, 1.0F, 4096.0F);
    // Nothing compresses tone-mapped colour, so a high exposure would take it out of range.
    if (frame.settings.colorRange == ColorRange::toneMapped) scale = (std::min)(scale, 64 * white);
    return {white == asked ? frame.exposure : frame.preExposure / white, white, std::ldexp(1.0F, std::ilogb(scale))};
}

/// The last frame at which pixels noted what they saw.
struct Checkpoint {
    Vec2 jitter = Vec2(0.0F);
    Size size;
    float exposure = 1;
    std::uint64_t age = 0;
};

struct HistoryFrame {
    std::uint64_t number = 0;
    /// The frames that were resolved into this history before it. Dithers go by this and not by the view's count, so a
    /// capture that starts with a new history replays alike.
    std::uint64_t age = 0;
    Camera camera;
    Size outputSize;
    Offset origin;  ///< Of the view in the history images.
    RateMap rateMap;
    Exposure exposure;
    Checkpoint checkpoint;
    CycleCheck cycleCheck = CycleCheck::none;  ///< Whether this frame is that checkpoint, and of which kind.
};

/// `previous` wrote the history that `frame` reads, and is null if there is none.
inline HistoryFrame historyFrameOf(const Frame& frame, Offset origin, const HistoryFrame* previous) {
    const std::uint64_t age = previous ? previous->age + 1 : 0;
    const Checkpoint last = previous ? previous->checkpoint : Checkpoint{};
    HistoryFrame made{frame.id.number, age,           frame.camera,      frame.outputSize,
                      origin,          frame.rateMap, exposureOf(frame), last};
    // The first frame samples the centre, which the cycle may never do. An engine's jitter may never repeat at all.
    const bool lost = last.age == 0 || age - last.age > std::uint64_t{8} * frame.cycleLength;
    if (!lost && frame.jitter != last.jitter) return made;
    const bool comparable = !lost && frame.size == last.size && within(frame.exposure / last.exposure, 0.995, 1.005);
    made.checkpoint = {frame.jitter, frame.size, frame.exposure, age};
    made.cycleCheck = comparable ? CycleCheck::repeated : CycleCheck::restarted;
    return made;
}

}  // namespace taakit::detail
