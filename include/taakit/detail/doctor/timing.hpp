// Which frames the velocity leads from and to. Only a camera whose speed changes can tell.
#pragma once

#include "pictures.hpp"
#include "velocity.hpp"

namespace taakit::detail {

class TimingEvidence {
public:
    /// For a texel that holds a velocity.
    void add(const Probe& probe, const CameraMotion& camera) {
        if (probe.frame().settings.conventions.velocityCoverage == VelocityCoverage::objectMotion) return;
        const Vec2 motion = declaredMotion(probe.frame(), probe.texel.velocity, camera.declared());
        const std::array<std::optional<Vec2>, steps> expected{
            camera.declared(), 2.0F * camera.declared(), camera[CameraTheory::twoSteps], camera[CameraTheory::nextStep],
            camera[CameraTheory::previousStep]};
        ++texels_;
        for (std::size_t a = 0; a < steps; ++a) {
            for (std::size_t b = 0; b < steps; ++b) {
                if (!expected[a] || !expected[b]) continue;
                // Several times what 16-bit velocity is rounded by.
                const float apart = lengthOf(*expected[a] - *expected[b]);
                if (apart < 0.02F + 0.004F * lengthOf(motion)) continue;
                const float miss = lengthOf(motion - *expected[a]);
                ++votes_[a][b].cast;
                votes_[a][b].won += miss < (std::min)(apart / 4, toleranceOf(motion)) ? 1U : 0U;
            }
        }
    }

    /// Reports a velocity that belongs to another frame than the camera does. Returns whether there was a finding.
    bool reportOtherFrame(Report& report, const PictureEvidence& pictures) const {
        if (beats(next, declared) && !beats(previous, next)) {
            reportCamera(report, CameraTheory::nextStep);
            return true;
        }
        if (!beats(previous, declared)) return false;
        std::vector<Report> causes;
        if (!pictures.prefers(CameraTheory::declared, CameraTheory::previousStep))
            reportCamera(causes.emplace_back(report), CameraTheory::previousStep);
        if (!pictures.prefers(CameraTheory::previousStep, CameraTheory::declared))
            causes.emplace_back(report).findings.push_back(
                {Mistake::velocityLate, "the velocity is last frame's: pass the image that this frame has drawn"});
        reportOneOf(report, causes, "jerk the camera harder");
        return true;
    }

    /// Whether the velocity is this frame's, and not the last one's.
    [[nodiscard]] bool confirmsFrame() const { return beats(declared, previous); }

    /// Whether the velocity may lead two frames back.
    [[nodiscard]] bool suspectsTwoSteps() const {
        return (beats(twoSteps, declared) || beats(doubled, declared)) && !beats(doubled, twoSteps);
    }

    /// `inOtherUnits` is `report` as it would be if the velocity were just twice as large as it should be.
    void reportTwoSteps(Report& report, const Report& inOtherUnits) const {
        std::vector<Report> causes{report};
        causes[0].findings.push_back(
            {Mistake::previousMatrixStale,
             "velocity is computed with a previous matrix that is two frames old, as one for each frame in flight is: "
             "use frame.previousViewProjection"});
        if (!beats(twoSteps, doubled)) causes.push_back(inOtherUnits);
        reportOneOf(report, causes, "speed the camera up or slow it down");
    }

private:
    static constexpr std::size_t declared = 0;
    static constexpr std::size_t doubled = 1;
    static constexpr std::size_t twoSteps = 2;
    static constexpr std::size_t next = 3;
    static constexpr std::size_t previous = 4;
    static constexpr std::size_t steps = 5;

    /// Among the texels at which two steps can be told apart, those whose velocity is the first.
    struct Votes {
        std::uint64_t cast = 0;
        std::uint64_t won = 0;
    };

    [[nodiscard]] bool beats(std::size_t step, std::size_t other) const {
        const Votes& votes = votes_[step][other];
        return votes.won > votes.cast / 2 && votes.won > texels_ / 32 + 32;
    }

    std::array<std::array<Votes, steps>, steps> votes_{};
    std::uint64_t texels_ = 0;
};

}  // namespace taakit::detail
