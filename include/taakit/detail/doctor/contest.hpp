// Which of two theories lines consecutive frames up better, judged on the same texels.
#pragma once

#include "brightness.hpp"

namespace taakit::detail {

class Contest {
public:
    /// Texels at which the theories agree would only blur the verdict, so `apart` (in pixels) must be noticeable.
    void add(float holder, float challenger, Vec2 apart) {
        if (apart.x * apart.x + apart.y * apart.y < 0.01F) return;
        holder_ += static_cast<double>(holder);
        challenger_ += static_cast<double>(challenger);
        squares_ += static_cast<double>((holder - challenger) * (holder - challenger));
    }

    /// With the roles swapped.
    [[nodiscard]] Contest reversed() const {
        Contest other = *this;
        std::swap(other.holder_, other.challenger_);
        return other;
    }

    /// The mismatch that the challenger takes away.
    [[nodiscard]] double gain() const { return holder_ - challenger_; }
    /// The challenger's share of the holder's mismatch if it has won, otherwise 1.
    [[nodiscard]] double ratio() const { return challengerWins() ? challenger_ / holder_ : 1; }
    /// An accusation needs a margin as well as significance. It is small, as aliasing leaves both a large mismatch.
    [[nodiscard]] bool challengerWins() const { return significant() && challenger_ < 0.9 * holder_; }
    [[nodiscard]] bool challengerLeads() const { return significant() && challenger_ < holder_; }
    [[nodiscard]] bool holderWins() const { return significant() && holder_ < challenger_; }

private:
    /// Six standard errors, and more than the rounding of a flat picture.
    [[nodiscard]] bool significant() const { return std::abs(holder_ - challenger_) > 6 * std::sqrt(squares_) + 0.1; }

    double holder_ = 0;
    double challenger_ = 0;
    double squares_ = 0;
};

/// The index of the challenger that has won by most, or `count` if none has.
template <std::size_t count>
std::size_t winnerOf(const std::array<Contest, count>& contests) {
    const auto best = std::ranges::min_element(contests, {}, &Contest::ratio);
    return best->challengerWins() ? static_cast<std::size_t>(best - contests.begin()) : count;
}

}  // namespace taakit::detail
