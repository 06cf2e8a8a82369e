// The small types that every taakit header shares.
#pragma once

#include <bit>
#include <cstdint>

#include "glm.hpp"

namespace taakit {

// The qualifier is spelled out so that no GLM_FORCE_* setting changes a layout or a precision.
using Vec2 = glm::vec<2, float, glm::packed_highp>;
using DVec3 = glm::vec<3, double, glm::packed_highp>;
using DVec4 = glm::vec<4, double, glm::packed_highp>;
using Mat4 = glm::mat<4, 4, float, glm::packed_highp>;
using DMat4 = glm::mat<4, 4, double, glm::packed_highp>;

/// The longest side of any image, in texels.
inline constexpr std::uint32_t maxImageSide = 16384;

/// An extent in texels.
struct Size {
    std::uint32_t width = 0;
    std::uint32_t height = 0;

    [[nodiscard]] constexpr bool empty() const { return width == 0 || height == 0; }
    [[nodiscard]] constexpr bool holds(Size other) const { return width >= other.width && height >= other.height; }
    friend constexpr bool operator==(const Size&, const Size&) = default;
};

/// A texel's column and row, counted from the image's first texel. "Down" always means towards higher rows.
struct Offset {
    std::uint32_t x = 0;
    std::uint32_t y = 0;

    friend constexpr bool operator==(const Offset&, const Offset&) = default;
};

/// The way that +y of normalised device coordinates points in the image.
enum class NdcY : std::uint8_t {
    down,  ///< row = (1 + ndc.y) / 2 * height: Vulkan, and OpenGL, whose row 0 is at ndc.y = -1
    up,    ///< row = (1 - ndc.y) / 2 * height: Metal, Direct3D, WebGPU, and Vulkan with a negative viewport height
};

/// A transform of column vectors (`clip = projection * view * world`), held in doubles. Any GLM 4x4 converts to it.
class Matrix {
public:
    /// The identity.
    Matrix() = default;

    template <class T, glm::qualifier Q>
    Matrix(const glm::mat<4, 4, T, Q>& matrix) : value_(matrix) {}  // NOLINT(google-explicit-constructor)

    /// From 16 floats or doubles with the translation at indices 12, 13 and 14: GLM, simd, and also DirectXMath,
    /// whose row-major matrices transform row vectors.
    template <class T>
    [[nodiscard]] static Matrix fromColumnMajor(const T* elements) {
        Matrix matrix;
        for (glm::length_t i = 0; i < 16; ++i) matrix.value_[i / 4][i % 4] = static_cast<double>(elements[i]);
        return matrix;
    }

    /// From 16 floats or doubles with the translation at indices 3, 7 and 11.
    template <class T>
    [[nodiscard]] static Matrix fromRowMajor(const T* elements) {
        Matrix matrix;
        for (glm::length_t i = 0; i < 16; ++i) matrix.value_[i % 4][i / 4] = static_cast<double>(elements[i]);
        return matrix;
    }

    [[nodiscard]] const DMat4& value() const { return value_; }

private:
    DMat4 value_ = DMat4(1.0);
};

namespace detail {

/// Reads the bits, because an engine's -ffast-math turns std::isfinite into `true`.
inline bool isFinite(double value) {
    const volatile auto bits = std::bit_cast<std::uint64_t>(value);
    return ((bits >> 52U) & 0x7FFU) != 0x7FFU;
}

inline bool within(double value, double low, double high) { return isFinite(value) && value >= low && value <= high; }

inline Vec2 toVec2(Size size) { return {static_cast<float>(size.width), static_cast<float>(size.height)}; }

}  // namespace detail
}  // namespace taakit
