// What the doctor has to say.
#pragma once

#include <algorithm>
#include <array>
#include <cstdio>
#include <optional>
#include <string>
#include <vector>

#include "conventions.hpp"

namespace taakit {

// clang-format off
#define TAAKIT_MISTAKES(X)                                                                                             \
    X(matrixTransposed) X(viewInverted) X(depthDirection) X(depthRange) X(ndcYFlipped)                                 \
    X(velocityXFlipped) X(velocityYFlipped) X(velocityDirection) X(velocityUnits) X(velocityMismatch)                  \
    X(jitterInVelocity) X(jitterNotInVelocity)                                                                         \
    X(skyVelocityMissing) X(cameraMotionMissing) X(cameraMotionInVelocity) X(undeclaredSentinel)                       \
    X(jitterXFlipped) X(jitterYFlipped) X(jitterFlipped) X(jitterNotApplied) X(jitterUnits)                            \
    X(projectionAlreadyJittered)                                                                                       \
    X(jitterLate) X(viewLate) X(viewEarly) X(velocityLate) X(previousMatrixStale)                                      \
    X(objectVelocityMissing) X(objectVelocityWrong) X(ambiguous)

/// A mistake of integration that shows in the images. docs/doctor.md explains each.
enum class Mistake : std::uint8_t {
#define TAAKIT_ENUMERATOR(name) name,
    TAAKIT_MISTAKES(TAAKIT_ENUMERATOR)
#undef TAAKIT_ENUMERATOR
};

/// The enumerator's spelling; a string literal.
constexpr const char* nameOf(Mistake mistake) {
    switch (mistake) {
#define TAAKIT_CASE(name) case Mistake::name: return #name;
        TAAKIT_MISTAKES(TAAKIT_CASE)
#undef TAAKIT_CASE
    }
    return "";
}
// clang-format on
#undef TAAKIT_MISTAKES

/// Where an object is, in the input's texels, counted from the view's corner.
struct Region {
    std::uint64_t frame = 0;  ///< The `id.number` of the frame in which it is there.
    Offset origin{};
    Size size{};
    float share = 0;  ///< Of the frame's texels, 0 to 1: the object's own, not its rectangle's.
};

struct Finding {
    Mistake mistake;
    std::string message;             ///< For people: the mistake, and the setting or change that fixes it.
    std::optional<Region> region{};  ///< Of an object whose velocity is missing or wrong.
    std::vector<Mistake> causes{};   ///< If the mistake is `ambiguous`, those that would explain the frames alike.
};

/// A frame in grey, with objects whose velocity is missing in red, and those whose velocity is wrong in yellow.
struct MarkedPicture {
    Size size{};
    std::vector<std::uint8_t> rgba{};  ///< sRGB, in tight rows from row 0.
};

struct Report {
    std::vector<Finding> findings{};
    /// The declared conventions, with every fix that is a setting applied.
    Conventions conventions{};
    /// A sentence for each thing that the frames held too little motion or detail to tell. Each is a string literal.
    std::vector<const char*> undecided{};
    MarkedPicture picture{};  ///< Empty unless a finding has a region.

    [[nodiscard]] bool has(Mistake mistake) const {
        return std::ranges::find(findings, mistake, &Finding::mistake) != findings.end();
    }
};

namespace detail {

inline std::string toText(double value, int digits) {
    std::array<char, 32> text{};
    std::snprintf(text.data(), text.size(), "%.*g", digits, value);
    return text.data();
}

/// The assignments that turn `from` into `to`, as they would be typed.
inline std::string assignments(const Conventions& from, const Conventions& to) {
    std::string text;
    const auto add = [&](auto member, const char* prefix, std::initializer_list<const char*> values) {
        if (from.*member == to.*member) return;
        text.append(text.empty() ? "set" : " and").append(" conventions.").append(prefix);
        text.append(values.begin()[static_cast<std::size_t>(to.*member)]);
    };
    add(&Conventions::depthDirection, "depthDirection = DepthDirection::", {"standard", "reversed"});
    add(&Conventions::depthRange, "depthRange = DepthRange::", {"zeroToOne", "minusOneToOne"});
    add(&Conventions::ndcY, "ndcY = NdcY::", {"down", "up"});
    add(&Conventions::velocityUnits, "velocityUnits = VelocityUnits::", {"pixels", "uv", "ndc"});
    add(&Conventions::velocityDirection, "velocityDirection = VelocityDirection::", {"toPrevious", "toCurrent"});
    add(&Conventions::velocityY, "velocityY = VelocityY::", {"standard", "flipped"});
    add(&Conventions::velocityJitter, "velocityJitter = VelocityJitter::", {"excluded", "included"});
    add(&Conventions::velocityCoverage,
        "velocityCoverage = VelocityCoverage::", {"everywhere", "geometry", "sentinel", "objectMotion"});
    if (from.velocitySentinel != to.velocitySentinel)
        text.append(text.empty() ? "set" : " and")
            .append(" conventions.velocitySentinel = " + toText(static_cast<double>(to.velocitySentinel), 6));
    return text;
}

/// Reports a mistake that the conventions `fixed` put right.
inline void reportFix(Report& report, Mistake mistake, const char* problem, const Conventions& fixed) {
    report.findings.push_back({mistake, std::string(problem) + ": " + assignments(report.conventions, fixed)});
    report.conventions = fixed;
}

/// Each of `causes` is `report` after one more diagnosis, and they fit the frames alike. Those that need the fewest
/// mistakes count. If they differ, none is named alone, and `advice` says what motion would tell them apart.
inline void reportOneOf(Report& report, const std::vector<Report>& causes, const char* advice) {
    const std::size_t known = report.findings.size();
    const auto countOf = [](const Report& cause) { return cause.findings.size(); };
    std::size_t fewest = SIZE_MAX;
    for (const Report& cause : causes)
        if (countOf(cause) > known) fewest = (std::min)(fewest, countOf(cause));
    std::vector<const Report*> distinct;
    for (const Report& cause : causes) {
        const auto isSame = [&](const Report* other) {
            return std::ranges::equal(cause.findings, other->findings, {}, &Finding::mistake, &Finding::mistake);
        };
        if (countOf(cause) == fewest && std::ranges::none_of(distinct, isSame)) distinct.push_back(&cause);
    }
    if (distinct.size() == 1) report = *distinct[0];
    if (distinct.size() <= 1) return;

    Finding finding{Mistake::ambiguous, "this motion cannot tell the causes apart; to find out, "};
    finding.message.append(advice);
    for (const Report* cause : distinct) {
        for (std::size_t i = known; i < fewest; ++i) {
            const Finding& part = cause->findings[i];
            finding.message.append(i > known ? "; and " : cause == distinct[0] ? ". Either " : ". Or ");
            finding.message.append(nameOf(part.mistake)).append(": ").append(part.message);
            finding.causes.push_back(part.mistake);
        }
    }
    report.findings.push_back(std::move(finding));
}

/// The other value of a convention that has two.
template <class Enum>
constexpr Enum other(Enum value) {
    return value == Enum{0} ? Enum{1} : Enum{0};
}

}  // namespace detail
}  // namespace taakit
