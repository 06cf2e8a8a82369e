// Mip chains for 8-bit textures, filtered by what the texels mean. TAA cannot repair a texture that aliases.
// This is work for load or bake time: it allocates, and uses only the calling thread.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <span>
#include <vector>

#include "core/status.hpp"
#include "core/types.hpp"

namespace taakit {

enum class MipContent : uint8_t {
    color,      ///< RGB or RGBA, averaged in linear light.
    normal,     ///< XYZ as 2c - 1. Each level keeps the mean's length, for roughness.slang. A fourth channel is data.
    roughness,  ///< Perceptual roughness r (GGX alpha = r^2), averaged as r^4, which is the slopes' variance.
    data,       ///< Averaged as stored.
};

enum class MipEncoding : uint8_t { srgb, gamma22, linear };

/// The largest width or height that buildMipChain() accepts.
inline constexpr uint32_t maxMipSide = 32768;

struct MipSettings {
    uint32_t width = 0;
    uint32_t height = 0;
    /// Bytes a texel, 1 to 4. Colour and normals need 3 or 4.
    uint32_t channels = 4;
    MipContent content = MipContent::color;
    /// For colour: how RGB is stored. Alpha is always linear.
    MipEncoding encoding = MipEncoding::srgb;
    /// For colour: alpha is a straight opacity. Turn it off for premultiplied colour, or when alpha holds other data.
    bool weightByAlpha = true;
    /// For cut-outs: the material keeps texels whose fourth channel is at least this, in (0, 1]. Each level's alpha is
    /// scaled to keep the share of such texels. 0 leaves alpha as its mean.
    float alphaCutoff = 0;
    /// For roughness: bit i is set if channel i holds it, and the others are data. glTF's packing is 0b0010.
    uint32_t roughnessChannels = 0b1111;
};

struct MipLevel {
    uint32_t width = 0;
    uint32_t height = 0;
    size_t offset = 0;  ///< In bytes, into MipChain::bytes.
    size_t size = 0;    ///< In bytes; rows are tightly packed.
};

struct MipChain {
    /// From the source, unchanged, down to 1x1. Each side is halved and rounded down, as in Vulkan and Metal.
    std::vector<MipLevel> levels;
    std::vector<uint8_t> bytes;

    /// The texels of `levels[index]`, valid as long as `bytes` is.
    [[nodiscard]] std::span<const uint8_t> texels(size_t index) const {
        return std::span(bytes).subspan(levels[index].offset, levels[index].size);
    }
};

namespace detail::mip {

using Texel = std::array<float, 4>;

/// Maps a channel's bytes to the quantity that is averaged, in [0, 1], and back to the nearest byte.
class Curve {
public:
    template <class Decode>
    explicit Curve(Decode decode) {
        for (size_t code = 0; code < 256; ++code) {
            values_[code] = static_cast<float>(decode(static_cast<double>(code) / 255));
            ceilings_[code] = code == 255 ? 2.0F : static_cast<float>(decode((static_cast<double>(code) + 0.5) / 255));
        }
        uint8_t code = 0;
        for (uint32_t bucket = 0; bucket < codes_.size(); ++bucket) {
            while (ceilings_[code] <= std::bit_cast<float>(lowestBits + (bucket << bucketShift))) {
                ++code;
            }
            codes_[bucket] = code;
        }
    }

    [[nodiscard]] float decode(uint8_t code) const { return values_[code]; }

    [[nodiscard]] uint8_t encode(float value) const {
        const float bounded = std::clamp(value, lowest, 1.0F);
        const uint8_t code = codes_[(std::bit_cast<uint32_t>(bounded) - lowestBits) >> bucketShift];
        return static_cast<uint8_t>(code + (bounded >= ceilings_[code] ? 1 : 0));
    }

private:
    // A float's exponent and top 8 mantissa bits pick a bucket so narrow that it spans two codes at most.
    static constexpr float lowest = 0x1p-36F;  // Just under (0.5 / 255)^4.
    static constexpr uint32_t lowestBits = std::bit_cast<uint32_t>(lowest);
    static constexpr uint32_t bucketShift = 15;

    std::array<float, 256> values_{};
    std::array<float, 256> ceilings_{};
    std::array<uint8_t, 36 * 256 + 1> codes_{};
};

inline Curve curveOf(const MipSettings& settings, uint32_t channel) {
    const bool rgb = settings.content == MipContent::color && channel < 3;
    if (rgb && settings.encoding == MipEncoding::srgb) {
        return Curve([](double c) { return c <= 0.04045 ? c / 12.92 : std::pow((c + 0.055) / 1.055, 2.4); });
    }
    if (rgb && settings.encoding == MipEncoding::gamma22) {
        return Curve([](double c) { return std::pow(c, 2.2); });
    }
    if (settings.content == MipContent::roughness && ((settings.roughnessChannels >> channel) & 1U) != 0) {
        return Curve([](double r) { return r * r * r * r; });
    }
    return Curve([](double c) { return c; });
}

inline bool weightsByAlpha(const MipSettings& settings) {
    return settings.content == MipContent::color && settings.channels == 4 && settings.weightByAlpha;
}

/// How much of texel `target` of the next level is covered by source texel `2 * target + tap`, out of `sourceSize`.
inline float area(uint32_t sourceSize, uint32_t target, uint32_t tap) {
    const uint32_t half = (std::max)(sourceSize / 2, 1U);
    if (sourceSize % 2 == 0 || tap == 1) return static_cast<float>(half);
    return static_cast<float>(tap == 0 ? half - target : target + 1);
}

inline Texel addScaled(const Texel& sum, const Texel& texel, float weight) {
    return {sum[0] + texel[0] * weight, sum[1] + texel[1] * weight, sum[2] + texel[2] * weight,
            sum[3] + texel[3] * weight};
}

/// Compression leaves normals off unit length, which would pass for variance. No byte decodes to 0.5, so none is 0.
inline void normalize(Texel& texel) {
    const Texel n = addScaled(texel, {0.5F, 0.5F, 0.5F, texel[3]}, -1);
    texel = addScaled({0.5F, 0.5F, 0.5F, texel[3]}, n, 0.5F / std::sqrt(n[0] * n[0] + n[1] * n[1] + n[2] * n[2]));
}

/// Streams rows down through all the levels at once, in floats: no level inherits another's rounding, and the working
/// memory is one row a level.
template <uint32_t Channels>
class Cascade {
public:
    Cascade(const MipSettings& settings, MipChain& chain)
        : chain_(chain), weighted_(weightsByAlpha(settings)), normals_(settings.content == MipContent::normal) {
        for (uint32_t channel = 0; channel < 4; ++channel) {
            curves_.push_back(curveOf(settings, channel));
        }
        for (const MipLevel& level : chain.levels) {
            rows_.emplace_back(level.width);
        }
    }

    void run() {
        for (uint32_t y = 0; y < chain_.levels[0].height; ++y) {
            decodeRow(y);
            passDown(0, y);
        }
    }

private:
    // Added to every weight, so that a wholly transparent region keeps its plain mean.
    static constexpr float leastWeight = 1e-12F;

    uint8_t* rowBytes(size_t level, uint32_t y) {
        return &chain_.bytes[chain_.levels[level].offset + size_t{y} * chain_.levels[level].width * Channels];
    }

    template <uint32_t Channel>
    float decode(const uint8_t* texel) const {
        if constexpr (Channel < Channels) {
            return curves_[Channel].decode(texel[Channel]);
        } else {
            return 0;
        }
    }

    void decodeRow(uint32_t y) {
        const uint8_t* source = rowBytes(0, y);
        for (Texel& texel : rows_[0]) {
            Texel t = {decode<0>(source), decode<1>(source), decode<2>(source), decode<3>(source)};
            if (weighted_) {
                const float weight = t[3] + leastWeight;
                t = {t[0] * weight, t[1] * weight, t[2] * weight, weight};
            }
            texel = t;
            source += Channels;
        }
        if (normals_) std::for_each(rows_[0].begin(), rows_[0].end(), normalize);
    }

    void encodeRow(size_t level, uint32_t y) {
        uint8_t* target = rowBytes(level, y);
        const Curve* const curves = curves_.data();
        for (const Texel& texel : rows_[level]) {
            const float scale = weighted_ ? 1 / texel[3] : 1;
            for (uint32_t channel = 0; channel < Channels; ++channel) {
                *target++ = curves[channel].encode(channel < 3 ? texel[channel] * scale : texel[channel]);
            }
        }
    }

    /// Narrows the row of `level` and adds it to the next level's.
    void accumulate(size_t level, float rowWeight) {
        const uint32_t width = chain_.levels[level].width;
        const Texel* source = rows_[level].data();
        Texel* sum = rows_[level + 1].data();
        if (width == 1) {
            *sum = addScaled(*sum, *source, rowWeight);
        } else if (width % 2 == 0) {
            for (uint32_t x = 0; x < width / 2; ++x, source += 2)
                sum[x] = addScaled(sum[x], addScaled(source[0], source[1], 1), 0.5F * rowWeight);
        } else {
            const float scale = rowWeight / static_cast<float>(width);
            for (uint32_t x = 0; x < width / 2; ++x, source += 2) {
                const auto add = [&](const Texel& to, uint32_t tap) {
                    return addScaled(to, source[tap], area(width, x, tap));
                };
                sum[x] = addScaled(sum[x], add(add(add({}, 0), 1), 2), scale);
            }
        }
    }

    /// Gives the finished row `y` of `level` to the one or two rows of the next level that it overlaps.
    void passDown(size_t level, uint32_t y) {
        if (level + 1 == rows_.size()) {
            return;
        }
        const uint32_t height = chain_.levels[level].height;
        const uint32_t lastTap = height == 1 ? 0 : 1 + height % 2;
        const auto give = [&](uint32_t target, uint32_t tap) {
            accumulate(level, area(height, target, tap) / static_cast<float>(height));
            if (tap == lastTap) {
                encodeRow(level + 1, target);
                passDown(level + 1, target);
                std::fill(rows_[level + 1].begin(), rows_[level + 1].end(), Texel{});
            }
        };
        if (lastTap == 2 && y % 2 == 0 && y > 0) {
            give(y / 2 - 1, 2);
        }
        if (y / 2 < chain_.levels[level + 1].height) {
            give(y / 2, y % 2);
        }
    }

    MipChain& chain_;
    bool weighted_;
    bool normals_;
    std::vector<Curve> curves_;
    std::vector<std::vector<Texel>> rows_;
};

/// Gives each transparent texel its most opaque neighbour's colour, as bilinear filtering ignores alpha.
inline void bleedColor(uint8_t* rgba, uint32_t width, uint32_t height) {
    const auto at = [&](uint32_t x, uint32_t y) { return rgba + 4 * (size_t{y} * width + x); };
    for (uint32_t y = 0; y < height; ++y) {
        for (uint32_t x = 0; x < width; ++x) {
            const uint8_t* best = at(x, y);
            if (best[3] != 0) {
                continue;
            }
            for (uint32_t j = y > 0 ? y - 1 : 0; j <= y + 1 && j < height; ++j) {
                for (uint32_t i = x > 0 ? x - 1 : 0; i <= x + 1 && i < width; ++i) {
                    best = at(i, j)[3] > best[3] ? at(i, j) : best;
                }
            }
            if (best[3] != 0) {
                std::copy_n(best, 3, at(x, y));
            }
        }
    }
}

/// The share of texels whose alpha is at least `cutoff`.
inline double coverageAt(std::span<const uint8_t> rgba, uint32_t cutoff) {
    size_t passing = 0;
    for (size_t i = 3; i < rgba.size(); i += 4) passing += rgba[i] >= cutoff ? 1U : 0U;
    return 4 * static_cast<double>(passing) / static_cast<double>(rgba.size());
}

/// coverageAt() for every cutoff, in one pass.
inline std::array<double, 257> coverages(std::span<const uint8_t> rgba) {
    std::array<size_t, 256> counts{};
    for (size_t i = 3; i < rgba.size(); i += 4) {
        ++counts[rgba[i]];
    }
    std::array<double, 257> shares{};
    size_t passing = 0;
    for (size_t code = 256; code-- > 0;) {
        passing += counts[code];
        shares[code] = 4 * static_cast<double>(passing) / static_cast<double>(rgba.size());
    }
    return shares;
}

/// Scales alpha as little as it can for the share at or above `cutoff` to come nearest to `coverage`.
inline void keepCoverage(std::span<uint8_t> rgba, uint32_t cutoff, double coverage) {
    const auto shares = coverages(rgba);
    const auto cost = [&](uint32_t code) {
        return std::array{std::abs(shares[code] - coverage), std::abs(static_cast<double>(code) - cutoff)};
    };
    uint32_t best = cutoff;
    for (uint32_t code = 1; code <= 256; ++code) {
        best = cost(code) < cost(best) ? code : best;
    }
    for (size_t i = 3; i < rgba.size(); i += 4) {
        rgba[i] = static_cast<uint8_t>((std::min)(rgba[i] * cutoff / best, 255U));
    }
}

inline Status validate(size_t byteCount, const MipSettings& s) {
    if (s.width == 0 || s.height == 0 || s.width > maxMipSide || s.height > maxMipSide)
        return {Diagnostic::invalidSize, "width or height is out of range: give 1 to 32768"};
    if (s.channels < 1 || s.channels > 4) return {Diagnostic::invalidSetting, "channels is out of range: give 1 to 4"};
    if (s.channels < 3 && (s.content == MipContent::color || s.content == MipContent::normal))
        return {Diagnostic::invalidSetting,
                "channels is too few for colour or normals: expand the texture to 3 or 4, or set content to data"};
    if (byteCount != uint64_t{s.width} * s.height * s.channels)
        return {Diagnostic::sizeMismatch,
                "texels is the wrong length: give width * height * channels bytes, with no padding between rows"};
    if (!within(s.alphaCutoff, 0, 1)) return {Diagnostic::invalidSetting, "alphaCutoff is out of range: give 0 to 1"};
    if (s.alphaCutoff > 0 && s.channels != 4)
        return {Diagnostic::invalidSetting, "alphaCutoff needs a fourth channel: set it to 0, or channels to 4"};
    return {};
}

}  // namespace detail::mip

/// Builds the whole chain from tightly packed rows. Each texel is the mean of the area that it covers in the level
/// above, so no row or column of an odd size is dropped.
inline Result<MipChain> buildMipChain(std::span<const uint8_t> texels, const MipSettings& settings) {
    using namespace detail::mip;
    if (const Status status = detail::mip::validate(texels.size(), settings); status.failed()) return status;

    MipChain chain;
    size_t total = 0;
    for (uint32_t shift = 0; ((settings.width | settings.height) >> shift) != 0; ++shift) {
        const uint32_t width = (std::max)(settings.width >> shift, 1U);
        const uint32_t height = (std::max)(settings.height >> shift, 1U);
        chain.levels.push_back({width, height, total, size_t{width} * height * settings.channels});
        total += chain.levels.back().size;
    }
    chain.bytes.reserve(total);
    chain.bytes.assign(texels.begin(), texels.end());
    chain.bytes.resize(total);

    switch (settings.channels) {
        case 1:
            Cascade<1>(settings, chain).run();
            break;
        case 2:
            Cascade<2>(settings, chain).run();
            break;
        case 3:
            Cascade<3>(settings, chain).run();
            break;
        default:
            Cascade<4>(settings, chain).run();
            break;
    }

    // The margin keeps a cutoff of n / 255 at n, however it was rounded.
    const auto cutoff = static_cast<uint32_t>(std::ceil(settings.alphaCutoff * 254.9999F));
    const double coverage = cutoff > 0 ? coverageAt(texels, cutoff) : 0;
    for (const MipLevel& level : std::span(chain.levels).subspan(1)) {
        if (weightsByAlpha(settings)) {
            bleedColor(&chain.bytes[level.offset], level.width, level.height);
        }
        if (cutoff > 0) {
            keepCoverage(std::span(chain.bytes).subspan(level.offset, level.size), cutoff, coverage);
        }
    }
    return chain;
}

}  // namespace taakit
