// How far a surface has moved on the screen since the history was drawn.
import taakit.color;
import taakit.constants;
import taakit.window;

namespace taakit {

// Further than any screen is wide.
static const float lost = 1e6;

struct Motion {
    float2 pixels;           // previous minus current screen position; always finite
    float previousNearness;  // if the surface is static
};

Motion findMotion(Constants constants, uint features, Texture2D<float2> velocity, float2 screen, Nearest nearest) {
    const bool background = nearest.nearness == 0.0;
    const float infinity = dot(constants.nearnessOfInfinity.xyw, float3(screen, 1.0));
    const float4 point = float4(screen, background ? infinity : nearest.nearness, 1.0);
    const float change = dot(constants.motionW, point);
    const float inverseW = 1.0 / max(1.0 + change, 1e-9);

    Motion motion;
    motion.previousNearness = background ? 0.0 : dot(constants.previousNearness, point) * inverseW;
    motion.pixels = (float2(dot(constants.motionX, point), dot(constants.motionY, point)) - screen * change) * inverseW;
    if (change <= -1.0) motion.pixels = float2(lost);

    if (has(features, featureVelocity)) {
        const float2 stored = velocity.Load(int3(nearest.texel + constants.velocityOrigin, 0));
        const float2 written = stored * constants.velocityScale + constants.velocityBias;
        if (!has(features, featurePartialVelocity)) {
            motion.pixels = written;
        } else if (constants.velocityCoverage == coverageObjectMotion) {
            motion.pixels += stored * constants.velocityScale;
        } else {
            const bool sentinel = isFinite(stored.x) && abs(stored.x / constants.velocitySentinel - 1.0) < 1e-3;
            if (!(constants.velocityCoverage == coverageGeometry ? background : sentinel)) motion.pixels = written;
        }
    }
    // NaN and infinity have larger bit patterns than any number.
    if (asuint(abs(motion.pixels.x) + abs(motion.pixels.y)) > asuint(lost)) motion.pixels = float2(lost);
    return motion;
}

}
