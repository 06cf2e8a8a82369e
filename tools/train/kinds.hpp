// The kinds of training sequence. Each sequence has one of each, and validation reports by them.
#pragma once

#include <array>
#include <cstdint>

namespace train {

enum class Subject : uint8_t { walls, wires, chart, foliage, glints, model, rulers, sparks };
inline constexpr std::array subjectNames{"walls", "wires", "chart", "foliage", "glints", "model", "rulers", "sparks"};

enum class Pace : uint8_t { still, tremor, sway, walk, dash };
inline constexpr std::array paceNames{"still", "tremor", "sway", "walk", "dash"};

/// What happens beside the camera's motion.
enum class Event : uint8_t { none, movers, light, screen, pop, particles, noise, dither, wrongVelocity };
inline constexpr std::array eventNames{"clean",     "movers", "light",  "screen",        "pop",
                                       "particles", "noise",  "dither", "wrong velocity"};

enum class Mode : uint8_t { native, upscaled, dynamic, foveated, multisampled };
inline constexpr std::array modeNames{"native", "upscaled", "dynamic", "foveated", "multisampled"};

struct Kinds {
    Subject subject{};
    Pace pace{};
    Event event{};
    Mode mode{};
};

}  // namespace train
