// The compute stage of an upscaled or foveated frame. A group covers one square, and its tile's size and place follow
// from the footprints of that square's corners.

static const int groupHeight = groupSide;
// Under a rate map, jitter that crosses into a denser zone stretches the tile by a few texels. `features` must not size
// these arrays: MoltenVK before 1.3.0 would then leave it at 0 throughout the shader.
static const int tileStride = groupSide + 2 + 4;
static const int tileCapacity = tileStride * tileStride;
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

struct TileSamples : ISamples {
    int2 origin;  // the tile's first texel, which may lie outside the view
    int starts[lanes];
    int2 local;
    uint4 fetched;

    int at(int lane, int index) { return starts[lane] + index / 3 * tileStride + index % 3; }
    Real4 color(int index) { return interleave(tileColors[at(0, index)], tileColors[at(lanes - 1, index)]); }
    uint depthKey(int lane, int index) { return tileDepthKeys[at(lane, index)]; }
    Kernel kernel() { return sharedKernel(local); }

    This again() {
        This samples = this;
        [ForceUnroll] for (int lane = 0; lane < lanes; ++lane) samples.starts[lane] += constants.zero;
        samples.local += constants.zero;
        return samples;
    }

    uint4 velocityBits(uint2 keys) {
        uint4 bits = fetched;
        if (!and(isFetched(keys.x, depthKey(0, centreIndex)), isFetched(keys.y, depthKey(lanes - 1, centreIndex))))
            bits = uint4(fetchVelocity(origin + placeInTile(indexOf(keys.x), tileStride)),
                         fetchVelocity(origin + placeInTile(indexOf(keys.y), tileStride)));
        return bits;
    }
};

struct Entry {
    Input input;
    int index;
};

/// The texels are numbered row by row, in a tile of that `width`.
Entry fetchEntry(int2 origin, int width, uint number) {
    const int2 place = placeInTile(number, width);
    return { fetchInput(origin + place), place.y * tileStride + place.x };
}

void storeEntry(Entry entry) {
    const uint4 color = entry.input.color;
    tileDepthKeys[entry.index] = depthKeyOf(entry.input, entry.index);
    tileColors[entry.index] = packTexel(compressPlain(constants, features, color));
    if (!isPlain(constants, features, color))
        tileColors[entry.index] = packTexel(compressAny(constants, features, color));
}

/// A thread's first three fetches, which cover all but a stretched tile, are issued before it waits for any.
void loadTile(int2 origin, int2 size, uint thread) {
    const uint count = uint(size.x * size.y);
    if (thread >= count) return;
    const Entry first = fetchEntry(origin, size.x, thread);
    if (thread + threads < count) {
        const Entry second = fetchEntry(origin, size.x, thread + threads);
        for (uint number = thread + 2 * threads; number < count; number += threads)
            storeEntry(fetchEntry(origin, size.x, number));
        storeEntry(second);
    }
    storeEntry(first);
}

void resolveGroup(int2 corner, uint thread) {
    const Prefetch prefetch = Prefetch(corner, groupSide, thread);
    if (isFoveated()) shareAxes(corner, thread);
    const int2 origin = locateInGroup(corner, int2(0)).centre - 1;
    const int2 size = min(locateInGroup(corner, int2(groupSide - 1)).centre + 2 - origin, tileStride);
    const int2 place = placeOfThread(thread);
    const uint4 velocities =
        uint4(loadVelocity(clampToInput(constants, locateInGroup(corner, place).centre), 0),
              loadVelocity(clampToInput(constants, locateInGroup(corner, place + int2(0, threadRows)).centre), 0));
    const uint entry = kernelEntryOf(thread);
    if (entry < kernelCount)
        shareKernel(entry, locateInGroup(corner, int2(entry % groupSide)).offset,
                    locateInGroup(corner, int2((entry + (lanes - 1) * threadRows) % groupSide)).offset);
    loadTile(origin, size, thread);
    prefetch.keep();
    GroupMemoryBarrierWithGroupSync();

    for (int row = 0; row < groupSide; row += lanes * threadRows) {
        TileSamples samples = { origin, {}, place + int2(0, row), row == 0 ? velocities : velocities.zwzw };
        Footprint footprints[lanes];
        [ForceUnroll]
        for (int lane = 0; lane < lanes; ++lane) {
            footprints[lane] = locateInGroup(corner, samples.local + int2(0, lane * threadRows));
            int2 start = footprints[lane].centre - 1 - origin;
            if (isFoveated()) start = clamp(start, int2(0), size - 3);
            samples.starts[lane] = start.y * tileStride + start.x;
        }
        resolveAndStore(samples, footprints, corner + samples.local, threadRows);
    }
}
