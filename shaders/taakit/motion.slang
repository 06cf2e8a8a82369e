// How far a surface has moved on the screen since the history was drawn: previous minus current position, in pixels.
import taakit.color;
import taakit.constants;
import taakit.samples;

namespace taakit {

// Further than any screen is wide.
static const float lost = 1e6;
// A stored velocity beyond this, as NaN and infinity are by their bits, is limited to it.
static const float wildVelocity = 1e9;

/// Compares bits, so that an overflow is caught too.
float2 tame(float2 motion) { return asuint(abs(motion.x) + abs(motion.y)) > asuint(lost) ? float2(lost) : motion; }

float4 pointAt(Constants constants, float2 screen, float nearness) {
    return float4(screen, nearness == 0.0 ? dot(constants.nearnessOfInfinity.xyw, float3(screen, 1.0)) : nearness, 1.0);
}

/// Of a point that is fixed in the world. It may be huge or not finite.
float2 cameraMotion(Constants constants, float2 screen, float nearness) {
    const float4 point = pointAt(constants, screen, nearness);
    const float change = dot(constants.motionW, point);
    if (change <= -1.0) return float2(lost);  // It was behind the camera.
    return (float2(dot(constants.motionX, point), dot(constants.motionY, point)) - screen * change) / (1.0 + change);
}

/// Of the sample that has `depthKey` and the velocity `bits`. It is finite, but may be huge.
float2 findMotion(Constants constants, uint features, float2 screen, uint depthKey, uint2 bits) {
    const float nearness = nearnessOf(depthKey);
    const float2 camera = tame(cameraMotion(constants, screen, nearness));
    if (!has(features, featureVelocity)) return camera;

    // A signed minimum limits the positive values, and an unsigned one the negative.
    const uint2 limited = min(asuint(min(asint(bits), asint(wildVelocity))), asuint(-wildVelocity));
    const float2 scaled = asfloat(limited) * constants.velocityScale;
    const float2 written = fma(asfloat(limited), constants.velocityScale, constants.velocityBias);
    if (!has(features, featurePartialVelocity)) return written;
    const bool sentinel =
        (bits.x & magnitudeMask) < infinityBits && abs(asfloat(bits.x) / constants.velocitySentinel - 1.0) < 1e-3;
    const bool unwritten = select(constants.velocityCoverage == coverageGeometry, nearness == 0.0, sentinel);
    return select(bool2(constants.velocityCoverage == coverageObjectMotion), camera + scaled,
                  select(bool2(unwritten), camera, written));
}

}
