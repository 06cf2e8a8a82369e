// The surfaces of one frame that do not move as their velocity says.
#pragma once

#include <deque>
#include <set>

#include "patches.hpp"

namespace taakit::detail {

/// Points or texels, from `first` to `last` inclusive.
struct Box {
    Offset first{UINT32_MAX, UINT32_MAX};
    Offset last{};

    void add(Offset at) {
        first = {(std::min)(first.x, at.x), (std::min)(first.y, at.y)};
        last = {(std::max)(last.x, at.x), (std::max)(last.y, at.y)};
    }
    [[nodiscard]] bool meets(const Box& other, std::uint32_t gap) const {
        return first.x <= other.last.x + gap && other.first.x <= last.x + gap && first.y <= other.last.y + gap &&
               other.first.y <= last.y + gap;
    }
};

struct Stray {
    std::vector<Offset> points{};
    Box box{};
    bool missing = false;      ///< Its velocity is zero, or the camera's alone. Otherwise it is wrong.
    std::uint32_t streak = 1;  ///< The consecutive frames in which it has strayed.
};

/// Grows each patch that strays over its surface, as far as any patch that follows its velocity.
class StrayFinder {
public:
    StrayFinder(const Flow& flow, const Patches& patches)
        : flow_(flow), patches_(patches), stepsLeft_(std::size_t{flow.size().width} * flow.size().height) {}

    std::vector<Stray> find() {
        std::vector<Stray> strays;
        for (std::size_t point = 0; point < stepsLeft_.size(); ++point)
            if (stepsLeft_[point] == 0 && isSeed(point))
                if (std::optional<Stray> stray = judge(grow(point))) strays.push_back(std::move(*stray));
        return strays;
    }

private:
    /// How far a surface is followed where it has no detail, in points. That joins the two edges of a plain object.
    static constexpr std::uint8_t stepsInTheDark = 48;

    [[nodiscard]] Offset placeOf(std::size_t point) const {
        const std::uint32_t width = flow_.size().width;
        return {static_cast<std::uint32_t>(point % width), static_cast<std::uint32_t>(point / width)};
    }

    /// A silhouette belongs to the nearer side.
    [[nodiscard]] bool isSeed(std::size_t point) const {
        const Patches::Patch& patch = patches_[patches_.indexAt(point)];
        return patch.verdict == Patches::Verdict::strays && flow_[point].seen &&
               !flow_.isNearer(patch.nearness, flow_[point].nearness);
    }

    [[nodiscard]] bool areJoined(std::size_t from, std::size_t to) const {
        const Flow::Point& a = flow_[from];
        const Flow::Point& b = flow_[to];
        return !flow_.isNearer(a.nearness, b.nearness) && !flow_.isNearer(b.nearness, a.nearness) &&
               lengthOf(b.landing - b.cameraLanding - a.landing + a.cameraLanding) < 0.2F &&
               patches_[patches_.indexAt(to)].verdict != Patches::Verdict::follows;
    }

    std::vector<std::size_t> grow(std::size_t seed) {
        std::vector<std::size_t> surface{seed};
        stepsLeft_[seed] = stepsInTheDark;
        for (std::deque<std::size_t> open{seed}; !open.empty(); open.pop_front()) {
            const std::size_t from = open.front();
            const auto visit = [&](bool inside, std::size_t to) {
                if (!inside || !areJoined(from, to)) return;
                const auto steps = static_cast<std::uint8_t>(isSeed(to) ? stepsInTheDark : stepsLeft_[from] - 1);
                if (steps <= stepsLeft_[to]) return;
                if (std::exchange(stepsLeft_[to], steps) == 0) surface.push_back(to);
                open.push_back(to);
            };
            const Offset at = placeOf(from);
            const Size size = flow_.size();
            visit(at.x > 0, from - 1);
            visit(at.x + 1 < size.width, from + 1);
            visit(at.y > 0, from - size.width);
            visit(at.y + 1 < size.height, from + size.width);
        }
        return surface;
    }

    /// Shadows, reflections and animated textures stray too, and no velocity could fix them. So either the surface's
    /// silhouette must move against its velocity, or its picture must move as a static surface's does.
    [[nodiscard]] std::optional<Stray> judge(const std::vector<std::size_t>& surface) const {
        Box evidence;
        std::set<std::size_t> strayPatches;
        std::size_t seeds = 0;
        std::size_t likeStatic = 0;
        std::size_t unwritten = 0;
        for (const std::size_t index : surface) {
            if (!isSeed(index)) continue;
            const Flow::Point& point = flow_[index];
            const Vec2 offset = patches_[patches_.indexAt(index)].offset;
            const Vec2 toCamera = point.cameraLanding - point.landing;
            evidence.add(placeOf(index));
            strayPatches.insert(patches_.indexAt(index));
            ++seeds;
            likeStatic += point.displaced && lengthOf(offset - toCamera) < 0.3F * lengthOf(toCamera) ? 1U : 0U;
            unwritten += !point.stores || lengthOf(toCamera) < 0.1F ? 1U : 0U;
        }
        Stray stray{.missing = 2 * unwritten > seeds};
        std::size_t arrivals = 0;
        for (const std::size_t index : surface) {
            const Offset at = placeOf(index);
            if (!evidence.meets({at, at}, Patches::side)) continue;
            stray.points.push_back(at);
            stray.box.add(at);
            arrivals += flow_[index].arrivals;
        }
        if (strayPatches.size() < 3 || (arrivals < std::size_t{6} * flow_.side() && 2 * likeStatic < seeds))
            return std::nullopt;
        return stray;
    }

    const Flow& flow_;
    const Patches& patches_;
    std::vector<std::uint8_t> stepsLeft_;  ///< For each point; 0 until a surface has reached it.
};

}  // namespace taakit::detail
