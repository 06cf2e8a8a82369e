#include <fmt/format.h>

#include <taakit/doctor.hpp>

#include "capture/examination.hpp"
#include "session.hpp"

namespace replay {

ExitCode check(const Session& session) {
    session.inspectImages();
    capture::Examination examination;
    session.play("checked", [&](size_t index, const capture::Frame&, const taakit::Frame& frame, capture::Image image) {
        session.require(examination.add(frame, std::move(image)), index);
    });

    const taakit::Report report = examination.report();
    for (const taakit::Status& warning : session.warnings()) fmt::print("{}: {}\n", warning.name(), warning.message);
    for (const taakit::Finding& finding : report.findings)
        fmt::print("{}: {}\n", taakit::nameOf(finding.mistake), finding.message);
    const std::string keys = capture::keysThatChange(session.settings().conventions, report.conventions);
    if (!keys.empty()) fmt::print("In capture.json, set {}.\n", keys);
    if (report.has(taakit::Mistake::matrixTransposed))
        fmt::print("In capture.json, \"matrices\" is \"column_major\" or \"row_major\", for both.\n");

    if (!report.findings.empty() || !session.warnings().empty()) return findings;
    for (const char* sentence : report.undecided) fmt::print("undecided: {}\n", sentence);
    fmt::print("No mistake found{}.\n", report.undecided.empty() ? "" : " in what could be checked");
    return success;
}

}  // namespace replay
