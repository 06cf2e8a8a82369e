// What the opaque handles hold, and the conversions that several parts of the API need.
#pragma once

#include <taakit/core/readback.hpp>
#include <taakit/detail/backend.hpp>
#include <taakit/view.hpp>

#include "boundary.hpp"

struct TaakitRateMap {
    taakit::RateMap map;
};

struct TaakitView {
    taakit::View view;
};

struct TaakitFrame {
    TaakitFrame();
    explicit TaakitFrame(taakit::Frame begun);

    taakit::Frame frame;
    TaakitFrameInfo info;
};

/// All but `record`, whose arguments differ between back ends.
struct TaakitResolver {
    virtual ~TaakitResolver() = default;
    virtual taakit::Status prepare(const taakit::Settings& settings, const taakit::FrameDescription<>& frames) = 0;
    virtual taakit::Recording capture(const taakit::View& view, std::uint32_t frames) = 0;
    virtual void finished(const taakit::FrameId& frame) = 0;
    virtual void discard(const taakit::FrameId& frame) = 0;
    virtual void release(const taakit::View& view) = 0;
    [[nodiscard]] virtual std::uint64_t bytes() const = 0;
    [[nodiscard]] virtual const char* compilerLog() const = 0;
};

struct TaakitRecording {
    taakit::Recording recording;
    std::vector<TaakitFrame> frames{};  ///< Made when the first is asked for.
    std::string error{};
};

namespace taakit::c {

Settings fromC(const TaakitSettings& settings);
/// The defaults if it is null.
FrameDescription<> fromC(const TaakitFrameDescription* frames);
TaakitConventions toC(const Conventions& conventions);

inline RateMap mapOrNone(const TaakitRateMap* map) { return map ? map->map : RateMap(); }

inline Status handOver(const Result<RateMap>& made, TaakitRateMap** map) {
    if (!made.value.empty()) *map = new TaakitRateMap{made.value};
    return made.status;
}

}  // namespace taakit::c
