#pragma once

// Private to taakit_capture: the keys of capture.json that hold a view's conventions and settings.

#include <taakit/core/conventions.hpp>

#include "capture/field.hpp"
#include "capture/format.hpp"

namespace taakit::capture {

/// Calls `visit(key, member, spellings)` for each convention that is a choice.
template <class Visit>
void forEachConvention(const Visit& visit) {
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

inline Conventions readConventions(const Field& root) {
    root.at("depth");  // It alone has no default.
    Conventions conventions = defaultConventions;
    forEachConvention([&](const char* key, auto member, auto spellings) {
        if (const auto field = root.find(key)) conventions.*member = field->choice(spellings);
    });
    if (const auto field = root.find("velocity_sentinel")) {
        conventions.velocitySentinel = float(field->number());
        if (conventions.velocitySentinel == 0) field->expected("a value that no real velocity has, such as 65504");
    }
    if (conventions.velocityCoverage == VelocityCoverage::objectMotion &&
        conventions.velocityJitter == VelocityJitter::included)
        root.at("velocity_jitter").expected(R"("excluded", as velocity_coverage is "object_motion")");
    return conventions;
}

/// The keys that turn `from` into `to`.
inline nlohmann::json changedConventions(const Conventions& from, const Conventions& to) {
    nlohmann::json keys = nlohmann::json::object();
    forEachConvention([&](const char* key, auto member, auto spellings) {
        if (from.*member != to.*member) keys[key] = spell(to.*member, spellings);
    });
    if (from.velocitySentinel != to.velocitySentinel) keys["velocity_sentinel"] = to.velocitySentinel;
    return keys;
}

inline constexpr Spellings<Precision> precisionNames = {{Precision::floats, "floats"}, {Precision::halves, "halves"}};

/// Calls `visit(key, member)` for each of the other settings, with the spellings of a choice as a third argument.
template <class AnySettings, class Visit>
void forEachSetting(AnySettings& settings, const Visit& visit) {
    visit("preset", settings.preset, Spellings<Preset>{{Preset::quality, "quality"}, {Preset::fast, "fast"}});
    visit("stage", settings.stage, Spellings<Stage>{{Stage::compute, "compute"}, {Stage::fragment, "fragment"}});
    visit("history_length", settings.historyLength);
    visit("clip_width", settings.clipWidth);
    visit("sharpness", settings.sharpness);
    visit("debug_view", settings.debugView,
          Spellings<DebugView>{{DebugView::none, "none"},
                               {DebugView::historyWeight, "history_weight"},
                               {DebugView::rejection, "rejection"},
                               {DebugView::motion, "motion"}});
    visit("enabled", settings.enabled);
    visit("opaque", settings.opaque);
    visit("jitter_pattern", settings.jitter.pattern,
          Spellings<JitterPattern>{
              {JitterPattern::halton, "halton"}, {JitterPattern::disk, "disk"}, {JitterPattern::grid, "grid"}});
    visit("jitter_amount", settings.jitter.amount);
    visit("jitter_cycle", settings.jitter.cycleLength);
    visit("jitter_seed", settings.jitter.seed);
}

/// `settings`, with the keys that `object` has.
inline Settings readSettings(const Field& object, Settings settings) {
    forEachSetting(settings, [&]<class Value>(const char* key, Value& value, auto... spellings) {
        const std::optional<Field> field = object.find(key);
        if (!field) return;
        if constexpr (std::is_enum_v<Value>) value = field->choice(spellings...);
        if constexpr (std::is_same_v<Value, bool>) value = field->flag();
        if constexpr (std::is_same_v<Value, float>) value = float(field->number());
        if constexpr (std::is_same_v<Value, uint32_t>) value = field->count(UINT32_MAX, 0);
        if (const Status status = validate(settings); status.failed()) field->fail(status.message);
    });
    return settings;
}

/// All of them, so that a capture does not depend on a later release's defaults.
inline nlohmann::json toJson(const Settings& settings) {
    nlohmann::json object;
    forEachSetting(settings, [&](const char* key, auto value, auto... spellings) {
        if constexpr (sizeof...(spellings) == 0) {
            object[key] = value;
        } else {
            object[key] = spell(value, spellings...);
        }
    });
    return object;
}

}  // namespace taakit::capture
