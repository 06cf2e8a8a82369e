// What every function of the C API does at its edge: it checks pointers and sizes, converts, and stops exceptions.
#pragma once

#include <taakit/taakit.h>

#include <algorithm>
#include <cstring>
#include <memory>
#include <new>
#include <taakit/core/status.hpp>
#include <taakit/core/types.hpp>

/// Returns from a function whose result is a status, unless `pointer` is given.
#define TAAKIT_REQUIRE(pointer) \
    if (!(pointer)) return ::taakit::c::invalid(#pointer " is null: pass one")
/// Likewise, and unless the struct that it points to has been initialised for this version.
#define TAAKIT_REQUIRE_STRUCT(pointer)                                                        \
    TAAKIT_REQUIRE(pointer);                                                                  \
    if ((pointer)->structSize != sizeof *(pointer))                                           \
    return ::taakit::c::invalid(#pointer                                                      \
                                "->structSize is wrong: call its taakitInit function first, " \
                                "and use the header of this version of the library")
/// For the address that receives a handle, which is null until there is one.
#define TAAKIT_REQUIRE_RESULT(address) \
    TAAKIT_REQUIRE(address);           \
    *(address) = nullptr

namespace taakit::c {

inline TaakitStatus toC(const Status& status) {
    return {static_cast<TaakitDiagnostic>(status.diagnostic), status.message};
}
inline TaakitSize toC(Size size) { return {size.width, size.height}; }
inline TaakitOffset toC(Offset offset) { return {offset.x, offset.y}; }
inline TaakitVec2 toC(Vec2 vector) { return {vector.x, vector.y}; }
inline Size fromC(TaakitSize size) { return {size.width, size.height}; }
inline Offset fromC(TaakitOffset offset) { return {offset.x, offset.y}; }
inline Vec2 fromC(TaakitVec2 vector) { return {vector.x, vector.y}; }

inline TaakitStatus invalid(const char* message) { return {TaakitDiagnosticInvalidArgument, message}; }

/// Converts one enumerator to its twin. What is too large for a byte stays out of range, so that it is refused.
template <class From>
struct Twin {
    From value;

    template <class To>
    operator To() const {  // NOLINT(google-explicit-constructor)
        return static_cast<To>(std::min(static_cast<std::uint32_t>(value), std::uint32_t{255}));
    }
};
template <class From>
Twin<From> twin(From value) {
    return {value};
}

/// Writes no more than `size` bytes, which a program with another version's header may have less of.
template <class Struct>
void initialise(Struct* into, std::size_t size, Struct defaults = {}) {
    if (!into) return;
    defaults.structSize = static_cast<std::uint32_t>(size);
    std::memcpy(into, &defaults, std::min(size, sizeof defaults));
}

/// `work` returns a `Status`.
TaakitStatus guarded(const auto& work) noexcept {
    try {
        return toC(work());
    } catch (const std::bad_alloc&) {
        return {TaakitDiagnosticAllocationFailed, "the CPU's memory is full: free some"};
    } catch (...) {
        return {TaakitDiagnosticDeviceFailure, "a callback or a driver threw an exception: it must return instead"};
    }
}

/// For a function with no status to return. Its work can be done again by a later call.
void quietly(const auto& work) noexcept {
    guarded([&] {
        work();
        return Status{};
    });
}

}  // namespace taakit::c
