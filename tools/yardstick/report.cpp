#include "report.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace yardstick {
namespace {

/// To the hundredths that are printed and that the peers have, so that a table's means and leads follow from its rows.
Score rounded(const Score& score) {
    const auto round = [](double value) { return std::round(value * 100) / 100; };
    return {round(score.psnr), round(score.steady), round(score.worst)};
}

Score meanOf(const std::vector<Score>& scores) {
    const auto mean = [&](double Score::*column) {
        long double sum = 0;
        for (const Score& score : scores) sum += rounded(score).*column;
        return double(sum / static_cast<long double>(scores.size()));
    };
    return {mean(&Score::psnr), mean(&Score::steady), mean(&Score::worst)};
}

std::string formatScore(const std::string& name, const Score& score) {
    return fmt::format("{:20}{:8.2f}{:8.2f}{:8.2f}", name, score.psnr, score.steady, score.worst);
}

std::string formatLine(const std::string& name, const Score& ours, const PeerScores& peers) {
    if (peers.empty()) return formatScore(name, ours) + "\n";
    const auto& [peer, theirs] =
        *std::ranges::max_element(peers, {}, [](const auto& entry) { return entry.second.psnr; });
    return fmt::format("{}   {:9}{:+8.2f}{:+8.2f}{:+8.2f}\n", formatScore(name, ours), peer, ours.psnr - theirs.psnr,
                       ours.steady - theirs.steady, ours.worst - theirs.worst);
}

std::string formatMean(const std::string& name, const std::vector<Row>& rows) {
    std::vector<Score> ours;
    std::map<std::string, std::vector<Score>> theirs;
    for (const Row& row : rows) {
        ours.push_back(row.score);
        for (const auto& [peer, figures] : row.peers) theirs[peer].push_back(figures);
    }
    PeerScores means;
    for (const auto& [peer, scores] : theirs)
        if (scores.size() == rows.size()) means[peer] = meanOf(scores);

    std::vector<std::pair<std::string, Score>> ranking(means.begin(), means.end());
    std::ranges::sort(ranking, std::greater{}, [](const auto& entry) { return entry.second.psnr; });
    std::string text = formatLine(name, meanOf(ours), means);
    for (const auto& [peer, mean] : ranking) text += formatScore("  " + peer, mean) + "\n";
    return text;
}

}  // namespace

std::string formatHeading(const std::string& set) {
    return fmt::format("{:20}    psnr  steady   worst   best peer, and the lead over it\n", set);
}

std::string formatRow(const Row& row) { return formatLine(row.scene, rounded(row.score), row.peers); }

std::string formatMeans(const std::vector<Row>& rows) {
    std::vector<Row> withoutModels = rows;
    const bool someNeedModels = std::erase_if(withoutModels, [](const Row& row) { return row.needsModel; }) != 0;
    std::string text = formatMean("mean", rows);
    if (someNeedModels && !withoutModels.empty()) text += formatMean("mean without models", withoutModels);
    return text;
}

}  // namespace yardstick
