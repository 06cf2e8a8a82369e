// The resolve's constants, found by search against supersampled references. docs/algorithm.md says what each is worth.
namespace taakit {

struct Tuning {
    // The window; see `weigh`.
    bool corners;  // whether it is 3x3 and weighted, or a plain cross of five
    float windowWidth;
    float windowGrowth;
    float interpolationSlope;
    float interpolationCurve;
    float boxEdge;

    // This frame's colour; see `reconstruct`.
    float youth;  // the square of the evidence at which box and interpolation are equal
    float softness;
    float softnessOfYouth;
    float softnessOfAliasing;
    float softnessOfBlur;
    float upscaleFocus;

    // The history's cubic; see `resample`.
    float cubicLobe;
    float cubicOuterSkew;
    float cubicInnerSkew;

    // What shortens the history; see `motionError`.
    float blurError;
    float deepBlurError;
    float aliasingPatience;
    float aliasingOfBlinking;
    float upscalePatience;
    float speedError;
    float mostSpeedError;
    float slipError;
    float changeError;
    float clipError;

    // Thin features; see `holdSpread`.
    float movingScale;  // of the squared speed
    float spreadDecay;
    float spreadDecayOfBlur;
    float ageOfMotion;  // frames for each squared texel of slip (fast: of speed)
    float seenShare;
    float driftHold;

    // Change; see `surpriseAt` and `learnFlicker`.
    float noiseFloor;
    float noiseOfTone;
    float noiseOfSpread;
    float noiseOfMotion;
    float noiseOfBlinking;
    float noiseOfMemory;
    float noiseOfFlicker;
    float noiseOfUpscale;
    float changeMargin;
    float halfChange;  // the surprise at which a texel counts as half changed
    float toneCatchUp;
    float flickerRise;
    float flickerFall;
    float flickerLimit;
    float creaseFlicker;
    float creaseScale;
    float repeatTolerance;

    // The clip, in units of the spread.
    float chromaWeight;
    float clipRadius;
    float clipOfAnimation;
};

/// The quality preset's constants, or the fast preset's. Give a literal: each 0 then removes its code.
Tuning tuningFor(bool quality) {
    Tuning tuning;
    tuning.corners = quality;
    tuning.windowWidth = quality ? 0.483 : 0.0;
    tuning.windowGrowth = quality ? 0.577 : 0.0;
    tuning.interpolationSlope = quality ? 0.445 : 0.3;
    tuning.interpolationCurve = quality ? 0.634 : 0.778;
    tuning.boxEdge = quality ? 2.61 : 0.0;

    tuning.youth = quality ? 8.0 : 0.0;
    tuning.softness = quality ? -0.135 : 0.0;
    tuning.softnessOfYouth = quality ? 0.291 : 0.0;
    tuning.softnessOfAliasing = quality ? 1.27 : 0.0;
    tuning.softnessOfBlur = quality ? -0.622 : 0.0;
    tuning.upscaleFocus = quality ? 12.0 : 12.8;

    tuning.cubicLobe = quality ? 0.24 : 0.335;
    tuning.cubicOuterSkew = quality ? 0.295 : 0.72;
    tuning.cubicInnerSkew = quality ? 0.419 : 0.648;

    tuning.blurError = quality ? 0.141 : 0.42;
    tuning.deepBlurError = quality ? 1.48 : 0.0;
    tuning.aliasingPatience = quality ? 42.7 : 0.0;
    tuning.aliasingOfBlinking = quality ? 0.213 : 0.0;
    tuning.upscalePatience = quality ? 23.3 : 5.47;
    tuning.speedError = quality ? 0.0572 : 0.038;
    tuning.mostSpeedError = quality ? 0.0544 : 0.455;
    tuning.slipError = quality ? 0.0685 : 0.0;
    tuning.changeError = quality ? 0.5 : 0.2;
    tuning.clipError = quality ? 0.0 : 0.9;

    tuning.movingScale = quality ? 116.0 : 0.0;
    tuning.spreadDecay = quality ? 0.944 : 1.0;
    tuning.spreadDecayOfBlur = quality ? 0.815 : 0.0;
    tuning.ageOfMotion = quality ? 2.44 : 19.0;
    tuning.seenShare = quality ? 0.155 : 0.637;
    tuning.driftHold = quality ? 1.0 : 0.0;

    tuning.noiseFloor = quality ? 0.00951 : 0.006;
    tuning.noiseOfTone = quality ? 0.0405 : 0.0;
    tuning.noiseOfSpread = quality ? 0.0 : 0.062;
    tuning.noiseOfMotion = quality ? 0.225 : 0.0;
    tuning.noiseOfBlinking = quality ? 0.12 : 0.0;
    tuning.noiseOfMemory = quality ? 0.0 : 1.5;
    tuning.noiseOfFlicker = quality ? 3.35 : 0.0;
    tuning.noiseOfUpscale = quality ? 0.34 : 1.0;
    tuning.changeMargin = quality ? 0.651 : 0.52;
    tuning.halfChange = quality ? 0.146 : 1.0;
    tuning.toneCatchUp = quality ? 0.84 : 0.0;
    tuning.flickerRise = quality ? 0.2 : 0.0;
    tuning.flickerFall = quality ? 0.06 : 0.0;
    tuning.flickerLimit = quality ? 0.629 : 0.0;
    tuning.creaseFlicker = quality ? 0.112 : 0.0;
    tuning.creaseScale = quality ? 36.5 : 0.0;
    tuning.repeatTolerance = quality ? 0.0901 : 0.0;

    tuning.chromaWeight = quality ? 0.3 : 1.0;
    tuning.clipRadius = quality ? 2.9 : 1.7;
    tuning.clipOfAnimation = quality ? 2.09 : 0.0;
    return tuning;
}

}
