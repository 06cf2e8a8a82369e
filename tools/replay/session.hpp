#pragma once

#include <functional>
#include <taakit/view.hpp>
#include <vector>

#include "capture/reader.hpp"
#include "options.hpp"

namespace replay {

/// A capture whose manifest has been checked, with the settings to play it under.
class Session {
public:
    /// Throws on any frame that a view would refuse.
    explicit Session(const Options& options);

    [[nodiscard]] const Options& options() const { return options_; }
    [[nodiscard]] const capture::Reader& reader() const { return reader_; }
    /// The frame's own, with those that the command line overrides.
    [[nodiscard]] taakit::Settings chosenSettings(const capture::Frame& entry) const;
    /// Whether the engine left any frame unresolved.
    [[nodiscard]] bool hasGaps() const { return hasGaps_; }

    /// Throws on any image that is missing, truncated, unclear or of the wrong size, so that no work is started in
    /// vain.
    void inspectImages() const;

    /// Plays the capture through a new view, showing progress after `verb`.
    using Visitor = std::function<void(size_t index, const capture::Frame&, const taakit::Frame&, capture::Image)>;
    void play(const char* verb, const Visitor& visit) const;

    /// Throws if `status` is an error, naming the frame.
    void require(const taakit::Status& status, size_t index) const;

    /// What the view warned of, once each.
    [[nodiscard]] const std::vector<taakit::Status>& warnings() const { return warnings_; }

private:
    taakit::Frame begin(taakit::View& view, const capture::Frame& entry) const;

    Options options_;
    capture::Reader reader_;
    uint32_t period_ = 0;  ///< Of the jitter, where the capture has no settings to say it.
    bool hasGaps_ = false;
    std::vector<taakit::Status> warnings_;
};

/// Each returns the program's exit code.
ExitCode resolve(const Session& session);
ExitCode check(const Session& session);

}  // namespace replay
