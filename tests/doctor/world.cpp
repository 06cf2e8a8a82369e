#include "world.hpp"

#include <cmath>
#include <glm/ext/matrix_transform.hpp>
#include <taakit/jitter.hpp>

#include "support/random.hpp"

using namespace taakit;

namespace {

const DVec3 toSun = glm::normalize(DVec3(0.4, 0.8, 0.45));
constexpr double nothing = 1e30;

double distanceToBall(DVec3 origin, DVec3 direction, DVec3 centre, double radius) {
    const double along = glm::dot(centre - origin, direction);
    const double half = along * along - glm::dot(centre - origin, centre - origin) + radius * radius;
    return half > 0 && along > 0 ? along - std::sqrt(half) : nothing;
}

}  // namespace

World::World(std::uint32_t seed, Path path) : seed_(seed), path_(path) {
    Random random(seed);
    const auto eitherWay = [&](float least, float most) {
        const float size = random.between(least, most);
        return random.oneIn(2) ? size : -size;
    };
    grain_ = random.between(2, 7);
    balls_.push_back({{random.between(-0.6F, 0.6F), random.between(1.0F, 1.5F), -4},
                      random.between(0.45F, 0.7F),
                      {eitherWay(0.05F, 0.12F), eitherWay(0.02F, 0.04F), 0}});
    for (int i = 0; i < 5; ++i) {
        const float radius = random.between(0.4F, 1.4F);
        balls_.push_back({{random.between(-6, 6), radius, random.between(-14, -7)}, radius});
    }
    // Yaw and pitch in radians, and then x, y and z.
    for (const float scale : {0.008F, 0.006F, 0.04F, 0.025F, 0.03F})
        sways_.push_back({scale * eitherWay(0.6F, 1.4F), scale * random.between(0.4F, 0.8F), random.between(0, 6.28F)});
}

double World::swayAt(std::size_t axis, int time) const {
    const Sway& sway = sways_[axis];
    if (path_ == Path::still || (path_ == Path::sideways && axis != 2)) return 0;
    if (path_ == Path::sideways) return 2 * sway.speed * time;
    return sway.speed * time + (path_ == Path::handheld ? sway.jerk * std::sin(0.9 * time + sway.phase) : 0);
}

DMat4 World::viewAt(int time) const {
    const DMat4 pitched = glm::rotate(DMat4(1), swayAt(1, time) + (path_ == Path::sideways ? 0 : 0.12), DVec3(1, 0, 0));
    return glm::translate(glm::rotate(pitched, swayAt(0, time), DVec3(0, 1, 0)),
                          -DVec3(swayAt(2, time), 1.6 + swayAt(3, time), swayAt(4, time)));
}

float World::textureAt(DVec3 position) const {
    const DVec3 scaled = position * grain_;
    const glm::ivec3 cell(glm::floor(scaled));
    const DVec3 within = scaled - DVec3(cell);
    double sum = 0;
    for (int corner = 0; corner < 8; ++corner) {
        const glm::ivec3 step(corner & 1, corner >> 1 & 1, corner >> 2);
        const DVec3 weight = glm::mix(1.0 - within, within, DVec3(step));
        const glm::uvec3 at(cell + step);
        sum += weight.x * weight.y * weight.z *
               detail::hashToUnit(seed_, at.x * 73856093U ^ at.y * 19349663U ^ at.z * 83492791U);
    }
    // Hard-edged tiles alias, as a game's geometry does.
    return float(sum) * ((cell.x / 3 + cell.z / 3) % 2 == 0 ? 1 : 0.45F);
}

bool World::isShadowed(DVec3 position, int time) const {
    for (const Ball& ball : balls_)
        if (distanceToBall(position + 0.01 * toSun, toSun, ball.centre + ball.step * double(time), ball.radius) <
            nothing)
            return true;
    return false;
}

Hit World::trace(DVec3 origin, DVec3 direction, int time) const {
    Hit hit{.position = DVec4(direction, 0), .positionBefore = DVec4(direction, 0)};
    double distance = direction.y < -0.04 ? -origin.y / direction.y : nothing;
    if (distance < nothing) hit.object = 0;
    for (std::size_t i = 0; i < balls_.size(); ++i) {
        const Ball& ball = balls_[i];
        const double toBall = distanceToBall(origin, direction, ball.centre + ball.step * double(time), ball.radius);
        if (toBall >= distance) continue;
        distance = toBall;
        hit.object = int(i) + 1;
    }
    // A fence of wires, each under a pixel wide.
    const double toFence = (-6 - origin.z) / direction.z;
    const DVec3 onFence = origin + toFence * direction;
    if (toFence < distance && onFence.y < 1 && std::abs(std::remainder(onFence.x + 0.2 * onFence.y, 0.5)) < 0.01)
        return {int(balls_.size()) + 1, DVec4(onFence, 1), DVec4(onFence, 1), 0.02F};
    if (hit.object < 0) {
        hit.brightness = 0.4F + 0.3F * textureAt(3.0 * direction);
        return hit;
    }

    const DVec3 position = origin + distance * direction;
    const Ball ground{position - DVec3(0, 1, 0), 1};
    const Ball& ball = hit.object == 0 ? ground : balls_[hit.object - 1];
    const DVec3 travelled = ball.step * double(time);
    const DVec3 normal = (position - ball.centre - travelled) / ball.radius;
    const double lit = isShadowed(position, time) ? 0 : std::max(glm::dot(normal, toSun), 0.0);
    const double glint = std::pow(std::max(glm::dot(glm::reflect(direction, normal), toSun), 0.0), 40);
    const float albedo = hit.object == mover && plainMover ? 0.05F : textureAt(position - travelled);
    hit.position = DVec4(position, 1);
    hit.positionBefore = DVec4(position - ball.step, 1);
    hit.brightness = float(albedo * (0.25 + lit) + 3 * lit * glint);
    return hit;
}
