// Small squares of the picture, and whether each came from where its velocity says.
#pragma once

#include "flow.hpp"

namespace taakit::detail {

class Patches {
public:
    static constexpr std::uint32_t side = 8;  ///< In points.

    enum class Verdict : std::uint8_t { unknown, follows, strays };
    struct Patch {
        Verdict verdict = Verdict::unknown;
        Vec2 offset = Vec2(0.0F);  ///< Of one that strays: from where its velocity leads to where it was.
        float nearness = 0;        ///< Of its nearest point.
    };

    Patches(const Flow& flow, const Brightness& current, const Brightness& previous)
        : flow_(flow),
          now_(current.shrunk(flow.side()).smoothed()),
          before_(previous.shrunk(flow.side())),
          smoothBefore_(before_.smoothed(reach)),
          columns_((flow.size().width + side - 1) / side) {
        for (std::uint32_t y = 0; y < flow.size().height; y += side)
            for (std::uint32_t x = 0; x < flow.size().width; x += side) patches_.push_back(judge({x, y}));
        // Among so many offsets, one can fit by chance. A neighbour will not then agree.
        const std::vector<Patch> judged = patches_;
        for (std::size_t i = 0; i < judged.size(); ++i)
            if (judged[i].verdict == Verdict::strays && !hasAlly(judged, i)) patches_[i].verdict = Verdict::unknown;
    }

    [[nodiscard]] std::size_t indexAt(std::size_t point) const {
        return point / flow_.size().width / side * columns_ + point % flow_.size().width / side;
    }
    [[nodiscard]] const Patch& operator[](std::size_t index) const { return patches_[index]; }

private:
    static constexpr std::uint32_t reach = 16;  ///< Of the search, in points.
    static constexpr float faintest = 0.002F;   ///< The least mean difference of brightness that counts.

    struct Tap {
        Vec2 landing;
        float brightness;
    };

    [[nodiscard]] Patch judge(Offset corner) const {
        Patch patch;
        std::vector<Tap> taps;
        Vec2 detail(0.0F);
        Vec2 toCamera(0.0F);
        const Size size = flow_.size();
        for (std::uint32_t y = corner.y; y < (std::min)(corner.y + side, size.height); ++y) {
            for (std::uint32_t x = corner.x; x < (std::min)(corner.x + side, size.width); ++x) {
                const Flow::Point& point = flow_[std::size_t{y} * size.width + x];
                if (!point.seen) continue;
                const auto at = [&](int right, int down) {
                    return now_.texel(static_cast<int>(x) + right, static_cast<int>(y) + down);
                };
                taps.push_back({point.landing, at(0, 0)});
                detail += glm::abs(Vec2(at(1, 0) - at(-1, 0), at(0, 1) - at(0, -1))) / 2.0F;
                if (point.nearness >= patch.nearness) toCamera = point.cameraLanding - point.landing;
                patch.nearness = (std::max)(patch.nearness, point.nearness);
            }
        }
        if (taps.size() < side * side / 3) return patch;

        const float least = faintest * static_cast<float>(taps.size());
        const float declared = mismatch(taps, Vec2(0.0F));
        // About what a quarter of a point's shift would leave.
        if (declared < (std::max)(0.2F * (detail.x + detail.y), least)) {
            if ((std::min)(detail.x, detail.y) > (std::max)(least, 2 * declared)) patch.verdict = Verdict::follows;
            return patch;
        }
        const Vec2 found = search(taps);
        patch.offset = mismatch(taps, toCamera) < mismatch(taps, found) ? toCamera : found;
        if (lengthOf(patch.offset) > 0.4F && mismatch(taps, patch.offset) < 0.45F * declared)
            patch.verdict = Verdict::strays;
        return patch;
    }

    [[nodiscard]] float mismatch(const std::vector<Tap>& taps, Vec2 offset) const {
        float sum = 0;
        for (const Tap& tap : taps) sum += std::abs(before_.at(tap.landing + offset) - tap.brightness);
        return sum;
    }

    /// The offset that fits best. Of those that fit alike, as along an edge, it is the shortest.
    [[nodiscard]] Vec2 search(const std::vector<Tap>& taps) const {
        const auto penaltyOf = [](Vec2 offset) { return 1 + 0.03F * lengthOf(offset); };
        constexpr std::uint32_t span = 2 * reach;
        float sums[span][span]{};
        for (const Tap& tap : taps) {
            const Vec2 corner = glm::clamp(tap.landing, Vec2(0.0F), toVec2(before_.size()) - 1.0F);
            const float brightness = tap.brightness;
            for (std::uint32_t y = 0; y < span; ++y) {
                const float* row =
                    smoothBefore_.row(static_cast<int>(corner.y) + static_cast<int>(y)) + static_cast<int>(corner.x);
                for (std::uint32_t x = 0; x < span; ++x) sums[y][x] += std::abs(row[x] - brightness);
            }
        }
        Vec2 best(0.0F);
        float least = sums[reach][reach];
        for (std::uint32_t i = 0; i < span * span; ++i) {
            const float sum = sums[i / span][i % span];
            if (sum >= least) continue;
            const Vec2 offset = centreOf(i % span, i / span) - centreOf(reach, reach);
            if (sum * penaltyOf(offset) >= least) continue;
            least = sum * penaltyOf(offset);
            best = offset;
        }
        least = mismatch(taps, best) * penaltyOf(best);
        for (const float step : {0.5F, 0.25F}) {
            for (const Vec2& way : {Vec2(1, 0), Vec2(-1, 0), Vec2(0, 1), Vec2(0, -1)}) {
                const Vec2 offset = best + step * way;
                const float sum = mismatch(taps, offset) * penaltyOf(offset);
                if (sum >= least) continue;
                least = sum;
                best = offset;
            }
        }
        return best;
    }

    [[nodiscard]] bool hasAlly(const std::vector<Patch>& judged, std::size_t index) const {
        const auto close = [](std::size_t a, std::size_t b) { return a + 1 >= b && b + 1 >= a; };
        const Vec2 offset = judged[index].offset;
        const std::size_t end = (std::min)(index + columns_ + 2, judged.size());
        for (std::size_t i = index - (std::min)(index, columns_ + 1); i < end; ++i)
            if (i != index && close(i % columns_, index % columns_) && judged[i].verdict == Verdict::strays &&
                lengthOf(judged[i].offset - offset) < 0.3F + 0.4F * lengthOf(offset))
                return true;
        return false;
    }

    const Flow& flow_;
    Brightness now_;
    Brightness before_;
    Brightness smoothBefore_;  ///< With a border of `reach`.
    std::size_t columns_;
    std::vector<Patch> patches_;
};

}  // namespace taakit::detail
