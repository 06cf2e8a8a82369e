#include "handles.hpp"

using namespace taakit;
using namespace taakit::c;

namespace {

/// Far more than a map may have, so that a count of garbage is refused before it is read.
constexpr std::size_t mostKnots = 65536;
constexpr TaakitStatus tooMany{TaakitDiagnosticKnotsTooDense,
                               "countX or countY is over 65536: give the array's length"};

std::vector<Knot> knotsOf(const TaakitKnot* first, std::size_t count) {
    std::vector<Knot> knots;
    for (const TaakitKnot& knot : std::span(first, count)) knots.push_back({knot.physical, knot.screen});
    return knots;
}

}  // namespace

void taakitInitRateMapping(TaakitRateMapping* mapping, size_t size) {
    initialise(mapping, size, {.granularity = toC(RateMap::Geometry().granularity)});
}

TaakitStatus taakitCreateRateMapFromKnots(const TaakitKnot* x, size_t countX, const TaakitKnot* y, size_t countY,
                                          const TaakitRateMap* previous, TaakitRateMap** map) {
    TAAKIT_REQUIRE_RESULT(map);
    TAAKIT_REQUIRE(x);
    TAAKIT_REQUIRE(y);
    if (std::max(countX, countY) > mostKnots) return tooMany;
    return guarded(
        [&] { return handOver(RateMap::fromKnots(knotsOf(x, countX), knotsOf(y, countY), mapOrNone(previous)), map); });
}

TaakitStatus taakitCreateRateMapFromMapping(const TaakitRateMapping* mapping, const TaakitRateMap* previous,
                                            TaakitRateMap** map) {
    TAAKIT_REQUIRE_RESULT(map);
    TAAKIT_REQUIRE_STRUCT(mapping);
    TAAKIT_REQUIRE(mapping->toScreen);
    TAAKIT_REQUIRE(mapping->toPhysical);
    const auto through = [mapping](auto function) {
        return [mapping, function](Vec2 point) { return fromC(function(mapping->user, toC(point))); };
    };
    const RateMap::Geometry geometry{fromC(mapping->screen), fromC(mapping->physical), fromC(mapping->granularity)};
    return guarded([&] {
        return handOver(RateMap::fromMapping(geometry, through(mapping->toScreen), through(mapping->toPhysical),
                                             mapOrNone(previous)),
                        map);
    });
}

TaakitStatus taakitCreateRateMapFromZoneRates(TaakitSize screen, const float* x, size_t countX, const float* y,
                                              size_t countY, TaakitRateMap** map) {
    TAAKIT_REQUIRE_RESULT(map);
    TAAKIT_REQUIRE(x);
    TAAKIT_REQUIRE(y);
    if (std::max(countX, countY) > mostKnots) return tooMany;
    return guarded([&] { return handOver(RateMap::fromZoneRates(fromC(screen), {x, countX}, {y, countY}), map); });
}

void taakitDestroyRateMap(TaakitRateMap* map) { delete map; }

TaakitSize taakitRateMapPhysicalSize(const TaakitRateMap* map) {
    return map ? toC(map->map.physicalSize()) : TaakitSize{};
}

TaakitVec2 taakitRateMapToScreen(const TaakitRateMap* map, TaakitVec2 physical) {
    return map ? toC(map->map.toScreen(fromC(physical))) : TaakitVec2{};
}

TaakitVec2 taakitRateMapToPhysical(const TaakitRateMap* map, TaakitVec2 screen) {
    return map ? toC(map->map.toPhysical(fromC(screen))) : TaakitVec2{};
}
