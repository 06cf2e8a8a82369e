// One layer of a rasterization rate map. rate_map.hpp explains each way to make one.
#pragma once

#include "status.h"

TAAKIT_BEGIN

/// Immutable. A frame keeps its own reference, so it may be destroyed once the frame has been begun.
typedef struct TaakitRateMap TaakitRateMap;

typedef struct TaakitKnot {
    float physical, screen;
} TaakitKnot;

/// A driver's two functions between physical texels and screen pixels.
typedef struct TaakitRateMapping {
    uint32_t structSize;
    TaakitSize screen;
    TaakitSize physical;
    TaakitSize granularity;
    TaakitVec2 (*toScreen)(void* user, TaakitVec2 physical);
    TaakitVec2 (*toPhysical)(void* user, TaakitVec2 screen);
    void* user;
} TaakitRateMapping;

TAAKIT_API void taakitInitRateMapping(TaakitRateMapping* mapping, size_t size);

/// `previous` may be null. If it has the same mapping, the new handle shares its table, and nothing is uploaded again.
TAAKIT_API TaakitStatus taakitCreateRateMapFromKnots(const TaakitKnot* x, size_t countX, const TaakitKnot* y,
                                                     size_t countY, const TaakitRateMap* previous, TaakitRateMap** map);
TAAKIT_API TaakitStatus taakitCreateRateMapFromMapping(const TaakitRateMapping* mapping, const TaakitRateMap* previous,
                                                       TaakitRateMap** map);
TAAKIT_API TaakitStatus taakitCreateRateMapFromZoneRates(TaakitSize screen, const float* x, size_t countX,
                                                         const float* y, size_t countY, TaakitRateMap** map);
TAAKIT_API void taakitDestroyRateMap(TaakitRateMap* map);

TAAKIT_API TaakitSize taakitRateMapPhysicalSize(const TaakitRateMap* map);
TAAKIT_API TaakitVec2 taakitRateMapToScreen(const TaakitRateMap* map, TaakitVec2 physical);
TAAKIT_API TaakitVec2 taakitRateMapToPhysical(const TaakitRateMap* map, TaakitVec2 screen);

TAAKIT_END
