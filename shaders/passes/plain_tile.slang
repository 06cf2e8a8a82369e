// The compute stage of a frame that is neither upscaled nor foveated. A group covers two squares, one above the other.
// With two lanes, each entry of its tile holds a texel of both, as they are resolved; with one, it takes them in turn.

static const int groupHeight = 2 * groupSide;
static const int2 toLastLane = int2(0, (lanes - 1) * groupSide);
static const int tileSide = groupSide + 2;
static const int tileCount = tileSide * tileSide;
groupshared Packed4 tileColors[tileCount];
groupshared vector<uint, lanes> tileDepthKeys[tileCount];

struct Entry {
    Input first, last;  // lane
    int index;
};

/// `origin` is the tile's first texel, which may lie outside the view.
Entry fetchEntry(int2 origin, int2 place) {
    const Input first = fetchInput(origin + place);
    const Input last = lanes == 1 ? first : fetchInput(origin + place + toLastLane);
    return { first, last, place.y * tileSide + place.x };
}

uint4 fetchVelocities(Entry entry) {
    return uint4(loadVelocity(entry.first.depths.texel, 0), loadVelocity(entry.last.depths.texel, 0));
}

void storeEntry(Entry entry) {
    [ForceUnroll]
    for (int lane = 0; lane < lanes; ++lane)
        tileDepthKeys[entry.index][lane] = depthKeyOf(lane == 0 ? entry.first : entry.last, entry.index);
    // Storing twice is faster than merging the two results.
    const uint4 a = entry.first.color;
    const uint4 b = entry.last.color;
    tileColors[entry.index] =
        packed(packLanes(compressPlain(constants, features, a), compressPlain(constants, features, b)));
    if (!and(isPlain(constants, features, a), isPlain(constants, features, b)))
        tileColors[entry.index] =
            packed(packLanes(compressAny(constants, features, a), compressAny(constants, features, b)));
}

/// Of the entries around the threads' own: first the top and bottom rows, then the sides.
int2 borderPlace(int number) {
    const int far = (number & 1) * (tileSide - 1);
    const int along = number >> 1;
    return along < tileSide ? int2(along, far) : int2(far, along - tileSide + 1);
}

struct TileSamples : ISamples {
    int2 origin;
    int centre;  // an index
    uint4 fetched;

    int at(int index) { return centre + (index / 3 - 1) * tileSide + index % 3 - 1; }
    Real4 color(int index) { return unpacked(tileColors[at(index)]); }
    uint depthKey(int lane, int index) { return tileDepthKeys[at(index)][lane]; }
    Kernel kernel() { return sharedKernel(int2(0)); }
    This again() { return { origin, centre + constants.zero, fetched }; }

    uint4 velocityBits(uint2 keys) {
        uint4 bits = fetched;
        if (!and(isFetched(keys.x, depthKey(0, centreIndex)), isFetched(keys.y, depthKey(lanes - 1, centreIndex))))
            bits = uint4(fetchVelocity(origin + placeInTile(indexOf(keys.x), tileSide)),
                         fetchVelocity(origin + placeInTile(indexOf(keys.y), tileSide) + toLastLane));
        return bits;
    }
};

void resolveSquares(int2 corner, uint thread, bool isFirst) {
    const int2 origin = corner + constants.jitterWhole - 1;
    const int2 place = placeOfThread(thread);
    // All of a thread's fetches are issued before it waits for the first.
    const Entry upper = fetchEntry(origin, place + 1);
    const Entry lower = fetchEntry(origin, place + int2(1, 1 + threadRows));
    const bool hasBorder = thread < tileCount - 2 * threads;
    Entry border = {};
    if (hasBorder) border = fetchEntry(origin, borderPlace(int(thread)));
    TileSamples samples = { origin, upper.index, fetchVelocities(upper) };
    const uint4 lowerVelocities = fetchVelocities(lower);
    const Prefetch prefetch = Prefetch(corner, lanes * groupSide, thread);

    if (!isFirst) GroupMemoryBarrierWithGroupSync();
    if (isFirst && kernelEntryOf(thread) < kernelCount)
        shareKernel(kernelEntryOf(thread), constants.jitterRest, constants.jitterRest);
    storeEntry(upper);
    storeEntry(lower);
    if (hasBorder) storeEntry(border);
    prefetch.keep();
    GroupMemoryBarrierWithGroupSync();

    // Two turns share the wait for the tile. Unrolled, they would take more registers.
    [loop]
    for (int row = 0; row < groupSide; row += threadRows) {
        const int2 texel = corner + place + int2(0, row);
        Footprint footprints[lanes];
        [ForceUnroll]
        for (int lane = 0; lane < lanes; ++lane)
            footprints[lane] = locate(constants, features, rateMap, texel + int2(0, lane * groupSide));
        resolveAndStore(samples, footprints, texel, groupSide);
        samples.centre += threadRows * tileSide;
        samples.fetched = lowerVelocities;
    }
}

void resolveGroup(int2 corner, uint thread) {
    if (lanes == 2) return resolveSquares(corner, thread, true);
    [loop]
    for (int row = 0; row < groupHeight; row += groupSide) resolveSquares(corner + int2(0, row), thread, row == 0);
}
