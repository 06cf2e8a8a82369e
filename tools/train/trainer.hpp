// The training loop, and validation on sequences that it never draws.
#pragma once

#include <functional>
#include <map>
#include <string>

#include "contact_sheet.hpp"
#include "rollouts.hpp"

namespace train {

/// Means over chunks, in dB; higher is better.
class Scores {
public:
    void add(const Errors& errors);
    [[nodiscard]] uint32_t count() const { return count_; }
    /// PSNR, steadiness and the tiles' quadratic mean, which is like the yardstick's worst tiles.
    [[nodiscard]] glm::dvec3 mean() const { return sum_ / static_cast<double>(count_); }

private:
    glm::dvec3 sum_{0};
    uint32_t count_ = 0;
};

struct Schedule {
    uint32_t steps = 0;
    uint32_t connections = 0;  ///< That pruning leaves.
    uint64_t seed = 1;
};

class Trainer {
public:
    /// `batch` is the sequences in a step. Each takes 20 MB.
    Trainer(const gpu::Device& device, taakit::Preset preset, uint32_t batch, uint64_t seed);

    /// From `start`, or else from random weights. `report` gets each twentieth's last step and its scores.
    Weights train(const Schedule& schedule, const std::optional<Weights>& start,
                  const std::function<void(uint32_t step, const Scores&, const Weights&)>& report);

    /// The scores of the second halves of at least `count` sequences, by the name of each kind and as "all".
    /// `sheet` gets the last frame of as many as it holds.
    std::map<std::string, Scores> validate(const Weights& weights, uint32_t count, ContactSheet& sheet);

private:
    const gpu::Device* device_;
    taakit::Preset preset_;
    uint32_t batch_;
    Pool pool_;
    Rollouts rollouts_;
};

}  // namespace train
