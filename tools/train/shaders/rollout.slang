// One frame of every rollout, forwards through the shipped resolve and backwards through Slang's derivatives of it.
#include "loss.slang"

#if QUALITY
typealias Preset = Quality;
#else
typealias Preset = Fast;
#endif

struct BoundWeights : IWeights {
    float weight(int index) { return weightBlock.values[index / 4][index % 4]; }
};

static const DenseNetwork<BoundWeights> network = {};

/// One texel of one rollout, in the frame of this dispatch.
struct Place {
    uint rollout;
    int2 texel;
    Constants constants;
    uint features;
    float weight;  // in the loss
    float display;
    float importance;
    Sources sources;
    Footprint footprints[1];
    FetchedSamples samples;
};

int2 historyOrigin(uint rollout, uint time) {
    return side * int2((step.firstColumn + time) % (chunkLength + 1), rollout);
}

Place placeOf(uint2 group, uint2 local) {
    Place place;
    place.rollout = group.y;
    place.texel = int2(uint2(group.x % (side / 16), group.x / (side / 16)) * 16 + local);
    const PlannedFrame frame = frames[firstFrames[place.rollout] + step.time];
    place.constants = frame.constants;
    uint2 size;
    historyColor.GetDimensions(size.x, size.y);
    place.constants.historyTexel = 1.0 / float2(size);
    place.constants.historyCorner = (float2(historyOrigin(place.rollout, step.time)) + 0.5) / float2(size);
    place.features = frame.features;
    place.display = frame.display;
    place.importance = frame.importance;
    // A real frame has little border.
    place.weight = all(place.texel >= 2) && all(place.texel < side - 2) ? frame.weight * side / (side - 4) : 0.0;
    place.sources = { reactive, historyColor, historyMoments, historySurface, tables, linearSampler };
    place.footprints[0] = locate(place.constants, place.features, tables, place.texel);
    const Kernel kernel = kernelAt(place.constants, place.features, network.filters(), place.footprints[0]);
    place.samples = fetchSamples(place.constants, place.features, color, depth, velocity, nearestSampler,
                                 place.footprints[0].centre, kernel);
    return place;
}

float4 truthAt(Place place, int2 shift) {
    const int2 texel = clamp(place.texel + shift, 0, side - 1) + place.constants.colorOrigin;
    return shown(truth.Load(int3(texel, 0)), place.display);
}

[shader("compute")]
[numthreads(16, 16, 1)]
void forward(uint2 group: SV_GroupID, uint2 local: SV_GroupThreadID) {
    const Place place = placeOf(group, local);
    Resolved resolved[1];
    resolve<Preset>(place.constants, place.features, network, place.sources, place.samples, place.footprints, resolved);
    const int2 next = historyOrigin(place.rollout, step.time + 1) + place.texel;
    nextColor.Store(next, resolved[0].color);
    nextMoments.Store(next, resolved[0].moments);
    nextSurface.Store(next, resolved[0].surface);
    const float4 wanted = truthAt(place, int2(0));
    float contrast = 0.0;
    [ForceUnroll]
    for (int i = 1; i < 9; i += 2) contrast += length(truthAt(place, int2(i % 3, i / 3) - 1) - wanted);
    const uint index = errorIndex(place.rollout, step.time, place.texel);
    errors[index] = place.weight * (shown(resolved[0].color, place.display) - wanted);
    const float4 apart = resolved[0].color - truth.Load(int3(place.texel + place.constants.colorOrigin, 0));
    energies[index] = float4(place.weight * energyScale * (place.display * apart.rgb - 0.4 * apart.a),
                             2.0 / (1.0 + 100.0 * contrast * contrast));
}

// Adjoints are summed in fixed point, because few drivers add floats atomically.
static const float adjointUnit = 1.0 / 1024.0;

uint adjointIndex(uint rollout, uint time, int channel, int2 texel) {
    return ((rollout * 2 + time % 2) * adjointCount + channel) * texelCount + texel.y * side + texel.x;
}

/// What later frames have sent back to this frame's result. It leaves 0 for the frame before the last.
float takeAdjoint(Place place, int channel) {
    return adjointUnit * float(adjoints[adjointIndex(place.rollout, step.time + 1, channel, place.texel)].exchange(0));
}

void addAdjoint(Place place, int channel, int2 texel, float value) {
    const int fixed = int(round(clamp(value / adjointUnit, -1e8, 1e8)));
    if (fixed != 0) adjoints[adjointIndex(place.rollout, step.time, channel, clamp(texel, 0, side - 1))].add(fixed);
}

/// A bilinear tap's weight on a texel, counted from its first.
float bilinear(float2 fraction, int x, int y) {
    const float across = x == 0 ? 1.0 - fraction.x : x == 1 ? fraction.x : 0.0;
    return across * (y == 0 ? 1.0 - fraction.y : y == 1 ? fraction.y : 0.0);
}

void scatterMoments(Place place, float2 position, Moments gradient) {
    [ForceUnroll]
    for (int i = 0; i < 4; ++i) {
        const int2 texel = int2(floor(position)) + int2(i % 2, i / 2);
        const float weight = bilinear(frac(position), i % 2, i / 2);
        addAdjoint(place, 4, texel, weight * gradient.uncertainty.x);
        addAdjoint(place, 5, texel, weight * gradient.memory.x);
        addAdjoint(place, 6, texel, weight * gradient.absence.x);
    }
}

/// The reverse of `reproject`'s fetches. A change of exposure is taken to pass a gradient as it is.
void scatter(Place place, float2 position, History gradient) {
    const float4 steps[4] = { gradient.steps[0].lane(0), gradient.steps[1].lane(0), gradient.steps[2].lane(0),
                              gradient.steps[3].lane(0) };
    const float4 centre = gradient.color.lane(0) - steps[0] - steps[1] - steps[2] - steps[3];
    const float2 f = frac(position);
    [ForceUnroll]
    for (int i = 0; i < 16; ++i) {
        const int x = i % 4 - 1;
        const int y = i / 4 - 1;
        if ((x == -1 || x == 2) && (y == -1 || y == 2)) continue;
        const float4 sum = bilinear(f, x, y) * centre + bilinear(f, x + 1, y) * steps[0] +
                           bilinear(f, x - 1, y) * steps[1] + bilinear(f, x, y + 1) * steps[2] +
                           bilinear(f, x, y - 1) * steps[3];
        [ForceUnroll]
        for (int channel = 0; channel < 4; ++channel)
            addAdjoint(place, channel, int2(floor(position)) + int2(x, y),
                       sum[channel] * (channel < 3 ? place.constants.workingScale : 1.0));
    }
    scatterMoments(place, position, gradient.moments);
    if (Preset.keepsSurface)
        scatterMoments(place, clampToHistory(place.constants, position + place.constants.beside), gradient.beside);
}

/// The gradient by this frame's result: of its own error, and of the frames that read it.
Blended resultGradient(Place place, Blended blended) {
    const float unscale = place.constants.workingUnscale;
    var color = diffPair(blended.color.lane(0));
    bwd_diff(shown)(color, place.display,
                    place.weight * place.importance * lossGradient(place.rollout, step.time, place.texel));
    const float3 energy =
        place.weight * place.importance * energyScale * energyGradient(place.rollout, step.time, place.texel);
    const float4 later =
        float4(takeAdjoint(place, 0), takeAdjoint(place, 1), takeAdjoint(place, 2), takeAdjoint(place, 3));
    Blended gradient = {};
    const float4 sum =
        color.d + float4(place.display * energy, dot(energy, float3(-0.4))) + later * float4(float3(unscale), 1.0);
    gradient.color = { sum.r, sum.g, sum.b, sum.a };
    gradient.moments = { takeAdjoint(place, 4), 0.0, takeAdjoint(place, 5), takeAdjoint(place, 6) };
    return gradient;
}

/// From the gradient by each output, in the last of `units`, to that by each unit's sum and by each feature.
Features backpropagate(Activations activations, inout float units[8 * gradientVectors]) {
    float inputs[inputCount] = {};
    [ForceUnroll]
    for (int unit = unitCount - 1; unit >= 0; --unit) {
        if (unit < hiddenCount) units[unit] = inputs[(1 + featureCount + unit) % inputCount];
        // A little gradient passes a limit that a unit has only just crossed, so that it can come back.
        const float beyond = abs(activations.sums[unit].x - 0.5) - 0.5;
        units[unit] *= beyond < 0.0 ? 1.0 : 0.5 * saturate(1.0 - beyond / step.leak);
        [unroll]
        for (int input = 1; input < inputsOf(unit); ++input)
            inputs[input] += units[unit] * network.weights.weight(unit * inputCount + input);
    }
    Features gradient;
    [ForceUnroll] for (int i = 0; i < featureCount; ++i) gradient.values[i] = inputs[1 + i];
    return gradient;
}

void record<let count : int>(Place place, int firstVector, float values[count]) {
    const uint texel = step.time * texelCount + place.texel.y * side + place.texel.x;
    [ForceUnroll]
    for (int i = 0; i < count; i += 8)
        records[recordIndex(place.rollout, firstVector + i / 8, texel)] =
            uint4(packPair(values[i], values[i + 1]), packPair(values[i + 2], values[i + 3]),
                  packPair(values[i + 4], values[i + 5]), packPair(values[i + 6], values[i + 7]));
}

[shader("compute")]
[numthreads(16, 16, 1)]
void backward(uint2 group: SV_GroupID, uint2 local: SV_GroupThreadID) {
    const Place place = placeOf(group, local);
    const Constants constants = place.constants;
    const uint features = place.features;
    const Kernel kernel = place.samples.kernel();
    Geometry geometry;
    const History history =
        reproject<Preset>(constants, features, place.sources, place.samples, place.footprints, geometry);
    const SampledColors sampled = sampledColors(features, place.samples);
    const Neighbourhood around = gather(Preset.hasCorners, kernel, sampled);
    const Moves moves = movesOf(kernel, around, history, geometry);
    const Surface surface = updateSurface(constants, features, around, geometry);
    const Features described = describe(constants, features, kernel, around, history, moves, geometry, surface);
    const Real absence = described.values[absenceIndex];
    const Activations activations = network.activate(described);
    const Decision decision = activations.decision();
    const Guard guard = guardOf<Preset>(constants, described, history, geometry);
    float inputs[inputCount];
    [ForceUnroll] for (int i = 0; i < inputCount; ++i) inputs[i] = activations.inputs[i].x;
    record(place, 0, inputs);

    var blendKernel = diffPair(kernel);
    var blendMoves = diffPair(moves);
    var blendHistory = diffPair(history);
    var byAbsence = diffPair(absence);
    var byDecision = diffPair(decision);
    bwd_diff(blend)(
        constants, features, blendKernel, blendHistory, blendMoves, geometry, guard, byAbsence, byDecision,
        resultGradient(place,
                       blend(constants, features, kernel, history, moves, geometry, guard, absence, decision)));

    // Where nothing is at stake, as on a plain wall, the history should be long and each sample count in full.
    const float habit = 0.04;
    const Decision d = byDecision.d;
    const Real outputs[outputCount] = {
        d.forget + (decision.forget.x > 0.0 ? habit : 0.0),
        d.sampleWeight - (has(features, featureUpscale) || decision.sampleWeight.x >= 1.0 ? 0.0 : 0.5 * habit),
        d.clip - (decision.clip.x < 1.0 ? 0.1 * habit : 0.0),
        d.follow,
        d.restore,
        d.interpolate,
        d.soften,
        d.target,
        d.rate
    };
    float units[8 * gradientVectors] = {};
    [ForceUnroll] for (int i = 0; i < outputCount; ++i) units[hiddenCount + i] = outputs[i].x;

    Features byFeature = backpropagate(activations, units);
    byFeature.values[absenceIndex] += byAbsence.d;
    var describeKernel = diffPair(kernel);
    var describeAround = diffPair(around);
    var describeHistory = diffPair(history);
    var describeMoves = diffPair(moves);
    bwd_diff(describe)(constants, features, describeKernel, describeAround, describeHistory, describeMoves, geometry,
                       surface, byFeature);
    var movesKernel = diffPair(kernel);
    var movesAround = diffPair(around);
    var movesHistory = diffPair(history);
    bwd_diff(movesOf)(movesKernel, movesAround, movesHistory, geometry, Moves.dadd(blendMoves.d, describeMoves.d));
    var gatherKernel = diffPair(kernel);
    bwd_diff(gather)(Preset.hasCorners, gatherKernel, sampled, Neighbourhood.dadd(movesAround.d, describeAround.d));
    var filters = diffPair(network.filters());
    const Kernel byKernel =
        Kernel.dadd(Kernel.dadd(blendKernel.d, describeKernel.d), Kernel.dadd(movesKernel.d, gatherKernel.d));
    bwd_diff(kernelAt)(constants, features, filters, place.footprints[0], byKernel);

    const Filters f = filters.d;
    const Real byFilter[filterCount] = { f.meanWidth, f.meanGrowth, f.sharpSlope, f.sharpCurve,
                                         f.curvature, f.blurWidth,  f.blurGrowth };
    [ForceUnroll] for (int i = 0; i < filterCount; ++i) units[unitCount + i] = byFilter[i].x;
    record(place, inputVectors, units);
    if (step.time > 0 && geometry.keep.x > 0.0)
        scatter(place, geometry.position[0],
                History.dadd(History.dadd(blendHistory.d, describeHistory.d), movesHistory.d));
}
