// The numbers that colour, features and the network are computed in. Positions and depth are always floats.
//
// Define TAAKIT_HALVES for halves. With it, define TAAKIT_LANES as 2 to resolve two texels at once, one in each lane of
// a packed half. Literals end in h, so that they never widen a half; in a build with floats they are floats.
namespace taakit {

#ifdef TAAKIT_HALVES
typealias Scalar = half;
#else
typealias Scalar = float;
#endif

#ifndef TAAKIT_LANES
#define TAAKIT_LANES 1
#endif
static const int lanes = TAAKIT_LANES;

/// One number for each texel that a thread resolves.
typealias Real = vector<Scalar, lanes>;

[ForceInline] Real uniformly(float value) { return Real(Scalar(value)); }

/// Four numbers for each texel: a colour, the four sides of a cross, or a texel of the history.
struct Real4 : IDifferentiable {
    Real x, y, z, w;

    [ForceInline] float4 lane(int index) { return float4(x[index], y[index], z[index], w[index]); }
};

[Differentiable] Real4 real4(Real x, Real y, Real z, Real w) { return { x, y, z, w }; }
[Differentiable] Real4 real4(Real all) { return real4(all, all, all, all); }
[Differentiable] Real4 operator+(Real4 a, Real4 b) { return real4(a.x + b.x, a.y + b.y, a.z + b.z, a.w + b.w); }
// Unless this one is inlined, Slang drops its derivative without a word.
[ForceInline] [Differentiable]
Real4 operator-(Real4 a, Real4 b) { return real4(a.x - b.x, a.y - b.y, a.z - b.z, a.w - b.w); }
[Differentiable] Real4 operator*(Real a, Real4 b) { return real4(a * b.x, a * b.y, a * b.z, a * b.w); }
[Differentiable] Real4 abs(Real4 a) { return real4(abs(a.x), abs(a.y), abs(a.z), abs(a.w)); }
[Differentiable]
Real4 min(Real4 a, Real4 b) { return real4(min(a.x, b.x), min(a.y, b.y), min(a.z, b.z), min(a.w, b.w)); }
[Differentiable]
Real4 max(Real4 a, Real4 b) { return real4(max(a.x, b.x), max(a.y, b.y), max(a.z, b.z), max(a.w, b.w)); }
[Differentiable] Real4 clamp(Real4 a, Real4 low, Real4 high) { return min(max(a, low), high); }
[Differentiable] Real dot(Real4 a, Real4 b) { return fma(a.x, b.x, fma(a.y, b.y, fma(a.z, b.z, a.w * b.w))); }
[Differentiable]
Real4 fma(Real a, Real4 b, Real4 c) {
    return real4(fma(a, b.x, c.x), fma(a, b.y, c.y), fma(a, b.z, c.z), fma(a, b.w, c.w));
}

/// The largest power of 2 that each number reaches.
Real octaveOf(Real a) {
#if TAAKIT_LANES == 2
    return bit_cast<Real>(bit_cast<uint>(a) & 0x7C007C00);
#else
    return Real(Scalar(asfloat(asuint(float(a.x)) & 0x7F800000)));
#endif
}
Real4 octaveOf(Real4 a) { return real4(octaveOf(a.x), octaveOf(a.y), octaveOf(a.z), octaveOf(a.w)); }

/// From the vectors of the first and the last lane.
[ForceInline]
Real4 packLanes<T : __BuiltinFloatingPointType>(vector<T, 4> first, vector<T, 4> last) {
    const vector<Scalar, 4> a = vector<Scalar, 4>(first);
#if TAAKIT_LANES == 2
    const vector<Scalar, 4> b = vector<Scalar, 4>(last);
    return real4(Real(a.x, b.x), Real(a.y, b.y), Real(a.z, b.z), Real(a.w, b.w));
#else
    return real4(Real(a.x), Real(a.y), Real(a.z), Real(a.w));
#endif
}

/// All bits of a lane are set where it is chosen. Choosing by bits keeps two halves packed, and passes no NaN on.
struct Choice {
    uint bits;

    __init(vector<bool, lanes> chosen) {
        bits = lanes == 1 ? (chosen[0] ? ~0u : 0) : (chosen[0] ? 0xFFFF : 0) | (chosen[lanes - 1] ? 0xFFFF0000 : 0);
    }

    Real choose(Real chosen, Real other) {
#if TAAKIT_LANES == 2
        return bit_cast<Real>(bit_cast<uint>(chosen) & bits | bit_cast<uint>(other) & ~bits);
#else
        return bits != 0 ? chosen : other;
#endif
    }

    Real4 choose(Real4 chosen, Real4 other) {
        return real4(choose(chosen.x, other.x), choose(chosen.y, other.y), choose(chosen.z, other.z),
                     choose(chosen.w, other.w));
    }
};

}
