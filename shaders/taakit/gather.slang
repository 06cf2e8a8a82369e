// Step 2: what this frame's samples say about the output texel.
import taakit.footprint;
import taakit.real;
import taakit.samples;

namespace taakit {

/// The trained shapes of the filters. A width is the sum of the two outer weights on an axis.
struct Filters : IDifferentiable {
    Real meanWidth;
    Real meanGrowth;  // with the square of the sample's offset
    Real sharpSlope;  // the sharp filter's width, by that offset,
    Real sharpCurve;  // and by its square
    Real curvature;   // how much of the history's curvature predicts a sample
    Real blurWidth;   // of the filter that makes the history as soft as the mean
    Real blurGrowth;  // with upscaling
};

/// On each axis, the weights before and after the centre that add up to `width` and move the centre of mass by `shift`.
/// The order is left, right, above, below.
[Differentiable]
Real4 sides(Real shiftX, Real shiftY, Real widthX, Real widthY) {
    return Real(0.5h) * real4(widthX - shiftX, widthX + shiftX, widthY - shiftY, widthY + shiftY);
}

/// The fourth channel of each colour is its emptiness. Filters are steps from the centre, which suits a half.
struct Neighbourhood : IDifferentiable {
    Real4 centre;   // the nearest sample
    Real4 toSharp;  // from that to an interpolation at the output texel's centre
    Real4 toMean;
    Real4 low;  // of the nearest sample and the four beside it
    Real4 high;
    Real translucency;  // 1 - alpha of what is not empty, interpolated
    Real lowAlpha;      // of the samples that are not empty; 1 and -1 if all are
    Real highAlpha;
};

Real4 withEmptiness(Real4 sample) { return real4(sample.x, sample.y, sample.z, saturate(-sample.w)); }

struct SampledColors {
    Real4 colors[9];
    Real offsetX;  // from the centre sample to the output texel's centre, in input texels
    Real offsetY;
};

SampledColors sampledColors<S : ISamples>(S samples, Footprint footprints[lanes]) {
    SampledColors sampled = {};
    [ForceUnroll] for (int i = 0; i < 9; ++i) sampled.colors[i] = colorAt(samples, i);
    const Real4 offset = packLanes(footprints[0].offset.xyxy, footprints[lanes - 1].offset.xyxy);
    sampled.offsetX = offset.x;
    sampled.offsetY = offset.y;
    return sampled;
}

// The only negative value is an empty texel's alpha, so bits order floats too, and GPUs compare 3 integers at once.
#ifdef TAAKIT_HALVES
Real4 least(Real4 a, Real4 b) { return min(a, b); }
Real4 most(Real4 a, Real4 b) { return max(a, b); }
#else
Real4 realOf(int4 bits) { return packLanes(asfloat(bits), asfloat(bits)); }
Real4 least(Real4 a, Real4 b) { return realOf(min(asint(a.lane(0)), asint(b.lane(0)))); }
Real4 most(Real4 a, Real4 b) { return realOf(max(asint(a.lane(0)), asint(b.lane(0)))); }
#endif

/// Both filters are exact for a ramp. Without corners, the mean is a cross too.
[Differentiable] [ForceInline]
Neighbourhood gather(bool hasCorners, Filters filters, SampledColors sampled) {
    const Real4 samples[9] = sampled.colors;
    const Real x = sampled.offsetX;
    const Real y = sampled.offsetY;
    const Real4 wide = sides(x, y, filters.meanWidth + filters.meanGrowth * (x * x),
                             filters.meanWidth + filters.meanGrowth * (y * y));
    const Real4 narrow = sides(x, y, (filters.sharpSlope + filters.sharpCurve * abs(x)) * abs(x),
                               (filters.sharpSlope + filters.sharpCurve * abs(y)) * abs(y));
    const Real columns[3] = { wide.x, hasCorners ? 1.0h - wide.x - wide.y : Real(1.0h), wide.y };
    const Real rows[3] = { wide.z, hasCorners ? 1.0h - wide.z - wide.w : Real(1.0h), wide.w };
    const Real cross[4] = { narrow.z, narrow.x, narrow.y, narrow.w };

    const Real4 centre = no_diff withEmptiness(samples[centreIndex]);
    const Real centreAlpha = abs(samples[centreIndex].w);
    Real4 toMean = real4(Real(0.0h));
    Real4 toSharp = toMean;
    Real4 low = samples[centreIndex];
    Real4 high = low;
    Real lowAlpha = centreAlpha;
    Real translucency = 1.0h - centreAlpha;
    [ForceUnroll]
    for (int i = 0; i < 9; ++i) {
        const Real4 step = (no_diff withEmptiness(samples[i])) - centre;
        if (i % 2 == 1 || (hasCorners && i != centreIndex)) toMean = fma(columns[i % 3] * rows[i / 3], step, toMean);
        if (i % 2 == 1) {
            toSharp = fma(cross[i / 2 % 4], step, toSharp);
            low = no_diff least(detach(low), samples[i]);
            high = no_diff most(detach(high), samples[i]);
            lowAlpha = min(lowAlpha, abs(samples[i].w));
            translucency = fma(cross[i / 2 % 4], centreAlpha - abs(samples[i].w), translucency);
        }
    }
    return { centre, toSharp, toMean, real4(low.x, low.y, low.z, saturate(-high.w)),
             real4(high.x, high.y, high.z, saturate(-low.w)), translucency, lowAlpha, high.w };
}

}
