// The network with all of its weights in place, as training needs it. tools/train/weights.hpp describes them.
import taakit;
using namespace taakit;

static const int hiddenCount = 24;
static const int outputCount = 9;
static const int filterCount = 7;
static const int unitCount = hiddenCount + outputCount;
static const int inputCount = 1 + featureCount + hiddenCount;

interface IWeights {
    /// From -64 to 64, so that no sum overflows a half.
    float weight(int index);
}

[ForceInline] int inputsOf(int unit) { return 1 + featureCount + (unit < hiddenCount ? unit : hiddenCount); }

struct Activations {
    Real inputs[inputCount];
    Real sums[unitCount];  // before they are limited to 0 to 1

    Decision decision() {
        Real y[outputCount];
        [ForceUnroll] for (int i = 0; i < outputCount; ++i) y[i] = saturate(sums[hiddenCount + i]);
        return { y[0], y[1], y[2], y[3], y[4], y[5], y[6], y[7], y[8] };
    }
};

struct DenseNetwork<W : IWeights> : INetwork {
    W weights;

    Filters filters() {
        Real f[filterCount];
        [ForceUnroll] for (int i = 0; i < filterCount; ++i)
            f[i] = Real(Scalar(clamp(weights.weight(unitCount * inputCount + i), -2.0, 2.0)));
        return { f[0], f[1], f[2], f[3], f[4], f[5], f[6] };
    }

    // Slang takes minutes to unroll loops that nest, so the inner ones are left to the driver.
    Activations activate(Features features) {
        Activations made = {};
        made.inputs[0] = Real(1.0h);
        [ForceUnroll] for (int i = 0; i < featureCount; ++i) made.inputs[1 + i] = features.values[i];
        [ForceUnroll]
        for (int unit = 0; unit < unitCount; ++unit) {
            Real sum = Real(0.0h);
            [unroll]
            for (int input = 0; input < inputsOf(unit); ++input)
                sum += made.inputs[input] * Scalar(weights.weight(unit * inputCount + input));
            made.sums[unit] = sum;
            if (unit < hiddenCount) made.inputs[(1 + featureCount + unit) % inputCount] = saturate(sum);
        }
        return made;
    }

    Decision decide(Features features) { return activate(features).decision(); }
};
