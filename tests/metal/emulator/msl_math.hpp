// The Metal Shading Language's numeric types and functions that the shaders use, on Clang's vector extension. As in
// Metal, one vector type never converts to another by itself.
#pragma once

#include <array>
#include <bit>
#include <concepts>
#include <cstdint>
#include <type_traits>

// NOLINTBEGIN: these are Metal's names.
namespace metal {

using half = _Float16;
using uint = std::uint32_t;
using ushort = std::uint16_t;
using std::array;
constexpr half operator""h(long double value) { return static_cast<half>(value); }

template <class T, int N>
using vec = T __attribute__((ext_vector_type(N)));

/// Clang has no vectors of bool.
template <int N>
struct Bools {
    bool x, y, z, w;

    Bools() = default;
    template <class T>
    Bools(vec<T, N> mask) {
        for (int i = 0; i < N; ++i) (*this)[i] = mask[i] != 0;
    }
    bool& operator[](int i) { return i == 0 ? x : (i == 1 ? y : (i == 2 ? z : w)); }
    bool operator[](int i) const { return const_cast<Bools&>(*this)[i]; }
    vec<int, N> mask() const {
        vec<int, N> lanes;
        for (int i = 0; i < N; ++i) lanes[i] = (*this)[i];
        return lanes;
    }
    friend Bools operator!(Bools a) { return a.mask() == 0; }
    friend Bools operator&&(Bools a, Bools b) { return a.mask() & b.mask(); }
    friend Bools operator||(Bools a, Bools b) { return a.mask() | b.mask(); }
    friend Bools operator&(Bools a, Bools b) { return a && b; }
    friend Bools operator|(Bools a, Bools b) { return a || b; }
};

template <class V>
struct Shape {
    using Lane = V;
    static constexpr int lanes = 1;
};
template <class T, int N>
struct Shape<vec<T, N>> {
    using Lane = T;
    static constexpr int lanes = N;
};
template <int N>
struct Shape<Bools<N>> {
    using Lane = bool;
    static constexpr int lanes = N;
};
template <class V>
using Lane = typename Shape<V>::Lane;
template <class V>
constexpr int lanes = Shape<V>::lanes;
/// A later argument, to which a scalar converts.
template <class V>
using Like = std::type_identity_t<V>;

template <class V>
Lane<V> lane(V value, int i) {
    if constexpr (lanes<V> == 1) {
        return value;
    } else {
        return value[i];
    }
}

/// The `V` whose lanes are `function` of the arguments' lanes.
template <class V, class Function, class... Arguments>
V each(Function function, Arguments... arguments) {
    if constexpr (lanes<V> == 1) {
        return static_cast<V>(function(arguments...));
    } else {
        V result;
        for (int i = 0; i < lanes<V>; ++i) result[i] = static_cast<Lane<V>>(function(lane(arguments, i)...));
        return result;
    }
}

/// A vector's constructor. Clang's own cast between vectors would keep the bits, not the values.
template <class V, class... Parts>
V construct(Parts... parts) {
    constexpr int given = (0 + ... + lanes<Parts>);
    static_assert(given <= 1 || given == lanes<V>, "a vector is given the wrong number of components");
    V result{};
    int next = 0;
    [[maybe_unused]] const auto append = [&](auto part) {
        for (int i = 0; i < (given == 1 ? lanes<V> : lanes<decltype(part)>); ++i)
            result[next++] = static_cast<Lane<V>>(lane(part, i));
    };
    (append(parts), ...);
    return result;
}

#define VECTORS_OF(T)           \
    using T##2 = vec<T, 2>;     \
    using T##3 = vec<T, 3>;     \
    using T##4 = vec<T, 4>;     \
    using packed_##T##2 = T##2; \
    using packed_##T##4 = T##4
VECTORS_OF(float);
VECTORS_OF(half);
VECTORS_OF(int);
VECTORS_OF(uint);
#undef VECTORS_OF
using bool2 = Bools<2>;
using bool3 = Bools<3>;
using bool4 = Bools<4>;

template <class V>
Lane<V> dot(V a, V b) {
    Lane<V> sum = 0;
    for (int i = 0; i < lanes<V>; ++i) sum += a[i] * b[i];
    return sum;
}

template <class T, int Columns, int Rows>
struct matrix {
    vec<T, Rows> columns[Columns];

    matrix() = default;
    matrix(std::same_as<vec<T, Rows>> auto... given) : columns{given...} {}
    vec<T, Rows>& operator[](int i) { return columns[i]; }
    vec<T, Rows> operator[](int i) const { return columns[i]; }
    vec<T, Rows> operator*(vec<T, Columns> v) const {
        vec<T, Rows> sum = 0;
        for (int i = 0; i < Columns; ++i) sum += columns[i] * v[i];
        return sum;
    }
};
template <class T, int Columns, int Rows>
vec<T, Columns> operator*(vec<T, Rows> row, const matrix<T, Columns, Rows>& m) {
    vec<T, Columns> product;
    for (int i = 0; i < Columns; ++i) product[i] = dot(row, m[i]);
    return product;
}
using float4x4 = matrix<float, 4, 4>;

template <class To, class From>
To as_type(From value) {
    return __builtin_bit_cast(To, value);
}

#define UNARY(name, expression)                               \
    template <class V>                                        \
    V name(V v) {                                             \
        return each<V>([](auto x) { return expression; }, v); \
    }
#define BINARY(name, expression)                                         \
    template <class V>                                                   \
    V name(V a, Like<V> b) {                                             \
        return each<V>([](auto x, auto y) { return expression; }, a, b); \
    }
#define TERNARY(name, expression)       \
    template <class V>                  \
    V name(V a, Like<V> b, Like<V> c) { \
        return expression;              \
    }
#define BUILTIN(name) UNARY(name, __builtin_##name##f(x))
// clang-format off
BUILTIN(fabs);
BUILTIN(floor);
BUILTIN(sqrt);
BUILTIN(exp);
BUILTIN(exp2);
BUILTIN(log);
BUILTIN(log2);
BUILTIN(sin);
BUILTIN(cos);
UNARY(abs, [x] { if constexpr (std::is_integral_v<decltype(x)>) return x < 0 ? -x : x; else return fabs(x); }());
UNARY(rsqrt, 1 / __builtin_sqrtf(x));
BINARY(min, y < x ? y : x);
BINARY(max, y > x ? y : x);
BINARY(step, y >= x);
TERNARY(clamp, min(max(a, b), c));
TERNARY(fma, each<V>([](float x, float y, float z) { return x * y + z; }, a, b, c));  // Rounds a half once.
TERNARY(mix, a + (b - a) * c);
UNARY(saturate, clamp(x, 0, 1));
// clang-format on
#undef BUILTIN
#undef UNARY
#undef BINARY
#undef TERNARY

template <class V, class Condition>
V select(V a, Like<V> b, Condition takesB) {
    return each<V>([](auto x, auto y, auto c) { return c ? y : x; }, a, b, takesB);
}
template <class V>
using BoolsLike = std::conditional_t<lanes<V> == 1, bool, Bools<lanes<V>>>;
/// Clang's comparison of vectors is -1 where true. `a < b` is rewritten as `a < Operand() * b`, which gives bools.
template <class V = int>
struct Operand {
    V value;
    template <class Given>
    Operand<Given> operator*(Given given) const {
        return {given};
    }
};
#define COMPARISON(op)                            \
    template <class A, class B>                   \
    BoolsLike<A> operator op(A a, Operand<B> b) { \
        return a op b.value;                      \
    }
COMPARISON(<);
COMPARISON(>);
COMPARISON(<=);
COMPARISON(>=);
COMPARISON(==);
COMPARISON(!=);
#undef COMPARISON

template <class V>
bool all(V conditions) {
    for (int i = 0; i < lanes<V>; ++i)
        if (lane(conditions, i) == 0) return false;
    return true;
}

template <class V>
bool any(V conditions) {
    for (int i = 0; i < lanes<V>; ++i)
        if (lane(conditions, i) != 0) return true;
    return false;
}

template <class V>
Lane<V> length(V v) {
    return sqrt(dot(v, v));
}
template <class V>
V normalize(V v) {
    return v / length(v);
}

}  // namespace metal
// NOLINTEND
