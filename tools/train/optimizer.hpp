// Adam in whitened coordinates, and pruning.
#pragma once

#include "random.hpp"
#include "rollouts.hpp"
#include "whitening.hpp"

namespace train {

/// A plain running mean with a little of everything, from which the features' statistics can be measured.
Weights plainWeights();

class Optimizer {
public:
    /// With `sparse`, the weights of `start` that are 0 stay pruned.
    Optimizer(taakit::Preset preset, const Weights& start, bool sparse);

    [[nodiscard]] const Weights& weights() const { return weights_; }

    /// Follows the statistics of the network's inputs. Call it before anything below.
    void observe(std::span<const Probe> probes);

    /// Gives the hidden units random weights that suit those statistics.
    void randomize(Random& random);

    /// `rate` is about how far the step moves each unit's sum for each of its inputs.
    void step(std::span<const Gradient> gradients, double rate);

    /// Removes the connections that matter least, until that many are left.
    void prune(uint32_t connections);

private:
    struct Unit {
        std::vector<uint32_t> inputs;
        Whitening whitening;
        Vector mean{};  ///< Adam's moments.
        Vector square{};
    };

    Gradient combine(std::span<const Gradient> gradients);
    void move(uint32_t unit, const Vector& change);

    Weights weights_;
    Matrix moments_{};
    std::vector<Unit> units_{unitCount + 1};  ///< The last is the filters.
    uint32_t observations_ = 0;
    uint32_t steps_ = 0;
    double usualNorm_ = 0;
};

}  // namespace train
