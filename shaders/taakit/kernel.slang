// The weights of the filters over the 3x3 samples and the history. Each axis has its own, which depend only on where
// the nearest sample lies along it, so the compute stage works them out once for each column and row.
import taakit.constants;
import taakit.footprint;
import taakit.real;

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

/// The outer weights before and after the centre.
struct AxisKernel : IDifferentiable {
    Real meanBefore, meanAfter;
    Real sharpBefore, sharpAfter;      // interpolate at the output texel's centre
    Real predictBefore, predictAfter;  // from the history, what the nearest sample should have seen
    Real square;                       // of the sample's offset, in output texels
    Real reach;                        // 1 if that sample lies outside the texel, as it may when upscaling
};

struct Kernel : IDifferentiable {
    AxisKernel x, y;
    Real blurWidth;
};

/// `offset` is a footprint's, and `scale` turns it into output texels. Every filter is exact for a ramp.
[Differentiable]
AxisKernel axisKernel(Filters filters, no_diff Real offset, no_diff Real scale) {
    const Real mean = filters.meanWidth + filters.meanGrowth * (offset * offset);
    const Real sharp = (filters.sharpSlope + filters.sharpCurve * abs(offset)) * abs(offset);
    const Real far = offset * scale;
    const Real near = clamp(far, -1.0h, 1.0h);
    // The history is a box already, whose mean square offset is a twelfth.
    const Real predict = filters.curvature * (near * near - Scalar(1.0 / 12.0));
    // One member at a time: Slang would drop the derivative of an initialiser here.
    AxisKernel made;
    made.meanBefore = 0.5h * (mean - offset);
    made.meanAfter = 0.5h * (mean + offset);
    made.sharpBefore = 0.5h * (sharp - offset);
    made.sharpAfter = 0.5h * (sharp + offset);
    made.predictBefore = 0.5h * (predict + near);
    made.predictAfter = 0.5h * (predict - near);
    made.square = far * far;
    made.reach = saturate(5.0h * abs(far) - 2.0h);
    return made;
}

Real upscaleOf(Constants constants, uint features) {
    return has(features, featureUpscale) ? uniformly(constants.upscale) : Real(0.0h);
}

float2 scaleOf(Constants constants, uint features) {
    return has(features, featureUpscale) ? constants.outputPerInput : float2(1.0);
}

[Differentiable]
Kernel kernelOf(no_diff Constants constants, uint features, Filters filters, AxisKernel x, AxisKernel y) {
    Kernel made;
    made.x = x;
    made.y = y;
    made.blurWidth = filters.blurWidth + filters.blurGrowth * no_diff upscaleOf(constants, features);
    return made;
}

/// Of a footprint that all lanes share.
[Differentiable]
Kernel kernelAt(no_diff Constants constants, uint features, Filters filters, no_diff Footprint footprint) {
    const float2 scale = no_diff scaleOf(constants, features);
    return kernelOf(constants, features, filters,
                    axisKernel(filters, Real(Scalar(footprint.offset.x)), Real(Scalar(scale.x))),
                    axisKernel(filters, Real(Scalar(footprint.offset.y)), Real(Scalar(scale.y))));
}

/// The outer weights of the cross that predicts the nearest sample: left, right, above, below.
[Differentiable]
Real4 predictionWeights(Kernel kernel) {
    return real4(kernel.x.predictBefore, kernel.x.predictAfter, kernel.y.predictBefore, kernel.y.predictAfter);
}

Real reachOf(uint features, Kernel kernel) {
    return has(features, featureUpscale) ? max(kernel.x.reach, kernel.y.reach) : Real(0.0h);
}

}
