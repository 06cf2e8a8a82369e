// The resolve. Its geometry is written by hand and its judgement is trained; docs/algorithm.md explains both.
import taakit.alpha;
import taakit.blend;
import taakit.constants;
import taakit.decide;
import taakit.describe;
import taakit.finish;
import taakit.footprint;
import taakit.gather;
import taakit.guard;
import taakit.history;
import taakit.kernel;
import taakit.moves;
import taakit.packed;
import taakit.presets;
import taakit.real;
import taakit.reproject;
import taakit.samples;

namespace taakit {

/// Resolves one texel in each lane. `network` must have been trained for `P`.
void resolve<P : IPreset, N : INetwork, S : ISamples>(Constants constants, uint features, N network, Sources sources,
                                                      S samples, Footprint footprints[lanes],
                                                      out Resolved resolved[lanes]) {
    Geometry geometry;
    const History history = reproject<P>(constants, features, sources, samples, footprints, geometry);
    const Kernel kernel = samples.kernel();
    const Neighbourhood around = gather(P.hasCorners, kernel, sampledColors(features, samples));
    const Moves moves = movesOf(kernel, around, history, geometry);
    Surface surface = updateSurface(constants, features, around, geometry);
    const Features described = describe(constants, features, kernel, around, history, moves, geometry, surface);
    const Decision decision = network.decide(described);
    const Guard guard = guardOf<P>(constants, described, history, geometry);
    Blended blended =
        blend(constants, features, kernel, history, moves, geometry, guard, described.values[absenceIndex], decision);
    if (!has(features, featureOpaque)) blendAlpha(samples, around, history, moves, blended);

    surface.mismatch = Choice(guard.blinks > 0.0h).choose(0.5h + 0.5h * guard.blinks, surface.mismatch);
    [ForceUnroll]
    for (int lane = 0; lane < lanes; ++lane)
        resolved[lane] = finish(constants, features, history, moves, geometry, blended, surface, lane);
}

}
