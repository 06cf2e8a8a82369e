// The C++ constants against what Slang says of the shaders that it has just compiled.
#include <cstddef>
#include <fstream>
#include <map>
#include <nlohmann/json.hpp>
#include <taakit/core/pass.hpp>
#include <taakit/core/settings.hpp>

#include "support/catch.hpp"

using namespace taakit;
using nlohmann::json;

namespace {

using Numbers = std::map<std::string, std::size_t>;

json reflectionOf(const std::string& module, const std::string& target) {
    return json::parse(std::ifstream(MODULE_DIR "/" + module + "." + target + ".json"));
}

/// Reflection leaves out `static const`, so these come from the source.
Numbers shaderEnumerators() {
    Numbers numbers;
    std::ifstream source(SHADER_DIR "/taakit/constants.slang");
    std::string name;
    std::string equals;
    for (std::string word, before; source >> word; before = word)
        if (before == "const" && word == "uint") source >> name >> equals >> numbers[name];
    return numbers;
}

template <class Enum>
std::size_t number(Enum value) {
    return static_cast<std::size_t>(value);
}

}  // namespace

#define FIELD(name)                                                   \
    {                                                                 \
#name, { offsetof(Constants, name), sizeof(Constants::name) } \
    }

TEST_CASE("Constants has the shaders' layout, in SPIR-V and in Metal") {
    const std::string target = GENERATE("spirv", "metal");
    using Layout = std::map<std::string, std::pair<std::size_t, std::size_t>>;
    // clang-format off
    const Layout expected{
        FIELD(motionX), FIELD(motionY), FIELD(motionW), FIELD(nearnessOfInfinity),
        FIELD(toScreenX), FIELD(toScreenY), FIELD(toPhysicalX), FIELD(toPhysicalY),
        FIELD(toPreviousPhysicalX), FIELD(toPreviousPhysicalY), FIELD(lastInput), FIELD(outputSize),
        FIELD(colorOrigin), FIELD(depthOrigin), FIELD(velocityOrigin), FIELD(reactiveOrigin),
        FIELD(outputOrigin), FIELD(historyOrigin), FIELD(sampledDepthOrigin), FIELD(sampledVelocityOrigin),
        FIELD(jitterWhole), FIELD(jitter), FIELD(inputPerOutput), FIELD(outputPerInput),
        FIELD(jitterRest), FIELD(screenToPreviousScreen), FIELD(previousSize), FIELD(historyTexel),
        FIELD(historyCorner), FIELD(firstHistory), FIELD(lastHistory), FIELD(beside),
        FIELD(depthTexel), FIELD(depthToNearness), FIELD(nearnessToLevel), FIELD(velocityScale),
        FIELD(velocityBias), FIELD(velocitySentinel), FIELD(white), FIELD(workingScale),
        FIELD(workingUnscale), FIELD(historyUnscale), FIELD(historyExposure),
        FIELD(perWhite), FIELD(inputToWorking), FIELD(workingToInput), FIELD(plainInput), FIELD(plainWorking),
        FIELD(scale), FIELD(toLightness), FIELD(mostWeight), FIELD(leastShare), FIELD(leastClip), FIELD(strictness),
        FIELD(upscale), FIELD(perCycle), FIELD(multisampled), FIELD(sharpness),
        FIELD(dither), FIELD(cycleDither), FIELD(exposureChanged), FIELD(velocityCoverage), FIELD(debugView),
        FIELD(samples), FIELD(cycleCheck), FIELD(zero),
    };
    // clang-format on
    Layout reflected;
    const json reflection = reflectionOf("QualityCompute", target);
    for (const json& parameter : reflection.at("parameters")) {
        if (parameter.at("name") != "constants") continue;
        for (const json& field : parameter.at("type").at("elementType").at("fields"))
            reflected[field.at("name")] = {field.at("binding").at("offset"), field.at("binding").at("size")};
    }
    CHECK(reflected == expected);
}

TEST_CASE("Resources are bound where the shaders expect them") {
    const std::string module = GENERATE("QualityCompute", "FastFragment", "PresentCompute", "NearestSampleFragment",
                                        "ReadBackCompute", "ReadBackMultisampledFragment");
    const bool metal = GENERATE(false, true);
    CAPTURE(module, metal);
    Numbers expected{
        {"features", bindings::features},
        {"constants", metal ? bindings::metalConstants : bindings::spirvConstants},
        {"rateMap", metal ? bindings::metalRateMap : bindings::spirvRateMap},
        {"previousRateMap", metal ? bindings::metalPreviousRateMap : bindings::spirvPreviousRateMap},
        {"linearSampler", metal ? bindings::metalLinearSampler : bindings::spirvLinearSampler},
        {"nearestSampler", metal ? bindings::metalNearestSampler : bindings::spirvNearestSampler},
    };
    const std::map<std::string, Slot> slots{
        {"color", Slot::color},
        {"depth", Slot::depth},
        {"velocity", Slot::velocity},
        {"reactive", Slot::reactive},
        {"historyColor", Slot::historyColor},
        {"historyMoments", Slot::historyMoments},
        {"historySurface", Slot::historySurface},
        {"output", Slot::output},
        {"nextColor", Slot::nextColor},
        {"nextMoments", Slot::nextMoments},
        {"nextSurface", Slot::nextSurface},
    };
    for (const auto& [name, slot] : slots) expected[name] = number(slot) + (metal ? 0 : bindings::spirvFirstImage);

    Numbers reflected;
    const json reflection = reflectionOf(module, metal ? "metal" : "spirv");
    for (const json& parameter : reflection.at("parameters"))
        reflected[parameter.at("name")] = parameter.at("binding").at("index");
    CHECK(reflected == expected);
}

TEST_CASE("Compute groups have the size that passes assume") {
    const std::string module =
        GENERATE("QualityCompute", "FastCompute", "QualityMappedCompute", "FastMappedCompute",
                 "QualityMultisampledCompute", "FastMappedMultisampledCompute", "PresentCompute", "ReadBackCompute");
    CHECK(reflectionOf(module, "spirv").at("entryPoints").at(0).at("threadGroupSize") ==
          json{groupThreads.width, groupThreads.height, 1});
}

TEST_CASE("Feature bits and enumerators have the shaders' values") {
    const Numbers expected{
        {"featureUpscale", Feature::upscale},
        {"featureRateMap", Feature::rateMap},
        {"featureVelocity", Feature::velocity},
        {"featurePartialVelocity", Feature::partialVelocity},
        {"featureReactive", Feature::reactive},
        {"featureToneMapped", Feature::toneMapped},
        {"featureDebug", Feature::debug},
        {"featureSharpen", Feature::sharpen},
        {"featureOpaque", Feature::opaque},
        {"featureManySamples", Feature::manySamples},
        {"featureWholeHistory", 2 * Feature::manySamples},
        {"coverageGeometry", number(VelocityCoverage::geometry)},
        {"coverageSentinel", number(VelocityCoverage::sentinel)},
        {"coverageObjectMotion", number(VelocityCoverage::objectMotion)},
        {"cycleNone", number(CycleCheck::none)},
        {"cycleRepeated", number(CycleCheck::repeated)},
        {"debugHistoryWeight", number(DebugView::historyWeight)},
        {"debugRejection", number(DebugView::rejection)},
    };
    CHECK(shaderEnumerators() == expected);
}
