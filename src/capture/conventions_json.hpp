#pragma once

// Private to taakit_capture: the keys of capture.json that hold a taakit::Conventions.

#include <taakit/core/conventions.hpp>

#include "capture/capture.hpp"
#include "capture/field.hpp"

namespace capture {

/// Calls `visit(key, member, spellings)` for each convention that is a choice.
template <class Visit>
void forEachConvention(const Visit& visit) {
    using namespace taakit;
    using C = Conventions;
    visit("depth", &C::depthDirection,
          Spellings<DepthDirection>{{DepthDirection::reversed, "reversed"}, {DepthDirection::standard, "standard"}});
    visit(
        "depth_range", &C::depthRange,
        Spellings<DepthRange>{{DepthRange::zeroToOne, "zero_to_one"}, {DepthRange::minusOneToOne, "minus_one_to_one"}});
    visit("ndc_y", &C::ndcY, Spellings<NdcY>{{NdcY::up, "up"}, {NdcY::down, "down"}});
    visit("velocity_units", &C::velocityUnits,
          Spellings<VelocityUnits>{
              {VelocityUnits::pixels, "pixels"}, {VelocityUnits::uv, "uv"}, {VelocityUnits::ndc, "ndc"}});
    visit("velocity_direction", &C::velocityDirection,
          Spellings<VelocityDirection>{{VelocityDirection::toPrevious, "to_previous"},
                                       {VelocityDirection::toCurrent, "to_current"}});
    visit("velocity_y", &C::velocityY,
          Spellings<VelocityY>{{VelocityY::standard, "standard"}, {VelocityY::flipped, "flipped"}});
    visit("velocity_jitter", &C::velocityJitter,
          Spellings<VelocityJitter>{{VelocityJitter::excluded, "excluded"}, {VelocityJitter::included, "included"}});
    visit("velocity_coverage", &C::velocityCoverage,
          Spellings<VelocityCoverage>{{VelocityCoverage::everywhere, "everywhere"},
                                      {VelocityCoverage::geometry, "geometry"},
                                      {VelocityCoverage::sentinel, "sentinel"},
                                      {VelocityCoverage::objectMotion, "object_motion"}});
}

inline taakit::Conventions readConventions(const Field& root) {
    root.at("depth");  // It alone has no default.
    taakit::Conventions conventions = defaultConventions;
    forEachConvention([&](const char* key, auto member, auto spellings) {
        if (const auto field = root.find(key)) conventions.*member = field->choice(spellings);
    });
    if (const auto field = root.find("velocity_sentinel")) {
        conventions.velocitySentinel = float(field->number());
        if (conventions.velocitySentinel == 0) field->expected("a value that no real velocity has, such as 65504");
    }
    if (conventions.velocityCoverage == taakit::VelocityCoverage::objectMotion &&
        conventions.velocityJitter == taakit::VelocityJitter::included)
        root.at("velocity_jitter").expected(R"("excluded", as velocity_coverage is "object_motion")");
    return conventions;
}

/// The keys that turn `from` into `to`.
inline nlohmann::json changedConventions(const taakit::Conventions& from, const taakit::Conventions& to) {
    nlohmann::json keys = nlohmann::json::object();
    forEachConvention([&](const char* key, auto member, auto spellings) {
        if (from.*member != to.*member) keys[key] = spell(to.*member, spellings);
    });
    if (from.velocitySentinel != to.velocitySentinel) keys["velocity_sentinel"] = to.velocitySentinel;
    return keys;
}

}  // namespace capture
