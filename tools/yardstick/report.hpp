// The table of one set's scores.
#pragma once

#include <string>
#include <vector>

#include "peers.hpp"

namespace yardstick {

struct Row {
    std::string scene;
    Score score;
    PeerScores peers;
    bool needsModel = false;
};

std::string formatHeading(const std::string& set);
/// A scene's scores, the peer with the highest PSNR, and the lead over that peer.
std::string formatRow(const Row& row);
/// The mean, over the peers' means. If only some rows need a model, the means of the others follow.
std::string formatMeans(const std::vector<Row>& rows);

}  // namespace yardstick
