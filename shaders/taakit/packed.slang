// A `Real` as bits, in which form it crosses a branch or shared memory. Compilers would take a pair of halves apart
// there, and spend an instruction to put it together again.
import taakit.real;

#ifndef TAAKIT_LANES
#define TAAKIT_LANES 1
#endif

namespace taakit {

#if TAAKIT_LANES == 2
typealias Packed = uint;
[ForceInline] Packed packed(Real a) { return bit_cast<uint>(a); }
[ForceInline] Real unpacked(Packed a) { return bit_cast<Real>(a); }
#else
typealias Packed = Scalar;
[ForceInline] Packed packed(Real a) { return a.x; }
[ForceInline] Real unpacked(Packed a) { return Real(a); }
#endif
typealias Packed4 = vector<Packed, 4>;
[ForceInline] Packed4 packed(Real4 a) { return Packed4(packed(a.x), packed(a.y), packed(a.z), packed(a.w)); }
[ForceInline] Real4 unpacked(Packed4 a) { return real4(unpacked(a.x), unpacked(a.y), unpacked(a.z), unpacked(a.w)); }

// One texel's colour in shared memory, where it is not known which other texel will share a `Real` with it.
#if TAAKIT_LANES == 2
typealias PackedTexel = uint2;
PackedTexel packTexel(float4 c) { return uint2(packed(packLanes(c.r, c.g)), packed(packLanes(c.b, c.a))); }
Real4 interleave(PackedTexel first, PackedTexel last) {
    const uint2 low = first & 0xFFFF | last << 16;
    const uint2 high = first >> 16 | last & 0xFFFF0000;
    return unpacked(uint4(low.x, high.x, low.y, high.y));
}
#else
typealias PackedTexel = Packed4;
PackedTexel packTexel(float4 c) { return Packed4(c); }
Real4 interleave(PackedTexel first, PackedTexel last) { return unpacked(first); }
#endif

/// All bits of a lane are set where it is chosen. Choosing by bits keeps two halves packed, and passes no NaN on.
struct Choice {
    uint bits;

    __init(vector<bool, lanes> chosen) {
        bits = lanes == 1 ? (chosen[0] ? ~0u : 0) : (chosen[0] ? 0xFFFF : 0) | (chosen[lanes - 1] ? 0xFFFF0000 : 0);
    }

    Packed choose(Packed chosen, Packed other) {
#if TAAKIT_LANES == 2
        return chosen & bits | other & ~bits;
#else
        return bits != 0 ? chosen : other;
#endif
    }
    Real choose(Real chosen, Real other) { return unpacked(choose(packed(chosen), packed(other))); }
    Packed4 choose(Real4 chosen, Packed4 other) {
        return Packed4(choose(packed(chosen.x), other.x), choose(packed(chosen.y), other.y),
                       choose(packed(chosen.z), other.z), choose(packed(chosen.w), other.w));
    }
};

}
