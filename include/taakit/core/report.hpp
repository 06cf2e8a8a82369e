// What the doctor has to say.
#pragma once

#include <algorithm>
#include <array>
#include <cstdio>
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
    X(jitterXFlipped) X(jitterYFlipped) X(jitterFlipped) X(jitterNotApplied) X(jitterUnits)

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

struct Finding {
    Mistake mistake;
    std::string message;  ///< For people: the mistake, and the setting or change that fixes it.
};

struct Report {
    std::vector<Finding> findings;
    /// The declared conventions, with every fix that is a setting applied.
    Conventions conventions;
    /// A sentence for each thing that the frames held too little motion or detail to tell.
    std::vector<const char*> undecided;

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

/// The other value of a convention that has two.
template <class Enum>
constexpr Enum other(Enum value) {
    return value == Enum{0} ? Enum{1} : Enum{0};
}

}  // namespace detail
}  // namespace taakit
