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

/// From a `Uniform` of the constants.
[ForceInline]
Real uniformly(uint halves) {
#if TAAKIT_LANES == 2
    return bit_cast<Real>(halves);
#elif defined(TAAKIT_HALVES)
    return Real(bit_cast<half2>(halves).x);
#else
    return Real(unpackHalf2x16ToFloat(halves).x);
#endif
}

/// From the numbers of the first and the last lane.
[ForceInline]
Real packLanes(float first, float last) {
#if TAAKIT_LANES == 2
    return Real(float2(first, last));
#else
    return Real(Scalar(first));
#endif
}

// NVIDIA's compiler splits a long sum of halves in two, at the cost of instructions and registers, unless it is told to
// keep the order. Training is in floats, so it needs no derivative of these.
#ifdef TAAKIT_HALVES
[TreatAsDifferentiable]
Real orderedFma(Real a, Real b, Real c) {
    __target_switch {
    case spirv:
        return spirv_asm {
            %sum:$$Real = OpExtInst glsl450 Fma $a $b $c;
            OpDecorate %sum NoContraction;
            result:$$Real = OpCopyObject %sum;
        };
    default: return fma(a, b, c);
    }
}

Real orderedSum(Real a, Real b) {
    __target_switch {
    case spirv:
        return spirv_asm {
            %sum:$$Real = OpFAdd $a $b;
            OpDecorate %sum NoContraction;
            result:$$Real = OpCopyObject %sum;
        };
    default: return a + b;
    }
}
#else
[Differentiable] [ForceInline] Real orderedFma(Real a, Real b, Real c) { return fma(a, b, c); }
[ForceInline] Real orderedSum(Real a, Real b) { return a + b; }
#endif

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
[Differentiable]
Real addDot(Real sum, Real4 a, Real4 b) {
    return orderedFma(a.x, b.x, orderedFma(a.y, b.y, orderedFma(a.z, b.z, orderedFma(a.w, b.w, sum))));
}
[Differentiable]
Real4 fma(Real a, Real4 b, Real4 c) {
    return real4(orderedFma(a, b.x, c.x), orderedFma(a, b.y, c.y), orderedFma(a, b.z, c.z), orderedFma(a, b.w, c.w));
}

/// A GPU may store a float to a half by truncating it, which would darken a long history.
float4 roundToHalf(float4 value) {
#ifdef TAAKIT_HALVES
    return value;
#else
    return asfloat((asuint(value) + 0x1000) & 0x7FFFE000);
#endif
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

[ForceInline]
Real4 packLanes(float4 a, float4 b) {
    return real4(packLanes(a.x, b.x), packLanes(a.y, b.y), packLanes(a.z, b.z), packLanes(a.w, b.w));
}

}
