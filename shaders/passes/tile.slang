// A compute group's input texels, each fetched and converted once. Include it after bindings.slang and `Preset`.

// Under a rate map, jitter that crosses into a denser zone stretches the tile by a few texels. Shared memory limits how
// many groups run at once, so other frames have a module without that room. `features` must not size these arrays:
// MoltenVK before 1.3.0 would then leave it at 0 throughout the shader.
#ifdef PLAIN_TILE
static const int stretch = 0;
static const int axisCount = 1;
#else
static const int stretch = 4;
static const int axisCount = groupWidth + groupHeight;
#endif
static const int tileCapacity = (groupWidth + 2 + stretch) * (groupHeight + 2 + stretch);
groupshared vector<Scalar, 4> tileColor[tileCapacity];
groupshared uint tileDepthKey[tileCapacity + 1];
// The footprints of the group's columns, then of its rows.
groupshared float4 tileAxes[axisCount];

bool sharesAxes() { return axisCount > 1 && has(features, featureRateMap); }

struct TileSamples : ISamples {
    int starts[lanes];
    int stride;
    int2 first;

    Texel texel(int lane, int index) {
        const int at = starts[lane] + index / 3 * stride + index % 3;
        return { tileColor[at], tileDepthKey[at] };
    }
    int2 corner() { return first; }
};

/// The footprint of the texel at `local` in the group whose first texel is `corner`.
Footprint locateInGroup(int2 corner, int2 local) {
    if (!sharesAxes()) return locate(constants, features, rateMap, corner + local);
    const float4 x = tileAxes[local.x];
    const float4 y = tileAxes[groupWidth + local.y];
    return { float2(x.x, y.x), float2(x.y, y.y), int2(float2(x.z, y.z)), float2(x.w, y.w) };
}

struct Tile {
    int2 first;  // its first texel, which may lie outside the view
    int2 extent;
    int2 corner;  // from which places count

    TileSamples samplesAt(Footprint footprints[lanes]) {
        TileSamples samples = { {}, extent.x, corner };
        [ForceUnroll]
        for (int lane = 0; lane < lanes; ++lane) {
            int2 place = footprints[lane].centre - 1 - first;
            if (has(features, featureRateMap | featureUpscale)) place = clamp(place, int2(0), extent - 3);
            samples.starts[lane] = place.y * extent.x + place.x;
        }
        return samples;
    }
};

/// Depth leads to velocity and velocity to the history, each a trip to memory. One fetch from each 32-byte sector under
/// the group starts those trips now; what moves in from beside it, its neighbours fetch.
uint touchLaterReads(int2 corner, int2 inputCorner, int thread) {
    const int part = thread / 32;
    const int2 local = int2(thread % 4 * 4 + part % 2 * 2, thread / 4 % 8 * 2);
    const int3 texel = int3(min(corner + local, int2(constants.lastHistory)), 0);
    uint touched = 0;
    if (part < 2) touched = asuint(historyColor.Load(texel).x);
    if (part == 2) touched = asuint(historyMoments.Load(texel).x);
    if (part == 3 && has(features, featureVelocity))
        touched = asuint(
            velocity.Load(int3(min(inputCorner + local, constants.lastInput) + constants.velocityOrigin, 0)).x);
    if (part == 3 && Preset.keepsSurface) touched ^= asuint(historySurface.Load(texel).x);
    return touched;
}

/// Every thread of the group must call it.
Tile loadTile(int2 corner, int thread) {
    if (sharesAxes()) {
        if (thread < groupWidth) {
            const Footprint at = locate(constants, features, rateMap, corner + thread);
            tileAxes[thread] = float4(at.screen.x, at.size.x, float(at.centre.x), at.offset.x);
            if (thread < groupHeight)
                tileAxes[groupWidth + thread] = float4(at.screen.y, at.size.y, float(at.centre.y), at.offset.y);
        }
        GroupMemoryBarrierWithGroupSync();
    }
    Tile tile = { locateInGroup(corner, int2(0)).centre - 1, int2(groupWidth, groupHeight) + 2, int2(0) };
    tile.corner = clampToInput(constants, tile.first);
    if (has(features, featureRateMap | featureUpscale))
        tile.extent = min(locateInGroup(corner, tile.extent - 3).centre + 2 - tile.first,
                          tile.extent + (has(features, featureRateMap) ? stretch : 0));
    const int count = tile.extent.x * tile.extent.y;
    const int reciprocal = int(65536.0 / float(tile.extent.x)) + 2;  // divides exactly over so few texels
    const uint touched = touchLaterReads(corner, tile.corner, thread);

    // All of a thread's fetches are issued before it waits for the first.
    static const int threads = groupWidth * threadRows;
    static const int rounds = (tileCapacity + threads - 1) / threads;
    int2 places[rounds] = {};
    uint4 colors[rounds] = {};
    uint depths[rounds] = {};
    [ForceUnroll]
    for (int round = 0; round < rounds; ++round) {
        const int at = thread + round * threads;
        if (at >= count) continue;
        const int row = at * reciprocal >> 16;
        const int2 inside = clampToInput(constants, tile.first + int2(at - row * tile.extent.x, row));
        places[round] = inside - tile.corner;
        colors[round] = asuint(color.Load(int3(inside + constants.colorOrigin, 0)));
        depths[round] = asuint(depth.Load(int3(inside + constants.depthOrigin, 0)));
    }
    [ForceUnroll]
    for (int round = 0; round < rounds; ++round) {
        const int at = thread + round * threads;
        if (at >= count) continue;
        const Texel texel = makeTexel(constants, features, places[round], colors[round], depths[round]);
        tileColor[at] = texel.color;
        tileDepthKey[at] = texel.depthKey;
    }
    // A fetch that nothing uses would be removed. This element is never read.
    if (touched == 0x7FC12345) tileDepthKey[tileCapacity] = touched;
    GroupMemoryBarrierWithGroupSync();
    return tile;
}
