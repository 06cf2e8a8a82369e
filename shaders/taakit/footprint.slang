// Where an output texel lies on the screen, among this frame's samples and in the history. Native, upscaled and
// foveated frames differ only here.
import taakit.constants;
import taakit.rate_map;

namespace taakit {

struct Footprint {
    float2 screen;  // the output texel's centre
    float2 size;    // its extent, in screen pixels
    int2 centre;    // the input texel whose sample is nearest; it may lie outside the view
    float2 offset;  // from that sample to the output texel's centre, in input texels: -0.5 to 0.5
};

Footprint locate(Constants constants, uint features, StructuredBuffer<float4> rateMap, int2 texel) {
    Footprint footprint;
    footprint.screen = float2(texel) + 0.5;
    footprint.size = float2(1.0);
    // Without a mapping the offset is the same everywhere, and so are the filter weights that follow from it.
    int2 base = texel;
    float2 position = constants.jitter + 0.5;
    if (has(features, featureRateMap)) {
        const Mapped screen = mapThrough(rateMap, constants.toScreenX, constants.toScreenY, footprint.screen);
        footprint.screen = screen.position;
        footprint.size = screen.slope;
        base = int2(0);
        position =
            mapThrough(rateMap, constants.toPhysicalX, constants.toPhysicalY, screen.position + constants.jitter).position;
    } else if (has(features, featureUpscale)) {
        base = int2(0);
        position = footprint.screen * constants.inputPerOutput + constants.jitter;
    }
    // Halton offsets put samples exactly between two texels; the nudge keeps rounding from choosing the side.
    const float2 whole = floor(position + 1.0 / 256.0);
    footprint.centre = base + int2(whole);
    footprint.offset = position - whole - 0.5;
    return footprint;
}

struct Source {
    float2 position;  // in history texels, from the view's corner
    float density;    // the history's samples per output texel on its coarser axis, at most 1; 0 outside the history
};

/// `motion` must be finite.
Source locateInHistory(Constants constants, uint features, StructuredBuffer<float4> previousRateMap,
                       Footprint footprint, float2 motion) {
    Source source;
    source.position = footprint.screen + motion;
    source.density = 1.0;
    if (has(features, featureRateMap)) {
        const Mapped physical = mapThrough(previousRateMap, constants.toPreviousPhysicalX, constants.toPreviousPhysicalY,
                                           source.position * constants.screenToPreviousScreen);
        const float2 ratio = physical.slope * constants.screenToPreviousScreen * footprint.size;
        source.position = physical.position;
        source.density = saturate(min(ratio.x, ratio.y));
    }
    // As unsigned integers, negative floats are larger than any size.
    const uint2 position = asuint(source.position);
    const uint2 size = asuint(constants.previousSize);
    if (position.x >= size.x || position.y >= size.y) source.density = 0.0;
    return source;
}

}
