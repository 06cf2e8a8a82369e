#include <taakit/projection.hpp>

#include <cstring>
#include <glm/ext/matrix_clip_space.hpp>
#include <glm/ext/matrix_transform.hpp>

#include "support.hpp"

// The GLM settings of an engine must reach no type that crosses the API. tests/consumer builds under several.
static_assert(sizeof(Vec2) == 8 && alignof(Vec2) == 4 && sizeof(DVec3) == 24);
static_assert(sizeof(Mat4) == 64 && alignof(Mat4) == 4 && sizeof(Matrix) == 128 && alignof(Matrix) == 8);

namespace {

const Vec2 pixels(1920, 1080);

struct Lens {
    DMat4 projection;
    double forward;  ///< The sign of z in front of the camera.
};

/// Perspective, off-axis, orthographic, infinite and oblique, in each handedness, depth range and depth direction.
std::vector<Lens> everyLens() {
    DMat4 oblique = glm::perspectiveRH_ZO(1.0, 1.8, 0.1, 100.0);
    oblique[0].z = 0.3;
    oblique[1].z = -0.2;
    DMat4 infinite = glm::perspectiveRH_ZO(1.0, 1.8, 0.001, 1.0);
    infinite[2].z = -1;
    infinite[3].z = -0.001;
    std::vector<Lens> lenses;
    for (const DMat4& base :
         {glm::perspectiveRH_ZO(1.0, 1.8, 0.1, 100.0), glm::frustumRH_ZO(-0.17, 0.1, -0.12, 0.1, 0.1, 100.0),
          glm::orthoRH_ZO(-3.0, 5.0, -2.0, 4.0, 0.1, 100.0), infinite, oblique}) {
        for (const double forward : {-1.0, 1.0}) {
            // Depth becomes `scale * depth + offset`.
            for (const auto& [scale, offset] :
                 {std::pair(1, 0), std::pair(-1, 1), std::pair(2, -1), std::pair(-2, 1)}) {
                DMat4 depth(1);
                depth[2].z = scale;
                depth[3].z = offset;
                lenses.push_back({depth * base * glm::scale(DMat4(1), DVec3(1, 1, -forward)), forward});
            }
        }
    }
    return lenses;
}

/// In pixels, +y down, and depth.
DVec3 onScreen(DVec4 clip, NdcY ndcY = NdcY::down) {
    return DVec3(clip) / clip.w * DVec3(960, ndcY == NdcY::up ? -540 : 540, 1);
}

bool sameBits(const glm::mat4& a, const glm::mat4& b) { return std::memcmp(&a, &b, sizeof a) == 0; }

}  // namespace

TEST_CASE("Jitter shifts every point by exactly its amount under any projection", "[projection]") {
    Random random(2);
    for (const auto& [projection, forward] : everyLens()) {
        for (const NdcY ndcY : {NdcY::down, NdcY::up}) {
            const Vec2 jitter = random.point(-2, 2);
            const Mat4 plain(projection);
            const Mat4 jittered = jitteredProjection(plain, jitter, pixels, ndcY);
            for (const double distance : {0.2, 3.0, 90.0}) {
                const DVec4 point(random.point(-0.1F, 0.1F), forward * distance, 1);
                const DVec3 shift = onScreen(DMat4(jittered) * point, ndcY) - onScreen(DMat4(plain) * point, ndcY);
                REQUIRE(apart(Vec2(shift), jitter) < 1e-4F);
                REQUIRE(shift.z == 0);
            }
        }
    }
}

TEST_CASE("A camera offset gives the jitter's shift at the focus distance, and only there", "[projection]") {
    const Vec2 jitter(0.4F, -0.3F);
    for (const Lens& lens : everyLens()) {
        const DVec4 moved(jitterAsCameraOffset(lens.projection, jitter, pixels, NdcY::up, 5), 0, 0);
        const auto shiftAt = [&](double distance) {
            const DVec4 point(0.3, 0.2, lens.forward * distance, 1);
            return Vec2(onScreen(lens.projection * (point - moved), NdcY::up) -
                        onScreen(lens.projection * point, NdcY::up));
        };
        const bool orthographic = lens.projection[2].w == 0;
        REQUIRE(apart(shiftAt(5), jitter) < 1e-4F);
        REQUIRE(apart(shiftAt(10), orthographic ? jitter : jitter / 2.0F) < 1e-4F);
    }
}

TEST_CASE("A persistent matrix is bit-identical after ten thousand frames", "[projection]") {
    const glm::mat4 original = -glm::frustumRH_ZO(-0.17F, 0.1F, -0.12F, 0.1F, 0.1F, 100.0F);  // Its zeros are negative.
    glm::mat4 matrix = original;
    PersistentProjection persistent(matrix);
    Random random(3);
    int wrong = 0;
    for (int frame = 0; frame < 10000; ++frame) {
        const Vec2 jitter = random.point(-0.5F, 0.5F);
        persistent.apply(jitter, pixels, NdcY::down);
        wrong += sameBits(matrix, jitteredProjection(original, jitter, pixels, NdcY::down)) ? 0 : 1;
        if (random.oneIn(2)) persistent.undo();
    }
    CHECK(wrong == 0);
    CHECK(sameBits(persistent.unjittered(), original));
    persistent.undo();
    CHECK(sameBits(matrix, original));
    CHECK(sameBits(jitteredProjection(original, Vec2(0), pixels, NdcY::down), original));
}

TEST_CASE("A matrix that is set afresh, or changed in an unjittered scope, is kept", "[projection]") {
    const glm::mat4 wide = glm::perspectiveRH_ZO(1.5F, 1.8F, 0.1F, 100.0F);
    const glm::mat4 narrow = glm::perspectiveRH_ZO(0.5F, 1.8F, 0.1F, 100.0F);
    const Vec2 jitter(0.25F, -0.125F);
    glm::mat4 matrix = wide;
    PersistentProjection persistent(matrix);
    persistent.apply(jitter, pixels, NdcY::up);
    matrix = narrow;
    persistent.projectionWasSet();
    persistent.undo();
    CHECK(sameBits(matrix, narrow));

    persistent.apply(jitter, pixels, NdcY::up);
    {
        const auto picking = persistent.scopedUnjittered();
        { const auto nested = persistent.scopedUnjittered(); }
        CHECK(sameBits(matrix, narrow));
        matrix = wide;
    }
    CHECK(sameBits(matrix, jitteredProjection(wide, jitter, pixels, NdcY::up)));
    persistent.undo();
    CHECK(sameBits(matrix, wide));
}

TEST_CASE("Clip to previous clip is right for near points and for infinity, far from the origin", "[projection]") {
    Random random(4);
    const DVec3 place(GENERATE(0.0, 1e7));
    const auto viewAt = [&](DVec3 origin, DVec3 offset, double angle) {
        return glm::translate(glm::rotate(DMat4(1), angle, DVec3(0.6, 0.8, 0)), -origin - offset);
    };
    for (const auto& [projection, forward] : everyLens()) {
        const DVec3 step(random.point(-0.1F, 0.1F), 0.05);
        const DMat4 previousProjection = glm::scale(DMat4(1), DVec3(1.01, 1.01, 1)) * projection;
        const DMat4 toPrevious = clipToPreviousClip(viewAt(place, {0, 0, 0}, 0.1), projection,
                                                    viewAt(place, step, 0.12), previousProjection);
        for (const double w : {1.0, projection[2].w == 0 ? 1.0 : 0.0}) {
            const DVec4 point(random.point(-0.5F, 0.5F), 2 * forward, w);
            const DVec4 clip = projection * viewAt(DVec3(0), DVec3(0), 0.1) * point;
            const DVec4 expected = previousProjection * viewAt(DVec3(0), step, 0.12) * point;
            REQUIRE(apart(Vec2(onScreen(toPrevious * clip) - onScreen(expected)), Vec2(0)) < 0.001F);
        }
    }
}

TEST_CASE("Matrices come from plain arrays of either major", "[projection]") {
    constexpr std::array<float, 16> columns{1, 0, 0, 0, 0, 2, 0, 0, 0, 0, 3, 0, 4, 5, 6, 1};
    constexpr std::array<double, 16> rows{1, 0, 0, 4, 0, 2, 0, 5, 0, 0, 3, 6, 0, 0, 0, 1};
    const DMat4 expected = glm::scale(glm::translate(DMat4(1), DVec3(4, 5, 6)), DVec3(1, 2, 3));
    CHECK(Matrix::fromColumnMajor(columns.data()).value() == expected);
    CHECK(Matrix::fromRowMajor(rows.data()).value() == expected);
}

TEST_CASE("Only singular and non-finite matrices count as not invertible", "[projection]") {
    for (const Lens& lens : everyLens()) REQUIRE(isInvertible(lens.projection));
    CHECK(isInvertible(glm::orthoRH_ZO(-1e9, 1e9, -1e9, 1e9, 0.0, 1e12)));
    CHECK_FALSE(isInvertible(DMat4(0)));
    CHECK_FALSE(isInvertible(glm::perspectiveRH_ZO(1.0, 1.0, 0.0, 10.0)));
    CHECK_FALSE(isInvertible(glm::perspectiveRH_ZO(1.0, 1.0, 1.0, 1.0)));
    CHECK_FALSE(isInvertible(DMat4(std::nan(""))));
}
