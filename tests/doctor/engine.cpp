#include "engine.hpp"

#include <glm/packing.hpp>
#include <taakit/doctor.hpp>
#include <taakit/view.hpp>

using namespace taakit;

namespace {

/// Vulkan's, with reversed depth and no far plane.
DMat4 projectionFor(Size size) {
    const double aspect = double(size.width) / size.height;
    return {DVec4(1.7 / aspect, 0, 0, 0), DVec4(0, -1.7, 0, 0), DVec4(0, 0, 0, -1), DVec4(0, 0, 0.1, 0)};
}

Vec2 jitterAt(int time) { return jitterOffset({}, std::uint64_t(time) + 64); }

}  // namespace

std::vector<Engine::Drawn> Engine::draw(const World& world) const {
    const DMat4 lens = projectionFor(size);
    const Vec2 pixels = detail::toVec2(size);
    const auto pixelOf = [&](const DMat4& toClip, DVec4 position) {
        const DVec4 clip = toClip * position;
        return (Vec2(clip / clip.w) + 1.0F) * pixels / 2.0F;
    };
    View taa({.conventions = declared});
    std::vector<Drawn> all;
    for (int time = 0; time < frames; ++time) {
        Drawn& drawn = all.emplace_back();
        const Frame& frame = drawn.frame = taa.begin({.size = size,
                                                      .view = view(world, time),
                                                      .projection = projection(lens, jitterAt(time)),
                                                      .jitter = jitter(jitterAt, time)});
        const std::array toClip{lens * world.viewAt(time), lens * world.viewAt(time - 1),
                                lens * world.viewAt(time - 2)};
        const DMat4 toWorld = glm::inverse(toClip[0]);
        const DVec3 origin(glm::inverse(world.viewAt(time))[3]);
        const Vec2 shifted = shift(jitterAt, time);
        for (std::uint32_t i = 0; i < size.width * size.height; ++i) {
            const Offset texel{i % size.width, i / size.width};
            const Vec2 pixel = Vec2(texel.x, texel.y) + 0.5F - shifted;
            const DVec3 direction(toWorld * DVec4(2.0F * pixel / pixels - 1.0F, 0, 1));
            const Hit hit = world.trace(origin, glm::normalize(direction), time);
            const DVec4 clip = toClip[0] * hit.position;
            drawn.color.insert(drawn.color.end(), {hit.brightness, hit.brightness, hit.brightness, 1});
            drawn.depth.push_back(float(depthIsInverted ? 1 - clip.z / clip.w : clip.z / clip.w));
            drawn.objects.push_back(hit.object);
            if (!hasVelocity) continue;
            const Vec2 exact =
                velocity({pixelOf(toClip[1], hit.positionBefore) - pixel, pixelOf(toClip[1], hit.position) - pixel,
                          pixelOf(frame.previousViewProjection, hit.positionBefore) -
                              pixelOf(frame.viewProjection, hit.position),
                          pixelOf(toClip[2], hit.positionBefore) - pixel, frame.previousJitter - frame.jitter,
                          frame.jitter, hit.object, texel});
            const Vec2 stored = glm::unpackHalf2x16(glm::packHalf2x16(exact));
            drawn.velocity.insert(drawn.velocity.end(), {stored.x, stored.y});
        }
    }
    for (std::size_t i = all.size() - 1; velocityIsLate && i > 0; --i) all[i].velocity = all[i - 1].velocity;
    return all;
}

Report Engine::examine(const World& world) const { return ::examine(draw(world)); }

Report examine(const std::vector<Engine::Drawn>& frames) {
    std::vector<Readback> readbacks;
    for (const Engine::Drawn& drawn : frames) readbacks.push_back(drawn.readback());
    return diagnose(readbacks);
}

std::string namesIn(const Report& report) {
    std::string names;
    for (const Finding& finding : report.findings) {
        names += (names.empty() ? "" : " ") + std::string(nameOf(finding.mistake));
        std::vector<Mistake> causes = finding.causes;
        std::ranges::sort(causes);
        for (const Mistake& cause : causes) names += (&cause == causes.data() ? "(" : " ") + std::string(nameOf(cause));
        if (!causes.empty()) names += ')';
    }
    return names;
}
