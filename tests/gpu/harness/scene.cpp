#include "scene.hpp"

#include <cmath>
#include <glm/geometric.hpp>
#include <glm/matrix.hpp>

namespace harness {
namespace {

using namespace taakit;

Vec2 screenOf(const Frame& frame, Vec2 texel, Size size) {
    if (!frame.rateMap.empty()) return frame.rateMap.toScreen(texel);
    return texel * (detail::toVec2(frame.outputSize) / detail::toVec2(size));
}

/// How far the jittered projection moves the picture, in the frame's pixels.
Vec2 shiftOf(const Frame& frame) {
    const DVec4 point(0, 0, -1, 1);
    const DVec4 plain = frame.camera.projection.value() * point;
    const Vec2 ndc((DMat4(frame.jitteredProjection) * point - plain) / plain.w);
    return ndc * frame.pixels() * Vec2(0.5F, frame.settings.conventions.ndcY == NdcY::up ? -0.5F : 0.5F);
}

float depthOf(const Frame& frame, float distance) {
    const Conventions& conventions = frame.settings.conventions;
    if (distance == sky) return conventions.depthDirection == DepthDirection::reversed ? 0.0F : 1.0F;
    const DMat4& projection = frame.camera.projection.value();
    const double z = (projection[3].z - projection[2].z * distance) / (projection[3].w - projection[2].w * distance);
    return static_cast<float>(conventions.depthRange == DepthRange::zeroToOne ? z : z / 2 + 0.5);
}

Vec2 velocityOf(const Frame& frame, const Surface& surface, Vec2 pixelsPerScreen) {
    const Conventions& conventions = frame.settings.conventions;
    const VelocityCoverage coverage = conventions.velocityCoverage;
    if (coverage == VelocityCoverage::geometry && surface.distance == sky) return Vec2(0);
    if (coverage == VelocityCoverage::sentinel && surface.motion == Vec2(0)) return Vec2(conventions.velocitySentinel);

    Vec2 d = surface.motion * pixelsPerScreen;
    if (coverage != VelocityCoverage::objectMotion) d += surface.cameraMotion * pixelsPerScreen;
    if (conventions.velocityJitter == VelocityJitter::included) d += frame.previousJitter - frame.jitter;
    if (conventions.velocityDirection == VelocityDirection::toCurrent) d = -d;
    if (conventions.velocityUnits != VelocityUnits::pixels) d /= frame.pixels();
    if (conventions.velocityUnits == VelocityUnits::ndc) d *= Vec2(2, conventions.ndcY == NdcY::up ? -2 : 2);
    if (conventions.velocityY == VelocityY::flipped) d.y = -d.y;
    return d;
}

}  // namespace

DMat4 projectionOf(const Conventions& conventions, const Lens& lens) {
    // Rows z and w of the reversed, zero-to-one projection, as (factor of z, constant).
    const double n = lens.nearPlane;
    const double span = lens.farPlane - n;
    const glm::dvec2 w = lens.orthographic ? glm::dvec2(0, 1) : glm::dvec2(-1, 0);
    glm::dvec2 z = glm::dvec2(1 / span, 1 + n / span) * (lens.orthographic ? 1 : n);
    if (conventions.depthDirection == DepthDirection::standard) z = w - z;
    if (conventions.depthRange == DepthRange::minusOneToOne) z = 2.0 * z - w;
    const double scale = lens.orthographic ? 0.1 : 1;
    return {DVec4(scale, 0, 0, 0), DVec4(0, conventions.ndcY == NdcY::up ? scale : -scale, 0, 0), DVec4(0, 0, z.x, w.x),
            DVec4(0, 0, z.y, w.y)};
}

DMat4 viewOf(DVec3 position, double yaw) {
    DMat4 view(1);
    view[0] = {std::cos(yaw), 0, std::sin(yaw), 0};
    view[2] = {-std::sin(yaw), 0, std::cos(yaw), 0};
    view[3] = view * DVec4(-position, 1);
    return view;
}

Rendered render(const Scene& scene, const Frame& frame, float time) {
    const Picture blank(frame.size);
    Rendered rendered{blank, blank, blank, blank};
    const Vec2 pixelsPerScreen = detail::toVec2(frame.size) / detail::toVec2(frame.outputSize);
    const Vec2 shift = shiftOf(frame) / pixelsPerScreen;
    for (std::uint32_t y = 0, i = 0; y < frame.size.height; ++y) {
        for (std::uint32_t x = 0; x < frame.size.width; ++x, ++i) {
            const Surface surface = scene(screenOf(frame, Vec2(x, y) + 0.5F, frame.size) - shift, time);
            rendered.color.texels[i] = surface.color;
            rendered.depth.texels[i].x = depthOf(frame, surface.distance);
            rendered.velocity.texels[i] = Color(velocityOf(frame, surface, pixelsPerScreen), 0, 0);
            rendered.reactive.texels[i].x = surface.reactive;
        }
    }
    return rendered;
}

Picture truthOf(const Scene& scene, const Frame& frame, float time) {
    const Color compressing = frame.settings.colorRange == ColorRange::hdr ? Color(1, 1, 1, 0) : Color(0);
    return paint(frame.outputSize, [&](Vec2 centre) {
        Color sum(0);
        for (int i = 0; i < 144; ++i) {  // A Fibonacci lattice: no two samples share a row or a column.
            const Vec2 offset = (Vec2(i, i * 89 % 144) + 0.5F) / 144.0F - 0.5F;
            const Color color = scene(screenOf(frame, centre + offset, frame.outputSize), time).color;
            sum += color / (1.0F + color * compressing) / 144.0F;
        }
        return sum / (1.0F - sum * compressing);
    });
}

float wrap(float value, float period) { return value - period * std::floor(value / period); }

bool inBox(Vec2 position, Vec2 corner, Vec2 size) {
    const Vec2 inside = position - corner;
    return inside.x >= 0 && inside.y >= 0 && inside.x < size.x && inside.y < size.y;
}

bool inDisc(Vec2 position, Vec2 centre, float radius) { return glm::distance(position, centre) < radius; }

bool checker(Vec2 position, float side) {
    return (wrap(position.x, 2 * side) < side) != (wrap(position.y, 2 * side) < side);
}

float noise(Vec2 position, std::uint32_t seed) {
    const glm::uvec2 cell(position + 4096.0F);
    return detail::hashToUnit(seed, cell.y << 16U | cell.x);
}

Surface chart(Vec2 position, float /*time*/) {
    if (wrap(position.x + 0.23F * position.y, 19.3F) < 0.6F) return {grey(0.9F), 4};
    if (inDisc({wrap(position.x, 27.1F), wrap(position.y, 23.7F)}, {13, 12}, 5.3F)) return {{0.8F, 0.25F, 0.1F, 1}, 6};
    const Vec2 slanted(position.x * 0.96F + position.y * 0.28F, position.y * 0.96F - position.x * 0.28F);
    return {checker(slanted + 0.013F, 7.3F) ? Color(0.6F, 0.7F, 0.5F, 1) : Color(0.05F, 0.1F, 0.2F, 1)};
}

Scene panned(Scene scene, Vec2 step) {
    return [scene = std::move(scene), step](Vec2 position, float time) {
        Surface surface = scene(position - step * time, time);
        surface.motion -= step;
        return surface;
    };
}

Surface traffic(Vec2 position, float time) {
    const Vec2 step(1.375F, 0.5F);
    if (inDisc(position, Vec2(5.1F, 6.2F) + step * time, 5)) return {{0.1F, 0.3F, 0.9F, 1}, 2, -step};
    const Vec2 drift(-0.25F, 0.125F);
    Surface surface = chart(position - drift * time);
    surface.motion = -drift;
    return surface;
}

}  // namespace harness
