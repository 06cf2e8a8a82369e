// What both kinds of tile share. A tile is a compute group's input texels, each fetched and converted once.
//
// A trip to memory that must wait for another costs about a tenth of the resolve's time. So a thread fetches its own
// sample's velocity along with the tile, and takes another trip only where a neighbour is nearer.

/// One texel, as it was fetched.
struct Input {
    uint4 color;
    Depths depths;
};

Input fetchInput(int2 texel) {
    const int2 inside = clampToInput(constants, texel);
    return { asuint(color.Load(int3(inside + constants.colorOrigin, 0))), loadDepths(inside) };
}

/// Its place is twice the index into the tile, plus 1 if the texel's nearest sample is not its first.
uint depthKeyOf(Input input, uint index) {
    const uint nearness = nearnessOf(input.depths);
    return depthKeyOf(nearness, 2 * index + uint(nearness != depthToNearnessBits(constants, input.depths.bits[0])));
}

uint indexOf(uint depthKey) { return (depthKey & placeMask) / 2; }

/// From an index to its texel, counted from the tile's first.
int2 placeInTile(int index, int width) {
    const int row = index * (int(65536.0 / float(width)) + 2) >> 16;  // divides exactly over so few texels
    return int2(index - row * width, row);
}

/// Whether the velocity that a thread has fetched for the texel `centre` is that of `key`.
bool isFetched(uint key, uint centre) { return and(key == centre, samplesAtOnce == 1 || key % 2 == 0); }

uint2 fetchVelocity(int2 texel) {
    const int2 inside = clampToInput(constants, texel);
    return loadVelocity(inside, nearestSampleOf(loadDepths(inside)));
}
