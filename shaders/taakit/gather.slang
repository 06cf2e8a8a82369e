// Step 2: what this frame's samples say about the output texel.
import taakit.kernel;
import taakit.real;
import taakit.samples;

namespace taakit {

/// The fourth channel of each colour is its emptiness. Filters are steps from the centre, which suits a half.
struct Neighbourhood : IDifferentiable {
    Real4 centre;   // the nearest sample
    Real4 toSharp;  // from that to an interpolation at the output texel's centre
    Real4 toMean;
    Real4 low;  // of the nearest sample and the four beside it
    Real4 high;
    Real leastAlpha;  // -1 if any of them is empty
};

Real4 withEmptiness(Real4 sample) { return real4(sample.x, sample.y, sample.z, saturate(-sample.w)); }

Real4 stepBetween(Real4 from, Real4 to) { return withEmptiness(to) - withEmptiness(from); }

struct SampledColors {
    Real4 colors[9];
};

SampledColors sampledColors<S : ISamples>(uint features, S samples) {
    SampledColors sampled = {};
    [ForceUnroll] for (int i = 0; i < 9; ++i) sampled.colors[i] = colorAt(features, samples, i);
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

/// Without corners, the mean is a cross too.
[Differentiable] [ForceInline]
Neighbourhood gather(bool hasCorners, Kernel kernel, SampledColors sampled) {
    const Real4 samples[9] = sampled.colors;
    const AxisKernel x = kernel.x;
    const AxisKernel y = kernel.y;
    const Real4 centre = no_diff withEmptiness(samples[centreIndex]);
    Real4 steps[9];
    [ForceUnroll] for (int i = 0; i < 9; ++i) steps[i] = no_diff stepBetween(samples[centreIndex], samples[i]);
    const Real4 row = fma(x.meanBefore, steps[3], x.meanAfter * steps[5]);
    Real4 above = steps[1];
    Real4 below = steps[7];
    if (hasCorners) {
        above = fma(x.meanBefore, no_diff stepBetween(samples[1], samples[0]),
                    fma(x.meanAfter, no_diff stepBetween(samples[1], samples[2]), above - row));
        below = fma(x.meanBefore, no_diff stepBetween(samples[7], samples[6]),
                    fma(x.meanAfter, no_diff stepBetween(samples[7], samples[8]), below - row));
    }
    const Real4 toMean = fma(y.meanBefore, above, fma(y.meanAfter, below, row));
    const Real4 toSharp = fma(y.sharpBefore, steps[1],
                              fma(x.sharpBefore, steps[3], fma(x.sharpAfter, steps[5], y.sharpAfter * steps[7])));

    Real4 low = samples[centreIndex];
    Real4 high = low;
    [ForceUnroll]
    for (int i = 1; i < 9; i += 2) {
        low = no_diff least(detach(low), samples[i]);
        high = no_diff most(detach(high), samples[i]);
    }
    return { centre, toSharp, toMean, real4(low.x, low.y, low.z, saturate(-high.w)),
             real4(high.x, high.y, high.z, saturate(-low.w)), low.w };
}

}
