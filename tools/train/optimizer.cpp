#include "optimizer.hpp"

#include <algorithm>

namespace train {
namespace {

/// The memory is stored in a byte and fed back, so a large weight on it would turn rounding into visible differences.
double decayOf(uint32_t input) { return input == 1 + memoryIndex || input == 1 + besideMemoryIndex ? 1.5 : 0.04; }

}  // namespace

Weights plainWeights() {
    constexpr std::array<float, outputCount> outputs{0.35F, 0.95F, 0.25F, 0.15F, 0.35F, 0.5F, 0.5F, 0.5F, 0.3F};
    Weights weights{.filters = {0.3F, 0.9F, 0.4F, 0.6F, 1.4F, 0.3F, 0.2F}};
    for (uint32_t i = 0; i < outputCount; ++i) weights.units.at(hiddenCount + i)[0] = outputs.at(i);
    return weights;
}

Optimizer::Optimizer(taakit::Preset preset, const Weights& start, bool sparse) : weights_(start) {
    for (uint32_t unit = 0; unit < unitCount; ++unit)
        for (uint32_t input = 0; input < inputCount; ++input)
            if (mayConnect(preset, unit, input) && (!sparse || input == 0 || start.units[unit][input] != 0))
                units_[unit].inputs.push_back(input);
    Matrix identity{};
    for (uint32_t i = 0; i < filterCount; ++i) {
        identity[i][i] = 1;
        units_.back().inputs.push_back(i);
    }
    units_.back().whitening = {identity, units_.back().inputs};
}

void Optimizer::observe(std::span<const Probe> probes) {
    // Over some 50,000 texels, once there have been that many.
    const double share = std::max(1.0 / ++observations_, static_cast<double>(probes.size()) / 50'000);
    Matrix sum{};
    for (const Probe& probe : probes)
        if (std::ranges::all_of(probe, [](float value) { return std::isfinite(value); }))
            for (uint32_t row = 0; row < inputCount; ++row)
                for (uint32_t column = 0; column <= row; ++column)
                    sum[row][column] += double{probe[row]} * probe[column];
    for (uint32_t row = 0; row < inputCount; ++row)
        for (uint32_t column = 0; column <= row; ++column)
            moments_[row][column] += share * (sum[row][column] / sum[0][0] - moments_[row][column]);
    if (observations_ > 40 && observations_ % 20 != 0) return;
    for (uint32_t unit = 0; unit < unitCount; ++unit) units_[unit].whitening = {moments_, units_[unit].inputs};
}

void Optimizer::randomize(Random& random) {
    constexpr uint32_t memoryTarget = hiddenCount + 7;
    for (uint32_t unit = 0; unit < unitCount; ++unit) {
        const bool hidden = unit < hiddenCount;
        if (!hidden && unit != memoryTarget) continue;
        Vector white{hidden ? 0.3 : 0};
        for (uint32_t input = 1; input < firstHidden; ++input)
            white[input] = random.between(-1, 1) * (hidden ? 0.13 : 0.06);
        // A wide ridge, because the few sequences so far may not have shown how far a feature varies.
        move(unit, Whitening(moments_, units_[unit].inputs, 0.15).restore(white));
    }
}

void Optimizer::move(uint32_t unit, const Vector& change) {
    for (const uint32_t input : units_[unit].inputs) {
        const float limit = unit < unitCount ? largestWeight : 2;
        float& weight = unit < unitCount ? weights_.units[unit][input] : weights_.filters.at(input);
        weight = std::clamp(weight + static_cast<float>(change[input]), -limit, limit);
    }
}

/// The mean of the rollouts' gradients. One whose feedback has run away is cut down to a usual size.
Gradient Optimizer::combine(std::span<const Gradient> gradients) {
    constexpr double clip = 4;
    std::vector<double> norms;
    for (const Gradient& gradient : gradients) {
        double square = 0;
        for (uint32_t unit = 0; unit < unitCount; ++unit)
            for (const uint32_t input : units_[unit].inputs)
                square += double{gradient[unit][input]} * gradient[unit][input];
        norms.push_back(std::isfinite(square) ? std::sqrt(square) : HUGE_VAL);
    }
    std::vector sorted = norms;
    std::ranges::sort(sorted);
    if (const double median = sorted[sorted.size() / 2]; std::isfinite(median))
        usualNorm_ += std::max(1.0 / steps_, 0.05) * (median - usualNorm_);

    Gradient mean{};
    for (size_t i = 0; i < gradients.size(); ++i) {
        if (!std::isfinite(norms[i])) continue;
        const auto share = static_cast<float>(std::min(clip * usualNorm_ / (norms[i] + 1e-30), 1.0) /
                                              static_cast<double>(norms.size()));
        for (uint32_t row = 0; row < unitCount + filterCount; ++row)
            for (uint32_t input = 0; input < inputCount; ++input) mean[row][input] += share * gradients[i][row][input];
    }
    return mean;
}

void Optimizer::step(std::span<const Gradient> gradients, double rate) {
    constexpr double memory = 0.9;
    constexpr double squareMemory = 0.99;
    ++steps_;
    const Gradient gradient = combine(gradients);
    const double correction = std::sqrt(1 - std::pow(squareMemory, steps_)) / (1 - std::pow(memory, steps_));
    for (uint32_t index = 0; index <= unitCount; ++index) {
        Unit& unit = units_[index];
        Vector raw{};
        for (const uint32_t input : unit.inputs)
            raw[input] = index < unitCount ? gradient[index][input] : gradient[unitCount + input][0];
        const Vector white = unit.whitening.whiten(raw);
        Vector step{};
        for (const uint32_t i : unit.inputs) {
            unit.mean[i] += (1 - memory) * (white[i] - unit.mean[i]);
            unit.square[i] += (1 - squareMemory) * (white[i] * white[i] - unit.square[i]);
            step[i] = -rate * correction * unit.mean[i] / (std::sqrt(unit.square[i]) + 1e-7);
        }
        Vector change = unit.whitening.restore(step);
        // Weights that are large only to cancel each other would lose their precision in halves.
        for (const uint32_t input : unit.inputs) {
            if (index == unitCount || input == 0) continue;
            const double shrink = rate * decayOf(input) * weights_.units[index][input];
            change[input] -= shrink;
            change[0] += shrink * moments_[input][0];
        }
        move(index, change);
    }
}

/// As in Optimal Brain Surgeon: the unit's other weights make up for what they can of each connection that goes.
void Optimizer::prune(uint32_t connections) {
    size_t left = 0;
    for (uint32_t unit = 0; unit < unitCount; ++unit) left += units_[unit].inputs.size() - 1;
    for (; left > connections; --left) {
        double least = HUGE_VAL;
        std::pair<uint32_t, uint32_t> chosen;
        for (uint32_t index = 0; index < unitCount; ++index) {
            const Unit& unit = units_[index];
            double sensitivity = 0;
            for (const uint32_t input : unit.inputs)
                sensitivity += unit.square[input] / static_cast<double>(unit.inputs.size());
            const auto reads = [&](const auto& row) { return row[firstHidden + index] != 0; };
            if (index < hiddenCount && std::ranges::none_of(weights_.units, reads)) sensitivity = 0;
            for (const uint32_t input : std::span(unit.inputs).subspan(1)) {
                const double weight = weights_.units[index][input];
                const double loss = sensitivity * weight * weight / unit.whitening.precision(input);
                if (loss < least) chosen = {index, input};
                least = std::min(least, loss);
            }
        }
        const auto [index, input] = chosen;
        Unit& unit = units_[index];
        Vector removal{};
        removal[input] = -weights_.units[index][input] / unit.whitening.precision(input);
        move(index, unit.whitening.restore(unit.whitening.whiten(removal)));
        weights_.units[index][input] = 0;
        std::erase(unit.inputs, input);
        unit.whitening = {moments_, unit.inputs};
    }
}

}  // namespace train
