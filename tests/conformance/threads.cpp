// The manual's use from several threads: views on the game thread, `record` on the render thread, `prepare` on loaders.
#include <atomic>
#include <condition_variable>
#include <deque>
#include <thread>

#include "suite.hpp"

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
    Shot shot(forImages, sized({42, 42}), flatGrey);
    Queue queue;
    std::thread game(playGame, std::ref(queue));
    std::size_t resolved = 0;
    while (const std::optional<Frame> frame = queue.pop()) {
        Commands commands;
        resolved += guest.resolver->record(commands.handle, *frame, shot.images()).ok() ? 1 : 0;
        commands.submit();
        guest.resolver->finished(frame->id);
    }
    game.join();
    CHECK(resolved == 400);
    CHECK(maxDifference(shot.read(), Picture({42, 42}, grey(0.5F))) < 0.002F);
    guest.resolver->finished({});
    CHECK(guest.liveAllocations() == 0);
}

TEST_CASE("Another thread may wait for a recording, and read it", "[threads]") {
    Guest guest;
    View view;
    float seen = 0;
    std::thread reader([&seen, recording = guest.resolver->capture(view, 3)] {
        while (!recording.done()) std::this_thread::yield();
        for (const Readback& frame : recording.frames()) seen += frame.color[0];
    });
    for (int frame = 0; frame < 4; ++frame)
        CHECK(Shot(view, sized({8, 8}), flatGrey).resolve(*guest.resolver) == "none");
    reader.join();
    CHECK(seen == 1.5F);
}

TEST_CASE("Loading threads may prepare while another records", "[threads]") {
    Guest guest;
    REQUIRE(guest.resolver->prepare({}).ok());
    const std::array later{Settings{.preset = Preset::fast}, Settings{.stage = Stage::fragment}};
    std::atomic<int> failures = 0;
    std::atomic<int> loading = 2;
    // Both want the same pipelines, in the same order.
    const auto load = [&] {
        [[maybe_unused]] const Loading thread;
        for (const Settings& settings : later)
            failures += guest.resolver->prepare(settings, {.outputFormat = halfColor}).ok() ? 0 : 1;
        --loading;
    };
    View view;
    Shot shot(view, sized({8, 8}), flatGrey);
    std::array loaders{std::thread(load), std::thread(load)};
    for (int frame = 0; frame < 4 || loading > 0; ++frame) {
        Commands commands;
        failures += guest.resolver->record(commands.handle, shot.frame, shot.images()).ok() ? 0 : 1;
        commands.submit();
        guest.resolver->finished(shot.frame.id);
        shot.frame = view.begin(sized({8, 8}));
    }
    for (std::thread& loader : loaders) loader.join();
    CHECK(failures == 0);
    CHECK(maxDifference(shot.read(), Picture({8, 8}, grey(0.5F))) < 0.002F);
    for (const Settings& settings : later) {
        View next(settings);
        CHECK(Shot(next, sized({8, 8}), chart).resolve(*guest.resolver) == "none");  // Not pipelineNotPrepared.
    }
}
