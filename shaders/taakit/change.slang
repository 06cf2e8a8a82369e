// Tells a real change from the flicker that jitter causes.
import taakit.constants;
import taakit.history;
import taakit.tuning;

namespace taakit {

/// What is known of a texel in this frame. Each is 0 to 1.
struct Situation {
    float moving;
    float animated;  // it is still, but does not repeat with the jitter cycle
    float crease;    // geometry ends or folds in its window
};

/// Keeps the window's largest deviation until a whole jitter cycle has missed it, so that the clip spares a feature
/// that all of a frame's samples miss. Returns 1 if it is missed now or was in the last frame, or else 0.
float holdSpread(Constants constants, Tuning tuning, inout Moments moments, Situation situation, float deviation,
                 float remembered) {
    const bool missed = deviation < tuning.seenShare * remembered;
    const float blinking = missed || moments.age > 0.5 ? 1.0 : 0.0;
    moments.age = missed ? moments.age + 1.0 : 0.0;
    // A drifting feature can slip between the samples for longer.
    const bool gone = moments.age > constants.hold * (1.0 + tuning.driftHold * situation.moving);
    moments.spread = gone ? deviation : max(deviation, remembered);
    moments.flicker = min(max(moments.flicker, tuning.creaseFlicker * situation.crease * deviation), moments.spread);
    return blinking;
}

/// How far a step of the window's tone exceeds what jitter explains: the square of their ratio, less a margin.
float surpriseAt(Tuning tuning, Moments moments, Situation situation, float step, float remembered,
                 float blinking, float upscale) {
    const float spreadShare =
        tuning.noiseOfSpread + situation.moving * (tuning.noiseOfMotion + tuning.noiseOfBlinking * blinking);
    const float noise = tuning.noiseFloor + tuning.noiseOfTone * sqrt(moments.tone) + spreadShare * moments.spread +
                        tuning.noiseOfMemory * remembered + tuning.noiseOfFlicker * moments.flicker;
    const float ratio = step / (noise * (1.0 + tuning.noiseOfUpscale * upscale));
    return max(ratio * ratio - tuning.changeMargin, 0.0);
}

/// Flicker is learnt only where a still texel repeats, or an animation would pass for it.
float learnFlicker(Tuning tuning, Moments moments, Situation situation, float step, float remembered) {
    const float doubt = max(situation.animated, situation.moving);
    const float seen = min(abs(step), tuning.flickerLimit * remembered) * (1.0 - doubt);
    return lerp(moments.flicker, seen,
                seen > moments.flicker ? tuning.flickerRise : lerp(tuning.flickerFall, 1.0, doubt));
}

}
