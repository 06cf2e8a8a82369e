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
    Resampled history;   // anything at all, NaN included, if `keep` is 0
    float keep;          // the most weight that the history may have
    float2 motion;       // of the window's nearest surface, in pixels
    float speedSquared;  // in texels
    // The quality preset's:
    float slipSquared;  // how fast the window's farthest surface moves against the nearest
    uint surface;       // the history's
    uint parallax;      // this frame's, packed
    bool still;         // on the screen, in the history and against the sky
    bool receded;       // see `hasReceded`
};

/// Whether the history's nearest surface was nearer than this window's would have been, by more than its slope.
bool hasReceded(Constants constants, float2 screen, Depths depths, uint surface) {
    const float nearness = nearnessOf(depths.nearest);
    const float slope = nearness - nearnessOf(depths.farthest);
    return storedLevel(surface) >
           levelOf(constants, max(previousNearness(constants, screen, nearness) + slope, 0.0)) + 2.0;
}

/// `corner` is the input texel from which the window's places count.
Recalled recall<S : ISurfaces>(Constants constants, uint features, Tuning tuning, Resources<S> resources,
                               Footprint footprint, Depths depths, int2 corner) {
    Recalled recalled = {};
    recalled.motion =
        tame(findMotion(constants, features, resources.velocity, footprint.screen, corner, depths.nearest));
    const float2 speed = recalled.motion / footprint.size;
    recalled.speedSquared = dot(speed, speed);
    const Source source = locateInHistory(constants, features, resources.previousRateMap, footprint, recalled.motion);
    recalled.history = resample(constants, tuning, resources.historyColor, resources.historyMoments,
                                resources.linearSampler, source.position);
    recalled.keep = and(source.inside, recalled.history.sound) ? source.density : 0.0;
    if (has(features, featureReactive)) {
        const int2 texel = clampToInput(constants, footprint.centre) + constants.reactiveOrigin;
        const float reactive = sanitizeBits(asuint(resources.reactive.Load(int3(texel, 0))), 1.0);
        recalled.keep *= 1.0 - reactive * reactive;
    }
    if (!S.kept) return recalled;

    const float2 behind =
        findMotion(constants, features, resources.velocity, footprint.screen, corner, depths.farthest);
    const float2 slip = (behind - recalled.motion) / footprint.size;
    recalled.slipSquared = asfloat(min(asuint(dot(slip, slip)), asuint(lost)));  // As bits, to catch an overflow.
    recalled.surface =
        resources.historySurface.load(int2(source.inside ? source.position : float2(0.0)) + constants.historyOrigin);
    recalled.parallax =
        packParallax((recalled.motion - skyMotion(constants, footprint.screen)) / footprint.size);

    // Jitter makes a still silhouette or wire come and go. A surface has really been uncovered only if the nearer one
    // moved differently, or had never gone before. One step of parallax on each axis is only rounding.
    const float2 change = parallaxChange(recalled.surface, recalled.parallax);
    const bool parted = dot(change, change) > 0.15;
    recalled.still =
        recalled.speedSquared + recalled.history.blur * recalled.history.blur < 1e-4 && recalled.parallax == 0;
    if (parted || recalled.still) recalled.receded = hasReceded(constants, footprint.screen, depths, recalled.surface);
    if (recalled.receded && (parted || isSteadfast(recalled.surface))) recalled.keep = 0.0;
    return recalled;
}

}
