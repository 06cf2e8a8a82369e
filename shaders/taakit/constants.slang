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

bool has(uint features, uint feature) { return (features & feature) != 0; }

struct Constants {
    // Rows of (screen to previous screen) minus the identity, for the point (x, y, nearness, 1).
    float4 motionX;
    float4 motionY;
    float4 motionW;
    float4 previousNearness;    // the matrix's own third row
    float4 nearnessOfInfinity;  // as a function of (x, y, 0, 1)
    // The first three with that nearness put in.
    float4 skyX;
    float4 skyY;
    float4 skyW;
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
    float2 jitterRest;  // less `jitterWhole`
    float2 screenToPreviousScreen;  // a scale
    float2 previousSize;            // of the view in the history; 0 if the history is invalid
    float2 historyTexel;            // 1 / the history images' size
    float2 historyCorner;           // the texture coordinate of the view's first texel there
    float2 firstHistory;            // 0, plus a margin where unwritten texels come before the view
    float2 lastHistory;             // the view's size there, minus 1, less a margin where they follow it
    float2 depthTexel;              // 1 / the depth image's size
    float2 depthToNearness;         // scale and bias
    float2 nearnessToLevel;         // the factors of its logarithm and of itself
    float2 velocityScale;           // to previous minus current, in screen pixels
    float2 velocityBias;

    float velocitySentinel;
    float white;            // pre-exposure / exposure: the input value that is exposed to 1
    float upscale;          // 0 at the native size, 1 at 1.5 times and 2 at twice
    float historyExposure;  // this frame's exposure / the history's
    float historyScale;     // multiplies the colour that this frame stores
    float historyUnscale;   // 1 / that of the frame that stored the history
    float historyLength;
    float clipWidth;
    float hold;  // the age in frames beyond which an unseen spread is forgotten
    float motionCost;  // scales what motion costs the history: more where a frame alone is better
    float sharpness;
    float dither;     // added before an 8-bit store; under half a step
    uint ditherBits;  // added to the 13 mantissa bits that a 16-bit store drops
    uint velocityCoverage;
    uint debugView;
    uint samples;
    uint cycleCheck;
};

// taakit::VelocityCoverage
static const uint coverageGeometry = 1;
static const uint coverageSentinel = 2;
static const uint coverageObjectMotion = 3;

// taakit::CycleCheck
static const uint cycleRepeated = 1;

// taakit::DebugView
static const uint debugHistoryWeight = 1;
static const uint debugRejection = 2;

}
