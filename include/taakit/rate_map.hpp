// The decoder between a rasterization rate map's physical texels and screen pixels, and its table for the GPU.
#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <memory>
#include <span>
#include <vector>

#include "core/status.hpp"
#include "core/types.hpp"

namespace taakit {

/// A breakpoint of one axis: texels and pixels from the top-left corner, with centres at +0.5.
struct Knot {
    float physical = 0;
    float screen = 0;

    friend constexpr bool operator==(const Knot&, const Knot&) = default;
};

namespace detail {
template <class Map, class Point = Knot>
class RateMapBuilder;
}

/// One layer of a rate map: separable, and linear between knots. Immutable, cheap to copy, and safe to share between
/// threads. A default-constructed one is empty and means "no map"; only `empty` and `==` may be asked of it.
class RateMap {
public:
    /// Inner knots may be no closer than this fraction of their axis: 1/4096.
    static constexpr std::size_t maxCells = 4096;
    /// The largest `table()`, in bytes.
    static constexpr std::size_t maxTableBytes = (4 + 4 * maxCells) * 16;
    using Entry = std::array<float, 4>;

    RateMap() = default;

    /// From each axis's knots: the first is (0, 0), both coordinates rise, and the last gives the physical and screen
    /// sizes. If they equal `previous`'s, that map is returned and nothing is built.
    template <class Map = RateMap>
    static Result<Map> fromKnots(std::span<const Knot> x, std::span<const Knot> y, const RateMap& previous = {}) {
        return detail::RateMapBuilder<Map>::fromKnots(x, y, previous);
    }

    /// From zones of equal screen size, each with a rate in (0, 1]: texels per pixel. For tests and for hosts without
    /// Metal, whose descriptors do not say what mapping the driver builds. Each zone is rounded up to whole texels.
    template <class Map = RateMap>
    static Result<Map> fromZoneRates(Size screen, std::span<const float> x, std::span<const float> y) {
        return detail::RateMapBuilder<Map>::fromZoneRates(screen, x, y);
    }

    /// What a driver reports of one layer; for Metal, `screenSize`, `physicalSize(layer)` and `physicalGranularity`.
    struct Geometry {
        Size screen;
        Size physical;
        Size granularity{32, 32};

        friend constexpr bool operator==(const Geometry&, const Geometry&) = default;
    };

    /// By sampling a pair of `Vec2(Vec2)` mapping functions on the physical tile grid. Points between the knots and off
    /// the diagonal are checked against both functions, to 0.02 px, and the grid is refined until they agree;
    /// if they never do, the coarsest grid within 0.05 px is taken.
    /// If `previous` was sampled from the same mapping, it is returned and nothing is built.
    template <class ToScreen, class ToPhysical, class Map = RateMap>
    static Result<Map> fromMapping(const Geometry& geometry, const ToScreen& toScreen, const ToPhysical& toPhysical,
                                   const RateMap& previous = {}) {
        return detail::RateMapBuilder<Map>::fromMapping(geometry, toScreen, toPhysical, previous);
    }

    [[nodiscard]] bool empty() const { return data_ == nullptr; }
    /// The texels that are drawn. The texture may be larger.
    [[nodiscard]] Size physicalSize() const {
        const auto side = [](float texels) { return static_cast<std::uint32_t>(std::ceil(texels - 1e-3F)); };
        return {side(knotsX().back().physical), side(knotsY().back().physical)};
    }
    [[nodiscard]] Vec2 screenSize() const { return data_->screen; }
    /// The most screen pixels that a texel spans, per axis.
    [[nodiscard]] Vec2 coarsestTexel() const { return data_->coarsestTexel; }
    /// These and `table` stay valid while any copy of the map lives.
    [[nodiscard]] std::span<const Knot> knotsX() const { return data_->x; }
    [[nodiscard]] std::span<const Knot> knotsY() const { return data_->y; }

    /// Beyond the edges, both directions continue the outermost piece.
    [[nodiscard]] Vec2 toScreen(Vec2 physical) const { return {look(0, physical.x).value, look(1, physical.y).value}; }
    [[nodiscard]] Vec2 toPhysical(Vec2 screen) const { return {look(2, screen.x).value, look(3, screen.y).value}; }
    /// Texels per screen pixel at a screen position, per axis.
    [[nodiscard]] Vec2 rateAt(Vec2 screen) const { return {look(2, screen.x).slope, look(3, screen.y).slope}; }

    /// What shaders/taakit/rate_map.slang reads. Entries 0 to 3 describe the lookups to screen x, screen y, physical x
    /// and physical y, as (cells per unit, last cell, first entry, 0). A cell holds at most one knot, as (its input,
    /// its output, the slope before, the slope after), so a lookup is one exact fetch.
    [[nodiscard]] std::span<const Entry> table() const { return data_->table; }

    /// Whether both decode alike, so that an uploaded table can be kept.
    friend bool operator==(const RateMap& a, const RateMap& b) {
        if (a.data_ == b.data_) return true;
        return a.data_ && b.data_ && a.data_->screen == b.data_->screen && a.hasKnots(b.knotsX(), b.knotsY());
    }

private:
    template <class, class>
    friend class detail::RateMapBuilder;

    /// The builder's storage, which `data_` keeps alive, holds what the spans point to.
    struct Data {
        std::span<const Knot> x;
        std::span<const Knot> y;
        Vec2 screen = Vec2(0.0F);
        Vec2 coarsestTexel = Vec2(0.0F);
        Geometry geometry;
        std::span<const Entry> table;
    };
    struct Lookup {
        float value;
        float slope;
    };

    [[nodiscard]] bool hasKnots(std::span<const Knot> x, std::span<const Knot> y) const {
        const auto same = [](std::span<const Knot> a, std::span<const Knot> b) {
            return a.size() == b.size() && std::equal(a.data(), a.data() + a.size(), b.data());
        };
        return same(x, knotsX()) && same(y, knotsY());
    }

    [[nodiscard]] Lookup look(std::size_t lookup, float position) const {
        const Entry& axis = data_->table[lookup];
        const float scaled = position * axis[0];
        const float cell = scaled > 0 ? (std::min)(scaled, axis[1]) : 0.0F;
        const Entry& knot = data_->table[static_cast<std::size_t>(cell) + static_cast<std::size_t>(axis[2])];
        const float slope = position < knot[0] ? knot[2] : knot[3];
        return {knot[1] + (position - knot[0]) * slope, slope};
    }

    std::shared_ptr<const Data> data_;
};

namespace detail {

/// Makes a `RateMap`. `Map` is always that, and `Point` is `Knot`: as a template, it costs nothing to compile in a file
/// that builds no map.
template <class Map, class Point>
class RateMapBuilder {
public:
    using Knots = std::span<const Point>;
    using Geometry = typename Map::Geometry;

    static Result<Map> fromKnots(Knots x, Knots y, const Map& previous) {
        if (!previous.empty() && previous.hasKnots(x, y)) return previous;
        for (const Knots knots : {x, y})
            if (const Status status = validateKnots(knots); status.failed()) return status;
        return build({{{x.begin(), x.end()}, {y.begin(), y.end()}}}, {x.back().screen, y.back().screen}, {});
    }

    static Result<Map> fromZoneRates(Size screen, std::span<const float> x, std::span<const float> y) {
        if (screen.empty()) return Status{Diagnostic::invalidSize, "a rate map's screen is empty: give its size"};
        Axes knots;
        for (std::size_t axis = 0; axis < 2; ++axis) {
            const std::span<const float> rates = axis == 0 ? x : y;
            const auto extent = static_cast<float>(axis == 0 ? screen.width : screen.height);
            const auto zones = static_cast<float>(rates.size());
            knots[axis].push_back({});
            for (const float rate : rates) {
                if (!within(rate, 0, 1) || rate == 0)
                    return Status{Diagnostic::invalidRate, "a zone's rate is out of range: give more than 0, up to 1"};
                const float texels = (std::max)(std::ceil(extent / zones * rate - 1e-3F), 1.0F);
                const float edge = extent * static_cast<float>(knots[axis].size()) / zones;
                knots[axis].push_back({knots[axis].back().physical + texels, edge});
            }
        }
        return fromKnots(knots[0], knots[1], {});
    }

    template <class ToScreen, class ToPhysical>
    static Result<Map> fromMapping(const Geometry& geometry, const ToScreen& toScreen, const ToPhysical& toPhysical,
                                   const Map& previous) {
        if (geometry.screen.empty() || geometry.physical.empty() || geometry.granularity.empty() ||
            !Size{maxImageSide, maxImageSide}.holds(geometry.physical))
            return Status{Diagnostic::invalidSize,
                          "a rate map's geometry is out of range: give sizes of 1 or more, physical up to 16384"};
        if (!previous.empty() && previous.data_->geometry == geometry && hasKnotsOf(previous, toScreen))
            return previous;

        // A driver's answers are noisy by up to 0.016 px each, which no finer grid cures.
        Map nearly;
        for (Size step = geometry.granularity;; step = {(step.width + 1) / 2, (step.height + 1) / 2}) {
            Axes knots = sampleKnots(geometry.physical, step, toScreen);
            for (const std::vector<Point>& axis : knots)
                if (const Status status = validateKnots(axis); status.failed()) return status;
            Result<Map> map = build(std::move(knots), toVec2(geometry.screen), geometry);
            if (map.status.failed()) break;
            if (agreesWith(map.value, toScreen, toPhysical, 0.02)) return map;
            if (nearly.empty() && agreesWith(map.value, toScreen, toPhysical, 0.05)) nearly = map.value;
            if (step == Size{1, 1}) break;
        }
        if (!nearly.empty()) return nearly;
        return Status{Diagnostic::mappingInconsistent,
                      "toScreen and toPhysical are not separable inverses: pass both calls of one layer"};
    }

private:
    using Entry = typename Map::Entry;
    using Axes = std::array<std::vector<Point>, 2>;
    struct Storage : Map::Data {
        Axes knots;
        std::vector<Entry> entries = std::vector<Entry>(4);
    };

    static Status validateKnots(Knots knots) {
        if (knots.size() < 2)
            return {Diagnostic::knotsEmpty, "an axis of the rate map is empty: give at least two knots, from (0, 0)"};
        for (const Knot& knot : knots)
            if (!isFinite(knot.physical) || !isFinite(knot.screen))
                return {Diagnostic::knotsNotFinite, "a knot of the rate map is NaN or infinite: give finite numbers"};
        const auto falls = [](Knot a, Knot b) { return b.physical <= a.physical || b.screen <= a.screen; };
        if (knots.front() != Knot{} || std::ranges::adjacent_find(knots, falls) != knots.end())
            return {Diagnostic::knotsUnordered,
                    "the rate map's knots are unordered: start at (0, 0), and rise in both physical and screen"};
        if (!within(knots.back().physical, 1, maxImageSide) || !within(knots.back().screen, 1, 65536))
            return {Diagnostic::invalidSize,
                    "the rate map's last knot is out of range: give 1 to 16384 texels and 1 to 65536 pixels"};
        // The outer pieces may be shorter than a cell, so nothing else keeps their slopes finite.
        const auto steep = [](Knot a, Knot b) {
            const float texels = b.physical - a.physical;
            const float pixels = b.screen - a.screen;
            return texels > 65536 * pixels || pixels > 65536 * texels || (std::min)(texels, pixels) < 1e-30F;
        };
        if (std::ranges::adjacent_find(knots, steep) != knots.end())
            return {Diagnostic::knotsTooDense,
                    "two knots of the rate map all but coincide: keep rates between 1/65536 and 65536"};
        return {};
    }

    /// Appends the cells that take `from` to `to`. Returns false if there would be too many.
    static bool appendCells(std::vector<Entry>& table, std::size_t lookup, Knots knots, float Knot::*from,
                            float Knot::*to) {
        const float extent = knots.back().*from;
        float spacing = extent;
        for (std::size_t i = 2; i + 1 < knots.size(); ++i)
            spacing = (std::min)(spacing, knots[i].*from - knots[i - 1].*from);
        const float cells = std::ceil(extent / spacing);
        if (cells > static_cast<float>(Map::maxCells)) return false;

        table[lookup] = {cells / extent, cells - 1, static_cast<float>(table.size()), 0};
        const auto slope = [&](std::size_t piece) {
            piece = (std::min)(piece, knots.size() - 2);
            return (knots[piece + 1].*to - knots[piece].*to) / (knots[piece + 1].*from - knots[piece].*from);
        };
        std::size_t knot = 1;
        for (std::size_t cell = 0; cell < static_cast<std::size_t>(cells); ++cell) {
            // The knot nearest to the cell's middle is the one inside it, if there is any.
            const float middle = (static_cast<float>(cell) + 0.5F) * extent / cells;
            while (knot + 2 < knots.size() && knots[knot].*from + knots[knot + 1].*from < 2 * middle) ++knot;
            table.push_back({knots[knot].*from, knots[knot].*to, slope(knot - 1), slope(knot)});
        }
        return true;
    }

    static Result<Map> build(Axes knots, Vec2 screen, const Geometry& geometry) {
        auto storage = std::make_shared<Storage>();
        Storage& data = *storage;
        data.knots = std::move(knots);
        for (std::size_t axis = 0; axis < 2; ++axis) {
            const std::vector<Point>& along = data.knots[axis];
            if (!appendCells(data.entries, axis, along, &Knot::physical, &Knot::screen) ||
                !appendCells(data.entries, axis + 2, along, &Knot::screen, &Knot::physical))
                return Status{Diagnostic::knotsTooDense,
                              "two knots of the rate map are too close: keep them 1/4096 of their axis apart"};
            float& coarsest = axis == 0 ? data.coarsestTexel.x : data.coarsestTexel.y;
            for (std::size_t i = 1; i < along.size(); ++i)
                coarsest = (std::max)(
                    coarsest, (along[i].screen - along[i - 1].screen) / (along[i].physical - along[i - 1].physical));
        }
        data.x = data.knots[0];
        data.y = data.knots[1];
        data.screen = screen;
        data.geometry = geometry;
        data.table = data.entries;
        Map map;
        map.data_ = std::move(storage);
        return map;
    }

    /// The screen position of the corner `at`, whose previous knots are `before`. The last texel may reach past the
    /// screen, where a driver's answer is unspecified, so the far edge is extrapolated from that texel's start.
    template <class ToScreen>
    static Vec2 sampleCorner(Vec2 at, Vec2 extent, std::array<Knot, 2> before, const ToScreen& toScreen) {
        const auto inside = [](float position, float edge, Knot last) {
            return position < edge ? position : (std::max)(edge - 1, last.physical + 0.25F);
        };
        const Vec2 probe(inside(at.x, extent.x, before[0]), inside(at.y, extent.y, before[1]));
        const Vec2 screen = toScreen(probe);
        const auto extend = [](float position, float probed, float value, Knot last) {
            return value + (position - probed) * (value - last.screen) / (probed - last.physical);
        };
        return {extend(at.x, probe.x, screen.x, before[0]), extend(at.y, probe.y, screen.y, before[1])};
    }

    template <class ToScreen>
    static Axes sampleKnots(Size physical, Size step, const ToScreen& toScreen) {
        const Vec2 extent = toVec2(physical);
        Axes knots{{{Knot{}}, {Knot{}}}};
        std::array<Knot, 2> before{};
        while (knots[0].back().physical < extent.x || knots[1].back().physical < extent.y) {
            const Vec2 at((std::min)(before[0].physical + static_cast<float>(step.width), extent.x),
                          (std::min)(before[1].physical + static_cast<float>(step.height), extent.y));
            const Vec2 screen = sampleCorner(at, extent, before, toScreen);
            if (at.x > knots[0].back().physical) knots[0].push_back({at.x, screen.x});
            if (at.y > knots[1].back().physical) knots[1].push_back({at.y, screen.y});
            if (at.x < extent.x) before[0] = knots[0].back();
            if (at.y < extent.y) before[1] = knots[1].back();
        }
        return knots;
    }

    template <class ToScreen>
    static bool hasKnotsOf(const Map& map, const ToScreen& toScreen) {
        const Knots x = map.knotsX();
        const Knots y = map.knotsY();
        for (std::size_t i = 1; i < (std::max)(x.size(), y.size()); ++i) {
            const std::size_t column = (std::min)(i, x.size() - 1);
            const std::size_t row = (std::min)(i, y.size() - 1);
            const Vec2 screen =
                sampleCorner({x[column].physical, y[row].physical}, {x.back().physical, y.back().physical},
                             {x[column - 1], y[row - 1]}, toScreen);
            if (!within(screen.x - x[column].screen, -1e-3, 1e-3) || !within(screen.y - y[row].screen, -1e-3, 1e-3))
                return false;
        }
        return true;
    }

    template <class ToScreen, class ToPhysical>
    static bool agreesWith(const Map& map, const ToScreen& screenOf, const ToPhysical& physicalOf, double tolerance) {
        const auto middle = [](Knots knots, std::size_t piece) {
            piece %= knots.size() - 1;
            const float edge = (std::max)(knots.back().physical - 1, knots[piece].physical + 0.25F);
            return (std::min)((knots[piece].physical + knots[piece + 1].physical) / 2, edge);
        };
        const auto close = [tolerance](Vec2 a, Vec2 b) {
            return within(a.x - b.x, -tolerance, tolerance) && within(a.y - b.y, -tolerance, tolerance);
        };
        const std::size_t pieces = (std::max)(map.knotsX().size(), map.knotsY().size()) - 1;
        for (std::size_t i = 0; i < pieces; ++i) {
            // The knots were sampled along one diagonal; the other one shows whether the axes are independent.
            const Vec2 physical(middle(map.knotsX(), i), middle(map.knotsY(), pieces - 1 - i));
            const Vec2 screen = map.toScreen(physical);
            if (!close(screen, screenOf(physical)) || !close(physical, physicalOf(screen))) return false;
        }
        return true;
    }
};

}  // namespace detail
}  // namespace taakit
