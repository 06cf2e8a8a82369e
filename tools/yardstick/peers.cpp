#include "peers.hpp"

#include <sstream>

namespace yardstick {
namespace {

constexpr const char* table =
#include "peers.inc"
    ;

}  // namespace

PeerScores peersOf(const std::string& set, const Shot& shot) {
    if (shot.size != standardSize) return {};
    std::istringstream rows(table);
    std::string heading, rowSet, scene, peer;
    std::getline(rows, heading);
    uint32_t seed = 0;
    PeerScores peers;
    for (Score row; rows >> rowSet >> scene >> seed >> peer >> row.psnr >> row.steady >> row.worst;)
        if (rowSet == set && scene == shot.scene && seed == shot.seed) peers[peer] = row;
    return peers;
}

}  // namespace yardstick
