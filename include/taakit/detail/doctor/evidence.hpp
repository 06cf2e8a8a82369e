// All that sampled texels say of a view, and the order in which its witnesses are heard.
#pragma once

#include "coverage.hpp"
#include "objects.hpp"
#include "timing.hpp"

namespace taakit::detail {

class Evidence {
public:
    void addFrame(const Readback& image) {
        camera_.addFrame(image.frame);
        sawVelocity_ |= !image.velocity.empty();
    }

    /// `next` follows the pair, or is null.
    void addPair(const SampledPair& pair, const Frame* next) {
        struct Witness {
            const Sample* texel;
            CameraMotion motion;
            bool isStatic;
        };
        const CameraModel model(pair, next);
        std::vector<Witness> witnesses;
        for (const Sample& texel : pair.samples) {
            const Probe probe{pair, texel};
            if (const std::optional<CameraMotion> motion = model.motionAt(probe))
                witnesses.push_back({&texel, *motion, addTexel(probe, *motion)});
        }
        // A velocity by which hardly anything is static is wrong, and does not get to choose.
        const bool all = 4 * std::ranges::count(witnesses, true, &Witness::isStatic) < std::ssize(witnesses);
        pictures_.beginPair(pair, next);
        for (const Witness& witness : witnesses)
            if (all || witness.isStatic) pictures_.add({pair, *witness.texel}, witness.motion);
        pictures_.endPair();
    }

    /// `report` has the declared conventions, and nothing else yet.
    void report(Report& report, const ObjectEvidence& objects) const {
        if (camera_.reportMatrices(report)) return;
        reportMotion(report);
        camera_.reportDirection(report);
        if (!report.findings.empty() || pictures_.shakes()) return;  // Every object may be wrong for that.
        objects.report(report);
        if (timing_.confirmsFrame() && velocity_.cameraConfirms(report.conventions, Reading::flipX) &&
            velocity_.cameraConfirms(report.conventions, Reading::flipY))
            return;
        for (Finding& finding : report.findings) addDoubt(finding);
    }

private:
    /// Returns whether the texel lies on a static surface, as far as can be told.
    bool addTexel(const Probe& probe, const CameraMotion& motion) {
        camera_.add(probe);
        if (!holdsVelocity(probe.frame().settings.conventions, probe.texel, nearnessAt(probe))) return true;
        coverage_.add(probe, motion.declared());
        timing_.add(probe, motion);
        return velocity_.add(probe, motion);
    }

    void reportMotion(Report& report) const {
        const Conventions declared = report.conventions;
        const bool fitsInX = velocity_.cameraConfirms(declared, Reading::flipX);
        const bool fitsInY = velocity_.cameraConfirms(declared, Reading::flipY);
        if (!fitsInX && !fitsInY && camera_.depthIsInverted()) return reportCamera(report, CameraTheory::depthInverted);
        if (timing_.reportOtherFrame(report, pictures_)) return;

        // Velocity is a far sharper witness than the pictures, but one that was computed from the same wrong matrices
        // agrees with them.
        const std::vector<PictureTheory> suspects = pictures_.suspects(velocity_.confirmsDepth(declared));
        const CameraTheory pictured = suspects.empty() ? CameraTheory::declared : suspects[0].camera;
        const bool agrees = velocity_.betterFits(declared, [](CameraTheory) { return true; }).empty();
        const std::vector<Explanation> better =
            velocity_.betterFits(declared, [&](CameraTheory theory) { return !agrees && pictures_.admits(theory); });
        if (pictured >= CameraTheory::nextStep || (pictured != CameraTheory::declared && better.empty()))
            return reportSuspects(report, suspects);

        const Report before = report;
        if (reportBetterFits(report, better, fitsInX || fitsInY)) return;  // All that follows relies on the camera.
        if (!coverage_.report(report) && better.empty()) reportByPictures(report, fitsInX, fitsInY);
        if (timing_.suspectsTwoSteps()) {
            const Report inOtherUnits = std::exchange(report, before);
            timing_.reportTwoSteps(report, inOtherUnits);
        }

        if (pictured != CameraTheory::declared) return;
        if (!pictures_.confirmsTiming())
            report.undecided.push_back("the camera's speed changes too little to tell whether it is a frame late");
        if (suspects.empty()) pictures_.reportUnexplainedJitter(report);
        reportSuspects(report, suspects);
    }

    static void addDoubt(Finding& finding) {
        finding.message += " (the camera's motion cannot tell whether that holds for one object or for all)";
    }

    static void reportSuspects(Report& report, const std::vector<PictureTheory>& suspects) {
        std::vector<Report> causes;
        for (const PictureTheory& theory : suspects) reportTheory(causes.emplace_back(report), theory);
        reportOneOf(report, causes, moveFreely);
    }

    /// A velocity that is scaled by frame.ndcToVelocity turns over with NDC y, so that is one mistake and not two.
    static void joinFlips(Report& report) {
        const auto velocity = std::ranges::find(report.findings, Mistake::velocityYFlipped, &Finding::mistake);
        if (velocity == report.findings.end()) return;
        std::ranges::find(report.findings, Mistake::ndcYFlipped, &Finding::mistake)->message +=
            "; unless frame.ndcToVelocity scales it, also " + velocity->message;
        report.findings.erase(velocity);
    }

    /// Returns whether the camera is blamed, or may be.
    static bool reportBetterFits(Report& report, const std::vector<Explanation>& fits, bool holdsCameraMotion) {
        const Conventions declared = report.conventions;
        std::vector<Report> causes;
        for (const Explanation& fit : fits) {
            Report& cause = causes.emplace_back(report);
            reportCamera(cause, fit.camera);
            // A velocity that holds the jitter came from the camera's matrices.
            if (declared.velocityCoverage == VelocityCoverage::objectMotion &&
                (holdsCameraMotion || fit.leak == Leak::included)) {
                Conventions fixed = cause.conventions;
                fixed.velocityCoverage = VelocityCoverage::everywhere;
                reportFix(cause, Mistake::cameraMotionInVelocity, "velocity already holds the camera's motion", fixed);
            }
            reportVelocity(cause, declared, fit);
            if (fit.camera == CameraTheory::ndcYFlipped) joinFlips(cause);
        }
        reportOneOf(report, causes, moveFreely);
        const auto blames = [&](Mistake mistake) {
            return report.has(mistake) ||
                   (report.has(Mistake::ambiguous) && std::ranges::count(report.findings.back().causes, mistake) != 0);
        };
        return std::ranges::any_of(
            std::array{Mistake::ndcYFlipped, Mistake::depthDirection, Mistake::depthRange, Mistake::viewInverted},
            blames);
    }

    /// For velocity that no other reading fits to the camera any better.
    void reportByPictures(Report& report, bool fitsInX, bool fitsInY) const {
        if (!sawVelocity_) {
            if (!pictures_.confirmsCamera())
                report.undecided.push_back("there is too little motion to check depth and matrices");
            return;
        }
        if ((!fitsInX && !fitsInY) || velocity_.contradictsCamera()) {
            const std::size_t before = report.findings.size();
            const std::vector<Explanation> readings = velocity_.betterPictures(report.conventions);
            reportBetterFits(report, readings, false);
            if (report.findings.size() != before && !velocity_.contradictsCamera()) addDoubt(report.findings.back());
            if (readings.empty()) velocity_.reportMismatch(report);
            if (report.findings.size() != before) return;
        }
        const bool knowsX = fitsInX || velocity_.picturesConfirm(Reading::flipX);
        const bool knowsY = fitsInY || velocity_.picturesConfirm(Reading::flipY);
        if (!knowsX && !knowsY) {
            report.undecided.push_back("there is too little motion to tell whether the velocity is right");
        } else if (!knowsX || !knowsY) {
            report.undecided.push_back(knowsX
                                           ? "there is too little vertical motion to tell whether velocity y is right"
                                           : "there is too little sideways motion to tell whether velocity x is right");
        }
        if (!fitsInX && !fitsInY && !pictures_.confirmsCamera())
            report.undecided.push_back("there is too little motion of the camera to check depth, matrices and the sky");
    }

    static constexpr const char* moveFreely = "turn the camera and move it, sideways and vertically";

    bool sawVelocity_ = false;
    CameraEvidence camera_;
    CoverageEvidence coverage_;
    VelocityEvidence velocity_;
    TimingEvidence timing_;
    PictureEvidence pictures_;
};

}  // namespace taakit::detail
