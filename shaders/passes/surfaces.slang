// A texel's depth and velocity. Under MSAA they are its nearest sample's: an average would belong to no surface.
// Include it after bindings.slang. Everything is returned as bits, which may be NaN's.

#ifdef MULTISAMPLED
// Slang would hand Metal's `read` a signed coordinate, which it does not take.
uint loadSample(Texture2DMS<float> image, uint2 texel, uint sample) {
    __target_switch {
    case metal: __intrinsic_asm "as_type<uint>($0.read($1, $2).x)";
    default: return asuint(image.Load(int2(texel), int(sample)));
    }
}

uint2 loadSample(Texture2DMS<float2> image, uint2 texel, uint sample) {
    __target_switch {
    case metal: __intrinsic_asm "as_type<uint2>($0.read($1, $2).xy)";
    default: return asuint(image.Load(int2(texel), int(sample)));
    }
}

uint loadDepth(int2 texel, uint sample) {
    return loadSample(depth, uint2(texel + constants.sampledDepthOrigin), min(sample, constants.samples - 1));
}

uint2 loadAnyVelocity(int2 texel, uint sample) {
    return loadSample(velocity, uint2(texel + constants.sampledVelocityOrigin), sample);
}

static const int samplesAtOnce = 4;
#else
uint loadDepth(int2 texel, uint sample) { return asuint(depth.Load(int3(texel + constants.depthOrigin, 0))); }

uint2 loadAnyVelocity(int2 texel, uint sample) {
    return asuint(velocity.Load(int3(texel + constants.velocityOrigin, 0)));
}

static const int samplesAtOnce = 1;
#endif

uint2 loadVelocity(int2 texel, uint sample) {
    uint2 bits = uint2(0);
    if (has(features, featureVelocity)) bits = loadAnyVelocity(texel, sample);
    return bits;
}

/// The end of the samples that are fetched one by one, after the first few.
uint manySamples() { return has(features, featureManySamples) ? constants.samples : 0; }

/// The depths of a texel's first samples. Fetching them apart from their use lets the fetches overlap.
struct Depths {
    uint bits[samplesAtOnce];
    int2 texel;
};

Depths loadDepths(int2 texel) {
    Depths depths = { {}, texel };
    [ForceUnroll] for (uint i = 0; i < samplesAtOnce; ++i) depths.bits[i] = loadDepth(texel, i);
    return depths;
}

/// Of the nearest sample, as bits. The first wins against its own slope, so that its velocity can be fetched before the
/// depths arrive.
uint nearnessOf(Depths depths) {
    const uint first = depthToNearnessBits(constants, depths.bits[0]);
#ifdef MULTISAMPLED
    uint most = first;
    [ForceUnroll]
    for (uint i = 1; i < samplesAtOnce; ++i) most = max(most, depthToNearnessBits(constants, depths.bits[i]));
    for (uint i = samplesAtOnce; i < manySamples(); ++i)
        most = max(most, depthToNearnessBits(constants, loadDepth(depths.texel, i)));
    if (isNearer(most, first)) return most;
#endif
    return first;
}

/// Which sample that is.
uint nearestSampleOf(Depths depths) {
    uint sample = 0;
#ifdef MULTISAMPLED
    const uint nearness = nearnessOf(depths);
    for (uint i = manySamples(); i > samplesAtOnce; --i)
        if (depthToNearnessBits(constants, loadDepth(depths.texel, i - 1)) == nearness) sample = i - 1;
    [ForceUnroll]
    for (int i = samplesAtOnce - 1; i >= 0; --i)
        if (depthToNearnessBits(constants, depths.bits[i]) == nearness) sample = i;
#endif
    return sample;
}
