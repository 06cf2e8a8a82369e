// The quality preset's word of history about the nearest surface. It is never filtered, so a depth test on it sees
// real texels and no blend of foreground and background.
//
//   bits 31-21  the level of its nearness
//   bits 20-15  the age of the spread, in frames
//   bits 14-13  for how many more jitter cycles the texel counts as animated
//   bit  12     set if the texel has been still since a checkpoint
//   bits 11-0   then the tone at that checkpoint; otherwise its parallax, in quarters of a texel modulo 64, x before y
import taakit.constants;

namespace taakit {

static const uint oldestAge = 63;
static const uint animatedMask = 3 << 13;
static const uint checkpointBit = 1 << 12;
static const uint checkpointMask = checkpointBit - 1;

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
bool isAnimated(uint surface) { return (surface & animatedMask) != 0; }

/// `rest` is from `packParallax` or `watchStill`.
uint packSurface(float level, float age, uint rest) {
    return lowBitsOf(level) << 21 | (lowBitsOf(min(age, float(oldestAge))) & oldestAge) << 15 | rest;
}

/// `parallax` is motion less the sky's, in texels, so that turning the camera does not change it.
uint packParallax(float2 parallax) { return (lowBitsOf(4.0 * parallax.x) & 63) << 6 | (lowBitsOf(4.0 * parallax.y) & 63); }

/// The stored parallax minus the packed one, in texels.
float2 parallaxChange(uint surface, uint packed) {
    const uint stored = (surface & checkpointBit) != 0 ? 0 : surface;
    return float2(int2(int(((stored >> 6) - (packed >> 6)) << 26), int((stored - packed) << 26))) / float(4 << 26);
}

/// A still scene repeats itself with every jitter cycle, however much it flickers within one. Where the tone at a
/// checkpoint is further than `tolerance` from that at the last, something is moving that has no velocity.
uint watchStill(Constants constants, uint surface, float tone, float tolerance) {
    const bool watched = (surface & checkpointBit) != 0;
    if (constants.cycleCheck == 0) return watched ? surface & (animatedMask | checkpointBit | checkpointMask) : 0;

    const float steps = tone * float(checkpointMask);
    const bool changed = watched && constants.cycleCheck == cycleRepeated &&
                         abs(steps - float(surface & checkpointMask)) > tolerance * float(checkpointMask) + 1.5;
    const uint animated = changed ? 2 << 13 : max(surface & animatedMask, 1 << 13) - (1 << 13);
    return animated | checkpointBit | (lowBitsOf(steps) & checkpointMask);
}

}
