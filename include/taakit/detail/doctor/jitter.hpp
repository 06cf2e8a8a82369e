// The shifts that an engine may have applied in place of the jitter that it declares.
#pragma once

#include <optional>

#include "../../core/report.hpp"
#include "probe.hpp"

namespace taakit::detail {

/// The picture was shifted by (x, y) times the jitter of the frame `ahead` frames on, and perhaps times its size.
struct JitterTheory {
    float x = 1;
    float y = 1;
    bool timesSize = false;
    int ahead = 0;
    Mistake mistake{};
    const char* message = nullptr;  ///< Null if this is no mistake of its own.

    /// Nothing if that frame is not known. `next` follows the pair, or is null.
    [[nodiscard]] std::optional<Shifts> shiftsOf(const FramePair& pair, const Frame* next) const {
        if ((ahead > 0 && !next) || (ahead < 0 && pair.previous.previousNumber == 0)) return std::nullopt;
        const Shifts shifts = ahead > 0   ? Shifts{next->jitter, pair.current.jitter}
                              : ahead < 0 ? Shifts{pair.previous.jitter, pair.previous.previousJitter}
                                          : pair.declaredShifts();
        const Vec2 scale = Vec2(x, y) * (timesSize ? pair.current.pixels() : Vec2(1.0F));
        return Shifts{shifts.current * scale, shifts.previous * scale};
    }
};

inline constexpr const char* jitterInNdc = "the jitter is in NDC units: give jitter in pixels, +y down";

inline constexpr std::array<JitterTheory, 11> jitterTheories{{
    {-1, 1, false, 0, Mistake::jitterXFlipped,
     "jitter x is flipped: negate jitter.x, which is how far the picture moves right"},
    {1, -1, false, 0, Mistake::jitterYFlipped,
     "jitter y is flipped: negate jitter.y, which is how far the picture moves down"},
    {-1, -1, false, 0, Mistake::jitterFlipped,
     "the jitter is flipped on both axes: negate jitter, which is how far the picture moves, not the samples"},
    {0, 0, false, 0, Mistake::jitterNotApplied,
     "the jitter is not applied: draw with frame.jitteredProjection, or give a jitter of zero"},
    {0.5F, 0.5F, false, 0, Mistake::jitterUnits,
     "the picture moves by half the jitter: a pixel is 2 / size in NDC; draw with frame.jitteredProjection"},
    {2, 2, false, 0, Mistake::jitterUnits,
     "the picture moves by twice the jitter: give jitter in rendered pixels, or draw with frame.jitteredProjection"},
    {0.5F, 0.5F, true, 0, Mistake::jitterUnits, jitterInNdc},
    {0.5F, -0.5F, true, 0, Mistake::jitterUnits, jitterInNdc},
    {1, 1, true, 0, Mistake::jitterUnits, "the jitter is in UV units: give jitter in pixels, +y down"},
    {1, 1, false, -1, Mistake::jitterLate,
     "the picture is drawn with last frame's jitter: call begin first, and draw with that frame's jitteredProjection"},
    {1, 1, false, 1, Mistake::jitterLate,
     "the jitter that is declared is last frame's: give begin the jitter that this frame is drawn with"},
}};

}  // namespace taakit::detail
