#include "scenes/catalog.hpp"

#include <stdexcept>
#include <string>

#include "scenes/builders.hpp"

namespace yardstick {
namespace {

struct Entry {
    std::string_view name;
    Scene (*build)(Recipe&);
    std::string_view model{};
};

constexpr std::string_view shipModel = "DutchShip/dutch_ship_medium_1k.gltf";

constexpr Entry catalog[] = {
    {"wires", wires},
    {"sway", sway},
    {"walk", walk},
    {"movers", movers},
    {"glints", glints},
    {"shading", shading},
    {"foliage", foliage},
    {"ship", ship, shipModel},
    {"ship-still", shipStill, shipModel},
    {"street", street, "BistroStreet/BistroStreet.gltf"},
    {"helmet", helmet, "FlightHelmet/FlightHelmet.gltf"},
    {"gaze", gaze},
    {"headset-wires", headsetWires},
    {"headset-sway", headsetSway},
    {"headset-walk", headsetWalk},
    {"tremor", tremor},
    {"tremor-shading", tremorShading},
    {"noisy-room", noisyRoom},
    {"noisy-walk", noisyWalk},
    {"dither", dither},
    {"dashboard", dashboard},
    {"rain", rain},
    {"dusk", dusk},
    {"pages", pages},
    {"idle", idle},
};

const Entry& entryOf(std::string_view scene) {
    for (const Entry& entry : catalog)
        if (entry.name == scene) return entry;
    throw std::invalid_argument("the catalog has no scene " + std::string(scene));
}

}  // namespace

std::filesystem::path modelOf(std::string_view scene) { return entryOf(scene).model; }

Scene buildScene(std::string_view scene, uint32_t seed, const std::filesystem::path& models) {
    const Entry& entry = entryOf(scene);
    Recipe recipe{std::mt19937(seed), models / entry.model};
    return entry.build(recipe);
}

}  // namespace yardstick
