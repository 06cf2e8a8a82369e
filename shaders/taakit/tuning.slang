// The resolve's constants, found by search against supersampled references. docs/algorithm.md says what each is worth.
namespace taakit {

struct Tuning {
    // The window; see `Kernel`.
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
    float relight;
    float toneCatchUp;
    float flickerRise;
    float flickerRiseInMotion;
    float flickerFall;
    float flickerLimit;
    float motionDoubt;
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
    tuning.windowWidth = quality ? 0.474 : 0.0;
    tuning.windowGrowth = quality ? 0.72 : 0.0;
    tuning.interpolationSlope = quality ? 0.508 : 0.27;
    tuning.interpolationCurve = quality ? 0.78 : 0.65;
    tuning.boxEdge = quality ? 2.6 : 0.0;

    tuning.youth = quality ? 7.5 : 0.0;
    tuning.softness = quality ? -0.143 : 0.0;
    tuning.softnessOfYouth = quality ? 0.26 : 0.0;
    tuning.softnessOfAliasing = quality ? 1.27 : 0.0;
    tuning.softnessOfBlur = quality ? -0.798 : 0.0;
    tuning.upscaleFocus = quality ? 9.5 : 10.0;

    tuning.cubicLobe = quality ? 0.258 : 0.347;
    tuning.cubicOuterSkew = quality ? 0.3 : 0.672;
    tuning.cubicInnerSkew = quality ? 0.35 : 0.628;

    tuning.blurError = quality ? 0.14 : 0.642;
    tuning.deepBlurError = quality ? 0.735 : 0.0;
    tuning.aliasingPatience = quality ? 32.0 : 0.0;
    tuning.aliasingOfBlinking = quality ? 0.189 : 0.0;
    tuning.upscalePatience = quality ? 25.0 : 11.0;
    tuning.speedError = quality ? 0.033 : 0.0617;
    tuning.mostSpeedError = quality ? 0.036 : 0.44;
    tuning.slipError = quality ? 0.047 : 0.0;
    tuning.changeError = quality ? 0.501 : 0.253;
    tuning.clipError = quality ? 0.0 : 1.09;

    tuning.movingScale = quality ? 90.0 : 0.0;
    tuning.spreadDecay = quality ? 0.872 : 0.926;
    tuning.spreadDecayOfBlur = quality ? 0.65 : 0.0;
    tuning.ageOfMotion = quality ? 2.47 : 383.0;
    tuning.seenShare = quality ? 0.45 : 0.9;
    tuning.driftHold = quality ? 1.0 : 0.0;

    tuning.noiseFloor = quality ? 0.0065 : 0.004;
    tuning.noiseOfTone = quality ? 0.043 : 0.0;
    tuning.noiseOfSpread = quality ? 0.0202 : 0.062;
    tuning.noiseOfMotion = quality ? 0.168 : 0.0;
    tuning.noiseOfBlinking = quality ? 0.136 : 0.0;
    tuning.noiseOfMemory = quality ? 0.00522 : 0.343;
    tuning.noiseOfFlicker = quality ? 4.56 : 0.0;
    tuning.noiseOfUpscale = quality ? 0.41 : 0.5;
    tuning.changeMargin = quality ? 0.607 : 0.52;
    tuning.halfChange = quality ? 0.2 : 1.0;
    tuning.relight = quality ? 1.0 : 0.0;
    tuning.toneCatchUp = quality ? 0.8 : 0.0;
    tuning.flickerRise = quality ? 0.2 : 0.0;
    tuning.flickerRiseInMotion = quality ? 0.028 : 0.0;
    tuning.flickerFall = quality ? 0.05 : 0.0;
    tuning.flickerLimit = quality ? 0.45 : 0.0;
    tuning.motionDoubt = quality ? 0.55 : 0.0;
    tuning.creaseFlicker = quality ? 0.137 : 0.0;
    tuning.creaseScale = quality ? 29.0 : 0.0;
    tuning.repeatTolerance = quality ? 0.05 : 0.0;

    tuning.chromaWeight = quality ? 0.5 : 1.0;
    tuning.clipRadius = quality ? 3.1 : 1.45;
    tuning.clipOfAnimation = quality ? 2.1 : 0.0;
    return tuning;
}

}
