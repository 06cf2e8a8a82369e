// What both kinds of tile share. A tile is a compute group's input texels, each fetched and converted once.
//
// Every trip to memory that must wait for another costs a tenth of the resolve's time, so each thread also fetches the
// velocity of its own nearest sample with the tile. Only where a neighbour is nearer does it take a trip for that one's.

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
    const Nearest nearest = nearestOf(input.depths);
    return depthKeyOf(nearest.nearness, 2 * index + min(nearest.sample, 1));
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
    return loadVelocity(inside, samplesAtOnce == 1 ? 0 : nearestOf(loadDepths(inside)).sample);
}

/// Fetches every other texel of every other row of the history, in `rows` from `corner`, so that the taps find them in
/// the cache. What moves in from beside the group, its neighbours fetch.
struct Prefetch {
    uint3 bits;

    // It has been measured on NVIDIA's GPUs alone, so only SPIR-V has it.
    __init(int2 corner, int rows, uint thread) {
        __target_switch {
        case spirv:
            const int3 texel =
                int3(min(corner + int2(2 * thread % groupSide, thread / 8 * 2 % rows), constants.outputSize - 1), 0);
            bits = asuint(float3(historyColor.Load(texel).x, historyMoments.Load(texel).x,
                                 Preset.keepsSurface ? historySurface.Load(texel).x : 0.0));
            break;
        default: bits = uint3(0);
        }
    }

    /// A fetch that nothing uses would be removed.
    void keep() {
        __target_switch {
        case spirv:
            if ((bits.x ^ bits.y ^ bits.z) == 0x7FC12345) kernels[0][kernelCount] = Packed4(Packed(0));
            break;
        default: return;
        }
    }
};
