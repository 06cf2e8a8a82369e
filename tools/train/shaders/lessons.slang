// Where the least error is not what a viewer wants, the right decisions are taught outright. The least error fades a thin
// line that drifts, and dims a spark.

// train::Lesson
static const uint lessonAverage = 1;
static const uint lessonForget = 2;

static const float lessonWeight = 12.0;

/// The gradient by each output's sum, in the order of a `Decision`, of its square distance from the range that is taught.
float[outputCount] teach(uint lesson, Features features, Activations activations) {
    const float2 any = float2(-1e9, 1e9);
    const float2 none = float2(-1e9, -0.05);
    const float2 all = float2(1.02, 1e9);
    const float2 average[outputCount] = { float2(0.15, 0.24), all, none, none, float2(0.2), none, float2(0.5), any, any };
    const float2 forget[outputCount] = { float2(0.9, 1e9), all, any, any, any, any, float2(0.3, 0.5), any, any };
    // Only where there is something to see.
    const float shows = max(features.values[contrastIndex].x, lesson == lessonAverage ? features.values[detailIndex].x : -9.0);
    float gradient[outputCount];
    [ForceUnroll]
    for (int i = 0; i < outputCount; ++i) {
        float2 range = lesson == lessonAverage ? average[i] : forget[i];
        // A line that rests needs no forgetting at all.
        if (i == 0 && lesson == lessonAverage && features.values[speedIndex].x < -10.5) range = float2(-1e9, 0.1);
        const float sum = activations.sums[hiddenCount + i].x;
        const float weight = lesson == 0 || shows < -5.0 ? 0.0 : lessonWeight * step.tune.w * (lesson == lessonForget ? 6.0 : 1.0);
        gradient[i] = weight * clamp(sum - clamp(sum, range.x, range.y), -0.5, 0.5);
    }
    return gradient;
}
