#include <fmt/format.h>

#include <map>
#include <taakit/doctor.hpp>

#include "capture/examination.hpp"
#include "png.hpp"
#include "session.hpp"

namespace replay {
namespace {

/// `images` has each frame's file, by the frame's number.
void printFindings(const taakit::Report& report, const std::map<uint64_t, std::string>& images) {
    for (const taakit::Finding& finding : report.findings)
        fmt::print("{}: {}{}\n", taakit::nameOf(finding.mistake),
                   finding.region ? fmt::format("in {}, ", images.at(finding.region->frame)) : "", finding.message);
}

void writePicture(const taakit::MarkedPicture& picture, const std::filesystem::path& file) {
    if (picture.size.empty()) {
        if (!file.empty()) fmt::print("No object is marked, so {} is not written.\n", file.string());
    } else if (file.empty()) {
        fmt::print("Add --picture FILE.png to see the objects marked.\n");
    } else {
        io::writePng(file, int(picture.size.width), int(picture.size.height), 4, picture.rgba.data());
        fmt::print("Wrote {}\n", file.string());
    }
}

}  // namespace

ExitCode check(const Session& session) {
    session.inspectImages();
    capture::Examination examination;
    std::map<uint64_t, std::string> images;
    session.play("checked",
                 [&](size_t index, const capture::Frame& entry, const taakit::Frame& frame, capture::Image image) {
                     session.require(examination.add(frame, std::move(image)), index);
                     images[frame.id.number] = entry.image;
                 });

    const taakit::Report report = examination.report();
    printFindings(report, images);
    if (session.hasGaps())
        fmt::print("frameNotResolved: the engine began a frame, and neither resolved nor dropped it\n");
    const std::string keys = capture::keysThatChange(session.reader().header().conventions, report.conventions);
    if (!keys.empty()) fmt::print("In capture.json, set {}.\n", keys);
    if (report.has(taakit::Mistake::matrixTransposed))
        fmt::print("In capture.json, \"matrices\" is \"column_major\" or \"row_major\", for both.\n");
    writePicture(report.picture, session.options().picture);

    if (!report.findings.empty() || session.hasGaps()) return findings;
    for (const char* sentence : report.undecided) fmt::print("undecided: {}\n", sentence);
    fmt::print("No mistake found{}.\n", report.undecided.empty() ? "" : " in what could be checked");
    return success;
}

}  // namespace replay
