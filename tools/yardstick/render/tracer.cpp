#include "render/tracer.hpp"

#include <algorithm>
#include <glm/gtc/constants.hpp>
#include <stdexcept>
#include <string>

namespace yardstick {

using namespace glm;

namespace {

constexpr float nearPlane = 0.1F;
constexpr float verticalFieldOfView = 0.9F;

}  // namespace

struct Tracer::Surface {
    const Material* material;
    vec3 position, previousPosition, normal, faceNormal;
    vec4 color;
    float roughness, metal;
};

Tracer::Tracer(const Scene& scene, vec2 screenSize)
    : scene_(scene),
      screenSize_(screenSize),
      device_(rtcNewDevice(nullptr)),
      world_(rtcNewScene(device_)),
      placements_(scene.objects.size()) {
    projection_[1][1] = 1 / std::tan(verticalFieldOfView / 2);
    projection_[0][0] = projection_[1][1] * screenSize.y / screenSize.x;
    projection_[2][3] = -1;
    projection_[3][2] = nearPlane;

    rtcSetSceneFlags(world_, RTC_SCENE_FLAG_ROBUST);
    for (const Object& object : scene.objects) {
        const Mesh& mesh = object.mesh;
        RTCGeometry geometry = rtcNewGeometry(device_, RTC_GEOMETRY_TYPE_TRIANGLE);
        rtcSetNewGeometryBuffer(geometry, RTC_BUFFER_TYPE_VERTEX, 0, RTC_FORMAT_FLOAT3, sizeof(vec3),
                                mesh.positions.size());
        rtcSetSharedGeometryBuffer(geometry, RTC_BUFFER_TYPE_INDEX, 0, RTC_FORMAT_UINT3, mesh.triangles.data(), 0,
                                   sizeof(uvec3), mesh.triangles.size());
        rtcAttachGeometry(world_, geometry);
        rtcReleaseGeometry(geometry);
    }
}

Tracer::~Tracer() {
    rtcReleaseScene(world_);
    rtcReleaseDevice(device_);
}

void Tracer::setFrame(int frame) {
    frame_ = float(frame);
    const float previous = std::max(frame_ - 1, 0.0F);
    view_ = scene_.view(frame_);
    previousView_ = scene_.view(previous);
    cameraToWorld_ = inverse(view_);
    sunDirection_ = scene_.sunDirection(frame_);
    sunColor_ = scene_.sunColor(frame_);

    for (unsigned i = 0; i < scene_.objects.size(); ++i) {
        const Object& object = scene_.objects[i];
        const mat4 toWorld = object.toWorld(frame_);
        const bool moved = !placed_ || toWorld != placements_[i].toWorld;
        placements_[i] = {toWorld, object.toWorld(previous)};
        if (!moved) continue;
        RTCGeometry geometry = rtcGetGeometry(world_, i);
        auto* positions = static_cast<vec3*>(rtcGetGeometryBufferData(geometry, RTC_BUFFER_TYPE_VERTEX, 0));
        std::ranges::transform(object.mesh.positions, positions, [&](vec3 p) { return vec3(toWorld * vec4(p, 1)); });
        rtcUpdateGeometryBuffer(geometry, RTC_BUFFER_TYPE_VERTEX, 0);
        rtcCommitGeometry(geometry);
    }
    rtcCommitScene(world_);
    placed_ = true;
    if (const RTCError error = rtcGetDeviceError(device_); error != RTC_ERROR_NONE)
        throw std::runtime_error("Embree cannot build the scene: RTCError " + std::to_string(error));
}

// Not normalised: one unit along it is one unit of view depth.
vec3 Tracer::direction(vec2 screen) const {
    const vec2 ndc = (screen / screenSize_ * 2.0F - 1.0F) * vec2(1, -1);
    return mat3(cameraToWorld_) * vec3(ndc.x / projection_[0][0], ndc.y / projection_[1][1], -1);
}

vec2 Tracer::previousScreen(vec4 previousWorld) const {
    const vec4 clip = projection_ * (previousView_ * previousWorld);
    return (vec2(clip) / clip.w * vec2(0.5F, -0.5F) + 0.5F) * screenSize_;
}

vec3 Tracer::sky(vec3 direction) const {
    const vec3 above = mix(vec3(0.9F, 0.95F, 1.0F), vec3(0.2F, 0.38F, 0.85F), std::sqrt(std::max(direction.y, 0.0F)));
    return scene_.skyBrightness * mix(vec3(0.16F, 0.14F, 0.12F), above, smoothstep(-0.25F, 0.0F, direction.y));
}

RTCRayHit Tracer::cast(vec3 origin, vec3 direction, float start) const {
    RTCRayHit hit{};
    hit.ray = {origin.x, origin.y, origin.z, start, direction.x, direction.y, direction.z, 0, INFINITY, ~0u, 0, 0};
    hit.hit.geomID = RTC_INVALID_GEOMETRY_ID;
#if TAAKIT_EMBREE_MAJOR >= 4
    rtcIntersect1(world_, &hit);
#else
    RTCIntersectContext context;
    rtcInitIntersectContext(&context);
    rtcIntersect1(world_, &context, &hit);
#endif
    return hit;
}

Tracer::Surface Tracer::surfaceAt(const RTCRayHit& hit, vec2 screen, vec2 footprint) const {
    const Mesh& mesh = scene_.objects[hit.hit.geomID].mesh;
    const Material& material = scene_.objects[hit.hit.geomID].material;
    const Placement& placement = placements_[hit.hit.geomID];
    const uvec3 corner = mesh.triangles[hit.hit.primID];
    const auto blend = [&](const auto& values) {
        return values[corner.x] * (1 - hit.hit.u - hit.hit.v) + values[corner.y] * hit.hit.u +
               values[corner.z] * hit.hit.v;
    };
    const vec3 eye(cameraToWorld_[3]), ray = vec3(hit.ray.dir_x, hit.ray.dir_y, hit.ray.dir_z);
    const mat3 rotation(placement.toWorld);
    const vec3 face = vec3(hit.hit.Ng_x, hit.hit.Ng_y, hit.hit.Ng_z);
    const vec3 towardEye = normalize(dot(face, ray) < 0 ? face : -face);
    const vec3 smooth = normalize(rotation * blend(mesh.normals));

    Surface surface{&material,
                    eye + ray * hit.ray.tfar,
                    vec3(placement.previousToWorld * vec4(blend(mesh.positions), 1)),
                    dot(smooth, towardEye) < 0 ? -smooth : smooth,
                    towardEye,
                    material.color,
                    material.roughness,
                    material.metal};
    if (!material.colorMap && !material.normalMap && !material.roughMetalMap) return surface;

    // The gradients of u and v over the triangle's plane give both the footprint and the tangent frame.
    const vec3 edge1 = rotation * (mesh.positions[corner.y] - mesh.positions[corner.x]);
    const vec3 edge2 = rotation * (mesh.positions[corner.z] - mesh.positions[corner.x]);
    const vec2 uv1 = mesh.uvs[corner.y] - mesh.uvs[corner.x], uv2 = mesh.uvs[corner.z] - mesh.uvs[corner.x];
    const vec3 area = cross(edge1, edge2);
    const vec3 dual1 = cross(edge2, area) / dot(area, area), dual2 = cross(area, edge1) / dot(area, area);
    const vec3 gradientU = dual1 * uv1.x + dual2 * uv2.x, gradientV = dual1 * uv1.y + dual2 * uv2.y;
    const auto uvStep = [&](vec2 offset) {
        const vec3 neighbor = direction(screen + offset);
        const vec3 step = (neighbor * (dot(ray, face) / dot(neighbor, face)) - ray) * hit.ray.tfar;
        return vec2(dot(step, gradientU), dot(step, gradientV));
    };
    const vec2 uv = blend(mesh.uvs) + (material.uvOffset ? material.uvOffset(frame_) : vec2(0));
    const vec2 dx = uvStep({footprint.x, 0}), dy = uvStep({0, footprint.y});

    if (material.colorMap) surface.color *= material.colorMap->sample(uv, dx, dy);
    if (material.roughMetalMap) {
        const vec4 texel = material.roughMetalMap->sample(uv, dx, dy);
        surface.roughness *= texel.g;
        surface.metal *= texel.b;
    }
    if (material.normalMap && length(gradientU) * length(gradientV) > 0) {
        const vec3 bump = vec3(material.normalMap->sample(uv, dx, dy)) * 2.0F - 1.0F;
        surface.normal = normalize(mat3(normalize(gradientU), -normalize(gradientV), surface.normal) * bump);
    }
    return surface;
}

bool Tracer::inShadow(vec3 position) const {
    for (float start = 0;;) {
        const RTCRayHit hit = cast(position, sunDirection_, start);
        if (hit.hit.geomID == RTC_INVALID_GEOMETRY_ID) return false;
        if (scene_.objects[hit.hit.geomID].material.alpha == Alpha::opaque) return true;
        start = hit.ray.tfar * 1.0001F + 1e-5F;
    }
}

vec3 Tracer::shade(const Surface& surface, vec3 toEye) const {
    const vec3 base(surface.color), n = surface.normal;
    if (surface.material->unlit) return base;
    const vec3 diffuse = base * (1 - surface.metal), specular = mix(vec3(0.04F), base, surface.metal);
    const vec3 ambient = mix(vec3(0.12F), vec3(0.35F, 0.42F, 0.55F), n.y * 0.5F + 0.5F) * scene_.skyBrightness;
    const vec3 indirect = diffuse * ambient + specular * mix(sky(reflect(-toEye, n)), ambient, surface.roughness);

    const float nl = dot(n, sunDirection_);
    if (nl <= 0 || (scene_.shadows && inShadow(surface.position + surface.faceNormal * 2e-3F))) return indirect;
    const float nv = std::max(dot(n, toEye), 1e-3F), nh = dot(n, normalize(toEye + sunDirection_));
    const float alpha = std::max(surface.roughness * surface.roughness, 0.02F);
    const float lobe = nh * nh * (alpha * alpha - 1) + 1;
    const float ggx = alpha * alpha / (lobe * lobe) * 0.5F / mix(2 * nl * nv, nl + nv, alpha);
    return min(indirect + (diffuse + specular * ggx) * sunColor_ * nl / pi<float>(), 6e4F);
}

Sample Tracer::trace(vec2 screen, vec2 footprint, Dice dice) const {
    const vec3 eye(cameraToWorld_[3]), ray = direction(screen);
    Sample sample;
    float transmitted = 1;
    for (float start = nearPlane;;) {
        const RTCRayHit hit = cast(eye, ray, start);
        if (hit.hit.geomID == RTC_INVALID_GEOMETRY_ID) {
            sample.color += transmitted * sky(normalize(ray));
            sample.velocity = previousScreen(vec4(ray, 0)) - screen;
            return sample;
        }
        start = hit.ray.tfar * 1.00001F;
        const Surface surface = surfaceAt(hit, screen, footprint);
        const Alpha alpha = surface.material->alpha;
        if (alpha == Alpha::mask && surface.color.a < 0.5F) continue;
        if (alpha == Alpha::dither && surface.color.a <= dice.threshold) continue;
        const float coverage = alpha == Alpha::blend ? surface.color.a : 1;
        const float light = surface.material->unlit ? 1 : 1 + scene_.noise * (2 * dice.light - 1);
        sample.color += transmitted * coverage * light * shade(surface, -normalize(ray));
        transmitted *= 1 - coverage;
        if (alpha == Alpha::blend) continue;
        sample.depth = nearPlane / hit.ray.tfar;
        const vec3 before = surface.material->writesVelocity ? surface.previousPosition : surface.position;
        sample.velocity = previousScreen(vec4(before, 1)) - screen;
        return sample;
    }
}

}  // namespace yardstick
