// Named diagnostics, returned as values.
#pragma once

#include <cstdint>
#include <utility>

namespace taakit {

// clang-format off
#define TAAKIT_DIAGNOSTICS(X)                                                                                          \
    X(none)                                                                                                            \
    /* Warnings: the frame is still resolved. */                                                                       \
    X(projectionAlreadyJittered) X(coarseFiltering) X(pipelineNotPrepared) X(frameNotResolved)                         \
    /* Errors: the frame is not resolved. */                                                                           \
    X(invalidSetting) X(invalidSize) X(invalidJitter) X(invalidExposure) X(invalidSampleCount) X(singularMatrix)       \
    X(knotsEmpty) X(knotsNotFinite) X(knotsUnordered) X(knotsTooDense) X(invalidRate) X(mappingInconsistent)           \
    X(sizeMismatch) X(missingImage) X(inputIsOutput) X(unsupportedFormat) X(needsFragmentStage) X(wrongView)           \
    X(frameOutOfOrder) X(tooManyFramesInFlight) X(allocationFailed) X(missingEntryPoint) X(deviceFailure)              \
    X(unsupportedDevice) X(captureTooLarge)                                                                            \
    /* Errors of the C API alone. */                                                                                   \
    X(invalidArgument) X(notBuilt) X(captureNotWritten)

/// What went wrong, for programs. docs/troubleshooting.md explains each.
enum class Diagnostic : std::uint8_t {
#define TAAKIT_ENUMERATOR(name) name,
    TAAKIT_DIAGNOSTICS(TAAKIT_ENUMERATOR)
#undef TAAKIT_ENUMERATOR
};

/// The enumerator's spelling; a string literal.
constexpr const char* nameOf(Diagnostic diagnostic) {
    switch (diagnostic) {
#define TAAKIT_CASE(name) case Diagnostic::name: return #name;
        TAAKIT_DIAGNOSTICS(TAAKIT_CASE)
#undef TAAKIT_CASE
    }
    return "";
}
// clang-format on
#undef TAAKIT_DIAGNOSTICS

/// Success, a warning or an error.
struct [[nodiscard]] Status {
    Diagnostic diagnostic = Diagnostic::none;
    const char* message = "";  ///< For people: names the field and the fix. A string literal.

    /// Nothing to report, not even a warning.
    [[nodiscard]] constexpr bool ok() const { return diagnostic == Diagnostic::none; }
    /// An error: the work was not done. After a warning it was.
    [[nodiscard]] constexpr bool failed() const { return diagnostic > Diagnostic::frameNotResolved; }
    [[nodiscard]] constexpr const char* name() const { return nameOf(diagnostic); }
};

/// A value and how making it went. Where `status.failed()`, the value is default-constructed.
template <class T>
struct [[nodiscard]] Result {
    T value{};
    Status status;

    Result(T made, Status warning = {}) : value(std::move(made)), status(warning) {}  // NOLINT(*-explicit-constructor)
    Result(Status error) : status(error) {}                                           // NOLINT(*-explicit-constructor)
};

}  // namespace taakit
