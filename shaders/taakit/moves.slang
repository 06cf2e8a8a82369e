// The ways in which the history's colour can move. The network decides how far it goes along each.
import taakit.gather;
import taakit.history;
import taakit.kernel;
import taakit.real;
import taakit.reproject;

namespace taakit {

/// Each is a difference of colours. They take fewer registers than the samples and taps that they are made of.
struct Moves : IDifferentiable {
    Real4 toMean;       // from the history to this frame's mean
    Real4 drift;        // the same, but from a history that is as soft as the mean
    Real4 sharpening;   // from the mean to the sharp filter
    Real4 centring;     // what the sharp filter adds to the nearest sample, and the history predicts that it should not
    Real4 blurring;     // twice what the history's bilinear filter has done to it
    Real4 overshoot;    // how far the history lies outside the range of the samples
    Real4 low;          // the range of the samples and the history
    Real4 high;
};

[Differentiable] [ForceInline]
Moves movesOf(Kernel kernel, Neighbourhood around, History history, no_diff Geometry geometry) {
    const Real4 across = history.steps[0] + history.steps[1];
    const Real4 down = history.steps[2] + history.steps[3];
    // The weights that blur the history as the mean's filter blurs this frame.
    const Real x = fma(Real(-0.5h), geometry.blurX, 0.5h * kernel.blurWidth);
    const Real y = fma(Real(-0.5h), geometry.blurY, 0.5h * kernel.blurWidth);
    const Real4 w = predictionWeights(kernel);
    // One member at a time: Slang would drop the derivative of an initialiser here.
    Moves moves;
    moves.toMean = around.centre - history.color + around.toMean;
    moves.drift = fma(-x, across, fma(-y, down, moves.toMean));
    moves.sharpening = around.toSharp - around.toMean;
    moves.centring = fma(w.z, history.steps[2], fma(w.w, history.steps[3], around.toSharp));
    moves.centring = fma(w.x, history.steps[0], fma(w.y, history.steps[1], moves.centring));
    moves.blurring = fma(geometry.blurX, across, geometry.blurY * down);
    moves.overshoot = history.color - clamp(history.color, around.low, around.high);
    moves.low = min(around.low, history.color);
    moves.high = max(around.high, history.color);
    return moves;
}

}
