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
    : options_(options), reader_(options.capture), settings_(capture::settingsFor(reader_.header(), options.settings)) {
    if (const taakit::Status status = taakit::validate(settings_); status.failed())
        throw std::invalid_argument(status.message);
    for (const std::string& key : reader_.unknownKeys())
        fmt::print(stderr, "warning: {}: {}: unknown key, ignored\n", reader_.manifest().string(), key);

    taakit::View view(settings_);
    std::vector<taakit::Vec2> offsets;
    const auto endShot = [&] {
        if (settings_.jitter.cycleLength == 0) settings_.jitter.cycleLength = periodOf(offsets);
        offsets.clear();
    };
    reader_.forEachFrame([&](size_t index, const capture::Frame& entry) {
        const taakit::Status status = view.begin(capture::inputFor(reader_.header(), entry)).status;
        require(status, index);
        const bool news =
            !status.ok() && std::ranges::count(warnings_, status.diagnostic, &taakit::Status::diagnostic) == 0;
        if (news) warnings_.push_back(status);
        if (entry.cut) endShot();  // A cut may restart the cycle.
        if (offsets.size() <= 2 * size_t{taakit::maxJitterCycle}) offsets.push_back(entry.jitter);
    });
    endShot();
}

void Session::inspectImages() const {
    reader_.forEachFrame([&](size_t, const capture::Frame& entry) { reader_.inspect(entry); });
}

void Session::play(const char* verb, const Visitor& visit) const {
    taakit::View view(settings_);
    Progress progress(verb, reader_.frameCount());
    reader_.forEachFrame([&](size_t index, const capture::Frame& entry) {
        capture::Image image = reader_.read(entry);
        if (options_.ignoreVelocity) image.velocity.clear();
        visit(index, entry, view.begin(capture::inputFor(reader_.header(), entry)), std::move(image));
        if (!options_.quiet) progress.show(index + 1);
    });
}

void Session::require(const taakit::Status& status, size_t index) const {
    if (status.failed())
        throw capture::Error(
            fmt::format("{}: frames[{}]: {} ({})", reader_.manifest().string(), index, status.message, status.name()));
}

}  // namespace replay
