// The quality preset's word of history about the nearest surface. It is never filtered, so a depth test on it sees
// real texels and no blend of foreground and background.
//
//   bits 31-21  the level of its nearness
//   bits 20-15  the age of the spread, in frames
//   bit  14     set if the texel has been still since a checkpoint. If not:
//   bits 11-0     its parallax, in quarters of a texel modulo 64, x before y. If so:
//   bits 13-12    for how many more checkpoints it counts as animated
//   bits 11-10    for how many more its nearest surface counts as one that comes and goes
//   bits 9-0      its tone at the last
import taakit.constants;

namespace taakit {

static const uint oldestAge = 63;
static const uint watchedBit = 1 << 14;
static const uint animatedUnit = 1 << 12;
static const uint flittingUnit = 1 << 10;
static const uint toneMask = flittingUnit - 1;

/// Where the words come from. The fast preset keeps none.
interface ISurfaces {
    static const bool kept;
    uint load(int2 texel);
}

struct Surfaces : ISurfaces {
    static const bool kept = true;
    Texture2D<uint> image;
    uint load(int2 texel) { return image.Load(int3(texel, 0)); }
};

struct NoSurfaces : ISurfaces {
    static const bool kept = false;
    uint load(int2 texel) { return 0; }
};

/// Adding 1.5 * 2^23 rounds, and leaves the integer in the low bits.
uint lowBitsOf(float value) { return asuint(value + 12582912.0); }

/// From 0 at the clear depth to 2047 at the near plane.
float levelOf(Constants constants, float nearness) {
    return max(2047.0 + dot(constants.nearnessToLevel, float2(log2(nearness + 1e-30), nearness - 1.0)), 0.0);
}

float storedLevel(uint surface) { return float(surface >> 21); }
float storedAge(uint surface) { return float(surface >> 15 & oldestAge); }
bool isAnimated(uint surface) { return (surface & 3 * animatedUnit) != 0; }

/// Whether the nearest surface was there in every frame of the last jitter cycle.
bool isSteadfast(uint surface) { return (surface & (watchedBit | 3 * flittingUnit)) == watchedBit; }

/// `rest` is from `packParallax` or `watchStill`.
uint packSurface(float level, float age, uint rest) {
    return lowBitsOf(level) << 21 | (lowBitsOf(min(age, float(oldestAge))) & oldestAge) << 15 | rest;
}

/// `parallax` is motion less the sky's, in texels, so that turning the camera does not change it.
uint packParallax(float2 parallax) {
    return (lowBitsOf(4.0 * parallax.x) & 63) << 6 | (lowBitsOf(4.0 * parallax.y) & 63);
}

/// The stored parallax minus the packed one, in texels.
float2 parallaxChange(uint surface, uint packed) {
    const uint stored = (surface & watchedBit) != 0 ? 0 : surface;
    return float2(int2(int(((stored >> 6) - (packed >> 6)) << 26), int((stored - packed) << 26))) / float(4 << 26);
}

uint countDown(uint surface, uint unit) { return max(surface & 3 * unit, unit) - unit; }

/// A still scene repeats itself with every jitter cycle, however much it flickers within one. Where the tone at a
/// checkpoint is further than `tolerance` from that at the last, something is moving that has no velocity.
/// `receded` says that the nearest surface has gone since the last frame.
uint watchStill(Constants constants, uint surface, float tone, float tolerance, bool receded) {
    const bool watched = (surface & watchedBit) != 0;
    const uint before = watched ? surface & (2 * watchedBit - 1) : 0;
    const float root = float(before & toneMask) / float(toneMask);
    const bool changed = abs(tone - root * root) > tolerance + 2.0 * (root + 0.01) / float(toneMask);
    const uint checked = watchedBit | (lowBitsOf(sqrt(tone) * float(toneMask)) & toneMask) |
                         (and(watched && changed, constants.cycleCheck == cycleRepeated)
                              ? 2 * animatedUnit
                              : countDown(before, animatedUnit)) |
                         (watched ? countDown(before, flittingUnit) : flittingUnit);
    const uint watch = select(constants.cycleCheck == 0, before, checked);
    return receded && watch != 0 ? (watch & ~(3 * flittingUnit)) | 2 * flittingUnit : watch;
}

}
