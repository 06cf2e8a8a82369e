#include "session.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <chrono>

namespace replay {
namespace {

/// The frames after which `offsets` repeat, or 0 if they do not. The first may be unjittered, as taakit's own is.
uint32_t periodOf(const std::vector<taakit::Vec2>& offsets) {
    for (uint32_t period = 1; period <= taakit::maxJitterCycle && period + 2 < offsets.size(); ++period)
        if (std::equal(offsets.begin() + 1 + period, offsets.end(), offsets.begin() + 1)) return period;
    return 0;
}

/// Prints a line about once a second, which suits a log as well as a terminal.
class Progress {
public:
    Progress(const char* verb, size_t total) : verb_(verb), total_(total) {}

    void show(size_t done) {
        const Clock::time_point now = Clock::now();
        if (done != total_ && now - shown_ < std::chrono::seconds(1)) return;
        shown_ = now;
        fmt::print(stderr, "{} {}/{} frames, {:.1f} s\n", verb_, done, total_,
                   std::chrono::duration<double>(now - start_).count());
    }

private:
    using Clock = std::chrono::steady_clock;
    const char* verb_;
    size_t total_;
    Clock::time_point start_ = Clock::now();
    Clock::time_point shown_ = start_;
};

}  // namespace

Session::Session(const Options& options)
    : options_(options),
      reader_(options.capture, [](const std::string& warning) { fmt::print(stderr, "warning: {}\n", warning); }) {
    if (const taakit::Status status = taakit::validate(chosenSettings({})); status.failed())
        throw std::invalid_argument(status.message);
    if (options.ignoreVelocity) reader_.ignoreVelocity();

    taakit::View view;
    std::vector<taakit::Vec2> offsets;
    const auto endShot = [&] {
        if (period_ == 0 && !reader_.header().settings) period_ = periodOf(offsets);
        offsets.clear();
    };
    reader_.forEachFrame([&](size_t index, const capture::Frame& entry) {
        const taakit::Status status = begin(view, entry).status;
        require(status, index);
        const bool news =
            !status.ok() && std::ranges::count(warnings_, status.diagnostic, &taakit::Status::diagnostic) == 0;
        if (news) warnings_.push_back(status);
        hasGaps_ |= entry.afterGap;
        if (entry.cut) endShot();  // A cut may restart the cycle.
        if (offsets.size() <= 2 * size_t{taakit::maxJitterCycle}) offsets.push_back(entry.jitter);
    });
    endShot();
}

taakit::Settings Session::chosenSettings(const capture::Frame& entry) const {
    taakit::Settings settings = capture::settingsFor(reader_.header(), entry);
    for (const auto& apply : options_.overrides) apply(settings);
    return settings;
}

taakit::Frame Session::begin(taakit::View& view, const capture::Frame& entry) const {
    taakit::Settings settings = chosenSettings(entry);
    if (settings.jitter.cycleLength == 0) settings.jitter.cycleLength = period_;
    view.setSettings(settings);
    const taakit::FrameInput input = capture::inputFor(reader_.header(), entry);
    if (entry.afterGap) std::ignore = view.begin(input);
    return view.begin(input);
}

void Session::inspectImages() const {
    reader_.forEachFrame([&](size_t index, const capture::Frame& entry) {
        reader_.inspect(entry);
        if (index != 0) return;
        reader_.inspectNeighbours(entry);
        std::ignore = reader_.read(entry);  // Only its values show whether depth is the device's.
    });
}

void Session::play(const char* verb, const Visitor& visit) const {
    taakit::View view;
    Progress progress(verb, reader_.frameCount());
    reader_.forEachFrame([&](size_t index, const capture::Frame& entry) {
        visit(index, entry, begin(view, entry), reader_.read(entry));
        if (!options_.quiet) progress.show(index + 1);
    });
}

void Session::require(const taakit::Status& status, size_t index) const {
    if (status.failed())
        throw capture::Error(
            fmt::format("{}: frames[{}]: {} ({})", reader_.file().string(), index, status.message, status.name()));
}

}  // namespace replay
