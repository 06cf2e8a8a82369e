#pragma once

#include <map>
#include <string>

#include "score.hpp"
#include "shot.hpp"

namespace yardstick {

/// Other resolves' scores, by their names.
using PeerScores = std::map<std::string, Score>;

/// What peers.tsv has for this shot in this set. Empty if no peer was measured on it.
PeerScores peersOf(const std::string& set, const Shot& shot);

}  // namespace yardstick
