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

struct Nearest {
    uint nearness;  // as bits
    uint sample;
};

/// The first sample wins against its own slope, so that its velocity can be fetched before the depths arrive.
Nearest nearestOf(Depths depths) {
    const uint first = depthToNearnessBits(constants, depths.bits[0]);
#ifdef MULTISAMPLED
    // Each ends in its number, counted down so that the earliest of equals wins.
    uint most = first;
    [ForceUnroll]
    for (uint i = 1; i < samplesAtOnce; ++i)
        most = max(most, depthToNearnessBits(constants, depths.bits[i]) & ~15u | 15 - i);
    for (uint i = samplesAtOnce; i < constants.samples; ++i)
        most = max(most, depthToNearnessBits(constants, loadDepth(depths.texel, i)) & ~15u | 15 - i);
    return { isNearer(most, first) ? most : first, isNearer(most, first) ? ~most & 15 : 0 };
#else
    return { first, 0 };
#endif
}
