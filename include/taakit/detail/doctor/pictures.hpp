// Which camera and which jitter line the pictures up. All theories meet on the same texels, because a wrong one can
// beat the declaration just by lying nearer to the truth.
#pragma once

#include "camera.hpp"
#include "contest.hpp"
#include "jitter.hpp"

namespace taakit::detail {

struct PictureTheory {
    CameraTheory camera = CameraTheory::declared;
    JitterTheory jitter{};

    [[nodiscard]] constexpr bool blamesJitter() const { return jitter.message != nullptr; }
};

/// The declaration comes first, and the cameras are at their own numbers.
inline constexpr auto pictureTheories = [] {
    constexpr std::size_t cameras = cameraTheories - 1;
    std::array<PictureTheory, cameras + 1 + jitterTheories.size()> all{};
    for (std::size_t i = 0; i < cameras; ++i) all[i].camera = static_cast<CameraTheory>(i);
    // Under a wrong NDC y, the view's own jittered projection shifts the picture the wrong way too.
    all[cameras] = {CameraTheory::ndcYFlipped, {.y = -1}};
    for (std::size_t i = 0; i < jitterTheories.size(); ++i) all[cameras + 1 + i].jitter = jitterTheories[i];
    return all;
}();

class PictureEvidence {
public:
    /// Call it before a pair's probes. `next` follows the pair, or is null.
    void beginPair(const FramePair& pair, const Frame* next) {
        for (std::size_t i = 0; i < count; ++i) shifts_[i] = pictureTheories[i].jitter.shiftsOf(pair, next);
        slopes_ = DVec3(0.0);
        pulls_.fill(Vec2(0.0F));
        tried_.fill(false);
    }

    void add(const Probe& probe, const CameraMotion& camera) {
        const Vec2 slope = probe.texel.slope;
        std::array<std::optional<Vec2>, count> landings;
        std::array<float, count> mismatches{};
        const float still = probe.mismatch(Vec2(0.0F));
        for (std::size_t i = 0; i < count; ++i) {
            const std::optional<Vec2>& motion = camera[pictureTheories[i].camera];
            if (!motion || !shifts_[i]) continue;
            landings[i] = probe.pair.landing(probe.texel.screen, *motion, *shifts_[i]);
            const float difference = probe.differenceAt(*landings[i]);
            mismatches[i] = std::abs(difference);
            pulls_[i] += slope * difference;
            squares_ += i == 0 ? static_cast<double>(difference * difference) : 0;
            tried_[i] = true;
            againstStill_[i].add(still, mismatches[i], *motion);
            for (std::size_t holder = 0; holder < i; ++holder)
                if (landings[holder])
                    contests_[holder][i].add(mismatches[holder], mismatches[i], *landings[i] - *landings[holder]);
        }
        slopes_ += DVec3(slope.x * slope.x, slope.x * slope.y, slope.y * slope.y);
    }

    void endPair() {
        const Vec2 declared = shiftFor(pulls_[0]);
        for (std::size_t i = 0; i < count; ++i) {
            if (!tried_[i]) continue;
            drift_[i].left.add(shiftFor(pulls_[i]));
            drift_[i].declared.add(declared);
        }
        shiftedSquares_ += static_cast<double>(declared.x * pulls_[0].x + declared.y * pulls_[0].y);
        ++pairs_;
    }

    /// Whether the pictures follow `theory` clearly better than `holder`.
    [[nodiscard]] bool prefers(CameraTheory theory, CameraTheory holder) const {
        return contest(static_cast<std::size_t>(holder), static_cast<std::size_t>(theory)).challengerLeads();
    }

    /// Whether no other way of reading the matrices lines the pictures up by a margin better.
    [[nodiscard]] bool admits(CameraTheory theory) const {
        for (std::size_t i = 0; i < misreadings; ++i)
            if (contest(static_cast<std::size_t>(theory), i).challengerWins() && movesLike(i)) return false;
        return true;
    }

    /// Whether the pictures move as the declared camera says, and as no misreading of it does.
    [[nodiscard]] bool confirmsCamera() const {
        for (std::size_t i = 1; i < misreadings; ++i)
            if (!contest(0, i).holderWins()) return false;
        return movesLike(0);
    }

    [[nodiscard]] bool confirmsTiming() const {
        return prefers(CameraTheory::declared, CameraTheory::nextStep) &&
               prefers(CameraTheory::declared, CameraTheory::previousStep);
    }

    /// The theory that the pictures bear out, and then each that they cannot tell from it. Empty if that is the
    /// declaration. `depthIsRight` rules out those that misread it.
    [[nodiscard]] std::vector<PictureTheory> suspects(bool depthIsRight) const {
        std::vector<std::size_t> accusers;
        for (std::size_t i = 1; i < count; ++i) {
            const CameraTheory camera = pictureTheories[i].camera;
            const bool ofDepth = camera == CameraTheory::depthInverted || camera == CameraTheory::otherDepthRange;
            if (accuses(i) && !(ofDepth && depthIsRight)) accusers.push_back(i);
        }
        std::ranges::stable_sort(accusers, std::greater(), [&](std::size_t i) { return contest(0, i).gain(); });
        std::vector<PictureTheory> unbeaten;
        for (const std::size_t i : accusers) {
            bool beaten = false;
            for (std::size_t rival = 1; rival < count; ++rival)
                beaten |= contest(i, rival).challengerLeads() && contest(0, rival).challengerWins() &&
                          pictureTheories[rival].blamesJitter();
            for (const std::size_t rival : accusers) beaten |= contest(i, rival).challengerLeads();
            if (!beaten) unbeaten.push_back(pictureTheories[i]);
        }
        return unbeaten;
    }

    /// Whether whole pictures jump to and fro against the declaration, and under every theory too. A large moving
    /// object pulls them as well, but steadily, and leaves most of the difference unexplained.
    [[nodiscard]] bool shakes() const {
        for (std::size_t i = 1; i < count; ++i)
            if (contest(0, i).challengerLeads() && drift_[i].fallsTo(0.4)) return false;
        return drift_[0].declared.variance() > 0.06 && shiftedSquares_ > 0.1 * squares_;
    }

    /// For pictures that bear out no theory.
    void reportUnexplainedJitter(Report& report) const {
        if (pairs_ < pairsForShifts)
            return report.undecided.push_back("there are too few consecutive frames to check the jitter");
        if (shakes())
            return report.undecided.push_back(
                "the picture shifts from frame to frame, but not by the declared jitter or any common misreading of "
                "it: either it is drawn with another jitter, or it has little detail but aliased straight edges");
        bool confirmed = true;
        for (std::size_t i = 1; i < count; ++i) {
            const JitterTheory& theory = pictureTheories[i].jitter;
            if (!pictureTheories[i].blamesJitter()) continue;
            const bool oneAxis = theory.mistake == Mistake::jitterXFlipped || theory.mistake == Mistake::jitterYFlipped;
            confirmed &= oneAxis ? contest(0, i).holderWins() : !contest(0, i).challengerLeads();
        }
        if (!confirmed)
            report.undecided.push_back("there is too little jitter, or too little still detail, to check the jitter");
    }

private:
    static constexpr std::size_t count = pictureTheories.size();
    /// An aliased straight edge jumps a whole texel or not at all, so a few steps can all mislead.
    static constexpr std::uint64_t pairsForShifts = 5;

    /// Of shifts, in texels.
    class Spread {
    public:
        void add(Vec2 shift) {
            sum_ += shift;
            squares_ += squareOf(shift);
            ++count_;
        }
        [[nodiscard]] double meanSquare() const { return count_ == 0 ? 0 : squares_ / count_; }
        [[nodiscard]] double variance() const {
            return count_ == 0 ? 0 : meanSquare() - squareOf(sum_) / (count_ * count_);
        }

    private:
        static double squareOf(Vec2 shift) { return static_cast<double>(shift.x * shift.x + shift.y * shift.y); }

        Vec2 sum_ = Vec2(0.0F);
        double squares_ = 0;
        double count_ = 0;
    };

    /// The shifts of whole pictures that a theory leaves, and that the declaration leaves over the same pairs.
    struct Drift {
        Spread left;
        Spread declared;

        /// The variance overlooks the steady pull of a moving object that has no velocity.
        [[nodiscard]] bool fallsTo(double share) const {
            return left.meanSquare() < share * declared.meanSquare() || left.variance() < share * declared.variance();
        }
    };

    [[nodiscard]] Contest contest(std::size_t holder, std::size_t challenger) const {
        return holder < challenger ? contests_[holder][challenger] : contests_[challenger][holder].reversed();
    }

    /// A theory that merely implies less motion does not count.
    [[nodiscard]] bool movesLike(std::size_t theory) const { return againstStill_[theory].challengerLeads(); }

    [[nodiscard]] bool accuses(std::size_t i) const {
        const PictureTheory& theory = pictureTheories[i];
        const Contest against = contest(0, i);
        // A true theory of a shift also takes the shift away, and not just some of it.
        const bool explains = pairs_ >= pairsForShifts && drift_[i].fallsTo(0.3);
        if (theory.camera >= CameraTheory::nextStep) return explains && against.challengerLeads();
        if (theory.jitter.y < 0 && !theory.blamesJitter() && explains && against.challengerWins()) return true;
        if (!theory.blamesJitter()) return against.challengerWins() && movesLike(i);
        // The margin guards against patterns that are fixed to the screen, which never favour a larger shift.
        return explains && (theory.jitter.x == 2 ? against.challengerLeads() : against.challengerWins());
    }

    /// The least-squares shift that would line this pair up, in texels. It is damped along stripes, which hide one.
    [[nodiscard]] Vec2 shiftFor(Vec2 pull) const {
        const double damping = 0.02 * (slopes_.x + slopes_.z) + 1e-9;
        const double xx = slopes_.x + damping;
        const double yy = slopes_.z + damping;
        const double x = yy * static_cast<double>(pull.x) - slopes_.y * static_cast<double>(pull.y);
        const double y = xx * static_cast<double>(pull.y) - slopes_.y * static_cast<double>(pull.x);
        const double determinant = xx * yy - slopes_.y * slopes_.y;
        return {static_cast<float>(x / determinant), static_cast<float>(y / determinant)};
    }

    std::array<std::array<Contest, count>, count> contests_{};  ///< By holder, and then by a later challenger.
    std::array<Contest, count> againstStill_{};
    std::array<Drift, count> drift_{};
    std::uint64_t pairs_ = 0;

    // Under the declaration.
    double squares_ = 0;         ///< Of all differences,
    double shiftedSquares_ = 0;  ///< and the part of that which a shift of each pair would take away.

    // Of the pair at hand.
    std::array<std::optional<Shifts>, count> shifts_{};
    std::array<bool, count> tried_{};
    std::array<Vec2, count> pulls_{};  ///< The sums of slope times difference.
    DVec3 slopes_ = DVec3(0.0);        ///< The sums of the slope's xx, xy and yy.
};

inline void reportTheory(Report& report, const PictureTheory& theory) {
    if (theory.blamesJitter()) report.findings.push_back({theory.jitter.mistake, theory.jitter.message});
    reportCamera(report, theory.camera);
}

}  // namespace taakit::detail
