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

/// The fourth channel of each colour is its emptiness.
struct Neighbourhood : IDifferentiable {
    Real4 centre;  // the nearest sample
    Real4 sharp;   // interpolated at the output texel's centre
    Real4 mean;
    Real4 low;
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
    [ForceUnroll]
    for (int lane = 0; lane < lanes; ++lane) {
        sampled.offsetX[lane] = Scalar(footprints[lane].offset.x);
        sampled.offsetY[lane] = Scalar(footprints[lane].offset.y);
    }
    return sampled;
}

/// Both filters are exact for a ramp.
[Differentiable] [ForceInline]
Neighbourhood gather(bool hasCorners, Filters filters, SampledColors sampled) {
    const Real4 samples[9] = sampled.colors;
    const Real x = sampled.offsetX;
    const Real y = sampled.offsetY;
    const Real4 wide = sides(x, y, filters.meanWidth + filters.meanGrowth * (x * x),
                             filters.meanWidth + filters.meanGrowth * (y * y));
    const Real4 narrow = sides(x, y, (filters.sharpSlope + filters.sharpCurve * abs(x)) * abs(x),
                               (filters.sharpSlope + filters.sharpCurve * abs(y)) * abs(y));
    const Real columns[3] = { wide.x, 1.0h - wide.x - wide.y, wide.y };
    const Real rows[3] = { wide.z, 1.0h - wide.z - wide.w, wide.w };
    const Real sharpWeights[4] = { narrow.z, narrow.x, narrow.y, narrow.w };
    const Real crossWeights[4] = { wide.z, wide.x, wide.y, wide.w };
    const Real sharpCentre = 1.0h - narrow.x - narrow.y - narrow.z - narrow.w;

    const Real4 centre = no_diff withEmptiness(samples[centreIndex]);
    Real4 mean = (hasCorners ? columns[1] * rows[1] : columns[1] + rows[1] - 1.0h) * centre;
    Real4 sharp = sharpCentre * centre;
    Real4 low = samples[centreIndex];
    Real4 high = low;
    Real lowAlpha = abs(low.w);
    Real translucency = sharpCentre * (1.0h - lowAlpha);
    [ForceUnroll]
    for (int i = 0; i < 9; ++i) {
        const bool corner = i % 2 == 0;
        if (i != centreIndex && (hasCorners || !corner)) {
            const Real4 color = no_diff withEmptiness(samples[i]);
            mean = mean + (hasCorners ? columns[i % 3] * rows[i / 3] : crossWeights[i / 2 % 4]) * color;
            low = min(low, samples[i]);
            high = max(high, samples[i]);
            lowAlpha = min(lowAlpha, abs(samples[i].w));
            if (!corner) {
                sharp = sharp + sharpWeights[i / 2 % 4] * color;
                translucency += sharpWeights[i / 2 % 4] * (1.0h - abs(samples[i].w));
            }
        }
    }
    return { centre, sharp, mean, real4(low.x, low.y, low.z, saturate(-high.w)),
             real4(high.x, high.y, high.z, saturate(-low.w)), translucency, lowAlpha, high.w };
}

}
