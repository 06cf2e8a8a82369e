// The C API's enumerators and defaults are the C++ ones, and no C++ exception gets through it.
#include <taakit/taakit.h>

#include <fstream>
#include <sstream>
#include <taakit/core/report.hpp>
#include <taakit/view.hpp>

#include "support/catch.hpp"

using namespace taakit;

#define SAME(type, name, capitalised) static_assert(static_cast<uint32_t>(type::name) == Taakit##type##capitalised);
// clang-format off
SAME(Format, none, None) SAME(Format, rgba16Float, Rgba16Float) SAME(Format, rgba8Unorm, Rgba8Unorm)
SAME(Format, r32Uint, R32Uint) SAME(Format, r32Float, R32Float) SAME(Format, rg32Float, Rg32Float)
SAME(Format, rgba32Float, Rgba32Float) SAME(AttachmentSizes, any, Any) SAME(AttachmentSizes, equal, Equal)
SAME(Program, resolveQuality, ResolveQuality) SAME(Program, resolveFast, ResolveFast) SAME(Program, present, Present)
SAME(Program, nearestSample, NearestSample) SAME(Program, resolveQualityMapped, ResolveQualityMapped)
SAME(Program, resolveFastMapped, ResolveFastMapped)
SAME(Program, resolveQualityMultisampled, ResolveQualityMultisampled)
SAME(Program, resolveFastMultisampled, ResolveFastMultisampled)
SAME(Program, resolveQualityMappedMultisampled, ResolveQualityMappedMultisampled)
SAME(Program, resolveFastMappedMultisampled, ResolveFastMappedMultisampled) SAME(EntryPoint, compute, Compute)
SAME(EntryPoint, fragment, Fragment) SAME(EntryPoint, fragmentWithDepth, FragmentWithDepth) SAME(Slot, color, Color)
SAME(Slot, depth, Depth) SAME(Slot, velocity, Velocity) SAME(Slot, reactive, Reactive)
SAME(Slot, historyColor, HistoryColor) SAME(Slot, historyMoments, HistoryMoments)
SAME(Slot, historySurface, HistorySurface) SAME(Slot, output, Output) SAME(Slot, nextColor, NextColor)
SAME(Slot, nextMoments, NextMoments) SAME(Slot, nextSurface, NextSurface) SAME(Slot, outputDepth, OutputDepth)
SAME(DepthDirection, standard, Standard) SAME(DepthDirection, reversed, Reversed)
SAME(DepthRange, zeroToOne, ZeroToOne) SAME(DepthRange, minusOneToOne, MinusOneToOne) SAME(NdcY, down, Down)
SAME(NdcY, up, Up) SAME(VelocityUnits, pixels, Pixels) SAME(VelocityUnits, uv, Uv) SAME(VelocityUnits, ndc, Ndc)
SAME(VelocityDirection, toPrevious, ToPrevious) SAME(VelocityDirection, toCurrent, ToCurrent)
SAME(VelocityY, standard, Standard) SAME(VelocityY, flipped, Flipped) SAME(VelocityJitter, excluded, Excluded)
SAME(VelocityJitter, included, Included) SAME(VelocityCoverage, everywhere, Everywhere)
SAME(VelocityCoverage, geometry, Geometry) SAME(VelocityCoverage, sentinel, Sentinel)
SAME(VelocityCoverage, objectMotion, ObjectMotion) SAME(Preset, quality, Quality) SAME(Preset, fast, Fast)
SAME(Stage, compute, Compute) SAME(Stage, fragment, Fragment) SAME(ColorRange, hdr, Hdr)
SAME(ColorRange, toneMapped, ToneMapped) SAME(JitterPattern, halton, Halton) SAME(JitterPattern, disk, Disk)
SAME(JitterPattern, grid, Grid) SAME(DebugView, none, None) SAME(DebugView, historyWeight, HistoryWeight)
SAME(DebugView, rejection, Rejection) SAME(DebugView, motion, Motion)
    // clang-format on

    TEST_CASE("The header lists every diagnostic and mistake, in the order of their numbers", "[c]") {
    const auto check = [](const char* header, const std::string& type, const auto& nameOf) {
        std::stringstream file;
        file << std::ifstream(std::string(HEADER_DIR "/") + header).rdbuf();
        std::string text = file.str();
        std::erase_if(text, [](char c) { return c == ' ' || c == '\n'; });
        std::string expected = "TAAKIT_ENUM(" + type;
        for (uint32_t i = 0; *nameOf(i) != 0; ++i)
            expected += "," + type + static_cast<char>(std::toupper(*nameOf(i))) + (nameOf(i) + 1);
        CHECK_THAT(text, ContainsSubstring(expected + ");"));
    };
    check("status.h", "TaakitDiagnostic", [](uint32_t i) { return taakitDiagnosticName(TaakitDiagnostic{i}); });
    check("doctor.h", "TaakitMistake", [](uint32_t i) { return taakitMistakeName(TaakitMistake{i}); });
}

TEST_CASE("Each clip space has its preset's conventions", "[c]") {
    using namespace conventions;
    const auto [clipSpace, expected] = GENERATE(table<TaakitClipSpace, Conventions>({
        {TaakitClipSpaceVulkan, vulkan},
        {TaakitClipSpaceVulkanReversed, vulkanReversed},
        {TaakitClipSpaceMetal, metal},
        {TaakitClipSpaceMetalReversed, metalReversed},
        {TaakitClipSpaceOpenGl, openGl},
        {TaakitClipSpaceOpenGlReversed, openGlReversed},
        {TaakitClipSpaceD3d12, d3d12},
        {TaakitClipSpaceD3d12Reversed, d3d12Reversed},
        {TaakitClipSpaceWebGpu, webGpu},
        {TaakitClipSpaceWebGpuReversed, webGpuReversed},
    }));
    TaakitSettings settings;
    taakitInitSettings(&settings, sizeof settings, clipSpace);
    CHECK(settings.conventions.ndcY == static_cast<uint32_t>(expected.ndcY));
    CHECK(settings.conventions.depthRange == static_cast<uint32_t>(expected.depthRange));
    CHECK(settings.conventions.depthDirection == static_cast<uint32_t>(expected.depthDirection));
}

TEST_CASE("An exception from a callback becomes a status", "[c]") {
    TaakitRateMapping mapping{sizeof mapping, {64, 64}, {64, 64}, {32, 32}};
    TaakitRateMap* map = nullptr;
    mapping.toScreen = mapping.toPhysical = [](void*, TaakitVec2) -> TaakitVec2 { throw std::bad_alloc(); };
    CHECK(taakitCreateRateMapFromMapping(&mapping, nullptr, &map).diagnostic == TaakitDiagnosticAllocationFailed);
    mapping.toScreen = mapping.toPhysical = [](void*, TaakitVec2) -> TaakitVec2 { throw 1; };
    CHECK(taakitCreateRateMapFromMapping(&mapping, nullptr, &map).diagnostic == TaakitDiagnosticDeviceFailure);
    CHECK(map == nullptr);
}
