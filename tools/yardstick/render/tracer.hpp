#pragma once

#if TAAKIT_EMBREE_MAJOR >= 4
#include <embree4/rtcore.h>
#else
#include <embree3/rtcore.h>
#endif

#include "scenes/scene.hpp"

namespace yardstick {

/// What a rasteriser would leave in one sample.
struct Sample {
    glm::vec3 color{0};
    float depth = 0;        ///< Reversed, with an infinite far plane.
    glm::vec2 velocity{0};  ///< In screen pixels, previous minus current.
};

/// The random numbers of one sample, each from 0 to 1.
struct Dice {
    float threshold = 0.5F, light = 0.5F;
};

/// Draws single samples of a scene at any screen position.
class Tracer {
public:
    /// `scene` must outlive it. Call `setFrame` before anything else.
    Tracer(const Scene& scene, glm::vec2 screenSize);
    ~Tracer();
    Tracer(const Tracer&) = delete;
    Tracer& operator=(const Tracer&) = delete;

    void setFrame(int frame);
    const glm::mat4& view() const { return view_; }
    const glm::mat4& projection() const { return projection_; }

    /// `footprint` is the texture filter's size in screen pixels.
    Sample trace(glm::vec2 screen, glm::vec2 footprint, Dice dice) const;

private:
    struct Placement {
        glm::mat4 toWorld, previousToWorld;
    };
    struct Surface;

    glm::vec3 direction(glm::vec2 screen) const;
    glm::vec2 previousScreen(glm::vec4 previousWorld) const;
    glm::vec3 sky(glm::vec3 direction) const;
    RTCRayHit cast(glm::vec3 origin, glm::vec3 direction, float start) const;
    Surface surfaceAt(const RTCRayHit& hit, glm::vec2 screen, glm::vec2 footprint) const;
    glm::vec3 shade(const Surface& surface, glm::vec3 toEye) const;
    bool inShadow(glm::vec3 position) const;

    const Scene& scene_;
    glm::vec2 screenSize_;
    RTCDevice device_;
    RTCScene world_;
    std::vector<Placement> placements_;
    glm::mat4 projection_{0}, view_{1}, cameraToWorld_{1}, previousView_{1};
    glm::vec3 sunDirection_{0}, sunColor_{0};
    float frame_ = 0;
    bool placed_ = false;  ///< Whether Embree has any vertices yet.
};

}  // namespace yardstick
