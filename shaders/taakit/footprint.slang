// Where an output texel lies on the screen, among this frame's samples and in the history. Native, upscaled and
// foveated frames differ only here.
import taakit.constants;
import taakit.rate_map;

namespace taakit {

/// Each axis depends on that axis of the texel alone.
struct Footprint {
    float2 screen;  // the output texel's centre
    float2 size;    // its extent, in screen pixels
    int2 centre;    // the input texel whose sample is nearest; it may lie outside the view
    float2 offset;  // from that sample to the output texel's centre, in input texels: -0.5 to 0.5
};

Footprint locate(Constants constants, uint features, StructuredBuffer<float4> rateMap, int2 texel) {
    // Without a mapping the offset is the same everywhere, and so are the filter weights that follow from it.
    Footprint footprint =
        { float2(texel) + 0.5, float2(1.0), texel + constants.jitterWhole, constants.jitterRest };
    if (!has(features, featureRateMap | featureUpscale)) return footprint;

    float2 position = footprint.screen * constants.inputPerOutput + constants.jitter;
    if (has(features, featureRateMap)) {
        const Mapped screen = mapThrough(rateMap, constants.toScreenX, constants.toScreenY, footprint.screen);
        footprint.screen = screen.position;
        footprint.size = screen.slope;
        position = mapThrough(rateMap, constants.toPhysicalX, constants.toPhysicalY,
                              screen.position + constants.jitter).position;
    }
    // Halton offsets put samples exactly between two texels; the nudge keeps rounding from choosing the side.
    const float2 whole = floor(position + 1.0 / 256.0);
    footprint.centre = int2(whole);
    footprint.offset = position - whole - 0.5;
    return footprint;
}

struct Source {
    float2 position;  // in history texels, from the view's corner; finite
    float density;    // the history's samples per output texel on its coarser axis, at most 1
    bool inside;      // the history
};

/// `motion` must be finite.
Source locateInHistory(Constants constants, uint features, StructuredBuffer<float4> previousRateMap,
                       Footprint footprint, float2 motion) {
    Source source;
    source.position = footprint.screen + motion;
    source.density = 1.0;
    if (has(features, featureRateMap)) {
        const Mapped physical = mapThrough(previousRateMap, constants.toPreviousPhysicalX,
                                           constants.toPreviousPhysicalY,
                                           source.position * constants.screenToPreviousScreen);
        const float2 ratio = physical.slope * constants.screenToPreviousScreen * footprint.size;
        source.position = physical.position;
        source.density = saturate(1.0001 * min(ratio.x, ratio.y));  // Equal densities must not round to less.
    }
    // As unsigned integers, negative floats are larger than any size.
    source.inside = all(asuint(source.position) < asuint(constants.previousSize));
    return source;
}

}
