#include "agreement.hpp"

#include <algorithm>
#include <cmath>
#include <glm/gtc/color_space.hpp>

namespace replay {
namespace {

/// A disabled view passes NaN and infinity through, and those count as black.
capture::Rgba shown(capture::Rgba texel, float exposure) {
    for (int i = 0; i < 4; ++i) texel[i] = std::isfinite(texel[i]) ? std::max(texel[i], 0.0F) : 0;
    const glm::vec3 exposed = glm::vec3(texel) * exposure;
    return {glm::convertLinearToSRGB(exposed / (1.0F + exposed)), texel.w};
}

}  // namespace

void Agreement::add(const taakit::Frame& frame, const capture::Image& result, const capture::Image& stored) {
    const taakit::Size size = frame.outputSize;
    const float exposure = frame.exposure / frame.preExposure;
    double color = 0;
    double alpha = 0;
    for (size_t y = 0; y < size.height; ++y) {
        for (size_t x = 0; x < size.width; ++x) {
            const capture::Rgba miss = shown(result.color[y * result.size.width + x], exposure) -
                                       shown(stored.color[y * stored.size.width + x], exposure);
            color += (miss.x * miss.x + miss.y * miss.y + miss.z * miss.z) / 3;
            alpha += miss.w * miss.w;
        }
    }
    largestError_ = std::max(largestError_.value_or(0), std::max(color, alpha) / size.width / size.height);
}

std::optional<double> Agreement::worst() const {
    return largestError_ ? std::optional(-10 * std::log10(*largestError_)) : std::nullopt;
}

}  // namespace replay
