// Whether consecutive frames are shifted against each other as the declared jitter says.
#pragma once

#include "../../core/report.hpp"
#include "readback.hpp"

namespace taakit::detail {

class JitterEvidence {
public:
    /// `motion` is the texel's true motion, in pixels.
    void add(const Probe& probe, Vec2 motion) {
        const Vec2 step = probe.frame().previousJitter - probe.frame().jitter;
        const float declared = probe.mismatch(motion);
        for (std::size_t i = 0; i < theories.size(); ++i) {
            const Theory& theory = theories[i];
            const Vec2 scale = Vec2(theory.x, theory.y) * (theory.timesSize ? probe.frame().pixels() : Vec2(1.0F));
            contests_[i].add(declared, probe.mismatch(motion, scale), step * scale - step);
        }
    }

    /// The share of the mismatch that the best theory leaves; 1 if that is the declared jitter.
    [[nodiscard]] double bestRatio() const { return std::ranges::min_element(contests_, {}, &Contest::ratio)->ratio(); }

    void report(Report& report) const {
        std::size_t best = winnerOf(contests_);
        // The margin guards against patterns that are fixed to the screen, which never favour a larger shift.
        if (best == theories.size() && contests_[doubled].challengerLeads()) best = doubled;
        if (best < theories.size()) {
            report.findings.push_back({theories[best].mistake, theories[best].message});
        } else if (!contests_[0].holderWins() || !contests_[1].holderWins() ||
                   std::ranges::any_of(contests_, &Contest::challengerLeads)) {
            report.undecided.push_back("there is too little jitter, or too little still detail, to check the jitter");
        }
    }

private:
    /// The jitter that was applied is (x, y) times the declared one, and perhaps times the view's size.
    struct Theory {
        float x, y;
        bool timesSize;
        Mistake mistake;
        const char* message;
    };
    static constexpr const char* inNdc = "the jitter is in NDC units: give jitter in pixels, +y down";
    static constexpr std::array<Theory, 9> theories{{
        {-1, 1, false, Mistake::jitterXFlipped,
         "jitter x is flipped: negate jitter.x, which is how far the picture moves right"},
        {1, -1, false, Mistake::jitterYFlipped,
         "jitter y is flipped: negate jitter.y, which is how far the picture moves down; if the frame was drawn with "
         "frame.jitteredProjection, change conventions.ndcY instead"},
        {-1, -1, false, Mistake::jitterFlipped,
         "the jitter is flipped on both axes: negate jitter, which is how far the picture moves, not the samples"},
        {0, 0, false, Mistake::jitterNotApplied,
         "the jitter is not applied: draw with frame.jitteredProjection, or give a jitter of zero"},
        {0.5F, 0.5F, false, Mistake::jitterUnits,
         "the picture moves by half the jitter: a pixel is 2 / size in NDC; draw with frame.jitteredProjection"},
        {2, 2, false, Mistake::jitterUnits,
         "the picture moves by twice the jitter: give jitter in rendered pixels, or draw with "
         "frame.jitteredProjection"},
        {0.5F, 0.5F, true, Mistake::jitterUnits, inNdc},
        {0.5F, -0.5F, true, Mistake::jitterUnits, inNdc},
        {1, 1, true, Mistake::jitterUnits, "the jitter is in UV units: give jitter in pixels, +y down"},
    }};
    static constexpr std::size_t doubled = 5;
    static_assert(theories[doubled].x == 2);

    std::array<Contest, theories.size()> contests_{};
};

}  // namespace taakit::detail
