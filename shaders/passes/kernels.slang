// The filters' weights for a compute group's columns and rows, which its last threads work out while the tile arrives.

#ifdef MAPPED
static const int kernelColumns = groupSide;
static const int kernelCount = kernelColumns + groupSide / lanes;
#else
static const int kernelColumns = 1;
static const int kernelCount = 2;
#endif
// The columns, the rows, and one that is never read.
groupshared Packed4 kernels[2][kernelCount + 1];

/// The entry that `thread` should share, if it is under `kernelCount`.
uint kernelEntryOf(uint thread) { return threads - 1 - thread; }

/// `first` and `last` are the offsets of the lanes' footprints.
void shareKernel(uint entry, float2 first, float2 last) {
    const bool row = entry >= kernelColumns;
    const float2 scale = scaleOf(constants, features);
    const AxisKernel k = axisKernel(network.filters(), packLanes(row ? first.y : first.x, row ? last.y : first.x),
                                    Real(Scalar(row ? scale.y : scale.x)));
    kernels[0][entry] = packed(real4(k.meanBefore, k.meanAfter, k.sharpBefore, k.sharpAfter));
    kernels[1][entry] = packed(real4(k.predictBefore, k.predictAfter, k.square, k.reach));
}

AxisKernel sharedAxisKernel(int entry) {
    const Real4 a = unpacked(kernels[0][entry]);
    const Real4 b = unpacked(kernels[1][entry]);
    return { a.x, a.y, a.z, a.w, b.x, b.y, b.z, b.w };
}

Kernel sharedKernel(int2 entry) {
    return kernelOf(constants, features, network.filters(), sharedAxisKernel(entry.x),
                    sharedAxisKernel(kernelColumns + entry.y));
}
