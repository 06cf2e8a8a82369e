// Alpha, which the network never sees. Most texels are opaque and need none of this, so it reads their samples again
// rather than have every texel keep what it needs.
import taakit.blend;
import taakit.gather;
import taakit.history;
import taakit.kernel;
import taakit.moves;
import taakit.packed;
import taakit.real;
import taakit.samples;

namespace taakit {

/// Whether the history's colour lies over 2% outside the range of the samples, as where they all miss a thin feature.
vector<bool, lanes> overshoots(History history, Moves moves) {
    const Real4 excess = fma(Real(0.02h), moves.overshoot - history.color, abs(moves.overshoot));
    return max(max(excess.x, excess.y), max(excess.z, excess.w)) > 0.0h;
}

/// The mean alpha of a texel's samples that were not empty.
Real opacityOf<S : ISamples>(S samples, History history, Moves moves, Real share) {
    const Kernel kernel = samples.kernel();
    const Real weights[4] = { kernel.y.sharpBefore, kernel.x.sharpBefore, kernel.x.sharpAfter, kernel.y.sharpAfter };
    const Real centre = samples.color(centreIndex).w;
    Real translucency = 1.0h - abs(centre);
    Real emptiness = saturate(-centre);
    Real low = abs(centre);  // of the samples that are not empty; 1 and -1 if all are
    Real high = centre;
    [ForceUnroll]
    for (int i = 0; i < 4; ++i) {
        const Real alpha = samples.color(2 * i + 1).w;
        translucency = fma(weights[i], abs(centre) - abs(alpha), translucency);
        emptiness = fma(weights[i], saturate(-alpha) - saturate(-centre), emptiness);
        low = min(low, abs(alpha));
        high = max(high, alpha);
    }
    // Translucency is filtered bilinearly, so it is compared with a coverage that was filtered alike.
    const Real coverage = 1.0h - lerp(history.color.w, emptiness, share);
    const Real opacity =
        saturate(1.0h - lerp(history.moments.translucency, translucency, share) / max(coverage, 0.001h));
    // Only this limit keeps alpha from trailing where the colour has no contrast.
    return Choice(or(high < 0.0h, overshoots(history, moves))).choose(opacity, min(max(opacity, low), high));
}

/// Gives `blended` its translucency.
void blendAlpha<S : ISamples>(S samples, Neighbourhood around, History history, Moves moves, inout Blended blended) {
    Packed4 color = packed(blended.color);
    Packed translucency = packed(Real(0.0h));
    if (any(blended.color.w + history.moments.translucency + (1.0h - around.leastAlpha) > 0.0h)) {
#ifndef TAAKIT_HALVES
        // The colour is divided by the coverage as it is stored, so that is the coverage that has to limit it.
        blended.color.w = Real(roundToHalf(float4(blended.color.w.x)).x);
#endif
        // Where negative lobes all but cancel the coverage, what they leave of the colour would show as a glow.
        const Real coverage = saturate(1.0h - blended.color.w);
        const Real covered = max(1.0h - history.color.w, 0.001h);
        const Real4 brightest = max(coverage * moves.high, coverage / covered * history.color);
        color = packed(min(blended.color, real4(brightest.x, brightest.y, brightest.z, Real(1.0h))));
        translucency = packed(coverage * (1.0h - opacityOf(samples.again(), history, moves, blended.share)));
    }
    blended.color = unpacked(color);
    blended.moments.translucency = unpacked(translucency);
}

}
