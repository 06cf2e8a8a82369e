#include "score.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <numeric>

#include "render/sequence.hpp"

namespace yardstick {
namespace {

/// Whether a reference averaged its samples before or after compressing highlights.
enum class Average { linear, compressed };

float compress(float linear) { return std::max(linear, 0.0F) / (1 + std::max(linear, 0.0F)); }

float srgb(float value) { return value < 0.0031308F ? 12.92F * value : 1.055F * std::pow(value, 1 / 2.4F) - 0.055F; }

// Capped at 60 dB, a quarter of an 8-bit step: below that nothing is visible, and nothing is rewarded.
double decibels(double meanSquare) { return -10 * std::log10(std::max(meanSquare, 1e-6)); }

double meanSquare(const std::vector<float>& values) {
    return std::inner_product(values.begin(), values.end(), values.begin(), 0.0) / double(values.size());
}

// The displayed error, one channel after another.
std::vector<float> errorOf(const capture::Image& resolved, const capture::Image& reference, Average average) {
    std::vector<float> error;
    for (int channel = 0; channel < 3; ++channel) {
        const std::vector<float>& compressed = reference.others.at(compressedChannels[channel]);
        for (size_t i = 0; i < resolved.color.size(); ++i) {
            const float wanted = average == Average::linear ? compress(reference.color[i][channel]) : compressed[i];
            error.push_back(srgb(compress(resolved.color[i][channel])) - srgb(wanted));
        }
    }
    return error;
}

double worstTiles(const std::vector<float>& error, taakit::Size size) {
    constexpr size_t side = 8;
    const size_t columns = size.width / side, rows = size.height / side;
    std::vector<double> tiles(columns * rows);
    for (size_t i = 0; i < error.size(); ++i) {
        const size_t column = i % size.width / side, row = i / size.width % size.height / side;
        if (column < columns && row < rows) tiles[row * columns + column] += error[i] * error[i] / (3.0 * side * side);
    }
    std::ranges::sort(tiles, std::greater{});
    tiles.resize(std::max<size_t>(tiles.size() / 50, 1));
    return std::accumulate(tiles.begin(), tiles.end(), 0.0) / double(tiles.size());
}

Score scoreAgainst(const Frames& resolved, const Frames& references, Average average) {
    const auto frames = double(resolved.size());
    double overall = 0, change = 0, worst = 0;
    std::vector<float> previous;
    for (size_t frame = 0; frame < resolved.size(); ++frame) {
        std::vector<float> error = errorOf(resolved[frame], references[frame], average);
        overall += meanSquare(error) / frames;
        worst += worstTiles(error, resolved[frame].size) / frames;
        if (frame != 0) {
            std::ranges::transform(previous, error, previous.begin(), std::minus{});
            change += meanSquare(previous) / (frames - 1);
        }
        previous = std::move(error);
    }
    return {decibels(overall), decibels(change), decibels(worst)};
}

bool isFinite(const capture::Rgba& texel) {
    return std::isfinite(texel.x) && std::isfinite(texel.y) && std::isfinite(texel.z);
}

}  // namespace

Frames readResolved(const std::filesystem::path& folder, taakit::Size size) {
    Frames frames;
    for (int frame = firstScoredFrame; frame < frameCount; ++frame) {
        const std::filesystem::path file = folder / frameName(frame);
        const capture::Image& image = frames.emplace_back(capture::readImage(file));
        if (image.size != size)
            throw capture::Error(
                fmt::format("{}: the image is {}x{}", file.string(), image.size.width, image.size.height));
        if (!std::ranges::all_of(image.color, isFinite))
            throw capture::Error(fmt::format("{}: the image holds NaN or infinity", file.string()));
    }
    return frames;
}

Frames readReferences(const std::filesystem::path& folder) {
    Frames frames;
    for (int frame = firstScoredFrame; frame < frameCount; ++frame)
        frames.push_back(capture::readImage(folder / frameName(frame), compressedChannels));
    return frames;
}

// Resolves differ in whether they average before or after compressing highlights; each gets the nearer reference.
Score score(const Frames& resolved, const Frames& references) {
    const Score linear = scoreAgainst(resolved, references, Average::linear);
    const Score compressed = scoreAgainst(resolved, references, Average::compressed);
    return linear.psnr > compressed.psnr ? linear : compressed;
}

}  // namespace yardstick
