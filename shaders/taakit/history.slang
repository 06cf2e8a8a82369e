// What a texel keeps from one frame to the next, beside its colour. Each member is one byte, from 0 to 1.
import taakit.real;

namespace taakit {

struct Moments : IDifferentiable {
    Real uncertainty;   // 1 / sqrt(1 + the accumulated weight), so that filtering favours the shorter history
    Real translucency;  // by how much alpha falls short of the coverage
    Real memory;        // the network's own; training decides what it means
    Real absence;       // for how long the samples have missed the history's colour, or since they found it again
};

// From here, absence rises to 1 in two jitter cycles while the colour is missed, and falls to 0 in two once it is seen.
static const float justSeen = 0.25;
static const float absencePerCycle = (1.0 - justSeen) / 2.0;

/// Of the neighbourhood's nearest surface. Only the quality preset keeps it.
struct Surface {
    Real level;       // its nearness; see `levelOf`
    Real pace;        // its speed, from `restingPace` up; or below that, for how long it has been steadily at rest
    Real checkpoint;  // the lightness at one phase of the jitter cycle
    Real mismatch;    // up to a half: how far that was from the cycle before's. Above: a tally of blinks
};

// A pace is a speed in units of 16 texels a frame, from here.
static const float restingPace = 64.0 / 255.0;
static const float pacePerTexel = 1.0 / 16.0;

Moments momentsOf(Real4 texel) { return { texel.x, texel.y, texel.z, texel.w }; }
Surface surfaceOf(Real4 texel) { return { texel.x, texel.y, texel.z, texel.w }; }
Real4 texelOf(Moments moments) {
    return { moments.uncertainty, moments.translucency, moments.memory, moments.absence };
}
Real4 texelOf(Surface surface) { return { surface.level, surface.pace, surface.checkpoint, surface.mismatch }; }

/// The history where the output texel's surface was.
struct History : IDifferentiable {
    Real4 color;     // filtered bilinearly
    Real4 steps[4];  // from that to the same filter one texel to the left, right, above and below
    Moments moments;
    Moments beside;  // a little way off, in a direction that turns with each frame
};

}
