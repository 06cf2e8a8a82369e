// The sets, and the scenes that their peers were measured on.

#include "peers.hpp"
#include "scenes/catalog.hpp"
#include "sets.hpp"
#include "support/catch.hpp"

using namespace yardstick;

namespace {

/// A weighted sum of what a scene's random draws decide.
double fingerprintOf(const Scene& scene) {
    constexpr float frame = 40;
    const auto weigh = [](const glm::vec4& value) { return glm::dot(glm::dvec4(value), {1, 2, 3, 5}); };
    double sum = weigh(scene.view(frame) * glm::vec4(7, 11, 13, 1));
    if (scene.rates) sum += scene.rates(frame).x[3] + scene.rates(frame).y[3];
    for (const Object& object : scene.objects) {
        const Material& material = object.material;
        sum += weigh(material.color) + material.roughness;
        if (material.colorMap) sum += weigh(material.colorMap->sample({0.3F, 0.6F}, {0.2F, 0}, {0, 0.2F}));
        const glm::mat4 toWorld = object.toWorld(frame);
        for (const glm::vec3& position : object.mesh.positions)
            sum += weigh(glm::abs(toWorld * glm::vec4(position, 1))) / double(object.mesh.positions.size());
    }
    return sum;
}

}  // namespace

TEST_CASE("the scenes are those that the peers were measured on") {
    const std::pair<const char*, double> fingerprints[] = {
        {"wires", 148.0527},      {"sway", 148.1129},    {"walk", 221.8764},      {"movers", 267.0416},
        {"glints", 412.1040},     {"shading", 433.1833}, {"foliage", 3333.3437},  {"gaze", 152.2557},
        {"noisy-room", 253.4826}, {"dither", 165.1615},  {"dashboard", 254.8939}, {"rain", 195.4637},
        {"dusk", 382.3766},       {"pages", 136.2270},   {"idle", 227.2718},
    };
    for (const auto& [scene, fingerprint] : fingerprints) {
        INFO(scene);
        CHECK_THAT(fingerprintOf(buildScene(scene, 1)), WithinAbs(fingerprint, 0.001));
    }
}

TEST_CASE("every scene has its set's peers, but only at their seed and size") {
    for (const Set& set : allSets())
        for (const std::string& scene : set.scenes) {
            INFO(set.name << " " << scene);
            CHECK_NOTHROW(modelOf(scene));
            CHECK(peersOf(set.name, {scene}).size() >= 2);
            CHECK(peersOf(set.name, {scene}).size() == peersOf(set.name, {set.scenes[0]}).size());
        }
    CHECK(peersOf("upscale", {"wires"}).at("fsr2").steady == 51.08);
    CHECK(peersOf("native", {.scene = "wires", .seed = 2}).empty());
    CHECK(peersOf("native", {.scene = "wires", .size = {32, 18}}).empty());
}

TEST_CASE("without models, the scenes that need them are left out") {
    const Selection all = selectScenes({}, {}, {});
    CHECK(all.lackingModels == Names{"ship", "ship-still", "street", "helmet"});
    REQUIRE(all.sets.size() == 4);
    CHECK(all.sets[2].scenes == Names{"wires", "sway", "walk", "movers"});

    const Selection some = selectScenes({}, {"glints", "walk"}, {});
    CHECK(some.lackingModels.empty());
    REQUIRE(some.sets.size() == 2);
    CHECK(some.sets[0].scenes == Names{"walk", "glints"});
    CHECK(some.sets[1].scenes == Names{"walk"});
}
