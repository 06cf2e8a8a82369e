// Objects whose velocity is missing or wrong: those that stray for several frames, in the frame where most does.
#pragma once

#include "strays.hpp"

namespace taakit::detail {

class ObjectEvidence {
public:
    /// Two consecutive frames, and the brightness of each.
    void add(const Readback& current, const Readback& previous, const Brightness& now, const Brightness& before) {
        if (previous.frame.id.number != latestFrame_) latest_.clear();
        latestFrame_ = current.frame.id.number;
        if (current.velocity.empty()) return latest_.clear();

        const Flow flow(current, previous);
        const Patches patches(flow, now, before);
        std::vector<Stray> strays = StrayFinder(flow, patches).find();
        for (Stray& stray : strays)
            for (const Stray& earlier : latest_)
                if (stray.box.meets(earlier.box, Patches::side))
                    stray.streak = (std::max)(stray.streak, earlier.streak + 1);
        latest_ = strays;

        std::erase_if(strays, [](const Stray& stray) { return stray.streak < framesInARow; });
        std::ranges::stable_sort(strays, std::greater(), [](const Stray& stray) { return stray.points.size(); });
        float share = 0;
        for (const Stray& stray : strays) share += shareOf(stray, flow);
        if (share <= share_) return;
        share_ = share;
        findings_.clear();
        picture_ = shown(now);
        for (const Stray& stray : strays) {
            findings_.push_back(findingOf(stray, flow, current.frame));
            mark(stray, flow.side(), *findings_.back().region);
        }
    }

    void report(Report& report) const {
        report.findings.insert(report.findings.end(), findings_.begin(), findings_.end());
        report.picture = picture_;
    }

private:
    static constexpr std::uint32_t framesInARow = 3;
    using Rgb = std::array<std::uint8_t, 3>;

    static float shareOf(const Stray& stray, const Flow& flow) {
        return static_cast<float>(stray.points.size()) / static_cast<float>(flow.size().width * flow.size().height);
    }

    static Finding findingOf(const Stray& stray, const Flow& flow, const Frame& frame) {
        const Offset origin{stray.box.first.x * flow.side(), stray.box.first.y * flow.side()};
        const Region region{frame.id.number,
                            origin,
                            {(std::min)((stray.box.last.x + 1) * flow.side(), frame.size.width) - origin.x,
                             (std::min)((stray.box.last.y + 1) * flow.side(), frame.size.height) - origin.y},
                            shareOf(stray, flow)};
        const std::string object = "the object in the " + std::to_string(region.size.width) + "x" +
                                   std::to_string(region.size.height) + " texels at (" + std::to_string(origin.x) +
                                   ", " + std::to_string(origin.y) + "), " +
                                   toText(100 * static_cast<double>(region.share), 2) + "% of the frame, ";
        if (stray.missing)
            return {Mistake::objectVelocityMissing,
                    object + "moves without a velocity of its own: write one, from its previous transform and pose",
                    region};
        return {Mistake::objectVelocityWrong,
                object + "does not move as its velocity says: check its previous transform and pose, and its shader",
                region};
    }

    /// Tone-mapped, and grey so that the marks stand out.
    static MarkedPicture shown(const Brightness& brightness) {
        MarkedPicture picture{brightness.size(), {}};
        for (std::uint32_t i = 0; i < picture.size.width * picture.size.height; ++i) {
            const float level =
                brightness.texel(static_cast<int>(i % picture.size.width), static_cast<int>(i / picture.size.width));
            const auto grey = static_cast<std::uint8_t>(200 * std::sqrt(level));
            picture.rgba.insert(picture.rgba.end(), {grey, grey, grey, 255});
        }
        return picture;
    }

    void mark(const Stray& stray, std::uint32_t side, const Region& region) {
        const Rgb color = stray.missing ? Rgb{255, 32, 32} : Rgb{255, 208, 0};
        const auto paint = [&](std::uint32_t x, std::uint32_t y, int ofFour) {
            if (x >= picture_.size.width || y >= picture_.size.height) return;
            std::uint8_t* texel = &picture_.rgba[4 * (std::size_t{y} * picture_.size.width + x)];
            for (std::size_t i = 0; i < color.size(); ++i)
                texel[i] = static_cast<std::uint8_t>((texel[i] * (4 - ofFour) + color[i] * ofFour) / 4);
        };
        for (const Offset point : stray.points)
            for (std::uint32_t i = 0; i < side * side; ++i)
                paint(point.x * side + i % side, point.y * side + i / side, 2);
        for (std::uint32_t y = 0; y < region.size.height; ++y)
            for (std::uint32_t x = 0; x < region.size.width; ++x)
                if ((std::min)({x, y, region.size.width - 1 - x, region.size.height - 1 - y}) < side)
                    paint(region.origin.x + x, region.origin.y + y, 4);
    }

    std::vector<Stray> latest_;
    std::uint64_t latestFrame_ = 0;

    // Of the worst frame.
    float share_ = 0;
    std::vector<Finding> findings_;
    MarkedPicture picture_;
};

}  // namespace taakit::detail
