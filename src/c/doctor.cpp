#include <taakit/doctor.hpp>

#include "handles.hpp"

using namespace taakit;
using namespace taakit::c;

namespace {

/// The C struct, with all that it points to.
struct OwnedReport : TaakitReport {
    explicit OwnedReport(Report made) : TaakitReport{}, report(std::move(made)) {
        for (const Finding& finding : report.findings) {
            std::vector<TaakitMistake>& mistakes = causes.emplace_back();
            for (const Mistake cause : finding.causes) mistakes.push_back(twin(cause));
            const Region region = finding.region.value_or(Region{});
            list.push_back({twin(finding.mistake),
                            finding.message.c_str(),
                            {region.frame, toC(region.origin), toC(region.size), region.share},
                            mistakes.data(),
                            mistakes.size()});
        }
        static_cast<TaakitReport&>(*this) = {sizeof(TaakitReport),
                                             list.data(),
                                             list.size(),
                                             report.undecided.data(),
                                             report.undecided.size(),
                                             toC(report.conventions),
                                             toC(report.picture.size),
                                             report.picture.rgba.data()};
    }

    Report report;
    std::vector<TaakitFinding> list;
    std::vector<std::vector<TaakitMistake>> causes;
};

}  // namespace

const char* taakitMistakeName(TaakitMistake mistake) { return nameOf(static_cast<Mistake>(twin(mistake))); }

TaakitStatus taakitDiagnose(const TaakitRecording* recording, const TaakitReport** report) {
    TAAKIT_REQUIRE_RESULT(report);
    TAAKIT_REQUIRE(recording);
    return guarded([&] {
        *report = new OwnedReport(diagnose(recording->recording));
        return Status{};
    });
}

void taakitDestroyReport(const TaakitReport* report) { delete static_cast<const OwnedReport*>(report); }
