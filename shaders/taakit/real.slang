// The numbers that colour, features and the network are computed in. Positions and depth are always floats.
//
// Define TAAKIT_HALVES for halves. Define TAAKIT_LANES as 2 to resolve two texels at once, one in each lane of a packed
// half. Literals end in h, so that they never widen a half; in a build with floats they are floats.
namespace taakit {

#ifdef TAAKIT_HALVES
typealias Scalar = half;
#else
typealias Scalar = float;
#endif

#ifdef TAAKIT_LANES
static const int lanes = TAAKIT_LANES;
#else
static const int lanes = 1;
#endif

/// One number for each texel that a thread resolves.
typealias Real = vector<Scalar, lanes>;

[ForceInline] Real uniformly(float value) { return Real(Scalar(value)); }

/// Four numbers for each texel: a colour, the four sides of a cross, or a texel of the history.
struct Real4 : IDifferentiable {
    Real x, y, z, w;

    [ForceInline] float4 lane(int index) { return float4(x[index], y[index], z[index], w[index]); }

    [ForceInline] [mutating]
    void setLane<T : __BuiltinFloatingPointType>(int index, vector<T, 4> value) {
        x[index] = __realCast<Scalar>(value.x);
        y[index] = __realCast<Scalar>(value.y);
        z[index] = __realCast<Scalar>(value.z);
        w[index] = __realCast<Scalar>(value.w);
    }
};

[Differentiable] Real4 real4(Real x, Real y, Real z, Real w) { return { x, y, z, w }; }
[Differentiable] Real4 real4(Real all) { return real4(all, all, all, all); }
[Differentiable] Real4 operator+(Real4 a, Real4 b) { return real4(a.x + b.x, a.y + b.y, a.z + b.z, a.w + b.w); }
// Unless this one is inlined, Slang drops its derivative without a word.
[ForceInline] [Differentiable] Real4 operator-(Real4 a, Real4 b) { return real4(a.x - b.x, a.y - b.y, a.z - b.z, a.w - b.w); }
[Differentiable] Real4 operator*(Real a, Real4 b) { return real4(a * b.x, a * b.y, a * b.z, a * b.w); }
[Differentiable] Real4 abs(Real4 a) { return real4(abs(a.x), abs(a.y), abs(a.z), abs(a.w)); }
[Differentiable] Real4 min(Real4 a, Real4 b) { return real4(min(a.x, b.x), min(a.y, b.y), min(a.z, b.z), min(a.w, b.w)); }
[Differentiable] Real4 max(Real4 a, Real4 b) { return real4(max(a.x, b.x), max(a.y, b.y), max(a.z, b.z), max(a.w, b.w)); }
[Differentiable] Real4 clamp(Real4 a, Real4 low, Real4 high) { return min(max(a, low), high); }
[Differentiable] Real dot(Real4 a, Real4 b) { return a.x * b.x + a.y * b.y + a.z * b.z + a.w * b.w; }

Real4 select(vector<bool, lanes> first, Real4 a, Real4 b) {
    return real4(select(first, a.x, b.x), select(first, a.y, b.y), select(first, a.z, b.z), select(first, a.w, b.w));
}

}
