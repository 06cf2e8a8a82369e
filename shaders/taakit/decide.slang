// Step 4: what the network decides. It outputs shares and never a colour, so no weights can make it unsafe.
import taakit.describe;
import taakit.kernel;
import taakit.real;

namespace taakit {

/// Each is 0 to 1.
struct Decision : IDifferentiable {
    Real forget;       // the accumulated weight; nearly all of it at 1
    Real sampleWeight;
    Real clip;         // the share of its overshoot that the history loses
    Real follow;       // the share of a change at low frequencies that it takes at once
    Real restore;      // how much of the blur of resampling is undone
    Real interpolate;  // centres the sample by its neighbours, and not by the history's slope
    Real soften;       // towards the mean; below a half, away from it
    Real target;       // where the memory moves,
    Real rate;         // and how fast
};

/// A unit of the network, in the making. The bias comes last: a multiply-add takes only one constant.
struct Sum {
    Real bias;
    Real value;

    Sum add(Scalar weight, Real input) { return { bias, orderedFma(Real(weight), input, value) }; }
    Real limited() { return saturate(orderedSum(value, bias)); }
};

/// A unit's bias, which the features that are constant in most frames may shift.
struct Bias {
    Real value;

    __init(Scalar bias) { value = Real(bias); }
    __init(Real bias) { value = bias; }
    Bias shift(Scalar weight, Real input) { return Bias(fma(Real(weight), input, value)); }
    Sum add(Scalar weight, Real input) { return { value, Real(weight) * input }; }
    Real limited() { return saturate(value); }
};

/// All that is trained. `./dev train` writes the shipped ones into weights/, as straight-line code.
interface INetwork {
    /// Each is -2 to 2.
    Filters filters();
    Decision decide(Features features);
}

}
