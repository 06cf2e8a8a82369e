// Fetches a quarter of the history's texels under a group while its tile arrives, so that the taps find the rest in the
// cache. What moves in from beside the group, its neighbours fetch. This has been measured on NVIDIA's GPUs alone, so
// only SPIR-V has it. Under MSAA the tile's own fetches leave no room for it.
struct Prefetch {
    uint3 bits = uint3(0);

    /// Of `rows`, 16 or 32, from `corner`.
    __init(int2 corner, int rows, uint thread) {
        __target_switch {
        case spirv:
#ifndef MULTISAMPLED
            const int2 place = int2(2 * thread % groupSide, thread / 8 * 2 % rows);
            const int3 texel = int3(min(corner + place, constants.outputSize - 1), 0);
            bits = asuint(float3(historyColor.Load(texel).x, historyMoments.Load(texel).x,
                                 Preset.keepsSurface ? historySurface.Load(texel).x : 0.0));
#endif
            break;
        default: break;
        }
    }

    /// A fetch that nothing uses would be removed.
    void keep() {
        __target_switch {
        case spirv:
            if ((bits.x ^ bits.y ^ bits.z) == 0x7FC12345) kernels[0][kernelCount] = Packed4(Packed(0));
            break;
        default: break;
        }
    }
};
