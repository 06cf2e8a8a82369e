// How the stored velocity has to be read to agree with the camera, or failing that with the pictures.
#pragma once

#include "camera.hpp"
#include "contest.hpp"

namespace taakit::detail {

/// The motion of a texel that holds `stored`, as the resolve reads it. `camera` is the motion that its depth implies.
inline Vec2 declaredMotion(const Frame& frame, Vec2 stored, Vec2 camera) {
    const Conventions& conventions = frame.settings.conventions;
    const Vec2 motion = stored * velocityToPixels(conventions, frame.pixels());
    if (conventions.velocityJitter == VelocityJitter::included) return motion + frame.jitter - frame.previousJitter;
    return conventions.velocityCoverage == VelocityCoverage::objectMotion ? motion + camera : motion;
}

/// The miss that 16-bit velocity and depth can account for, in pixels.
inline float toleranceOf(Vec2 expected) { return 0.02F + 0.02F * lengthOf(expected); }

/// A reading of the stored velocity, relative to the declared one.
struct Reading {
    static constexpr std::size_t count = 12;
    static constexpr std::size_t flipX = 1;
    static constexpr std::size_t flipY = 2;

    std::size_t index = 0;  ///< The two flips, plus four times the step to another unit. 0 is as declared.

    [[nodiscard]] bool changesUnits() const { return index >= 4; }

    [[nodiscard]] Conventions applyTo(Conventions conventions) const {
        conventions.velocityUnits =
            static_cast<VelocityUnits>((static_cast<std::size_t>(conventions.velocityUnits) + index / 4) % 3);
        if ((index & flipX) != 0) conventions.velocityDirection = other(conventions.velocityDirection);
        if (((index & flipX) != 0) != ((index & flipY) != 0)) conventions.velocityY = other(conventions.velocityY);
        return conventions;
    }
};

/// What of the jitter the velocity holds: none, both frames' as `VelocityJitter::included` says, or some remnant.
enum class Leak : std::uint8_t { none, included, negated, minusCurrent, plusCurrent };
inline constexpr std::size_t leaks = 5;

/// One way for all of the inputs to fit together.
struct Explanation {
    CameraTheory camera = CameraTheory::declared;
    Reading reading{};
    Leak leak = Leak::none;
};

class VelocityEvidence {
public:
    /// For a texel that holds a velocity. Returns whether it lies on a static surface, as far as can be told.
    bool add(const Probe& probe, const CameraMotion& camera) {
        const Frame& frame = probe.frame();
        const Vec2 step = frame.previousJitter - frame.jitter;
        const std::array<Vec2, leaks> leaked{Vec2(0.0F), step, -step, -frame.jitter, frame.jitter};
        std::array<Vec2, Reading::count> read;
        for (std::size_t i = 0; i < read.size(); ++i)
            read[i] =
                probe.texel.velocity * velocityToPixels(Reading{i}.applyTo(frame.settings.conventions), frame.pixels());

        float bestFit = 0;
        for (std::size_t theory = 0; theory < misreadings; ++theory) {
            for (std::size_t leak = 0; leak < leaks; ++leak) {
                const float fit = addFits(theory, leak, read, *camera.under[theory] + leaked[leak]);
                if (theory == 0) bestFit = (std::max)(bestFit, fit);
            }
        }
        ++texels_;
        displaced_ += lengthOf(camera.declared()) < 0.1F ? 0U : 1U;

        const Vec2 declaredLeak = leaked[static_cast<std::size_t>(declared(frame.settings.conventions).leak)];
        const Vec2 offset = declaredMotion(frame, Vec2(0.0F), camera.declared());
        relativeFit_ += static_cast<double>(fitOf(read[0], declaredLeak));
        comparePictures(probe, read, offset, camera.declared());
        return bestFit > 0.5F || probe.texel.velocity == Vec2(0.0F);
    }

    static Explanation declared(const Conventions& conventions) {
        return {.leak = conventions.velocityJitter == VelocityJitter::included ? Leak::included : Leak::none};
    }

    /// The explanations that fit the camera clearly better than the declared one, and as well as any does. `admits`
    /// says which camera theories may be among them.
    template <class Admits>
    [[nodiscard]] std::vector<Explanation> betterFits(const Conventions& conventions, const Admits& admits) const {
        const bool relative = conventions.velocityCoverage == VelocityCoverage::objectMotion;
        const double baseline = relative ? relativeFit_ : fitOf(declared(conventions));
        double best = 0;
        for (std::size_t i = 0; i < fits_.size(); ++i)
            if (admits(explanationAt(i).camera)) best = (std::max)(best, fits_[i]);
        const double gain = best - baseline;
        if (gain <= margin()) return {};
        // Even nonsense fits some reading somewhere.
        if (best < 0.25 * static_cast<double>(texels_) && cameraAlone_.challengerWins()) return {};
        std::vector<Explanation> better;
        for (std::size_t i = 0; i < fits_.size(); ++i)
            if (fits_[i] - baseline >= 0.98 * gain && admits(explanationAt(i).camera))
                better.push_back(explanationAt(i));
        std::ranges::stable_sort(better, std::greater(), [&](const Explanation& theory) { return fitOf(theory); });
        return better;
    }

    /// Whether the velocity would fit the camera clearly worse if the depth were read in another way.
    [[nodiscard]] bool confirmsDepth(const Conventions& conventions) const {
        const Explanation holder = declared(conventions);
        const auto loss = [&](CameraTheory theory) { return fitOf(holder) - fitOf({theory, {}, holder.leak}); };
        return loss(CameraTheory::depthInverted) > margin() && loss(CameraTheory::otherDepthRange) > margin();
    }

    /// Whether the velocity would fit the camera clearly worse with `flip` applied.
    [[nodiscard]] bool cameraConfirms(const Conventions& conventions, std::size_t flip) const {
        const Explanation holder = declared(conventions);
        return fitOf(holder) - fitOf({holder.camera, {flip}, holder.leak}) > margin();
    }
    [[nodiscard]] bool picturesConfirm(std::size_t flip) const { return againstDeclared_[flip].holderWins(); }

    /// For moving objects before a still camera: the readings that line the pictures up better, and as well as any.
    [[nodiscard]] std::vector<Explanation> betterPictures(const Conventions& conventions) const {
        const std::size_t best = winnerOf(againstDeclared_);
        std::vector<Explanation> better;
        if (best == Reading::count || !againstCamera_[best].challengerWins()) return better;
        if (std::ranges::any_of(nearMisses_[best], &Contest::challengerWins)) return better;
        for (std::size_t i = 1; i < Reading::count; ++i)
            if (againstDeclared_[i].challengerWins() &&
                againstDeclared_[i].gain() >= 0.98 * againstDeclared_[best].gain())
                better.push_back({CameraTheory::declared, {i}, declared(conventions).leak});
        return better;
    }

    /// Whether most of what the camera moves past has some other velocity.
    [[nodiscard]] bool contradictsCamera() const {
        return unexplained_ > displaced_ / 2 && static_cast<double>(unexplained_) > margin();
    }

    /// Reports velocity that no reading fixes, if the camera alone lines the pictures up better. It does so for a
    /// spinning mirror too, whose velocity is right, so one object is not enough.
    void reportMismatch(Report& report) const {
        if (!contradictsCamera() || !cameraAlone_.challengerWins()) return;
        if (parallel_ > unexplained_ / 2) {
            const double scale = std::exp(logScale_ / static_cast<double>(parallel_));
            report.findings.push_back(
                {Mistake::velocityUnits, "velocity is in the wrong units, at " + toText(scale, 2) +
                                             " times the true motion: write it in the units of "
                                             "conventions.velocityUnits, where pixels are rendered pixels"});
        } else {
            report.findings.push_back(
                {Mistake::velocityMismatch,
                 "velocity does not follow the picture under any convention: compute it from "
                 "frame.viewProjection and frame.previousViewProjection, dividing by w per pixel"});
        }
    }

private:
    /// Along a motion and across it, as shares of it. A reading that one of them improves is merely less wrong.
    static constexpr std::array<std::array<float, 2>, 4> nudges{{{0.3F, 0}, {-0.3F, 0}, {0, 0.3F}, {0, -0.3F}}};

    static Explanation explanationAt(std::size_t i) {
        return {static_cast<CameraTheory>(i / leaks / Reading::count),
                {i / leaks % Reading::count},
                static_cast<Leak>(i % leaks)};
    }

    static std::size_t indexOf(std::size_t camera, std::size_t reading, std::size_t leak) {
        return (camera * Reading::count + reading) * leaks + leak;
    }

    [[nodiscard]] double fitOf(const Explanation& theory) const {
        return fits_[indexOf(static_cast<std::size_t>(theory.camera), theory.reading.index,
                             static_cast<std::size_t>(theory.leak))];
    }

    /// 1 for agreement, falling towards 0 beyond the tolerance.
    static float fitWithin(Vec2 miss, float tolerance) {
        const float fit = tolerance * tolerance / (tolerance * tolerance + miss.x * miss.x + miss.y * miss.y);
        return isFinite(fit) ? fit : 0;
    }
    static float fitOf(Vec2 motion, Vec2 expected) { return fitWithin(motion - expected, toleranceOf(expected)); }

    /// Scores every reading against the motion that one camera theory and leak expect. Returns the best fit.
    float addFits(std::size_t theory, std::size_t leak, const std::array<Vec2, Reading::count>& read, Vec2 expected) {
        const float tolerance = toleranceOf(expected);
        // A smaller unit shrinks any moving object to the zero that a still camera expects, which proves nothing.
        const bool still = lengthOf(expected) < 0.1F;
        float best = 0;
        for (std::size_t i = 0; i < Reading::count; ++i) {
            const float fit = fitWithin(read[still ? i % 4 : i] - expected, tolerance);
            fits_[indexOf(theory, i, leak)] += static_cast<double>(fit);
            best = (std::max)(best, fit);
        }
        return best;
    }

    [[nodiscard]] double margin() const { return 0.03 * static_cast<double>(texels_) + 32; }

    void comparePictures(const Probe& probe, const std::array<Vec2, Reading::count>& read, Vec2 offset, Vec2 camera) {
        const Vec2 motion = read[0] + offset;
        if (probe.texel.velocity == Vec2(0.0F) || (fitOf(motion, camera) > 0.5F && lengthOf(camera) > 0.1F)) return;
        const float asDeclared = probe.mismatch(motion);
        const float byCamera = probe.mismatch(camera);
        cameraAlone_.add(asDeclared, byCamera, motion - camera);
        for (std::size_t i = 1; i < read.size(); ++i) {
            const float mismatch = probe.mismatch(read[i] + offset);
            againstDeclared_[i].add(asDeclared, mismatch, read[i] - read[0]);
            againstCamera_[i].add(byCamera, mismatch, read[i] + offset - camera);
            for (std::size_t k = 0; k < nudges.size() && lengthOf(camera) < 0.1F; ++k) {
                const Vec2 nudge = nudges[k][0] * read[i] + nudges[k][1] * Vec2(-read[i].y, read[i].x);
                nearMisses_[i][k].add(mismatch, probe.mismatch(read[i] + nudge + offset), nudge);
            }
        }
        if (lengthOf(camera) < 0.1F) return;
        ++unexplained_;
        const float scale = lengthOf(motion) / lengthOf(camera);
        if (scale > 0 && fitOf(motion / scale, camera) > 0.5F) {
            ++parallel_;
            logScale_ += static_cast<double>(std::log(scale));
        }
    }

    std::uint64_t texels_ = 0;
    std::uint64_t displaced_ = 0;  ///< Those that the camera's motion displaces.
    std::array<double, misreadings * Reading::count * leaks> fits_{};
    double relativeFit_ = 0;  ///< The fit of a velocity that leaves the camera's motion out.

    // Over the texels whose velocity the camera does not explain.
    std::array<Contest, Reading::count> againstDeclared_{};
    std::array<Contest, Reading::count> againstCamera_{};
    std::array<std::array<Contest, nudges.size()>, Reading::count> nearMisses_{};
    Contest cameraAlone_;
    std::uint64_t unexplained_ = 0;
    std::uint64_t parallel_ = 0;
    double logScale_ = 0;
};

/// Reports each way in which `theory` departs from the `declared` conventions, except for the camera.
inline void reportVelocity(Report& report, const Conventions& declared, const Explanation& theory) {
    Conventions target = theory.reading.applyTo(declared);
    // The readings assumed the declared NDC y, which velocity in NDC units follows.
    if (target.velocityUnits == VelocityUnits::ndc && report.conventions.ndcY != declared.ndcY)
        target.velocityY = other(target.velocityY);

    Conventions fixed = report.conventions;
    if (target.velocityUnits != fixed.velocityUnits) {
        // Where NDC points up, so does its unit of velocity: a change of scale alone takes both settings.
        const bool turns = fixed.ndcY == NdcY::up &&
                           (target.velocityUnits == VelocityUnits::ndc) != (fixed.velocityUnits == VelocityUnits::ndc);
        fixed.velocityUnits = target.velocityUnits;
        if (turns) fixed.velocityY = target.velocityY;
        reportFix(report, Mistake::velocityUnits, "velocity is in the wrong units", fixed);
    }
    const bool reversed = target.velocityDirection != fixed.velocityDirection;
    const bool flipped = target.velocityY != fixed.velocityY;
    fixed.velocityDirection = target.velocityDirection;
    fixed.velocityY = target.velocityY;
    if (reversed && flipped) reportFix(report, Mistake::velocityXFlipped, "velocity x is flipped", fixed);
    if (reversed && !flipped) reportFix(report, Mistake::velocityDirection, "velocity direction is flipped", fixed);
    if (!reversed && flipped) reportFix(report, Mistake::velocityYFlipped, "velocity y is flipped", fixed);

    if (theory.leak == VelocityEvidence::declared(declared).leak) return;
    fixed.velocityJitter = theory.leak == Leak::included ? VelocityJitter::included : VelocityJitter::excluded;
    if (theory.leak == Leak::included) {
        reportFix(report, Mistake::jitterInVelocity, "jitter is left in the velocity", fixed);
    } else if (theory.leak == Leak::none) {
        reportFix(report, Mistake::jitterNotInVelocity, "velocity is declared to hold the jitter, and does not", fixed);
    } else {
        report.findings.push_back({Mistake::jitterInVelocity,
                                   "jitter is left in the velocity, for one frame only or with the wrong sign: compute "
                                   "velocity from frame.viewProjection and frame.previousViewProjection, and set "
                                   "conventions.velocityJitter = VelocityJitter::excluded"});
    }
}

}  // namespace taakit::detail
