// What the tests of the CPU headers share. It includes none of them, so that each is tested alone.
#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <taakit/core/status.hpp>
#include <taakit/core/types.hpp>

#include "allocations/allocations.hpp"
#include "support/catch.hpp"
#include "support/random.hpp"

using namespace taakit;

/// The larger of the two axes' differences.
inline float apart(Vec2 a, Vec2 b) { return std::max(std::abs(a.x - b.x), std::abs(a.y - b.y)); }

/// "name: message", for matching both.
inline std::string told(Status status) { return std::string(status.name()) + ": " + status.message; }
