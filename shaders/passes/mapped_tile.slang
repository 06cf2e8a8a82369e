// The compute stage of an upscaled or foveated frame. A group covers one square, and its tile's size and place follow
// from the footprints of that square's corners.

static const int groupHeight = groupSide;
// Under a rate map, jitter that crosses into a denser zone stretches the tile by a few texels. `features` must not size
// these arrays: MoltenVK before 1.3.0 would then leave it at 0 throughout the shader.
static const int largestTileSide = groupSide + 2 + 4;
static const int tileCapacity = largestTileSide * largestTileSide;
groupshared PackedTexel tileColors[tileCapacity];
groupshared uint tileDepthKeys[tileCapacity];
// The footprints of the group's columns, then of its rows.
groupshared uint4 tileAxes[2 * groupSide];

bool isFoveated() { return has(features, featureRateMap); }

void shareAxes(int2 corner, uint thread) {
    if (thread < groupSide) {
        const Footprint at = locate(constants, features, rateMap, corner + thread);
        tileAxes[thread] = uint4(asuint(at.screen.x), asuint(at.size.x), at.centre.x, asuint(at.offset.x));
        tileAxes[groupSide + thread] = uint4(asuint(at.screen.y), asuint(at.size.y), at.centre.y, asuint(at.offset.y));
    }
    GroupMemoryBarrierWithGroupSync();
}

Footprint locateInGroup(int2 corner, int2 local) {
    if (!isFoveated()) return locate(constants, features, rateMap, corner + local);
    const uint4 x = tileAxes[local.x];
    const uint4 y = tileAxes[groupSide + local.y];
    return { asfloat(uint2(x.x, y.x)), asfloat(uint2(x.y, y.y)), int2(x.z, y.z), asfloat(uint2(x.w, y.w)) };
}

struct Extent {
    int2 origin;  // the tile's first texel, which may lie outside the view
    int2 size;

    int2 texelAt(uint index) { return origin + placeInTile(index, size.x); }
};

struct TileSamples : ISamples {
    Extent extent;
    int starts[lanes];
    int2 local;
    uint4 fetched;

    int at(int lane, int index) { return starts[lane] + index / 3 * extent.size.x + index % 3; }
    Real4 color(int index) { return interleave(tileColors[at(0, index)], tileColors[at(lanes - 1, index)]); }
    uint depthKey(int lane, int index) { return tileDepthKeys[at(lane, index)]; }
    Kernel kernel() { return sharedKernel(local); }

    uint4 velocityBits(uint2 keys) {
        uint4 bits = fetched;
        if (!and(isFetched(keys.x, depthKey(0, centreIndex)), isFetched(keys.y, depthKey(lanes - 1, centreIndex))))
            bits = uint4(fetchVelocity(extent.texelAt(indexOf(keys.x))), fetchVelocity(extent.texelAt(indexOf(keys.y))));
        return bits;
    }
};

void storeInput(uint index, Input input) {
    tileDepthKeys[index] = depthKeyOf(input, index);
    tileColors[index] = packTexel(compressPlain(constants, features, input.color));
    if (!isPlain(constants, features, input.color))
        tileColors[index] = packTexel(compressAny(constants, features, input.color));
}

/// All but the first of the thread's texels of the tile. Each is fetched before those that follow it are waited for.
void loadRest(Extent extent, uint thread) {
    const uint count = uint(extent.size.x * extent.size.y);
    if (!isFoveated() && thread + threads >= count) return;
    const Input second = fetchInput(extent.texelAt(thread + threads));
    for (uint index = thread + 2 * threads; index < count; index += threads)
        storeInput(index, fetchInput(extent.texelAt(index)));
    storeInput(thread + threads, second);
}

void resolveGroup(int2 corner, uint thread) {
    const Prefetch prefetch = Prefetch(corner, groupSide, thread);
    if (isFoveated()) shareAxes(corner, thread);
    const int2 origin = locateInGroup(corner, int2(0)).centre - 1;
    const Extent extent = { origin, min(locateInGroup(corner, int2(groupSide - 1)).centre + 2 - origin, largestTileSide) };
    const int2 place = placeOfThread(thread);
    const uint4 velocities =
        uint4(loadVelocity(clampToInput(constants, locateInGroup(corner, place).centre), 0),
              loadVelocity(clampToInput(constants, locateInGroup(corner, place + int2(0, threadRows)).centre), 0));
    const Input first = fetchInput(extent.texelAt(thread));
    loadRest(extent, thread);
    const uint entry = kernelEntryOf(thread);
    if (entry < kernelCount)
        shareKernel(entry, locateInGroup(corner, int2(entry % groupSide)).offset,
                    locateInGroup(corner, int2((entry + (lanes - 1) * threadRows) % groupSide)).offset);
    storeInput(thread, first);
    prefetch.keep();
    GroupMemoryBarrierWithGroupSync();

    for (int row = 0; row < groupSide; row += lanes * threadRows) {
        TileSamples samples = { extent, {}, place + int2(0, row), row == 0 ? velocities : velocities.zwzw };
        Footprint footprints[lanes];
        [ForceUnroll]
        for (int lane = 0; lane < lanes; ++lane) {
            footprints[lane] = locateInGroup(corner, samples.local + int2(0, lane * threadRows));
            int2 start = footprints[lane].centre - 1 - origin;
            if (isFoveated()) start = clamp(start, int2(0), extent.size - 3);
            samples.starts[lane] = start.y * extent.size.x + start.x;
        }
        resolveAndStore(samples, footprints, corner + samples.local, threadRows);
    }
}
