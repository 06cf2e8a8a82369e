// The shaders' constants. shaders/taakit/constants.slang explains each, and a test holds the two to one layout.
#pragma once

#include <array>
#include <cstdint>

namespace taakit {

/// Once in each jitter cycle a pixel notes what it sees, to learn whether the next cycle shows the same.
enum class CycleCheck : std::uint32_t {  // NOLINT(performance-enum-size): the shaders read 32 bits.
    none,
    repeated,   ///< The frame is sampled as the last checkpoint was: compare with that, then replace it.
    restarted,  ///< There is nothing to compare with.
};

struct alignas(16) Constants {
    using Float4 = std::array<float, 4>;
    using Float2 = std::array<float, 2>;
    using Int2 = std::array<std::int32_t, 2>;
    using Uniform = std::uint32_t;  ///< The same half, twice.

    Float4 motionX;
    Float4 motionY;
    Float4 motionW;
    Float4 nearnessOfInfinity;
    Float4 toScreenX;
    Float4 toScreenY;
    Float4 toPhysicalX;
    Float4 toPhysicalY;
    Float4 toPreviousPhysicalX;
    Float4 toPreviousPhysicalY;

    Int2 lastInput;
    Int2 outputSize;
    Int2 colorOrigin;
    Int2 depthOrigin;
    Int2 velocityOrigin;
    Int2 reactiveOrigin;
    Int2 outputOrigin;
    Int2 historyOrigin;
    Int2 sampledDepthOrigin;
    Int2 sampledVelocityOrigin;
    Int2 jitterWhole;

    Float2 jitter;
    Float2 inputPerOutput;
    Float2 outputPerInput;
    Float2 jitterRest;
    Float2 screenToPreviousScreen;
    Float2 previousSize;
    Float2 historyTexel;
    Float2 historyCorner;
    Float2 firstHistory;
    Float2 lastHistory;
    Float2 beside;
    Float2 depthTexel;
    Float2 depthToNearness;
    Float2 nearnessToLevel;
    Float2 velocityScale;
    Float2 velocityBias;

    float velocitySentinel;
    float white;
    float perWhite;
    float workingScale;
    float workingUnscale;
    float inputToWorking;
    float workingToInput;
    float plainInput;
    float plainWorking;
    float historyUnscale;
    float historyExposure;
    float sharpness;

    Uniform scale;
    Uniform toLightness;
    Uniform mostWeight;
    Uniform leastShare;
    Uniform leastClip;
    Uniform strictness;
    Uniform upscale;
    Uniform perCycle;
    Uniform multisampled;
    Uniform dither;
    Uniform cycleDither;

    std::uint32_t exposureChanged;
    std::uint32_t velocityCoverage;
    std::uint32_t debugView;
    std::uint32_t samples;
    CycleCheck cycleCheck;
    std::int32_t zero;
};

}  // namespace taakit
