#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include "execute.hpp"

namespace emulator {
namespace {

using taakit::Vec2;
using Weights = glm::vec3;

/// Where the samples lie in a texel, for 1 and 4 of them. Other counts reuse the places of 4.
Vec2 samplePosition(std::uint32_t sample, std::uint32_t samples) {
    constexpr std::array<Vec2, 4> standard{{{0.375F, 0.125F}, {0.875F, 0.375F}, {0.125F, 0.625F}, {0.625F, 0.875F}}};
    return samples == 1 ? Vec2(0.5F) : standard.at(sample % 4);
}

class Triangle {
public:
    Triangle(const Draw& draw, const std::array<Varyings, 3>& corners) : draw_(draw), corners_(corners) {
        const auto [x, y, width, height] = draw.viewport;
        for (int i = 0; i < 3; ++i) {
            const Texel& clip = corners[i].position;
            screen_[i] = {x + (1 + clip[0] / clip[3]) / 2 * width, y + (1 - clip[1] / clip[3]) / 2 * height};
            depths_[i] = clip[2] / clip[3];
            inverseW_[i] = 1 / clip[3];
        }
    }

    void fill() const {
        const auto toTexel = [&](Vec2 at) { return draw_.rateMap.empty() ? at : draw_.rateMap.toPhysical(at); };
        const Vec2 first(draw_.scissor[0], draw_.scissor[1]);
        const Vec2 end = first + Vec2(draw_.scissor[2], draw_.scissor[3]);
        const glm::uvec2 from(glm::clamp(toTexel(glm::min(glm::min(screen_[0], screen_[1]), screen_[2])), first, end));
        const glm::uvec2 to(
            glm::clamp(toTexel(glm::max(glm::max(screen_[0], screen_[1]), screen_[2])) + 1.0F, first, end));
        for (std::uint32_t y = from.y; y < to.y; ++y)
            for (std::uint32_t x = from.x; x < to.x; ++x) shade(x, y);
    }

private:
    [[nodiscard]] Weights weightsAt(Vec2 texel) const {
        const glm::dvec2 at(draw_.rateMap.empty() ? texel : draw_.rateMap.toScreen(texel));
        const auto area = [&](int a, int b) {
            return (screen_[a].x - at.x) * (screen_[b].y - at.y) - (screen_[a].y - at.y) * (screen_[b].x - at.x);
        };
        const glm::dvec3 areas(area(1, 2), area(2, 0), area(0, 1));
        return areas / (areas.x + areas.y + areas.z);
    }

    void shade(std::uint32_t x, std::uint32_t y) const {
        const std::uint32_t samples = draw_.colors[0]->samples;
        std::array<std::optional<float>, 16> covered;  // Each sample's depth.
        Vec2 sum(0);
        float count = 0;
        for (std::uint32_t sample = 0; sample < samples; ++sample) {
            const Vec2 at = Vec2(x, y) + samplePosition(sample, samples);
            const Weights weights = weightsAt(at);
            if (!(weights.x >= 0 && weights.y >= 0 && weights.z >= 0)) continue;
            covered.at(sample) = glm::dot(weights, depths_);
            sum += at;
            ++count;
        }
        if (count == 0) return;
        interpolate(Vec2(x, y) + 0.5F, sum / count);
        current.depth.reset();
        draw_.fragment.run();
        for (std::uint32_t sample = 0; sample < samples; ++sample) {
            if (!covered[sample] || (current.sampleMask >> sample & 1U) == 0) continue;
            const float depth = current.depth.value_or(*covered[sample]);
            if (draw_.keepsGreaterDepth && !(depth > draw_.depth->load(x, y, sample)[0])) continue;
            if (draw_.writesDepth) draw_.depth->store(x, y, sample, {depth});
            for (std::size_t i = 0; i < draw_.colors.size(); ++i)
                if (draw_.colors[i] != nullptr) draw_.colors[i]->store(x, y, sample, current.colors[i]);
        }
    }

    void interpolate(Vec2 centre, Vec2 centroid) const {
        const std::array perspective{weightsAt(centre) * inverseW_, weightsAt(centroid) * inverseW_};
        current.varyings.position = {centre.x, centre.y, 0, 1};
        for (std::size_t i = 0; i < current.varyings.others.size(); ++i) {
            const Weights weights = perspective[corners_[0].others[i].centroid ? 1 : 0];
            for (std::size_t lane = 0; lane < 4; ++lane) {
                const Weights values(corners_[0].others[i].value[lane], corners_[1].others[i].value[lane],
                                     corners_[2].others[i].value[lane]);
                current.varyings.others[i].value[lane] =
                    glm::dot(weights, values) / (weights.x + weights.y + weights.z);
            }
        }
    }

    const Draw& draw_;
    const std::array<Varyings, 3>& corners_;
    std::array<Vec2, 3> screen_{};
    Weights depths_{};
    Weights inverseW_{};
};

}  // namespace

void rasterize(const Draw& draw) {
    for (std::uint32_t instance = 0; instance < draw.instances; ++instance) {
        for (std::uint32_t first = 0; first + 3 <= draw.vertices; first += 3) {
            std::array<Varyings, 3> corners;
            for (std::uint32_t i = 0; i < 3; ++i) {
                current = {.shader = &draw.vertex, .vertex = first + i, .instance = instance};
                draw.vertex.run();
                corners[i] = current.varyings;
            }
            current = {&draw.fragment, draw.fragment.functionConstant};
            Triangle(draw, corners).fill();
        }
    }
}

}  // namespace emulator
