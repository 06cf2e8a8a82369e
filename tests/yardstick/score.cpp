// The scorer, on errors whose scores can be worked out, and the table that it fills.

#include <cmath>
#include <functional>

#include "render/sequence.hpp"
#include "replay/run_replay.hpp"
#include "report.hpp"
#include "support/catch.hpp"

using namespace yardstick;

namespace {

constexpr taakit::Size size{80, 80};  // 100 tiles, of which two are the worst.
constexpr double gray = 0.5;

/// The c / (1 + c) that is displayed as `displayed`.
double compressedFor(double displayed) { return std::pow((displayed + 0.055) / 1.055, 2.4); }

using Displayed = std::function<double(int frame, uint32_t x, uint32_t y)>;

Frames framesOf(const Displayed& displayed) {
    Frames frames(4, {.size = size});
    for (int frame = 0; frame < 4; ++frame)
        for (uint32_t i = 0; i < size.width * size.height; ++i) {
            const double compressed = compressedFor(displayed(frame, i % size.width, i / size.width));
            frames[frame].color.emplace_back(float(compressed / (1 - compressed)));
        }
    return frames;
}

/// Against references whose linear mean is displayed as `gray`, and their compressed mean as `compressedGray`.
void expectScore(const Displayed& displayed, const Score& expected, double compressedGray = gray) {
    Frames references = framesOf([](int, uint32_t, uint32_t) { return gray; });
    for (capture::Image& reference : references)
        for (const char* channel : compressedChannels)
            reference.others[channel].assign(reference.color.size(), float(compressedFor(compressedGray)));
    const Score actual = score(framesOf(displayed), references);
    CHECK_THAT(actual.psnr, WithinAbs(expected.psnr, 0.001));
    CHECK_THAT(actual.steady, WithinAbs(expected.steady, 0.001));
    CHECK_THAT(actual.worst, WithinAbs(expected.worst, 0.001));
}

}  // namespace

TEST_CASE("a perfect result scores the cap") {
    expectScore([](int, uint32_t, uint32_t) { return gray; }, {60, 60, 60});
}

TEST_CASE("a constant error is steady, and an alternating one is not") {
    expectScore([](int, uint32_t, uint32_t) { return gray + 0.1; }, {20, 60, 20});
    expectScore([](int frame, uint32_t, uint32_t) { return gray + (frame % 2 == 0 ? 0.1 : -0.1); },
                {20, -20 * std::log10(0.2), 20});
}

TEST_CASE("an error in one tile counts in the worst tiles") {
    expectScore([](int, uint32_t x, uint32_t y) { return gray + (x / 8 == 3 && y / 8 == 9 ? 0.1 : 0); },
                {40, 60, 20 + 10 * std::log10(2)});
}

TEST_CASE("a sequence is scored against the nearer reference") {
    expectScore([](int, uint32_t, uint32_t) { return 0.31; }, {40, 60, 40}, 0.3);
    expectScore([](int, uint32_t, uint32_t) { return 0.49; }, {40, 60, 40}, 0.3);
}

TEST_CASE("a result that is not finite is refused") {
    const Scratch scratch;
    capture::Image image{.size = {8, 8}, .color = std::vector(64, capture::Rgba(1))};
    image.color[9].y = GENERATE(NAN, INFINITY);
    capture::writeImage(scratch / "0054.exr", image);
    CHECK_THROWS_WITH(readResolved(scratch / "", image.size), ContainsSubstring("0054.exr: the image holds NaN"));
}

TEST_CASE("the table gives leads over the best peer, and means over the same scenes") {
    const std::vector<Row> rows{{"plain", {30, 40, 20}, {{"a", {29, 42, 20}}, {"b", {28, 50, 10}}}},
                                {"model", {34, 42, 22}, {{"a", {31, 42, 20}}, {"b", {38, 30, 20}}}, true}};
    CHECK(formatRow(rows[0]) == "plain                  30.00   40.00   20.00   a           +1.00   -2.00   +0.00\n");
    CHECK(formatMeans(rows) ==
          "mean                   32.00   41.00   21.00   b           -1.00   +1.00   +6.00\n"
          "  b                    33.00   40.00   15.00\n"
          "  a                    30.00   42.00   20.00\n"
          "mean without models    30.00   40.00   20.00   a           +1.00   -2.00   +0.00\n"
          "  a                    29.00   42.00   20.00\n"
          "  b                    28.00   50.00   10.00\n");
    CHECK(formatMeans({{"alone", {30, 40, 20}}}) == "mean                   30.00   40.00   20.00\n");
}
