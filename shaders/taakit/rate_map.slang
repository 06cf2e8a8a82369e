// The GPU's half of taakit::RateMap. `table` is `RateMap::table()`; positions have texel centres at +0.5.
namespace taakit {

struct Mapped {
    float2 position;
    float2 slope;  // output units per input unit there
};

/// One lookup per axis; `x` and `y` are two of the table's four head entries.
Mapped mapThrough(StructuredBuffer<float4> table, float4 x, float4 y, float2 position) {
    const float2 cell = clamp(position * float2(x.x, y.x), 0.0, float2(x.y, y.y));
    const float4 knotX = table[uint(cell.x) + uint(x.z)];
    const float4 knotY = table[uint(cell.y) + uint(y.z)];
    const float2 beyond = position - float2(knotX.x, knotY.x);
    Mapped mapped;
    mapped.slope = float2(beyond.x < 0.0 ? knotX.z : knotX.w, beyond.y < 0.0 ? knotY.z : knotY.w);
    mapped.position = float2(knotX.y, knotY.y) + beyond * mapped.slope;
    return mapped;
}

/// The slope is screen pixels per texel. `physical` must be finite.
Mapped toScreen(StructuredBuffer<float4> table, float2 physical) {
    return mapThrough(table, table[0], table[1], physical);
}

/// The slope is the local rate: texels per screen pixel. `screen` must be finite.
Mapped toPhysical(StructuredBuffer<float4> table, float2 screen) {
    return mapThrough(table, table[2], table[3], screen);
}

}
