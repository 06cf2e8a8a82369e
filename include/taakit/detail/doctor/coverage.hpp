// Whether the texels that are declared to hold a velocity do.
#pragma once

#include "camera.hpp"
#include "contest.hpp"

namespace taakit::detail {

/// Whether the conventions say that the texel holds a velocity.
inline bool holdsVelocity(const Conventions& conventions, const Texel& texel, float nearness) {
    if (!texel.hasVelocity || !isFinite(texel.velocity)) return false;
    if (conventions.velocityCoverage == VelocityCoverage::geometry) return nearness > 0;
    return conventions.velocityCoverage != VelocityCoverage::sentinel ||
           std::abs(texel.velocity.x / conventions.velocitySentinel - 1) > 1e-3F;
}

class CoverageEvidence {
public:
    /// For a texel that `holdsVelocity`. `camera` is the motion that its depth implies.
    void add(const Probe& probe, Vec2 camera) {
        const Vec2 stored = probe.texel.velocity;
        ++texels_;
        if (std::abs(stored.x) > (std::max)(probe.frame().pixels().x, 100.0F)) {
            repeats_ += stored.x == huge_ ? 1U : 0U;
            huge_ = stored.x;
        }
        if (lengthOf(camera) < 0.1F) return;
        Region& region = nearnessAt(probe) > 0 ? geometry_ : sky_;
        ++region.moving;
        if (stored != Vec2(0.0F)) return;
        ++region.zero;
        const float still = probe.mismatch(Vec2(0.0F));
        const float moved = probe.mismatch(camera);
        region.moves.add(still, moved, camera);
        region.stays.add(moved, still, camera);
    }

    /// Returns whether there was a finding.
    bool report(Report& report) const {
        Conventions fixed = report.conventions;
        if (repeats_ > texels_ / 100) {
            fixed.velocityCoverage = VelocityCoverage::sentinel;
            fixed.velocitySentinel = huge_;
            reportFix(report, Mistake::undeclaredSentinel, "many texels hold the same huge velocity", fixed);
            return true;
        }
        if (fixed.velocityCoverage == VelocityCoverage::objectMotion) return false;
        // Zero is right for a cockpit or a flat backdrop, which stay put in the pictures.
        if (isUnwritten(geometry_) && geometry_.moves.challengerWins()) {
            fixed.velocityCoverage = VelocityCoverage::objectMotion;
            reportFix(report, Mistake::cameraMotionMissing,
                      "velocity is zero on surfaces that the camera moves past; write it for every surface, or", fixed);
            return true;
        }
        if (!isUnwritten(sky_) || sky_.stays.challengerWins()) return false;
        if (fixed.velocityCoverage == VelocityCoverage::sentinel) {
            report.findings.push_back({Mistake::skyVelocityMissing,
                                       "sky velocity is missing: clear the image to conventions.velocitySentinel"});
        } else {
            fixed.velocityCoverage = VelocityCoverage::geometry;
            reportFix(report, Mistake::skyVelocityMissing, "sky velocity is missing", fixed);
        }
        return true;
    }

private:
    struct Region {
        std::uint64_t moving = 0;  ///< Texels that the camera's motion displaces.
        std::uint64_t zero = 0;    ///< Those of them whose velocity is exactly zero.
        Contest moves;
        Contest stays;
    };

    [[nodiscard]] bool isUnwritten(const Region& region) const {
        return region.zero > texels_ / 200 && region.zero > region.moving / 2;
    }

    std::uint64_t texels_ = 0;
    Region sky_;
    Region geometry_;
    float huge_ = 0;
    std::uint64_t repeats_ = 0;
};

}  // namespace taakit::detail
