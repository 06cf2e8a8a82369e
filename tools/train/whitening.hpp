// The features are strongly correlated, and the information is in their differences. In whitened coordinates, an
// optimiser learns those as fast as the rest.
#pragma once

#include <cmath>
#include <vector>

#include "weights.hpp"

namespace train {

using Vector = std::array<double, inputCount>;
using Matrix = std::array<Vector, inputCount>;

/// The inverse of the Cholesky factor of some inputs' second moments. Its other rows and columns are 0.
class Whitening {
public:
    Whitening() = default;

    /// `inputs` rise. `ridge` is added to each one's variance, which bounds the steps of those that hardly vary.
    Whitening(const Matrix& moments, const std::vector<uint32_t>& inputs, double ridge = 0.005) {
        Matrix factor{};
        for (const uint32_t row : inputs) {
            for (const uint32_t column : inputs) {
                if (column > row) break;
                double rest = moments[row][column] + (row == column && row > 0 ? ridge : 0);
                for (uint32_t k = 0; k < column; ++k) rest -= factor[row][k] * factor[column][k];
                factor[row][column] = row == column ? std::sqrt(std::max(rest, ridge)) : rest / factor[column][column];
            }
            inverse_[row][row] = 1 / factor[row][row];
            for (uint32_t k = 0; k < row; ++k)
                for (uint32_t column = 0; column <= k; ++column)
                    inverse_[row][column] -= factor[row][k] * inverse_[k][column] / factor[row][row];
        }
    }

    /// A gradient, in whitened coordinates.
    [[nodiscard]] Vector whiten(const Vector& gradient) const {
        Vector white{};
        for (uint32_t row = 0; row < inputCount; ++row)
            for (uint32_t column = 0; column <= row; ++column) white[row] += inverse_[row][column] * gradient[column];
        return white;
    }

    /// The change of weights that is `step` in whitened coordinates.
    [[nodiscard]] Vector restore(const Vector& step) const {
        Vector change{};
        for (uint32_t row = 0; row < inputCount; ++row)
            for (uint32_t column = 0; column <= row; ++column) change[column] += inverse_[row][column] * step[row];
        return change;
    }

    /// One element of the diagonal of the inverse of the moments: 1 / the variance that the other inputs leave
    /// unexplained.
    [[nodiscard]] double precision(uint32_t input) const {
        double sum = 0;
        for (uint32_t row = input; row < inputCount; ++row) sum += inverse_[row][input] * inverse_[row][input];
        return sum;
    }

private:
    Matrix inverse_{};
};

}  // namespace train
