// The sizes and structures that the trainer's kernels share. tools/train/layout.hpp is the C++ twin.
import taakit;
using namespace taakit;

static const int side = 32;  // of a sequence's output
static const int texelCount = side * side;
static const int sequenceLength = 96;
static const int chunkLength = 24;  // the frames that a gradient flows through

/// One frame of a sequence, as the library planned it.
struct PlannedFrame {
    Constants constants;  // with the origins of its place in the pool, and of its rate maps in the tables
    uint features;
    float weight;  // in the loss
    float display;  // from a working colour to the one that the loss sees
    float importance;
};

/// A working colour as the yardstick's scores see it, and its emptiness.
[Differentiable]
float4 shown(float4 working, no_diff float display) {
    return float4(1.055 * pow(max(working.rgb * display, 0.0) + 0.003, 1.0 / 2.4), 0.7 * working.a);
}
