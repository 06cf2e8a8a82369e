// Finds an output texel's history, and decides whether it still shows the same surface.
import taakit.color;
import taakit.constants;
import taakit.footprint;
import taakit.history;
import taakit.motion;
import taakit.surface;
import taakit.tuning;
import taakit.window;

namespace taakit {

/// What the resolve reads beyond the window.
struct Resources<S : ISurfaces> {
    Texture2D<float2> velocity;
    Texture2D<float> reactive;
    Texture2D<float4> historyColor;
    Texture2D<float4> historyMoments;
    S historySurface;
    StructuredBuffer<float4> previousRateMap;
    SamplerState linearSampler;
};

struct Recalled {
    Resampled history;  // anything at all, NaN included, if `keep` is 0
    float keep;         // the most weight that the history may have
    float2 motion;      // of the window's nearest surface, in pixels
    float speedSquared;  // in texels
    // The quality preset's:
    float slipSquared;  // how fast the window's farthest surface moves against the nearest
    uint surface;       // the history's
    uint parallax;      // this frame's, packed
};

/// A surface has been uncovered if what was there both moved differently and was nearer. Jitter swaps the surfaces at
/// a still silhouette or wire, but they move alike.
bool isUncovered(Constants constants, float2 screen, Depths depths, uint surface, uint parallax) {
    const float2 change = parallaxChange(surface, parallax);
    if (dot(change, change) < 0.15) return false;  // One step on each axis is only rounding.
    const float nearness = nearnessOf(depths.nearest);
    const float slope = nearness - nearnessOf(depths.farthest);
    return storedLevel(surface) > levelOf(constants, max(previousNearness(constants, screen, nearness) + slope, 0.0)) + 2.0;
}

/// `corner` is the input texel from which the window's places count.
Recalled recall<S : ISurfaces>(Constants constants, uint features, Tuning tuning, Resources<S> resources,
                               Footprint footprint, Depths depths, int2 corner) {
    Recalled recalled = {};
    recalled.motion = findMotion(constants, features, resources.velocity, footprint.screen, corner, depths.nearest);
    const float2 speed = recalled.motion / footprint.size;
    recalled.speedSquared = dot(speed, speed);
    const Source source = locateInHistory(constants, features, resources.previousRateMap, footprint, recalled.motion);
    recalled.history = resample(constants, tuning, resources.historyColor, resources.historyMoments,
                                resources.linearSampler, source.position);
    recalled.keep = source.inside && isFinite(dot(recalled.history.cubic, float4(1.0))) ? source.density : 0.0;
    if (has(features, featureReactive)) {
        const int2 texel = clampToInput(constants, footprint.centre) + constants.reactiveOrigin;
        recalled.keep *= 1.0 - sanitize(resources.reactive.Load(int3(texel, 0)), 1.0);
    }
    if (!S.kept) return recalled;

    const float2 behind = findMotion(constants, features, resources.velocity, footprint.screen, corner, depths.farthest);
    const float2 slip = (behind - recalled.motion) / footprint.size;
    recalled.slipSquared = dot(slip, slip);
    recalled.surface =
        resources.historySurface.load(int2(source.inside ? source.position : float2(0.0)) + constants.historyOrigin);
    recalled.parallax = packParallax((recalled.motion - cameraMotion(constants, footprint.screen, 0.0)) / footprint.size);
    if (isUncovered(constants, footprint.screen, depths, recalled.surface, recalled.parallax)) recalled.keep = 0.0;
    return recalled;
}

}
