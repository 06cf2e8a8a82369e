#include "train/optimizer.hpp"

#include "support/catch.hpp"

using namespace train;

namespace {

/// Inputs that are all but copies of one another, as the features are.
std::vector<Probe> correlatedInputs(Random& random) {
    std::vector<Probe> probes(200);
    for (Probe& probe : probes) {
        const float common = random.between(-9, 0);
        for (float& input : probe) input = common + random.between(-0.5F, 0.5F);
        probe[0] = 1;
    }
    return probes;
}

}  // namespace

TEST_CASE("The optimiser finds a small difference between correlated inputs, and pruning keeps just that") {
    constexpr uint32_t unit = hiddenCount;
    Random random(GENERATE(1U, 2U));
    const auto optimizer = std::make_unique<Optimizer>(taakit::Preset::quality, Weights{}, false);
    for (int step = 0; step < 500; ++step) {
        const std::vector<Probe> probes = correlatedInputs(random);
        const auto& weights = optimizer->weights().units[unit];
        std::vector<Gradient> gradients(3);
        for (const Probe& x : probes) {
            const float error =
                std::inner_product(x.begin(), x.end(), weights.begin(), 0.0F) - (0.3F + 0.5F * (x[4] - x[9]));
            for (uint32_t i = 0; i < inputCount; ++i) gradients[1][unit][i] = gradients[0][unit][i] += error * x[i];
        }
        gradients[2][unit][3] = NAN;  // A rollout that has gone wrong is left out.
        optimizer->observe(probes);
        optimizer->step(gradients, 0.005 * (1 - step / 500.0));
    }
    optimizer->prune(2);
    const Weights& weights = optimizer->weights();
    CHECK(weights.connections() == 2);
    CHECK(weights.units[unit][0] == Approx(0.3).margin(0.02));
    CHECK(weights.units[unit][4] == Approx(0.5).margin(0.02));
    CHECK(weights.units[unit][9] == Approx(-0.5).margin(0.02));
}
