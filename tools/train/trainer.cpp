#include "trainer.hpp"

#include <algorithm>
#include <memory>

#include "optimizer.hpp"

namespace train {
namespace {

// Training's seeds have the top bit set, and validation's count from 0.
constexpr uint64_t trainingBit = uint64_t{1} << 63U;

/// Which chunk each rollout plays next. A sequence is played about eight times before a new one takes its slot.
class Playlist {
public:
    Playlist(const Pool& pool, uint32_t batch, Random& random)
        : pool_(&pool), random_(&random), firstFrames_(batch), loops_(pool.slots()) {}

    /// Records the drawing of any new sequences, and returns each rollout's first frame in the pool.
    std::span<const uint32_t> advance(VkCommandBuffer commands) {
        for (uint32_t rollout = 0; rollout < firstFrames_.size(); ++rollout) {
            uint32_t& first = firstFrames_[rollout];
            const bool loops = loops_[first / sequenceLength] && random_->chance(0.3F);
            first += chunkLength;
            if (first % sequenceLength == 0 && loops) first -= sequenceLength - chunkLength;
            // At first some rollouts start again early, so that each step sees histories of every age.
            if (steps_ == 0 || first % sequenceLength == 0 || steps_ == rollout % chunksASequence)
                first = chooseSlot(commands) * sequenceLength;
        }
        ++steps_;
        return firstFrames_;
    }

private:
    uint32_t chooseSlot(VkCommandBuffer commands) {
        if (filled_ == pool_->slots() && ++plays_ % 8 != 0) return random_->below(filled_);
        uint32_t slot = filled_;
        const auto playing = [&](uint32_t first) { return first / sequenceLength == slot; };
        if (filled_ < pool_->slots()) {
            ++filled_;
        } else {
            do slot = oldest_++ % filled_;
            while (std::ranges::any_of(firstFrames_, playing));
        }
        const Sequence sequence = drawSequence(random_->bits() | trainingBit);
        pool_->fill(commands, slot, sequence);
        loops_[slot] = sequence.loops;
        return slot;
    }

    const Pool* pool_;
    Random* random_;
    std::vector<uint32_t> firstFrames_;
    std::vector<bool> loops_;
    uint32_t steps_ = 0;
    uint32_t filled_ = 0;
    uint32_t oldest_ = 0;
    uint32_t plays_ = 0;
};

double decibels(double meanSquare) { return -10 * std::log10(std::max(meanSquare, 1e-6)); }

}  // namespace

void Scores::add(const Errors& errors) {
    sum_ += glm::dvec3(decibels(errors.overall), decibels(errors.change), decibels(std::sqrt(errors.tileSquare)));
    ++count_;
}

Trainer::Trainer(const gpu::Device& device, taakit::Preset preset, uint32_t batch, uint64_t seed)
    : device_(&device),
      preset_(preset),
      batch_(batch),
      pool_(device, std::min(4 * batch, 2048U), seed),
      rollouts_(device, pool_, preset, batch) {}

Weights Trainer::train(const Schedule& schedule, const std::optional<Weights>& start,
                       const std::function<void(uint32_t, const Scores&, const Weights&)>& report) {
    Random random(schedule.seed);
    Playlist playlist(pool_, batch_, random);
    // Weights that need no more connections keep to their own, and so to their character.
    const bool sparse = start && start->connections() >= schedule.connections;
    const auto optimizer = std::make_unique<Optimizer>(preset_, start.value_or(plainWeights()), sparse);
    gpu::Commands commands(*device_);
    const auto play = [&](double leak) {
        VkCommandBuffer buffer = commands.begin();
        rollouts_.forward(buffer, optimizer->weights(), playlist.advance(buffer));
        rollouts_.backward(buffer, static_cast<float>(leak));
        commands.submit();
        commands.wait();
        optimizer->observe(rollouts_.probes());
    };
    for (uint32_t chunk = 0; chunk < chunksASequence; ++chunk) play(1);
    if (!start) optimizer->randomize(random);

    const double spare = sparse ? start->connections() - schedule.connections : unitCount * inputCount;
    const double peakRate = 0.002 * std::pow(batch_ / 128.0, 0.25) * (start ? 0.25 : 1);
    constexpr double leak = 0.3;
    Scores scores;
    for (uint32_t step = 1; step <= schedule.steps; ++step) {
        const double done = static_cast<double>(step) / schedule.steps;
        play(leak * (1.1 - done));
        optimizer->step(rollouts_.gradients(),
                        peakRate * std::min(step / 10.0, 1.0) * std::min(1.4 * (1.01 - done), 1.0));
        // Quickly at first, while there is most to spare, and in time for the rest to recover.
        const double unpruned = std::pow(std::clamp((0.7 - done) / 0.55, 0.0, 1.0), 3);
        optimizer->prune(schedule.connections + static_cast<uint32_t>(spare * unpruned));

        for (const Errors& errors : rollouts_.errors()) scores.add(errors);
        if (uint64_t{step} * 20 % schedule.steps < 20) report(step, std::exchange(scores, {}), optimizer->weights());
    }
    return optimizer->weights();
}

std::map<std::string, Scores> Trainer::validate(const Weights& weights, uint32_t count, ContactSheet& sheet) {
    std::map<std::string, Scores> scores;
    for (uint64_t seed = 0; seed < count; seed += batch_) {
        std::vector<Sequence> sequences;
        gpu::run(*device_, [&](VkCommandBuffer commands) {
            for (uint32_t slot = 0; slot < batch_; ++slot)
                pool_.fill(commands, slot, sequences.emplace_back(drawSequence(seed + slot)));
        });
        for (uint32_t first = 0; first < sequenceLength; first += chunkLength) {
            std::vector<uint32_t> firstFrames;
            for (uint32_t slot = 0; slot < batch_; ++slot) firstFrames.push_back(slot * sequenceLength + first);
            gpu::run(*device_, [&](VkCommandBuffer commands) { rollouts_.forward(commands, weights, firstFrames); });
            for (uint32_t slot = 0; slot < batch_ && first >= sequenceLength / 2; ++slot) {
                const auto [subject, pace, event, mode] = sequences[slot].kinds;
                for (const char* name :
                     {"all", subjectNames.at(static_cast<size_t>(subject)), paceNames.at(static_cast<size_t>(pace)),
                      eventNames.at(static_cast<size_t>(event)), modeNames.at(static_cast<size_t>(mode))})
                    scores[name].add(rollouts_.errors()[slot]);
            }
        }
        for (uint32_t slot = 0; slot < batch_ && !sheet.full(); ++slot) {
            const taakit::Offset last = Pool::originOf(slot, sequenceLength - 1);
            sheet.add(sequences[slot].frames.back(), readFrame(*device_, pool_.color, last),
                      readFrame(*device_, rollouts_.history(), rollouts_.resultOrigin(slot, chunkLength - 1)),
                      readFrame(*device_, pool_.truth, last));
        }
    }
    return scores;
}

}  // namespace train
