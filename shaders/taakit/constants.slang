// What the CPU tells the shaders. include/taakit/core/constants.hpp is the C++ twin.
//
// "Screen" coordinates are the rate map's pixels, or the output's without a map. "Nearness" is device depth turned so
// that 1 is the near plane and 0 the clear depth.
//
// No branch may depend on these alone: lavapipe would compile the shader afresh for every frame.
namespace taakit {

// Bits of the specialisation constant.
static const uint featureUpscale = 1;
static const uint featureRateMap = 2;
static const uint featureVelocity = 4;
static const uint featurePartialVelocity = 8;
static const uint featureReactive = 16;
static const uint featureToneMapped = 32;
static const uint featureDebug = 64;
static const uint featureSharpen = 128;
static const uint featureOpaque = 256;

static const uint featureManySamples = 512;
// Never in a key. The compute stage sets it where the view fills the history's images, so that the sampler can clamp.
static const uint featureWholeHistory = 1024;

bool has(uint features, uint feature) { return (features & feature) != 0; }

/// The same half twice, which `uniformly` reads without converting it.
typealias Uniform = uint;

struct Constants {
    // Rows of (screen to previous screen) minus the identity, for the point (x, y, nearness, 1).
    float4 motionX;
    float4 motionY;
    float4 motionW;
    float4 nearnessOfInfinity;  // as a function of (x, y, 0, 1)
    // The head entries of the rate map tables, which saves a dependent fetch.
    float4 toScreenX;
    float4 toScreenY;
    float4 toPhysicalX;
    float4 toPhysicalY;
    float4 toPreviousPhysicalX;
    float4 toPreviousPhysicalY;

    int2 lastInput;  // the rendered size minus 1
    int2 outputSize;
    int2 colorOrigin;
    int2 depthOrigin;
    int2 velocityOrigin;
    int2 reactiveOrigin;
    int2 outputOrigin;
    int2 historyOrigin;
    int2 sampledDepthOrigin;  // in the multisampled images
    int2 sampledVelocityOrigin;
    int2 jitterWhole;  // the jitter, rounded

    float2 jitter;  // in input pixels, or screen pixels under a rate map
    float2 inputPerOutput;
    float2 outputPerInput;
    float2 jitterRest;  // less `jitterWhole`
    float2 screenToPreviousScreen;  // a scale
    float2 previousSize;            // of the view in the history; 0 if the history is invalid
    float2 historyTexel;            // 1 / the history images' size
    float2 historyCorner;           // the texture coordinate of the view's first texel there
    float2 firstHistory;            // 0, plus a margin where unwritten texels come before the view
    float2 lastHistory;             // the view's size there, minus 1, less a margin where they follow it
    float2 beside;                  // from a texel's history to where its moments are read again, in texels
    float2 depthTexel;              // 1 / the depth image's size
    float2 depthToNearness;         // scale and bias
    float2 nearnessToLevel;         // the factors of its logarithm and of itself
    float2 velocityScale;           // to previous minus current, in screen pixels
    float2 velocityBias;

    float velocitySentinel;
    float white;            // pre-exposure / exposure: the input value that is exposed to 1
    float perWhite;
    float workingScale;     // a power of two that multiplies the working colour
    float workingUnscale;   // its reciprocal
    float inputToWorking;   // workingScale / white
    float workingToInput;
    float plainInput;       // up to these, a colour is compressed and expanded by the short formula
    float plainWorking;
    float historyUnscale;   // `workingUnscale` of the frame that stored the history
    float historyExposure;  // this frame's exposure / that frame's
    float sharpness;

    Uniform scale;        // workingScale
    Uniform toLightness;  // workingUnscale, up to 1
    Uniform mostWeight;   // historyLength - 1
    Uniform leastShare;   // of a sample inside the output texel
    Uniform leastClip;    // the share of its overshoot that the history always loses
    Uniform strictness;   // 1 / clipWidth
    Uniform upscale;      // log2 of the ratio of sizes, as the mean of both axes
    Uniform perCycle;     // 1 / the jitter cycle's length
    Uniform multisampled;  // 1 if the colour was resolved from MSAA
    Uniform dither;        // in steps of whatever is rounded: -0.5 to 0.5
    Uniform cycleDither;   // likewise, but it repeats with the jitter, so that a still picture comes to rest

    uint exposureChanged;  // whether the history needs `exposureGain`
    uint velocityCoverage;
    uint debugView;
    uint samples;
    uint cycleCheck;
    int zero;  // which the compiler cannot know
};

// taakit::VelocityCoverage
static const uint coverageGeometry = 1;
static const uint coverageSentinel = 2;
static const uint coverageObjectMotion = 3;

// taakit::CycleCheck
static const uint cycleNone = 0;
static const uint cycleRepeated = 1;

// taakit::DebugView
static const uint debugHistoryWeight = 1;
static const uint debugRejection = 2;

}
