// The manual's use from two threads: views on the game thread, and the resolver on the render thread.
#include <condition_variable>
#include <deque>
#include <thread>

#include "cases.hpp"
#include "harness/shot.hpp"

namespace {

/// Hands frames over, and lets the game thread run three ahead. An empty one ends the game.
class Queue {
public:
    void push(std::optional<Frame> frame) {
        std::unique_lock lock(mutex_);
        changed_.wait(lock, [&] { return frames_.size() < 3; });
        frames_.push_back(std::move(frame));
        changed_.notify_all();
    }

    std::optional<Frame> pop() {
        std::unique_lock lock(mutex_);
        changed_.wait(lock, [&] { return !frames_.empty(); });
        std::optional<Frame> frame = std::move(frames_.front());
        frames_.pop_front();
        changed_.notify_all();
        return frame;
    }

private:
    std::mutex mutex_;
    std::condition_variable changed_;
    std::deque<std::optional<Frame>> frames_;
};

void playGame(Queue& queue) {
    for (std::size_t level = 0; level < 20; ++level) {
        View view;
        for (std::size_t index = 0; index < 20; ++index) {
            FrameInput input = sized({});
            input.rateMap = gazeAt(index / 3 % 4, 1);
            input.cut = index == 7;
            view.setSettings({.historyLength = static_cast<float>(1 + index)});
            if (index % 5 == 4) view.drop(view.begin(input));
            if (view.framesUntilSettled() > 0) queue.push(view.begin(input));
        }
    }
    queue.push(std::nullopt);
}

}  // namespace

TEST_CASE("Views may be begun, dropped and destroyed while another thread records their frames", "[threads]") {
    Guest guest;
    View forImages;
    Shot shot(forImages, sized({42, 42}), [](Vec2, float) { return Surface{grey(0.5F)}; });
    Queue queue;
    std::thread game(playGame, std::ref(queue));
    std::size_t resolved = 0;
    while (const std::optional<Frame> frame = queue.pop()) {
        gpu::run(guest.host.device, [&](VkCommandBuffer commands) {
            resolved += guest.resolver->record(commands, *frame, shot.images()).ok() ? 1 : 0;
        });
        guest.resolver->finished(frame->id);
    }
    game.join();
    CHECK(resolved == 400);
    CHECK(maxDifference(shot.read(), Picture({42, 42}, grey(0.5F))) < 0.002F);
    guest.resolver->finished({});
    CHECK(guest.memory.live() == 0);
    guest.host.requireSilence();
}
